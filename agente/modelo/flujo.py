"""Servir una respuesta por trozos, como Chat Completions con `stream=True`."""

import json
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from time import time

import httpx2

from agente._contenido import Json
from agente._espera import Oyente, segun_llega
from agente.modelo.errores import ErrorDeModelo


class Cuerpo(httpx2.SyncByteStream):
    """Espera al primer trozo, para que un rechazo salga ya de `create`, como con cualquier servidor."""

    def __init__(self, trozos: Generator[bytes, None, None]) -> None:
        self._primero, self._resto = next(trozos, b""), trozos

    def __iter__(self) -> Iterator[bytes]:
        yield self._primero
        yield from self._resto

    def close(self) -> None:
        self._resto.close()


def como_sse(pedir: Callable[[Oyente], Json], modelo: str = "") -> Generator[bytes, None, None]:
    """`pedir(al_escribir)` corre en otro hilo y da la respuesta entera. Cerrar el iterador lo corta."""
    base, enviado = {"id": "", "object": "chat.completion.chunk", "created": int(time()), "model": modelo}, ""
    with closing(segun_llega(pedir)) as partes:
        while isinstance(parte := next(partes), str):
            delta = {"content": parte} | ({} if enviado else {"role": "assistant"})
            enviado += parte
            yield _evento(base | {"choices": [{"index": 0, "delta": delta, "finish_reason": None}]})
    opciones = [_resto(dict(opcion), "" if n else enviado) for n, opcion in enumerate(parte["choices"])]
    yield _evento(base | parte | {"object": base["object"], "choices": opciones}) + b"data: [DONE]\n\n"


def _resto(opcion: Json, enviado: str) -> Json:
    """El último trozo: el texto que falte, las llamadas y lo que el servidor adjuntó."""
    delta = dict(opcion.pop("message"))
    if llamadas := delta.get("tool_calls"):
        delta["tool_calls"] = [llamada | {"index": n} for n, llamada in enumerate(llamadas)]
    if enviado:
        texto, enviado = (delta.pop("content", None) or "").lstrip(), enviado.lstrip()
        if not texto.startswith(enviado):
            raise ErrorDeModelo("La respuesta cambió cuando ya estaba llegando. Repite la petición.")
        delta["content"] = texto.removeprefix(enviado)
        delta.pop("role", None)
    return {"index": 0, **opcion, "delta": delta, "finish_reason": opcion.get("finish_reason") or "stop"}


def _evento(trozo: Json) -> bytes:
    return f"data: {json.dumps(trozo)}\n\n".encode()
