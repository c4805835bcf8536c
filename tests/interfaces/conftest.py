"""Un proveedor en loopback y la web delante de él, por HTTP de verdad."""

import json
import re
import select
import threading
from contextlib import ExitStack, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx2
import pytest

from agente.interfaces.web import Portero, Servidor, crear_app
from agente.modelo import vivo

TOPE = 120  # segundos: solo evita que un fallo cuelgue las pruebas
USO = {"prompt_tokens": 30, "completion_tokens": 7}


class Proveedor(ThreadingHTTPServer):
    """`responder(cuerpo)` da el mensaje del modelo, o `(código, JSON)` para contestar otra cosa."""

    request_queue_size, block_on_close = 200, False
    clave = "sk-muy-secreta"
    pausa = None  # con un `Event`, un flujo lo espera tras su primera palabra

    def __init__(self, responder):
        super().__init__(("127.0.0.1", 0), Atender)
        self.responder, self.recibidas, self.claves = responder, [], set()
        self.colgado = threading.Event()  # alguien cerró un flujo en pausa
        self.cliente = vivo(
            "el-del-profesor", clave=self.clave, url=f"http://127.0.0.1:{self.server_port}/v1"
        )


class Atender(BaseHTTPRequestHandler):
    def do_POST(self):
        cuerpo = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.recibidas.append(cuerpo)
        self.server.claves.add(self.headers["Authorization"])
        respuesta = self.server.responder(cuerpo)
        if isinstance(respuesta, dict) and cuerpo.get("stream"):
            with suppress(ConnectionError):
                self.fluir(dict(respuesta), cuerpo)
            return
        if isinstance(respuesta, dict):
            opcion = {"index": 0, "finish_reason": "stop", "message": {"role": "assistant"} | respuesta}
            respuesta = 200, {"choices": [opcion], "usage": USO}
        with suppress(ConnectionError):
            self.send_response(respuesta[0])
            self.send_header("Content-Type", "application/json")
            self.end_headers()
            self.wfile.write(json.dumps(respuesta[1]).encode())

    def fluir(self, mensaje, cuerpo):
        """Palabra a palabra, como OpenAI. Si el mensaje lleva un `error`, acaba con él."""

        def enviar(**datos):
            self.wfile.write(f"data: {json.dumps(datos)}\n\n".encode())

        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream")
        self.end_headers()
        for palabra in re.findall(r"\s*\S+", mensaje.pop("content", "")):
            enviar(choices=[{"index": 0, "delta": {"role": "assistant", "content": palabra}}])
            while (pausa := self.server.pausa) and not pausa.is_set():
                if select.select([self.connection], [], [], 0.02)[0]:
                    return self.server.colgado.set()
        if "error" in mensaje:
            return enviar(**mensaje)
        llamadas = [{"index": n} | llamada for n, llamada in enumerate(mensaje.get("tool_calls", []))]
        delta, final = ({"tool_calls": llamadas}, "tool_calls") if llamadas else ({}, "stop")
        enviar(choices=[{"index": 0, "delta": delta, "finish_reason": final}])
        if cuerpo.get("stream_options", {}).get("include_usage"):
            enviar(choices=[], usage=USO)
        self.wfile.write(b"data: [DONE]\n\n")

    def log_message(self, *_):
        pass


@pytest.fixture
def proveedor():
    with ExitStack() as pila:

        def abrir(responder=lambda _: {"content": "Hola."}):
            servidor = pila.enter_context(Proveedor(responder))
            threading.Thread(target=servidor.serve_forever, args=(0.05,), daemon=True).start()
            pila.callback(servidor.shutdown)
            return servidor

        yield abrir


@pytest.fixture
def portero(tmp_path):
    return Portero(tmp_path / "tokens.db", "llave")


@pytest.fixture
def servir():
    with ExitStack() as pila:

        def abrir(app):
            servidor = pila.enter_context(Servidor(app))
            return pila.enter_context(httpx2.Client(base_url=servidor.url, timeout=TOPE, trust_env=False))

        yield abrir


@pytest.fixture
def web(servir, portero):
    return lambda cliente=None, **opciones: servir(crear_app(portero, cliente, **opciones))
