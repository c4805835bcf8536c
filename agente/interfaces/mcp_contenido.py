"""Del resultado de un servidor MCP ajeno a algo que un modelo de texto pueda leer."""

from typing import Any

from mcp import types

_BINARIO = "[datos binarios, omitidos]"


def legible(respuesta: types.CallToolResult) -> Any:
    """Su contenido estructurado o su texto. De lo binario solo queda qué era: en base64 llenaría el hilo."""
    if respuesta.structured_content is None:
        return texto_de(respuesta)
    adjuntos = [bloque for bloque in respuesta.content if bloque.type != "text"]
    if not adjuntos:
        return respuesta.structured_content
    datos = _omitir(respuesta.structured_content, set(filter(None, map(_base64, adjuntos))))
    return {"adjuntos": list(map(_describir, adjuntos)), "datos": datos}


def texto_de(respuesta: types.CallToolResult) -> str:
    return "\n".join(map(_describir, respuesta.content))


def _describir(bloque: types.ContentBlock) -> str:
    match bloque:
        case types.TextContent():
            return bloque.text
        case types.ResourceLink():
            return f"[enlace: {_ficha(bloque.uri, bloque.name, bloque.description)}]"
        case types.EmbeddedResource(resource=types.TextResourceContents() as recurso):
            return f"[recurso: {recurso.uri}]\n{recurso.text}"
        case types.EmbeddedResource(resource=binario):
            return f"[recurso binario omitido: {_ficha(binario.uri, binario.mime_type, _peso(bloque))}]"
    clase = "imagen omitida" if bloque.type == "image" else "audio omitido"
    return f"[{clase}: {_ficha(bloque.mime_type, _peso(bloque))}]"


def _ficha(*datos: str | None) -> str:
    return ", ".join(filter(None, datos))


def _base64(bloque: types.ContentBlock) -> str:
    match bloque:
        case types.ImageContent() | types.AudioContent():
            return bloque.data
        case types.EmbeddedResource(resource=types.BlobResourceContents() as recurso):
            return recurso.blob
    return ""


def _peso(bloque: types.ContentBlock) -> str:
    return f"{len(_base64(bloque).rstrip('=')) * 3 // 4} bytes"


def _omitir(valor: Any, binarios: set[str]) -> Any:
    """Hay servidores que repiten los adjuntos dentro del contenido estructurado."""
    if isinstance(valor, dict):
        return {clave: _omitir(hijo, binarios) for clave, hijo in valor.items()}
    if isinstance(valor, list):
        return [_omitir(hijo, binarios) for hijo in valor]
    return _BINARIO if valor in binarios else valor
