"""El texto según llega: por las dos API."""

import json
import random
import re
from threading import Event

import pytest
from openai import OpenAI

from agente._contenido import sin_pensar
from agente._espera import Escaparate
from agente.empleo import HERRAMIENTAS, Expediente
from agente.modelo import ErrorDeModelo, grabacion, grabar, guion, pide, vivo
from agente.modelo.trozos import legible
from agente.motor import Agente, Contexto, Estado, Limites, Parada
from tests.modelo import imitaciones
from tests.modelo.buen_modelo import FINAL, buen_modelo
from tests.modelo.imitaciones import corriente, por_trozos, queja, trozo
from tests.modelo.test_proveedores import HOLA, TODOS, dice, preguntar

TOPE = 60  # segundos: solo evita que un fallo cuelgue las pruebas


@pytest.fixture
def cliente(servidor):
    return vivo()


def leer(cliente, **contexto):
    trozos = []
    return Contexto(None, cliente, "m", **contexto).preguntar(HOLA, al_escribir=trozos.append), trozos


def sin_ids(hilo):
    """Cambian de una ejecución a otra, y con ellos las firmas."""
    return re.sub(r"'[0-9a-f]{9}'", "id", json.dumps(hilo, sort_keys=True).replace('"', "'"))


@pytest.mark.parametrize("proveedor", [corriente, *TODOS])
def test_por_trozos_quedan_el_mismo_hilo_y_la_misma_traza(servidor, esperas, proveedor):
    estados, trozos = [Estado(), Estado()], []
    for estado, al_escribir in zip(estados, [None, trozos.append], strict=True):
        servidor.responder = por_trozos(proveedor(buen_modelo))
        agente = Agente(vivo(), HERRAMIENTAS[:3], Expediente.de_muestra(con_modelo=False))
        list(agente.pasos("Hola", estado, al_escribir=al_escribir))
    de_una_vez, a_trozos = estados
    assert a_trozos.fin.texto == FINAL and all(p.get("stream") for p in servidor.recibidas[-4:])
    assert sin_ids(a_trozos.mensajes) == sin_ids(de_una_vez.mensajes)
    if proveedor is not imitaciones.openrouter:  # que empieza una frase, falla y luego dice otra
        assert "".join(trozos) == "".join(e.texto for e in a_trozos.traza if e.tipo == "piensa")
    if proveedor is not imitaciones.mistral:  # que rechaza `stream_options`: sus tokens se estiman
        assert a_trozos.traza == de_una_vez.traza


def test_el_texto_llega_antes_de_que_el_servidor_acabe(servidor, cliente):
    leido, trozos = Event(), []

    def responder(_):
        yield trozo(content="Hola,")
        yield trozo(content=" mundo." if leido.wait(TOPE) else " tarde.")
        yield trozo("stop") | {"usage": {"prompt_tokens": 7, "completion_tokens": 2}}

    servidor.responder, ctx = responder, Contexto(None, cliente, "m")
    ctx.preguntar(HOLA, al_escribir=lambda t: (trozos.append(t), leido.set()))
    assert (trozos, ctx.estado.gasto.tokens) == (["Hola,", " mundo."], 9)


@pytest.mark.parametrize(
    "escrito",
    [
        "<think>SECRETO</think>\n\nSí, a < b y [1] `c`.",
        "\n [THINK]SECRETO[/THINK]Sí.\n<thinking>\nSECRETO\n</thinking>Y más.",
        "Sí.\n<think>SECRETO",
        'Un ejemplo:\n```json\n{"a": 1}\n```\nY ya {está}.',
    ],
)
def test_se_parta_por_donde_se_parta_lo_pensado_no_asoma(escrito):
    azar = random.Random(0)
    for cortes in [range(len(escrito)), *(sorted(azar.sample(range(len(escrito)), 4)) for _ in range(30))]:
        trozos = []
        escaparate = Escaparate(trozos.append)
        for corte in cortes:
            escaparate.mostrar(legible(escrito[: corte + 1]))
        escaparate.mostrar(sin_pensar(escrito))
        assert "".join(trozos) == sin_pensar(escrito) and "SECRETO" not in "".join(trozos)


def test_a_quien_piensa_sin_abrir_la_etiqueta_se_le_espera_desde_que_se_sabe(servidor):
    servidor.responder, cliente = por_trozos(corriente(dice("SECRETO</think>Sí, claro."))), vivo()
    preguntar(cliente)
    assert "".join(leer(cliente)[1]) == "Sí, claro."


@pytest.mark.parametrize("indice", [{"index": 0}, {}], ids=["todas con el 0", "sin índice"])
def test_dos_llamadas_no_se_mezclan_y_conservan_su_firma(servidor, cliente, indice):
    def responder(_):
        for letra in "ab":
            funcion = {"name": letra, "arguments": '{"x":'}
            yield trozo(tool_calls=[indice | {"id": letra, "function": funcion, "firma": letra}])
            yield trozo(tool_calls=[indice | {"id": "", "function": {"name": None, "arguments": " 1}"}}])
        yield trozo("tool_calls")

    servidor.responder = responder
    respuesta, trozos = leer(cliente)
    assert [(ll.id, ll.nombre, ll.objeto()) for ll in respuesta.llamadas] == [(n, n, {"x": 1}) for n in "ab"]
    assert (respuesta.adjuntos, trozos) == ([{}, {"firma": "a"}, {"firma": "b"}], [])


@pytest.mark.parametrize("fallo", [[], [queja(200, "Overloaded", code=502)[1]]], ids=["se corta", "un error"])
@pytest.mark.parametrize(("segunda", "visto"), [("Hola, mundo.", "Hola, mundo."), ("Hola a todos.", "Hola,")])
def test_un_reintento_no_repite_lo_ya_visto(servidor, esperas, fallo, segunda, visto):
    buena = por_trozos(corriente(dice(segunda)))
    servidor.responder = lambda p: buena(p) if esperas else iter([trozo(content="Hola,"), *fallo])
    respuesta, trozos = leer(vivo())
    assert (respuesta.texto, "".join(trozos)) == (segunda, visto)


def test_con_un_openai_a_secas_el_texto_llega_de_una_vez_y_sin_lo_pensado(servidor):
    servidor.responder = por_trozos(corriente(dice("SECRETO</think>Hola, mundo.")))
    assert leer(OpenAI(base_url=servidor.url))[1] == ["Hola, mundo."]


@pytest.mark.parametrize("final", [[], [trozo("length")]], ids=["se corta", "agota el tope"])
def test_media_respuesta_no_pasa_por_entera(servidor, cliente, esperas, final):
    servidor.responder = lambda _: iter([trozo(content="Tu encaje es"), *final])
    *_, fin = Agente(cliente, [], modelo="m").pasos("Hola", al_escribir=lambda _: None)
    assert fin.motivo == ("cortada" if final else "error")


@pytest.mark.parametrize("motivo", ["cancelado", "tiempo"])
def test_cancelar_y_el_reloj_cortan_un_flujo_y_cierran_su_conexion(servidor, cliente, motivo):
    cancelar = Event()

    def responder(_):
        try:
            while not servidor.soltar.wait(0.01):
                yield trozo(content="bla ")
        finally:
            servidor.cortada.set()

    servidor.responder = responder
    ctx = Contexto(
        None, cliente, "m", Limites(segundos=0.5 if motivo == "tiempo" else TOPE), cancelar=cancelar
    )
    with pytest.raises(Parada) as parada:
        ctx.preguntar(HOLA, al_escribir=lambda _: motivo == "cancelado" and cancelar.set())
    assert parada.value.motivo == motivo and servidor.cortada.wait(TOPE)


def test_un_fallo_de_quien_lee_no_se_le_achaca_al_servidor(servidor, cliente):
    servidor.responder = por_trozos(corriente(dice("Hola, mundo.")))
    with pytest.raises(KeyError):
        Contexto(None, cliente, "m").preguntar(HOLA, al_escribir={}.__getitem__)


def test_un_servidor_que_no_hace_caso_de_stream_contesta_de_una_vez(cliente):
    assert leer(cliente)[1] == ["Hola."]


def test_si_el_servidor_rechaza_stream_se_pide_sin_el(servidor):
    servidor.responder = lambda p: (
        queja(400, "No.", param="stream") if "stream" in p else servidor.dice("Ya.")
    )
    assert leer(vivo())[1] == ["Ya."] and "stream_options" not in servidor.recibidas[-1]


def test_lo_grabado_por_trozos_se_reproduce_de_una_vez(servidor, tmp_path):
    servidor.responder = por_trozos(corriente(dice("Hola, mundo.")))
    en_vivo, _ = leer(grabar(tmp_path / "g.json"))
    grabado = grabacion(tmp_path / "g.json")
    assert leer(grabado) == (en_vivo, ["Hola, mundo."]) and "stream" not in grabado.peticiones[0]


def dicho(texto, **campos):
    return {"type": "message", "content": [{"type": "output_text", "text": texto}], **campos}


@pytest.mark.parametrize(
    ("salida", "texto"),
    [
        ([dicho("Voy a mirarlo.", phase="commentary"), dicho("Son 3.", phase="final_answer")], "Son 3."),
        ([dicho("Primero."), dicho("Después.")], "Primero.\n\nDespués."),
    ],
)
def test_en_responses_dos_mensajes_no_se_pegan(servidor, salida, texto):
    servidor.responder = por_trozos(lambda _: (200, {"status": "completed", "output": salida}))
    cliente = vivo(api="responses")
    assert preguntar(cliente).choices[0].message.content == "".join(leer(cliente)[1]) == texto


@pytest.mark.parametrize("en_flujo", [False, True])
def test_en_responses_una_peticion_rechazada_no_se_repite(servidor, en_flujo):
    error = {"code": "invalid_prompt", "message": "Flagged."}
    servidor.responder = por_trozos(lambda _: (200, {"status": "failed", "error": error, "output": []}))
    with pytest.raises(ErrorDeModelo, match="rechazó la petición.*Flagged"):
        preguntar(vivo(api="responses"), stream=en_flujo)
    assert len(servidor.recibidas) == 1


@pytest.mark.parametrize("proveedor", [imitaciones.local_que_piensa, imitaciones.openai_solo_responses])
def test_stream_a_mano_da_trozos_limpios_por_las_dos_api(servidor, proveedor):
    servidor.responder = por_trozos(proveedor(dice("Sí, lo cumple. " * 20)))
    trozos = list(preguntar(vivo(), stream=True, max_tokens=4_000))
    assert "".join(t.choices[0].delta.content for t in trozos) == "Sí, lo cumple. " * 20
    assert len(trozos) > 2 and trozos[-1].usage.completion_tokens > 1_000


def test_el_ayudante_stream_del_sdk_tambien_vale_con_un_guion():
    with guion(pide("sumar", a=1)).chat.completions.stream(model="m", messages=HOLA) as flujo:
        assert flujo.get_final_completion().choices[0].message.tool_calls[0].function.arguments == '{"a": 1}'


def test_cerrar_un_stream_a_mano_cierra_la_conexion(servidor):
    servidor.responder = lambda _: iter([trozo(content="Hola"), "calla"])
    with preguntar(vivo(), stream=True) as flujo:
        assert next(flujo).choices[0].delta.content == "Hola"
    assert servidor.cortada.wait(TOPE)


def test_las_otras_rutas_del_sdk_tambien_llegan_por_trozos(servidor, cliente):
    servidor.responder = lambda _: iter([{"type": "response.output_text.delta", "delta": "a"}, "calla"])
    with cliente.responses.create(model="m", input="Hola", stream=True, timeout=20) as flujo:
        assert next(flujo).delta == "a"


def test_una_vez_reenvia_el_texto_sin_limpiar(servidor):
    servidor.responder, trozos = por_trozos(corriente(dice("<think>Mm</think>Sí."))), []
    entera = vivo().una_vez({"model": "m", "messages": HOLA, "max_tokens": 50}, al_escribir=trozos.append)
    assert "".join(trozos) == entera["choices"][0]["message"]["content"] == "<think>Mm</think>Sí."
    assert len(trozos) > 1 and entera["usage"]["total_tokens"]
