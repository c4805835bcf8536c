"""Llamar a una función `async` o a un generador no ejecuta su cuerpo. Aquí se lleva hasta el final."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Awaitable, Coroutine, Iterator
from itertools import islice
from typing import Any

from anyio.from_thread import start_blocking_portal

from agente.motor.resultados import ErrorDeHerramienta

MAX_ELEMENTOS = 100_000


def terminar(valor: Any) -> Any:
    """El resultado de una corrutina, o los elementos de un iterador. Lo demás, tal cual."""
    if isinstance(valor, (Awaitable, AsyncIterator)):
        valor = _correr(_esperar(valor))
    if isinstance(valor, Iterator):
        valor = list(islice(valor, MAX_ELEMENTOS + 1))
        if len(valor) > MAX_ELEMENTOS:
            raise ErrorDeHerramienta("sin_fin", f"La herramienta da más de {MAX_ELEMENTOS} elementos.")
    return valor


def _hay_un_bucle() -> bool:
    """Uno de asyncio ya en marcha, como el de Jupyter: no puede haber dos en un hilo."""
    try:
        return asyncio.get_running_loop().is_running()
    except RuntimeError:
        return False


def _correr(corrutina: Coroutine[Any, Any, Any]) -> Any:
    """Con Ctrl+C, la cancela y espera a que acabe: nada escribe tras cerrarse la transacción."""
    if not _hay_un_bucle():
        with asyncio.Runner(loop_factory=asyncio.new_event_loop) as corredor:
            return corredor.run(corrutina)
    try:
        with start_blocking_portal() as otro_hilo:
            return otro_hilo.call(lambda: corrutina)
    except sqlite3.ProgrammingError as error:
        if "thread" not in str(error):
            raise
        causa = "Con un bucle de asyncio en marcha, como en Jupyter, una función async corre en otro hilo"
        remedio = "abre la conexión SQLite con check_same_thread=False."
        raise ErrorDeHerramienta("otro_hilo", f"{causa}: {remedio}") from error


async def _esperar(valor: Awaitable[Any] | AsyncIterator[Any]) -> Any:
    if isinstance(valor, Awaitable):
        return await valor
    elementos = []
    async for elemento in valor:
        elementos.append(elemento)
        if len(elementos) > MAX_ELEMENTOS:
            break
    return iter(elementos)
