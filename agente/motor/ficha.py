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


def es_del_curso(cliente: OpenAI) -> bool:
    return hasattr(cliente, "fuente")


def ficha_de(cliente: OpenAI, modelo: str = "") -> Ficha:
    """La del cliente o, si no tiene, la de un modelo en vivo que se llama `modelo`."""
    if es_del_curso(cliente):
        return cast(Ficha, cliente)
    modelo = modelo or getattr(cliente, "modelo", "")
    return Ficha(modelo, f"modelo en vivo ({modelo}, en {cliente.base_url.host})")
