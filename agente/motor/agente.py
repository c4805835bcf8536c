"""Un agente: un cliente, unas herramientas y unos límites alrededor del bucle."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass
from itertools import chain
from threading import Event
from typing import Any

from openai import OpenAI

from agente.motor.bucle import bucle
from agente.motor.compuerta.compuerta import Compuerta
from agente.motor.contexto import Contexto
from agente.motor.esquemas import Herramienta
from agente.motor.estado import Estado
from agente.motor.ficha import ficha_de
from agente.motor.guardarrailes import Limites
from agente.motor.traza import Evento, Inicio


@dataclass(frozen=True)
class Agente:
    """`datos` es lo que las herramientas ven en `ctx.datos`. Con un `OpenAI` a secas, indica `modelo`."""

    cliente: OpenAI
    herramientas: Sequence[Herramienta]
    datos: Any = None
    _: KW_ONLY
    instrucciones: str = ""
    limites: Limites = Limites()
    compuerta: Compuerta | None = None
    temperatura: float = 0
    modelo: str = ""

    def __post_init__(self) -> None:
        nombres = set()
        for herramienta in self.herramientas:
            if not isinstance(herramienta, Herramienta):
                nombre = getattr(herramienta, "__name__", herramienta)
                raise TypeError(f"Declara {nombre} con @lectura o con @escritura.")
            if herramienta.escribe and self.compuerta is None:
                raise ValueError(f"{herramienta.nombre} escribe: no entra en el bucle sin una compuerta.")
            if herramienta.nombre in nombres:
                raise ValueError(f"Hay dos herramientas que se llaman {herramienta.nombre}.")
            nombres.add(herramienta.nombre)
        if not (self.modelo or ficha_de(self.cliente).modelo):
            raise ValueError("Falta el nombre del modelo: con un OpenAI a secas, indica modelo=...")

    def pasos(
        self,
        peticion: str | None = None,
        estado: Estado | None = None,
        *,
        cancelar: Event | None = None,
        al_escribir: Callable[[str], object] | None = None,
    ) -> Iterator[Evento]:
        """Los eventos, según ocurren. Con `estado` sigue esa conversación; sin `peticion`, la reanuda."""
        estado = estado or Estado()
        inicio: list[Evento] = []
        if peticion is not None:
            if self.instrucciones and not estado.mensajes:
                estado.mensajes.append({"role": "system", "content": self.instrucciones})
            estado.pedir(peticion)
            inicio.append(Inicio(peticion=peticion, fuente=ficha_de(self.cliente, self.modelo).etiqueta))
        elif not estado.mensajes:
            raise ValueError("Hace falta una petición, o un estado que reanudar.")
        ctx = Contexto(
            self.datos, self.cliente, self.modelo, self.limites, estado, self.compuerta, cancelar or Event()
        )
        for evento in chain(inicio, bucle(self.herramientas, ctx, self.temperatura, al_escribir)):
            estado.traza.append(evento)
            with ctx.sin_reloj():
                yield evento

    def correr(
        self,
        peticion: str | None = None,
        estado: Estado | None = None,
        *,
        ver: Callable[[Evento], object] | None = None,
    ) -> Estado:
        """Recorre `pasos` hasta el final, le pasa cada evento a `ver` y devuelve el estado."""
        estado = estado or Estado()
        for evento in self.pasos(peticion, estado):
            if ver:
                ver(evento)
        return estado
