"""Anunciar: de una función con tipos al esquema que lee el modelo."""

import inspect
from collections.abc import Callable
from typing import Any, get_args, get_origin, get_type_hints

from pydantic import BaseModel, ConfigDict, create_model

from agente._esquemas import aplanar
from agente.motor.compuerta.cambios import Vista
from agente.motor.contexto import Contexto
from agente.motor.herramienta import Herramienta


def lectura(funcion: Callable[..., Any]) -> Herramienta:
    """Declara una herramienta que no cambia nada fuera de la ejecución."""
    return _describir(funcion, escribe=False)


def escritura(funcion: Callable[..., Any]) -> Herramienta:
    """Declara una herramienta que cambia algo: necesita compuerta, y el modelo no ve su `simular`."""
    return _describir(funcion, escribe=True)


def _describir(funcion: Callable[..., Any], escribe: bool) -> Herramienta:
    nombre, tipos = funcion.__name__, get_type_hints(funcion, include_extras=True)
    if not funcion.__doc__:
        raise TypeError(f"A {nombre} le falta el docstring: es la descripción que lee el modelo.")
    devuelve = tipos.get("return", Vista)
    if not escribe and "simular" in tipos and Vista in (devuelve, *get_args(devuelve)):
        raise TypeError(f"{nombre} tiene «simular», como una escritura: declárala con @escritura.")
    campos: dict[str, Any] = {}
    contexto = None
    for p in inspect.signature(funcion).parameters.values():
        if p.name not in tipos or p.kind not in (p.POSITIONAL_OR_KEYWORD, p.KEYWORD_ONLY):
            raise TypeError(f"En {nombre}, «{p.name}» debe ser un parámetro con nombre y con tipo.")
        if (get_origin(tipos[p.name]) or tipos[p.name]) is Contexto:
            contexto = p.name
        elif not (escribe and p.name == "simular"):
            campos[p.name] = (tipos[p.name], ... if p.default is p.empty else p.default)
    argumentos = create_model(nombre, __config__=ConfigDict(extra="forbid"), **campos)
    descripcion = " ".join(inspect.cleandoc(funcion.__doc__).split("\n\n")[0].split())
    return Herramienta(nombre, descripcion, esquema_plano(argumentos), argumentos, funcion, escribe, contexto)


def esquema_plano(tipo: type[BaseModel]) -> dict[str, Any]:
    """El JSON Schema de un tipo sin títulos, que gastan tokens, ni `$ref`, que Ollama descarta."""
    return aplanar(tipo.model_json_schema(), caracteres=200_000, sin=("title",))
