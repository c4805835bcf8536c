"""Conexiones que se pueden cortar.

El plazo de httpx vale para cada lectura, así que un servidor que gotea espacios no lo agota nunca.
Aquí se lee a intervalos cortos, y entre uno y otro se mira el reloj y si alguien sigue esperando.
Al cortar se cierra la conexión, que es lo que hace que un servidor deje de generar.
"""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import partial
from time import monotonic
from typing import Any

from httpcore2 import ReadTimeout

from agente._espera import PULSO, seguir

_limite: ContextVar[float] = ContextVar("limite", default=math.inf)


@contextmanager
def plazo_total(segundos: float) -> Iterator[None]:
    anterior = _limite.set(monotonic() + segundos)
    try:
        yield
    finally:
        _limite.reset(anterior)


def al_conectar(suceso: str, datos: dict[str, Any]) -> None:
    """Para la extensión `trace` de httpx, que entrega cada conexión nueva."""
    if suceso.endswith(("connect_tcp.complete", "start_tls.complete")):
        seguir()
        conexion = datos["return_value"]
        conexion.read = partial(_leer, conexion.read)


def _leer(leer: Callable[[int, float], bytes], max_bytes: int, timeout: float | None = None) -> bytes:
    limite = min(_limite.get(), monotonic() + (timeout or math.inf))
    while (queda := limite - monotonic()) > 0:
        seguir()
        try:
            return leer(max_bytes, min(queda, PULSO))
        except ReadTimeout:
            continue
    raise ReadTimeout
