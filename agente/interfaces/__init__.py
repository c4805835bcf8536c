"""Las interfaces: terminal, widgets, web y MCP. Todas consumen los mismos eventos del motor."""

from importlib import import_module
from typing import Any

from agente.interfaces.terminal import escribir, mostrar, tabla

__all__ = ["escribir", "mostrar", "mostrar_informe", "tabla"]


def __getattr__(nombre: str) -> Any:
    """`mostrar_informe` es del ejemplo de empleo, que solo se carga si alguien lo pide."""
    if nombre == "mostrar_informe":
        return import_module("agente.interfaces.texto_oferta").mostrar_informe
    raise AttributeError(f"{__name__} no tiene «{nombre}».")
