"""Carga las tablas de `datos/vocabulario` y las prepara para buscar frases palabra a palabra."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any

from agente import EntradaInvalida, ruta_de_datos
from agente._texto import decodificar, llano

VERSION = 1
# «camarero/a» es una sola palabra; «C++», «C#» y «.NET» conservan sus signos.
PALABRA = re.compile(
    r"(c\+\+|[cf]#|\.net\b|\d{1,2}(?=(?:anos|meses)\b)|[a-z0-9]+)"
    r"(?:(?<=[a-z]{4})/ ?(?:as?|os?|es|i?va|ra|aria)\b)?"
)
FLEXIONES = ("", "o", "a", "e", "s", "os", "as", "es")
SIGNOS = {"’": "'", "´": "'", "–": "-", "—": "-", "\r": " ", "\u200b": "", "\ufeff": "", "\xad": ""}

Arbol = dict[str, Any]  # Cada palabra lleva al resto de la frase; la clave "" guarda la etiqueta.


@lru_cache(maxsize=4096)
def plegar(letra: str) -> str:
    """Una letra en minúscula y sin acento; una ligadura da varias, y un acento suelto, ninguna."""
    return SIGNOS.get(letra, llano(letra))


def plano(texto: str) -> str:
    return "".join(map(plegar, texto))


@cache
def tabla(archivo: str) -> dict[str, Any]:
    """El contenido de un archivo del vocabulario, con todos sus valores como texto."""
    import yaml

    ruta = ruta_de_datos("vocabulario", f"{archivo}.yaml")
    cargador = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    try:
        datos = yaml.load(decodificar(ruta.read_bytes()), cargador)
    except (OSError, yaml.YAMLError) as error:
        raise EntradaInvalida(f"No puedo leer {ruta}. Corrígelo: {error}") from None
    if not isinstance(datos, dict) or datos.get("version") != str(VERSION):
        raise EntradaInvalida(f"{ruta} no es un vocabulario de la versión {VERSION}. Restaura el original.")
    return datos


def variantes(frases: str) -> Iterator[list[str]]:
    """Despliega una lista con comas: «(a|b)» da a elegir y «~» admite género y número."""
    pendientes = plano(frases).split(",")
    while pendientes:
        frase = pendientes.pop()
        if grupo := re.search(r"\(([^()]*)\)", frase):
            pendientes += [frase[: grupo.start()] + o + frase[grupo.end() :] for o in grupo[1].split("|")]
        elif "~" in frase:
            pendientes += [frase.replace("~", final, 1) for final in FLEXIONES]
        elif palabras := PALABRA.findall(frase):
            yield palabras


@cache
def lexico(nombre: str) -> Arbol:
    """El árbol de frases de «archivo.sección»; las secciones pueden agrupar sus entradas."""
    archivo, seccion = nombre.split(".")
    arbol: Arbol = {}
    for etiqueta, frases in _entradas(seccion, tabla(archivo)[seccion]):
        for palabras in variantes(frases.partition(">")[0].replace("=", etiqueta)):
            rama = arbol
            for palabra in palabras:
                rama = rama.setdefault(palabra, {})
            rama[""] = etiqueta
    return arbol


def _entradas(etiqueta: str, valor: str | dict[str, Any]) -> Iterator[tuple[str, str]]:
    if isinstance(valor, str):
        yield etiqueta, valor
    else:
        for clave, contenido in valor.items():
            yield from _entradas(clave, contenido)


@cache
def lista(nombre: str) -> frozenset[str]:
    """Las palabras sueltas de una sección."""
    return frozenset(lexico(nombre))
