"""El relevo: una clase entera habla con un modelo a través de una clave que nadie ve."""

import json
import math
from collections import defaultdict
from collections.abc import Generator
from contextlib import closing
from functools import partial
from threading import Event
from typing import Any

import httpx2

from agente._contenido import Json
from agente._errores import EntradaInvalida, ErrorClaro
from agente._espera import Oyente
from agente.interfaces.web.flujo import mensaje
from agente.interfaces.web.pedido import Pedido, leer_pedido
from agente.interfaces.web.rechazos import AVISA, CAUSAS, Rechazo, al_anfitrion, como_rechazo
from agente.interfaces.web.visita import Visita
from agente.modelo import Cliente, ErrorDeModelo
from agente.modelo.errores import LLAMADA_MAL_HECHA, TOPE_AGOTADO
from agente.modelo.flujo import Cuerpo, como_sse

_SE_DEVUELVE = ("id", "object", "created", "model", "choices", "usage")
# Generaciones fallidas, que se pagan. Con su código, el cliente del curso sabe cómo repetirlas.
_FALLIDAS = {LLAMADA_MAL_HECHA: "tool_use_failed", TOPE_AGOTADO: "json_validate_failed"}


class Relevo:
    """Reserva, llama y liquida. De una petición solo se guarda de quién fue, cuándo y cuánto costó."""

    def __init__(self, cliente: Cliente) -> None:
        self.cliente = cliente
        # Un cliente aprende de los rechazos: que la petición rara de uno no cambie las de los demás.
        self._clientes = defaultdict[str, Cliente](cliente.aparte)

    def responder(self, visita: Visita, pedido: Pedido) -> Generator[bytes, None, None]:
        """El cuerpo de la respuesta. Un fallo antes del primer trozo se lanza; después, va en el flujo."""
        reenviar = partial(self._reenviar, visita, pedido)
        if not pedido.stream:
            yield json.dumps(reenviar()).encode()
            return
        with closing(como_sse(reenviar, self.cliente.modelo)) as trozos:
            yield next(trozos)
            try:
                yield from trozos
            except ErrorClaro as error:
                yield mensaje(como_rechazo(error).como_openai).encode()

    def a_cuenta_de(self, visita: Visita) -> Cliente:
        """Para las páginas: un cliente que pasa por el relevo sin salir del proceso."""

        def atender(peticion: httpx2.Request) -> httpx2.Response:
            try:
                trozos = self.responder(visita, leer_pedido(peticion.content))
                return httpx2.Response(200, stream=Cuerpo(trozos))
            except (Rechazo, EntradaInvalida) as error:
                visita.anotar(rechazo := como_rechazo(error))
                return httpx2.Response(rechazo.codigo, json=rechazo.como_openai, headers=rechazo.cabeceras)

        return Cliente(
            modelo=self.cliente.modelo,
            fuente=self.cliente.fuente,
            etiqueta=self.cliente.etiqueta,
            api_key="sin-clave",
            base_url="http://127.0.0.1/v1",
            http_client=httpx2.Client(transport=httpx2.MockTransport(atender)),
        )

    def _reenviar(self, visita: Visita, pedido: Pedido, oyente: Oyente | None = None) -> Json:
        """La respuesta del modelo, o un `Rechazo`. Si la llamada se corta, se queda con la reserva."""
        reserva = visita.portero.reservar(visita.token, pedido.maximo)
        cuerpo = pedido.cuerpo | {"model": self.cliente.modelo, "max_tokens": pedido.tope}
        escribio = Event()

        def oir(trozo: str) -> None:
            escribio.set()
            if oyente:
                oyente(trozo)

        try:
            respuesta = self._clientes[visita.huella].una_vez(cuerpo, al_escribir=oir if oyente else None)
        except ErrorDeModelo as error:
            al_anfitrion(f"Falló una llamada al modelo: {error}")
            if _salio_gratis(error) and not escribio.is_set():
                visita.portero.liquidar(reserva, 0)
            raise _con_otras_palabras(error) from None
        visita.portero.liquidar(reserva, _coste(respuesta.get("usage")) or pedido.maximo)
        return {campo: respuesta[campo] for campo in _SE_DEVUELVE if campo in respuesta}


def _coste(uso: Any) -> int:
    """Lo que el proveedor dice que costó, o 0. Alguno cuenta el razonamiento solo en el total."""
    entrada, salida, total = (
        n if isinstance(uso, dict) and isinstance(n := uso.get(f"{cuales}_tokens"), int) and n > 0 else 0
        for cuales in ("prompt", "completion", "total")
    )
    return max(total, entrada + salida if entrada and salida else 0)


def _salio_gratis(error: ErrorDeModelo) -> bool:
    """Solo si consta que el modelo no trabajó. En la duda (un plazo agotado), la reserva se queda."""
    if (queja := error.queja) is None:
        return error.causa == "conexion"
    trabajo = queja.estado in (408, 504, 524) or any(map(queja.dice, _FALLIDAS))
    return not trabajo and (queja.estado >= 400 or queja.codigo == 429)


def _con_otras_palabras(error: ErrorDeModelo) -> Rechazo:
    """De la queja del proveedor solo sale de qué tipo es: su texto puede llevar la clave o la cuenta."""
    if (queja := error.queja) is None:
        return Rechazo(502, CAUSAS["conexion"])
    for patron, clave in _FALLIDAS.items():
        if queja.dice(patron):
            return Rechazo(400, "El modelo escribió mal una llamada o su JSON: repite.", clave=clave)
    if queja.causa in ("clave", "saldo"):
        return Rechazo(502 if queja.causa == "clave" else 429, CAUSAS[queja.causa])
    if queja.causa == "no_cabe":  # con este código, el agente del alumno recorta su hilo y repite
        return Rechazo(400, CAUSAS["no_cabe"], clave="context_length_exceeded")
    if queja.codigo == 429:
        espera = math.ceil(queja.espera or 2)
        return Rechazo(429, f"El modelo está saturado: vuelve a intentarlo en {espera} s.", espera)
    if queja.codigo in (400, 422):
        return Rechazo(400, f"El modelo rechazó la petición: revísala y, si se repite, {AVISA}")
    clave = "server_error" if queja.codigo >= 500 else ""
    return Rechazo(502, f"El modelo ha fallado: si se repite, {AVISA}", clave=clave)
