"""Una clase con una sola clave: el relevo, entre clientes de verdad y un proveedor en loopback."""

import json
import os
import re
import socket
import sqlite3
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import httpx2
import openai
import pytest

from agente.empleo import Candidatura
from agente.interfaces.cli import main
from agente.interfaces.web import Portero, crear_relevo
from agente.interfaces.web.almacen import transaccion
from agente.interfaces.web.pedido import MAX_PETICION, MAX_SALIDA, PLANTILLA
from agente.modelo import ErrorDeModelo, al_esperar, vivo
from agente.motor import Contexto
from agente.motor.respuestas import NoCabe

TOPE = 120
CHAT = "/v1/chat/completions"
HILO = [{"role": "user", "content": "Un secreto mío"}]
PEDIDO = {"messages": HILO, "max_tokens": 100}
RESERVA = len(json.dumps({"messages": HILO}, ensure_ascii=False).encode()) + PLANTILLA + 100
COSTE = 37  # lo que cobra el proveedor de las pruebas
MUESTRA = Candidatura.de_muestra()
DATOS = {"oferta": MUESTRA.oferta.texto, "cv": MUESTRA.expediente.cv}


def alumno(http, token):
    return vivo("el-que-sea", clave=token, url=f"{http.base_url}v1")


def preguntar(cliente, **opciones):
    return cliente.chat.completions.create(model="el-más-caro", **PEDIDO | opciones)


def test_un_cliente_de_openai_a_secas_funciona_y_el_servidor_decide_lo_que_cuesta(web, portero, proveedor):
    modelo, token = proveedor(), portero.crear("Ana")
    http = web(modelo.cliente, clase=True)
    cliente = openai.OpenAI(api_key=token, base_url=f"{http.base_url}v1")
    caprichos = {"max_tokens": 10**6, "n": 9, "service_tier": "priority", "store": True, "temperature": 0.7}
    assert preguntar(cliente, **caprichos).choices[0].message.content == "Hola."
    assert modelo.recibidas == [
        {"model": "el-del-profesor", "messages": HILO, "temperature": 0.7, "max_tokens": MAX_SALIDA}
    ]
    assert modelo.claves == {f"Bearer {modelo.clave}"}
    assert [m.id for m in cliente.models.list()] == ["el-del-profesor"]
    assert portero.gasto()["gastado"] == COSTE
    guardado = b"".join(ruta.read_bytes() for ruta in portero.ruta.parent.glob("tokens.db*"))
    assert b"Ana" in guardado and b"secreto" not in guardado
    portero.presupuestar(COSTE + RESERVA - 1, "Ana")
    with pytest.raises(openai.RateLimitError) as error:
        preguntar(cliente)
    assert (error.value.code, len(modelo.recibidas)) == ("insufficient_quota", 1)


def test_lo_que_no_se_reenvia_se_explica_y_no_gasta(web, portero, proveedor):
    modelo, token = proveedor(), portero.crear("Ana")
    http = web(modelo.cliente, clase=True)
    imagen = {"role": "user", "content": [{"type": "image_url", "image_url": {"url": "data:,"}}]}
    for cuerpo, codigo, causa in [
        ("{", 400, "no es JSON"),
        ("[" * 50_000, 400, "no es JSON"),
        ({"messages": [HILO[0] | {"extra": float("nan")}]}, 400, "no es JSON"),
        ({"messages": []}, 400, "«messages»"),
        ({"messages": [imagen]}, 400, "«messages»"),
        (PEDIDO | {"stream": "quizá"}, 400, "«stream»"),
        (PEDIDO | {"max_tokens": -1}, 400, "«max_tokens»"),
        (PEDIDO | {"tools": [{"type": "web_search"}]}, 400, "«tools»"),
        ({"messages": [HILO[0] | {"content": "a" * MAX_PETICION}]}, 413, "demasiado grande"),
    ]:
        crudo = cuerpo if isinstance(cuerpo, str) else json.dumps(cuerpo)
        respuesta = http.post(CHAT, content=crudo, headers={"X-Token": token})
        assert (respuesta.status_code, causa in respuesta.json()["error"]["message"]) == (codigo, True), causa
    for cliente, frase in [
        (
            alumno(http, "ag_inventado"),
            "El token no es válido o está revocado: pide uno a quien aloja este servidor.",
        ),
        (
            alumno(web(modelo.cliente), token),
            "Este servidor no reparte su modelo: quien lo aloja debe arrancarlo con --clase.",
        ),
    ]:
        with pytest.raises(ErrorDeModelo) as error:
            preguntar(cliente)
        assert str(error.value) == frase
    assert (modelo.recibidas, portero.gasto()["gastado"]) == ([], 0)


@pytest.mark.parametrize(
    ("codigo", "queja", "frase", "gastado"),
    [
        (401, "Incorrect API key", "no acepta la clave", 0),
        (400, "Bad field", "rechazó la petición", 0),
        (400, "Maximum context length exceeded", "no cabe en el contexto", 0),
        (429, "insufficient_quota", "no tiene saldo", 0),
        (429, "Please retry in 11s", "en 11 s", 0),
        (504, "Gateway timeout", "ha fallado", RESERVA),
        (200, "Upstream died", "ha fallado", RESERVA),
        (400, "tool_use_failed", "escribió mal una llamada", RESERVA),
    ],
)
def test_del_error_del_proveedor_solo_sale_su_tipo(
    web, portero, proveedor, caplog, codigo, queja, frase, gastado
):
    modelo = proveedor(lambda _: (codigo, {"error": {"message": f"{queja} org-1234 {modelo.clave}"}}))
    respuesta = web(modelo.cliente, clase=True).post(
        CHAT, json=PEDIDO, headers={"X-Token": portero.crear("Ana")}
    )
    assert frase in respuesta.json()["error"]["message"]
    todo = f"{respuesta.text} {respuesta.headers}"
    assert not [dato for dato in (modelo.clave, "org-1234", str(modelo.server_port)) if dato in todo]
    assert "org-1234" in caplog.text and modelo.clave not in caplog.text
    assert (len(modelo.recibidas), portero.gasto()["gastado"]) == (1, gastado)


@pytest.mark.parametrize(
    ("uso", "gastado"),
    [
        (None, RESERVA),
        ({"prompt_tokens": 0, "completion_tokens": -5}, RESERVA),
        ({"prompt_tokens": 10, "completion_tokens": 5, "total_tokens": 90}, 90),
    ],
)
def test_se_liquida_con_el_total_y_sin_cuentas_se_queda_la_reserva(web, portero, proveedor, uso, gastado):
    modelo = proveedor(lambda _: (200, {"choices": [{"message": {"content": "Hola."}}], "usage": uso}))
    preguntar(alumno(web(modelo.cliente, clase=True), portero.crear("Ana")))
    assert portero.gasto()["gastado"] == gastado


def test_el_cliente_del_alumno_espera_deja_razonar_y_devuelve_la_firma(web, portero, proveedor):
    llamada = {"id": "a1", "type": "function", "function": {"name": "f", "arguments": "{}"}}
    firmado = {"reasoning_content": "Mmm", "tool_calls": [llamada | {"extra_content": {"firma": "xyz"}}]}

    def responder(cuerpo):
        if len(modelo.recibidas) == 1:
            return 429, {"error": {"message": "Please retry in 1s"}}
        if cuerpo["max_tokens"] < 500:
            return 200, {"choices": [{"finish_reason": "length", "message": {"reasoning_content": "Mm"}}]}
        return firmado if len(cuerpo["messages"]) == 1 else {"content": "Hecho."}

    modelo, esperas = proveedor(responder), []
    cliente = alumno(web(modelo.cliente, clase=True), portero.crear("Ana"))
    with al_esperar(esperas.append):
        turno = preguntar(cliente, max_tokens=3).choices[0].message.to_dict()
    hilo = [*HILO, turno, {"role": "tool", "tool_call_id": "a1", "content": "1"}]
    assert preguntar(cliente, messages=hilo).choices[0].message.content == "Hecho."
    assert modelo.recibidas[-1]["messages"] == [*HILO, {"role": "assistant"} | firmado, hilo[-1]]
    assert len(esperas) == 1


def test_lo_que_el_proveedor_le_rechaza_a_uno_no_cambia_las_peticiones_de_otro(web, portero, proveedor):
    def responder(cuerpo):
        return (
            (400, {"error": "temperature must be <= 1"})
            if cuerpo.get("temperature", 0) > 1
            else {"content": "a"}
        )

    modelo = proveedor(responder)
    http = web(modelo.cliente, clase=True)
    preguntar(alumno(http, portero.crear("Ana")), temperature=2)
    preguntar(alumno(http, portero.crear("Eva")), temperature=0.7)
    assert modelo.recibidas[-1]["temperature"] == 0.7


@pytest.mark.lenta
@pytest.mark.parametrize(("caben", "pasan"), [(1000, 80), (50, 50)], ids=["por persona", "por clase"])
def test_cuarenta_a_la_vez_gastan_lo_justo_y_la_pagina_sigue_respondiendo(
    web, portero, proveedor, caben, pasan
):
    """Cada persona lanza tres llamadas y tiene para dos. El modelo espera a que lleguen todas."""
    llegadas, soltar = threading.Semaphore(0), threading.Event()
    modelo = proveedor(lambda _: (llegadas.release(), soltar.wait(TOPE)) and {"content": "Hola."})
    tokens = [portero.crear(f"Persona {n}", presupuesto=2 * RESERVA) for n in range(40)]
    portero.presupuestar(caben * RESERVA)
    http = web(modelo.cliente, clase=True)

    def pedir(token):
        with httpx2.Client(base_url=http.base_url, timeout=TOPE, trust_env=False, verify=False) as propio:
            respuesta = propio.post(CHAT, json=PEDIDO, headers={"Authorization": f"Bearer {token}"})
        llegadas.release()
        return respuesta.status_code

    with ThreadPoolExecutor(120) as hilos:
        codigos = hilos.map(pedir, tokens * 3)
        assert all(llegadas.acquire(timeout=TOPE) for _ in range(120))
        mientras = [
            http.get(ruta, headers={"X-Token": tokens[0]}) for ruta in ("/", "/api/muestra", "/api/cuota")
        ]
        reservado = portero.gasto()["gastado"]
        soltar.set()
        assert sorted(codigos) == [200] * pasan + [429] * (120 - pasan)
    assert [r.status_code for r in mientras] == [200] * 3
    gasto = portero.gasto()
    assert (len(modelo.recibidas), reservado, gasto["gastado"]) == (pasan, pasan * RESERVA, pasan * COSTE)
    assert all(p["llamadas"] <= 2 and p["gastado"] == p["llamadas"] * COSTE for p in gasto["personas"])


def test_quien_cuelga_a_media_llamada_la_paga_igual(web, portero, proveedor, monkeypatch):
    dentro, soltar, liquidada, liquidar = (
        threading.Event(),
        threading.Event(),
        threading.Event(),
        Portero.liquidar,
    )
    monkeypatch.setattr(Portero, "liquidar", lambda *datos: (liquidar(*datos), liquidada.set()))
    modelo = proveedor(lambda _: (dentro.set(), soltar.wait(TOPE)) and {"content": "Hola."})
    http, token, cuerpo = (
        web(modelo.cliente, clase=True),
        portero.crear("Ana", presupuesto=RESERVA),
        json.dumps(PEDIDO),
    )
    with socket.create_connection(("127.0.0.1", http.base_url.port), TOPE) as enchufe:
        cabeceras = f"Host: x\r\nX-Token: {token}\r\nContent-Length: {len(cuerpo)}"
        enchufe.sendall(f"POST {CHAT} HTTP/1.1\r\n{cabeceras}\r\n\r\n{cuerpo}".encode())
        assert dentro.wait(TOPE)
    assert http.post(CHAT, json=PEDIDO, headers={"X-Token": token}).status_code == 429
    soltar.set()
    assert liquidada.wait(TOPE)
    assert portero.gasto()["gastado"] == COSTE


def test_matar_el_servidor_a_media_llamada_no_devuelve_lo_reservado(web, portero, proveedor):
    dentro, soltar = threading.Event(), threading.Event()
    modelo = proveedor(lambda _: (dentro.set(), soltar.wait(TOPE)) and {"content": "Hola."})
    token = {"X-Token": portero.crear("Ana", presupuesto=RESERVA)}
    entorno = os.environ | {"AGENTE_MODELO": "m", "OPENAI_BASE_URL": str(modelo.cliente.base_url)}
    orden = [sys.executable, "-m", "agente", "web", "--clase", "--puerto", "0", "--tokens", portero.ruta]
    with (
        ThreadPoolExecutor(1) as hilo,
        subprocess.Popen(orden, env=entorno, stdout=subprocess.PIPE, encoding="utf-8") as proceso,
    ):
        try:
            url = re.search(r"(http://\S+)/", proceso.stdout.readline())[1]
            hilo.submit(httpx2.post, url + CHAT, json=PEDIDO, headers=token, timeout=TOPE, trust_env=False)
            assert dentro.wait(TOPE)
        finally:
            proceso.kill()
    soltar.set()
    assert web(modelo.cliente, clase=True).post(CHAT, json=PEDIDO, headers=token).status_code == 429
    assert (portero.gasto()["gastado"], len(modelo.recibidas)) == (RESERVA, 1)


def test_en_una_clase_la_pagina_gasta_del_mismo_presupuesto(web, portero, proveedor):
    modelo, token = proveedor(), {"X-Token": portero.crear("Ana")}
    http = web(modelo.cliente, clase=True)
    assert http.post("/api/oferta", json=DATOS, headers=token).json()["fin"]["motivo"] == "terminado"
    llamadas = len(modelo.recibidas)
    assert portero.gasto()["gastado"] == llamadas * COSTE > 0
    portero.presupuestar(100, "Ana")
    assert (
        http.post("/api/oferta", json=DATOS, headers=token)
        .json()["fin"]["texto"]
        .startswith("Tu presupuesto")
    )
    assert (len(modelo.recibidas), portero.listar()[0]["usadas"]) == (llamadas, 1)


def test_un_flujo_llega_segun_se_escribe_y_se_liquida(servir, portero, proveedor):
    llamada = {"id": "a1", "type": "function", "function": {"name": "f", "arguments": "{}"}}
    modelo = proveedor(lambda _: {"content": "Voy a mirarlo.", "tool_calls": [llamada]})
    modelo.pausa, http = threading.Event(), servir(crear_relevo(portero, modelo.cliente))
    cliente = openai.OpenAI(api_key=portero.crear("Ana"), base_url=f"{http.base_url}v1")
    with cliente.chat.completions.stream(
        model="m", **PEDIDO, stream_options={"include_usage": True}
    ) as flujo:
        assert next(suceso.delta for suceso in flujo if suceso.type == "content.delta") == "Voy"
        assert portero.gasto()["gastado"] == RESERVA
        modelo.pausa.set()
        final = flujo.get_final_completion()
    mensaje = final.choices[0].message
    assert (mensaje.content, mensaje.tool_calls[0].function.name) == ("Voy a mirarlo.", "f")
    assert (final.usage.completion_tokens, portero.gasto()["gastado"]) == (7, COSTE)
    assert http.get("/").status_code == 404


def test_un_flujo_que_se_cuelga_o_falla_se_corta_y_paga_su_reserva(servir, portero, proveedor):
    modelo = proveedor(
        lambda _: {"content": "Voy a", "error": {"message": "Slow down, org-1234", "code": 429}}
    )
    modelo.pausa, http = threading.Event(), servir(crear_relevo(portero, modelo.cliente))
    token = portero.crear("Ana", presupuesto=2 * RESERVA)
    cliente = openai.OpenAI(api_key=token, base_url=f"{http.base_url}v1")
    with preguntar(cliente, stream=True) as flujo:
        next(flujo)
    assert modelo.colgado.wait(TOPE)
    modelo.pausa = None
    with pytest.raises(openai.APIError, match="^El modelo está saturado[^-]*$"):
        list(preguntar(cliente, stream=True))
    with pytest.raises(openai.RateLimitError):
        preguntar(cliente, stream=True)
    assert (len(modelo.recibidas), portero.gasto()["gastado"]) == (2, 2 * RESERVA)


RECORTADA = {
    "choices": [{"finish_reason": "stop", "message": {"content": "¿Qué?"}}],
    "usage": {"prompt_tokens": 2048, "completion_tokens": 7},
}


@pytest.mark.parametrize("al_escribir", [None, len], ids=["entera", "a trozos"])
@pytest.mark.parametrize(
    ("respuesta", "gastado"),
    [((400, {"error": {"message": "prompt is too long"}}), 0), ((200, RECORTADA), 2055)],
    ids=["lo dice", "recorta"],
)
def test_que_el_hilo_no_cabe_llega_al_agente_y_cuesta_lo_leido(
    servir, portero, proveedor, respuesta, gastado, al_escribir
):
    http = servir(crear_relevo(portero, proveedor(lambda _: respuesta).cliente))
    hilo = [{"role": rol, "content": "Una frase. " * 700} for rol in ("user", "assistant", "user")]
    with pytest.raises(NoCabe):
        Contexto(None, alumno(http, portero.crear("Ana"))).preguntar(hilo, al_escribir=al_escribir)
    assert portero.gasto()["gastado"] == gastado


@pytest.mark.parametrize(("del_profesor", "llega"), [({}, "low"), ({"reasoning_effort": "none"}, "none")])
def test_el_razonamiento_lo_elige_el_alumno_si_el_profesor_no_lo_fija(
    servir, portero, proveedor, monkeypatch, del_profesor, llega
):
    modelo = proveedor()
    modelo.cliente.ajustes.update(del_profesor)
    monkeypatch.setenv("AGENTE_RAZONAMIENTO", "low")
    preguntar(alumno(servir(crear_relevo(portero, modelo.cliente)), portero.crear("Ana")))
    assert modelo.recibidas[0]["reasoning_effort"] == llega


@pytest.mark.parametrize("diario", ["DELETE", "WAL"])  # la versión anterior dejaba el archivo en WAL
def test_lo_cobrado_espera_al_disco(portero, diario):
    portero.crear("Ana")
    with closing(sqlite3.connect(portero.ruta)) as bd:
        bd.execute(f"PRAGMA journal_mode = {diario}")
    with transaccion(portero.ruta, escribir=True) as bd:
        assert bd.execute("PRAGMA synchronous").fetchone()[0] == 3  # EXTRA


@pytest.mark.parametrize("opcion", ["--clase", "--solo-clase"])
def test_una_clase_sin_modelo_no_arranca(capsys, opcion):
    assert main(["web", opcion, "--puerto", "0"]) == 2
    assert "AGENTE_MODELO" in capsys.readouterr().err
