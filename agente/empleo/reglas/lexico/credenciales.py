"""Encuentra títulos de estudios y permisos."""

import re
from collections.abc import Iterator
from itertools import pairwise

from agente.empleo.reglas.lexico.texto import Trozo
from agente.empleo.reglas.lexico.vocabulario import tabla

CLASE = re.compile(
    r"(?:[ :,/(\"«-]|\b(?:y|i|o|and|or|de|del|la|las|el|tipos?|tipus|class?es?|class|categorias?)\b){0,9}"
    r"\b(?!de\b)(am|a[12]?|[bcd]1?)(?: ?\+ ?|-)?(e)?(?<![ +-])(?![\w']| (?:la|el|los)\b)"
)
TECNICO = re.compile(r"\b(tecnic[oa])(?:/a)?(?: ?[,/] ?| (?:y/)?o )$")  # El de «técnico o tecnólogo».
CONDUCIR = "permiso de conducir"


def titulos(trozo: Trozo) -> list[Trozo]:
    """Los estudios que nombra, con su nivel por etiqueta; «ESO» solo lo es en mayúsculas."""
    return trozo.buscar(_titulos)


def _titulos(entero: Trozo) -> Iterator[Trozo]:
    for previo, titulo in pairwise([entero.entre(0, 0), *entero.buscar("credenciales.estudios")]):
        if otro := TECNICO.search(entero.texto.plano, max(previo.fin, titulo.inicio - 16), titulo.inicio):
            yield Trozo(entero.texto, *otro.span(1), "2")
        if titulo.plano != "eso" or titulo.cita.isupper():
            yield titulo


def niveles(trozo: Trozo) -> set[int]:
    return set(map(int, trozo.etiquetas(_titulos)))


def ramas(trozo: Trozo) -> set[str]:
    return trozo.etiquetas("credenciales.ramas")


def familias(trozo: Trozo) -> set[str]:
    return {familia for familia, suyas in tabla("credenciales")["ramas"].items() if ramas(trozo) & {*suyas}}


def permisos(trozo: Trozo) -> list[Trozo]:
    """Los permisos que nombra; del de conducir, cada clase, y la B si no dice ninguna."""
    return trozo.buscar(_permisos)


def _permisos(entero: Trozo) -> Iterator[Trozo]:
    for permiso in entero.buscar("credenciales.permisos"):
        if permiso.etiqueta not in (CONDUCIR, "si sigue una clase"):
            yield permiso
        else:
            por_defecto = [Trozo(entero.texto, permiso.inicio, permiso.fin, "B")]
            yield from _clases(permiso) or (por_defecto if permiso.etiqueta == CONDUCIR else [])


def _clases(permiso: Trozo) -> list[Trozo]:
    """Las clases que siguen a «carnet», una tras otra: «tipo B, C y D»."""
    clases: list[Trozo] = []
    fin = permiso.inicio if permiso.plano.replace(" ", "") == "c+e" else permiso.fin
    while (clase := CLASE.match(permiso.texto.plano, fin)) and len(clases) < 15:
        if clase[1] in ("a", "am", "d") and not permiso.entre(*clase.span(1)).cita.isupper():
            break
        nombre = clase[1].upper().replace("B1", "B") + "+E" * bool(clase[2])  # Muchos llaman B1 al B.
        clases.append(Trozo(permiso.texto, permiso.inicio, fin := clase.end(), nombre))
    return clases
