"""De `MÓDULO:crear` a un agente. Es la puerta por la que entra cualquiera en todas las interfaces."""

import importlib
import inspect
import os
import sys
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from openai import OpenAI

from agente._errores import EntradaInvalida, ErrorClaro
from agente.modelo import vivo_si_hay
from agente.motor import Agente, Propuesta

Aprobador = Callable[[Propuesta], object]
Crear = Callable[[OpenAI, Aprobador, str], Agente]


@dataclass(frozen=True)
class Receta:
    """Una función `crear(cliente, aprobador, quien)`, y lo que su módulo ofrece junto a ella."""

    funcion: Crear

    def __post_init__(self) -> None:
        try:
            inspect.signature(self.funcion).bind(None, None, None)
        except (TypeError, ValueError):
            raise EntradaInvalida(
                f"«{self.nombre}» debe ser una función que reciba (cliente, aprobador, quien)."
            ) from None

    @property
    def nombre(self) -> str:
        return str(getattr(self.funcion, "__name__", self.funcion))

    def crear(self, cliente: OpenAI, aprobador: Aprobador, quien: str) -> Agente:
        agente: object = self.funcion(cliente, aprobador, quien)
        if not isinstance(agente, Agente):
            raise EntradaInvalida(f"«{self.nombre}» debe devolver un Agente, no {type(agente).__name__}.")
        return agente

    def junto(self, nombre: str, si_falta: Any = None) -> Any:
        """Otra cosa del mismo módulo, como sus `EJEMPLOS` de peticiones o sus `CASOS`."""
        return getattr(inspect.getmodule(self.funcion), nombre, si_falta)

    def cliente(self) -> OpenAI:
        """El modelo configurado o, si no hay, la grabación o el guion que dé `sin_modelo()` en el módulo."""
        cliente: OpenAI | None = vivo_si_hay() or self.junto("sin_modelo", lambda: None)()
        if cliente is None:
            raise EntradaInvalida("Hace falta un modelo: pon AGENTE_MODELO en el entorno o en un .env.")
        return cliente


def cargar(referencia: str) -> Receta:
    """Importa `MÓDULO:función`, empezando por la carpeta actual."""
    nombre, _, funcion = referencia.partition(":")
    if not all(parte.isidentifier() for parte in [*nombre.split("."), funcion]) or nombre.endswith(".py"):
        raise EntradaInvalida(f"«{referencia}» no es MÓDULO:función. Para tienda.py, escribe tienda:crear.")
    if os.getcwd() not in sys.path:
        sys.path.insert(0, os.getcwd())
    try:
        modulo = importlib.import_module(nombre)
    except ErrorClaro:
        raise
    except Exception as error:
        if isinstance(error, ModuleNotFoundError) and f"{nombre}.".startswith(f"{error.name}."):
            raise EntradaInvalida(f"No encuentro el módulo «{nombre}» desde {os.getcwd()}.") from error
        raise EntradaInvalida(f"«{nombre}» falla al importarlo: {type(error).__name__}: {error}") from error
    if not hasattr(modulo, funcion):
        raise EntradaInvalida(f"El módulo «{nombre}» no define «{funcion}».")
    return Receta(getattr(modulo, funcion))
