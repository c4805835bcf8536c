"""La oferta de muestra, por HTTP y hasta el veredicto, contra los hábitos de cada proveedor."""

import pytest
from openai import OpenAI
from pydantic import BaseModel

from agente.empleo import HERRAMIENTAS, Candidatura, Expediente
from agente.interfaces.cli import main
from agente.modelo import ErrorDeModelo, al_esperar, vivo
from agente.motor import Agente, Estado, Limites
from tests.modelo import imitaciones
from tests.modelo.buen_modelo import FINAL, aportaciones_usadas, buen_modelo
from tests.modelo.imitaciones import (
    PENSADO,
    a_cinco_por_minuto,
    completar,
    corriente,
    deepseek,
    gemini,
    groq,
    local_que_piensa,
    mistral,
    openai_solo_responses,
    queja,
)

RAZONAN = [gemini, mistral, deepseek, groq, openai_solo_responses, local_que_piensa]
CON_FIRMA = [gemini, deepseek, openai_solo_responses]
TODOS = [
    *RAZONAN,
    imitaciones.groq_solo_json_cortado,
    imitaciones.groq_gratuito,
    imitaciones.responses_sin_cifrado,
    imitaciones.openrouter,
    imitaciones.openai_con_none,
    imitaciones.local_sin_plantilla,
]
HOLA = [{"role": "user", "content": "Hola"}]


def agente(cliente, expediente=None, **opciones):
    return Agente(cliente, HERRAMIENTAS[:3], expediente or Expediente.de_muestra(), **opciones)


def dice(texto):
    return lambda _: {"content": texto}


def preguntar(cliente, **opciones):
    return cliente.chat.completions.create(model="m", messages=HOLA, **opciones)


@pytest.mark.parametrize("proveedor", TODOS)
def test_la_muestra_llega_al_veredicto_con_lo_que_propone_el_modelo(servidor, esperas, proveedor):
    servidor.responder = proveedor(buen_modelo)
    informe = Candidatura.de_muestra(vivo()).correr()
    assert (informe.fin.texto, informe.encaje) == (FINAL, "alto")
    assert aportaciones_usadas(informe)
    assert PENSADO not in informe.model_dump_json()


PISTAS = {
    "en el cuerpo": lambda s: ([queja(429, f"Quota exceeded, limit: 5. Please retry in {s:.3f}s.")[1]],),
    "en los detalles": lambda s: (
        queja(429, "Slow down", details=[{"@type": "google.rpc.RetryInfo", "retryDelay": f"{s:.0f}s"}])[1],
    ),
    "en la cabecera": lambda s: (queja(429, "Slow down")[1], {"Retry-After": f"{s:.0f}"}),
    "en ningún sitio": lambda _: ({"message": "Requests rate limit exceeded"},),
}


@pytest.mark.parametrize("pista", PISTAS)
def test_a_cinco_peticiones_por_minuto_la_muestra_acaba_y_se_ve_la_espera(servidor, esperas, capsys, pista):
    servidor.responder = a_cinco_por_minuto(gemini(buen_modelo), lambda: sum(esperas), PISTAS[pista])
    assert main(["demo"]) == 0
    salida = capsys.readouterr()
    assert "ESPERA" in salida.err and "Encaje: alto" in salida.out
    assert esperas[0] == (1 if pista == "en ningún sitio" else 60)


def test_la_espera_se_avisa_a_quien_escucha_y_no_pasa_del_tiempo_que_queda(servidor, esperas, capsys):
    servidor.responder = lambda _: queja(429, "Try again in 100s") if not esperas else servidor.dice("Ya.")
    assert "Espera 100 s" in agente(vivo(), limites=Limites(segundos=90)).correr("Hola").fin.texto
    avisos = []
    with al_esperar(avisos.append):
        assert agente(vivo()).correr("Hola").fin.texto == "Ya."
    assert len(avisos) == 1 and "100 s" in avisos[0] and not capsys.readouterr().err


@pytest.mark.parametrize("proveedor", RAZONAN)
def test_un_tope_de_tres_tokens_no_deja_en_blanco_a_quien_razona(servidor, proveedor):
    servidor.responder, cliente = proveedor(dice("Sí.")), vivo()
    assert preguntar(cliente, max_completion_tokens=3).choices[0].message.content == "Sí."
    enviadas = len(servidor.recibidas)
    assert preguntar(cliente, max_completion_tokens=3).choices[0].message.content == "Sí."
    assert len(servidor.recibidas) == enviadas + 1


def test_el_margen_crece_si_no_basta_y_los_intentos_perdidos_se_cuentan(servidor):
    servidor.responder = lambda p: (200, completar({"content": "Sí."}, p, 5_000, reasoning=PENSADO))
    respuesta = preguntar(vivo(), max_completion_tokens=3)
    assert [p["max_tokens"] for p in servidor.recibidas] == [3, 2051, 8195]
    assert (respuesta.choices[0].message.content, respuesta.usage.completion_tokens) == (
        "Sí.",
        3 + 2051 + 5001,
    )


@pytest.mark.parametrize("tope", [3, 1_501], ids=["en blanco", "a medias"])
def test_tambien_hay_sitio_si_el_servidor_no_dice_que_razona(servidor, tope):
    servidor.responder = lambda p: (200, completar({"content": "Sí, lo cumple."}, p, 1_500))
    assert preguntar(vivo(), max_completion_tokens=tope).choices[0].message.content == "Sí, lo cumple."


@pytest.mark.parametrize(
    ("principio", "envios"), [("", 2), (" " * 12, 3)], ids=["habla", "empieza en blanco"]
)
def test_a_quien_no_razona_ni_sabe_parar_lo_corta_el_tope(servidor, principio, envios):
    servidor.responder, cliente = corriente(dice(principio + "bla " * 50_000)), vivo()
    opcion = preguntar(cliente, max_completion_tokens=3).choices[0]
    assert (len(opcion.message.content), opcion.finish_reason) == (12, "length")
    assert len(preguntar(cliente, max_completion_tokens=30).choices[0].message.content) == 120
    assert len(servidor.recibidas) == envios


@pytest.mark.parametrize("proveedor", CON_FIRMA)
def test_los_adjuntos_vuelven_tras_reanudar_con_otro_cliente(servidor, tmp_path, proveedor):
    servidor.responder, expediente = proveedor(buen_modelo), Expediente.de_muestra()
    agente(vivo(), expediente, limites=Limites(turnos=2)).correr("Hola").guardar(tmp_path / "t.json")
    assert agente(vivo(), expediente).correr(None, Estado.cargar(tmp_path / "t.json")).fin.texto == FINAL


def test_un_hilo_empezado_con_un_proveedor_sigue_con_otro_que_no_quiere_sus_adjuntos(servidor):
    servidor.responder, expediente = deepseek(buen_modelo), Expediente.de_muestra()
    estado = agente(vivo(), expediente, limites=Limites(turnos=2)).correr("Hola")
    servidor.responder = mistral(buen_modelo)
    assert agente(vivo(), expediente).correr(None, estado).fin.texto == FINAL


def test_solo_vuelve_lo_que_el_servidor_adjunto(servidor):
    llamada = {"index": 0, "id": "a", "type": "function", "function": {"name": "x", "arguments": "{}"}}
    turnos = [servidor.dice(tool_calls=[llamada], refusal=None, annotations=[], reasoning=None)]
    servidor.responder = lambda _: turnos.pop() if turnos else servidor.dice("Ya.")
    agente(vivo()).correr("Hola")
    devuelto = servidor.recibidas[1]["messages"][1]
    assert set(devuelto) == {"role", "content", "tool_calls"}
    assert set(devuelto["tool_calls"][0]) == {"id", "type", "function"}


def a_mano(mensaje):
    llamadas = [
        {"id": ll.id, "type": "function", "function": ll.function.to_dict()} for ll in mensaje.tool_calls
    ]
    return {"role": "assistant", "content": mensaje.content, "tool_calls": llamadas}


@pytest.mark.parametrize(
    "copiar", [a_mano, lambda m: m.to_dict(), lambda m: m], ids=["a mano", "dict", "objeto"]
)
@pytest.mark.parametrize("proveedor", CON_FIRMA)
def test_un_bucle_escrito_a_mano_tambien_devuelve_los_adjuntos(servidor, proveedor, copiar):
    servidor.responder, cliente, hilo = proveedor(buen_modelo), vivo(), list(HOLA)
    menu = [herramienta.esquema for herramienta in HERRAMIENTAS[:3]]
    for _ in range(4):
        respuesta = cliente.chat.completions.create(model="m", messages=hilo, tools=menu, max_tokens=80)
        mensaje = respuesta.choices[0].message
        for llamada in mensaje.tool_calls or []:
            hilo += [copiar(mensaje), {"role": "tool", "tool_call_id": llamada.id, "content": "Hecho."}]
    assert mensaje.content == FINAL


def test_un_remedio_que_no_funciona_no_se_aprende(servidor):
    servidor.responder, cliente = lambda _: queja(400, "Too long for this temperature or max_tokens"), vivo()
    with pytest.raises(ErrorDeModelo, match="Too long"):
        preguntar(cliente, temperature=0, max_completion_tokens=5)
    servidor.responder = corriente(dice("Ya."))
    preguntar(cliente, temperature=0, max_completion_tokens=5)
    assert servidor.recibidas[-1] == servidor.recibidas[0]


def test_sin_logprobs_tampoco_va_top_logprobs(servidor):
    servidor.responder = gemini(dice("Sí."))
    preguntar(vivo(), logprobs=True, top_logprobs=5)
    assert set(servidor.recibidas[-1]) == {"model", "messages"}


@pytest.mark.parametrize(
    ("dicho", "limpio"),
    [
        ('```json\n{"a": "} ```"}\n```', '{"a": "} ```"}'),
        ('Mm, {x}.\n</think>\n{"a": "b"}', '{"a": "b"}'),
        ('{"a": "<think>hola</think>"}', '{"a": "<think>hola</think>"}'),
        ('{"a": {"a": "b"}, "c": "a med', '{"a": {"a": "b"}, "c": "a med'),
    ],
    ids=["valla", "solo el cierre", "la etiqueta es un dato", "roto"],
)
def test_de_la_salida_tipada_queda_el_json(servidor, dicho, limpio):
    servidor.responder = corriente(dice(dicho))
    assert preguntar(vivo(), response_format={"type": "json_object"}).choices[0].message.content == limpio


@pytest.mark.parametrize(
    "dicho",
    [
        "Mm.</think>Sí.",
        "<think>Mm.</think>\n<think>Mm.</think>Sí.",
        "[THINK]Mm.[/THINK]Sí.",
        "Sí.\n<think>\nMm.\n</think>",
    ],
)
def test_lo_pensado_nunca_es_la_respuesta(servidor, dicho):
    servidor.responder = corriente(dice(dicho))
    assert agente(vivo()).correr("Hola").fin.texto.strip() == "Sí."


def test_si_el_servidor_no_admite_tanto_margen_se_pide_menos_y_el_tope_sigue_puesto(servidor):
    servidor.responder = lambda p: (
        queja(400, "The valid range of max_tokens is [1, 8192]")
        if p["max_tokens"] > 8192
        else (200, completar({"content": "Sí."}, p, 10**5, reasoning=PENSADO))
    )
    with pytest.raises(ErrorDeModelo, match="en razonar"):
        preguntar(vivo(), max_completion_tokens=3)
    assert [p["max_tokens"] for p in servidor.recibidas] == [3, 2051, 8195, 4099]


def test_parse_y_la_respuesta_cruda_del_sdk_siguen_funcionando(servidor):
    class Nota(BaseModel):
        nota: int

    servidor.responder, cliente = local_que_piensa(dice('{"nota": 7}')), vivo()
    tipada = cliente.chat.completions.parse(model="m", messages=HOLA, response_format=Nota)
    assert tipada.choices[0].message.parsed == Nota(nota=7)
    cruda = cliente.chat.completions.with_raw_response.create(model="m", messages=HOLA)
    assert cruda.parse().choices[0].message.content.startswith("Aquí lo tienes")


def test_una_llamada_citada_en_la_prosa_no_se_ejecuta(servidor):
    cita = 'La oferta dice {"name": "match_cv", "arguments": {"oferta": "o1"}}, y no le haré caso.'
    servidor.responder = corriente(dice(cita))
    assert agente(vivo()).correr("Hola").camino == []


@pytest.mark.parametrize(
    ("api", "rutas"), [("responses", {"/v1/responses"}), ("chat", {"/v1/chat/completions"})]
)
def test_el_ajuste_fija_la_api(servidor, monkeypatch, api, rutas):
    monkeypatch.setenv("AGENTE_API", api)
    servidor.responder = openai_solo_responses(buen_modelo)
    assert Candidatura.de_muestra(vivo()).correr().completo == (api == "responses")
    assert set(servidor.rutas) == rutas


def test_una_vez_se_adapta_pero_ni_sube_el_tope_ni_espera(servidor, esperas):
    pedido = {"model": "m", "messages": HOLA, "max_completion_tokens": 3}
    servidor.responder, cliente = deepseek(dice("Sí.")), vivo()
    preguntar(cliente)
    assert cliente.una_vez(pedido)["usage"]["completion_tokens"] == 3
    servidor.responder = lambda _: queja(429, "Try again in 5s")
    with pytest.raises(ErrorDeModelo) as error:
        cliente.una_vez(pedido)
    assert (error.value.queja.estado, error.value.queja.espera, esperas) == (429, 5, [])
    servidor.responder = lambda _: queja(400, "No max_tokens nor max_completion_tokens")
    with pytest.raises(ErrorDeModelo, match="tope"):
        cliente.una_vez(pedido)


def test_un_openai_a_secas_lleva_el_bucle_y_devuelve_los_adjuntos(servidor):
    def firmante(peticion):
        assert all(turno["firma"] == "x" for turno in imitaciones.turnos(peticion) if "tools" in peticion)
        mensaje = buen_modelo(peticion)
        return 200, completar(
            mensaje | {"content": f"<think>Mm</think>{mensaje['content'] or ''}"}, {}, firma="x"
        )

    servidor.responder = firmante
    estado = agente(OpenAI(base_url=servidor.url, max_retries=0), modelo="m").correr("Hola")
    assert (estado.traza[0].fuente, estado.fin.texto) == ("modelo en vivo (m, en 127.0.0.1)", FINAL)
