"""Un proveedor en loopback y la web delante de él, por HTTP de verdad."""

import json
import threading
from contextlib import ExitStack, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx2
import pytest

from agente.interfaces.web import Portero, Servidor, crear_app
from agente.modelo import vivo

TOPE = 120  # segundos: solo evita que un fallo cuelgue las pruebas


class Proveedor(ThreadingHTTPServer):
    """`responder(cuerpo)` da el mensaje del modelo, o `(código, JSON)` para contestar otra cosa."""

    request_queue_size, block_on_close = 200, False
    clave = "sk-muy-secreta"

    def __init__(self, responder):
        super().__init__(("127.0.0.1", 0), Atender)
        self.responder, self.recibidas, self.claves = responder, [], set()
        self.cliente = vivo(
            "el-del-profesor", clave=self.clave, url=f"http://127.0.0.1:{self.server_port}/v1"
        )


class Atender(BaseHTTPRequestHandler):
    def do_POST(self):
        cuerpo = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.recibidas.append(cuerpo)
        self.server.claves.add(self.headers["Authorization"])
        respuesta = self.server.responder(cuerpo)
        if isinstance(respuesta, dict):
            opcion = {"index": 0, "finish_reason": "stop", "message": {"role": "assistant"} | respuesta}
            respuesta = 200, {"choices": [opcion], "usage": {"prompt_tokens": 30, "completion_tokens": 7}}
        with suppress(ConnectionError):
            self.send_response(respuesta[0])
            self.send_header("Content-Type", "application/json")
            self.end_headers()
            self.wfile.write(json.dumps(respuesta[1]).encode())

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
def web(portero):
    with ExitStack() as pila:

        def abrir(cliente=None, **opciones):
            servidor = pila.enter_context(Servidor(crear_app(portero, cliente, **opciones)))
            return pila.enter_context(httpx2.Client(base_url=servidor.url, timeout=TOPE, trust_env=False))

        yield abrir
