"""Convierte filas de tabla y cuadrículas Europass en líneas corrientes de CV."""

import re
from itertools import pairwise
from statistics import median_low

_MES = (
    r"(?:\d{1,2}[/.-]){0,2}|(?:ene|jan|gen|feb|mar|abr|apr|ma[iy]|ju[nl]|ago|aug|se[pt]|oct|nov|d[eií][cs])"
)
_DIA = r"(?:\b\d\d? (?:de )?(?=[a-z]))?"
_FECHA = rf"{_DIA}(?:{_MES}[a-zç]*\.? (?:de )?)(?:19|20)\d\d(?:[/.-]\d\d\b){{0,2}}"
_HOY = r"actual\w*|present\w*|hoy|avui|current|now|en curso"
FECHAS = re.compile(rf"\(?(?:desde )?{_FECHA}(?: ?(?:[-–—]|a|to|hasta) ?(?:{_FECHA}|{_HOY})?)?\)?", re.I)
NIVEL = re.compile(
    r"(?:nivel |level )?(?:[ABC][12]|nativ[oae]|natiu|biling\w+|b[aáà]sico?|medio|alto|intermedi\w+"
    r"|avanzado|advanced|fluido|fluent|lengua materna)\b",
    re.I,
)

_DESTREZA = (
    r"(?:comprensi[oó]n?|expressi[oó]n?|expresión|producci[oó]n?|interacci[oó]n?|spoken)"
    r"(?:\s(?:auditiva|lectora|de lectura|oral|escrita|production|interaction))?"
    r"|listening|reading|writing|speaking|understanding|hablar|escribir"
)
_USUARIO = r"usuario?\s\w+|\w+\suser"
_CASILLA = rf"[\s,:|]+(?:(?:{_DESTREZA})[\s,:]+)?[ABC][12]\b(?:[\s,]+(?:{_USUARIO}))?"
_FILA = re.compile(rf"^(?:- )?(?!permis|carn|licen|driving)([^\W\d]+)((?:{_CASILLA}){{3,5}})$", re.I | re.M)
_CABECERA = re.compile(
    rf"^(?:(?:{_DESTREZA}|auditiva|lectora|oral|escrita)(?:[ ,:]+|$)){{1,9}}\n", re.I | re.M
)
_LEYENDA = re.compile(r"^(?:Nivel(?:es|ls)?|Levels):? A1\b.{0,200}C[12].*$", re.I | re.M)
_MATERNA = re.compile(
    r"^(?:(?:lengua|llengua|idioma)\S* matern\S*|mother tongue\S*)[\s,]+([^\n:]+)$", re.I | re.M
)


def unir_celdas(celdas: list[str]) -> str:
    """«Inglés: B2» o «Cocinera, Bar Sol, 2019 - 2021»: las fechas, siempre detrás de su puesto."""
    celdas = [celda.strip() for celda in celdas if celda.strip()]
    if len(celdas) > 1 and FECHAS.fullmatch(celdas[0]) and not FECHAS.fullmatch(celdas[1]):
        celdas = [*celdas[1:], celdas[0]]
    linea = celdas[:1]
    for previa, celda in pairwise(celdas):
        nexo = ": " if NIVEL.match(celda) and not NIVEL.search(previa[-2:]) else ", "
        linea += [" " if previa[-1] in ":,|·" or not any(map(str.isalnum, previa)) else nexo, celda]
    return "".join(linea)


def leer_fila(celdas: list[list[str]]) -> list[str]:
    """Con varias líneas por celda, la tabla solo reparte la página en columnas; salvo que una sea fecha."""
    if all(len(c) == 1 for c in celdas) or any(FECHAS.fullmatch(c[0]) and len(c) < 3 for c in celdas):
        return [unir_celdas([c[0] for c in celdas]), *(linea for c in celdas for linea in c[1:])]
    return [linea for celda in celdas for linea in celda]


def resumir_europass(texto: str) -> str:
    """Cada idioma de una cuadrícula pasa a «Inglés: B2», con la mediana de sus destrezas."""
    # Sin nombres de destrezas no hay cuadrícula: «A1, A2, B1» serían permisos de conducir.
    if not _FILA.search(texto) or not re.search(_DESTREZA, texto, re.I):
        return texto
    texto = _LEYENDA.sub("", _CABECERA.sub("", _FILA.sub(_nivel_de_la_fila, texto)))
    return _MATERNA.sub(_lenguas_maternas, texto)


def _nivel_de_la_fila(fila: re.Match[str]) -> str:
    return f"{fila[1].capitalize()}: {median_low(re.findall('[ABC][12]', fila[2].upper()))}"


def _lenguas_maternas(linea: re.Match[str]) -> str:
    lenguas = re.split(r" ?[,|/] ?| (?:y|e|i|and) ", linea[1])
    return "\n".join(f"{lengua.capitalize()}: nativo" for lengua in lenguas)
