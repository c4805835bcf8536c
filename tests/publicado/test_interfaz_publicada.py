"""Un programa escrito contra una versión publicada sigue funcionando con esta."""

import json
import runpy
from pathlib import Path

import pytest

AQUI = Path(__file__).parent
POR_POSICION = ("POSITIONAL_ONLY", "POSITIONAL_OR_KEYWORD")


@pytest.fixture(scope="module")
def hoy():
    return runpy.run_path(str(AQUI / "retrato.py"))["retrato"]()


@pytest.fixture(params=sorted(AQUI.glob("*/retrato.json")), ids=lambda ruta: ruta.parent.name)
def publicado(request):
    return json.loads(request.param.read_bytes())


def admite(ahora, antes):
    """Toda llamada que valía con la firma de `antes` vale, y significa lo mismo, con la de `ahora`."""
    en_orden = [p for p in antes if p[1] in POR_POSICION]
    nuevos = [p for p in ahora if p not in antes]
    return (
        ahora[: len(en_orden)] == en_orden
        and all(p in ahora for p in antes)
        and all(defecto is not None for _, _, defecto in nuevos)
    )


def test_siguen_los_nombres(publicado, hoy):
    assert sorted(publicado["nombres"].keys() - hoy["nombres"].keys()) == []


def test_siguen_las_firmas(publicado, hoy):
    firmas = {nombre: (hoy["nombres"].get(nombre), antes) for nombre, antes in publicado["nombres"].items()}
    assert {n: par for n, par in firmas.items() if par[1] and not admite(par[0] or [], par[1])} == {}


@pytest.mark.parametrize("parte", ["opciones", "rutas"])
def test_siguen_las_opciones_y_las_rutas(publicado, hoy, parte):
    assert sorted(set(publicado[parte]) - set(hoy[parte])) == []


A, B = ["a", "POSITIONAL_OR_KEYWORD", None], ["b", "POSITIONAL_OR_KEYWORD", "1"]


@pytest.mark.parametrize(
    ("ahora", "vale"),
    [
        ([A, B, ["c", "KEYWORD_ONLY", "None"]], True),
        ([A, B, ["c", "KEYWORD_ONLY", None]], False),
        ([A], False),
        ([B, A], False),
        ([A, ["b", "POSITIONAL_OR_KEYWORD", "2"]], False),
    ],
)
def test_una_firma_solo_puede_ganar_argumentos_opcionales(ahora, vale):
    assert admite(ahora, [A, B]) is vale
