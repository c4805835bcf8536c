"""Pregunta a pip si `requirements.txt` se instala sin compilar en cada sistema y cada Python admitidos."""

import json
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.tags import Tag, compatible_tags, cpython_tags, mac_platforms
from packaging.utils import parse_wheel_filename

from curso import PRIMERO, ULTIMO
from taller import RAIZ


class Sistema(NamedTuple):
    nombre: str
    sys_platform: str
    maquina: str
    plataformas: list[str]


def _linux(maquina: str) -> list[str]:
    return [f"manylinux_2_{glibc}_{maquina}" for glibc in range(28, 4, -1)] + [f"manylinux2014_{maquina}"]


SISTEMAS = (
    Sistema("Linux", "linux", "x86_64", _linux("x86_64")),
    Sistema("Windows", "win32", "AMD64", ["win_amd64"]),
    Sistema("Darwin", "darwin", "x86_64", list(mac_platforms((13, 0), "x86_64"))),
    Sistema("Darwin", "darwin", "arm64", list(mac_platforms((13, 0), "arm64"))),
)

# De cada versión fijada, los wheels que pip ya ha encontrado: sus etiquetas y los Python que admiten.
Vistos = dict[str, list[tuple[frozenset[Tag], SpecifierSet]]]


def fijados(archivo: Path, sistema: Sistema, version: str) -> list[str]:
    """Los que tocan allí. Se eligen aquí porque pip evalúa los marcadores con el equipo en que corre."""
    alli = {
        "os_name": "nt" if sistema.sys_platform == "win32" else "posix",
        "sys_platform": sistema.sys_platform,
        "platform_system": sistema.nombre,
        "platform_machine": sistema.maquina,
        "python_version": version.rpartition(".")[0],
        "python_full_version": version,
    }
    lineas = archivo.read_text(encoding="utf-8").splitlines()
    pedidos = [Requirement(linea) for linea in lineas if linea and not linea.startswith("#")]
    return [f"{p.name}{p.specifier}" for p in pedidos if not p.marker or p.marker.evaluate(alli)]


def comprobar(archivo: Path, sistema: Sistema, menor: int, vistos: Vistos) -> str:
    """La queja de pip, o nada. No se le pregunta otra vez por un wheel que también vale aquí."""
    version = f"3.{menor}.0"
    valen = {
        *cpython_tags((3, menor), [f"cp3{menor}"], sistema.plataformas),
        *compatible_tags((3, menor), platforms=sistema.plataformas),
    }
    nuevos = [
        fijado
        for fijado in fijados(archivo, sistema, version)
        if not any(valen & etiquetas and version in pythons for etiquetas, pythons in vistos.get(fijado, []))
    ]
    if not nuevos:
        return ""
    with TemporaryDirectory() as carpeta:
        informe = Path(carpeta, "informe.json")
        orden = [sys.executable, "-m", "pip", "install", "--dry-run", "--no-deps", "--only-binary=:all:"]
        orden += ["--target", carpeta, "--report", str(informe), "--python-version", version]
        orden += [f"--platform={plataforma}" for plataforma in sistema.plataformas]
        fin = subprocess.run([*orden, *nuevos], capture_output=True, encoding="utf-8", errors="replace")
        if fin.returncode:
            return fin.stderr.strip().rpartition("\n")[2] or f"pip salió con {fin.returncode}"
        for hallado in json.loads(informe.read_bytes())["install"]:
            nombre, numero, _, etiquetas = parse_wheel_filename(
                hallado["download_info"]["url"].split("/")[-1]
            )
            pythons = SpecifierSet(hallado["metadata"].get("requires_python", ""))
            vistos.setdefault(f"{nombre}=={numero}", []).append((etiquetas, pythons))
    return ""


def main() -> int:
    archivo = Path(sys.argv[1]) if sys.argv[1:] else RAIZ / "requirements.txt"
    vistos: Vistos = {}
    fallos = 0
    for sistema in SISTEMAS:
        for menor in range(PRIMERO[1], ULTIMO[1] + 1):
            queja = comprobar(archivo, sistema, menor, vistos)
            print(f"{sistema.nombre} {sistema.maquina}, Python 3.{menor}: {queja or 'bien'}", flush=True)
            fallos += bool(queja)
    return 1 if fallos else 0


if __name__ == "__main__":
    raise SystemExit(main())
