import gzip
import json
import select
import threading
from collections.abc import Iterator
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest


class Servidor(ThreadingHTTPServer):
    """Un proveedor de mentira en loopback: `responder(cuerpo)` da (estado, JSON o texto[, cabeceras]).

    Si da `"calla"` o `"gotea"`, no contesta nunca, y activa `cortada` cuando el cliente cuelga.
    Si da un iterador, cada elemento es un evento de un flujo, o `"calla"`.
    """

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Atencion)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.recibidas, self.claves, self.soltar = [], [], threading.Event()
        self.rutas, self.cortada = [], threading.Event()
        self.responder = lambda _: self.dice("Hola.")

    @staticmethod
    def dice(texto=None, fin="stop", uso=(10, 5), **mensaje):
        opcion = {
            "index": 0,
            "finish_reason": fin,
            "message": {"role": "assistant", "content": texto, **mensaje},
        }
        return 200, {
            "choices": [opcion],
            "usage": uso and {"prompt_tokens": uso[0], "completion_tokens": uso[1]},
        }

    def handle_error(self, *_):
        """Un cliente que se cansa de esperar cierra la conexión: no es un fallo."""


class Atencion(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"  # como los de verdad, conserva la conexión entre peticiones
    disable_nagle_algorithm = True

    def do_POST(self):
        cuerpo = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.recibidas.append(cuerpo)
        self.server.rutas.append(self.path)
        self.server.claves.append(self.headers["Authorization"])
        dicho = self.server.responder(cuerpo)
        if dicho in ("calla", "gotea"):
            return self.no_acabar(gotea=dicho == "gotea")
        if isinstance(dicho, Iterator):
            return self.fluir(dicho)
        estado, respuesta, cabeceras = (*dicho, {})[:3]
        datos = (respuesta if isinstance(respuesta, str) else json.dumps(respuesta)).encode()
        datos = gzip.compress(datos) if "Content-Encoding" in cabeceras else datos
        tipo = "text/html" if datos.startswith(b"<") else "application/json"
        self.cabecera(estado, {"Content-Type": tipo, "Content-Length": len(datos)} | cabeceras)
        self.wfile.write(datos)

    def fluir(self, eventos):
        self.close_connection = True
        self.cabecera(200, {"Content-Type": "text/event-stream"})
        for evento in eventos:
            if evento == "calla":
                return self.no_acabar(gotea=False)
            nombre = f"event: {evento['type']}\n" if "type" in evento else ""
            self.wfile.write(f"{nombre}data: {json.dumps(evento)}\n\n".encode())

    def cabecera(self, estado, cabeceras):
        self.send_response(estado)
        for nombre, valor in cabeceras.items():
            self.send_header(nombre, valor)
        self.end_headers()

    def no_acabar(self, gotea):
        self.close_connection = True
        with suppress(ConnectionError):
            if gotea:
                self.cabecera(200, {"Content-Type": "application/json"})
            while not select.select([self.connection], [], [], 0.01)[0]:
                if self.server.soltar.is_set():
                    return
                self.wfile.write(b" " * gotea)
        self.server.cortada.set()

    def log_message(self, *_):
        pass


@pytest.fixture
def servidor(monkeypatch):
    with Servidor() as servidor:
        threading.Thread(target=servidor.serve_forever, args=(0.01,), daemon=True).start()
        monkeypatch.setenv("AGENTE_MODELO", "de-prueba")
        monkeypatch.setenv("OPENAI_BASE_URL", servidor.url)
        monkeypatch.setenv("OPENAI_API_KEY", "sk-secreta-123")
        yield servidor
        servidor.soltar.set()
        servidor.shutdown()


@pytest.fixture
def esperas(monkeypatch):
    """Los segundos que el cliente habría dormido, sin dormirlos."""
    dormidas = []
    monkeypatch.setattr("agente.modelo.consulta.dormir", dormidas.append)
    return dormidas
