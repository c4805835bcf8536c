"""Reúne las líneas de cada empleo alrededor de sus fechas, y lee su cargo y su empresa."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date
from itertools import takewhile

from agente.empleo.reglas.cv.lineas import Linea, Seccion
from agente.empleo.reglas.lexico.credenciales import titulos
from agente.empleo.reglas.lexico.fechas import Periodo, periodo, sin_fechas
from agente.empleo.reglas.lexico.habilidades import menciones
from agente.empleo.reglas.lexico.texto import Trozo

PROSA = re.compile(r"^\s*(?!.*\*\*)(?:[-*•·●▪■►➢✓◦]|\d[.)]\s)|[a-z]{4}\.\s*$|\b(?:19|20)\d\d\b")
FIN_DE_FRASE = re.compile(r"(?<=[^\W\d]{4}|.{3}[)|])[.;]\s+|(?<=\|):\s")
SEPARADOR = re.compile(r"\([^()]*\)?|[,|·*@]|\s[-–—]\s|\s{2,}")
# Sin tabuladores, la empresa acaba en su forma social o donde acaban las mayúsculas.
FIN_DE_EMPRESA = re.compile(r"(?<=\bS\.[LA]\.) (?=\w\w)|(?<=[A-ZÁÉÍÓÚÑ]{5}) (?=[A-ZÁÉÍÓÚ][a-záéíóú]{2})")
PUNTO_FINAL = re.compile(r"(?<=\w\w)\.$")  # «S.L.» conserva el suyo.
LUGAR = re.compile(r" (?:en|at|a|para) (?=[A-ZÁÉÍÓÚÑ])| EN ")


@dataclass(frozen=True, eq=False)
class Empleo:
    """Un empleo con fechas. `cargo` y `empresa` quedan vacíos si no se leen con certeza."""

    periodo: Periodo
    lineas: list[Linea] = field(repr=False)
    rotulos: int = 1  # Cuántas de sus líneas dan el cargo, la empresa y las fechas.
    cargo: str = ""
    empresa: str = ""

    @property
    def titulo(self) -> str:
        """Las líneas que lo encabezan, en una."""
        return " · ".join(linea.cita for linea in self.lineas[: self.rotulos])

    @property
    def actual(self) -> bool:
        return self.periodo.abierto

    @property
    def tareas(self) -> list[str]:
        """Lo que hizo, frase a frase y sin rótulos como «Funciones:»."""
        cabecera, cuerpo = self.lineas[: self.rotulos], self.lineas[self.rotulos :]
        frases = [frase for linea in cabecera for frase in FIN_DE_FRASE.split(sin_fechas(linea.cita))[1:]]
        frases += [frase for linea in cuerpo for frase in FIN_DE_FRASE.split(linea.cita)]
        campos = (_campo(frase) for frase in frases if "|" not in frase)
        return [valor for nombre, valor in campos if valor and nombre in ("", "tareas")]


def _empleo(suyo: Periodo, lineas: list[Linea], rotulos: int) -> Empleo:
    campos = dict(_campo(linea.cita) for linea in reversed(lineas[:6]))
    sin_campo = (sin_fechas(linea.cita) for linea in lineas[:rotulos] if not _campo(linea.cita)[0])
    cargo, empresa = _cargo_y_empresa("|".join(FIN_DE_FRASE.split(texto)[0] for texto in sin_campo))
    return Empleo(suyo, lineas, rotulos, campos.get("cargo", cargo), campos.get("empresa", empresa))


def meses_de(empleos: Iterable[Empleo]) -> int:
    """Los meses que suman unos empleos; dos a la vez no cuentan doble."""
    return len({mes for empleo in empleos for mes in range(empleo.periodo.inicio, empleo.periodo.fin)})


def _campo(linea: str) -> tuple[str, str]:
    """De «Cargo: Cajera», el nombre del campo y su valor."""
    rotulo, dos_puntos, valor = linea.partition(":")
    campos = Trozo.de(rotulo).buscar("cv.campos") if dos_puntos and len(rotulo.split()) <= 4 else []
    return (campos[0].etiqueta, valor.strip(" *")) if campos else ("", linea.strip())


def _cargo_y_empresa(rotulo: str) -> tuple[str, str]:
    """El cargo es la parte que nombra un oficio; la empresa, la que le sigue tras «en» o la única otra."""
    partes = SEPARADOR.split(FIN_DE_EMPRESA.sub("|", rotulo))
    partes = [parte.strip(" :-–—") for parte in partes if re.search(r"[^\W\d]{2}", parte)]
    for parte in partes:
        for corte in reversed(list(LUGAR.finditer(parte))):
            cargo, empresa = parte[: corte.start()], parte[corte.end() :]
            if _es_empresa(empresa) and not Trozo.de(cargo).solo("marcas.genericas"):
                return cargo, PUNTO_FINAL.sub("", empresa)
    partes.sort(key=lambda parte: not Trozo.de(parte).hay("cv.sociedades"))
    oficios = [p for p in partes if (t := Trozo.de(p)).hay("marcas.puestos") and not t.hay("cv.sociedades")]
    if not oficios or len(oficios[0].split()) > 8:
        return "", ""
    negocios = [parte for parte in oficios[1:] if Trozo.de(parte).hay("cv.negocios")]
    empresa = next(filter(_es_empresa, negocios + [parte for parte in partes if parte not in oficios]), "")
    return oficios[0].rstrip("."), PUNTO_FINAL.sub("", empresa)


def _es_empresa(parte: str) -> bool:
    trozo = Trozo.de(parte)
    materias = [materia.palabras for materia in menciones(trozo) + trozo.buscar("credenciales.ramas")]
    dice_algo = trozo.palabras not in materias and not trozo.solo("marcas.genericas")
    return parte[0].isupper() and len(trozo.palabras) <= 8 and dice_algo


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
        empleos.append(_empleo(periodos[fechada], lineas[inicio : fechada + 1] + debajo, rotulos))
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
    return not linea.trozo.buscar("marcas.puestos") and not linea.nombradas


def _es_de_estudios(lineas: list[Linea], i: int) -> bool:
    linea = lineas[i]
    if linea.seccion is Seccion.EMPLEOS:
        return bool(titulos(linea.trozo)) and not linea.trozo.buscar("marcas.puestos")
    cercanas = lineas[max(0, i - 1) : i + 1] if _solo_fecha(linea) else [linea]
    estudia = any(titulos(otra.trozo) or otra.trozo.buscar("cv.centros") for otra in cercanas)
    return estudia or linea.seccion in (Seccion.ESTUDIOS, Seccion.APARTE)
