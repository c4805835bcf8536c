"""Un hilo que hace sus encargos por orden. El de un `ThreadPoolExecutor` no dejaría salir del programa."""

import weakref
from collections.abc import Callable
from concurrent.futures import Future
from queue import SimpleQueue
from threading import Thread
from typing import TypeVar

from agente._espera import cumplir

T = TypeVar("T")


class Hilo:
    """Acaba, con todo lo encargado hecho, tras `despedir` o cuando ya nadie lo usa."""

    def __init__(self) -> None:
        self._encargos: SimpleQueue[Callable[[], None] | None] = SimpleQueue()
        self.despedir = weakref.finalize(self, self._encargos.put, None)
        Thread(target=_atender, args=(self._encargos,), daemon=True).start()

    def encargar(self, tarea: Callable[[], T]) -> Future[T]:
        futuro: Future[T] = Future()
        self._encargos.put(lambda: cumplir(futuro, tarea))
        return futuro


def _atender(encargos: SimpleQueue[Callable[[], None] | None]) -> None:
    while hacer := encargos.get():
        hacer()
        del hacer  # mantendría vivo a quien lo encargó
