"""La traza y las tablas como texto, para la terminal y para las celdas de un cuaderno."""

import shutil
import sys
import textwrap
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, TextIO

from agente.interfaces.texto import describir, inofensivo

if TYPE_CHECKING:  # curso.py importa esto antes de instalar nada: por eso tampoco está aquí rich
    from agente.interfaces.turno import Nota
    from agente.motor import Evento


def _ancho(salida: TextIO) -> int:
    # Fuera de una terminal es fijo: así un cuaderno da la misma salida en cualquier máquina.
    return max(40, min(shutil.get_terminal_size().columns, 120)) if salida.isatty() else 100


def escribir(texto: str, salida: TextIO | None = None, *, rotulo: str = "") -> None:
    """Un texto cualquiera, inofensivo y ajustado al ancho. Con `rotulo`, sangrado tras él."""
    salida = salida or sys.stdout
    margen = " " * len(rotulo)
    lineas = [
        trozo
        for linea in inofensivo(texto).split("\n")
        for trozo in textwrap.wrap(linea, _ancho(salida) - len(rotulo), break_on_hyphens=False) or [""]
    ]
    print(rotulo + f"\n{margen}".join(lineas), file=salida, flush=True)


class Dictado:
    """Como `escribir`, por stdout y para un texto que llega a trozos: cada letra sale en cuanto llega."""

    def __init__(self, rotulo: str) -> None:
        self.texto, self._rotulo, self._linea = "", rotulo, ""

    def escribir(self, trozo: str) -> None:
        """Toda línea va sangrada, también las que no caben: el texto no puede pasar por otro mensaje."""
        from rich.cells import cell_len

        cabe, trozo = _ancho(sys.stdout) - len(self._rotulo), trozo if self.texto else trozo.lstrip()
        self.texto += trozo
        for letra in inofensivo(trozo.replace("\r", "").replace("\t", "    ")):
            # No se sabe cuánto medirá la palabra siguiente: cerca del borde, se salta en el primer espacio.
            salta = letra == "\n" or (letra == " " and cell_len(self._linea) > cabe - 18)
            if salta or cell_len(self._linea + letra) >= cabe:
                print()
                self._linea = ""
            if not salta:
                print(letra if self._linea else self._rotulo + letra, end="", flush=True)
                self._rotulo, self._linea = " " * len(self._rotulo), self._linea + letra

    def acabar(self, trozo: str = "") -> None:
        self.escribir(trozo)
        print(end="\n" if self._linea else "", flush=True)


def mostrar(evento: "Evento | Nota", salida: TextIO | None = None) -> None:
    """Un evento de la traza: `agente.correr(peticion, ver=mostrar)`."""
    rotulo, texto, coste = describir(evento)
    escribir(f"{texto}  [{coste}]" if coste else texto, salida, rotulo=rotulo.ljust(9))


def tabla(cabecera: Sequence[str], filas: Iterable[Sequence[object]], salida: TextIO | None = None) -> None:
    """Una tabla de texto, con las celdas largas partidas en varias líneas."""
    from rich import box
    from rich.console import Console
    from rich.table import Column, Table
    from rich.text import Text

    salida = salida or sys.stdout
    columnas = [Column(Text(inofensivo(titulo)), overflow="fold") for titulo in cabecera]
    cuadro = Table(*columnas, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for fila in filas:
        cuadro.add_row(*(Text(inofensivo(str(celda))) for celda in fila))
    Console(file=salida, width=_ancho(salida), force_jupyter=False, color_system=None).print(cuadro)
