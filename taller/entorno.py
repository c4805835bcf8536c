"""Las variables de entorno con que se ejecuta una lección."""

import os
import re
import shutil
import sys
from contextlib import chdir
from pathlib import Path

from agente import EntradaInvalida
from agente.modelo.vivo import ajuste, vivo
from taller import RAIZ

_DEL_MODELO = (
    "AGENTE_MODELO",
    "OPENAI_API_KEY",
    "OPENAI_BASE_URL",
    "AGENTE_ESPERA",
    "AGENTE_RAZONAMIENTO",
    "AGENTE_API",
)
_DEL_CURSO = ("AGENTE_GRABAR", "AGENTE_GRABACIONES", "AGENTE_USO", "AGENTE_TOKEN")
_DE_LA_TERMINAL = ("COLUMNS", "LINES", "FORCE_COLOR", "NO_COLOR", "MPLBACKEND")
# Lo que Python necesita para arrancar en cada sistema. Ninguna lleva una clave.
_DEL_SISTEMA = re.compile(
    r"HOME|USER|LOGNAME|LANG|LC_\w+|TZ|PYTHON\w+|(DY)?LD_LIBRARY_PATH|XDG_\w+|MPLCONFIGDIR|CONDA_PREFIX"
    r"|SYSTEM(ROOT|DRIVE)|WINDIR|COMSPEC|PATHEXT|USER(NAME|PROFILE)|(LOCAL)?APPDATA|PROGRAMDATA"
)
_DE_LA_RED = re.compile(r"(HTTPS?|ALL|NO)_PROXY|SSL_CERT_(FILE|DIR)", re.I)
_NAVEGADORES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome", "msedge")

SIN_NAVEGADOR = "No hay Chromium: instálalo, o pon su ruta (o la de Chrome o Edge) en CURSO_CHROMIUM."


def aislado(carpeta: Path) -> dict[str, str]:
    """El entorno de la persona, sin su modelo ni sus ajustes: para las pruebas, que usan pip o Chromium."""
    ajenas = (n for n in os.environ if not n.startswith(("AGENTE_", "OPENAI_")) and n not in _DE_LA_TERMINAL)
    return {nombre: os.environ[nombre] for nombre in ajenas} | _sin_ajustes(carpeta)


def de_leccion(carpeta: Path) -> dict[str, str]:
    """Solo lo que necesita un cuaderno, que puede ser ajeno. Sus temporales se van con `carpeta`."""
    temporales = dict.fromkeys(("TMPDIR", "TEMP", "TMP"), str(carpeta))
    return _heredadas(_DEL_SISTEMA) | temporales | _sin_ajustes(carpeta)


def _sin_ajustes(carpeta: Path) -> dict[str, str]:
    """Quedan vacíos, y no ausentes, para que tapen al `.env`."""
    return {
        **dict.fromkeys(_DEL_MODELO + _DEL_CURSO, ""),
        "AGENTE_CARPETA": str(carpeta / "personal"),
        "IPYTHONDIR": str(carpeta / "ipython"),
        "PATH": os.pathsep.join([str(Path(sys.executable).parent), os.environ.get("PATH", os.defpath)]),
        "PYTHONUTF8": "1",
    }


def _heredadas(patron: re.Pattern[str]) -> dict[str, str]:
    return {nombre: valor for nombre, valor in os.environ.items() if patron.fullmatch(nombre)}


def del_modelo() -> dict[str, str]:
    """Los ajustes del modelo configurado, que se comprueban antes de arrancar nada."""
    if not ajuste_del_curso("AGENTE_MODELO"):
        raise EntradaInvalida(
            "Falta el modelo: ponlo en .env (mira .env.ejemplo) o prepara uno con «python curso.py modelo»."
        )
    with chdir(RAIZ):
        vivo().close()
    return _heredadas(_DE_LA_RED) | {nombre: ajuste_del_curso(nombre) for nombre in _DEL_MODELO}


def ajuste_del_curso(nombre: str) -> str:
    """Del entorno o del `.env` del curso, se lance la orden desde donde se lance."""
    with chdir(RAIZ):
        return ajuste(nombre)


def navegador() -> str | None:
    """La ruta de un Chromium: la de `CURSO_CHROMIUM` o el primero que haya en el PATH."""
    elegido = ajuste_del_curso("CURSO_CHROMIUM")
    return next(filter(None, map(shutil.which, [elegido] if elegido else _NAVEGADORES)), None)
