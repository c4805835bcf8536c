import json

import pytest

from agente.empleo import HERRAMIENTAS, Candidatura, Expediente
from agente.empleo.busqueda import buscar, raices
from agente.empleo.carta.redaccion import Revision
from agente.empleo.propuestas import Lectura
from agente.empleo.tipos import Oferta
from agente.empleo.veredictos import Juicio
from agente.modelo import guion, pide
from agente.motor import Contexto, Llamada, despachar, esquema_plano
from taller.pruebas.jueces import EXAMEN

ANALIZAR, COTEJAR = (pide(h.nombre, oferta="o1") for h in HERRAMIENTAS[:2])
APRUEBA = json.dumps(EXAMEN)


def correr(*turnos):
    cliente = guion(*turnos)
    return Candidatura.de_muestra(cliente).correr(), cliente.peticiones


def test_sin_modelo_no_hay_piensa_ni_se_habla_de_agente():
    informe = Candidatura.de_muestra().correr()
    assert (informe.fuente, informe.encaje, informe.origen_carta) == ("reglas", "alto", "reglas")
    assert "piensa" not in {evento.tipo for evento in informe.traza}


@pytest.mark.parametrize("respuesta", ["Claro, aquí tienes", '{"requisitos": 3}', ""])
def test_una_extraccion_inservible_cae_en_las_reglas(respuesta):
    informe, _ = correr(ANALIZAR, APRUEBA, respuesta, COTEJAR, respuesta, "Ya.")
    assert informe.encaje == "alto" and {r.origen for r in informe.requisitos} == {"reglas"}
    assert len(informe.descartes) == 2


def test_una_conexion_caida_no_cae_en_las_reglas():
    informe, _ = correr(ANALIZAR)
    assert (informe.fin.motivo, informe.encaje, informe.completo) == ("error", None, False)


def test_el_codigo_no_termina_el_camino_por_el_modelo():
    informe, _ = correr(ANALIZAR, "", "Tu encaje es alto.")
    assert (informe.fin.motivo, informe.encaje, informe.completo) == ("terminado", None, False)


@pytest.mark.parametrize(
    ("nombre", "oferta", "error", "paso"),
    [
        ("match_cv", "o1", "falta_un_paso", "analizar_oferta"),
        ("redactar_borrador", "o1", "falta_un_paso", "analizar_oferta"),
        ("analizar_oferta", "o999", "oferta_desconocida", None),
    ],
)
def test_una_llamada_a_destiempo_dice_que_falta(nombre, oferta, error, paso):
    llamada = Llamada(nombre=nombre, argumentos=json.dumps({"oferta": oferta}))
    fallo = despachar(llamada, HERRAMIENTAS, Contexto(Expediente.de_muestra()))
    assert (fallo.error, fallo.siguiente_paso) == (error, paso)


@pytest.mark.parametrize("tipo", [Lectura, Juicio, Revision])
def test_los_esquemas_valen_para_el_modo_estricto(tipo):
    pendientes = [esquema_plano(tipo)]
    for esquema in pendientes:
        assert esquema["additionalProperties"] is False and esquema["required"] == list(esquema["properties"])
        pendientes += [
            p["items"] for p in esquema["properties"].values() if "properties" in p.get("items", {})
        ]


def test_la_busqueda_ignora_tildes_genero_y_numero():
    assert raices("CAMARERAS en Málaga") == raices("camarero malaga")
    assert raices("administración") == raices("administraciones")
    ofertas = [
        Oferta(id=i, puesto="", texto=t) for i, t in (("a", "Camarero en Lugo"), ("b", "Cocinera en Lugo"))
    ]
    assert [h.id for h in buscar("camareras de Lugo", ofertas)] == ["a", "b"]
    assert buscar("astronauta", ofertas) == buscar("", ofertas) == buscar("Lugo", []) == []


def test_una_oferta_sin_obligatorios_no_se_resume_como_vacia():
    candidatura = Candidatura("Auxiliar\nSe valorará inglés B2.", "Ana Ficticia\nInglés: C1")
    analisis = next(e for e in candidatura.pasos() if e.tipo == "observa")
    assert "inglés B2" in analisis.texto
