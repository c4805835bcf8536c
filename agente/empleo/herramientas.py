"""Las cuatro herramientas del agente de empleo. Sus docstrings son lo que lee el modelo."""

from typing import Annotated

from pydantic import Field

from agente.empleo.busqueda import buscar
from agente.empleo.carta import carta_sobria, proponer_carta
from agente.empleo.encaje import valorar
from agente.empleo.examen import FALLOS_ADMITIDOS, NO_FIABLE, examinar
from agente.empleo.expediente import Expediente
from agente.empleo.propuestas import proponer_requisitos
from agente.empleo.reglas import extraer_requisitos
from agente.empleo.resultados import Analisis, Busqueda, Carta, Valoracion
from agente.empleo.veredictos import proponer_valoracion
from agente.motor import Contexto, ErrorDeHerramienta, ficha_de, lectura

IdDeOferta = Annotated[str, Field(description="El id de la oferta, por ejemplo o1.")]


def _es_de_fiar(ctx: Contexto[Expediente]) -> bool | None:
    """Si el modelo pasa la prueba de lectura, que se le hace una vez. `None` si no hay a quién hacérsela."""
    if ctx.cliente is None or not ctx.datos.con_modelo:
        return None
    if (modelo := ficha_de(ctx.cliente, ctx.modelo).etiqueta) not in ctx.datos.examinados:
        ctx.datos.examinados[modelo] = len(examinar(ctx)) <= FALLOS_ADMITIDOS
    return ctx.datos.examinados[modelo]


def _avisos(ctx: Contexto[Expediente]) -> list[str]:
    return [NO_FIABLE] if _es_de_fiar(ctx) is False else []


@lectura
def analizar_oferta(ctx: Contexto[Expediente], oferta: IdDeOferta) -> Analisis:
    """Analiza una oferta: qué requisitos pide."""
    anuncio = ctx.datos.oferta(oferta)
    if _es_de_fiar(ctx):
        analisis = proponer_requisitos(ctx, anuncio)
        anuncio.puesto, anuncio.empresa = analisis.puesto or anuncio.puesto, analisis.empresa
    else:
        analisis = Analisis(requisitos=extraer_requisitos(anuncio.texto), avisos=_avisos(ctx))
    ctx.datos.analisis[oferta] = analisis
    return analisis


@lectura
def match_cv(ctx: Contexto[Expediente], oferta: IdDeOferta) -> Valoracion:
    """Dice si encajo: compara con mi CV una oferta ya analizada."""
    expediente, anuncio = ctx.datos, ctx.datos.oferta(oferta)
    if oferta not in expediente.analisis:
        raise ErrorDeHerramienta("falta_un_paso", siguiente_paso="analizar_oferta")
    requisitos = expediente.analisis[oferta].requisitos
    if _es_de_fiar(ctx):
        valoracion = proponer_valoracion(ctx, anuncio, requisitos, expediente.perfil)
    else:
        valoracion = valorar(anuncio, requisitos, expediente.perfil)
    valoracion.avisos = _avisos(ctx)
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
    if _es_de_fiar(ctx):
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
