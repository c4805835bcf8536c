"""Esperar a un modelo sin quedarse atrapado. Lo comparten el motor y el cliente, que no se importan."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar, copy_context
from queue import Empty, SimpleQueue
from threading import Event, Thread
from typing import Any, TypeVar

T = TypeVar("T")

PULSO = 0.1  # cada cuántos segundos se mira si hay que dejar de esperar

_oyente: ContextVar[Callable[[str], object] | None] = ContextVar("oyente", default=None)
_abandono: ContextVar[Event | None] = ContextVar("abandono", default=None)


class Abandonada(BaseException):
    """Ya nadie espera esta llamada. No es una `Exception`, para que ningún reintento la atrape."""


@contextmanager
def al_esperar(oyente: Callable[[str], object]) -> Iterator[None]:
    """Aquí dentro, los avisos de que toca esperar al proveedor van a `oyente` y no a stderr."""
    anterior = _oyente.set(oyente)
    try:
        yield
    finally:
        _oyente.reset(anterior)


def avisar(texto: str) -> None:
    if oyente := _oyente.get():
        oyente(texto)
    else:
        print(f"ESPERA   {texto}", file=sys.stderr, flush=True)


def dormir(segundos: float) -> None:
    (_abandono.get() or Event()).wait(segundos)
    seguir()


def seguir() -> None:
    """Corta la llamada en curso si quien la pidió ya se fue."""
    if (abandono := _abandono.get()) and abandono.is_set():
        raise Abandonada


def vigilada(llamada: Callable[[], T], vigilar: Callable[[], object]) -> T:
    """Hace la llamada en otro hilo y, mientras, llama a `vigilar`: si lanza algo, la abandona."""
    buzon: SimpleQueue[tuple[str, Any]] = SimpleQueue()
    abandono = Event()

    def trabajar() -> None:
        _abandono.set(abandono)
        _oyente.set(lambda texto: buzon.put(("aviso", texto)))
        try:
            buzon.put(("resultado", llamada()))
        except BaseException as error:
            buzon.put(("error", error))

    try:
        Thread(target=copy_context().run, args=(trabajar,), daemon=True).start()
        while True:
            try:
                clase, valor = buzon.get(timeout=PULSO)
            except Empty:
                clase, valor = "nada", None
            if clase == "resultado":
                resultado: T = valor
                return resultado
            if clase == "error":
                raise valor
            if clase == "aviso":
                avisar(valor)
            vigilar()
    finally:
        abandono.set()
