"""Reúne las líneas de cada empleo alrededor de sus fechas."""

import re
from dataclasses import dataclass, field
from datetime import date
from itertools import takewhile

from agente.empleo.reglas.cv.lineas import Linea, Seccion
from agente.empleo.reglas.lexico.credenciales import titulos
from agente.empleo.reglas.lexico.fechas import Periodo, periodo

PROSA = re.compile(r"^\s*(?!.*\*\*)(?:[-*•·●▪■►➢✓◦]|\d[.)]\s)|[a-z]{4}\.\s*$|\b(?:19|20)\d\d\b")


@dataclass(frozen=True, eq=False)
class Empleo:
    """Un empleo con fechas."""

    periodo: Periodo
    lineas: list[Linea] = field(repr=False)
    rotulos: int = 1  # Cuántas de sus líneas dan el cargo, la empresa y las fechas.

    @property
    def titulo(self) -> str:
        """Las líneas que lo encabezan, en una."""
        return " · ".join(linea.cita for linea in self.lineas[: self.rotulos])


def leer_empleos(lineas: list[Linea], hoy: date) -> list[Empleo]:
    """Cada periodo ya empezado, fuera de los estudios, abre un empleo que llega hasta el siguiente."""
    periodos = {i: suyo for i, linea in enumerate(lineas) if (suyo := periodo(linea.trozo, hoy))}
    fechadas = [i for i in periodos if not _es_de_estudios(lineas, i)]
    if any(lineas[i].seccion is Seccion.EMPLEOS for i in fechadas):
        fechadas = [i for i in fechadas if lineas[i].seccion is Seccion.EMPLEOS or _hay_cargo(lineas, i)]
    # Bajo un encabezado, todos los empleos llevan encima de la fecha las mismas líneas que el primero.
    molde = [_rotulos(lineas[max(0, i - 3) : i][::-1]) for i in fechadas[:1] if lineas[i].seccion]
    topes = {i: max(0, i - (molde or [2 * _solo_fecha(lineas[i])])[0]) for i in fechadas}
    inicios = [i - _rotulos(lineas[tope:i][::-1]) for i, tope in topes.items()]
    empleos = []
    for fechada, inicio, fin in zip(fechadas, inicios, [*inicios[1:], len(lineas)], strict=False):
        debajo = list(takewhile(_sigue_el_empleo, lineas[fechada + 1 : fin]))
        rotulos = fechada + 1 - inicio
        if not any(linea.trozo.buscar("marcas.puestos") for linea in lineas[inicio : fechada + 1]):
            rotulos += _rotulos(debajo[: 2 if rotulos == 1 and _solo_fecha(lineas[fechada]) else 0])
        empleos.append(Empleo(periodos[fechada], lineas[inicio : fechada + 1] + debajo, rotulos))
    return empleos


def _sigue_el_empleo(linea: Linea) -> bool:
    """Lo cortan un encabezado, otro periodo o un empleo que aún no ha empezado."""
    return not (linea.es_encabezado or periodo(linea.trozo, date.max) or linea.trozo.hay("cv.por_venir"))


def _rotulos(lineas: list[Linea]) -> int:
    """Cuántas de las primeras tienen forma de cargo o de empresa: breves, sin viñeta, punto ni año."""
    breves = takewhile(lambda linea: len(linea.trozo.palabras) <= 12 and not linea.es_encabezado, lineas)
    return len(list(takewhile(lambda linea: not PROSA.search(linea.trozo.plano), breves)))


def _hay_cargo(lineas: list[Linea], i: int) -> bool:
    return any(linea.trozo.buscar("marcas.puestos") for linea in lineas[max(0, i - 2) : i + 2])


def _solo_fecha(linea: Linea) -> bool:
    return not linea.trozo.buscar("marcas.puestos") and not linea.habilidades


def _es_de_estudios(lineas: list[Linea], i: int) -> bool:
    linea = lineas[i]
    if linea.seccion is Seccion.EMPLEOS:
        return bool(titulos(linea.trozo)) and not linea.trozo.buscar("marcas.puestos")
    cercanas = lineas[max(0, i - 1) : i + 1] if _solo_fecha(linea) else [linea]
    estudia = any(titulos(otra.trozo) or otra.trozo.buscar("cv.centros") for otra in cercanas)
    return estudia or linea.seccion in (Seccion.ESTUDIOS, Seccion.APARTE)
