"""La tabla de tokens de docs/ensenar.md es la que da bancos/gasto.py."""

import re
import runpy

import pytest

from taller import RAIZ
from taller.lecciones import cuaderno
from taller.lecciones.ruta import elegir

MANUAL = (RAIZ / "docs/ensenar.md").read_text(encoding="utf-8")
NUMEROS, CIFRAS = (" ".join(re.findall(rf"(?m)^\| {fila} \|(.*)", MANUAL)) for fila in ("Lección", "Tokens"))
TOKENS = dict(zip(re.findall(r"\d+", NUMEROS), map(int, re.findall(r"\d+", CIFRAS)), strict=True))


def test_estan_todas_las_lecciones_que_gastan_y_suman_el_total():
    en_vivo = [x.numero for x in elegir([]) if cuaderno.con_etiqueta(cuaderno.leer(x.cuaderno), "en-vivo")]
    assert list(TOKENS) == en_vivo
    assert f"unos {round(sum(TOKENS.values()) / 1000)} 000 tokens" in MANUAL


@pytest.mark.lenta
def test_una_cifra_se_vuelve_a_medir():
    cuenta = runpy.run_path(str(RAIZ / "bancos/gasto.py"))["medir"](elegir(["05"])[0], set())
    assert (cuenta["Leídos"] + cuenta["Escritos"], cuenta["Sin grabar"]) == (TOKENS["05"], 0)
