"""Por dónde entran la oferta y el CV de un cliente MCP: las demás herramientas solo reciben ids."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from openai import OpenAI
from pydantic import Field

from agente._errores import EntradaInvalida
from agente.empleo import HERRAMIENTAS, Expediente, leer_archivo
from agente.empleo.archivos import limpiar_texto
from agente.motor import Agente, Contexto, ErrorDeHerramienta, Resultado, ficha_de, lectura


@dataclass(repr=False)
class Sesion(Expediente):
    """Un expediente que empieza con la muestra y la olvida en cuanto llega un CV de verdad."""

    es_muestra: bool = True

    def cambiar_cv(self, cv: str) -> None:
        nueva = Sesion(cv, es_muestra=False)
        if not self.es_muestra:  # lo leído en las ofertas sigue valiendo; lo cotejado con otro CV, no
            nueva.ofertas, nueva.analisis = self.ofertas, self.analisis
        self.__dict__ = nueva.__dict__


class Cargada(Resultado):
    id: str
    puesto: str


@lectura
def cargar_oferta(
    ctx: Contexto[Sesion],
    oferta: Annotated[str, Field(description="El texto de la oferta, entero y sin retocar.")],
    cv: Annotated[str, Field(description="El texto del CV. Omítelo si el servidor ya lo tiene.")] = "",
) -> Cargada:
    """Recibe tu oferta y tu CV, y da el id para las demás herramientas. Sustituyen a la muestra ficticia."""
    sesion = ctx.datos
    if sesion.es_muestra and not cv:
        raise ErrorDeHerramienta("falta_cv", "Pasa también el texto del CV en «cv».")
    try:
        oferta = limpiar_texto(oferta, "oferta")  # antes de tocar nada
        if sesion.es_muestra or (cv and limpiar_texto(cv, "CV") != sesion.cv):
            sesion.cambiar_cv(cv)
    except EntradaInvalida as error:
        raise ErrorDeHerramienta("entrada_invalida", str(error)) from error
    cargada = sesion.agregar(oferta)
    return Cargada(id=cargada.id, puesto=cargada.puesto)


def crear(cliente: OpenAI, aprobador: object, quien: str, datos: Path | None = None) -> Agente:
    """Lo que sirve `agente mcp`. `datos` es el archivo de `--cv`."""
    sesion = Sesion(leer_archivo(datos), es_muestra=False) if datos else Sesion.de_muestra()
    aviso = "El CV ya está cargado." if datos else "Hasta entonces, el CV y o1, o2… son ficticios."
    instrucciones = f"Empieza por cargar_oferta. {aviso} Fuente: {ficha_de(cliente).etiqueta}."
    return Agente(cliente, (*HERRAMIENTAS, cargar_oferta), sesion, instrucciones=instrucciones)
