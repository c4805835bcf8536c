"""Busca en un CV las líneas que hablan de algo, y elige la que mejor lo demuestra."""

import re
from typing import NamedTuple

from agente.empleo.reglas.negacion import afirmados
from agente.empleo.reglas.perfil import Linea, Perfil
from agente.empleo.reglas.texto import Trozo
from agente.empleo.tipos import Veredicto

DE_MEJOR_A_PEOR = ("cumplido", "dudoso", "falta")


class Fallo(NamedTuple):
    veredicto: Veredicto
    motivo: str
    evidencia: str | None = None
    probado: bool = False


def raices_afirmadas(linea: Trozo) -> set[str]:
    return {raiz for palabra in afirmados(linea, linea.sueltas()) for raiz in palabra.raices()}


def con_habilidad(nombres: set[str], perfil: Perfil) -> list[Linea]:
    return [linea for linea in perfil.leidas if nombres & linea.habilidades]


def con_palabras(raices: set[str], perfil: Perfil, parte: float = 1.0) -> list[Linea]:
    """Las líneas que afirman al menos esa parte de las palabras."""
    minimo = max(1.0, parte * len(raices))
    posibles = (linea for linea in perfil.leidas if len(raices & linea.trozo.raices()) >= minimo)
    return [linea for linea in posibles if len(raices & raices_afirmadas(linea.trozo)) >= minimo]


def la_mejor(lineas: list[Linea], nombres: set[str] | None = None) -> str | None:
    """Nombrarlo vale más que implicarlo; y un logro con cifras, más que una lista de palabras clave."""

    def fuerza(linea: Linea) -> tuple[bool, ...]:
        palabras = linea.trozo.palabras
        es_lista = 2 * len(re.findall(r"[,|·]", linea.cita)) + 3 >= len(palabras)
        con_cifra = any(palabra.isdigit() and len(palabra) != 4 for palabra in palabras)
        nombrada = bool((nombres or set()) & linea.nombradas)
        return nombrada, not es_lista, linea.seccion == "empleos", con_cifra

    return max(lineas, key=fuerza).cita if lineas else None
