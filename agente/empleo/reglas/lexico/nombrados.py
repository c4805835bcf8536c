"""Lo que un texto cualquiera, como una carta, dice tener."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from agente.empleo.reglas.lexico.credenciales import permisos, titulos
from agente.empleo.reglas.lexico.habilidades import es_herramienta, menciones
from agente.empleo.reglas.lexico.negacion import ORACION, afirmados, estado
from agente.empleo.reglas.lexico.texto import Trozo

Tipo = Literal["herramienta", "area", "titulo", "permiso"]
RAMA = re.compile(
    r"(?:(?<= en| de| in| of)| (?:en|de|in|of)) [^,;:()|·.\d]+?"
    r"(?=$|[,;:()|·.\d]| (?:y|e|i|and|por|con|que|en|-) )"
)


class Nombrado(NamedTuple):
    """`nombre` es el del vocabulario (de un título, su nivel), y `cita`, las palabras del texto."""

    tipo: Tipo
    nombre: str
    cita: str


def nombrados_en(texto: str) -> list[Nombrado]:
    """Las habilidades, títulos y permisos que un texto afirma; no los negados, pendientes o caducados."""
    return [nombrado for oracion in Trozo.de(texto).partir(ORACION) for nombrado in _nombrados(oracion)]


def _nombrados(oracion: Trozo) -> Iterator[Nombrado]:
    for mencion in afirmados(oracion, menciones(oracion)):
        tipo: Tipo = "herramienta" if es_herramienta(mencion.etiqueta) else "area"
        yield Nombrado(tipo, mencion.etiqueta, mencion.cita)
    for titulo in [] if oracion.buscar("cv.sin_acabar") else afirmados(oracion, titulos(oracion)):
        rama = RAMA.match(oracion.texto.plano, titulo.fin, oracion.fin)
        entero = titulo.entre(titulo.inicio, rama.end() if rama else titulo.fin)
        yield Nombrado("titulo", titulo.etiqueta, entero.cita.strip())
    vigentes = (p for p in afirmados(oracion, permisos(oracion)) if not estado(oracion, [p]))
    yield from (Nombrado("permiso", permiso.etiqueta, permiso.cita) for permiso in vigentes)


def habilidades_en(texto: str) -> set[str]:
    """Los nombres canónicos de las habilidades que un texto afirma; las negadas no cuentan."""
    return {nombrado.nombre for nombrado in nombrados_en(texto) if nombrado.tipo in ("herramienta", "area")}


def herramientas_en(texto: str) -> dict[str, str]:
    return {n.nombre: n.cita for n in nombrados_en(texto) if n.tipo == "herramienta"}
