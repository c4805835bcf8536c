"""Cómo se enseña un cambio: sin que dos valores distintos parezcan iguales, y como un diff si es largo."""

import json
import re
import unicodedata
from difflib import unified_diff
from hashlib import sha256
from itertools import islice

from agente.motor import Cambio

_LARGO = 100  # caracteres que caben en una celda
_NADA = "(no existe)"


def a_la_vista(texto: str) -> str:
    """En una línea y sin nada invisible: un dato no puede fingir otra fila."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in texto)


def literal(valor: object) -> str:
    """Entero. Un texto lleva comillas solo si sin ellas pasaría por otra cosa, como "80"."""
    if valor is None:
        return _NADA
    llano = isinstance(valor, str) and not _ambiguo(valor)
    return a_la_vista(str(valor) if llano else json.dumps(valor, ensure_ascii=False))


def celda(valor: object) -> str:
    """El valor o, si no cabe, su tamaño y una huella con que compararlo."""
    if len(entero := literal(valor)) <= _LARGO:
        return entero
    caracteres = len(valor if isinstance(valor, str) else entero)
    huella = sha256(json.dumps(valor, sort_keys=True).encode()).hexdigest()[:6]
    return f"({caracteres} caracteres, huella {huella})"


def fila(cambio: Cambio) -> tuple[str, str, str]:
    """Objeto, antes y después."""
    antes, despues = celda(cambio.antes), celda(cambio.despues)
    if _aspecto(antes) == _aspecto(despues):
        antes, despues = json.dumps(cambio.antes), json.dumps(cambio.despues)
    return a_la_vista(str(cambio.objeto)), antes, despues


def diferencias(cambio: Cambio) -> list[str]:
    """Las líneas de su diff, o ninguna si el cambio cabe en su fila. «↵» es un salto de línea."""
    if max(len(literal(cambio.antes)), len(literal(cambio.despues))) <= _LARGO:
        return []
    lineas = islice(unified_diff(_trozos(cambio.antes), _trozos(cambio.despues), n=2), 2, None)
    return [
        "  […]" if linea[0] == "@" else f"{linea[0]} {a_la_vista(linea[1:].replace(chr(10), '↵'))}"
        for n, linea in enumerate(lineas)
        if n or not re.match(r"@@ -[01]\b", linea)
    ]


def _trozos(valor: object) -> list[str]:
    """Sus líneas, y las que son un párrafo, frase a frase."""
    if valor is None:
        return []
    texto = (
        valor if isinstance(valor, str) else json.dumps(valor, ensure_ascii=False, indent=1, sort_keys=True)
    )
    lineas = re.findall(r".*\n|.+", texto)
    return [t for x in lineas for t in (re.split(r"(?<=[.;:!?] )", x) if len(x) > _LARGO else [x]) if t]


def _aspecto(texto: str) -> list[str]:
    return unicodedata.normalize("NFKC", texto).split()


def _ambiguo(texto: str) -> bool:
    try:
        json.loads(texto, parse_constant=int)  # así falla con NaN e Infinity, que se guardan como texto
    except (ValueError, RecursionError):
        return texto in ("", _NADA) or texto != texto.strip()
    return True
