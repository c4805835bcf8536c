"""Leer las filas de una hoja de cálculo y escribir un CSV que ella abra sin ejecutar nada."""

import csv
import io
import re
import zipfile
from collections import Counter
from collections.abc import Iterable, Sequence

from agente._errores import EntradaInvalida
from agente._texto import decodificar

_MAX_DESCOMPRIMIDO = 50 * 1024 * 1024
_MAX_CELDAS = 1_000_000


def leer_tabla(contenido: bytes, nombre: str) -> list[list[str]]:
    """Las filas de un CSV, XLSX u ODS (su primera hoja con datos), también las vacías, como texto."""
    try:
        if contenido.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
            filas = _hoja(contenido)
        else:
            filas = _csv(decodificar(contenido))
    except ValueError as causa:
        remedio = "Ábrelo con tu hoja de cálculo y guárdalo como CSV UTF-8."
        raise EntradaInvalida(f"No puedo leer «{nombre}»: {causa}. {remedio}") from None
    return [[celda.strip() for celda in fila] for fila in filas]


def _hoja(contenido: bytes) -> list[list[str]]:
    from python_calamine import CalamineError, load_workbook

    try:
        partes = zipfile.ZipFile(io.BytesIO(contenido)).infolist() if contenido[:2] == b"PK" else []
        if sum(parte.file_size for parte in partes) > _MAX_DESCOMPRIMIDO:
            raise ValueError("descomprimido pasa de 50 MB")
        libro = load_workbook(io.BytesIO(contenido))
        hoja = next((h for h in map(libro.get_sheet_by_name, libro.sheet_names) if h.height), None)
    except (CalamineError, zipfile.BadZipFile):
        raise ValueError("está dañado, tiene contraseña o no es una hoja de cálculo") from None
    if hoja and hoja.total_height * hoja.total_width > _MAX_CELDAS:
        raise ValueError("tiene más de un millón de celdas")
    filas = hoja.to_python(skip_empty_area=False) if hoja else []
    return [[str(c).removesuffix(".0") if isinstance(c, float) else str(c) for c in fila] for fila in filas]


def _csv(texto: str) -> list[list[str]]:
    """Vale el separador con el que más filas salen igual de anchas: `csv.Sniffer` falla con prosa."""
    if "\0" in texto.rstrip("\0"):
        raise ValueError("es un archivo binario")
    texto, separadores = texto.replace("\r\r\n", "\n").rstrip("\0\x1a"), "\t;,|"
    texto = re.sub(r"\A```\w*\r?\n|```\s*\Z", "", texto)  # copiado de un chat
    if declarado := re.match(r"sep=(.)\r?\n?", texto):
        texto, separadores = texto[declarado.end() :], declarado[1]
    lecturas, rota = [], ""
    for separador in separadores:
        lector = csv.reader(
            io.StringIO(texto, newline=None), delimiter=separador, skipinitialspace=True, strict=True
        )
        try:
            lecturas.append(list(lector))
        except csv.Error:
            rota = f"tiene unas comillas sin cerrar o una celda enorme cerca de la línea {lector.line_num}"
    mejor = max(lecturas, key=_regularidad, default=[])
    # Un separador equivocado deja comillas en las celdas; si otro además falló, el archivo está roto.
    con_comillas = not lecturas or any('"' in celda for fila in mejor for celda in fila)
    if rota and con_comillas and _regularidad(mejor) < (1, 0):
        raise ValueError(rota)
    return mejor


def _regularidad(filas: list[list[str]]) -> tuple[int, int]:
    """Si la mayoría de las filas son igual de anchas, y cuánto; si no, gana la lectura más estrecha."""
    anchos = Counter(len(fila) for fila in filas if any(fila))
    ancho, cuantas = max(anchos.items(), key=lambda par: par[::-1], default=(0, 0))
    if ancho > 1 and 2 * cuantas > anchos.total() - min(anchos[1], 3):
        return cuantas, ancho
    return 0, -max(anchos, default=0)


def como_csv(filas: Iterable[Sequence[object]]) -> bytes:
    """UTF-8 con BOM y punto y coma, como lo espera Excel en español. Ningún texto queda como fórmula."""
    salida = io.StringIO()
    csv.writer(salida, delimiter=";").writerows([map(_inerte, fila) for fila in filas])
    return salida.getvalue().encode("utf-8-sig", "replace")


def _inerte(celda: object) -> object:
    if not isinstance(celda, str):
        return celda
    # También tras una coma o un salto: quien abra el archivo con otro separador parte ahí la celda.
    return re.sub(
        r"(^|[,\t\r\n])(?=[\s\"]*[=+@＝＋＠－-])", r"\1'", re.sub("[\0-\x08\x0b\x0c\x0e-\x1f]", "", celda)
    )
