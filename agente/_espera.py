"""Esperar a un modelo sin quedarse atrapado. Lo comparten el motor y el cliente, que no se importan."""

import sys
import time
from collections.abc import Callable, Generator
from concurrent.futures import Future
from contextlib import AbstractContextManager, suppress
from contextvars import ContextVar, copy_context
from queue import Empty, SimpleQueue
from threading import Event, Thread
from typing import Generic, TypeVar, cast

T = TypeVar("T")

PULSO = 0.1  # cada cuántos segundos se mira si hay que dejar de esperar


def _a_stderr(texto: str) -> None:
    print(f"ESPERA   {texto}", file=sys.stderr, flush=True)


_oyente: ContextVar[Callable[[str], object]] = ContextVar("oyente", default=_a_stderr)
_vigias: ContextVar[tuple[Callable[[], object], ...]] = ContextVar("vigias", default=())


class _Abandonada(BaseException):
    """Ya nadie espera esta llamada. No es una `Exception`, para que ningún reintento la atrape."""


class valiendo(Generic[T]):
    """Dentro del `with`, `variable` vale `valor`. Como clase cuesta menos, y va en cada llamada."""

    def __init__(self, variable: ContextVar[T], valor: T) -> None:
        self.variable, self.valor = variable, valor

    def __enter__(self) -> None:
        self.anterior = self.variable.set(self.valor)

    def __exit__(self, *_: object) -> None:
        self.variable.reset(self.anterior)


def al_esperar(oyente: Callable[[str], object]) -> AbstractContextManager[None]:
    """Aquí dentro, los avisos de que toca esperar al proveedor van a `oyente` y no a stderr."""
    return valiendo(_oyente, oyente)


def vigilando(vigia: Callable[[], object]) -> AbstractContextManager[None]:
    """Aquí dentro, toda espera llama también a `vigia` a cada pulso, y se corta con lo que este lance."""
    return valiendo(_vigias, (*_vigias.get(), vigia))


def avisar(texto: str) -> None:
    _oyente.get()(texto)


def vigilar() -> None:
    for vigia in _vigias.get():
        vigia()


def dormir(segundos: float) -> None:
    fin = time.monotonic() + segundos
    while (queda := fin - time.monotonic()) > 0:
        time.sleep(min(queda, PULSO))
        vigilar()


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


def segun_llega(trabajo: Callable[[Callable[[str], object]], T]) -> Generator[str | T, None, None]:
    """Hace `trabajo(entregar)` en otro hilo, y da cada texto que entregue y, al final, su resultado."""
    cola: SimpleQueue[str | Future[T]] = SimpleQueue()
    abandono = Event()

    def vigia() -> None:
        if abandono.is_set():
            raise _Abandonada

    def trabajar() -> None:
        _vigias.set((vigia,))
        final: Future[T] = Future()
        cumplir(final, lambda: trabajo(cola.put))
        cola.put(final)

    try:
        # No vale un ThreadPoolExecutor: al salir del programa esperaría a la llamada colgada.
        Thread(target=copy_context().run, args=(trabajar,), daemon=True).start()
        while not isinstance(parte := _siguiente(cola), Future):
            yield parte
        vigilar()  # si se canceló mientras conectaba, la petición ya no sale
        yield parte.result()
    finally:
        abandono.set()


def _siguiente(cola: SimpleQueue[T]) -> T:
    while True:
        vigilar()
        with suppress(Empty):
            return cola.get(timeout=PULSO)
