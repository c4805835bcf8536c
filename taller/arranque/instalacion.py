"""Crear un entorno virtual y ponerlo al día. Solo usa la biblioteca estándar."""

import hashlib
import json
import os
import re
import shutil
import sqlite3
import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from taller.errores import Fallo

_SELLO = "curso.json"


def python_de(carpeta: Path, sistema: str = os.name) -> Path:
    return carpeta / "Scripts" / "python.exe" if sistema == "nt" else carpeta / "bin" / "python"


def preparar(carpeta: Path, requisitos: Path, paquete: Path | None = None) -> Path:
    """El Python de `carpeta`, con `requisitos` y con `paquete` editable. Si nada cambió, no instala."""
    fuentes = [requisitos, *([paquete / "pyproject.toml"] if paquete else [])]
    huella = hashlib.sha256(b"\0".join(ruta.read_bytes() for ruta in fuentes)).hexdigest()
    python = python_de(carpeta)
    with _cerrojo(carpeta):
        sello = _leer_sello(carpeta)
        # Un pip interrumpido deja paquetes a medias que daría por buenos, y un entorno no se puede mover.
        sospechoso = sello is not None and (not sello.get("huella") or sello.get("carpeta") != str(carpeta))
        sano = not sospechoso and _funciona(python)
        if sano and sello and sello["huella"] == huella:
            return python
        if not sano:
            _crear(carpeta)
        _sellar(carpeta, "")
        _avisar(f"Instalando {requisitos.name} en {carpeta.name}. La primera vez tarda unos minutos.")
        nombres = set(re.findall(rb"(?m)^\w[\w.-]*", requisitos.read_bytes()))
        pip(carpeta, "install", "-r", str(requisitos), paquetes=len(nombres))
        if paquete:
            pip(carpeta, "install", "--no-deps", "-e", str(paquete))
        _sellar(carpeta, huella)
    return python


@contextmanager
def _cerrojo(carpeta: Path) -> Iterator[None]:
    """Dos órdenes a la vez no se pisan. Es SQLite porque vale en todo sistema y se suelta al morir."""
    carpeta.parent.mkdir(parents=True, exist_ok=True)
    try:
        with closing(sqlite3.connect(carpeta.with_name(f"{carpeta.name}.db"), timeout=2)) as base:
            try:
                base.execute("BEGIN EXCLUSIVE")
            except sqlite3.OperationalError:
                _avisar("Otra orden está instalando el curso: espero a que termine.")
                base.execute("PRAGMA busy_timeout = 3600000")
                base.execute("BEGIN EXCLUSIVE")
            yield
    except sqlite3.Error as error:
        raise Fallo(
            f"No se puede escribir en {carpeta.parent}: copia el curso a una carpeta tuya."
        ) from error


def _leer_sello(carpeta: Path) -> dict[str, Any] | None:
    try:
        return dict(json.loads((carpeta / _SELLO).read_bytes()))
    except OSError:
        return None
    except (ValueError, TypeError):
        return {}


def _sellar(carpeta: Path, huella: str) -> None:
    """Sin `huella`, el sello dice que hay una instalación empezada."""
    sello = {"formato": 1, "carpeta": str(carpeta), "huella": huella}
    (carpeta / _SELLO).write_text(json.dumps(sello), encoding="utf-8")


def _funciona(python: Path) -> bool:
    prueba = "import sys, pip; sys.exit(sys.version_info < (3, 11))"
    try:
        return subprocess.run([python, "-c", prueba], capture_output=True).returncode == 0
    except OSError:
        return False


def _crear(carpeta: Path) -> None:
    if carpeta.exists():
        vacia = carpeta.is_dir() and not any(carpeta.iterdir())
        if not (vacia or (carpeta / _SELLO).exists() or (carpeta / "pyvenv.cfg").exists()):
            raise Fallo(f"{carpeta} no es un entorno virtual, así que no se toca. Cámbiale el nombre.")
        _avisar(f"{carpeta.name} quedó a medias o ya no sirve: se crea de nuevo.")
        _vaciar(carpeta)
    carpeta.mkdir(exist_ok=True)
    _sellar(carpeta, "")
    base = getattr(sys, "_base_executable", sys.executable)  # el nuestro puede ser el que se acaba de borrar
    if subprocess.run([base, "-m", "venv", str(carpeta)]).returncode:
        raise Fallo("No se pudo crear el entorno virtual. En Debian o Ubuntu, instala antes python3-venv.")


def _vaciar(carpeta: Path) -> None:
    """Deja el sello, para reconocer la carpeta si esto también se interrumpe."""
    _sellar(carpeta, "")
    try:
        for ruta in carpeta.iterdir():
            if ruta.is_dir() and not ruta.is_symlink():
                shutil.rmtree(ruta)
            elif ruta.name != _SELLO:
                ruta.unlink()
    except OSError as error:
        raise Fallo(f"No se puede vaciar {carpeta}: cierra lo que lo esté usando y repite.") from error


def pip(carpeta: Path, *argumentos: str, paquetes: int = 0) -> None:
    """El pip del entorno. Su salida va a un registro; con `paquetes`, se dice cuántos lleva."""
    registro = carpeta / "pip.log"
    orden = [str(python_de(carpeta)), "-u", "-m", "pip", "--disable-pip-version-check", "--no-input"]
    with (
        registro.open("wb", buffering=0) as archivo,
        subprocess.Popen([*orden, *argumentos], stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as proceso,
    ):
        reunidos = 0
        for linea in proceso.stdout or ():
            archivo.write(linea)
            if paquetes and linea.startswith((b"Collecting ", b"Processing ")):
                reunidos += 1
                if reunidos % 20 == 0:
                    _avisar(f"  Descargando: {reunidos} de unos {max(reunidos, paquetes)} paquetes…")
            elif paquetes and linea.startswith(b"Installing collected"):
                _avisar("  Todo descargado. Falta desempaquetarlo, que es lo más lento…")
    if proceso.returncode:
        final = registro.read_text(encoding="utf-8", errors="replace").strip().splitlines()[-5:]
        raise Fallo(
            "pip no pudo terminar. Lo último que dijo:\n"
            + "".join(f"  {linea[:200]}\n" for linea in final)
            + f"Comprueba la conexión y el espacio en disco, y repite la orden. El resto está en {registro}"
        )


def _avisar(texto: str) -> None:
    print(texto, file=sys.stderr, flush=True)  # a stderr: la salida de la orden puede ser JSON
