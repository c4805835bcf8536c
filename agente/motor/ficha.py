"""Lo que el motor sabe de un cliente, sea del curso o un `OpenAI` a secas."""

from dataclasses import dataclass
from typing import Literal, cast

from openai import OpenAI


@dataclass(frozen=True)
class Ficha:
    """Lo que los clientes de `agente.modelo` añaden al del SDK."""

    modelo: str
    etiqueta: str
    fuente: Literal["vivo", "grabacion", "guion"] = "vivo"
    admite_temperatura: bool = True
    tope: str = "max_completion_tokens"  # el nombre con que se le pide el tope de tokens


def ficha_de(cliente: OpenAI, modelo: str = "") -> Ficha:
    """Un cliente del curso es su propia ficha. La de otro es la de un modelo en vivo llamado `modelo`."""
    if hasattr(cliente, "fuente"):
        return cast(Ficha, cliente)
    modelo = modelo or getattr(cliente, "modelo", "")
    return Ficha(modelo, f"modelo en vivo ({modelo}, en {cliente.base_url.host})")
