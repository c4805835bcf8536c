"""Una oferta y un CV, de principio a fin. Es lo único que necesitan la terminal, el widget y la web."""

from collections.abc import Callable, Iterator
from datetime import date
from threading import Event
from typing import Literal, Self

from openai import OpenAI
from pydantic import BaseModel

from agente._rutas import ruta_de_datos
from agente.empleo.archivos import leer_archivo, limpiar_texto
from agente.empleo.expediente import HOY_DE_MUESTRA, Expediente
from agente.empleo.herramientas import analizar_oferta, match_cv, redactar_borrador
from agente.empleo.tipos import Cotejo, Descarte, Encaje, Origen
from agente.motor import (
    Actua,
    Agente,
    Contexto,
    Estado,
    Evento,
    Fin,
    Inicio,
    Limites,
    Llamada,
    Parada,
    ficha_de,
    observar,
)

PETICION = "Analiza la oferta o1, mira si encajo con mi CV y redacta la carta."
_INSTRUCCIONES = (
    "Ayudas a una persona a buscar empleo. Usa las herramientas y, al acabar, "
    "resume el resultado en español, en dos frases."
)
SIN_MODELO = "reglas, sin modelo: tres pasos en orden fijo"
_HERRAMIENTAS = (analizar_oferta, match_cv, redactar_borrador)


class Informe(BaseModel):
    """Lo averiguado, leído del expediente y no de lo que el modelo diga. Sin veredicto, `encaje` es None."""

    formato: Literal[1] = 1
    fuente: Literal["vivo", "grabacion", "guion", "reglas"]
    etiqueta: str
    puesto: str
    encaje: Encaje | None
    requisitos: list[Cotejo]
    carta: str | None
    origen_carta: Origen | None
    descartes: list[Descarte]
    fin: Fin | None
    traza: list[Evento]
    avisos: list[str] = []
    motivo: str = ""  # el del encaje
    parecido: float | None = None  # entre las palabras de la oferta y las del CV, de 0 a 1

    @property
    def completo(self) -> bool:
        """Hay veredicto y nada interrumpió la ejecución."""
        return self.encaje is not None and self.fin is not None and self.fin.motivo == "terminado"


class Candidatura:
    """Con `cliente`, el modelo elige el camino. Sin él no hay agente: solo reglas, en orden fijo.

    Con `con_modelo=False`, el modelo elige el camino y nada más: las herramientas no le consultan.
    """

    def __init__(
        self,
        oferta: str,
        cv: str,
        cliente: OpenAI | None = None,
        *,
        hoy: date | None = None,
        limites: Limites | None = None,
        modelo: str = "",
        con_modelo: bool = True,
    ) -> None:
        self.cliente, self.limites, self.estado = cliente, limites or Limites(), Estado()
        self.modelo = modelo  # solo hace falta con un `OpenAI` a secas
        self.omitido: list[str] = []  # lo que se salta de los textos, como lo oculto de una página
        oferta = limpiar_texto(oferta, "oferta", avisar=self.omitido.append)
        cv = limpiar_texto(cv, "CV", avisar=self.omitido.append)
        self.expediente = Expediente(cv, hoy=hoy, con_modelo=con_modelo)
        self.oferta = self.expediente.agregar(oferta)

    @classmethod
    def de_muestra(cls, cliente: OpenAI | None = None, *, modelo: str = "") -> Self:
        """La oferta de Data Scientist y el CV de Lucía, ambos ficticios.

        Con una grabación, el modelo solo elige el camino: los grabados no pasan la prueba de lectura.
        """
        grabado = cliente is not None and ficha_de(cliente, modelo).fuente == "grabacion"
        oferta, cv = map(leer_archivo, [ruta_de_datos("ofertas", "o1.txt"), ruta_de_datos("cv", "lucia.txt")])
        return cls(oferta, cv, cliente, hoy=HOY_DE_MUESTRA, modelo=modelo, con_modelo=not grabado)

    def pasos(self, *, cancelar: Event | None = None) -> Iterator[Evento]:
        """Los eventos, según ocurren. Con `cancelar` activado no se hace ninguna llamada más."""
        if self.cliente is not None:
            agente = Agente(
                self.cliente,
                _HERRAMIENTAS,
                self.expediente,
                instrucciones=_INSTRUCCIONES,
                limites=self.limites,
                modelo=self.modelo,
            )
            yield from agente.pasos(PETICION, self.estado, cancelar=cancelar)
            return
        ctx = Contexto(
            self.expediente, limites=self.limites, estado=self.estado, cancelar=cancelar or Event()
        )
        for evento in self._con_reglas(ctx):
            self.estado.traza.append(evento)
            with ctx.sin_reloj():
                yield evento

    def correr(self, *, ver: Callable[[Evento], object] | None = None) -> Informe:
        """Recorre `pasos` hasta el final, le pasa cada evento a `ver` y devuelve el informe."""
        for evento in self.pasos():
            if ver:
                ver(evento)
        return self.informe()

    def informe(self) -> Informe:
        """Lo que se sabe hasta ahora, también si la ejecución se quedó a medias."""
        e, id = self.expediente, self.oferta.id
        analisis, valoracion, carta = e.analisis.get(id), e.valoraciones.get(id), e.cartas.get(id)
        ficha = ficha_de(self.cliente, self.modelo) if self.cliente else None
        ultimo = valoracion or analisis
        return Informe(
            fuente=ficha.fuente if ficha else "reglas",
            etiqueta=ficha.etiqueta if ficha else SIN_MODELO,
            puesto=self.oferta.puesto,
            encaje=valoracion.encaje if valoracion else None,
            requisitos=valoracion.requisitos if valoracion else [],
            carta=carta.texto if carta else None,
            origen_carta=carta.origen if carta else None,
            descartes=[d for paso in (analisis, valoracion, carta) if paso for d in paso.descartes],
            fin=self.estado.fin,
            traza=self.estado.traza,
            avisos=self.omitido + (ultimo.avisos if ultimo else []),
            motivo=valoracion.motivo if valoracion else "",
            parecido=valoracion.parecido if valoracion else None,
        )

    def _con_reglas(self, ctx: Contexto[Expediente]) -> Iterator[Evento]:
        yield Inicio(peticion=PETICION, fuente=SIN_MODELO)
        try:
            for herramienta in _HERRAMIENTAS:
                llamada = Llamada(nombre=herramienta.nombre, argumentos=f'{{"oferta": "{self.oferta.id}"}}')
                yield Actua(herramienta=llamada.nombre, argumentos=llamada.argumentos)
                yield (observacion := observar(llamada, _HERRAMIENTAS, ctx))
                if not observacion.ok:
                    raise Parada("error", f"Falló {llamada.nombre}; el detalle está en la traza.")
            yield Fin(motivo="terminado", texto="", turnos=0, tokens=0)
        except Parada as parada:
            yield Fin(motivo=parada.motivo, texto=str(parada), turnos=0, tokens=0)


def puntuar(informe: Informe) -> tuple[int, float, int]:
    """Para ordenar de mejor a peor: el encaje; lo obligatorio cumplido más el parecido; el total cumplido."""
    obligatorios = [r.veredicto == "cumplido" for r in informe.requisitos if r.obligatorio]
    cumplidos = sum(r.veredicto == "cumplido" for r in informe.requisitos)
    puesto = ("alto", "medio", "sin_datos", "bajo", None).index(informe.encaje)
    return puesto, -sum(obligatorios) / max(len(obligatorios), 1) - (informe.parecido or 0), -cumplidos
