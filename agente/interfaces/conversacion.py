"""Una conversación con un agente, sin pantalla: la comparten la terminal, el cuaderno y la web.

El agente nace y trabaja en un hilo propio, siempre el mismo. Así le sirve lo que `crear` abra para un solo
hilo, como una conexión SQLite, y quien lo mira queda libre para atender un clic o un Ctrl+C.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path
from threading import Condition, Event
from typing import Literal

from openai import OpenAI

from agente._errores import EntradaInvalida, ErrorClaro
from agente._espera import PULSO, al_esperar
from agente.interfaces._guardada import Archivo
from agente.interfaces._hilo import Hilo
from agente.interfaces.receta import Crear, Receta
from agente.motor import Compuerta, Estado, Evento, Fin, Parada, Propuesta, ficha_de, pausar
from agente.motor.compuerta.compuerta import usuario

_NO_CONSTA = (
    "La propuesta que esperaba no consta en el registro de este agente, y se calcula de nuevo. "
    "Si llegaste a aprobarla, comprueba antes los datos."
)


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

    Con `archivo`, sigue la conversación que haya en él y la guarda tras cada turno y cada escritura.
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
        self.quien = quien or usuario()
        self.archivo = Archivo(archivo, self.receta) if archivo else None
        guardada = self.archivo.leer() if self.archivo else None
        self.estado = guardada.estado if guardada else Estado()
        self.propuesta: Propuesta | None = None  # la que espera una decisión
        self._turno = _Turno(len(self.estado.traza), acabado=True)
        self._hilo, self._novedad = Hilo(), Condition()
        elegido = cliente or self.receta.cliente()
        self.agente = self._hilo.encargar(lambda: self.receta.crear(elegido, pausar, self.quien)).result()
        self.fuente = ficha_de(self.agente.cliente, self.agente.modelo).etiqueta
        self.estado.propuesta = None  # su número solo vale si `_retomar` la encuentra en este registro
        if guardada and (esperaba := guardada.propuesta):
            self._hilo.encargar(lambda: self._retomar(esperaba)).result()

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
        return self._resolver(id, lambda: self._compuerta.decidir(id, respuesta, self.quien))

    def retirar(self, id: int, motivo: str) -> Iterator[Suceso]:
        """Acaba el turno sin un sí ni un no. El modelo leerá el motivo."""

        def parar() -> None:
            self._compuerta.retirar(id, motivo)
            raise Parada("cancelado", motivo)

        return self._resolver(id, parar)

    def cancelar(self) -> None:
        """Detiene el turno en marcha, si lo hay. Una herramienta que ya ha empezado, acaba."""
        self._turno.cancelar.set()

    def pasado(self) -> list[Suceso]:
        """Lo anterior al último turno."""
        return [suceso for n in range(self._turno.desde) for suceso in self._sucesos_de(n)]

    def mirar(self) -> Iterator[Suceso]:
        """El último turno desde su principio y, si sigue en marcha, según ocurre."""
        return self._seguir(self._turno)

    def historia(self) -> Iterator[Suceso]:
        """Las dos cosas seguidas, para pintar una pantalla nueva."""
        with self._novedad:
            return chain(self.pasado(), self.mirar())

    def guardar(self, ruta: str | Path) -> Path:
        """La guarda en un archivo nuevo, desde ahora."""
        archivo = Archivo(ruta, self.receta)
        if archivo.leer():
            raise EntradaInvalida(f"{archivo.ruta} ya guarda una conversación: elige un archivo nuevo.")
        with self._novedad:
            self._exigir_libre()
            archivo.escribir(self.estado, self.propuesta)
            self.archivo = archivo
        return archivo.ruta

    def cerrar(self) -> None:
        """Cancela el turno y despide al hilo, sin esperarlo. Si no se guarda, retira lo que esperaba."""
        with self._novedad, suppress(FueraDeTurno):
            if self.propuesta and not self.archivo:
                self.retirar(self.propuesta.id, "La conversación se cerró.")
        self.cancelar()
        self._hilo.despedir()

    @property
    def _compuerta(self) -> Compuerta:
        assert self.agente.compuerta, "sin compuerta no hay propuestas"
        return self.agente.compuerta

    def _consultar(self, id: int | str | None) -> Propuesta | None:
        if id is not None and self.agente.compuerta:
            with suppress(ErrorClaro):
                return self._compuerta.registro[id]
        return None

    def _retomar(self, guardada: Propuesta) -> None:
        """Un registro en memoria no sobrevive al programa, y en otro el mismo número es otra propuesta."""
        actual = self._consultar(guardada.id)
        if actual is None or actual.historia[0] != guardada.historia[0]:
            self._empezar(None, lambda: self._contar(Nota("aviso", _NO_CONSTA)))
            return
        self.estado.propuesta = str(actual.id)
        if actual.situacion == "pendiente":
            self.propuesta = actual
        else:  # se decidió entre tanto: la compuerta sabe si queda algo por hacer
            self._empezar(None)

    def _exigir_libre(self) -> None:
        if not self._hilo.despedir.alive:
            raise FueraDeTurno("La conversación está cerrada.")
        if self.ocupada:
            raise FueraDeTurno("El agente sigue con el mensaje anterior: espera, o detenlo.")

    def _resolver(self, id: int, como: Callable[[], object]) -> Iterator[Suceso]:
        with self._novedad:
            if self.propuesta is None or self.propuesta.id != id:
                raise FueraDeTurno(f"La propuesta {id} no espera ninguna decisión.")
            return self._empezar(None, como)

    def _empezar(self, texto: str | None, antes: Callable[[], object] = lambda: None) -> Iterator[Suceso]:
        with self._novedad:
            self._exigir_libre()
            self._turno, self.propuesta = _Turno(len(self.estado.traza)), None
            self._hilo.encargar(lambda: self._correr(texto, antes))
            return self.mirar()

    def _correr(self, texto: str | None, antes: Callable[[], object]) -> None:
        espera = None
        try:
            fin = self._avanzar(texto, antes)
            espera = self._lo_que_espera()
            self._anotar(fin)
            self._guardar(espera)
        finally:
            with self._novedad:
                self.propuesta, self._turno.acabado = espera, True
                self._novedad.notify_all()

    def _avanzar(self, texto: str | None, antes: Callable[[], object]) -> Evento:
        """Da los pasos y se queda con su `Fin`, que debe ser lo último que se cuente."""

        def al_escribir(trozo: str) -> None:
            self._contar(Nota("trozo", trozo))

        pasos = self.agente.pasos(texto, self.estado, cancelar=self._turno.cancelar, al_escribir=al_escribir)
        try:
            antes()
            with al_esperar(lambda aviso: self._contar(Nota("espera", aviso))):
                for evento in pasos:
                    if evento.tipo != "fin":
                        self._publicar()
            return self.estado.traza.pop()
        except BaseException as error:  # en este hilo, nadie más lo enseñaría
            causa = str(error) if isinstance(error, ErrorClaro) else f"{type(error).__name__}: {error}"
            motivo, gasto = error.motivo if isinstance(error, Parada) else "error", self.estado.gasto
            return Fin(motivo=motivo, texto=causa, turnos=gasto.turnos, tokens=gasto.tokens)

    def _lo_que_espera(self) -> Propuesta | None:
        """La propuesta en que se detuvo el turno. Si ya no espera a nadie, la cierra y cuenta su final."""
        actual = self._consultar(self.estado.propuesta)
        if actual and actual.situacion == "pendiente":
            return actual
        try:
            for evento in self.agente.retirar(self.estado, "El turno se detuvo antes de escribir."):
                self._anotar(evento)
        except ErrorClaro as error:
            self._contar(Nota("aviso", str(error)))
        return None

    def _anotar(self, evento: Evento) -> None:
        self.estado.traza.append(evento)
        self._publicar()

    def _publicar(self) -> None:
        """El último evento de la traza. Una escritura se guarda ya, por si el turno no llega a acabar."""
        self._contar(*(sucesos := self._sucesos_de(-1)))
        if any(suceso.tipo == "desenlace" for suceso in sucesos):
            self._guardar(None)

    def _guardar(self, espera: Propuesta | None) -> None:
        try:
            if self.archivo:
                self.archivo.escribir(self.estado, espera)
        except ErrorClaro as error:
            self._contar(Nota("aviso", str(error)))

    def _sucesos_de(self, n: int) -> list[Suceso]:
        """Lo que hay que enseñar del evento `n` de la traza."""
        evento = self.estado.traza[n]
        if evento.tipo == "actua" and self.estado.traza[n - 1].tipo == "fin":
            return []  # es la llamada que quedó en pausa, y ya se enseñó
        # Solo se cree a una escritura: lo que devuelve una lectura puede imitar a la compuerta.
        escrituras = [herramienta.nombre for herramienta in self.agente.herramientas if herramienta.escribe]
        if evento.tipo == "observa" and evento.herramienta in escrituras and "propuesta" in evento.detalle:
            return [evento, Desenlace(Propuesta.model_validate(evento.detalle["propuesta"]))]
        return [evento]

    def _contar(self, *sucesos: Suceso) -> None:
        with self._novedad:
            self._turno.sucesos += sucesos
            self._novedad.notify_all()

    def _seguir(self, turno: _Turno) -> Iterator[Suceso]:
        vistos = 0
        while not turno.acabado or vistos < len(turno.sucesos):
            with self._novedad:
                if not turno.acabado and vistos == len(turno.sucesos):
                    self._novedad.wait(PULSO)  # con plazo: sin él, Windows no atiende el Ctrl+C
                nuevos = turno.sucesos[vistos:]
            vistos += len(nuevos)
            yield from nuevos
