"""Leer las filas de una hoja de cálculo y escribir un CSV que ella abra sin ejecutar nada."""

import csv
import io
import json
import re
import subprocess
import sys
import zipfile
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import islice

from agente import _libros
from agente._lectura import MAX_BYTES, MB, Ilegible, Notas, limitar
from agente._texto import decodificar, llano

Filas = dict[int, list[str]]  # las que tienen datos, por el número que les da la hoja de cálculo

MAX_FILAS = 2_000
_GUARDALO = "Ábrelo con tu hoja de cálculo y guárdalo como CSV UTF-8."


def leer_tabla(contenido: bytes, notas: Notas, es_titulo: Callable[[str], bool]) -> Filas:
    """Las filas de un CSV o de un libro. `es_titulo` reconoce la hoja que tiene la cabecera."""
    limitar(len(contenido) / MB, MAX_BYTES // MB, "MB")
    es_libro = contenido.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))
    filas = _libro(contenido, notas, es_titulo) if es_libro else _csv(decodificar(contenido), es_titulo)
    limitar(len(filas) - 20, MAX_FILAS, "filas")  # con su título y su cabecera
    limitar(max(map(len, filas.values()), default=0), 1000, "columnas")
    return filas


def clase_de(columnas: dict[str, str], titulo: str) -> str:
    """La primera de las `columnas` cuyo patrón describe el título entero, en llano."""
    titulo = " ".join(llano(titulo).replace("_", " ").split()).strip('":* ') if len(titulo) <= 80 else ""
    return next((clase for clase, patron in columnas.items() if re.fullmatch(patron, titulo)), "")


def _con_datos(filas: Iterable[list[str]]) -> Filas:
    llenas = ((n, list(map(str.strip, fila))) for n, fila in enumerate(filas, 1) if "".join(fila).strip())
    return dict(islice(llenas, MAX_FILAS + 21))


def _libro(contenido: bytes, notas: Notas, es_titulo: Callable[[str], bool]) -> Filas:
    """Antes una hoja visible que una oculta, y una con cabecera que una portada."""
    if contenido.startswith(b"PK"):
        partes = zipfile.ZipFile(io.BytesIO(contenido)).infolist()
        limitar(sum(parte.file_size for parte in partes) / MB, 50, "MB sin comprimir")
    lector = subprocess.run([sys.executable, "-P", _libros.__file__], input=contenido, capture_output=True)
    if lector.returncode == _libros.DEMASIADO:
        raise Ilegible("tiene demasiadas celdas, o alguna muy lejos. Copia las filas con datos a otro libro.")
    if lector.returncode:
        raise Ilegible(f"está dañado, tiene contraseña o repite demasiadas celdas. {_GUARDALO}")
    hojas = []
    for nombre, oculta, todas in map(json.loads, lector.stdout.splitlines()):
        if filas := _con_datos(todas):
            arriba = (celda for fila in islice(filas.values(), 20) for celda in fila[:50])
            hojas.append((oculta, not any(map(es_titulo, arriba)), f"«{nombre}»", filas))
    hojas.sort(key=lambda hoja: hoja[:2])
    if hojas[1:]:
        notas.avisos.append(f"solo leo la hoja {hojas[0][2]}, no {', '.join(hoja[2] for hoja in hojas[1:])}")
    return hojas[0][3] if hojas else {}


def _csv(texto: str, es_titulo: Callable[[str], bool]) -> Filas:
    """Vale el separador con el que más filas salen igual de anchas: `csv.Sniffer` falla con prosa."""
    texto, separadores = texto.rstrip("\0\x1a").replace("\r\r\n", "\n"), "\t;,|"
    if "\0" in texto:
        raise Ilegible(f"es un archivo binario. {_GUARDALO}")
    texto = re.sub(r"\A```\w*\s+|```\s*\Z", "", texto)  # copiado de un chat
    if declarado := re.match(r"sep=(.)\r?\n?", texto):
        texto, separadores = texto[declarado.end() :], declarado[1]
    # Excel puede escribir debajo un millón de filas vacías.
    texto = texto[: texto.find("\n", len(texto.rstrip(separadores + "\r\n"))) + 1 or None]
    limitar(max(map(texto.count, separadores + "\r\n")), _libros.MAX_CELDAS, "celdas")
    # Unas comillas que no abarcan la celda son texto: «"Pepe" Gil», «"Gil, Ana" <ana@example.org>».
    texto = re.sub(r'"(?<![^\r\n\t;,| ]")(?<![^,;] ")(\w[^"\r\n\t;|]*)(?<!,)"(?= [\w<])', r"“\1”", texto)
    lecturas, rota = [], 0
    for separador in separadores:
        lineas = io.StringIO(texto, newline=None)
        lector = csv.reader(lineas, delimiter=separador, skipinitialspace=True, strict=True)
        try:
            lecturas.append(_con_datos(lector))
        except csv.Error:
            rota = lector.line_num
    mejor = max(lecturas, key=lambda filas: _regularidad(filas, es_titulo), default={})
    # Un separador equivocado deja comillas en las celdas; si otro además falló, el archivo está roto.
    con_comillas = not mejor or any('"' in "".join(fila) for fila in mejor.values())
    if rota and con_comillas and not _regularidad(mejor, es_titulo)[0]:
        raise Ilegible(f"tiene comillas sin cerrar o una celda enorme cerca de la línea {rota}. {_GUARDALO}")
    return mejor


def _regularidad(filas: Filas, es_titulo: Callable[[str], bool]) -> tuple[int, int]:
    """Si la mayoría de las filas son igual de anchas, y cuánto; si no, la cabecera o lo más estrecho."""
    anchos = Counter(map(len, filas.values()))
    ancho, cuantas = max(anchos.items(), key=lambda par: par[::-1], default=(0, 0))
    if ancho > 1 and 2 * cuantas > len(filas) - min(anchos[1], 3):
        return cuantas, ancho
    titulos = sum(map(es_titulo, next(iter(filas.values()), [])[:50]))
    return 0, titulos if titulos > 1 else -max(anchos, default=0)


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
