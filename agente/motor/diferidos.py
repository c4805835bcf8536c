"""Llamar a una función `async` o a un generador no ejecuta su cuerpo. Aquí se lleva hasta el final."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Iterator
from contextlib import contextmanager
from itertools import islice
from typing import Any

from agente.motor.resultados import ErrorDeHerramienta

MAX_ELEMENTOS = 100_000


def terminar(valor: Any) -> Any:
    """El resultado de una corrutina, o los elementos de un iterador. Lo demás, tal cual."""
    if isinstance(valor, Awaitable | AsyncIterator):
        # En este mismo hilo, que es el que tiene abierta la transacción y el que recibe el Ctrl+C.
        with _sin_otro_bucle(), asyncio.Runner(loop_factory=asyncio.new_event_loop) as corredor:
            valor = corredor.run(_esperar(valor))
    if isinstance(valor, Iterator):
        valor = list(islice(valor, MAX_ELEMENTOS + 1))
        if len(valor) > MAX_ELEMENTOS:
            raise ErrorDeHerramienta("sin_fin", f"La herramienta da más de {MAX_ELEMENTOS} elementos.")
    return valor


async def _esperar(valor: Awaitable[Any] | AsyncIterator[Any]) -> Any:
    if isinstance(valor, Awaitable):
        return await valor
    elementos = []
    async for elemento in valor:
        elementos.append(elemento)
        if len(elementos) > MAX_ELEMENTOS:
            break
    return iter(elementos)


@contextmanager
def _sin_otro_bucle() -> Iterator[None]:
    """Aparta el bucle de asyncio en marcha, como el de Jupyter: no puede haber dos en un hilo."""
    bucle = asyncio._get_running_loop()
    tarea = asyncio.current_task() if bucle else None
    if bucle and tarea:
        asyncio._leave_task(bucle, tarea)
    asyncio._set_running_loop(None)
    try:
        yield
    finally:
        asyncio._set_running_loop(bucle)
        if bucle and tarea:
            asyncio._enter_task(bucle, tarea)
