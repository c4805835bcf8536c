"""Encuentra títulos de estudios y permisos."""

import re
from collections.abc import Iterator

from agente.empleo.reglas.lexico.texto import Trozo
from agente.empleo.reglas.lexico.vocabulario import tabla

ENTRE_CLASES = (
    r"(?:[ :,/(\"«-]|\b(?:y|i|o|and|or|de|del|la|las|el|tipos?|tipus|class?es?|class|categorias?)\b){0,9}"
)
CLASE = re.compile(
    rf"{ENTRE_CLASES}\b(?!de\b)(am|a[12]?|[bcd]1?)(?: ?\+ ?|-)?(e)?(?<![ +-])(?![\w']| (?:la|el|los)\b)"
)
CONDUCIR = "permiso de conducir"


def titulos(trozo: Trozo) -> list[Trozo]:
    """Los estudios que nombra, con su nivel por etiqueta; «ESO» solo lo es en mayúsculas."""
    return [t for t in trozo.buscar("credenciales.estudios") if t.plano != "eso" or t.cita.isupper()]


def niveles(trozo: Trozo) -> set[int]:
    return {int(titulo.etiqueta) for titulo in titulos(trozo)}


def familias(trozo: Trozo) -> set[str]:
    ramas = trozo.etiquetas("credenciales.ramas")
    return {familia for familia, suyas in tabla("credenciales")["ramas"].items() if ramas & set(suyas)}


def permisos(trozo: Trozo) -> list[Trozo]:
    """Los permisos que nombra; del de conducir, cada clase, y la B si no dice ninguna."""
    return trozo.buscar(_permisos)


def _permisos(entero: Trozo) -> Iterator[Trozo]:
    for permiso in entero.buscar("credenciales.permisos"):
        if permiso.etiqueta not in (CONDUCIR, "si sigue una clase"):
            yield permiso
        elif (clases := _clases(permiso)) or permiso.etiqueta != CONDUCIR:
            yield from clases
        else:
            yield Trozo(entero.texto, permiso.inicio, permiso.fin, "B")


def _clases(permiso: Trozo) -> list[Trozo]:
    """Las clases que siguen a «carnet», una tras otra: «tipo B, C y D»."""
    clases, fin = [], permiso.inicio if permiso.plano.replace(" ", "") == "c+e" else permiso.fin
    while (clase := CLASE.match(permiso.texto.plano, fin)) and len(clases) < 15:
        if clase[1] in ("a", "am", "d") and not permiso.entre(*clase.span(1)).cita.isupper():
            break
        nombre = clase[1].upper().replace("B1", "B") + "+E" * bool(clase[2])  # Muchos llaman B1 al B.
        clases.append(Trozo(permiso.texto, permiso.inicio, fin := clase.end(), nombre))
    return clases
