"""`agente nuevo`: un agente pequeño y completo, para empezar el tuyo."""

import shutil
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from agente._errores import EntradaInvalida
from agente._rutas import ruta_de_datos
from agente.interfaces.texto import inofensivo

# Los ocultos se guardan sin su punto: un .gitignore actuaría también sobre el curso y su wheel.
_ARCHIVOS = ("README.md", "tienda.py", "test_tienda.py", ".env.ejemplo", ".gitignore")


def configurar(orden: ArgumentParser) -> None:
    orden.add_argument("carpeta", type=Path, metavar="CARPETA", help="una carpeta nueva, o vacía")


def ejecutar(argumentos: Namespace) -> int:
    carpeta: Path = argumentos.carpeta.expanduser()
    try:
        carpeta.mkdir(parents=True, exist_ok=True)
        if any(carpeta.iterdir()):
            raise EntradaInvalida(f"{carpeta} no está vacía, y no se ha tocado: elige una carpeta nueva.")
    except OSError as error:
        raise EntradaInvalida(f"No se puede usar {carpeta} como carpeta ({error.strerror}).") from error
    for nombre in _ARCHIVOS:
        shutil.copyfile(ruta_de_datos("plantilla", nombre.lstrip(".")), carpeta / nombre)
    pasos = [*_activar(), f'cd "{carpeta}"', "python -m pytest", "agente chat tienda:crear"]
    saludo = f"Tu agente está en {carpeta / 'tienda.py'}, y el README.md de al lado te guía."
    print(inofensivo("\n    ".join([f"{saludo}\nPara verlo funcionar:\n", *pasos])))
    return 0


def _activar() -> list[str]:
    """La orden que activa el entorno en el que está `agente`, si el PATH no lleva ya hasta él."""
    programas = Path(sys.executable).parent
    if sys.prefix == sys.base_prefix or Path(shutil.which("agente") or "").parent == programas:
        return []
    if sys.platform == "win32":
        return [f'& "{programas / "Activate.ps1"}"']
    return [f'source "{programas}/activate"']
