"""Reúne las líneas de cada empleo alrededor de sus fechas."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date
from itertools import pairwise, takewhile

from agente.empleo.reglas.cv.lineas import Linea
from agente.empleo.reglas.lexico.credenciales import titulos
from agente.empleo.reglas.lexico.fechas import Periodo, periodo, plazos

ANO = r"\b(?:19|20)\d\d\b"
CUANDO = rf"(?:\b(?:en|in|de) |\(){ANO}"  # «En 2024», pero no «Office 2016».
PROSA = rf"(?<![^\n])\s*(?!.*\*\*)(?:[-*•·●▪■►➢✓◦]|\d[.)]\s)|[a-z]{{4}}\.\s*$|{ANO}"


@dataclass(eq=False)
class Empleo:
    periodo: Periodo
    rotulos: list[Linea]  # El cargo, la empresa y las fechas.
    tareas: list[Linea]

    @property
    def titulo(self) -> str:
        return " · ".join(linea.cita for linea in self.rotulos)

    def lineas(self, meses: int = 0) -> list[Linea]:
        """Las que pueden haber durado esos meses: «Spring, dos meses» no hereda las fechas del empleo."""
        lineas = self.rotulos + [x for x in self.tareas if not (meses and x.trozo.hallar(CUANDO))]
        largas = (x for x in lineas if not (meses and x.trozo.hay("cv.breves")))
        return [x for x in largas if all(int(plazo.etiqueta) >= meses for plazo in plazos(x.trozo))]


def leer_empleos(lineas: list[Linea], hoy: date) -> Iterator[Empleo]:
    """Cada periodo ya empezado, fuera de los estudios, abre un empleo que llega hasta el siguiente."""
    periodos = {i: p for i, x in enumerate(lineas) if (p := periodo(x.trozo, hoy)) and _trabaja(lineas, i)}
    encima = {i: _rotulos(reversed(lineas[max(0, i - 3) : i])) for i in periodos}
    # Bajo un encabezado, todos los empleos llevan encima de la fecha las mismas líneas que el primero.
    molde = next((encima[i] for i in periodos if lineas[i].seccion), None)
    inicios = [
        i - min(encima[i], 2 * _es_solo_fecha(lineas[i]) if molde is None else molde) for i in periodos
    ]
    for i, (inicio, fin) in zip(periodos, pairwise([*inicios, len(lineas)]), strict=True):
        siguientes = lineas[i + 1 : fin]
        debajo = list(takewhile(lambda x: not (x.es_encabezado or periodo(x.trozo, date.max)), siguientes))
        mas = _rotulos(debajo[:2]) if inicio == i and _es_solo_fecha(lineas[i]) else 0
        yield Empleo(periodos[i], lineas[inicio : i + 1] + debajo[:mas], debajo[mas:])


def _es_solo_fecha(linea: Linea) -> bool:
    return not linea.cargos and not linea.habilidades


def _rotulos(lineas: Iterable[Linea]) -> int:
    """Cuántas de las primeras tienen forma de cargo o de empresa: breves, sin viñeta, punto ni año."""
    breves = takewhile(lambda linea: len(linea.trozo.palabras) <= 12 and not linea.es_encabezado, lineas)
    return len(list(takewhile(lambda linea: not linea.trozo.hallar(PROSA), breves)))


def _trabaja(lineas: list[Linea], i: int) -> bool:
    """Si unas fechas son de un empleo y no de unos estudios."""
    linea = lineas[i]
    if linea.seccion == "empleos":
        return not linea.nivel
    cercanas = lineas[max(0, i - 1) : i + 1] if _es_solo_fecha(linea) else [linea]
    estudia = any(titulos(otra.trozo) or otra.trozo.hay("cv.centros") for otra in cercanas)
    return not estudia and linea.seccion in ("", "otros")
