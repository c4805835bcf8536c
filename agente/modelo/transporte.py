"""Entre el SDK y la red: recibe cada petición de chat, consigue una respuesta que sirva y se la da."""

import json
import math
import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from time import monotonic
from typing import Literal

import httpx2
from pydantic_core import from_json

from agente._contenido import Json
from agente._espera import Oyente, lector, leyendo
from agente.modelo.consulta import Consulta
from agente.modelo.envio import CHAT, UNA_VEZ, Envio
from agente.modelo.errores import ErrorDeModelo, Queja
from agente.modelo.flujo import Cuerpo, como_sse
from agente.modelo.habitos import EN_FLUJO, Habitos, sin_vacios
from agente.modelo.red import Red
from agente.modelo.replica import Replica, pide_json

Fuente = Literal["vivo", "grabacion", "guion"]

# Cada uno recibe la fuente y la respuesta, o el error, de toda petición de chat del proceso.
OBSERVADORES: list[Callable[[Fuente, Json | ErrorDeModelo], object]] = []


@dataclass
class Enlace(httpx2.BaseTransport):
    """Un modelo en un servidor. Todo fallo sale como un `ErrorDeModelo`, que el SDK deja pasar."""

    red: Red
    modelo: str
    fuente: Fuente
    etiqueta: str
    plazo: float = 300  # segundos para cada envío; el `timeout` del SDK abarca todos, y sus esperas
    habitos: Habitos = field(default_factory=Habitos)
    consejo: str = ""  # se añade a cada error
    peticiones: list[Json] = field(default_factory=list)

    def handle_request(self, request: httpx2.Request) -> httpx2.Response:
        if request.method != "POST" or not request.url.path.endswith(CHAT):
            segundos = min(self.plazo, _segundos(request))
            estado, cabeceras, trozos = self.red.enviar(request, request.url, request.read(), segundos)
            return httpx2.Response(estado, headers=cabeceras, stream=Cuerpo(trozos))
        pedido = from_json(request.read())
        if not pedido.get("stream"):
            replica = self._atender(request, pedido)
            cuerpo = replica.crudo or json.dumps(replica.datos).encode()
            propias = {"content-type": "application/json", "content-length": str(len(cuerpo))}
            return httpx2.Response(200, headers=replica.cabeceras | propias, stream=httpx2.ByteStream(cuerpo))

        def pedir(al_escribir: Oyente) -> Json:
            with leyendo(al_escribir):
                return self._atender(request, pedido).datos

        return httpx2.Response(200, stream=Cuerpo(como_sse(pedir, self.modelo)))

    def _atender(self, peticion: httpx2.Request, pedido: Json) -> Replica:
        if UNA_VEZ in pedido:
            return self._conseguir(peticion, pedido)
        try:
            replica = self._conseguir(peticion, pedido)
        except ErrorDeModelo as error:
            error.args = (f"{str(error).rstrip('.')}. {self.consejo}",) if self.consejo else error.args
            for observador in OBSERVADORES:
                observador(self.fuente, error)
            raise
        for observador in OBSERVADORES:
            observador(self.fuente, replica.datos)
        return replica

    def _conseguir(self, peticion: httpx2.Request, original: Json) -> Replica:
        pedido = {k: v for k, v in original.items() if k != UNA_VEZ and k not in EN_FLUJO}
        vivo, razona = self.fuente == "vivo", bool(self.habitos.ajustes.get("reasoning_effort"))
        habitos, limite = self.habitos.copia(), monotonic() + _segundos(peticion)
        escaparate = lector.get() if vivo and (UNA_VEZ in original or not pide_json(pedido)) else None
        enviar = Envio(self.red, peticion, original, habitos, self.plazo, limite, escaparate)
        consulta = Consulta(enviar, pedido | EN_FLUJO if escaparate else pedido)
        try:
            if not vivo:  # lo grabado y lo escrito de antemano se sirven tal cual
                return enviar(sin_vacios(pedido))
            replica = consulta.una_vez() if UNA_VEZ in original else consulta.completa()
        except Queja as queja:
            clave = peticion.headers.get("authorization", "").removeprefix("Bearer ")
            raise queja.explicar(self.modelo, peticion.url.netloc.decode(), clave, razona) from None
        if razona and not habitos.ajustes.get("reasoning_effort"):
            print("El modelo rechaza AGENTE_RAZONAMIENTO: se sigue sin ese ajuste.", file=sys.stderr)
        self.habitos = habitos  # lo aprendido solo se conserva si funcionó
        return replica

    def close(self) -> None:
        self.red.close()


def _segundos(peticion: httpx2.Request) -> float:
    return peticion.extensions["timeout"]["read"] or math.inf
