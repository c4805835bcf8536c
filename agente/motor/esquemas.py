"""Anunciar: de una función con tipos al esquema que lee el modelo."""

import inspect
from collections.abc import Callable
from copy import deepcopy
from typing import Any, get_args, get_origin, get_type_hints

from pydantic import BaseModel, ConfigDict, create_model

from agente.motor.compuerta.cambios import Vista
from agente.motor.contexto import Contexto
from agente.motor.herramienta import Herramienta as Herramienta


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
    esquema = tipo.model_json_schema()
    definiciones = esquema.pop("$defs", {})

    def aplanar(nodo: Any, abiertas: tuple[str, ...] = ()) -> Any:
        if isinstance(nodo, list):
            return [aplanar(hijo, abiertas) for hijo in nodo]
        if not isinstance(nodo, dict):
            return nodo
        if nombre := nodo.pop("$ref", "").rpartition("/")[2]:
            if nombre in abiertas:
                raise TypeError(f"El tipo {nombre} se contiene a sí mismo y no cabe en un esquema plano.")
            return aplanar(deepcopy(definiciones[nombre]) | nodo, (*abiertas, nombre))
        plano = {}
        for clave, valor in nodo.items():
            if clave == "properties":  # sus claves son nombres de campo, y uno puede llamarse «title»
                plano[clave] = {campo: aplanar(hijo, abiertas) for campo, hijo in valor.items()}
            elif clave in ("default", "examples"):  # son datos, no esquemas
                plano[clave] = valor
            elif clave != "title":
                plano[clave] = aplanar(valor, abiertas)
        return plano

    return dict(aplanar(esquema))
