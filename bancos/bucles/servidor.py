"""Un servidor de Chat Completions en 127.0.0.1 que contesta al instante: cinco llamadas y una respuesta."""

import json
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

from bucles.tarea import FUNCIONES, LLAMADAS, MODELO, RESPUESTA

RESULTADOS = [FUNCIONES[nombre](**argumentos).encode() for nombre, argumentos in LLAMADAS]


def _turno(n: int, llamada: tuple[str, object] | None) -> bytes:
    """La respuesta HTTP entera, para enviarla de una vez."""
    mensaje: dict[str, Any] = {"role": "assistant", "content": None if llamada else RESPUESTA}
    if llamada:
        funcion = {"name": llamada[0], "arguments": json.dumps(llamada[1])}
        mensaje["tool_calls"] = [{"id": f"llamada_{n}", "type": "function", "function": funcion}]
    respuesta = {
        "id": f"turno_{n}",
        "object": "chat.completion",
        "created": 1,
        "model": MODELO,
        "choices": [{"index": 0, "message": mensaje, "finish_reason": "tool_calls" if llamada else "stop"}],
        "usage": {"prompt_tokens": 100, "completion_tokens": 10, "total_tokens": 110},
    }
    cuerpo = json.dumps(respuesta).encode()
    cabecera = f"HTTP/1.1 200 OK\r\nContent-Type: application/json\r\nContent-Length: {len(cuerpo)}\r\n\r\n"
    return cabecera.encode() + cuerpo


TURNOS = [_turno(n, llamada) for n, llamada in enumerate([*LLAMADAS, None])]
# smolagents no termina con un texto, sino llamando a una herramienta suya.
FINAL_ANSWER = _turno(len(LLAMADAS), ("final_answer", {"answer": RESPUESTA}))


class Servidor(ThreadingHTTPServer):
    """`turnos` apunta cuántos resultados de herramientas traía cada petición, y `cuerpos`, su JSON."""

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Atencion)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.turnos: list[int] = []
        self.cuerpos: dict[int, bytes] = {}


class _Atencion(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: Servidor

    def do_POST(self) -> None:
        cuerpo = self.rfile.read(int(self.headers["Content-Length"]))
        turno = sum(resultado in cuerpo for resultado in RESULTADOS)
        self.server.turnos.append(turno)
        self.server.cuerpos[turno] = cuerpo
        con_herramienta = turno == len(LLAMADAS) and b'"final_answer"' in cuerpo
        self.wfile.write(FINAL_ANSWER if con_herramienta else TURNOS[turno])
