"""Un turno de cualquier agente, en segundo plano: llega a su fin lo mire alguien o no."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from threading import Event
from typing import Literal

from agente._espera import al_esperar
from agente.interfaces._hilo import Hilo
from agente.interfaces.texto import explicar
from agente.motor import Evento, Fin, Gasto, Propuesta

TipoDeNota = Literal["trozo", "espera", "aviso"]


@dataclass(frozen=True)
class Nota:
    """Un `trozo` de lo que escribe el modelo, una `espera` que impone su proveedor o un `aviso`."""

    tipo: TipoDeNota
    texto: str


@dataclass(frozen=True)
class Desenlace:
    """Cómo acabó una escritura según la compuerta, diga lo que diga después el modelo."""

    propuesta: Propuesta
    tipo: Literal["desenlace"] = "desenlace"


Suceso = Evento | Nota | Desenlace


class Turno:
    """Apunta en `sucesos` lo que da `trabajo(turno)`. Cada `for` los recorre todos, según llegan."""

    def __init__(self, trabajo: Callable[["Turno"], Iterable[Suceso]], hilo: Hilo | None = None) -> None:
        self.sucesos: list[Suceso] = []
        self.cancelar, self._fin = Event(), Event()
        (hilo or Hilo()).encargar(lambda: self._correr(trabajo))

    @property
    def acabado(self) -> bool:
        return self._fin.is_set()

    def notar(self, tipo: TipoDeNota, texto: str) -> None:
        self.sucesos.append(Nota(tipo, texto))

    def __iter__(self) -> Iterator[Suceso]:
        vistos = 0
        while not self.acabado or vistos < len(self.sucesos):
            if vistos < len(self.sucesos):
                yield self.sucesos[vistos]
                vistos += 1
            else:
                self._fin.wait(0.03)

    def _correr(self, trabajo: Callable[["Turno"], Iterable[Suceso]]) -> None:
        try:
            with al_esperar(lambda aviso: self.notar("espera", aviso)):
                for suceso in trabajo(self):
                    self.sucesos.append(suceso)
        except BaseException as error:  # en este hilo, nadie más lo enseñaría
            self.sucesos.append(fin_por(error, Gasto()))
        self._fin.set()


def fin_por(error: BaseException, gasto: Gasto) -> Fin:
    return Fin(motivo="error", texto=explicar(error), turnos=gasto.turnos, tokens=gasto.tokens)
