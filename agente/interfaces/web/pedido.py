"""Qué se le puede pedir al relevo, y cuánto puede costar como mucho."""

import json
from functools import cached_property
from typing import Annotated, Literal

from pydantic import BaseModel, Field, ValidationError

from agente._contenido import Json
from agente.interfaces.web.peticiones import exigir_que_quepa
from agente.interfaces.web.rechazos import Rechazo

MAX_PETICION = 128 * 1024  # bytes
MAX_SALIDA = 4_096  # tokens, con el razonamiento incluido
PLANTILLA = 500  # tokens que el proveedor puede añadir por su cuenta al hilo


class _Texto(BaseModel):
    type: Literal["text"]
    text: str


class _Mensaje(BaseModel, extra="allow"):
    """Solo texto, que cuesta según lo que ocupa. Lo que un proveedor adjunta a su turno pasa tal cual."""

    role: Literal["system", "developer", "user", "assistant", "tool"]
    content: str | list[_Texto] | None = None
    tool_calls: list[Json] | None = None
    audio: None = None


class _Herramienta(BaseModel):
    type: Literal["function"]  # las del proveedor, como buscar en la web, se cobran aparte
    function: Json


class _Esquema(BaseModel):
    type: Literal["text", "json_object", "json_schema"]
    json_schema: Json = {}


class Pedido(BaseModel):
    """Lo único que se reenvía. Lo demás, empezando por `model`, se ignora."""

    messages: Annotated[list[_Mensaje], Field(min_length=1)]
    tools: list[_Herramienta] | None = None
    tool_choice: Literal["auto", "none", "required"] | _Herramienta | None = None
    response_format: _Esquema | None = None
    temperature: Annotated[float, Field(ge=0, le=2)] | None = None
    reasoning_effort: Annotated[str, Field(pattern="^[a-z]{1,12}$")] | None = None  # el tope lo abarca
    max_tokens: Annotated[int | None, Field(ge=1, exclude=True)] = None
    max_completion_tokens: Annotated[int | None, Field(ge=1, exclude=True)] = None
    stream: Annotated[bool | None, Field(exclude=True)] = None

    @property
    def tope(self) -> int:
        return min(self.max_completion_tokens or self.max_tokens or MAX_SALIDA, MAX_SALIDA)

    @property
    def cuerpo(self) -> Json:
        return self.model_dump(exclude_unset=True)

    @cached_property
    def maximo(self) -> int:
        """Lo más que puede costar: un token nunca ocupa menos de un byte."""
        texto = json.dumps(self.cuerpo, ensure_ascii=False, allow_nan=False)
        return len(texto.encode()) + PLANTILLA + self.tope


def leer_pedido(crudo: bytes) -> Pedido:
    exigir_que_quepa(len(crudo), MAX_PETICION)
    try:
        pedido = Pedido.model_validate_json(crudo)
        _ = pedido.maximo  # falla si lleva un NaN, que pydantic admite y JSON no
    except ValueError as error:
        donde = error.errors()[0]["loc"] if isinstance(error, ValidationError) else ()
        que = f"Falta «{donde[0]}» o lleva algo que no se admite" if donde else "La petición no es JSON"
        raise Rechazo(400, f"{que}: este servidor solo reenvía texto y funciones.") from None
    return pedido
