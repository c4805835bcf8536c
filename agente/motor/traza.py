"""La traza: lo que pasa en una ejecución, como eventos tipados."""

from operator import not_
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, Field

from agente.motor.resultados import Fallo, como_json, para_el_modelo

Motivo = Literal[
    "terminado",  # el modelo no pidió nada más
    "turnos", "tokens", "tiempo", "repeticion",  # saltó un guardarraíl
    "cortada", "negativa", "vacia", "error",  # el modelo no dio una respuesta que sirva
    "cancelado", "pausa",  # lo paró una persona, o espera a una
]  # fmt: skip
Causa = Literal["", "no_cabe", "clave", "saldo", "ritmo", "conexion"]


class Inicio(BaseModel):
    """Empieza una petición. `fuente` dice de dónde salen las respuestas."""

    tipo: Literal["inicio"] = "inicio"
    peticion: str
    fuente: str


class Piensa(BaseModel):
    """El modelo leyó el hilo y contestó. Sin `temperatura`, es que no admite que se le fije."""

    tipo: Literal["piensa"] = "piensa"
    turno: int
    texto: str
    pide: list[str]
    tokens_entrada: int
    tokens_salida: int
    temperatura: float | None
    omitido: str = Field(default="", exclude_if=not_)  # qué parte del hilo no se le envió, si no cabía


class Actua(BaseModel):
    """Va a ejecutarse una llamada, con los argumentos tal como llegaron."""

    tipo: Literal["actua"] = "actua"
    herramienta: str
    argumentos: str


class Observa(BaseModel):
    """Lo que devolvió: `texto` va al hilo y `detalle` no. Los tokens son los gastados por dentro."""

    tipo: Literal["observa"] = "observa"
    herramienta: str
    ok: bool
    texto: str
    detalle: Any = None
    tokens: int = 0
    temperatura: float | None = None

    @classmethod
    def de(cls, herramienta: str, resultado: object, caracteres: int) -> Self:
        texto, detalle = para_el_modelo(resultado, caracteres), como_json(resultado)
        return cls(herramienta=herramienta, ok=not isinstance(resultado, Fallo), texto=texto, detalle=detalle)


class Fin(BaseModel):
    """Por qué se detuvo, con la respuesta del modelo o la explicación de la parada."""

    tipo: Literal["fin"] = "fin"
    motivo: Motivo
    texto: str
    turnos: int
    tokens: int
    causa: Causa = Field(default="", exclude_if=not_)  # de un `error`, para contarlo con otras palabras


Evento = Annotated[Inicio | Piensa | Actua | Observa | Fin, Field(discriminator="tipo")]


def tokens_de(evento: Evento) -> int:
    """Lo que gastó ese paso. `Fin` no gasta: sus tokens son el total."""
    if evento.tipo == "piensa":
        return evento.tokens_entrada + evento.tokens_salida
    return evento.tokens if evento.tipo == "observa" else 0
