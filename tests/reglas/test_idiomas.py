from itertools import product
from pathlib import Path

import pytest

from agente.empleo import cefr
from agente.empleo.reglas import cotejar, extraer_requisitos, idiomas_en, leer_perfil, lengua_de

LINEAS = Path(__file__).with_name("frases_de_idioma.txt").read_text(encoding="utf-8").splitlines()
FRASES = [tuple(map(str.strip, linea.split("=>"))) for linea in LINEAS if not linea.startswith("#")]


def anotar(idioma):
    return idioma.codigo + (f":{idioma.nivel}" if idioma.nivel else "") + "~" * idioma.inferido


def veredicto(oferta, cv):
    [requisito] = extraer_requisitos(oferta)
    return cotejar(requisito, leer_perfil(cv)).veredicto


@pytest.mark.parametrize(("frase", "lectura"), FRASES)
def test_lee_la_frase(frase, lectura):
    requisitos = [r for r in extraer_requisitos(frase) if r.idiomas]
    leido = " ".join("?" * (not r.obligatorio) + "/".join(map(anotar, r.idiomas)) for r in requisitos)
    assert leido == lectura


def test_los_36_pares_de_niveles():
    for tiene, pide in product(cefr.NIVELES, repeat=2):
        assert veredicto(f"Inglés {pide}", f"Inglés: {tiene}") == ("cumplido" if tiene >= pide else "falta")


def test_decide_con_la_regla_del_modulo_cefr(monkeypatch):
    monkeypatch.setattr(cefr, "alcanza", lambda tiene, pide: tiene == pide)
    assert veredicto("Inglés B2", "Inglés: C1") == "falta"


@pytest.mark.parametrize(
    ("oferta", "cv", "esperado"),
    [
        ("Inglés avanzado", "Inglés B2", "dudoso"),
        ("Inglés B2", "Inglés intermedio", "dudoso"),
        ("Inglés avanzado", "Inglés B1", "falta"),
        ("Inglés B2", "Idiomas: inglés", "dudoso"),
        ("Inglés o alemán", "Alemán B1", "cumplido"),
        ("Alemán B2", "I hope to reach C1 German", "dudoso"),
        ("Inglés B2", "Inglés, nivel avanzado de Excel", "dudoso"),
        ("Inglés B2", "No hablo inglés", "falta"),
        ("Inglés B2", "Vendedora en El Corte Inglés", "falta"),
        ("Español C1", "Camarera con años de experiencia", "cumplido"),
        ("Español nativo", "Camarera con años de experiencia", "dudoso"),
        ("English B2", "Waiter with years of experience", "dudoso"),
        ("Inglés C1", "Inglés: B2/C1", "dudoso"),
        ("Inglés B2", "Inglés B1 (preparando el B2)", "dudoso"),
        ("Inglés C1", "Inglés: First (2015) y CAE (2019)", "dudoso"),
        ("Inglés B2", "Idiomas\nInglés\nC1\nC1\nB2\nB2\nC1\nFrancés\nA1", "cumplido"),
        ("Rumano C2", "Lengua(s) materna(s):\nRumano\nOtro(s) idioma(s):\nInglés B1", "dudoso"),
    ],
)
def test_coteja_el_idioma(oferta, cv, esperado):
    assert veredicto(oferta, cv) == esperado


def test_idiomas_que_afirma_una_carta():
    carta = "Tengo un C1 de inglés y soy bilingüe en catalán. No hablo alemán."
    assert [anotar(idioma) for idioma in idiomas_en(carta)] == ["en:C1", "ca:C2"]


def test_lengua_del_texto():
    textos = ["Se busca mozo con carnet", "We are hiring a cook", "Cal un cuiner amb experiència", ""]
    assert [lengua_de(texto) for texto in textos] == ["es", "en", "ca", "es"]
