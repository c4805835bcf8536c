"""Una respuesta que llega por trozos: juntarla, y saber mientras tanto qué se puede leer ya."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Any

import httpx2

from agente._contenido import MARCA_DE_LLAMADA, Json, como_texto, sano, sin_pensar

_SE_SUMAN = ("content", "refusal", "arguments", "reasoning", "reasoning_content", "text", "summary")
# Desde aquí puede venir una llamada escrita como texto, o aún no se sabe si empieza una o un `<think>`.
_DUDOSO = re.compile(
    rf'{MARCA_DE_LLAMADA}|(?:```\w*\s*)?(?:\[\s*)?\{{\s*(?:"|\Z)'
    r"|(?:`+\w*\s*)?(?:\[\s*|[<\[][^\s>\]]{0,14})\Z|`+\w*\s*\Z"
)


def legible(escrito: str) -> str:
    """De una respuesta a medias, lo que seguro que es texto para una persona."""
    return sano(_DUDOSO.split(sin_pensar(escrito), maxsplit=1)[0]).rstrip()


def eventos_de(trozos: Iterable[bytes]) -> Iterator[Json]:
    sse = httpx2.Response(200, headers={"content-type": "text/event-stream"}, content=trozos)
    sse.request = httpx2.Request("POST", "")  # `EventSource` la exige, para sus errores
    for evento in httpx2.EventSource(sse, max_event_size=None):
        if evento.data.startswith("[DONE]"):
            return
        if evento.data:
            yield json.loads(evento.data)


def juntar_chat(trozos: Iterable[Json], entera: Json) -> Iterator[str]:
    """Arma en `entera` el JSON que habría llegado de una vez, y da su texto cada vez que crece."""
    for trozo in trozos:
        for opcion in (opciones := trozo.get("choices") or []):
            mensaje = opcion["message"] = opcion.pop("delta", None) or {}
            mensaje["content"] = como_texto(mensaje.get("content")) or None
        _sumar(entera, trozo | {"object": "chat.completion"})
        if entera.get("error"):
            return
        if opciones and opciones[0]["message"]["content"]:
            yield entera["choices"][0]["message"]["content"] or ""
    for opcion in entera.get("choices") or []:
        opcion["finish_reason"] = opcion.get("finish_reason") or "error"  # no llegó el último trozo
        opcion["message"]["role"] = "assistant"


def _sumar(suma: Json, trozo: Json) -> None:
    for campo, valor in trozo.items():
        previo = suma.get(campo)
        if isinstance(valor, dict) and isinstance(previo, dict):
            _sumar(previo, valor)
        elif isinstance(valor, list):
            lista = suma[campo] = previo or []
            for elemento in valor:
                if empezado := next((e for e in reversed(lista) if _continua(elemento, e)), None):
                    _sumar(empezado, elemento)
                else:
                    lista.append(elemento)
        elif campo in _SE_SUMAN and previo and isinstance(valor, str):
            suma[campo] = previo + valor
        elif valor or previo is None:
            suma[campo] = valor


def _continua(nuevo: Any, previo: Any) -> bool:
    """Manda el índice, pero hay servidores que lo omiten o que ponen el mismo en todas las llamadas."""
    if not (isinstance(nuevo, dict) and isinstance(previo, dict)):
        return False
    if any(nuevo.get(k) and previo.get(k) and nuevo[k] != previo[k] for k in ("id", "type")):
        return False
    if nuevo.get("index") is not None:
        return bool(nuevo["index"] == previo.get("index"))
    return "message" in nuevo or ("function" in nuevo and not (nuevo["function"] or {}).get("name"))
