# coding: utf-8
"""Prepara el curso y lo abre: `python curso.py`. Las demás órdenes salen con `python curso.py --help`.

Este archivo lo entiende cualquier Python, también el 2, para poder avisar de que hace falta otro.
El trabajo lo hace `taller/arranque`, solo con la biblioteca estándar.
"""

import platform
import sys
import sysconfig

# Los Python en que requirements.txt se instala sin compilar nada. Lo comprueba .ci/ruedas.py.
PRIMERO, ULTIMO = (3, 11), (3, 15)

_PEGAS = [
    ("es el %d.%d" % sys.version_info[:2], not PRIMERO <= sys.version_info[:2] <= ULTIMO),
    ("es " + platform.python_implementation(), platform.python_implementation() != "CPython"),
    ("es de 32 bits", sys.maxsize < 2**32),
    ("es la variante sin GIL (free-threaded)", sysconfig.get_config_var("Py_GIL_DISABLED")),
    ("es para ARM (en Windows, usa el de x64)", sysconfig.get_platform() == "win-arm64"),
]

for _pega, _la_tiene in _PEGAS:
    if _la_tiene:
        sys.exit(
            "El curso necesita un Python de 64 bits, del %d.%d al %d.%d, y este %s.\n"
            "Prueba con «python3.13 curso.py» (en Windows, «py -3.13 curso.py») o instala uno de esos\n"
            "desde https://www.python.org/downloads/" % (PRIMERO + ULTIMO + (_pega,))
        )

if __name__ == "__main__":
    from taller.arranque.inicio import main

    sys.exit(main(sys.argv[1:]))
