"""La carta con modelo. Los borradores y el cotejo son de guion: no son respuestas de un modelo."""

import json

import pytest

from agente.empleo import Candidatura
from agente.empleo.carta import carta_sobria, proponer_carta
from agente.modelo import guion
from agente.motor import Contexto

CUERPO = (
    "En Mercalia Datos construí en Python un modelo de demanda y desplegué 4 modelos. "
    "Antes automaticé informes mensuales con SQL."
)
LIDERE = "Lideré el equipo de datos."


@pytest.fixture(scope="module")
def datos():
    candidatura = Candidatura.de_muestra()
    return candidatura.oferta, candidatura.expediente.perfil, candidatura.correr().requisitos


def cotejo(*respaldadas):
    return json.dumps({"frases": [{"numero": n, "respaldada": si} for n, si in enumerate(respaldadas, 1)]})


def redactar(datos, *turnos):
    """La carta y las peticiones que costó."""
    cliente = guion(*turnos)
    return proponer_carta(Contexto(None, cliente), *datos), cliente.peticiones


@pytest.mark.parametrize(
    "borrador", [CUERPO, f'"{CUERPO}"', f"Estimado [Nombre]:\n\n{CUERPO}\n\nUn saludo,\n[Tu nombre]"]
)
def test_el_modelo_pone_el_cuerpo_y_el_codigo_lo_demas(datos, borrador):
    carta, peticiones = redactar(datos, borrador, cotejo(True, True))
    assert (carta.origen, carta.descartes) == ("modelo", [])
    saludo, apertura, cuerpo, _, firma = carta.texto.split("\n\n")
    assert (saludo, cuerpo) == ("Estimado equipo de Nubarda Analítica:", CUERPO)
    assert apertura.endswith("puesto de Data Scientist.") and firma.endswith("Lucía Ferrán Oteo")
    assert [p["temperature"] for p in peticiones] == [0.7, 0]


@pytest.mark.parametrize("malo", [f"{CUERPO} Uso Docker.", "", "Hola:\n\nAtentamente,\nLucía"])
def test_lo_que_rechaza_el_codigo_tiene_un_reintento_y_despues_sale_la_sobria(datos, malo):
    carta, peticiones = redactar(datos, malo, CUERPO, cotejo(True, True))
    assert carta.origen == "modelo" and [p["temperature"] for p in peticiones] == [0.7, 0.7, 0]
    assert ("«Docker»" in peticiones[1]["messages"][-1]["content"]) == ("Docker" in malo)
    carta, _ = redactar(datos, malo, malo)
    assert (carta.texto, carta.origen, len(carta.descartes)) == (carta_sobria(*datos), "reglas", 2)


@pytest.mark.parametrize("dicho", [cotejo(True, True, False), cotejo(True, True)])
def test_la_frase_que_el_modelo_no_respalda_se_quita(datos, dicho):
    carta, _ = redactar(datos, f"{CUERPO} {LIDERE}", dicho)
    assert carta.origen == "modelo" and f"\n{CUERPO}\n" in carta.texto and LIDERE not in carta.texto
    assert [descarte.propuesta for descarte in carta.descartes] == [LIDERE]


@pytest.mark.parametrize("dicho", [cotejo(True, False, False), "Pues depende."])
def test_sin_cotejo_o_con_muchas_tachaduras_sale_la_sobria(datos, dicho):
    carta, _ = redactar(datos, f"{CUERPO} {LIDERE}", dicho)
    assert (carta.texto, carta.origen) == (carta_sobria(*datos), "reglas") and carta.descartes
