"""Los ejercicios de un cuaderno: dónde están y qué dice el corrector de cada respuesta."""

import re
from dataclasses import dataclass

from taller.cuaderno import Cuaderno, de_codigo, etiquetas, impreso

_COMPROBAR = re.compile(r"""comprobar\(["'](\d\d\.\d+)["'].*\)""")
_SOLUCION = re.compile(r"<summary>Solución</summary>\n\n.*?^(`{3,})python\n(.*?)^\1", re.S | re.M)
_VEREDICTO = re.compile(r"Ejercicio (\d\d\.\d+): (correcto|pendiente|todavía no)\.")


@dataclass(frozen=True)
class Ejercicio:
    """`id` y `solucion` quedan vacíos si la celda no sigue la convención."""

    id: str
    lugar: int
    comprobacion: str
    ayuda: str
    solucion: str


def ejercicios(cuaderno: Cuaderno) -> list[Ejercicio]:
    hallados = []
    for lugar, celda in enumerate(cuaderno.cells):
        if "ejercicio" in etiquetas(celda):
            ultima = celda.source.rstrip().rpartition("\n")[2]
            ayuda = "".join(
                c.source for c in cuaderno.cells[lugar + 1 : lugar + 2] if c.cell_type == "markdown"
            )
            id, solucion = _COMPROBAR.match(ultima), _SOLUCION.search(ayuda)
            hallados.append(
                Ejercicio(id[1] if id else "", lugar, ultima, ayuda, solucion[2] if solucion else "")
            )
    return hallados


def veredictos(ejecutado: Cuaderno) -> dict[str, str]:
    """Lo último que dijo el corrector de cada ejercicio: correcto, pendiente o todavía no."""
    return dict(par for celda in de_codigo(ejecutado) for par in _VEREDICTO.findall(impreso(celda)))
