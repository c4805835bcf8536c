"""Lo que nuestro cliente y nuestro servidor le añaden a MCP, que no tiene vista previa ni relectura.

Son métodos aparte, y no una variante de `tools/call`: así ninguna llamada sale antes del sí, y un
servidor que no los conozca no puede tomar una vista previa por una escritura.
"""

from mcp import Method, types

# Claves de `_meta`. La primera lleva la versión de todo esto.
CON_VISTA = "agente/vista-2"  # en el anuncio de una escritura: si tiene vista previa
CLAVE = "agente/clave"  # en su llamada: la de idempotencia
SIN_EFECTO = "agente/sin-efecto"  # en un error: si consta que no escribió


class Objeto(types.RequestParams):
    objeto: str | int


# Da la `vista` y un `resguardo`. El sí viaja con él en un `tools/call`, como el de cualquier elicitación.
PROPONER = Method("agente/proponer", types.CallToolRequestParams, types.CallToolResult)
RELEER = Method("agente/releer", Objeto, types.CallToolResult)  # da su `valor`
