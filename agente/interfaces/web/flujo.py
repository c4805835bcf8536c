"""Contestar según pasan las cosas: un hilo que trabaja, y su `text/event-stream`."""

import asyncio
import json
from collections.abc import AsyncGenerator, AsyncIterator, Callable
from contextlib import suppress
from threading import Event, Thread

from fastapi import Request, Response
from fastapi.responses import StreamingResponse

from agente.interfaces.web.peticiones import CABECERAS

FLUJO = "text/event-stream"
_LATIDO = 15  # segundos: muchos proxies cortan una respuesta que calla demasiado


def mensaje(**datos: object) -> str:
    return f"data: {json.dumps(datos)}\n\n"


def como_flujo(
    mensajes: AsyncIterator[str], cabeceras: dict[str, str] | None = None, *, primero: str = ""
) -> Response:
    async def con_latido() -> AsyncIterator[str]:
        yield primero
        async for texto in mensajes:
            yield texto or ": sigo aquí\n\n"

    return StreamingResponse(con_latido(), media_type=FLUJO, headers=CABECERAS | (cabeceras or {}))


async def en_un_hilo(
    trabajo: Callable[[Callable[[str], None]], object], peticion: Request, se_fue: Event
) -> AsyncGenerator[str, None]:
    """Lo que `trabajo` va emitiendo, y un texto vacío cada vez que tarda. Al dejarlo, activa `se_fue`."""
    cola: asyncio.Queue[str | Exception | None] = asyncio.Queue()
    bucle = asyncio.get_running_loop()

    def emitir(noticia: str | Exception | None) -> None:
        with suppress(RuntimeError):  # el servidor se apagó y no queda a quién avisar
            bucle.call_soon_threadsafe(cola.put_nowait, noticia)

    def trabajar() -> None:
        try:
            trabajo(emitir)
            emitir(None)
        except Exception as error:
            emitir(error)

    async def vigilar() -> None:
        while (await peticion.receive())["type"] != "http.disconnect":
            pass
        se_fue.set()
        cola.put_nowait(None)

    vigia = asyncio.create_task(vigilar())
    # Un hilo propio: en el grupo compartido, un modelo lento dejaría sin turno a las demás peticiones.
    Thread(target=trabajar, daemon=True).start()
    try:
        while True:
            try:
                noticia = await asyncio.wait_for(cola.get(), _LATIDO)
            except TimeoutError:
                noticia = ""
            if noticia is None:
                return
            if isinstance(noticia, Exception):
                raise noticia
            yield noticia
    finally:
        se_fue.set()
        vigia.cancel()
