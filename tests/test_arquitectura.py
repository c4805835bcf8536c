"""Las importaciones van en un solo sentido, el de docs/arquitectura.md."""

import ast
import re
import subprocess
import sys
from graphlib import TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

import pytest

RAIZ = Path(__file__).parents[1]
CIMIENTOS = {"motor", "modelo"}
PUEDE_IMPORTAR = {
    "comun": set(),
    "motor": set(),
    "modelo": set(),
    "minimo": set(),
    "bascula": CIMIENTOS,
    "empleo": CIMIENTOS | {"bascula"},
    "boveda": CIMIENTOS | {"bascula"},
    "interfaces": CIMIENTOS | {"bascula", "empleo", "boveda"},
    "aula": CIMIENTOS | {"bascula", "empleo", "boveda", "interfaces"},
}
DE_UN_EJEMPLO = re.compile("empleo|oferta|boveda")


def importados(codigo, paquete):
    """Todo lo que nombra un `import`, también dentro de una función o bajo TYPE_CHECKING."""
    for nodo in ast.walk(ast.parse(codigo)):
        if isinstance(nodo, ast.Import):
            yield from (alias.name for alias in nodo.names)
        elif isinstance(nodo, ast.ImportFrom):
            base = resolve_name("." * nodo.level + (nodo.module or ""), paquete)
            yield from (f"{base}.{alias.name}" for alias in nodo.names)


@pytest.fixture(scope="module")
def grafo():
    """De cada módulo del paquete, los módulos del proyecto que importa."""
    rutas = {
        ".".join(ruta.relative_to(RAIZ).with_suffix("").parts).removesuffix(".__init__"): ruta
        for ruta in (RAIZ / "agente").rglob("*.py")
        if ruta.name != "__main__.py"
    }
    return {
        modulo: {
            nombre if nombre in rutas else nombre.rpartition(".")[0] or nombre
            for nombre in importados(ruta.read_bytes(), ".".join(ruta.parent.relative_to(RAIZ).parts))
            if nombre.split(".")[0] in ("agente", "taller")
        }
        for modulo, ruta in rutas.items()
    }


def capa(modulo):
    raiz, *partes = modulo.split(".")
    if raiz != "agente":
        return raiz
    return partes[0] if partes and not partes[0].startswith("_") else "comun"


def test_se_ve_una_importacion_escondida():
    codigo = "def f():\n    from .. import interfaces\n    import taller.ruta"
    assert [capa(nombre) for nombre in importados(codigo, "agente.motor")] == ["interfaces", "taller"]


def test_cada_capa_solo_importa_las_de_debajo(grafo):
    assert {capa(modulo) for modulo in grafo} == set(PUEDE_IMPORTAR)
    al_reves = [
        f"{modulo} importa {otro}"
        for modulo, otros in grafo.items()
        for otro in otros
        if capa(otro) not in {capa(modulo), "comun", *PUEDE_IMPORTAR[capa(modulo)]}
    ]
    assert al_reves == []


def test_lo_general_no_carga_ningun_ejemplo(grafo):
    generales = [m for m in grafo if capa(m) != "aula" and not DE_UN_EJEMPLO.search(m)]
    programa = f"import sys, {', '.join(generales)}; print(*sys.modules)"
    cargados = subprocess.check_output([sys.executable, "-c", programa], text=True).split()
    assert "agente.interfaces.web.portero" in cargados
    assert [m for m in cargados if capa(m) in ("empleo", "boveda")] == []


def test_en_las_interfaces_solo_usa_un_ejemplo_el_archivo_que_lleva_su_nombre(grafo):
    generales = [m for m in grafo if capa(m) == "interfaces" and not DE_UN_EJEMPLO.search(m)]
    assert [(m, otro) for m in generales for otro in grafo[m] if capa(otro) in ("empleo", "boveda")] == []


@pytest.mark.parametrize("cual", ["comun", "motor", "modelo", "boveda"])
def test_no_hay_circulos(grafo, cual):
    propio = {modulo: otros for modulo, otros in grafo.items() if capa(modulo) == cual}
    assert len(list(TopologicalSorter(propio).static_order())) >= len(propio) > 1


def test_los_archivos_que_cita_el_manual_existen():
    citados = re.findall(r"`(\w+/[\w/]+\.py)`", (RAIZ / "docs/arquitectura.md").read_text(encoding="utf-8"))
    assert (
        citados and [c for c in citados if not ((RAIZ / "agente" / c).exists() or (RAIZ / c).exists())] == []
    )
