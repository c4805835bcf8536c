"""Lo que nuestro cliente y nuestro servidor le añaden a MCP, que no tiene vista previa ni relectura.

Son métodos aparte, y no una variante de `tools/call`: así ninguna llamada sale antes del sí, y un
servidor que no los conozca no puede tomar una vista previa por una escritura.
"""

from typing import Any

from mcp import Method, types

from agente.motor import Fallo, Vista

# Claves de `_meta`.
COMPUERTA = "agente/compuerta"  # en el anuncio de una escritura: {"formato": 1, "vista": si la tiene}
SI = "agente/si"  # en su llamada, si ya se aprobó en el cliente: {"propuesta": id, "clave": de idempotencia}
FALLO = "agente/fallo"  # en su error: {"detalle": el motivo, "sin_efecto": si consta que no escribió}
FORMATO = 1


class Previa(types.Result):
    propuesta: int = 0
    vista: Vista | None = None
    fallo: Fallo | None = None


class Objeto(types.RequestParams):
    objeto: str | int


class Valor(types.Result):
    valor: Any


PROPONER = Method("agente/proponer", types.CallToolRequestParams, Previa)
RELEER = Method("agente/releer", Objeto, Valor)
