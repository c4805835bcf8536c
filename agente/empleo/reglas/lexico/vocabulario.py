"""Carga las tablas de `datos/` y las prepara para buscar frases palabra a palabra."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from agente import EntradaInvalida, ruta_de_datos
from agente._texto import decodificar, llano

# «camarero/a» es una sola palabra; «C++», «C#» y «.NET» conservan sus signos.
PALABRA = re.compile(
    r"(c\+\+|[cf]#|\.net\b|\d{1,2}(?=(?:anos|meses)\b)|[a-z0-9]+)"
    r"(?:(?<=[a-z]{4})/ ?(?:as?|os?|es|i?va|ra|aria)\b)?"
)
FLEXIONES = ("", "o", "a", "e", "s", "os", "as", "es")


@cache
def tabla(archivo: str, carpeta: str = "vocabulario", claves: tuple[str, ...] = ()) -> dict[str, Any]:
    """El contenido de un archivo YAML, con todos sus valores como texto."""
    import yaml

    ruta = ruta_de_datos(carpeta, f"{archivo}.yaml")
    try:
        datos = yaml.load(decodificar(ruta.read_bytes()), getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    except (OSError, yaml.YAMLError) as error:
        raise EntradaInvalida(f"No puedo leer {ruta}. Corrígelo: {error}") from None
    if not isinstance(datos, dict) or datos.get("formato") != "2" or set(claves) - set(datos):
        raise EntradaInvalida(f"{ruta} debe tener {', '.join(['«formato: 2»', *claves])}. Mira el original.")
    return datos


@cache
def lexico(nombre: str) -> dict[str, Any]:
    """El árbol de frases de «archivo.sección»: cada palabra lleva a las siguientes, y "" a la etiqueta."""
    archivo, seccion = nombre.split(".")
    arbol: dict[str, Any] = {}
    for etiqueta, frases in _entradas(seccion, tabla(archivo)[seccion]):
        for frase in llano(frases.partition(">")[0].replace("=", etiqueta)).split(","):
            for variante in _variantes(frase):
                rama = arbol
                for palabra in PALABRA.findall(variante):
                    rama = rama.setdefault(palabra, {})
                rama[""] = etiqueta
    arbol.pop("", None)
    return arbol


def _entradas(etiqueta: str, valor: str | dict[str, Any]) -> Iterator[tuple[str, str]]:
    if isinstance(valor, str):
        yield etiqueta, valor
    else:
        for clave, contenido in valor.items():
            yield from _entradas(clave, contenido)


def _variantes(frase: str) -> list[str]:
    """«(a|b)» da a elegir y «~» admite género y número."""
    if not (grupo := re.search(r"\(([^()]*)\)|~", frase)):
        return [frase]
    opciones = FLEXIONES if grupo[0] == "~" else grupo[1].split("|")
    return [variante for opcion in opciones for variante in _variantes(frase.replace(grupo[0], opcion, 1))]
