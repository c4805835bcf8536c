"""Del resultado de un servidor MCP ajeno a algo que un modelo de texto pueda leer."""

import json
import re
from contextlib import suppress
from typing import Any

from mcp import types

_OMITIDO = {"image": "imagen omitida", "audio": "audio omitido", "resource": "recurso binario omitido"}


def legible(respuesta: types.CallToolResult) -> Any:
    """Su texto y sus datos, sin repetir. De lo binario solo queda qué era: en base64 llenaría el hilo."""
    if respuesta.structured_content is None:
        return "\n".join(map(_describir, respuesta.content))
    datos = json.dumps(respuesta.structured_content)
    textos = [b.text for b in respuesta.content if b.type == "text" and not _ya_esta(b.text, datos)]
    adjuntos = [b for b in respuesta.content if b.type != "text"]
    for binario in filter(None, map(_base64, adjuntos)):  # hay servidores que los repiten en los datos
        datos = datos.replace(json.dumps(binario), '"[datos binarios, omitidos]"')
    ademas = {"texto": "\n".join(textos), "adjuntos": list(map(_describir, adjuntos))}
    ademas = {clave: valor for clave, valor in ademas.items() if valor}
    return ademas | {"datos": json.loads(datos)} if ademas else json.loads(datos)


def motivo(respuesta: types.CallToolResult) -> str:
    """Por qué falló una llamada, venga en el texto o en los datos."""
    leido = legible(respuesta) or "El servidor dio un error y no dijo cuál."
    return leido if isinstance(leido, str) else json.dumps(leido, ensure_ascii=False)


def _ya_esta(texto: str, datos: str) -> bool:
    """El texto suele copiar los datos, o uno de sus valores: tal cual o escrito en JSON."""
    copias = [json.dumps(texto)]
    with suppress(ValueError, RecursionError):
        copias.append(json.dumps(json.loads(texto)))
    # Entre separadores: «5» no está en {"total": 15}.
    return any(re.search(rf"(^|\[|[:,] ){re.escape(c)}($|[],}}])", datos) for c in copias if c in datos)


def _describir(bloque: Any) -> str:
    pieza = getattr(bloque, "resource", bloque)
    match pieza:
        case types.TextContent():
            return pieza.text
        case types.TextResourceContents():
            return f"[recurso: {pieza.uri}]\n{pieza.text}"
        case types.ResourceLink():
            clase, ficha = "enlace", [pieza.uri, pieza.name, pieza.description]
        case _:
            peso = f"{len(_base64(bloque).rstrip('=')) * 3 // 4} bytes"
            clase, ficha = _OMITIDO[bloque.type], [getattr(pieza, "uri", ""), pieza.mime_type, peso]
    return f"[{clase}: {', '.join(filter(None, ficha))}]"


def _base64(bloque: Any) -> str:
    return getattr(bloque.resource, "blob", "") if bloque.type == "resource" else getattr(bloque, "data", "")
