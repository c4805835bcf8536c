"""La traza y las tablas como texto, para la terminal y para las celdas de un cuaderno."""

import re
import shutil
import sys
import textwrap
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, TextIO

from agente.interfaces.texto import describir, inofensivo

if TYPE_CHECKING:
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
    """Como `escribir`, para un texto que llega a trozos. Sale por stdout, palabra a palabra."""

    def __init__(self, rotulo: str) -> None:
        self.rotulo, self.texto, self._empezado = rotulo, "", False
        self._resto, self._columna, self._saltos = "", 0, 0

    def escribir(self, trozo: str) -> None:
        self.texto += trozo
        *palabras, self._resto = re.split(r"(?<=[ \n])", self._resto + trozo)
        if len(self._resto) > _ancho(sys.stdout):  # hay idiomas que se escriben sin espacios
            palabras, self._resto = [*palabras, self._resto[:-1]], self._resto[-1]
        for palabra in palabras:
            self._poner(palabra)

    def acabar(self) -> None:
        self._poner(self._resto)
        if self._empezado:
            print(flush=True)
        self.texto, self._empezado = "", False
        self._resto, self._columna, self._saltos = "", 0, 0

    def _poner(self, palabra: str) -> None:
        """Toda línea va sangrada, también las que no caben: el texto no puede pasar por otro mensaje."""
        from rich.cells import cell_len, chop_cells

        if not (self._empezado or palabra.strip()):
            return
        cabe = _ancho(sys.stdout) - len(self.rotulo) - 1
        for tramo in chop_cells(inofensivo(palabra).rstrip("\n").expandtabs(4), cabe):
            if not self._saltos and self._columna + cell_len(tramo.rstrip()) > cabe:
                self._saltos = 1
            if self._saltos:
                self._columna = 0
            margen = "\n" * self._saltos + " " * len(self.rotulo) if self._saltos else ""
            print(margen if self._empezado else self.rotulo, tramo, sep="", end="", flush=True)
            self._columna, self._saltos, self._empezado = self._columna + cell_len(tramo), 0, True
        self._saltos += palabra.endswith("\n")


def mostrar(evento: "Evento", salida: TextIO | None = None) -> None:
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
