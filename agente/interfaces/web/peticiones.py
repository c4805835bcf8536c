"""El cuerpo de una petición: que quepa y que tenga su forma."""

import json
from typing import Any

from fastapi import Depends, Request
from starlette.requests import ClientDisconnect

from agente.interfaces.web.rechazos import Rechazo

_TIPOS = {str: "un texto", int: "un número entero", bool: "true o false"}


def hasta(tope: int) -> Any:
    """El cuerpo, o un 413 en cuanto se sabe. FastAPI lo leería antes que el token, y contesta en inglés."""

    async def leer(peticion: Request) -> bytes:
        exigir_que_quepa(int(peticion.headers.get("content-length", 0)), tope)
        leido = bytearray()
        try:
            async for trozo in peticion.stream():
                leido += trozo
                exigir_que_quepa(len(leido), tope)
        except ClientDisconnect:
            raise Rechazo(400, "El envío se cortó a medias: repítelo.") from None
        return bytes(leido)

    return Depends(leer)


def exigir_que_quepa(ocupa: int, tope: int) -> None:
    if ocupa > tope:
        raise Rechazo(413, f"El envío es demasiado grande (el límite son {tope // 1024} kB): acórtalo.")


def campos(cuerpo: bytes, **tipos: type) -> list[Any]:
    """Esos campos de un objeto JSON, por orden."""
    forma = f"Envía en UTF-8 un objeto con estos campos: {', '.join(tipos)}."
    try:
        datos = json.loads(cuerpo)
    except (ValueError, RecursionError):
        raise Rechazo(400, f"El cuerpo no es JSON. {forma}") from None
    for campo, tipo in tipos.items():
        if not isinstance(datos, dict) or type(datos.get(campo)) is not tipo:
            raise Rechazo(422, f"Falta «{campo}», o no es {_TIPOS[tipo]}. {forma}")
    return [datos[campo] for campo in tipos]
