"""Lo que no es de una sola lección: el índice, los documentos y las demás grabaciones."""

import pytest

from taller import RAIZ
from taller.lecciones.ejecucion import correr_orden
from taller.lecciones.grabar import ORDENES
from taller.lecciones.ruta import Leccion
from taller.pruebas import convenciones, ensayos, vinculos

DOCUMENTOS = [ruta for p in ("*.md", "docs/**/*.md", "datos/**/README.md") for ruta in sorted(RAIZ.glob(p))]


def test_el_indice_y_las_carpetas_coinciden():
    assert convenciones.desajustes(RAIZ) == []


@pytest.mark.parametrize("ruta", DOCUMENTOS, ids=lambda ruta: ruta.relative_to(RAIZ).as_posix())
def test_los_documentos_no_tienen_enlaces_rotos(ruta):
    assert vinculos.rotos(ruta) == []


@pytest.mark.parametrize("nombre", ORDENES)
def test_las_grabaciones_de_las_ordenes_tienen_lo_justo(nombre):
    ejecucion = correr_orden(ORDENES[nombre])
    assert not ejecucion.error
    assert ensayos.mal_grabado(Leccion(nombre).grabacion, [ejecucion]) == []
