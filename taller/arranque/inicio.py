"""Lo que hace `python curso.py`: preparar `.venv` y pasarle la orden. Solo biblioteca estándar."""

import os
import signal
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

from taller import RAIZ
from taller.arranque.instalacion import preparar
from taller.arranque.ordenes import analizar
from taller.errores import atender


def main(argumentos: Sequence[str]) -> int:
    def arrancar() -> int:
        analizar(argumentos)  # una errata o un --help no esperan a la instalación
        python = preparar(RAIZ / ".venv", RAIZ / "requirements.txt", RAIZ)
        return ceder([str(python), "-m", "taller", *argumentos], activado(python))

    return atender(arrancar)


def activado(python: Path) -> dict[str, str]:
    """Como tras activar el entorno: `agente` está en el PATH y su kernel va antes que los de la persona."""
    variables = {nombre: valor for nombre, valor in os.environ.items() if nombre != "PYTHONHOME"}
    ruta = os.pathsep.join([str(python.parent), os.environ.get("PATH", os.defpath)])
    return variables | {"PATH": ruta, "JUPYTER_PREFER_ENV_PATH": "1", "PYTHONUTF8": "1"}


def ceder(orden: list[str], variables: Mapping[str, str]) -> int:
    """Le deja la terminal a otro programa, que es quien decide qué hacer con un Ctrl+C."""
    sys.stdout.flush()
    if os.name != "nt":
        os.execve(orden[0], orden, variables)
    signal.signal(signal.SIGINT, lambda *_: None)  # en Windows, `exec` devolvería el control antes de tiempo
    return subprocess.run(orden, env=variables).returncode
