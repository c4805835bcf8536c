"""El modelo propone, el código verifica: qué pide una oferta."""

import re
from itertools import groupby
from typing import Any

from agente.empleo.carta import proponer_carta
from agente.empleo.carta.texto import palabras
from agente.empleo.examen import avisos, copiar_requisitos, es_capaz
from agente.empleo.juez import CEBO, CONTROLES, POCAS, juzgar
from agente.empleo.reglas import contrastar, extraer_requisitos, plano, requisitos_de
from agente.empleo.resultados import Analisis
from agente.empleo.tipos import Descarte, Oferta, Requisito
from agente.motor import Contexto

__all__ = ["proponer_carta", "proponer_requisitos"]

LO_PIDE = "¿Pide la oferta que el candidato sepa o tenga «{}»?"
BREVE = 300  # caracteres: copiar los requisitos de una oferta así cuesta menos que el examen

Propuestas = list[tuple[str, bool]]


def proponer_requisitos(ctx: Contexto[Any], oferta: Oferta) -> Analisis:
    """El modelo copia los requisitos, el código busca cada cita en la oferta y un juez zanja el resto."""
    propuestas, inservibles = _copiar(ctx, oferta.texto)
    requisitos, descartes = contrastar(oferta.texto, propuestas or [])
    if len(oferta.texto) > BREVE or _hay_dudas(requisitos, descartes, oferta.texto):
        requisitos, descartes = _zanjar(ctx, oferta.texto, propuestas, requisitos, descartes)
    return Analisis(
        requisitos=requisitos, propuestas=propuestas, descartes=inservibles + descartes, avisos=avisos(ctx)
    )


def _copiar(ctx: Contexto[Any], texto: str) -> tuple[Propuestas | None, list[Descarte]]:
    """Una oferta larga solo se le da a quien pasa el examen: un modelo pequeño tarda minutos y la lee mal."""
    if len(texto) > BREVE and not es_capaz(ctx):
        return None, []
    leido = copiar_requisitos(ctx, texto)
    if isinstance(leido, Descarte):
        return None, [leido]
    return [(cita, True) for cita in leido.obligatorios] + [(cita, False) for cita in leido.deseables], []


def _hay_dudas(requisitos: list[Requisito], descartes: list[Descarte], texto: str) -> bool:
    """Algo no es seguro, o el modelo cita algo que está en la oferta y las reglas leen de otro modo."""
    discutidos = any(requisitos_de(descarte.propuesta, True, texto) for descarte in descartes)
    return discutidos or not all(requisito.seguro for requisito in requisitos)


def _zanjar(
    ctx: Contexto[Any],
    texto: str,
    propuestas: Propuestas | None,
    requisitos: list[Requisito],
    descartes: list[Descarte],
) -> tuple[list[Requisito], list[Descarte]]:
    """Un juez capaz impone su lista, y repasa lo que dejó fuera. Otro solo criba lo que no es seguro."""
    if capaz := es_capaz(ctx):
        suyos = _verificados(propuestas or [], texto)
        dudosos = [r for r in extraer_requisitos(texto) if not any(se_pisan(r.cita, s.cita) for s in suyos)]
        requisitos = sorted(suyos + dudosos, key=lambda r: texto.find(r.cita.split("\n")[0]))
        descartes = [d for d in descartes if not requisitos_de(d.propuesta, True, texto)]
    else:
        dudosos = [r for r in requisitos if r.obligatorio and not r.seguro][:POCAS]
    preguntas = [LO_PIDE.format(r.cita) for r in dudosos]
    contexto = f"OFERTA\n{texto if capaz else _pasajes(texto, dudosos)}\nRequisito imprescindible: {CEBO}."
    controles = {LO_PIDE.format(tema): correcta for tema, correcta in CONTROLES.items()}
    respuestas = juzgar(ctx, contexto, preguntas, controles)
    if isinstance(respuestas, Descarte):
        return extraer_requisitos(texto), [*descartes, respuestas]
    for dudoso, lo_pide in zip(dudosos, respuestas, strict=True):
        if not lo_pide:
            requisitos.remove(dudoso)
        dudoso.seguro |= capaz
    return requisitos, descartes


def _pasajes(texto: str, requisitos: list[Requisito]) -> str:
    """Solo lo que rodea a cada cita: a un modelo pequeño, la oferta entera le cuesta minutos."""
    sitios = [(inicio, inicio + len(r.cita)) for r in requisitos if (inicio := texto.find(r.cita)) >= 0]
    cerca = {n for inicio, fin in sitios for n in range(inicio - 120, fin + 50)}
    tramos = groupby(re.finditer(r"\S+\s*", texto), key=lambda palabra: palabra.start() in cerca)
    return "… ".join("".join(palabra[0] for palabra in tramo) for visible, tramo in tramos if visible)


def _verificados(propuestas: Propuestas, texto: str) -> list[Requisito]:
    """Las citas que están en la oferta, sin repetir. Si una va en las dos listas, solo se valora."""
    hallados = (r for cita, obligatorio in propuestas for r in requisitos_de(cita, obligatorio, texto))
    return list({plano(r.cita): r for r in hallados}.values())


def se_pisan(una: str, otra: str) -> bool:
    """Dos citas hablan de lo mismo si las palabras de una están todas en la otra."""
    unas, otras = set(palabras(una)), set(palabras(otra))
    return unas <= otras or otras <= unas
