"""Contestar según pasan las cosas."""

import asyncio
import json
from collections.abc import AsyncIterator, Iterable
from contextlib import suppress
from threading import Event, Thread

from fastapi.responses import StreamingResponse
from starlette.requests import ClientDisconnect
from starlette.types import Send

from agente._espera import vigilando

FLUJO, JSON = "text/event-stream", "application/json"
LATIDO = ": sigo aquí\n\n"  # muchos proxies cortan una respuesta que calla demasiado
CABECERAS = {
    # Aunque un texto se colara sin escapar, el navegador no ejecutaría nada que no sea nuestro archivo.
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'self'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
    "X-Accel-Buffering": "no",  # que nginx no retenga la traza hasta el final
}


def mensaje(datos: object) -> str:
    return f"data: {json.dumps(datos)}\n\n"


class EnDirecto(StreamingResponse):
    """Envía `trozos`, que pueden tardar, y al colgar activa `se_fue`. Hasta el primero, cabe un `Rechazo`."""

    def __init__(self, trozos: Iterable[str | bytes], tipo: str = FLUJO, se_fue: Event | None = None) -> None:
        super().__init__((), headers=CABECERAS, media_type=tipo)
        self._trozos, self._se_fue = trozos, se_fue or Event()
        self._cola: asyncio.Queue[str | bytes | Exception | None] = asyncio.Queue()

    async def stream_response(self, send: Send) -> None:
        # Un hilo propio: en el grupo compartido, un modelo lento dejaría sin turno a las demás peticiones.
        Thread(target=self._producir, args=[asyncio.get_running_loop()], daemon=True).start()
        try:
            self.body_iterator = self._con_latidos(await self._siguiente())
            await super().stream_response(send)
        finally:
            self._se_fue.set()

    def _producir(self, bucle: asyncio.AbstractEventLoop) -> None:
        final = None
        try:
            with vigilando(self._vigilar):
                for trozo in self._trozos:
                    self._vigilar()
                    bucle.call_soon_threadsafe(self._cola.put_nowait, trozo)
        except Exception as error:
            final = error
        with suppress(RuntimeError):  # el servidor se apagó y no queda a quién avisar
            bucle.call_soon_threadsafe(self._cola.put_nowait, final)

    def _vigilar(self) -> None:
        """Colgar corta un flujo. Una respuesta entera acaba aunque nadie la espere: así se sabe qué costó."""
        if self.media_type == FLUJO and self._se_fue.is_set():
            raise ClientDisconnect

    async def _siguiente(self) -> str | bytes | None:
        if isinstance(trozo := await self._cola.get(), Exception):
            raise trozo
        return trozo

    async def _con_latidos(self, trozo: str | bytes | None) -> AsyncIterator[str | bytes]:
        while trozo is not None:
            yield trozo
            try:
                trozo = await asyncio.wait_for(self._siguiente(), 15)
            except TimeoutError:
                trozo = LATIDO
