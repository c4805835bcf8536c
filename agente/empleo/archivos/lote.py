"""Un montón de ofertas: los archivos de una carpeta o las filas de una hoja de cálculo."""

import re
from pathlib import Path
from typing import NamedTuple

from agente import EntradaInvalida
from agente.empleo.archivos.filas import es_tabla, ofertas_de
from agente.empleo.archivos.lector import EXTENSIONES, Avisar, abrir, leer_bytes, limpiar_texto
from agente.empleo.archivos.limites import MAX_BYTES, rechazo


class Leida(NamedTuple):
    """Una oferta con su nombre o, en vez de su texto, el motivo por el que no se pudo leer."""

    nombre: str
    texto: str
    error: str = ""


def leer_ofertas(ruta: str | Path, avisar: Avisar) -> list[Leida]:
    """Las ofertas de un archivo o de una carpeta. Una ilegible no hace perder las demás."""
    try:
        if Path(ruta).is_dir():
            return [
                oferta
                for archivo in _archivos(Path(ruta), avisar)
                for oferta in leer_ofertas(archivo, avisar)
            ]
        return ofertas_en(abrir(ruta), str(ruta), avisar)
    except (EntradaInvalida, OSError) as error:
        return [Leida(str(ruta), "", str(error))]


def ofertas_en(contenido: bytes, nombre: str, avisar: Avisar) -> list[Leida]:
    """Una sola o, si es una tabla, una por fila: «ofertas.csv:2»."""
    if len(contenido) <= MAX_BYTES and es_tabla(contenido, nombre):
        return [_fila(f"{nombre}:{n}", texto) for n, texto in ofertas_de(contenido, nombre, avisar)]
    return [Leida(nombre, leer_bytes(contenido, nombre, avisar=avisar))]


def _fila(nombre: str, texto: str) -> Leida:
    try:
        return Leida(nombre, limpiar_texto(texto, nombre))
    except EntradaInvalida as error:
        return Leida(nombre, "", str(error))


def _archivos(carpeta: Path, avisar: Avisar) -> list[Path]:
    """En orden natural y sin entrar en subcarpetas: ahí guarda el navegador las piezas de cada página."""
    todos = [ruta for ruta in carpeta.iterdir() if not ruta.name.startswith((".", "~$"))]
    todos.sort(key=lambda ruta: re.sub(r"\d+", lambda cifra: cifra[0].zfill(12), ruta.name.lower()))
    legibles = [ruta for ruta in todos if ruta.is_file() and ruta.suffix.lower() in ("", *EXTENSIONES)]
    if not legibles:
        raise rechazo(str(carpeta), "la carpeta no tiene ninguna oferta", f"Valen {', '.join(EXTENSIONES)}.")
    piezas = ("_files", "_archivos", "Thumbs.db", "desktop.ini")
    if otros := [ruta.name for ruta in todos if ruta not in legibles and not ruta.name.endswith(piezas)]:
        avisar(f"De «{carpeta}» no leo las subcarpetas ni los formatos desconocidos: {', '.join(otros)}.")
    return legibles
