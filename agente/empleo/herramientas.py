"""Las cuatro herramientas del agente de empleo. Sus docstrings son lo que lee el modelo."""

from typing import Annotated

from pydantic import Field

from agente.empleo.busqueda import buscar
from agente.empleo.carta import carta_sobria
from agente.empleo.encaje import calcular_encaje
from agente.empleo.examen import avisos
from agente.empleo.expediente import Expediente
from agente.empleo.propuestas import proponer_carta, proponer_requisitos
from agente.empleo.reglas import cotejar, extraer_requisitos
from agente.empleo.resultados import Analisis, Busqueda, Carta, Valoracion
from agente.empleo.tipos import Descarte
from agente.empleo.veredictos import proponer_veredictos
from agente.motor import Contexto, ErrorDeHerramienta, lectura

IdDeOferta = Annotated[str, Field(description="El id de la oferta, por ejemplo o1.")]


def _hay_modelo(ctx: Contexto[Expediente]) -> bool:
    return ctx.cliente is not None and ctx.datos.con_modelo


@lectura
def analizar_oferta(ctx: Contexto[Expediente], oferta: IdDeOferta) -> Analisis:
    """Analiza una oferta: qué requisitos pide."""
    anuncio = ctx.datos.oferta(oferta)
    if _hay_modelo(ctx):
        analisis = proponer_requisitos(ctx, anuncio)
    else:
        analisis = Analisis(requisitos=extraer_requisitos(anuncio.texto))
    ctx.datos.analisis[oferta] = analisis
    return analisis


@lectura
def match_cv(ctx: Contexto[Expediente], oferta: IdDeOferta) -> Valoracion:
    """Dice si encajo: compara con mi CV una oferta ya analizada."""
    expediente, anuncio = ctx.datos, ctx.datos.oferta(oferta)
    if oferta not in expediente.analisis:
        raise ErrorDeHerramienta("falta_un_paso", siguiente_paso="analizar_oferta")
    cotejos = [cotejar(requisito, expediente.perfil) for requisito in expediente.analisis[oferta].requisitos]
    descartes: list[Descarte] = []
    if _hay_modelo(ctx):
        cotejos, descartes = proponer_veredictos(ctx, cotejos, expediente.perfil, anuncio.puesto)
    encaje = calcular_encaje(cotejos)
    valoracion = Valoracion(encaje=encaje, requisitos=cotejos, descartes=descartes, avisos=avisos(ctx))
    expediente.valoraciones[oferta] = valoracion
    return valoracion


@lectura
def redactar_borrador(ctx: Contexto[Expediente], oferta: IdDeOferta) -> Carta:
    """Redacta la carta cuando ya hay encaje."""
    expediente, anuncio = ctx.datos, ctx.datos.oferta(oferta)
    if oferta not in expediente.valoraciones:
        falta = "match_cv" if oferta in expediente.analisis else "analizar_oferta"
        raise ErrorDeHerramienta("falta_un_paso", siguiente_paso=falta)
    cotejos = expediente.valoraciones[oferta].requisitos
    if _hay_modelo(ctx):
        carta = proponer_carta(ctx, anuncio, expediente.perfil, cotejos)
    else:
        carta = Carta(texto=carta_sobria(anuncio, expediente.perfil, cotejos), origen="reglas")
    expediente.cartas[oferta] = carta
    return carta


@lectura
def buscar_ofertas(ctx: Contexto[Expediente], consulta: str) -> Busqueda:
    """Busca ofertas por palabras y da su id."""
    return Busqueda(ofertas=buscar(consulta, list(ctx.datos.ofertas.values())))


HERRAMIENTAS = (analizar_oferta, match_cv, redactar_borrador, buscar_ofertas)
