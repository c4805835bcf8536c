"""Leer un cuaderno, y guardarlo sin nada que cambie de una ejecución a otra."""

import hashlib
from collections import Counter
from pathlib import Path
from typing import Any

import nbformat

from agente import EntradaInvalida
from agente._texto import decodificar

# Los nodos de nbformat son diccionarios sin tipos que también se leen por atributos.
Cuaderno = Any
Celda = Any

WIDGET = "application/vnd.jupyter.widget-view+json"
_TIPOS = ("code", "markdown", "raw")


def leer(ruta: Path) -> Cuaderno:
    try:
        return de_bytes(ruta.read_bytes())
    except (OSError, ValueError) as error:
        raise EntradaInvalida(f"{ruta.name} no se puede leer como cuaderno: recupéralo con git.") from error


def de_bytes(contenido: bytes) -> Cuaderno:
    """Da `ValueError` si no es un cuaderno."""
    try:
        nodo = nbformat.convert(nbformat.reader.reads(decodificar(contenido)), 4)
        if all(isinstance(celda.source, str) and celda.cell_type in _TIPOS for celda in nodo.cells):
            return nodo
    except (AttributeError, LookupError, TypeError, RecursionError, nbformat.ValidationError) as error:
        raise ValueError(error) from error
    raise ValueError("una celda no es de código ni de texto")


def guardar(cuaderno: Cuaderno, ruta: Path) -> None:
    """Escribe al lado y renombra: una interrupción no deja el archivo a medias."""
    provisional = ruta.with_suffix(".tmp")
    provisional.write_text(nbformat.writes(cuaderno) + "\n", encoding="utf-8", newline="\n")
    provisional.replace(ruta)


def etiquetas(celda: Celda) -> list[str]:
    return list(celda.metadata.get("tags", []))


def con_etiqueta(cuaderno: Cuaderno, etiqueta: str) -> list[Celda]:
    return [celda for celda in cuaderno.cells if etiqueta in etiquetas(celda)]


def de_codigo(cuaderno: Cuaderno) -> list[Celda]:
    return [celda for celda in cuaderno.cells if celda.cell_type == "code"]


def impreso(celda: Celda) -> str:
    """Lo que la celda escribió, en una sola línea."""
    return " ".join("".join(salida.get("text", "") for salida in celda.outputs).split())


def limpiar(cuaderno: Cuaderno) -> Cuaderno:
    """Deja las etiquetas y las salidas, y quita horas, versiones e identificadores al azar."""
    cuaderno.nbformat_minor = 5
    cuaderno.metadata = {
        "kernelspec": {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"},
        "language_info": {"name": "python", "pygments_lexer": "ipython3"},
    }
    vistas: Counter[str] = Counter()
    for celda in cuaderno.cells:
        vistas[celda.source] += 1
        celda.id = hashlib.sha256(f"{vistas[celda.source]} {celda.source}".encode()).hexdigest()[:8]
        celda.metadata = {"tags": etiquetas(celda)} if etiquetas(celda) else {}
        if celda.cell_type == "code":
            celda.outputs = _unir(celda.outputs)
            for salida in celda.outputs:  # sin su kernel, un widget guardado solo muestra un error
                salida.get("data", {}).pop(WIDGET, None)
    return cuaderno


def _unir(salidas: list[Any]) -> list[Any]:
    """El kernel trocea lo impreso según le va llegando."""
    unidas: list[Any] = []
    for salida in salidas:
        if unidas and salida.output_type == "stream" and unidas[-1].get("name") == salida.name:
            unidas[-1].text += salida.text
        else:
            unidas.append(salida)
    return unidas
