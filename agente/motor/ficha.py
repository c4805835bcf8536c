"""Lo que el motor sabe de un cliente, sea del curso o un `OpenAI` a secas."""

from dataclasses import dataclass
from typing import Literal, Protocol, runtime_checkable

from openai import OpenAI


@runtime_checkable
class Ficha(Protocol):
    """Lo que los clientes de `agente.modelo` añaden al del SDK."""

    @property
    def modelo(self) -> str: ...
    @property
    def fuente(self) -> Literal["vivo", "grabacion", "guion"]: ...
    @property
    def etiqueta(self) -> str: ...
    @property
    def admite_temperatura(self) -> bool: ...


@runtime_checkable
class _ConModelo(Protocol):
    modelo: str


@dataclass(frozen=True)
class _Supuesta:
    modelo: str
    etiqueta: str
    fuente: Literal["vivo"] = "vivo"
    admite_temperatura: bool = True


def ficha_de(cliente: OpenAI, modelo: str = "") -> Ficha:
    """La del cliente o, si no tiene, la de un modelo en vivo que se llama `modelo`."""
    if isinstance(cliente, Ficha):
        return cliente
    if not modelo and isinstance(cliente, _ConModelo):
        modelo = cliente.modelo
    return _Supuesta(modelo, f"modelo en vivo ({modelo})")
