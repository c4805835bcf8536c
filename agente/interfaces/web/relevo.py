"""El relevo: una clase entera habla con un modelo a través de una clave que nadie ve."""

import json
from collections.abc import Callable, Generator
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from itertools import chain
from threading import Event
from typing import Any

import httpx2

from agente._conexiones import Cuerpo
from agente._errores import EntradaInvalida
from agente._espera import vigilando
from agente.interfaces.web.flujo import FLUJO, mensaje
from agente.interfaces.web.pedido import Json, Pedido, leer_pedido
from agente.interfaces.web.portero import Portero, Rechazo, huella
from agente.interfaces.web.rechazos import (
    FALLIDAS,
    al_anfitrion,
    como_openai,
    como_rechazo,
    con_otras_palabras,
)
from agente.modelo import Cliente, ErrorDeModelo
from agente.modelo.flujo import como_sse

_SE_DEVUELVE = ("id", "object", "created", "model", "choices", "usage")


@dataclass
class Relevo:
    """Reserva, llama y liquida. De una petición solo se guarda de quién fue, cuándo y cuánto costó."""

    portero: Portero
    cliente: Cliente
    _clientes: dict[str, Cliente] = field(default_factory=dict, repr=False)

    def reenviar(
        self, token: str, pedido: Pedido, al_escribir: Callable[[str], object] | None = None
    ) -> Json:
        """La respuesta del modelo, o un `Rechazo`. Si la llamada se corta, se queda con la reserva."""
        reserva = self.portero.reservar(token, pedido.maximo)
        cuerpo = pedido.cuerpo | {"model": self.cliente.modelo}
        escribio = Event()

        def oir(trozo: str) -> None:
            escribio.set()
            if al_escribir:
                al_escribir(trozo)

        try:
            respuesta = self._cliente_de(token).una_vez(cuerpo, al_escribir=oir if al_escribir else None)
        except ErrorDeModelo as error:
            al_anfitrion(f"Falló una llamada al modelo: {error}")
            if _salio_gratis(error) and not escribio.is_set():
                self.portero.liquidar(reserva, 0)
            raise con_otras_palabras(error) from None
        self.portero.liquidar(reserva, _coste(respuesta) or pedido.maximo)
        return {campo: respuesta[campo] for campo in _SE_DEVUELVE if campo in respuesta}

    def atender(self, token: str, pedido: Pedido, se_fue: Event, emitir: Callable[[str], object]) -> None:
        """Emite el cuerpo de la respuesta. Colgar corta un flujo; una llamada sin él acaba, y se liquida."""

        def vigia() -> None:
            if pedido.stream and se_fue.is_set():
                raise Rechazo(400, "Ya nadie espera esta respuesta.")

        with vigilando(vigia):
            for trozo in self._cuerpo(token, pedido):
                emitir(trozo.decode())

    def a_cuenta_de(self, token: str, al_rechazar: Callable[[Rechazo], object]) -> Cliente:
        """Un cliente que pasa por el relevo sin salir del proceso, para las páginas."""

        def atender(peticion: httpx2.Request) -> httpx2.Response:
            try:
                pedido = leer_pedido(peticion.content)
                trozos = self._cuerpo(token, pedido)
                tipo = {"Content-Type": FLUJO if pedido.stream else "application/json"}
                flujo = Cuerpo(chain([next(trozos)], trozos), trozos.close)
                return httpx2.Response(200, stream=flujo, headers=tipo)
            except (Rechazo, EntradaInvalida) as error:
                al_rechazar(rechazo := como_rechazo(error))
                cuerpo, cabeceras = como_openai(rechazo)
                return httpx2.Response(rechazo.codigo, json=cuerpo, headers=cabeceras)

        return Cliente(
            modelo=self.cliente.modelo,
            fuente=self.cliente.fuente,
            etiqueta=self.cliente.etiqueta,
            api_key="sin-clave",
            base_url="http://127.0.0.1/v1",
            http_client=httpx2.Client(transport=httpx2.MockTransport(atender)),
        )

    def _cuerpo(self, token: str, pedido: Pedido) -> Generator[bytes, None, None]:
        """Lo que falle antes del primer trozo se lanza; después, ya solo cabe dentro del flujo."""
        if not pedido.stream:
            yield json.dumps(self.reenviar(token, pedido)).encode()
            return
        with closing(como_sse(partial(self.reenviar, token, pedido), self.cliente.modelo)) as trozos:
            yield next(trozos)
            try:
                yield from trozos
            except (Rechazo, EntradaInvalida, ErrorDeModelo) as error:
                yield mensaje(**como_openai(como_rechazo(error))[0]).encode()

    def _cliente_de(self, token: str) -> Cliente:
        """Un cliente aprende de los rechazos: que la petición rara de uno no cambie las de los demás."""
        if (clave := huella(token)) not in self._clientes:
            self._clientes[clave] = self.cliente.aparte()
        return self._clientes[clave]


def _coste(respuesta: Json) -> int:
    """Lo que el proveedor dice que costó, o 0. Alguno cuenta el razonamiento solo en el total."""
    uso: Any = respuesta.get("usage")
    entrada, salida, total = (
        n if isinstance(uso, dict) and isinstance(n := uso.get(f"{cuales}_tokens"), int) and n > 0 else 0
        for cuales in ("prompt", "completion", "total")
    )
    return max(total, entrada + salida if entrada and salida else 0)


def _salio_gratis(error: ErrorDeModelo) -> bool:
    """Solo si consta que el modelo no trabajó. En la duda (un plazo agotado), la reserva se queda."""
    if error.queja is None:
        return error.sin_conexion
    rechazada = error.queja.estado >= 400 or error.queja.codigo == 429
    return (
        rechazada and error.queja.estado not in (408, 504, 524) and not any(map(error.queja.dice, FALLIDAS))
    )
