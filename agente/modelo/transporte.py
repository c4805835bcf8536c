"""Entre el SDK y la red: recibe cada petición de chat, consigue una respuesta que sirva y se la da."""

import json
import math
import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import chain
from time import monotonic
from typing import Literal

import httpx2

from agente._contenido import Json
from agente._espera import Oyente, lector, leyendo
from agente.modelo.consulta import Consulta
from agente.modelo.envio import CHAT, Envio
from agente.modelo.errores import ErrorDeModelo, Queja
from agente.modelo.flujo import como_sse
from agente.modelo.habitos import EN_FLUJO, Habitos, sin_vacios
from agente.modelo.red import Cuerpo
from agente.modelo.replica import Replica, pide_json

Fuente = Literal["vivo", "grabacion", "guion"]

UNA_VEZ = "x-agente-una-vez"  # con esta cabecera, que no sale de aquí, marca su petición `Cliente.una_vez`
# Cada uno recibe la fuente y la respuesta, o el error, de toda petición de chat del proceso.
OBSERVADORES: list[Callable[[Fuente, Json | ErrorDeModelo], object]] = []


@dataclass
class Enlace(httpx2.BaseTransport):
    """Un modelo en un servidor. Todo fallo sale como un `ErrorDeModelo`, que el SDK deja pasar."""

    red: httpx2.BaseTransport
    modelo: str
    fuente: Fuente
    etiqueta: str
    plazo: float = 300  # segundos para cada envío; el `timeout` del SDK abarca todos, y sus esperas
    habitos: Habitos = field(default_factory=Habitos)
    consejo: str = ""  # se añade a cada error
    peticiones: list[Json] = field(default_factory=list)

    def handle_request(self, request: httpx2.Request) -> httpx2.Response:
        if request.method != "POST" or not request.url.path.endswith(CHAT):
            request.extensions["timeout"] = httpx2.Timeout(min(self.plazo, _segundos(request))).as_dict()
            return self.red.handle_request(request)
        pedido = json.loads(request.read())
        if not pedido.get("stream"):
            replica = self._atender(request, pedido)
            cabeceras = {k: v for k, v in replica.cabeceras.items() if k.startswith("x-")}
            cabeceras["content-type"] = "application/json"
            return httpx2.Response(200, headers=cabeceras, content=json.dumps(replica.datos))

        def pedir(al_escribir: Oyente) -> Json:
            with leyendo(al_escribir):
                return self._atender(request, {k: v for k, v in pedido.items() if k not in EN_FLUJO}).datos

        eventos = como_sse(pedir, self.modelo)
        primero = next(eventos)  # como con cualquier servidor, un rechazo sale ya de `create`
        return httpx2.Response(200, stream=Cuerpo(chain([primero], eventos), eventos.close))

    def _atender(self, peticion: httpx2.Request, pedido: Json) -> Replica:
        reenviada = bool(peticion.headers.pop(UNA_VEZ, ""))
        observadores = [] if reenviada else OBSERVADORES
        try:
            replica = self._conseguir(peticion, pedido, reenviada)
        except ErrorDeModelo as error:
            error.args = (f"{error} {self.consejo}".strip(),)
            for observador in observadores:
                observador(self.fuente, error)
            raise
        for observador in observadores:
            observador(self.fuente, replica.datos)
        return replica

    def _conseguir(self, peticion: httpx2.Request, pedido: Json, reenviada: bool) -> Replica:
        habitos, limite = self.habitos.copia(), monotonic() + _segundos(peticion)
        escaparate = lector.get() if self.fuente == "vivo" and (reenviada or not pide_json(pedido)) else None
        enviar = Envio(self.red, peticion, habitos, self.plazo, limite, escaparate, sin_limpiar=reenviada)
        consulta = Consulta(enviar, pedido | EN_FLUJO if escaparate else pedido, habitos, limite)
        try:
            if reenviada:
                replica = consulta.una_vez()
            elif self.fuente == "vivo":
                replica = consulta.completa()
            else:  # lo grabado y lo escrito de antemano se sirven tal cual
                return enviar(sin_vacios(pedido))
        except Queja as queja:
            clave = peticion.headers.get("authorization", "").removeprefix("Bearer ")
            raise queja.explicar(self.modelo, peticion.url.netloc.decode(), clave, self._razona) from None
        if self._razona and not habitos.ajustes.get("reasoning_effort", True):
            print("El modelo rechaza AGENTE_RAZONAMIENTO: se sigue sin ese ajuste.", file=sys.stderr)
        self.habitos = habitos  # lo aprendido solo se conserva si funcionó
        return replica

    @property
    def _razona(self) -> bool:
        return bool(self.habitos.ajustes.get("reasoning_effort"))

    def close(self) -> None:
        self.red.close()


def _segundos(peticion: httpx2.Request) -> float:
    segundos: float | None = peticion.extensions["timeout"]["read"]
    return math.inf if segundos is None else segundos
