"""Cada lección, con papermill: una pasada sirve a varias pruebas. nbval recoge `cuadernos/` por su cuenta."""

import pytest

from taller.lecciones.ruta import elegir
from taller.pruebas import convenciones, correctores, vinculos
from taller.pruebas.ensayos import ensayar, mal_grabado


@pytest.fixture(
    scope="module",
    params=[pytest.param(x, id=x.nombre, marks=pytest.mark.xdist_group(x.nombre)) for x in elegir([])],
)
def leccion(request):
    return request.param


@pytest.fixture(scope="module")
def ensayos(leccion):
    return ensayar(leccion)


def sin(problemas):
    if problemas:
        pytest.fail("\n".join(problemas), pytrace=False)


def test_sigue_las_convenciones(leccion):
    sin(convenciones.incumplidas(leccion))


def test_no_tiene_enlaces_rotos(leccion):
    sin(vinculos.rotos(leccion.cuaderno))


def test_papermill_llega_al_final(ensayos):
    sin([ensayo.error for ensayo in ensayos if ensayo.error])


def test_los_ejercicios_se_corrigen_bien(ensayos):
    sin([ensayos[0].error] if ensayos[0].error else correctores.mal_corregidos(ensayos[0].cuaderno))


def test_la_grabacion_tiene_lo_justo(leccion, ensayos):
    rutas = leccion.grabaciones() or [leccion.grabacion]
    sin([problema for ruta in rutas for problema in mal_grabado(ruta, ensayos)])
