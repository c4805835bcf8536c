"""Un agente: un cliente, unas herramientas y unos límites alrededor del bucle."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from itertools import chain
from threading import Event
from typing import Any

from openai import OpenAI

from agente._errores import EntradaInvalida
from agente.motor.bucle import bucle
from agente.motor.compuerta.base import ErrorDeBase
from agente.motor.compuerta.compuerta import Compuerta
from agente.motor.contexto import Contexto
from agente.motor.estado import Estado
from agente.motor.ficha import ficha_de
from agente.motor.guardarrailes import Limites, Parada
from agente.motor.herramienta import Herramienta
from agente.motor.pensar import Recorte
from agente.motor.resultados import ErrorDeHerramienta, Fallo
from agente.motor.traza import Evento, Fin, Inicio, Observa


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
    recorte: Recorte | None = None  # tu propia forma de hacer sitio en el hilo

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
        if self.compuerta:
            self.compuerta.adoptar(self.datos)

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
        if peticion is None and not estado.mensajes:
            raise ValueError("Hace falta una petición, o un estado que reanudar.")
        inicio = [] if peticion is None else self._empezar(peticion, estado)
        cancelar = cancelar or Event()
        ctx = Contexto(self.datos, self.cliente, self.modelo, self.limites, estado, self.compuerta, cancelar)
        vueltas = bucle(self.herramientas, ctx, self.temperatura, al_escribir, self.recorte)
        for evento in chain(inicio, vueltas):
            estado.traza.append(evento)
            with ctx.sin_reloj():
                yield evento

    def _empezar(self, peticion: str, estado: Estado) -> list[Evento]:
        if self.instrucciones and not estado.mensajes:
            estado.mensajes.append({"role": "system", "content": self.instrucciones})
        retirada = self.retirar(estado, "Se retiró la propuesta al llegar otra petición.")
        estado.pedir(peticion)
        return [*retirada, Inicio(peticion=peticion, fuente=ficha_de(self.cliente, self.modelo).etiqueta)]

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

    def delegar(self, peticion: str, ctx: Contexto[Any]) -> str:
        """Desde una herramienta: este agente hace un encargo de solo lectura, por cuenta de quien llama."""
        if escrituras := [h.nombre for h in self.herramientas if h.escribe]:
            detalle = f"Solo se delega en un agente que no escribe, y este tiene {', '.join(escrituras)}."
            raise ErrorDeHerramienta("delegado_escribe", detalle)
        ctx.vigilar()
        gasto, estado = ctx.estado.gasto, Estado()
        tokens = min(self.limites.tokens, ctx.limites.tokens - gasto.tokens)
        segundos = min(self.limites.segundos, ctx.limites.segundos - gasto.segundos)
        delegado = replace(self, limites=replace(self.limites, tokens=tokens, segundos=segundos))
        try:
            *_, fin = delegado.pasos(peticion, estado, cancelar=ctx.cancelar)
        finally:
            gasto.tokens += estado.gasto.tokens
        assert isinstance(fin, Fin)
        if fin.motivo == "terminado":
            return fin.texto
        ctx.vigilar()  # si lo que se agotó es de quien llama, también para él
        ctx.limites.vigilar_tokens(gasto)
        if fin.motivo == "error":
            raise Parada("error", fin.texto)
        raise ErrorDeHerramienta("encargo_sin_terminar", fin.texto)

    def retirar(self, estado: Estado, motivo: str) -> list[Evento]:
        """Deja sin efecto la propuesta que esperaba, se lo dice al modelo y da el evento para la traza."""
        if not (self.compuerta and estado.propuesta and estado.pendientes):
            return []
        desenlace: object
        try:
            desenlace = self.compuerta.retirar(estado.propuesta, motivo)
        except ErrorDeBase:
            raise  # sigue en pie, así que la conversación sigue en pausa
        except EntradaInvalida:  # era de otro registro, como uno en memoria que ya no existe
            desenlace = Fallo(error="retirada", detalle=motivo)
        observacion = Observa.de(estado.pendientes[0].nombre, desenlace, self.limites.caracteres)
        estado.contestar(observacion.texto)
        estado.propuesta = None
        return [observacion]
