"""Quién decide qué, con jueces de guion."""

import json

import pytest
from openai import OpenAI

from agente.empleo import Candidatura, Expediente, analizar_oferta, match_cv
from agente.empleo.examen import EXTRAER, SOLO_DUDAS, examinar
from agente.empleo.juez import NO_FIABLE, confianza, juzgar
from agente.empleo.tipos import Cotejo, Descarte
from agente.empleo.veredictos import DICTAMINAR, proponer_veredictos
from agente.modelo import guion
from agente.motor import Contexto, Limites
from taller.pruebas.jueces import Etiqueta, aprobar, contestar, de_etiquetas, terco

OFERTA = """Responsable de sala
Restaurante Marea Quieta (empresa ficticia) abre local junto al puerto y amplía su equipo de sala.
Requisitos:
- Tres años de experiencia en un puesto similar
- Inglés B2
- Conocimientos de maridaje
- Manejo de SAP
- Manejo de Excel
- Manejo de Photoshop
- Terraza climatizada
Quien no sepa cuadrar la caja no pasará la prueba.
"""
CV = """Nora Vidal (persona ficticia)
Experiencia
Maître en Casa Olmedo, enero 2020 - diciembre 2021
- Recomendaba el vino para cada plato.
- Hacía el arqueo diario en Excel.
Encargada en Bar Lúa, enero 2022 - diciembre 2023
Idiomas
Inglés: A2
"""
ETIQUETAS = [
    Etiqueta("Tres años de experiencia en un puesto similar", "cumplido"),
    Etiqueta("Inglés B2", "cumplido"),
    Etiqueta("maridaje", "cumplido"),
    Etiqueta("SAP", "dudoso"),
    Etiqueta("Excel", "falta"),
    Etiqueta("Photoshop", "falta", obligatorio=False),
    Etiqueta("cuadrar la caja", "cumplido"),
    Etiqueta("Kubernetes", "falta"),
]


def valorar(cliente, oferta=OFERTA):
    ctx = Contexto(Expediente(CV), cliente)
    ctx.datos.agregar(oferta)
    analizar_oferta.funcion(ctx, "o1")
    return match_cv.funcion(ctx, "o1")


def con_juez(cliente, *, capaz):
    ctx = Contexto(None, cliente)
    confianza(ctx).aprobado = capaz
    return ctx


def test_un_juez_capaz_quita_rebaja_anade_y_enmienda_pero_no_toca_lo_probado():
    valoracion = valorar(cliente := de_etiquetas(ETIQUETAS))
    assert {c.cita: (c.obligatorio, c.veredicto) for c in valoracion.requisitos} == {
        "Tres años de experiencia en un puesto similar": (True, "cumplido"),
        "Inglés B2": (True, "falta"),
        "maridaje": (True, "cumplido"),
        "SAP": (True, "dudoso"),
        "Excel": (True, "cumplido"),
        "Photoshop": (False, "falta"),
        "cuadrar la caja": (True, "cumplido"),
    }
    assert "suma 4 años" in valoracion.requisitos[0].motivo
    assert not valoracion.avisos and len(cliente.peticiones) <= 4


@pytest.mark.parametrize("dice", [True, False])
def test_un_juez_terco_deja_el_resultado_de_las_reglas_y_el_informe_lo_dice(dice):
    solas, valoracion = valorar(None), valorar(terco(dice=dice))
    assert (valoracion.encaje, valoracion.requisitos) == (solas.encaje, solas.requisitos)
    assert valoracion.avisos == [NO_FIABLE]


@pytest.mark.parametrize("dice", [True, False])
def test_un_juez_terco_suspende_el_examen(dice):
    assert len(examinar(Contexto(None, terco(dice=dice)))) > 1


def modesto(responder):
    """Suspende el examen y acierta los controles."""

    def decir(pregunta):
        sabida = True if "Recomendaba el vino" in pregunta else aprobar(pregunta)
        return responder(pregunta) if sabida is None else sabida

    def turno(peticion):
        if peticion["messages"][0]["content"] == EXTRAER:
            return "{}"
        return contestar(peticion, decir)

    return guion(turno, repetir=True)


def test_quien_suspende_el_examen_no_quita_lo_seguro_ni_enmienda_un_veredicto():
    valoracion = valorar(modesto(lambda _: False))
    veredictos = {c.cita: c.veredicto for c in valoracion.requisitos}
    assert veredictos["Manejo de Excel"] == "cumplido" and "Terraza climatizada" not in veredictos
    assert valoracion.avisos == [SOLO_DUDAS]


@pytest.mark.parametrize(
    ("dice", "duda", "otros", "veredicto"),
    [
        (True, {"evidencia": "Recomendaba el vino para cada plato."}, [], "dudoso"),
        (False, {}, ["dudoso"], "dudoso"),
        (False, {}, ["dudoso", "dudoso"], "falta"),
        (False, {}, ["falta"], "falta"),
        (False, {"seguro": False}, ["falta"], "dudoso"),
    ],
)
def test_de_un_juez_modesto_solo_valen_los_noes_acompanados(dice, duda, otros, veredicto):
    cotejos = [Cotejo(cita="maridaje", obligatorio=True, veredicto="dudoso", **duda)]
    cotejos += [Cotejo(cita=f"otro {n}", obligatorio=True, veredicto=v) for n, v in enumerate(otros)]
    ctx = con_juez(modesto(lambda _: dice), capaz=False)
    (cotejo, *_), _ = proponer_veredictos(ctx, cotejos, Expediente(CV).perfil, "")
    assert cotejo.veredicto == veredicto
    assert (cotejo.decide == "modelo") is (veredicto != "dudoso")


@pytest.mark.parametrize(
    ("linea", "veredicto"),
    [("recomendaba el vino", "cumplido"), ("Soy sumiller", "falta"), ("fotografía submarina", "falta")],
)
def test_un_cumplido_necesita_una_linea_que_este_en_el_cv(linea, veredicto):
    pedido = Cotejo(cita="maridaje", obligatorio=True, veredicto="falta")
    dictamenes = [{"requisito": n, "linea": linea, "empleos": [], "veredicto": "cumplido"} for n in (0, 2)]
    ctx = con_juez(guion(json.dumps({"dictamenes": dictamenes})), capaz=True)
    (cotejo,), descartes = proponer_veredictos(ctx, [pedido], Expediente(CV).perfil, "")
    assert (cotejo.veredicto, len(descartes)) == (veredicto, veredicto == "falta")


@pytest.mark.parametrize(
    ("empleos", "control", "veredicto"),
    [([1, 2], 2, "cumplido"), ([1, 1, 9], 2, "falta"), ([1, 2], 1, "dudoso")],
)
def test_el_juez_elige_los_empleos_y_el_codigo_suma(empleos, control, veredicto):
    pedido = Cotejo(cita="4 años en sala", obligatorio=True, clase="experiencia", veredicto="dudoso")
    dictamenes = [
        {"requisito": n, "linea": "", "empleos": empleos, "veredicto": "cumplido"} for n in (0, control)
    ]
    cliente = guion(json.dumps({"dictamenes": dictamenes}))
    (cotejo,), _ = proponer_veredictos(con_juez(cliente, capaz=True), [pedido], Expediente(CV).perfil, "")
    assert cotejo.veredicto == veredicto and cliente.peticiones[0]["messages"][0]["content"] == DICTAMINAR


@pytest.mark.parametrize(
    "forma",
    [
        "1. Sí",
        "**1)** SI, claro",
        "Respuestas:\n- 1: yes",
        "1. ¿No llueve? Sí.",
        "1. Respuesta: sí",
        "1. Sí: no cae una gota",
    ],
)
def test_la_respuesta_se_entiende_como_venga(forma):
    assert juzgar(Contexto(None, guion(forma)), "", ["¿No llueve?"], {}) == [True]


@pytest.mark.parametrize("forma", ["1. Quizá", "1. Sin datos", "2. Sí", ""])
def test_callar_no_es_decir_que_no(forma):
    assert isinstance(juzgar(Contexto(None, guion(forma)), "", ["¿Llueve?"], {}), Descarte)


@pytest.mark.parametrize(("capaz", "letras", "peticiones"), [(True, 9, 1), (False, 9, 3), (False, 30_000, 1)])
def test_solo_se_pregunta_de_una_en_una_a_quien_suspende_y_si_hay_tokens(capaz, letras, peticiones):
    ctx = con_juez(cliente := terco(dice=True), capaz=capaz)
    ctx.limites = Limites(tokens=50_000)
    assert juzgar(ctx, "x" * letras, ["¿A?", "¿B?", "¿C?"], {}) == [True] * 3
    assert len(cliente.peticiones) == peticiones


def test_a_un_juez_recusado_no_se_le_vuelve_a_preguntar():
    ctx = Contexto(None, cliente := terco(dice=True))
    respuestas = [juzgar(ctx, "", ["¿Llueve?"], controles) for controles in ({"¿2 > 3?": False}, {})]
    assert [r.motivo for r in respuestas] == [NO_FIABLE] * 2 and len(cliente.peticiones) == 1


def test_un_openai_a_secas_vale_con_el_nombre_del_modelo():
    llano = OpenAI(api_key="x", base_url="http://127.0.0.1:9/v1", http_client=guion("Ya.")._client)
    with pytest.raises(ValueError, match="modelo="):
        Candidatura.de_muestra(llano).correr()
    informe = Candidatura.de_muestra(llano, modelo="propio").correr()
    assert (informe.fuente, informe.fin.texto) == ("vivo", "Ya.") and "propio" in informe.etiqueta


def test_sin_modelo_tambien_hay_limite_de_tiempo():
    informe = Candidatura(OFERTA, CV, limites=Limites(segundos=0)).correr()
    assert (informe.fin.motivo, informe.encaje) == ("tiempo", None)
