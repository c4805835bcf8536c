"""Busca en un CV las líneas que hablan de algo, y elige la que mejor lo demuestra."""

from collections.abc import Set
from typing import NamedTuple

from agente.empleo.reglas.cv.lineas import Linea
from agente.empleo.reglas.cv.perfil import Perfil
from agente.empleo.reglas.lexico.texto import Trozo
from agente.empleo.tipos import Veredicto


class Fallo(NamedTuple):
    veredicto: Veredicto
    motivo: str
    evidencia: str | None = None
    probado: bool = False

    def gravedad(self) -> tuple[int, bool]:
        return ("cumplido", "dudoso", "falta").index(self.veredicto), self.evidencia is None


def con_sus_palabras(cita: Trozo, perfil: Perfil) -> list[Linea]:
    """Las líneas con dos de cada tres raíces de la cita. Si es una sola, ha de coincidir la palabra."""
    lineas = perfil.con("raiz", *(raices := cita.raices()))
    if len(raices) > 1:
        return [linea for linea in lineas if 3 * len(raices & linea.raices) >= 2 * len(raices)]
    return [linea for linea in lineas if _enteras(cita) & _enteras(linea.trozo)]


def _enteras(trozo: Trozo) -> set[str]:
    return {palabra.palabras[0].rstrip("aeos") for palabra in trozo.con_contenido()}  # Sin género ni número.


def la_mejor(lineas: list[Linea], nombres: Set[str] = frozenset()) -> str | None:
    """Nombrarlo vale más que implicarlo."""
    return max(lineas, key=lambda x: (bool(nombres & x.nombradas), x.fuerza)).cita if lineas else None
