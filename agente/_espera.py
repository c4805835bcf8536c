"""Mientras un modelo contesta: poder dejar de esperarlo, saber por qué tarda y leer lo que escribe.

El motor lo pide con un `with` y el cliente lo atiende, con el SDK en medio y sin importarse entre sí.
"""

import sys
import time
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import CancelledError, Future
from contextlib import AbstractContextManager, contextmanager, suppress
from contextvars import ContextVar, copy_context
from dataclasses import dataclass
from queue import Empty, SimpleQueue
from threading import Event, Thread
from typing import TypeVar, cast

T = TypeVar("T")
Oyente = Callable[[str], object]

PULSO = 0.1  # cada cuántos segundos se mira si hay que dejar de esperar


@dataclass
class Escaparate:
    """Entrega cada letra una sola vez: de un reintento, solo lo que continúe lo ya entregado."""

    al_escribir: Oyente
    entregado: str = ""

    def mostrar(self, texto: str) -> None:
        nuevo = texto[len(self.entregado) :]
        if nuevo and texto.startswith(self.entregado):
            self.entregado = texto
            self.al_escribir(nuevo)


def _a_stderr(texto: str) -> None:
    print(f"ESPERA   {texto}", file=sys.stderr, flush=True)


_avisos: ContextVar[Oyente] = ContextVar("avisos", default=_a_stderr)
_vigias: ContextVar[tuple[Callable[[], object], ...]] = ContextVar("vigias", default=())
lector: ContextVar[Escaparate | None] = ContextVar("lector", default=None)


@contextmanager
def _valiendo(variable: ContextVar[T], valor: T) -> Iterator[T]:
    anterior = variable.set(valor)
    try:
        yield valor
    finally:
        variable.reset(anterior)


def al_esperar(oyente: Oyente) -> AbstractContextManager[object]:
    """Aquí dentro, los avisos de que toca esperar al proveedor van a `oyente` y no a stderr."""
    return _valiendo(_avisos, oyente)


def vigilando(vigia: Callable[[], object]) -> AbstractContextManager[object]:
    """Aquí dentro, toda espera llama también a `vigia` a cada pulso, y se corta con lo que este lance."""
    return _valiendo(_vigias, (*_vigias.get(), vigia))


def leyendo(al_escribir: Oyente | None) -> AbstractContextManager[Escaparate | None]:
    """Aquí dentro, un modelo en vivo contesta por trozos, y `al_escribir` los recibe."""
    return _valiendo(lector, Escaparate(al_escribir) if al_escribir else None)


def avisar(texto: str) -> None:
    _avisos.get()(texto)


def vigilar() -> None:
    for vigia in _vigias.get():
        vigia()


def dormir(segundos: float) -> None:
    en_otro_hilo(lambda: time.sleep(segundos))


def cumplir(futuro: Future[T], tarea: Callable[[], T]) -> None:
    """Deja en `futuro` lo que `tarea` devuelva o lance, para quien lo espera en otro hilo."""
    try:
        futuro.set_result(tarea())
    except BaseException as error:
        futuro.set_exception(error)


def en_otro_hilo(llamada: Callable[[], T]) -> T:
    """Para lo que bloquea sin dejar vigilar. Si la espera se corta, el hilo queda abandonado."""
    (resultado,) = segun_llega(lambda _: llamada())
    return cast(T, resultado)


def segun_llega(trabajo: Callable[[Oyente], T]) -> Generator[str | T, None, None]:
    """Hace `trabajo(entregar)` en otro hilo, y da cada texto que entregue y, al final, su resultado."""
    cola: SimpleQueue[str | None] = SimpleQueue()
    final: Future[T] = Future()
    abandono = Event()

    def vigia() -> None:
        if abandono.is_set():
            raise CancelledError

    def trabajar() -> None:
        _vigias.set((vigia,))
        cumplir(final, lambda: trabajo(cola.put))
        cola.put(None)

    try:
        # No vale un ThreadPoolExecutor: al salir del programa esperaría a la llamada colgada.
        Thread(target=copy_context().run, args=(trabajar,), daemon=True).start()
        while True:
            vigilar()
            with suppress(Empty):
                if (texto := cola.get(timeout=PULSO)) is None:
                    break
                yield texto
        vigilar()  # si se canceló mientras conectaba, la petición ya no sale
        yield final.result()
    finally:
        abandono.set()
