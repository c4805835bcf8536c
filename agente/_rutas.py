"""Dónde están los datos del curso, quién lo usa y dónde se guarda lo suyo."""

import getpass
import os
from pathlib import Path

from agente._errores import EntradaInvalida


def ruta_de_datos(*partes: str) -> Path:
    """Una ruta dentro de `datos/`: la copia que viaja en el wheel o, si no la hay, la del repositorio."""
    paquete = Path(__file__).resolve().parent
    copia = paquete / "_datos"
    return (copia if copia.is_dir() else paquete.parent / "datos").joinpath(*partes)


def usuario() -> str:
    """El del sistema: es quien firma si nadie da su nombre."""
    try:
        return getpass.getuser()
    except (OSError, KeyError, ImportError):  # un contenedor puede no tener nombre de usuario
        return "desconocido"


def carpeta_personal() -> Path:
    """`AGENTE_CARPETA` o `~/.agente`. No la crea: eso es cosa de quien vaya a escribir."""
    return Path(os.environ.get("AGENTE_CARPETA") or Path.home() / ".agente")


def reservar_archivo(ruta: Path, opcion: str) -> None:
    """Crea el archivo de salida de `opcion` antes de gastar nada, y sin pisar uno que ya exista."""
    try:
        ruta.touch(exist_ok=False)
    except OSError as error:
        causa = "ya existe" if isinstance(error, FileExistsError) else "no se puede crear"
        raise EntradaInvalida(f"{ruta} {causa}: elige otra ruta para {opcion}.") from error
