"""Un servidor en loopback que contesta por guion lo que pide la prueba de conexión."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

CLAVE = "sk-de-prueba-123"
FRASE = "Soy <b>el de prueba</b>."
LLAMADA = {
    "id": "1",
    "type": "function",
    "function": {"name": "ver_taquilla", "arguments": '{"persona": "Ana"}'},
}


class Modelo(ThreadingHTTPServer):
    """Cada atributo es una de sus respuestas, que una prueba puede estropear."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Atencion)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.clave, self.nombres = CLAVE, ["de-prueba"]
        self.ante_herramientas = {"tool_calls": [LLAMADA]}
        self.tras_el_resultado = "Dice {}."
        self.tipada = '{"nombre": "Ana", "edad": 34}'
        self.claves, self.cuerpos = [], []
        self.despierto = threading.Event()
        self.despierto.set()

    def contestar(self, cuerpo):
        self.cuerpos.append(cuerpo)
        self.despierto.wait(60)
        ultimo = cuerpo["messages"][-1]
        if ultimo["role"] == "tool":
            return {"content": self.tras_el_resultado.format(ultimo["content"])}
        if "tools" in cuerpo:
            return self.ante_herramientas
        return {"content": self.tipada if "response_format" in cuerpo else FRASE}

    def handle_error(self, *_):
        """Quien cancela cierra la conexión: no es un fallo."""


class _Atencion(BaseHTTPRequestHandler):
    def do_GET(self):
        crudo = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        self.server.claves.append(clave := self.headers["Authorization"].removeprefix("Bearer "))
        if self.server.clave and clave != self.server.clave:
            self._dar(401, {"error": {"message": f"Incorrect API key: {clave}"}})
        elif self.path == "/v1/chat/completions":
            mensaje = {"role": "assistant", **self.server.contestar(json.loads(crudo))}
            self._dar(200, {"choices": [{"index": 0, "finish_reason": "stop", "message": mensaje}]})
        elif self.path == "/v1/models" and self.server.nombres:
            self._dar(200, {"data": [{"id": nombre} for nombre in self.server.nombres]})
        else:
            self._dar(404, {"detail": "Not Found"})

    do_POST = do_GET

    def _dar(self, estado, datos):
        self.send_response(estado)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(datos).encode())

    def log_message(self, *_):
        pass


@contextmanager
def en_marcha():
    with Modelo() as modelo:
        threading.Thread(target=modelo.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield modelo
        finally:
            modelo.despierto.set()
            modelo.shutdown()
