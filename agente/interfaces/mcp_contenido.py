"""Del resultado de un servidor MCP ajeno a algo que un modelo de texto pueda leer."""

import json
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from mcp import types

_BINARIO = "[datos binarios, omitidos]"


def legible(respuesta: types.CallToolResult) -> Any:
    """Su texto y sus datos, sin repetir. De lo binario solo queda qué era: en base64 llenaría el hilo."""
    if respuesta.structured_content is None:
        return "\n".join(map(_describir, respuesta.content))
    adjuntos = [bloque for bloque in respuesta.content if bloque.type != "text"]
    datos = _omitir(respuesta.structured_content, set(filter(None, map(_base64, adjuntos))))
    dicho = set(map(_canonico, _partes(respuesta.structured_content)))
    textos = [b.text for b in respuesta.content if b.type == "text" and not _repite(b.text, dicho)]
    ademas = {"texto": "\n".join(textos), "adjuntos": list(map(_describir, adjuntos))}
    ademas = {clave: valor for clave, valor in ademas.items() if valor}
    return ademas | {"datos": datos} if ademas else datos


def motivo(respuesta: types.CallToolResult) -> str:
    """Por qué falló una llamada, venga en el texto o en los datos."""
    leido = legible(respuesta)
    if not leido:
        return "El servidor dio un error y no dijo cuál."
    return leido if isinstance(leido, str) else json.dumps(leido, ensure_ascii=False)


def _partes(valor: Any, niveles: int = 2) -> Iterator[Any]:
    """El texto suele copiar los datos enteros, un campo como «result» o cada elemento de su lista."""
    yield valor
    if niveles and isinstance(valor, dict | list):
        for hijo in valor.values() if isinstance(valor, dict) else valor:
            yield from _partes(hijo, niveles - 1)


def _canonico(valor: Any) -> str:
    return json.dumps(valor, sort_keys=True)


def _repite(texto: str, dicho: set[str]) -> bool:
    with suppress(ValueError, RecursionError):
        return _canonico(texto) in dicho or _canonico(json.loads(texto)) in dicho
    return False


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
