"""Encuentra títulos de estudios y permisos."""

from collections.abc import Iterator

from agente.empleo.reglas.lexico.texto import INICIO, Trozo, busqueda, etiquetas

CLASE = (
    r"(?:[ :,/(\"«-]|\b(?:y|i|o|and|or|de|del|la|las|el|tipos?|tipus|class?es?|class|categorias?)\b){0,9}"
    r"\b(?!de\b)(am|a[12]?|[bcd]1?)(?: ?\+ ?|-)?(e)?(?<![ +-])(?![\w']| (?:la|el|los)\b)"
)
# «Técnico» es un oficio, salvo en una lista de títulos.
TECNICO = r"\btecnic[oa](?=(?:/a)?\W{1,3}(?:y/o |o )?(?:tecnolog[oa]|licencia[td]|bachiller))"


@busqueda
def titulos(texto: Trozo) -> list[Trozo]:
    """Los estudios que se nombran, con su nivel por etiqueta; «ESO» solo lo es en mayúsculas."""
    estudios = [t for t in texto.buscar("credenciales.estudios") if t.plano != "eso" or t.cita.isupper()]
    tecnicos = [texto.entre(t.inicio, t.fin, "2") for t in texto.hallar(TECNICO)]
    return sorted(estudios + tecnicos, key=INICIO)


def niveles(trozo: Trozo) -> set[int]:
    return {int(titulo.etiqueta) for titulo in titulos(trozo)}


def ramas(trozo: Trozo) -> set[str]:
    return etiquetas(trozo.buscar("credenciales.ramas"))


@busqueda
def permisos(texto: Trozo) -> Iterator[Trozo]:
    """Los permisos que se nombran; del de conducir, cada clase, y la B si no dice ninguna."""
    clases: list[Trozo] = []
    for permiso in texto.buscar("credenciales.permisos"):
        if not permiso.pisa(*clases):
            clases = list(_clases(permiso)) if permiso.etiqueta in ("B", "si sigue una clase") else []
            yield from clases if clases or permiso.etiqueta == "si sigue una clase" else [permiso]


def _clases(permiso: Trozo) -> Iterator[Trozo]:
    """Las que siguen a «carnet», una tras otra: «tipo B, C y D». Una «a» minúscula es otra cosa."""
    while (clase := permiso.sigue(CLASE)) and permiso.entre(*clase.span(1)).cita not in ("a", "am", "d"):
        nombre = clase[1].upper().replace("B1", "B") + "+E" * bool(clase[2])  # Muchos llaman B1 al B.
        yield (permiso := permiso.entre(permiso.inicio, clase.end(), nombre))
