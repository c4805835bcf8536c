"""Lo que tarda `validar --entregas` en corregir a una clase, y si cada nota es la debida.

Uso: python bancos/entregas.py [--leccion 07] [--personas 30] [--dejar CARPETA]

Las entregas son inventadas y van en un .zip como el de Moodle. Una tiene una celda sin fin, que agota el
plazo normal, y otra es un archivo cortado. Las demás alternan soluciones, errores y huecos sin tocar.
"""

import argparse
import csv
import subprocess
import sys
import time
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat
from nbformat.v4 import new_code_cell

from taller import RAIZ
from taller.lecciones import cuaderno
from taller.lecciones.ejercicios import ejercicios
from taller.lecciones.ruta import Leccion, elegir

DESTINOS = ("correcto", "correcto", "todavía no", "correcto", "pendiente")


def entrega(leccion: Leccion, n: int) -> tuple[str, list[str]]:
    """El cuaderno de la persona `n`, y los veredictos que merece."""
    nodo, debidos = cuaderno.leer(leccion.cuaderno), []
    for orden, ejercicio in enumerate(ejercicios(nodo), 1):
        erronea = next(dato["codigo"] for dato in leccion.erroneas()[ejercicio.id] if "codigo" in dato)
        debidos.append(destino := DESTINOS[(n // orden + orden) % len(DESTINOS)])
        if respuesta := {"correcto": ejercicio.solucion, "todavía no": erronea}.get(destino):
            nodo.cells[ejercicio.lugar].source = f"{respuesta}\n{ejercicio.comprobacion}"
    if n == 1:
        nodo.cells.insert(2, new_code_cell("while True:\n    pass"))
    texto = nbformat.writes(nodo)
    return (texto[:5000], ["sin entregar"] * len(debidos)) if n == 2 else (texto, debidos)


def main() -> int:
    lector = argparse.ArgumentParser(description=__doc__)
    lector.add_argument("--leccion", default="07")
    lector.add_argument("--personas", type=int, default=30)
    lector.add_argument(
        "--dejar", type=Path, help="una carpeta vacía para las entregas, la tabla y la figura"
    )
    opciones, debidos = lector.parse_args(), {}
    (leccion,) = elegir([opciones.leccion])
    with TemporaryDirectory() as temporal:
        carpeta = (opciones.dejar or Path(temporal)).resolve()
        with zipfile.ZipFile(carpeta / "entregas.zip", "w", zipfile.ZIP_DEFLATED) as zip:
            for n in range(1, opciones.personas + 1):
                texto, debidos[f"Persona {n:02}"] = entrega(leccion, n)
                zip.writestr(f"Persona {n:02}_{1000 + n}_assignsubmission_file/mi tarea ({n}).ipynb", texto)
        orden = ["validar", "--entregas", str(carpeta / "entregas.zip"), "--csv", str(carpeta / "avance.csv")]
        inicio = time.monotonic()
        subprocess.run([sys.executable, "-m", "taller", *orden], cwd=RAIZ, check=True)
        segundos = time.monotonic() - inicio
        _, *filas = csv.reader((carpeta / "avance.csv").read_text("utf-8-sig").splitlines(), delimiter=";")
    acertadas = sum(debidos[fila[0]] == fila[1:-2] for fila in filas)
    print(f"{leccion.nombre}: {len(debidos)} entregas en {segundos:.0f} s, {acertadas} con la nota debida.")
    return 0 if acertadas == len(debidos) else 1


if __name__ == "__main__":
    sys.exit(main())
