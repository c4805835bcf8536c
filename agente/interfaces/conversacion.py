"""Una conversación con un agente, sin pantalla: la comparten la terminal, el cuaderno y la web.

El agente nace y trabaja en un hilo propio, siempre el mismo. Así le sirve lo que `crear` abra para un solo
hilo, como una conexión SQLite, y quien lo mira queda libre para atender un clic o un Ctrl+C.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import chain
from pathlib import Path
from threading import RLock

from openai import OpenAI

from agente._errores import EntradaInvalida, ErrorClaro
from agente._rutas import usuario
from agente.interfaces._guardada import Archivo
from agente.interfaces._hilo import Hilo
from agente.interfaces.receta import Crear, Receta
from agente.interfaces.texto import exigir_utf8
from agente.interfaces.turno import Desenlace, Suceso, Turno, fin_por
from agente.motor import Estado, Propuesta, ficha_de, pausar

_NO_CONSTA = (
    "La propuesta que esperaba no consta en el registro de este agente, y se calcula de nuevo. "
    "Si llegaste a aprobarla, comprueba antes los datos."
)


class FueraDeTurno(ErrorClaro):
    """Ahora no toca: hay un turno en marcha, la propuesta ya no espera o la conversación está cerrada."""


class Conversacion:
    """Un `turno` empieza con `enviar` o `decidir`, y lo de los anteriores queda en `pasado`.

    Con `archivo`, sigue la conversación que haya en él y la guarda tras cada turno y cada escritura.
    """

    def __init__(
        self,
        crear: Crear,
        cliente: OpenAI | None = None,
        *,
        quien: str = "",
        archivo: str | Path | None = None,
    ) -> None:
        self.receta = Receta(crear)
        self.quien = exigir_utf8(quien, "El nombre") or usuario()
        self.archivo = Archivo(archivo, self.receta) if archivo else None
        guardada = self.archivo and self.archivo.guardada
        self.estado = guardada.estado if guardada else Estado()
        self._espera: Propuesta | None = None
        self._hilo, self._cerrojo = Hilo(), RLock()
        self.turno = Turno(lambda _: (), self._hilo)
        nacer = partial(self.receta.crear, cliente or self.receta.cliente(), pausar, self.quien)
        self.agente = self._hilo.encargar(nacer).result()
        self.fuente = ficha_de(self.agente.cliente, self.agente.modelo).etiqueta
        self.pasado = [suceso for n in range(len(self.estado.traza)) for suceso in self._sucesos_de(n)]
        self.estado.propuesta = None  # su número solo vale si `_retomar` la encuentra en este registro
        if guardada and guardada.propuesta:
            self._empezar(antes=partial(self._retomar, guardada.propuesta))

    @property
    def ocupada(self) -> bool:
        return not self.turno.acabado

    @property
    def propuesta(self) -> Propuesta | None:
        """La que espera una decisión."""
        with self._cerrojo:
            return None if self.ocupada else self._espera

    def historia(self) -> Iterator[Suceso]:
        """Todo, para pintar una pantalla nueva: lo pasado, y el último turno según ocurre."""
        with self._cerrojo:
            return chain(list(self.pasado), self.turno)

    def enviar(self, texto: str) -> Turno:
        """Empieza un turno con ese mensaje. Si una propuesta esperaba, queda retirada."""
        if not texto.strip():
            raise EntradaInvalida("El mensaje está vacío.")
        return self._empezar(exigir_utf8(texto, "El mensaje"))

    def decidir(self, id: int, respuesta: object) -> Turno:
        """Anota el sí o el no a la propuesta que se enseñó, y sigue. La segunda vez, `FueraDeTurno`."""
        with self._cerrojo:
            if not ((compuerta := self.agente.compuerta) and self.propuesta and self.propuesta.id == id):
                raise FueraDeTurno(f"La propuesta {id} no espera ninguna decisión.")
            return self._empezar(antes=lambda _: compuerta.decidir(id, respuesta, self.quien))

    def cancelar(self) -> Turno:
        """Detiene el turno y retira su propuesta. Una herramienta que ya ha empezado, acaba."""
        with self._cerrojo, suppress(FueraDeTurno):
            self.turno.cancelar.set()
            if self.propuesta:
                self._empezar(antes=lambda turno: turno.cancelar.set())
        return self.turno

    def guardar(self, ruta: str | Path) -> Path:
        """La guarda en un archivo nuevo, desde ahora."""
        archivo = Archivo(ruta, self.receta)
        if archivo.guardada:
            raise EntradaInvalida(f"{archivo.ruta} ya guarda una conversación: elige un archivo nuevo.")
        with self._cerrojo:
            self._exigir_libre()
            archivo.escribir(self.estado, self._espera)
            self.archivo = archivo
        return archivo.ruta

    def cerrar(self) -> None:
        """Cancela y despide al hilo, sin esperarlo. Una propuesta guardada sigue esperando."""
        if not (self.archivo and self.propuesta):
            self.cancelar()
        self._hilo.despedir()

    def _exigir_libre(self) -> None:
        if not self._hilo.despedir.alive:
            raise FueraDeTurno("La conversación está cerrada.")
        if self.ocupada:
            raise FueraDeTurno("El agente sigue con el mensaje anterior: espera, o detenlo.")

    def _empezar(self, texto: str | None = None, antes: Callable[[Turno], object] = lambda _: None) -> Turno:
        """`antes` prepara el turno ya en el hilo del agente: si falla, es el turno el que acaba mal."""
        with self._cerrojo:
            self._exigir_libre()
            self.pasado += [suceso for suceso in self.turno.sucesos if suceso.tipo != "trozo"]
            self._espera = None
            self.turno = Turno(partial(self._correr, texto, antes), self._hilo)
            return self.turno

    # Lo que sigue ocurre en el hilo del agente.

    def _retomar(self, guardada: Propuesta, turno: Turno) -> None:
        """Un registro en memoria no sobrevive al programa, y en otro el mismo número es otra propuesta."""
        if (actual := self._consultar(guardada.id)) and actual.historia[0] == guardada.historia[0]:
            self.estado.propuesta = str(actual.id)  # la compuerta sabe si aún espera, o cómo acabó
        else:
            turno.notar("aviso", _NO_CONSTA)

    def _correr(self, texto: str | None, antes: Callable[[Turno], object], turno: Turno) -> Iterator[Suceso]:
        """El `Fin` se cuenta lo último: antes hay que retirar la propuesta que ya no espere a nadie."""
        estado, al_escribir = self.estado, partial(turno.notar, "trozo")
        try:
            antes(turno)
            for evento in self.agente.pasos(texto, estado, cancelar=turno.cancelar, al_escribir=al_escribir):
                if evento.tipo != "fin":
                    yield from self._publicar(turno)
            finales = [estado.traza.pop()]
        except BaseException as error:
            finales = [fin_por(error, estado.gasto)]
        actual = self._consultar(estado.propuesta)
        if actual and actual.situacion == "pendiente" and not turno.cancelar.is_set():
            self._espera = actual
        else:
            try:
                finales = self.agente.retirar(estado, "El turno se detuvo antes de escribir.") + finales
            except ErrorClaro as error:
                turno.notar("aviso", str(error))
        for evento in finales:
            estado.traza.append(evento)
            yield from self._publicar(turno)

    def _consultar(self, id: int | str | None) -> Propuesta | None:
        if id and self.agente.compuerta:
            with suppress(ErrorClaro):
                return self.agente.compuerta.registro[id]
        return None

    def _publicar(self, turno: Turno) -> Iterator[Suceso]:
        """El último evento de la traza. Una escritura se guarda ya, por si el turno no llega a acabar."""
        yield from (sucesos := self._sucesos_de(-1))
        if self.archivo and any(suceso.tipo in ("desenlace", "fin") for suceso in sucesos):
            try:
                self.archivo.escribir(self.estado, self._espera)
            except ErrorClaro as error:
                turno.notar("aviso", str(error))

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
