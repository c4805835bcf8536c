"""Leer las filas de una hoja de cálculo y escribir un CSV que ella abra sin ejecutar nada."""

import csv
import io
import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import islice

from agente._errores import EntradaInvalida
from agente._texto import decodificar

MAX_FILAS = 2_000
_MAX_CELDAS, _MAX_COLUMNAS = 500_000, 1_000
_GUARDALO = "Ábrelo con tu hoja de cálculo y guárdalo como CSV UTF-8"


def leer_tabla(
    contenido: bytes, nombre: str, avisar: Callable[[str], object], es_titulo: Callable[[str], bool] = bool
) -> dict[int, list[str]]:
    """Las filas con datos de un CSV, XLSX u ODS, por su número.

    De un libro vale la primera hoja con una celda que cumpla `es_titulo`, y `avisar` sabe de las demás.
    """
    filas: dict[int, list[str]] = {}
    try:
        if contenido.startswith(b"\xd0\xcf\x11\xe0"):  # no se puede medir sin cargarlo
            raise ValueError(f"es un libro antiguo (.xls) o tiene contraseña. {_GUARDALO}")
        if contenido.startswith(b"PK\x03\x04"):
            from agente._libros import hoja_de_datos

            todas = hoja_de_datos(contenido, _MAX_CELDAS, avisar, es_titulo)
        else:
            todas = _csv(decodificar(contenido))
        for numero, fila in enumerate(todas, 1):
            if any(celdas := [celda.strip() for celda in fila]):
                filas[numero] = celdas
            if len(filas) > MAX_FILAS + 20 or len(fila) > _MAX_COLUMNAS:  # con su título y su cabecera
                raise ValueError(
                    f"pasa de {MAX_FILAS} filas o de {_MAX_COLUMNAS} columnas. Divídelo en varios"
                )
    except ValueError as causa:
        raise EntradaInvalida(f"No puedo leer «{nombre}»: {causa}.") from None
    return filas


def _csv(texto: str) -> Iterable[list[str]]:
    """Vale el separador con el que más filas salen igual de anchas: `csv.Sniffer` falla con prosa."""
    if "\0" in texto.rstrip("\0"):
        raise ValueError(f"es un archivo binario. {_GUARDALO}")
    texto, separadores = texto.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n"), "\t;,|"
    texto = re.sub(r"\A```\w*\n|```\s*\Z", "", texto.rstrip("\0\x1a"))  # copiado de un chat
    if declarado := re.match(r"sep=(.)\n?", texto):
        texto, separadores = texto[declarado.end() :], declarado[1]
    texto = re.sub(r'(?m)(?<![^\n\t;,|])"([^"\n\t;,|]+)"(?= \w)', r"“\1”", texto)  # "Pepe" Gil, a mano
    # Excel puede escribir debajo un millón de filas vacías.
    texto = texto[: texto.find("\n", len(texto.rstrip(separadores + "\n"))) + 1 or None]
    if texto.count("\n") + max(map(texto.count, separadores)) > _MAX_CELDAS:
        raise ValueError(f"pasa de {_MAX_CELDAS} celdas. Divídelo en varios")
    muestras, rota = {}, None
    for separador in separadores:
        try:
            muestras[separador] = list(islice(filter(any, _filas(texto, separador)), MAX_FILAS + 21))
        except ValueError as error:
            rota = error
    mejor = max(muestras, key=lambda separador: _regularidad(muestras[separador]), default="")
    # Un separador equivocado deja comillas en las celdas; si otro además falló, el archivo está roto.
    con_comillas = not mejor or any('"' in celda for fila in muestras[mejor] for celda in fila)
    if rota and con_comillas and _regularidad(muestras.get(mejor, [])) < (1, 0):
        raise rota
    return _filas(texto, mejor)


def _filas(texto: str, separador: str) -> Iterable[list[str]]:
    lineas = (linea[0] for linea in re.finditer(r".*\n|.+", texto))
    lector = csv.reader(lineas, delimiter=separador, skipinitialspace=True, strict=True)
    try:
        yield from lector
    except csv.Error:
        causa = f"tiene unas comillas sin cerrar o una celda enorme cerca de la línea {lector.line_num}"
        raise ValueError(f"{causa}. {_GUARDALO}") from None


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
