import os
import time
from email.utils import formatdate

import pytest
from openai import OpenAI

from agente import EntradaInvalida
from agente.interfaces.cli import main
from agente.modelo import ErrorDeModelo, conectar, configurar, vivo, vivo_si_hay
from agente.motor import Agente, Contexto, Limites, Parada, lectura
from agente.motor.respuestas import NoCabe


@lectura
def eco(texto: str) -> str:
    """Repite."""
    return texto


def correr(**limites):
    return Agente(vivo(), [eco], limites=Limites(**limites)).correr("Hola")


def queja(estado, mensaje="no", **campos):
    return estado, {"error": {"message": mensaje, **campos}}


@pytest.mark.parametrize(
    ("respuesta", "remedio", "intentos"),
    [
        (queja(401, "Incorrect API key: sk-secreta-123"), "OPENAI_API_KEY", 1),
        (queja(403), "permiso", 1),
        ((307, "", {"Location": "/otra"}), "redirige", 1),
        (queja(429, code="insufficient_quota"), "crédito", 1),
        (queja(429, "Your account is not active", code="billing_not_active"), "crédito", 1),
        (queja(429, "Quota exceeded: check your plan and billing details"), "Espera un minuto", 7),
        ((200, {"status": "failed", "error": {"code": "invalid_prompt", "message": "No."}}), "rechazó", 1),
        ((200, {"status": "failed", "error": {"code": "server_error", "message": "No."}}), "Dice: No.", 3),
        (queja(429, code="rate_limit_exceeded"), "Espera un minuto", 7),
        ((*queja(429), {"Retry-After": "0"}), "Espera un minuto", 3),
        ((*queja(429), {"Retry-After": "3000"}), "Espera 3000 s", 1),
        (queja(429, "Please try again in 7m12.5s"), "Espera 432 s", 1),
        ((429, [{"error": {"message": "Quota exceeded, limit: 0. Please retry in 9s."}}]), "cuota", 1),
        (queja(429, details=[{"quotaId": "RequestsPerDayPerProject"}, {"retryDelay": "36s"}]), "cuota", 1),
        ((400, [{"error": {"message": "Please pass a valid API key"}}]), "OPENAI_API_KEY", 1),
        ((422, {"message": {"detail": [{"loc": ["body", "x"], "msg": "Sobra"}]}}), "Dice: body x Sobra", 1),
        ((422, {"detail": [{"msg": "Mal", "input": "temperature"}]}), "Dice: Mal", 1),
        (queja(404, "No endpoints found matching your data policy"), "your data policy", 1),
        (queja(400, "Provider returned error", metadata={"raw": "region closed"}), "region closed", 1),
        ((400, {"error": "Bad Request", "message": "Region closed"}), "Bad Request Region closed", 1),
        ((400, {"errors": [{"title": "Region closed"}]}), "Dice: Region closed", 1),
        ((400, "Region closed"), "Dice: Region closed", 1),
        ((200, {"choices": None, "base_resp": {"status_msg": "Region closed"}}), "Dice: Region closed", 3),
        ((200, {"error": "Unexpected endpoint"}), "OPENAI_BASE_URL. Dice: Unexpected endpoint", 3),
        (queja(413, "Request too large on tokens per minute"), "no cabe", 1),
        (queja(429, "Request too large on tokens per min"), "no cabe", 1),
        (queja(400, "'max_tokens' is too large for this model's context length"), "no cabe", 1),
        (queja(200, "Insufficient credits", code=402), "crédito", 1),
        (queja(200, "Upstream is down", code=502), "Dice: Upstream is down", 3),
        (
            (200, {"choices": [{"message": {"content": "Tu enc"}, "finish_reason": "error"}]}),
            "interrumpió",
            3,
        ),
        (queja(400, code="tool_use_failed", failed_generation="temperature"), "llamada válida", 3),
        ((*queja(502, "Falló.", type="agente_clase"), {"x-should-retry": "false"}), "error: Falló.", 1),
        (
            (200, {"choices": [{"message": {"content": "a" * 5000}, "finish_reason": "model_length"}]}),
            "cortada",
            1,
        ),
        ((200, {"choices": [{"message": {"reasoning": "Mm"}, "finish_reason": "length"}]}), "en razonar", 4),
        ((200, {"choices": [{"message": {"content": "<think>Mm</think>"}}]}), "no contestó nada", 1),
        ((200, {"choices": [{"message": {"content": 'match_cv(oferta="o1")'}}]}), "llamada como texto", 1),
        ((200, {"choices": [{"message": {"content": '<tool_call>{"name": "ma'}}]}), "llamada como texto", 1),
        ((200, [1]), "OPENAI_BASE_URL", 1),
        (queja(404, code="model_not_found"), "retirado", 1),
        (queja(404, "only supported in v1/responses"), "no admite herramientas", 2),
        ((400, {"error": "x does not support tools"}), "no admite herramientas", 1),
        (queja(400, code="context_length_exceeded"), "no cabe", 1),
        (queja(400, "raro sk-secreta-123 \x1b[2J" + "x" * 5000), "raro [clave]", 1),
        ((502, "<html>Bad gateway</html>"), "error 502", 3),
        ((200, "<html>Inicia sesión</html>"), "OPENAI_BASE_URL", 1),
        ((200, "{a medias"), "OPENAI_BASE_URL", 1),
        ((200, {"choices": None}), "OPENAI_BASE_URL", 1),
        ((200, {"choices": [{"message": None}]}), "OPENAI_BASE_URL", 1),
        ((200, {"choices": [{"message": "hola"}]}), "OPENAI_BASE_URL", 1),
        ((200, {"choices": [{"message": {"content": "a"}, "finish_reason": "length"}]}), "cortada", 1),
        ((200, {"choices": [{"message": {"refusal": "no"}}]}), "Reformula", 1),
        ((200, {"choices": [{"message": {}, "finish_reason": "content_filter"}]}), "Reformula", 1),
        ((200, {"choices": [{"message": {"content": " "}}]}), "no contestó nada", 1),
    ],
)
def test_cada_fallo_da_un_mensaje_corto_con_su_remedio(
    servidor, esperas, capsys, respuesta, remedio, intentos
):
    servidor.responder = lambda _: respuesta
    assert main(["demo"]) == 1
    salida = " ".join("".join(capsys.readouterr()).split())
    assert remedio in salida and len(salida) < 900
    assert not any(feo in salida for feo in ("Traceback", "sk-secreta", "\x1b"))
    assert len(servidor.recibidas) == intentos


def test_servidor_sin_cifrado_o_caido(servidor):
    assert (
        "Falla el cifrado"
        in Agente(vivo(url=servidor.url.replace("http", "https")), []).correr("a").fin.texto
    )
    servidor.shutdown()
    servidor.server_close()
    assert "Comprueba que está en marcha" in correr().fin.texto


def test_plazo_agotado_y_limite_de_tiempo_son_motivos_distintos(servidor, monkeypatch):
    servidor.responder = lambda _: servidor.soltar.wait(60) and servidor.dice("Tarde.")
    assert correr(segundos=0.05).fin.motivo == "tiempo"
    monkeypatch.setenv("AGENTE_ESPERA", "0.05")
    assert "AGENTE_ESPERA" in correr().fin.texto


@pytest.mark.parametrize("fallo", [queja(503), (200, "{", {"Content-Length": 99, "Connection": "close"})])
def test_un_fallo_pasajero_se_reintenta(servidor, esperas, fallo):
    servidor.responder = lambda _: fallo if len(servidor.recibidas) == 1 else servidor.dice("Ya.")
    assert correr().fin.texto == "Ya."


def test_una_llamada_directa_al_sdk_tambien_se_explica_sin_pila(servidor):
    servidor.responder = lambda _: queja(401)
    with pytest.raises(ErrorDeModelo) as error:
        vivo().with_options(timeout=30).chat.completions.create(
            model="m", messages=[], temperature=None, tools=[]
        )
    assert len(error.value._render_traceback_()) == 1
    assert servidor.recibidas == [{"model": "m", "messages": []}]


def test_se_adapta_a_un_modelo_exigente_y_lo_recuerda(servidor):
    def exigente(cuerpo):
        if cuerpo.get("reasoning_effort") != "none":
            return queja(400, "Tools need it.", param="reasoning_effort")
        for nombre in ("max_tokens", "temperature"):
            if nombre in cuerpo:
                return queja(400, "Unsupported.", param=nombre)
        return servidor.dice("Ya.")

    servidor.responder = exigente
    agente = Agente(vivo(), [eco])
    estado = agente.correr("Dos", agente.correr("Uno"))
    assert estado.fin.texto == "Ya." and len(servidor.recibidas) == 5
    assert estado.traza[1].temperatura is None


def test_si_apagar_el_razonamiento_basta_conserva_la_temperatura(servidor):
    def razonador(cuerpo):
        if "temperature" in cuerpo and cuerpo.get("reasoning_effort") != "none":
            return queja(400, "Not while reasoning_effort is on.", param="temperature")
        return servidor.dice("Ya.")

    servidor.responder = razonador
    assert correr().traza[1].temperatura == 0


def test_un_parametro_que_nunca_vale_no_se_prueba_sin_fin(servidor):
    servidor.responder = lambda _: queja(400, "No.", param="reasoning_effort")
    assert correr().fin.motivo == "error" and len(servidor.recibidas) == 3


def test_ollama_recibe_max_tokens(servidor):
    correr(respuesta=77)
    assert servidor.recibidas[0]["max_tokens"] == 77


@pytest.mark.parametrize("leidos", [4096, 2050, 3002], ids=["entero", "la mitad", "la mitad de 6000"])
def test_un_hilo_recortado_en_silencio_se_denuncia(servidor, leidos):
    servidor.responder = lambda _: servidor.dice("Algo.", uso=(leidos, 3))
    assert "num_ctx" in Agente(vivo(), []).correr("palabra " * 5000).fin.texto
    assert Agente(vivo(), []).correr("palabra " * 1000).fin.motivo == "terminado"


def test_tolera_llamadas_sin_id_con_objetos_y_sin_uso(servidor):
    llamadas = [{"function": {"name": "eco", "arguments": {"texto": t}}} for t in "ab"]
    turnos = iter([servidor.dice(tool_calls=llamadas, uso=None), servidor.dice("Ya \ud83d", uso=None)])
    servidor.responder = lambda _: next(turnos)
    estado = correr()
    respuestas = servidor.recibidas[1]["messages"][2:]
    assert [m["content"] for m in respuestas] == ["a", "b"]
    assert len({m["tool_call_id"] for m in respuestas}) == 2
    assert estado.fin.tokens > 0 and "Ya ?" in estado.model_dump_json()


def test_medio_emoji_en_la_peticion_se_explica_y_no_se_envia(servidor):
    with pytest.raises(Parada, match="texto válido"):
        Contexto(None, vivo()).preguntar([{"role": "user", "content": "\ud83d"}])
    assert not servidor.recibidas


def test_una_copia_es_el_mismo_cliente_y_la_respuesta_conserva_su_id(servidor):
    cabeceras = {"X-Request-Id": "r1", "OpenAI-Version": "v", "Content-Encoding": "gzip"}
    rechazo, buena = queja(400, param="temperature"), (*servidor.dice("Ya."), cabeceras)
    servidor.responder, cliente = lambda p: rechazo if "temperature" in p else buena, vivo()
    copia = cliente.with_options(timeout=30)
    cruda = copia.chat.completions.with_raw_response.create(model="m", messages=[], temperature=0)
    assert (cruda.request_id, repr(copia), cliente.admite_temperatura) == ("r1", repr(cliente), False)
    assert (cruda.headers["openai-version"], cruda.parse().choices[0].message.content) == ("v", "Ya.")


def test_una_clave_sola_no_conecta_y_da_una_pista(servidor, monkeypatch, capsys):
    monkeypatch.setenv("AGENTE_MODELO", "")
    assert vivo_si_hay() is None
    assert "AGENTE_MODELO" in capsys.readouterr().err


@pytest.mark.parametrize("codificacion", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_el_env_se_lee_desde_una_subcarpeta_se_guarde_como_se_guarde(
    servidor, monkeypatch, tmp_path, codificacion
):
    (tmp_path / ".env").write_bytes("AGENTE_MODELO=mio\r\n# año\r\n".encode(codificacion))
    (tmp_path / "cuadernos").mkdir()
    monkeypatch.chdir(tmp_path / "cuadernos")
    assert vivo().modelo == "de-prueba"
    monkeypatch.delenv("AGENTE_MODELO")
    assert vivo().modelo == "mio"


@pytest.mark.parametrize(
    ("nombre", "valor"),
    [
        ("OPENAI_BASE_URL", "127.0.0.1:1"),
        ("OPENAI_BASE_URL", "http://127.0.0.1:x"),
        ("AGENTE_ESPERA", "poco"),
        ("AGENTE_API", "otra"),
        ("OPENAI_API_KEY", "sk-…"),
    ],
)
def test_un_ajuste_malo_se_nombra(servidor, monkeypatch, nombre, valor):
    monkeypatch.setenv(nombre, valor)
    with pytest.raises(EntradaInvalida, match=nombre):
        vivo()


def test_configurar_vale_para_todo_el_proceso_y_no_escribe_nada(servidor, monkeypatch, tmp_path):
    monkeypatch.setattr(os, "environ", os.environ.copy())
    monkeypatch.chdir(tmp_path)
    configurar("otro", url=servidor.url + "/otro", api="responses")
    cliente = conectar("demo")
    assert (cliente.modelo, cliente.habitos.api, cliente.base_url.path) == ("otro", "responses", "/v1/otro/")
    assert "secreta" not in cliente.api_key and not list(tmp_path.iterdir())
    with pytest.raises(EntradaInvalida):
        configurar("roto", url="ftp://x")
    assert vivo_si_hay().modelo == "otro"
    configurar("")
    assert conectar("demo").fuente == "grabacion"


@pytest.mark.parametrize(
    ("cabeceras", "segundos"),
    [
        ({"retry-after-ms": "30000"}, 30),
        ({"retry-after-ms": "2500", "Retry-After": "3"}, 2.5),
        ({"Retry-After": 90}, 90),
        ({"Retry-After": "mañana", "retry-after-ms": "nan"}, 1),
    ],
)
def test_se_espera_lo_que_pide_cada_cabecera(servidor, esperas, cabeceras, segundos):
    if cabeceras.get("Retry-After") == 90:
        cabeceras = {"Retry-After": formatdate(time.time() + 90, usegmt=True)}
    servidor.responder = lambda _: servidor.dice("Ya.") if esperas else (*queja(429), cabeceras)
    assert correr().fin.texto == "Ya."
    assert esperas == [pytest.approx(segundos, rel=0.1)]


@pytest.mark.parametrize("a_secas", [False, True], ids=["Cliente", "OpenAI"])
@pytest.mark.parametrize(
    ("estado", "dicho"),
    [
        (400, "The input token count (9000) exceeds the maximum number of tokens allowed (8192)."),
        (400, "prompt is too long: 210000 tokens > 200000 maximum"),
        (400, "Please reduce the length of the messages or completion."),
        (400, "the request exceeds the available context size"),
        (500, "no user query found in messages"),
    ],
)
def test_cada_forma_de_decir_que_no_cabe(servidor, a_secas, estado, dicho):
    servidor.responder = lambda _: (estado, [queja(estado, dicho)[1]])
    cliente = OpenAI(base_url=servidor.url, max_retries=0) if a_secas else vivo()
    with pytest.raises(NoCabe, match=None if a_secas else "no cabe"):
        Contexto(None, cliente, "m").preguntar([{"role": "user", "content": "Hola"}])
    assert len(servidor.recibidas) == 1


def test_un_servidor_que_olvida_mensajes_enteros_se_delata_por_su_cuenta(servidor):
    hilo = [{"role": rol, "content": "palabra " * 200} for rol in ["user", "assistant"] * 10]
    ctx = Contexto(None, OpenAI(base_url=servidor.url), "m")
    servidor.responder = lambda _: servidor.dice("Algo.", uso=(3_871, 3))
    with pytest.raises(NoCabe) as error:
        ctx.preguntar(hilo)
    assert error.value.leidos == 3_871 and ctx.preguntar(hilo[:10]).texto == "Algo."


def test_el_razonamiento_que_solo_va_en_el_total_cuenta_para_el_limite(servidor):
    def responder(_):
        funcion = {"name": "eco", "arguments": f'{{"texto": "{len(servidor.recibidas)}"}}'}
        estado, cuerpo = servidor.dice(tool_calls=[{"id": "a", "function": funcion}], uso=(100, 20))
        cuerpo["usage"]["total_tokens"] = 1_920
        return estado, cuerpo

    servidor.responder = responder
    fin = correr(tokens=5_000).fin
    assert (fin.motivo, fin.tokens) == ("tokens", 3 * 1_920)


def test_un_razonamiento_rechazado_nombra_su_ajuste(servidor, monkeypatch, capsys):
    monkeypatch.setenv("AGENTE_RAZONAMIENTO", "low")
    servidor.responder = lambda _: queja(400, '"de-prueba" does not support thinking')
    assert "AGENTE_RAZONAMIENTO" in correr().fin.texto
    rechazo = queja(400, "Unsupported.", param="reasoning_effort")
    servidor.responder = lambda p: rechazo if "reasoning_effort" in p else servidor.dice("Ya.")
    assert correr().fin.texto == "Ya." and "AGENTE_RAZONAMIENTO" in capsys.readouterr().err
