"""Un curso de juguete en una carpeta temporal, y servidores locales."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from taller.lecciones import cuaderno
from taller.lecciones.ruta import elegir

INDICE = """
format: jb-book
root: libro/portada
parts:
  - caption: Única
    chapters: [{file: cuadernos/01_uno}, {file: cuadernos/02_dos}]
"""
CORRECTOR = """def comprobar(id, r):
    dice = "pendiente." if r is ... else "correcto." if r == N else "todavía no. No vale N."
    print(f"Ejercicio {id}: {dice}")"""
AYUDA = """<details><summary>Pista</summary>

Mira N.
</details>
<details><summary>Solución</summary>

```python
r = N
```
</details>"""


def _ejercicio(id):
    salida = new_output("stream", name="stdout", text=f"Ejercicio {id}: pendiente.\n")
    hueco = new_code_cell(
        f'r = ...\ncomprobar("{id}", r)', metadata={"tags": ["ejercicio"]}, outputs=[salida]
    )
    return [new_markdown_cell("¿Cuánto vale N?"), hueco, new_markdown_cell(AYUDA)]


@pytest.fixture
def leccion(tmp_path):
    """Una lección mínima que cumple todas las convenciones."""
    for carpeta in ("cuadernos", "datos/grabaciones", "tests/erroneas", "tests/variantes"):
        (tmp_path / carpeta).mkdir(parents=True)
    (tmp_path / "_toc.yml").write_text(INDICE, encoding="utf-8")
    erroneas = "".join(f'"01.{n}": [{{codigo: r = 0, dice: No vale}}, {{correcta: r = 2}}]\n' for n in (1, 2))
    (tmp_path / "tests/erroneas/01.yaml").write_text(erroneas, encoding="utf-8")
    celdas = [
        new_markdown_cell("# 01 · Uno\n\nUnos 30 minutos."),
        new_code_cell("N = 2", metadata={"tags": ["parameters"]}),
        new_code_cell(CORRECTOR),
        *_ejercicio("01.1"),
        *_ejercicio("01.2"),
        new_markdown_cell("Sigue en [la dos](02_dos.ipynb)."),
    ]
    nodo = cuaderno.limpiar(new_notebook(cells=celdas))
    for n, celda in enumerate(cuaderno.de_codigo(nodo), 1):
        celda.execution_count = n
    cuaderno.guardar(nodo, tmp_path / "cuadernos/01_uno.ipynb")
    return elegir(["1"], tmp_path)[0]


@pytest.fixture
def editar(leccion):
    """Cambia campos de una celda de la lección."""

    def cambiar(lugar, **campos):
        nodo = cuaderno.leer(leccion.cuaderno)
        nodo.cells[lugar].update(campos)
        cuaderno.guardar(nodo, leccion.cuaderno)

    return cambiar


@pytest.fixture
def servir_http():
    """Sirve `responder(peticion) -> (estado, cabeceras, cuerpo)` en un puerto libre y da su dirección."""
    servidores = []

    def arrancar(responder):
        class Manejador(BaseHTTPRequestHandler):
            def do_GET(self):
                self.cuerpo = self.rfile.read(int(self.headers.get("Content-Length", 0)))
                estado, cabeceras, cuerpo = responder(self)
                self.send_response(estado)
                for nombre, valor in ({"Content-Length": len(cuerpo)} | cabeceras).items():
                    self.send_header(nombre, str(valor))
                self.end_headers()
                self.wfile.write(b"" if self.command == "HEAD" else cuerpo)

            do_POST = do_HEAD = do_GET

            def log_message(self, *_):
                pass

        servidores.append(servidor := ThreadingHTTPServer(("127.0.0.1", 0), Manejador))
        threading.Thread(target=servidor.serve_forever, args=(0.02,), daemon=True).start()
        return f"http://127.0.0.1:{servidor.server_port}"

    yield arrancar
    for servidor in servidores:
        servidor.shutdown()
        servidor.server_close()
