"""Los tokens que gasta en vivo quien ejecuta cada lección una vez, medidos sin un modelo.

Uso: python bancos/gasto.py [NN…]

Cada lección se ejecuta como si hubiera un modelo conectado, pero al otro lado hay un servidor local que
contesta con las grabaciones. Se suma el `usage` que el modelo real dio entonces a esas mismas peticiones.
Lo que nadie grabó no se estima: se cuenta aparte, y se mide con `python curso.py validar --vivo NN`.
"""

import json
import sys
import threading
from collections import Counter
from http.server import BaseHTTPRequestHandler, HTTPServer

from agente.modelo.cinta import Cinta, canonica, clave_de
from taller.errores import atender
from taller.lecciones import cuaderno
from taller.lecciones.ejecucion import correr
from taller.lecciones.ruta import Leccion, elegir

COLUMNAS = ("Llamadas", "Leídos", "Escritos", "Sin grabar")


def medir(leccion: Leccion, modelos: set[str]) -> Counter[str]:
    """Añade a `modelos` los que habían dado esas respuestas."""
    cintas = [Cinta.cargar(ruta) for ruta in leccion.grabaciones()]
    cuenta, servidas = Counter[str](), Counter[str]()

    class Repetidor(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            clave = clave_de(canonica(json.loads(self.rfile.read(int(self.headers["Content-Length"])))))
            if cinta := next((cinta for cinta in cintas if clave in cinta.tomas), None):
                respuestas = cinta.tomas[clave].respuestas
                respuesta = respuestas[servidas[clave] % len(respuestas)]
                servidas[clave] += 1
                uso = respuesta["usage"]
                cuenta.update(Llamadas=1, Leídos=uso["prompt_tokens"], Escritos=uso["completion_tokens"])
                modelos.add(cinta.modelo)
            else:
                respuesta = {"error": {"message": "sin grabar"}}
                cuenta["Sin grabar"] += 1
            self.send_response(200 if cinta else 400)
            self.send_header("Content-Type", "application/json")
            self.end_headers()
            self.wfile.write(json.dumps(respuesta).encode())

        def log_message(self, *_: object) -> None:
            pass

    with HTTPServer(("127.0.0.1", 0), Repetidor) as servidor:
        threading.Thread(target=servidor.serve_forever, daemon=True).start()
        ajustes = {
            "AGENTE_MODELO": "grabado",
            "OPENAI_BASE_URL": f"http://127.0.0.1:{servidor.server_port}/v1",
        }
        ejecucion = correr(leccion, ajustes=ajustes, plazo=600, seguir=True)
        servidor.shutdown()
    celdas = cuaderno.de_codigo(ejecucion.cuaderno) if ejecucion.cuaderno else []
    errores = [salida.evalue for celda in celdas for salida in celda.outputs if salida.output_type == "error"]
    if error := ejecucion.error or next(iter(errores), ""):  # una lección rota pasaría por barata
        print(f"La cifra de {leccion.nombre} se queda corta: {error}", file=sys.stderr)
    return cuenta


def fila(nombre: str, cuenta: Counter[str]) -> str:
    return f"| {nombre} | {' | '.join(str(cuenta[columna]) for columna in COLUMNAS)} |"


def main() -> int:
    lecciones = [
        x for x in elegir(sys.argv[1:]) if cuaderno.con_etiqueta(cuaderno.leer(x.cuaderno), "en-vivo")
    ]
    total, modelos = Counter[str](), set[str]()
    print(f"| Lección | {' | '.join(COLUMNAS)} |\n|---|{'--:|' * len(COLUMNAS)}")
    for leccion in lecciones:
        total += (cuenta := medir(leccion, modelos))
        print(fila(leccion.numero, cuenta), flush=True)
    print(f"{fila('Total', total)}\n\nRespuestas de: {', '.join(sorted(modelos))}.")
    return 0


if __name__ == "__main__":
    sys.exit(atender(main))
