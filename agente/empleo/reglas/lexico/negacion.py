"""Distingue lo que un CV o una carta afirman de lo que niegan: «sin experiencia en Docker»."""

import re
from collections.abc import Callable, Iterator
from itertools import pairwise

from agente.empleo.reglas.lexico.habilidades import menciones
from agente.empleo.reglas.lexico.texto import Trozo, etiquetas

ORACION = re.compile(r"[\n;•]|[.!?](?=\s)")
GIRO = re.compile(r"\b(?:pero|aunque|sino|but|however|although|si|y (?:tengo|he|domino|manejo))\b|[,)|·]")
JUSTO_DESPUES = re.compile(r"[ :(-]*(?:aun |todavia )?")
CASILLA_NEGADA = r" ?: ?no *(?:[.,;|·\n]|$)"  # «Vehículo propio: no»


def afirmados_en(trozo: Trozo, buscar: Callable[[Trozo], list[Trozo]]) -> Iterator[Trozo]:
    for oracion in trozo.partir(ORACION):
        halladas = buscar(oracion)
        negadas = [m for negacion in oracion.buscar("cv.negaciones") for m in _negadas(negacion, halladas)]
        yield from (m for m in halladas if m not in negadas and not m.sigue(CASILLA_NEGADA))


def _negadas(negacion: Trozo, halladas: list[Trozo]) -> list[Trozo]:
    """Alcanza a una lista («Docker, Helm ni AWS») o a lo anterior («Docker: sin experiencia»)."""
    negadas: list[Trozo] = []
    for previa, mencion in pairwise([negacion, *(m for m in halladas if m.inicio >= negacion.inicio)]):
        hueco = previa.hueco(mencion)
        en_lista = negadas and hueco.solo("marcas.enlaces")
        if not en_lista and (hueco.hallar(GIRO) or len(hueco.palabras) > 7):
            break
        negadas.append(mencion)
    return negadas or [m for m in halladas if JUSTO_DESPUES.fullmatch(m.hueco(negacion).plano)]


def habilidades_en(texto: str) -> set[str]:
    """Los nombres canónicos de las habilidades que un texto afirma."""
    return etiquetas(afirmados_en(Trozo.de(texto), menciones))
