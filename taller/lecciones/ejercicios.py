"""Los ejercicios de un cuaderno: dónde están, y su pista y su solución."""

import re
from dataclasses import dataclass

from taller.lecciones.cuaderno import Cuaderno, etiquetas

_COMPROBAR = re.compile(r"""comprobar\(["'](\d\d\.\d+)["'].*\)""")
_SOLUCION = re.compile(r"<summary>Solución</summary>\n\n.*?^(`{3,})python\n(.*?)^\1", re.S | re.M)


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
