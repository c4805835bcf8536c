"""Un servidor en loopback que empieza un cuento y, si no se le pide corto, no lo acaba."""

import json
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@contextmanager
def modelo_lento():
    """Da su dirección."""
    acabar = threading.Event()

    class Modelo(BaseHTTPRequestHandler):
        def do_POST(self):
            ultimo = json.loads(self.rfile.read(int(self.headers["Content-Length"])))["messages"][-1]
            self.send_response(200)
            self.send_header("Content-Type", "text/event-stream")
            self.end_headers()
            with suppress(ConnectionError):
                for trozo in ("Érase ", "\x1b", "[2Juna ", "vez "):
                    self.enviar({"delta": {"content": trozo}})
                if "corto" not in ultimo["content"]:
                    acabar.wait()
                self.enviar({"delta": {"content": "y fin."}, "finish_reason": "stop"})
                self.wfile.write(b"data: [DONE]\n\n")

        def enviar(self, opcion):
            self.wfile.write(f"data: {json.dumps({'choices': [{'index': 0} | opcion]})}\n\n".encode())

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Modelo) as servidor:
        threading.Thread(target=servidor.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{servidor.server_port}/v1"
        finally:
            acabar.set()
            servidor.shutdown()
