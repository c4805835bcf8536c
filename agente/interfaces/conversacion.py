"""Una conversación con un agente, sin pantalla: la comparten la terminal, el cuaderno y la web.

El agente nace y trabaja en un hilo propio, siempre el mismo. Así le sirve lo que `crear` abra para un solo
hilo, como una conexión SQLite, y quien lo mira queda libre para atender un clic o un Ctrl+C.
"""

import re
import weakref
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from queue import SimpleQueue
from threading import Condition, Event, Thread
from typing import Literal, TypeVar

from openai import OpenAI

from agente._errores import EntradaInvalida, ErrorClaro
from agente._espera import PULSO, al_esperar
from agente.interfaces._guardada import Archivo, Guardada
from agente.interfaces.receta import Crear, Receta
from agente.motor import Compuerta, Estado, Evento, Fin, Propuesta, ficha_de, pausar

T = TypeVar("T")


@dataclass(frozen=True)
class Nota:
    """Un `trozo` de lo que escribe el modelo, una `espera` que impone su proveedor o un `aviso`."""

    tipo: Literal["trozo", "espera", "aviso"]
    texto: str


@dataclass(frozen=True)
class Desenlace:
    """Cómo acabó una escritura según la compuerta, diga lo que diga después el modelo."""

    propuesta: Propuesta
    tipo: Literal["desenlace"] = "desenlace"


Suceso = Evento | Nota | Desenlace


class FueraDeTurno(ErrorClaro):
    """Ahora no toca: hay un turno en marcha, la propuesta ya no espera o la conversación está cerrada."""


@dataclass
class _Turno:
    desde: int  # cuántos eventos tenía la traza cuando empezó
    acabado: bool = False
    sucesos: list[Suceso] = field(default_factory=list)
    cancelar: Event = field(default_factory=Event)


class Conversacion:
    """Un turno empieza con `enviar` o `decidir`, y llega a su fin lo mire alguien o no.

    Con `archivo`, sigue la conversación que haya en él y la guarda tras cada turno.
    """

    def __init__(
        self,
        crear: Receta | Crear,
        cliente: OpenAI | None = None,
        *,
        quien: str = "",
        archivo: str | Path | None = None,
    ) -> None:
        self.receta = crear if isinstance(crear, Receta) else Receta(crear)
        self.quien = quien or Compuerta().quien
        self.archivo = Archivo(Path(archivo)) if archivo else None
        guardada = self.archivo.leer(self._nombre) if self.archivo else None
        self.estado = guardada.estado if guardada else Estado()
        self.propuesta: Propuesta | None = None  # la que espera una decisión
        self._turno, self._novedad = _Turno(len(self.estado.traza), acabado=True), Condition()
        self._tareas: SimpleQueue[Callable[[], object] | None] = SimpleQueue()
        Thread(target=_atender, args=(self._tareas,), daemon=True).start()
        self._despedir = weakref.finalize(self, self._tareas.put, None)
        nacimiento = partial(self.receta.crear, cliente or self.receta.cliente(), pausar, self.quien)
        self.agente = self._en_su_hilo(nacimiento)
        self.fuente = ficha_de(self.agente.cliente, self.agente.modelo).etiqueta
        if guardada and guardada.propuesta:
            self._en_su_hilo(partial(self._retomar, guardada.propuesta))

    @property
    def ocupada(self) -> bool:
        return not self._turno.acabado

    def enviar(self, texto: str) -> Iterator[Suceso]:
        """Empieza un turno con ese mensaje. Si una propuesta esperaba, queda retirada."""
        if not texto.strip():
            raise EntradaInvalida("El mensaje está vacío.")
        if re.search("[\ud800-\udfff]", texto):  # así llegan los bytes de otra codificación
            raise EntradaInvalida("El mensaje no está en UTF-8: revisa su codificación.")
        return self._empezar(texto)

    def decidir(self, id: int, respuesta: object) -> Iterator[Suceso]:
        """Anota el sí o el no a la propuesta que se enseñó, y sigue. La segunda vez, `FueraDeTurno`."""
        with self._novedad:
            if self.propuesta is None or self.propuesta.id != id:
                raise FueraDeTurno(f"La propuesta {id} no espera ninguna decisión.")
            return self._empezar(None, lambda: self._compuerta.decidir(id, respuesta, self.quien))

    def cancelar(self) -> None:
        """Detiene el turno en marcha, si lo hay. Una herramienta que ya ha empezado, acaba."""
        self._turno.cancelar.set()

    def historia(self) -> Iterator[Suceso]:
        """Todo desde el principio, hasta el final del turno en marcha: para pintar una pantalla nueva."""
        turno = self._turno
        for evento in self.estado.traza[: turno.desde]:
            yield from self._con_desenlace(evento)
        yield from self._mirar(turno)

    def cerrar(self) -> None:
        """Cancela el turno y despide al hilo, sin esperarlo."""
        self.cancelar()
        self._despedir()

    @property
    def _nombre(self) -> str:
        return f"{self.receta.funcion.__module__}:{self.receta.nombre}"

    @property
    def _compuerta(self) -> Compuerta:
        assert self.agente.compuerta, "sin compuerta no hay propuestas"
        return self.agente.compuerta

    def _en_su_hilo(self, tarea: Callable[[], T]) -> T:
        futuro: Future[T] = Future()

        def hacer() -> None:
            try:
                futuro.set_result(tarea())
            except BaseException as error:
                futuro.set_exception(error)

        self._tareas.put(hacer)
        return futuro.result()

    def _retomar(self, guardada: Propuesta) -> None:
        """Un registro en memoria no sobrevive al programa, y en otro el mismo número es otra propuesta."""
        actual = self._consultar(guardada.id)
        if actual is None or actual.historia[0] != guardada.historia[0]:
            self.estado.propuesta = None  # se propone de nuevo, con los datos de ahora
        elif actual.situacion == "pendiente":
            self.propuesta = actual
            return
        self._empezar(None)

    def _consultar(self, id: int | str | None) -> Propuesta | None:
        if id is not None and self.agente.compuerta:
            with suppress(ErrorClaro):
                return self.agente.compuerta.registro[id]
        return None

    def _empezar(self, texto: str | None, antes: Callable[[], object] = lambda: None) -> Iterator[Suceso]:
        with self._novedad:
            if not self._despedir.alive:
                raise FueraDeTurno("La conversación está cerrada.")
            if self.ocupada:
                raise FueraDeTurno("El agente sigue con el mensaje anterior: espera, o detenlo.")
            turno = self._turno = _Turno(len(self.estado.traza))
            esperaba, self.propuesta = self.propuesta, None
            self._tareas.put(partial(self._correr, texto, antes, esperaba))
        return self._mirar(turno)

    def _correr(self, texto: str | None, antes: Callable[[], object], esperaba: Propuesta | None) -> None:
        turno = self._turno
        try:
            antes()
            with al_esperar(lambda aviso: self._contar(Nota("espera", aviso))):
                pasos = self.agente.pasos(
                    texto,
                    self.estado,
                    cancelar=turno.cancelar,
                    al_escribir=lambda trozo: self._contar(Nota("trozo", trozo)),
                )
                for evento in pasos:
                    self._contar(*self._con_desenlace(evento))
        except BaseException as error:  # en este hilo, nadie más lo enseñaría
            causa = str(error) if isinstance(error, ErrorClaro) else f"{type(error).__name__}: {error}"
            gasto = self.estado.gasto
            self.estado.traza.append(
                Fin(motivo="error", texto=causa, turnos=gasto.turnos, tokens=gasto.tokens)
            )
            self._contar(self.estado.traza[-1])
        finally:
            self._acabar(esperaba)

    def _acabar(self, esperaba: Propuesta | None) -> None:
        espera = None
        try:
            contadas = [s.propuesta.id for s in self._turno.sucesos if s.tipo == "desenlace"]
            if esperaba and esperaba.id not in contadas:  # el turno se cortó antes de contarlo
                self._contar(*map(Desenlace, filter(None, [self._consultar(esperaba.id)])))
            en_curso = self._consultar(self.estado.propuesta)
            espera = en_curso if en_curso and en_curso.situacion == "pendiente" else None
            if self.archivo:
                self.archivo.escribir(Guardada(agente=self._nombre, estado=self.estado, propuesta=espera))
        except Exception as error:
            self._contar(Nota("aviso", str(error)))
        finally:
            with self._novedad:
                self.propuesta, self._turno.acabado = espera, True
                self._novedad.notify_all()

    def _con_desenlace(self, evento: Evento) -> Iterator[Suceso]:
        yield evento
        escrituras = [herramienta.nombre for herramienta in self.agente.herramientas if herramienta.escribe]
        if (
            evento.tipo == "observa"
            and evento.herramienta in escrituras
            and "propuesta" in (evento.detalle or ())
        ):
            yield Desenlace(Propuesta.model_validate(evento.detalle["propuesta"]))

    def _contar(self, *sucesos: Suceso) -> None:
        with self._novedad:
            self._turno.sucesos += sucesos
            self._novedad.notify_all()

    def _mirar(self, turno: _Turno) -> Iterator[Suceso]:
        vistos = 0
        while not turno.acabado or vistos < len(turno.sucesos):
            with self._novedad:
                if not turno.acabado and vistos == len(turno.sucesos):
                    self._novedad.wait(PULSO)  # con plazo: sin él, Windows no atiende el Ctrl+C
                nuevos = turno.sucesos[vistos:]
            vistos += len(nuevos)
            yield from nuevos


def _atender(tareas: SimpleQueue[Callable[[], object] | None]) -> None:
    while tarea := tareas.get():
        tarea()
        del tarea  # que no mantenga viva una conversación que ya nadie usa
