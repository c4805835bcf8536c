"""Lee un CV: sus líneas, idiomas, habilidades, estudios y empleos."""

import re
from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from agente.empleo.cefr import NIVELES
from agente.empleo.reglas.clausulas import titulos
from agente.empleo.reglas.fechas import Periodo, contar_meses, periodo
from agente.empleo.reglas.habilidades import afirmadas, con_implicadas, con_paquetes
from agente.empleo.reglas.idiomas import RELLENO, declarados, lengua_de
from agente.empleo.reglas.texto import Trozo
from agente.empleo.tipos import Idioma

LINEA_MAXIMA = 240
VINETA = re.compile(r"\s*(?:[-*•·●▪■►➢✓◦]|\d[.)]\s)")


class IdiomaDelCV(Idioma):
    """Un idioma del CV y la línea que lo dice."""

    linea: str


class Linea(NamedTuple):
    """Una línea del CV, su apartado y las habilidades que nombra y que demuestra."""

    trozo: Trozo
    seccion: str
    nombradas: set[str]
    habilidades: set[str]
    cita: str


class Empleo(NamedTuple):
    periodo: Periodo
    lineas: list[Linea]

    @property
    def titulo(self) -> str:
        return self.lineas[0].cita


@dataclass(frozen=True)
class Perfil:
    """Lo que un CV dice. `habilidades` incluye las implicadas, y `meses` no cuenta dos veces un solape."""

    texto: str = field(repr=False)
    nombre: str
    lengua: str
    idiomas: dict[str, IdiomaDelCV]
    habilidades: set[str] = field(repr=False)
    meses: int
    leidas: list[Linea] = field(repr=False)
    empleos: list[Empleo] = field(repr=False)

    @property
    def lineas(self) -> list[str]:
        return [linea.cita for linea in self.leidas]


def leer_perfil(cv: str, hoy: date | None = None) -> Perfil:
    """Lee un CV en texto; `hoy` es la fecha en que acaba un empleo «hasta la actualidad»."""
    lineas, seccion = [], ""
    for trozo in _trozos(Trozo.de(cv)):
        seccion = (abre := _seccion(trozo)) or seccion
        nombradas = set() if abre == "empleos" and len(trozo.palabras) < 4 else afirmadas(trozo)
        demostradas = con_paquetes(con_implicadas(nombradas))
        lineas.append(Linea(trozo, seccion, nombradas, demostradas, _sin_adornos(trozo.cita)))
    empleos = _empleos(lineas, hoy or date.today())
    habilidades = {nombre for linea in lineas for nombre in linea.habilidades}
    meses = contar_meses(empleo.periodo for empleo in empleos)
    return Perfil(cv, _nombre(lineas), lengua_de(cv), _idiomas(lineas), habilidades, meses, lineas, empleos)


def _sin_adornos(linea: str) -> str:
    linea = re.sub(r"^(?:[-•·●▪■►➢✓◦#>\s]|\*\s)+", "", linea).strip()
    return linea if "*" in linea.strip("*") else linea.strip("*")


def _trozos(cv: Trozo) -> list[Trozo]:
    """Las líneas; las muy largas, frase a frase."""
    trozos: list[Trozo] = []
    for linea in cv.partir(re.compile(r"\n")):
        trozos += linea.partir(re.compile(r"(?<=[.;])\s|•")) if linea.largo > LINEA_MAXIMA else [linea]
    return trozos


def _seccion(linea: Trozo) -> str:
    """El apartado que abre una línea, aunque su título venga e s p a c i a d o."""
    if linea.largo < 70 and re.match(r"\W*\w \w", linea.plano):
        linea = Trozo.de(re.sub(r"(?<=\b\w) (?=\w)", "", linea.cita))
    for titulo in linea.buscar("cv.secciones")[:1]:
        resto = linea.despues(titulo)
        a_solas = len(resto.palabras) <= 3 and resto.solo("cv.colas")
        if not linea.antes(titulo).palabras and (a_solas or resto.plano.lstrip("* ").startswith(":")):
            return titulo.etiqueta if a_solas or titulo.etiqueta in ("empleos", "estudios") else ""
    return ""


def _nombre(lineas: list[Linea]) -> str:
    for linea in lineas[:4]:
        texto = re.sub(r"(?i)^(?:nombre(?: y apellidos| completo)?|name|nom)\s*:\s*", "", linea.cita)
        texto = re.split(r"\s[-–—·|]\s|[,(|]", texto)[0].strip()
        if all(len(letra) == 1 for letra in texto.split()):
            texto = re.sub(r"(?<=\S) (?=\S)", "", texto)
        trozo, palabras = Trozo.de(texto), texto.split()
        propias = all(
            re.fullmatch(r"[^\W\d][^\d:@/]*", p) and (p[0].isupper() or len(p) <= 3) for p in palabras
        )
        otra_cosa = any(map(trozo.buscar, ("marcas.puestos", "cv.secciones", "idiomas.nombres")))
        otra_cosa = otra_cosa or len(linea.nombradas) > 1 or linea.seccion not in ("", "otros")
        if 2 <= len(palabras) <= 6 and propias and not otra_cosa:
            return " ".join(palabras)
    return ""


def _idiomas(lineas: list[Linea]) -> dict[str, IdiomaDelCV]:
    """El mejor nivel de cada idioma. En un Europass o un PDF, el nivel viene en las líneas vecinas."""
    hallados = []
    for i, linea in enumerate(lineas):
        propios = declarados(linea.trozo)
        if propios and not any(idioma.nivel for idioma in propios):
            vecinas = [linea]
            for otra in lineas[i + 1 : i + 12]:
                if not otra.trozo.solo(*RELLENO) or otra.trozo.buscar("idiomas.rotulos"):
                    break
                vecinas.append(otra)
            if (
                i
                and lineas[i - 1].trozo.buscar("idiomas.rotulos", "materna")
                and lineas[i - 1].trozo.solo(*RELLENO)
            ):
                sin_dueno = i < 2 or not lineas[i - 2].trozo.buscar("idiomas.nombres")
                vecinas = [lineas[i - 1], linea] if sin_dueno else vecinas
            propios = declarados(Trozo.de(" ".join(vecina.cita for vecina in vecinas)))
        hallados += [IdiomaDelCV(**idioma.model_dump(), linea=linea.cita) for idioma in propios]
    hallados.sort(
        key=lambda i: (bool(i.nivel), not i.inferido, NIVELES.index(i.nivel or "A1"), -len(i.linea))
    )
    return {idioma.codigo: idioma for idioma in hallados}


def _empleos(lineas: list[Linea], hoy: date) -> list[Empleo]:
    """Cada periodo fuera de los estudios abre un empleo, que llega hasta el siguiente."""
    periodos = {i: p for i, linea in enumerate(lineas) if (p := periodo(linea.trozo, hoy))}
    fechadas = [i for i in periodos if not _es_de_estudios(lineas, i)]
    if any(lineas[i].seccion == "empleos" for i in fechadas):
        fechadas = [i for i in fechadas if lineas[i].seccion == "empleos" or _junto_a_un_cargo(lineas, i)]
    if not fechadas:
        return []
    # Si el primer empleo lleva el cargo encima de la fecha, los demás también.
    encima = _rotulos_encima(lineas, fechadas[0], 3, periodos) if lineas[fechadas[0]].seccion else None
    inicios = [
        i - _rotulos_encima(lineas, i, encima if encima is not None else 2 * _solo_fecha(lineas[i]), periodos)
        for i in fechadas
    ]
    empleos = []
    for fechada, inicio, fin in zip(fechadas, inicios, [*inicios[1:], len(lineas)], strict=True):
        cortes = (j for j in range(fechada + 1, fin) if _seccion(lineas[j].trozo) or j in periodos)
        empleos.append(Empleo(periodos[fechada], lineas[inicio : next(cortes, fin)]))
    return empleos


def _junto_a_un_cargo(lineas: list[Linea], i: int) -> bool:
    return any(linea.trozo.buscar("marcas.puestos") for linea in lineas[max(0, i - 2) : i + 2])


def _solo_fecha(linea: Linea) -> bool:
    return not linea.trozo.buscar("marcas.puestos") and not linea.nombradas


def _es_de_estudios(lineas: list[Linea], i: int) -> bool:
    if lineas[i].seccion == "empleos" and not titulos(lineas[i].trozo):
        return False
    if lineas[i].seccion in ("estudios", "aparte"):
        return True
    cercanas = lineas[max(0, i - 1) : i + 1] if _solo_fecha(lineas[i]) else [lineas[i]]
    if lineas[i].seccion == "empleos":
        return not lineas[i].trozo.buscar("marcas.puestos")
    return any(titulos(linea.trozo) or linea.trozo.buscar("cv.centros") for linea in cercanas)


def _rotulos_encima(lineas: list[Linea], i: int, maximo: int, periodos: dict[int, Periodo]) -> int:
    """Cuántas de las líneas que preceden a una fecha son el cargo y la empresa."""
    for cuantas in range(min(maximo, i)):
        j = i - cuantas - 1
        trozo = lineas[j].trozo
        es_prosa = (VINETA.match(trozo.plano) and "**" not in trozo.plano) or len(trozo.palabras) > 12
        es_prosa = es_prosa or bool(re.search(r"[a-z]{4}\.\s*$", trozo.plano))
        if j in periodos or es_prosa or _seccion(trozo):
            return cuantas
    return min(maximo, i)
