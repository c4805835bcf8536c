"""`probar`: todas las pruebas de unas lecciones, o las del proyecto: las de cada día o las lentas."""

import os
import subprocess
import sys
from collections.abc import Sequence

from taller import RAIZ
from taller.lecciones.ruta import elegir


def probar(pedidas: Sequence[str], *, lentas: bool = False) -> int:
    if pedidas:
        nombres = " or ".join(leccion.nombre for leccion in elegir(pedidas))
        opciones = ["cuadernos", "tests/cuadernos", "-k", nombres, "--tb=short"]
    else:  # `loadgroup` mantiene juntas las pruebas que comparten la ejecución de una lección
        opciones = ["-n", str(min(os.cpu_count() or 1, 4)), "--dist", "loadgroup"]
        opciones += ["-m", "lenta" if lentas else "not lenta"]
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # se arrancan cientos de Python, y sin caché se nota
    orden = [sys.executable, "-m", "pytest", "-q", "-rfEs", *opciones]
    return 1 if subprocess.run(orden, cwd=RAIZ).returncode else 0
