"""Un montón de ofertas: los archivos de una carpeta o las filas de una hoja de cálculo."""

import os
import re
from pathlib import Path
from typing import NamedTuple

from agente import EntradaInvalida
from agente._lectura import Avisar, Ilegible, abrir, leyendo
from agente.empleo.archivos.filas import es_tabla, ofertas_de
from agente.empleo.archivos.lector import EXTENSIONES, leer_bytes, limpiar_texto


class Leida(NamedTuple):
    """Una oferta con su nombre o, en vez de su texto, el motivo por el que no se pudo leer."""

    nombre: str
    texto: str
    error: str = ""


def leer_ofertas(ruta: str | Path, avisar: Avisar) -> list[Leida]:
    """Las ofertas de un archivo o de una carpeta. Una ilegible no hace perder las demás."""
    try:
        if os.path.isdir(ruta):
            return [oferta for uno in _archivos(Path(ruta), avisar) for oferta in leer_ofertas(uno, avisar)]
        return ofertas_en(abrir(ruta), str(ruta), avisar)
    except EntradaInvalida as error:
        return [Leida(str(ruta), "", str(error))]


def ofertas_en(contenido: bytes, nombre: str, avisar: Avisar) -> list[Leida]:
    """Una sola o, si es una tabla, una por fila: «ofertas.csv:2»."""
    if not es_tabla(contenido, nombre):
        return [Leida(nombre, leer_bytes(contenido, nombre, avisar=avisar))]
    with leyendo(nombre, avisar) as notas:
        filas = ofertas_de(contenido, notas)
    return [_fila(f"{nombre}:{n}", texto, avisar) for n, texto in filas.items()]


def _fila(nombre: str, texto: str, avisar: Avisar) -> Leida:
    try:
        return Leida(nombre, limpiar_texto(texto, nombre, avisar=avisar))
    except EntradaInvalida as error:
        return Leida(nombre, "", str(error))


def _archivos(carpeta: Path, avisar: Avisar) -> list[Path]:
    """En orden natural y sin entrar en subcarpetas: ahí guarda el navegador las piezas de cada página."""
    with leyendo(carpeta, avisar) as notas:
        del_sistema = re.compile(r"\..*|~\$.*|.*_files|.*_archivos|Thumbs\.db|desktop\.ini")
        todos = {ruta for ruta in carpeta.glob("*") if not del_sistema.fullmatch(ruta.name)}
        legibles = {ruta for ruta in todos if ruta.is_file() and ruta.suffix.lower() in ("", *EXTENSIONES)}
        if not legibles:
            raise Ilegible(f"no tiene ninguna oferta que se deje abrir. Valen {', '.join(EXTENSIONES)}.")
        if otros := sorted(ruta.name for ruta in todos - legibles):
            notas.avisos.append(f"no leo las subcarpetas ni los formatos desconocidos: {', '.join(otros)}")
    return sorted(legibles, key=lambda r: (re.sub(r"\d+", lambda n: n[0].zfill(12), r.name.lower()), r))
