"""Envíos que se pueden cortar.

El plazo de httpx vale para cada lectura, así que un servidor que gotea espacios no lo agota nunca.
Aquí se lee a intervalos cortos, y entre uno y otro se mira el reloj y si alguien sigue esperando.
Al cortar se cierra la conexión, que es lo que hace que un servidor deje de generar.
"""

import math
from collections.abc import Callable
from contextvars import ContextVar
from functools import partial
from time import monotonic
from typing import Any, TypeVar

from httpcore2 import ReadTimeout

from agente._espera import PULSO, en_otro_hilo, valiendo, vigilar

T = TypeVar("T")

_limite: ContextVar[float] = ContextVar("limite", default=math.inf)
_puede_bloquear: ContextVar[bool] = ContextVar("puede_bloquear", default=True)


class _HayQueConectar(Exception):
    """No queda una conexión abierta. Todavía no se ha enviado nada."""


def cortable(enviar: Callable[[], T], segundos: float) -> T:
    """Conectar no se puede hacer a intervalos: solo entonces se paga el ir a otro hilo."""
    with valiendo(_limite, monotonic() + segundos):
        try:
            with valiendo(_puede_bloquear, False):
                return enviar()
        except _HayQueConectar:
            pass
        with valiendo(_puede_bloquear, True):  # este envío puede ir dentro de otro
            return en_otro_hilo(enviar)


def al_conectar(suceso: str, datos: dict[str, Any]) -> None:
    """Para la extensión `trace` de httpx, que avisa de cada conexión nueva y la entrega."""
    if suceso.endswith("connect_tcp.started") and not _puede_bloquear.get():
        raise _HayQueConectar
    if suceso.endswith(("connect_tcp.complete", "start_tls.complete")):
        conexion = datos["return_value"]
        conexion.read = partial(_leer, conexion.read)
    elif suceso.endswith("send_request_headers.started"):
        vigilar()  # si se canceló mientras conectaba, la petición no sale


def _leer(leer: Callable[[int, float], bytes], max_bytes: int, timeout: float | None = None) -> bytes:
    limite = min(_limite.get(), monotonic() + (timeout or math.inf))
    while (queda := limite - monotonic()) > 0:
        vigilar()
        try:
            return leer(max_bytes, min(queda, PULSO))
        except ReadTimeout:
            continue
    raise ReadTimeout
