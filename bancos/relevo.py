"""Lo que el relevo añade a una llamada: `python bancos/relevo.py`. Sale con 1 si triplica lo inevitable.

La misma petición va, por turnos, directa a un modelo que contesta al instante y a través de
`agente web --solo-clase`, que corre en su propio proceso con el almacén de una clase a medio curso.
Lo inevitable es lo que paga cualquier relevo: llamar con el SDK, y esperar al disco antes y después.
"""

import json
import os
import sqlite3
import subprocess
import sys
import time
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from threading import Thread
from urllib.parse import urlsplit

from openai import OpenAI

from agente.interfaces.web import Portero
from agente.interfaces.web.almacen import transaccion

PERSONAS, PREVIAS, RONDAS, CALENTAMIENTO, MAXIMO = 40, 10_000, 500, 20, 3
HILO = [{"role": rol, "content": "Una frase del hilo. " * 20} for rol in ("user", "assistant") * 5]
PEDIDO = json.dumps({"model": "m", "messages": HILO, "max_tokens": 100}).encode()
RESPUESTA = json.dumps(
    {
        "choices": [{"finish_reason": "stop", "message": {"role": "assistant", "content": "Hola."}}],
        "usage": {"prompt_tokens": 1200, "completion_tokens": 3},
    }
).encode()


class Modelo(BaseHTTPRequestHandler):
    protocol_version, wbufsize = "HTTP/1.1", -1  # la respuesta sale en un solo paquete

    def do_POST(self) -> None:
        self.rfile.read(int(self.headers["Content-Length"]))
        self.send_response(200)
        self.send_header("Content-Length", str(len(RESPUESTA)))
        self.end_headers()
        self.wfile.write(RESPUESTA)

    def log_message(self, *_: object) -> None:
        pass


def preparar(portero: Portero) -> list[str]:
    tokens = [portero.crear(f"Persona {n}") for n in range(PERSONAS)]
    with transaccion(portero.ruta, escribir=True) as bd:
        previas = [(f"Persona {n % PERSONAS}", n) for n in range(PREVIAS)]
        bd.executemany("INSERT INTO llamadas VALUES (NULL, ?, ?, 100)", previas)
    return tokens


def llamar(conexion: HTTPConnection, token: str) -> float:
    """Los milisegundos que tarda en llegar la respuesta entera."""
    inicio = time.perf_counter()
    conexion.request("POST", "/v1/chat/completions", PEDIDO, {"Authorization": f"Bearer {token}"})
    cuerpo = conexion.getresponse().read()
    segundos = time.perf_counter() - inicio
    assert b"Hola." in cuerpo, cuerpo
    return segundos * 1000


def inevitable(sdk: OpenAI, bd: sqlite3.Connection) -> float:
    inicio = time.perf_counter()
    bd.execute("INSERT INTO apuntes VALUES ('reserva')")
    sdk.chat.completions.create(**json.loads(PEDIDO))
    bd.execute("INSERT INTO apuntes VALUES ('gasto')")
    return (time.perf_counter() - inicio) * 1000


def medir(carpeta: Path) -> list[tuple[float, float, float]]:
    portero, bd = Portero(carpeta / "tokens.db"), sqlite3.connect(carpeta / "otra.db", isolation_level=None)
    bd.executescript("PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON; CREATE TABLE apuntes (que)")
    tokens, modelo = preparar(portero), ThreadingHTTPServer(("127.0.0.1", 0), Modelo)
    Thread(target=modelo.serve_forever, daemon=True).start()
    ajustes = {"AGENTE_MODELO": "m", "AGENTE_API": "chat", "OPENAI_API_KEY": "", "NO_PROXY": "127.0.0.1"}
    entorno = os.environ | ajustes | {"OPENAI_BASE_URL": f"http://127.0.0.1:{modelo.server_port}/v1"}
    sdk = OpenAI(base_url=entorno["OPENAI_BASE_URL"], api_key="sin-clave")
    orden = [
        sys.executable,
        "-m",
        "agente",
        "web",
        "--solo-clase",
        "--puerto",
        "0",
        "--tokens",
        str(portero.ruta),
    ]
    with subprocess.Popen(orden, env=entorno, stdout=subprocess.PIPE, encoding="utf-8") as relevo:
        try:
            assert relevo.stdout
            puertos = modelo.server_port, urlsplit(relevo.stdout.readline().split()[2]).port
            directa, relevada = (HTTPConnection("127.0.0.1", puerto) for puerto in puertos)
            turnos = [tokens[n % PERSONAS] for n in range(CALENTAMIENTO + RONDAS)]
            return [(llamar(directa, t), llamar(relevada, t), inevitable(sdk, bd)) for t in turnos][
                CALENTAMIENTO:
            ]
        finally:
            relevo.terminate()
            bd.close()


if __name__ == "__main__":
    with TemporaryDirectory() as carpeta:
        rondas = medir(Path(carpeta))
    directas, relevadas, inevitables = zip(*rondas, strict=True)
    extra = [relevada - directa for directa, relevada, _ in rondas]
    print(f"Directa: {median(directas):.1f} ms. Por el relevo: {median(relevadas):.1f} ms.")
    print(
        f"El relevo añade {median(extra):.1f} ms (mediana de {RONDAS}; "
        f"mínimo, {min(extra):.1f}; percentil 95, {quantiles(extra, n=20)[-1]:.1f})."
    )
    veces = median(extra) / median(inevitables)
    print(f"Es {veces:.2f} veces lo inevitable ({median(inevitables):.1f} ms).")
    sys.exit(veces > MAXIMO)
