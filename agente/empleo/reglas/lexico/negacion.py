"""Distingue lo que un CV o una carta afirman de lo que niegan: «sin experiencia en Docker»."""

import re
from collections.abc import Callable

from agente.empleo.reglas.lexico.habilidades import menciones
from agente.empleo.reglas.lexico.texto import Trozo

ORACION = re.compile(r"[\n;•]|[.!?](?=\s)")
# La negación alcanza a una lista («Docker, Helm ni AWS»), pero no a la idea que venga después.
GIRO = re.compile(r"\b(?:pero|aunque|sino|but|however|although|si|y (?:tengo|he|domino|manejo))\b|[)|]")
JUSTO_DESPUES = re.compile(r"[\s:(-]*(?:aun |todavia )?")
CASILLA_NEGADA = re.compile(r" ?: ?no *(?:[.,;|·\n]|$)")  # «Vehículo propio: no»


def afirmados(oracion: Trozo, menciones: list[Trozo]) -> list[Trozo]:
    """Las menciones que no alcanza ninguna negación, ni un deseo: «busco trabajo de soldador»."""
    for deseo in oracion.buscar("cv.deseos")[:1]:
        menciones = [mencion for mencion in menciones if mencion.fin <= deseo.inicio]
    menciones = [m for m in menciones if not CASILLA_NEGADA.match(oracion.texto.plano, m.fin)]
    for negacion in oracion.buscar("cv.negaciones") if menciones else []:
        negadas, borde = list[Trozo](), negacion
        for mencion in (m for m in menciones if m.inicio >= negacion.inicio):
            hueco = borde.hueco(mencion)
            if GIRO.search(hueco.plano) or len(hueco.palabras) > 7:
                break
            if "," in hueco.plano and (not negadas or not hueco.solo("marcas.enlaces")):
                break
            negadas.append(borde := mencion)
        if not negadas:  # «Docker: sin experiencia»
            previas = [m for m in menciones if m.fin <= negacion.inicio][-1:]
            negadas = [m for m in previas if JUSTO_DESPUES.fullmatch(m.hueco(negacion).plano)]
        menciones = [mencion for mencion in menciones if mencion not in negadas]
    return menciones


def afirmados_en(trozo: Trozo, buscar: Callable[[Trozo], list[Trozo]]) -> list[Trozo]:
    """Lo mismo para un trozo de varias oraciones: una negación no pasa de la suya."""
    if not (hallados := buscar(trozo)) or not (trozo.hay("cv.negaciones", "cv.deseos") or ":" in trozo.plano):
        return hallados
    return [afirmado for oracion in trozo.partir(ORACION) for afirmado in afirmados(oracion, buscar(oracion))]


def habilidades_en(texto: str) -> set[str]:
    """Los nombres canónicos de las habilidades que un texto afirma."""
    return {mencion.etiqueta for mencion in afirmados_en(Trozo.de(texto), menciones)}


def estado(linea: Trozo, menciones: list[Trozo]) -> str:
    """Si la línea da algo por abandonado, caducado o pendiente; vacío si alguna mención queda limpia."""
    senales = linea.buscar("cv.estados")
    estados = [next((s.etiqueta for s in senales if _le_toca(s, m, linea)), "") for m in menciones]
    return estados[-1] if estados and all(estados) else ""


def _le_toca(senal: Trozo, mencion: Trozo, linea: Trozo) -> bool:
    hueco = senal.hueco(mencion)
    if len(hueco.palabras) > 6 or re.search(r"[;|·•)]|\. ", hueco.plano):
        return False
    if senal.inicio < mencion.inicio:
        return "," not in hueco.plano and not re.search(r"\b(?:y|i|and|con|pero)\b", hueco.plano)
    # En «carnet B, CAP caducado» y «carnet B, sacándome el C», el B está en regla.
    otra_cosa = hueco.buscar("credenciales.permisos") or re.search(r"(?:,| y| i| and) +\w", hueco.plano)
    con_objeto = re.match(r" (?:el|la|los|for|the) ", linea.despues(senal).plano)
    return not otra_cosa and not (con_objeto and re.search(r",| y | i ", hueco.plano))
