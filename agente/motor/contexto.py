"""Lo que una herramienta necesita y el modelo no ve: sus datos y un cliente con contador."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from threading import Event
from time import monotonic
from typing import Any, Generic, Protocol, TypeVar

from openai import OpenAI, OpenAIError, Timeout

from agente._espera import en_otro_hilo, leyendo, vigilando
from agente.motor.estado import Estado
from agente.motor.ficha import ficha_de
from agente.motor.guardarrailes import Limites, Parada
from agente.motor.herramienta import Herramienta
from agente.motor.respuestas import Respuesta, comprobar_rechazo, contar_tokens, leer_mensaje

Datos = TypeVar("Datos")


class Paso(Protocol):
    """Lo que el despachador necesita de una compuerta."""

    def cruzar(
        self, herramienta: Herramienta, argumentos: Mapping[str, Any], ctx: "Contexto[Any]"
    ) -> Any: ...


@dataclass
class Contexto(Generic[Datos]):
    """Uno por ejecución. Toda llamada al modelo pasa por `preguntar`, así que ninguna escapa al límite."""

    datos: Datos
    cliente: OpenAI | None = None
    modelo: str = ""
    limites: Limites = Limites()
    estado: Estado = field(default_factory=Estado)
    compuerta: Paso | None = None
    cancelar: Event = field(default_factory=Event)
    dar_clave: Callable[[], str] = field(default=str, init=False, repr=False)  # la pone la compuerta
    temperatura: float | None = field(default=None, init=False)  # la de la última llamada al modelo
    memoria: dict[str, Any] = field(default_factory=dict, init=False)  # apuntes de las herramientas
    del_menu: int = field(default=0, init=False)  # los tokens que ocupa el menú en cada turno
    _desde: float = field(default_factory=lambda: monotonic(), init=False, repr=False)

    @property
    def clave(self) -> str:
        """La de idempotencia de la escritura en curso. Al simular no hay."""
        return self.dar_clave()

    def preguntar(
        self,
        mensajes: Sequence[dict[str, Any]],
        temperatura: float = 0,
        *,
        al_escribir: Callable[[str], object] | None = None,
        **opciones: Any,
    ) -> Respuesta:
        """Una llamada al modelo. `al_escribir` recibe el texto según llega, y `opciones` va a `create`."""
        if self.cliente is None:
            raise Parada("error", "Esta herramienta necesita un modelo y no hay ninguno conectado.")
        ficha, gasto = ficha_de(self.cliente, self.modelo), self.estado.gasto
        self.vigilar()
        self.limites.vigilar_tokens(gasto)

        peticion: dict[str, Any] = {
            "model": self.modelo or ficha.modelo,
            "messages": mensajes,
            "temperature": temperatura,
            ficha.tope: self.limites.respuesta,
            **{nombre: valor for nombre, valor in opciones.items() if valor},  # `tools=[]` es un error
        }
        queda = self.limites.segundos - gasto.segundos
        plazo = Timeout(connect=queda, read=queda, write=queda, pool=queda)
        with vigilando(self.vigilar), leyendo(al_escribir) as escaparate:
            cruda = self._enviar(self.cliente, peticion | {"timeout": plazo})

        entrada, salida = contar_tokens(cruda, peticion)
        gasto.tokens += entrada + salida  # antes de leerla: una respuesta inservible también se paga
        self.temperatura = temperatura if ficha.admite_temperatura else None
        texto, llamadas = leer_mensaje(cruda, peticion, entrada)
        if escaparate:
            escaparate.mostrar(texto)  # lo que falte por ver
        return Respuesta(texto, llamadas, entrada, salida, self.temperatura, cruda)

    def _enviar(self, cliente: OpenAI, peticion: dict[str, Any]) -> Any:
        try:
            if hasattr(cliente, "fuente"):  # uno del curso se vigila solo
                return cliente.chat.completions.create(**peticion)
            # Un `OpenAI` a secas no se deja interrumpir, pero a un hilo se le puede dejar de esperar.
            return en_otro_hilo(lambda: cliente.chat.completions.create(**peticion))
        except OpenAIError as error:
            self.vigilar()  # si lo que se agotó fue nuestro tiempo, ese es el motivo
            comprobar_rechazo(error)
            raise
        except UnicodeEncodeError:
            raise Parada("error", "La petición lleva caracteres que no son texto válido.") from None

    def vigilar(self) -> None:
        """Para si alguien canceló o si se acabó el tiempo."""
        if self.cancelar.is_set():
            raise Parada("cancelado", "Ejecución cancelada.")
        self._anotar_tiempo()
        self.limites.vigilar_tiempo(self.estado.gasto)

    @contextmanager
    def sin_reloj(self) -> Iterator[None]:
        """El tiempo que pase aquí dentro, esperando a una persona, no cuenta."""
        self._anotar_tiempo()
        try:
            yield
        finally:
            self._desde = monotonic()

    def _anotar_tiempo(self) -> None:
        ahora = monotonic()
        self.estado.gasto.segundos += ahora - self._desde
        self._desde = ahora
