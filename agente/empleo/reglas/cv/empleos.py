"""Reúne las líneas de cada empleo alrededor de sus fechas, y lee su cargo y su empresa."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from itertools import takewhile

from agente.empleo.reglas.cv.lineas import Linea, Seccion
from agente.empleo.reglas.lexico.credenciales import titulos
from agente.empleo.reglas.lexico.fechas import Periodo, contar_meses, periodo, sin_fechas
from agente.empleo.reglas.lexico.habilidades import menciones
from agente.empleo.reglas.lexico.texto import Trozo

VINETA = re.compile(r"\s*(?:[-*•·●▪■►➢✓◦]|\d[.)]\s)")
FIN_DE_FRASE = re.compile(r"(?<=[^\W\d]{4}|.{3}[)|])[.;]\s+|(?<=\|):\s")
SEPARADOR = re.compile(r"\([^()]*\)?|[,|·*@]|\s[-–—]\s|\s{2,}")
LUGAR = re.compile(r" (?:en|at|a|para) (?=[A-ZÁÉÍÓÚÑ])| EN ")


@dataclass(frozen=True, eq=False)
class Empleo:
    """Un empleo con fechas. `cargo` y `empresa` quedan vacíos si no se leen con certeza."""

    periodo: Periodo
    lineas: list[Linea] = field(repr=False)
    rotulos: int = field(
        default=1, repr=False
    )  # Cuántas de sus líneas dan el cargo, la empresa y las fechas.

    @property
    def titulo(self) -> str:
        """Las líneas que lo encabezan, en una."""
        return " · ".join(linea.cita for linea in self.lineas[: self.rotulos])

    @property
    def actual(self) -> bool:
        return self.periodo.abierto

    @property
    def cargo(self) -> str:
        return self._ficha[0]

    @property
    def empresa(self) -> str:
        return self._ficha[1]

    @property
    def tareas(self) -> list[str]:
        """Lo que hizo, frase a frase y sin rótulos como «Funciones:»."""
        frases = [
            f for linea in self.lineas[: self.rotulos] for f in FIN_DE_FRASE.split(sin_fechas(linea.cita))[1:]
        ]
        frases += [f for linea in self.lineas[self.rotulos :] for f in FIN_DE_FRASE.split(linea.cita)]
        campos = (_campo(frase) for frase in frases if "|" not in frase)
        return [valor for nombre, valor in campos if valor and nombre in ("", "tareas")]

    @cached_property
    def _ficha(self) -> tuple[str, str]:
        campos = dict(map(_campo, (linea.cita for linea in reversed(self.lineas[:6]))))
        sin_rotulo = (linea.cita for linea in self.lineas[: self.rotulos] if not _campo(linea.cita)[0])
        cargo, empresa = _cargo_y_empresa("|".join(FIN_DE_FRASE.split(sin_fechas(c))[0] for c in sin_rotulo))
        return campos.get("cargo", cargo), campos.get("empresa", empresa)


def meses_de(empleos: Iterable[Empleo]) -> int:
    """Los meses que suman unos empleos; dos a la vez no cuentan doble."""
    return contar_meses(empleo.periodo for empleo in empleos)


def _campo(linea: str) -> tuple[str, str]:
    """De «Cargo: Cajera», el nombre del campo y su valor."""
    rotulo, dos_puntos, valor = linea.partition(":")
    campos = Trozo.de(rotulo).buscar("cv.campos") if dos_puntos and len(rotulo.split()) <= 4 else []
    return (campos[0].etiqueta, valor.strip(" *")) if campos else ("", linea.strip())


def _cargo_y_empresa(rotulo: str) -> tuple[str, str]:
    """El cargo es la parte que nombra un oficio; la empresa, la que le sigue tras «en» o la única otra."""
    partes = [parte.strip(" :-–—") for parte in SEPARADOR.split(rotulo) if re.search(r"[^\W\d]{2}", parte)]
    for parte in partes:
        for corte in reversed(list(LUGAR.finditer(parte))):
            if _es_empresa(parte[corte.end() :]) and not Trozo.de(parte[: corte.start()]).solo(
                "marcas.genericas"
            ):
                return parte[: corte.start()], _sin_punto(parte[corte.end() :])
    cargos = [
        parte for parte in partes if Trozo.de(parte).buscar("marcas.puestos") and not _es_sociedad(parte)
    ]
    if not cargos or len(cargos[0].split()) > 8:
        return "", ""
    otras = [parte for parte in partes if parte not in cargos and _es_empresa(parte)]
    return cargos[0].rstrip("."), _sin_punto(max(otras, key=_es_sociedad, default=""))


def _es_sociedad(parte: str) -> bool:
    return bool(Trozo.de(parte).buscar("cv.sociedades"))


def _es_empresa(parte: str) -> bool:
    trozo = Trozo.de(parte)
    es_una_materia = any(
        m.palabras == trozo.palabras for m in menciones(trozo) + trozo.buscar("credenciales.ramas")
    )
    return (
        parte[0].isupper()
        and len(trozo.palabras) <= 8
        and not es_una_materia
        and not trozo.solo("marcas.genericas")
    )


def _sin_punto(nombre: str) -> str:
    return re.sub(r"(?<=\w\w)\.$", "", nombre)  # «S.L.» conserva el suyo.


def leer_empleos(lineas: list[Linea], hoy: date) -> list[Empleo]:
    """Cada periodo ya empezado, fuera de los estudios, abre un empleo que llega hasta el siguiente."""
    periodos = {i: suyo for i, linea in enumerate(lineas) if (suyo := periodo(linea.trozo, hoy))}
    fechadas = [i for i in periodos if not _es_de_estudios(lineas, i)]
    if any(lineas[i].seccion is Seccion.EMPLEOS for i in fechadas):
        fechadas = [
            i for i in fechadas if lineas[i].seccion is Seccion.EMPLEOS or _junto_a_un_cargo(lineas, i)
        ]
    # Bajo un encabezado, todos los empleos llevan encima de la fecha las mismas líneas que el primero.
    molde = [_rotulos(lineas[max(0, i - 3) : i][::-1]) for i in fechadas[:1] if lineas[i].seccion]
    inicios = [
        i - _rotulos(lineas[max(0, i - (molde or [2 * _solo_fecha(lineas[i])])[0]) : i][::-1])
        for i in fechadas
    ]
    empleos = []
    for fechada, inicio, fin in zip(fechadas, inicios, [*inicios[1:], len(lineas)], strict=False):
        debajo = list(takewhile(lambda linea: not _abre_otra_cosa(linea), lineas[fechada + 1 : fin]))
        rotulos = fechada + 1 - inicio
        if not any(linea.trozo.buscar("marcas.puestos") for linea in lineas[inicio : fechada + 1]):
            rotulos += _rotulos(debajo[: 2 if rotulos == 1 and _solo_fecha(lineas[fechada]) else 0])
        empleos.append(Empleo(periodos[fechada], lineas[inicio : fechada + 1] + debajo, rotulos))
    return empleos


def _abre_otra_cosa(linea: Linea) -> bool:
    """Un encabezado, otro periodo o un empleo que aún no ha empezado."""
    return linea.es_encabezado or bool(periodo(linea.trozo, date.max) or linea.trozo.buscar("cv.por_venir"))


def _rotulos(lineas: list[Linea]) -> int:
    """Cuántas de las primeras tienen forma de cargo o de empresa: breves, sin viñeta, punto ni año."""

    def es_rotulo(linea: Linea) -> bool:
        plano = linea.trozo.plano
        es_prosa = (VINETA.match(plano) and "**" not in plano) or re.search(
            r"[a-z]{4}\.\s*$|\b(?:19|20)\d\d\b", plano
        )
        return not (es_prosa or linea.es_encabezado or len(linea.trozo.palabras) > 12)

    return len(list(takewhile(es_rotulo, lineas)))


def _junto_a_un_cargo(lineas: list[Linea], i: int) -> bool:
    return any(linea.trozo.buscar("marcas.puestos") for linea in lineas[max(0, i - 2) : i + 2])


def _solo_fecha(linea: Linea) -> bool:
    return not linea.trozo.buscar("marcas.puestos") and not linea.nombradas


def _es_de_estudios(lineas: list[Linea], i: int) -> bool:
    linea = lineas[i]
    if linea.seccion is Seccion.EMPLEOS:
        return bool(titulos(linea.trozo)) and not linea.trozo.buscar("marcas.puestos")
    cercanas = lineas[max(0, i - 1) : i + 1] if _solo_fecha(linea) else [linea]
    estudia = any(titulos(otra.trozo) or otra.trozo.buscar("cv.centros") for otra in cercanas)
    return estudia or linea.seccion in (Seccion.ESTUDIOS, Seccion.APARTE)
