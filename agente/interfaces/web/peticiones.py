"""Lo que toda ruta necesita de una petición: su token, su cuerpo y un hilo donde esperar al modelo."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from threading import Event, Thread

from fastapi import Request
from starlette.requests import ClientDisconnect

from agente.interfaces.texto import inofensivo
from agente.interfaces.web.almacen import AlmacenInservible
from agente.interfaces.web.portero import Rechazo

_LATIDO = 15  # segundos: muchos proxies cortan una respuesta que calla demasiado


def token_de(peticion: Request) -> str:
    # X-Token va primero: detrás de Jupyter, Authorization puede ser la de Jupyter.
    esquema, _, portador = peticion.headers.get("authorization", "").partition(" ")
    return (peticion.headers.get("x-token") or (portador if esquema.lower() == "bearer" else "")).strip()


async def cuerpo_de(peticion: Request, tope: int) -> bytes:
    """El cuerpo, o un 413 en cuanto se sabe que no cabe, lo anuncie Content-Length o no."""
    grande = Rechazo(413, f"El envío es demasiado grande (el límite son {tope // 1024} kB): acórtalo.")
    anunciado = peticion.headers.get("content-length", "")
    if anunciado.isdecimal() and int(anunciado) > tope:
        raise grande
    leido = bytearray()
    try:
        async for trozo in peticion.stream():
            leido += trozo
            if len(leido) > tope:
                raise grande
    except ClientDisconnect:
        raise Rechazo(400, "El envío se cortó a medias: repítelo.") from None
    return bytes(leido)


def al_anfitrion(detalle: object) -> None:
    """A la terminal del servidor: direcciones, rutas y quejas del proveedor no son asunto del visitante."""
    logging.getLogger("agente.web").error("%s", inofensivo(str(detalle)))


def como_rechazo(error: Exception) -> Rechazo:
    """Lo que se le puede contar al visitante de un error previsto."""
    if isinstance(error, AlmacenInservible):
        al_anfitrion(error)
        return Rechazo(503, "No se pueden consultar los tokens: avisa a quien aloja este servidor.")
    return error if isinstance(error, Rechazo) else Rechazo(422, str(error))


async def en_un_hilo(
    trabajo: Callable[[Callable[[str], None]], object], peticion: Request, se_fue: Event
) -> AsyncIterator[str]:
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
