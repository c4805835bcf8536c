"""Una herramienta: su función, su anuncio y cómo se ejecuta."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel

from agente.motor.diferidos import terminar


@dataclass(frozen=True)
class Herramienta:
    """Una función y su anuncio. `argumentos` valida lo que mande el modelo."""

    nombre: str
    descripcion: str
    parametros: dict[str, Any]
    argumentos: type[BaseModel]
    funcion: Callable[..., Any]
    escribe: bool
    contexto: str | None = None  # el parámetro por el que la función recibe el Contexto, si lo pide
    almacen: object = None  # dónde escribe, si no es en el almacén de la compuerta: un servidor remoto

    @property
    def esquema(self) -> dict[str, Any]:
        """La entrada de `tools` que corresponde a esta herramienta."""
        anuncio = {"name": self.nombre, "description": self.descripcion, "parameters": self.parametros}
        return {"type": "function", "function": anuncio}

    def ejecutar(self, ctx: object, /, **argumentos: Any) -> Any:
        """Llama a la función, le pasa el contexto si lo pide y espera a que termine."""
        return terminar(self.funcion(**argumentos, **({self.contexto: ctx} if self.contexto else {})))
