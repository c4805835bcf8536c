"""La carta con modelo. Los borradores y el juez son de guion: no son respuestas de un modelo."""

import pytest

from agente.empleo import Candidatura
from agente.empleo.carta import carta_sobria, revisar_carta
from agente.empleo.carta.calco import sin_calcar
from agente.empleo.carta.material import Material
from agente.empleo.carta.redaccion import INVENTADA
from agente.empleo.juez import recusar
from agente.empleo.propuestas import proponer_carta
from agente.modelo import guion
from agente.motor import Contexto
from taller.pruebas.jueces import contestar

CUERPO = "En Mercalia Datos construí en Python un modelo de demanda. Antes automaticé informes con SQL."
LIDERE = "Lideré el equipo que desplegó 4 modelos."


@pytest.fixture(scope="module")
def datos():
    candidatura = Candidatura.de_muestra()
    return candidatura.oferta, candidatura.expediente.perfil, candidatura.correr().requisitos


def atento(pregunta):
    return INVENTADA not in pregunta and "Lideré" not in pregunta


def redactar(datos, *borradores, juez=atento):
    """La carta y las peticiones que costó."""
    pendientes = iter(borradores)
    cliente = guion(lambda p: next(pendientes) if p["temperature"] else contestar(p, juez), repetir=True)
    return proponer_carta(Contexto(None, cliente), *datos), cliente.peticiones


@pytest.mark.parametrize(
    "borrador",
    [
        CUERPO,
        f'"{CUERPO}"',
        CUERPO.replace("automaticé", "automaté"),
        f"Estimado [Nombre]:\n\n{CUERPO}\n\nUn saludo,\n[Tu nombre]",
    ],
)
def test_el_modelo_pone_el_cuerpo_y_el_codigo_lo_demas(datos, borrador):
    carta, peticiones = redactar(datos, borrador)
    assert (carta.origen, carta.descartes) == ("modelo", [])
    saludo, apertura, cuerpo, _, firma = carta.texto.split("\n\n")
    assert (saludo, cuerpo) == ("Estimado equipo de Nubarda Analítica:", CUERPO)
    assert apertura.endswith("puesto de Data Scientist.") and firma.endswith("Lucía Ferrán Oteo")
    assert [p["temperature"] for p in peticiones] == [0.7, 0]


def test_lo_que_rechaza_el_codigo_no_llega_al_juez(datos):
    carta, peticiones = redactar(datos, f"{CUERPO} Uso Docker.", CUERPO)
    assert carta.origen == "modelo" and [p["temperature"] for p in peticiones] == [0.7, 0.7, 0]
    assert "«Docker»: el CV no nombra esa habilidad" in peticiones[1]["messages"][-1]["content"]


def test_el_juez_rechaza_lo_que_el_codigo_no_ve_y_no_se_pasa_de_cuatro_peticiones(datos):
    assert {reparo.clase for reparo in revisar_carta(LIDERE, *datos)} == {"estilo"}
    carta, peticiones = redactar(datos, f"{CUERPO} {LIDERE}", f"{LIDERE} {CUERPO}")
    assert (carta.texto, carta.origen, len(peticiones)) == (carta_sobria(*datos), "reglas", 4)
    assert [d.motivo for d in carta.descartes] == [f"«{LIDERE}»: el CV no respalda esa frase"] * 2


@pytest.mark.parametrize("siempre", [True, False])
def test_con_un_juez_que_contesta_siempre_igual_sale_la_sobria(datos, siempre):
    carta, peticiones = redactar(datos, f"{CUERPO} {LIDERE}", juez=lambda _: siempre)
    assert (carta.texto, carta.origen, len(peticiones)) == (carta_sobria(*datos), "reglas", 2)
    assert "control" in carta.descartes[0].motivo


def test_a_un_modelo_que_ya_fallo_un_control_no_se_le_pide_borrador(datos):
    ctx = Contexto(None, guion())
    recusar(ctx, "¿Llueve hacia arriba?")
    assert proponer_carta(ctx, *datos).texto == carta_sobria(*datos)


@pytest.mark.parametrize(
    "frase, va_al_juez",
    [
        ("Actualmente trabajo en Mercalia Datos, donde desplegué cuatro modelos en Google Cloud.", False),
        ("Allí automaticé los informes de siniestros con SQL.", False),
        ("Manejo Python y SQL, y tengo el grado en Estadística e inglés C1.", False),
        ("Tengo estudios de grado en Estadística.", False),
        ("Allí desplegué 4 modelos.", True),  # fue en la otra empresa
        ("Actualmente trabajo en Seguros Valdoria.", True),
        ("En Mercalia Datos desplegué 18 modelos.", True),
        ("En Mercalia Datos desplegué un modelo de demanda.", True),  # ese lo desarrolló
        ("En Mercalia Datos lideré 4 modelos en Google Cloud.", True),
        ("Allí automaticé los informes con gran éxito.", True),
    ],
)
def test_al_juez_solo_va_lo_que_no_calca_el_cv(datos, frase, va_al_juez):
    cuerpo = f"Antes fui analista en Seguros Valdoria. {frase}"
    assert list(sin_calcar(cuerpo, Material(*datos))) == [frase] * va_al_juez


def test_lo_que_escribiria_el_codigo_no_necesita_juez(datos):
    carta, peticiones = redactar(datos, carta_sobria(*datos))
    assert (carta.texto, carta.origen, len(peticiones)) == (carta_sobria(*datos), "modelo", 1)


@pytest.mark.parametrize("borrador", ["", "Hola:\n\nAtentamente,\nLucía"])
def test_un_borrador_sin_cuerpo_gasta_un_intento(datos, borrador):
    carta, _ = redactar(datos, borrador, CUERPO)
    assert (carta.origen, [d.motivo for d in carta.descartes]) == ("modelo", ["respuesta vacia"])
