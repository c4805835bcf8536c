"""Esperar a un modelo sin quedarse atrapado. Lo comparten el motor y el cliente, que no se importan."""

import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar, copy_context
from threading import Event, Thread
from typing import TypeVar

T = TypeVar("T")

PULSO = 0.1  # cada cuántos segundos se mira si hay que dejar de esperar


def _a_stderr(texto: str) -> None:
    print(f"ESPERA   {texto}", file=sys.stderr, flush=True)


_oyente: ContextVar[Callable[[str], object]] = ContextVar("oyente", default=_a_stderr)
_vigia: ContextVar[Callable[[], object]] = ContextVar("vigia", default=lambda: None)


class _Abandonada(BaseException):
    """Ya nadie espera esta llamada. No es una `Exception`, para que ningún reintento la atrape."""


@contextmanager
def valiendo(variable: ContextVar[T], valor: T) -> Iterator[None]:
    anterior = variable.set(valor)
    try:
        yield
    finally:
        variable.reset(anterior)


def al_esperar(oyente: Callable[[str], object]) -> AbstractContextManager[None]:
    """Aquí dentro, los avisos de que toca esperar al proveedor van a `oyente` y no a stderr."""
    return valiendo(_oyente, oyente)


def vigilando(vigia: Callable[[], object]) -> AbstractContextManager[None]:
    """Aquí dentro, toda espera llama a `vigia` a cada pulso, y se corta con lo que este lance."""
    return valiendo(_vigia, vigia)


def avisar(texto: str) -> None:
    _oyente.get()(texto)


def vigilar() -> None:
    _vigia.get()()


def dormir(segundos: float) -> None:
    fin = time.monotonic() + segundos
    while (queda := fin - time.monotonic()) > 0:
        time.sleep(min(queda, PULSO))
        vigilar()


def en_otro_hilo(llamada: Callable[[], T]) -> T:
    """Para lo que bloquea sin dejar vigilar. Si la espera se corta, el hilo queda abandonado."""
    futuro: Future[T] = Future()
    abandono = Event()

    def vigia() -> None:
        if abandono.is_set():
            raise _Abandonada

    def trabajar() -> None:
        _vigia.set(vigia)
        try:
            futuro.set_result(llamada())
        except BaseException as error:
            futuro.set_exception(error)

    try:
        # No vale un ThreadPoolExecutor: al salir del programa esperaría a la llamada colgada.
        Thread(target=copy_context().run, args=(trabajar,), daemon=True).start()
        while not wait([futuro], PULSO).done:
            vigilar()
        return futuro.result()
    finally:
        abandono.set()
