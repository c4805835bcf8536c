"""Un cliente del SDK cuyo servidor es una función: así se sirven grabaciones y guiones, sin red."""

import json
from collections.abc import Callable

import httpx2

from agente._contenido import Json
from agente.modelo.cliente import Cliente, Fuente
from agente.modelo.errores import ErrorDeModelo


def cliente_sin_red(responder: Callable[[Json], Json], modelo: str, fuente: Fuente, etiqueta: str) -> Cliente:
    """`responder` recibe el JSON de cada petición y devuelve el de su respuesta."""

    def atender(peticion: httpx2.Request) -> httpx2.Response:
        cuerpo = json.loads(peticion.content or "{}")
        if not peticion.url.path.endswith("/chat/completions") or cuerpo.get("stream"):
            raise ErrorDeModelo("Sin un modelo en vivo solo se atiende chat.completions.create.")
        cliente.peticiones.append(cuerpo)
        return httpx2.Response(200, json=responder(cuerpo))

    cliente = Cliente(
        modelo=modelo,
        fuente=fuente,
        etiqueta=etiqueta,
        api_key="sin-clave",
        base_url="http://127.0.0.1/v1",
        http_client=httpx2.Client(transport=httpx2.MockTransport(atender)),
    )
    return cliente
