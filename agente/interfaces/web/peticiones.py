"""Lo que toda ruta necesita de una petición (su token y su cuerpo), y las cabeceras de toda respuesta."""

import json
from typing import Any

from fastapi import Request, Response
from fastapi.responses import JSONResponse
from starlette.requests import ClientDisconnect

from agente.interfaces.web.portero import Rechazo

CABECERAS = {
    # Aunque un texto se colara sin escapar, el navegador no ejecutaría nada que no sea nuestro archivo.
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'self'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
    "X-Accel-Buffering": "no",  # que nginx no retenga la traza hasta el final
}
_TIPOS = {str: "un texto", int: "un número entero", bool: "true o false"}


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


async def campos_de(peticion: Request, tope: int, **tipos: type) -> list[Any]:
    """Esos campos de un cuerpo JSON, por orden."""
    forma = f"Envía en UTF-8 un objeto con estos campos: {', '.join(tipos)}."
    try:
        datos = json.loads(await cuerpo_de(peticion, tope))
    except (ValueError, RecursionError):
        raise Rechazo(400, f"El cuerpo no es JSON. {forma}") from None
    for campo, tipo in tipos.items():
        if not isinstance(datos, dict) or type(datos.get(campo)) is not tipo:
            raise Rechazo(422, f"Falta «{campo}», o no es {_TIPOS[tipo]}. {forma}")
    return [datos[campo] for campo in tipos]


def como_json(datos: object, codigo: int = 200, cabeceras: dict[str, str] | None = None) -> Response:
    return JSONResponse(datos, codigo, CABECERAS | (cabeceras or {}))
