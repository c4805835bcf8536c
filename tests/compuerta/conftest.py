"""Un servicio de pagos de verdad, en loopback, que cuenta sus efectos y falla cuando se le pide."""

import json
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest


class Servicio(ThreadingHTTPServer):
    """`averia` vale para el próximo POST. Con `tarda_antes`, el pago espera en `cola` hasta `liquidar`."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Atender)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.vaciar()

    def vaciar(self):
        self.efectos, self.cola, self.recibidas = [], [], []  # de (clave, pedido, euros)
        self.averia, self.caido, self.mira_la_clave = None, False, True
        self.atendido = threading.Event()

    def pagar(self, pago):
        claves = [clave for clave, *_ in self.efectos]
        if self.mira_la_clave and pago[0] and pago[0] in claves:
            return claves.index(pago[0]) + 1
        self.efectos.append(pago)
        return len(self.efectos)

    def liquidar(self):
        while self.cola:
            self.pagar(self.cola.pop(0))

    def devuelto(self, pedido):
        return sum(euros for _, cual, euros in self.efectos if cual == pedido)


class _Atender(BaseHTTPRequestHandler):
    def do_GET(self):
        devuelto = self.server.devuelto(int(self.path.rpartition("/")[2]))
        self.contestar(503 if self.server.caido else 200, {"devuelto": devuelto})

    def do_POST(self):
        servicio, cuerpo = self.server, json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        pago = (self.headers["Idempotency-Key"], cuerpo["pedido"], cuerpo["euros"])
        averia, servicio.averia, numero = servicio.averia, None, 0
        servicio.recibidas.append(pago)
        if averia in ("tarda_antes", "202"):
            servicio.cola.append(pago)
        elif averia in (None, "tarda_despues", "503_despues"):
            numero = servicio.pagar(pago)
        servicio.atendido.set()
        if averia and averia.startswith("tarda"):
            self.rfile.read()  # hasta que el cliente se cansa y cuelga
        else:
            self.contestar(int(averia[:3]) if averia else 201, {"id": f"R-{numero}"})

    def contestar(self, codigo, datos):
        with suppress(ConnectionError):
            self.send_response(codigo)
            self.end_headers()
            self.wfile.write(json.dumps(datos).encode())

    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def _servicio():
    with Servicio() as servicio:
        threading.Thread(target=servicio.serve_forever, args=[0.01], daemon=True).start()
        yield servicio
        servicio.shutdown()


@pytest.fixture
def servicio(_servicio):
    _servicio.vaciar()
    return _servicio
