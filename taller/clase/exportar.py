"""`exportar`: una copia del curso sin soluciones, lista para repartir."""

import ast
import re
import shutil
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from agente import EntradaInvalida
from agente.interfaces import escribir
from taller import RAIZ
from taller.lecciones import cuaderno
from taller.lecciones.cuaderno import Celda, Cuaderno
from taller.lecciones.ejercicios import ejercicios
from taller.lecciones.ruta import Leccion, lecciones

# Solo se copia lo que se nombra. También hay soluciones en tests/, .git/, _build/ y las copias automáticas
# de Jupyter, y una clave en .env.
_ARCHIVOS = (
    "README.md LICENSE curso.py _toc.yml pyproject.toml requirements.txt runtime.txt postBuild "
    ".env.ejemplo .gitignore .gitattributes"
)
_CARPETAS = "agente datos docs libro taller"
_PRIVADO = re.compile(r"(^|/)(\.|__pycache__/)|\.(ipynb|db)\b")
_PLIEGUE = re.compile(r"\s*<details>\s*<summary>Solución</summary>.*?</details>", re.S)


def exportar(destino: Path, raiz: Path = RAIZ) -> int:
    """Si `destino` acaba en .zip, un archivo; si no, una carpeta. O sale entero o no sale nada."""
    if destino.exists():
        raise EntradaInvalida(f"{destino} ya existe: elige otro nombre.")
    if not destino.parent.is_dir():
        raise EntradaInvalida(f"No existe la carpeta {destino.parent}.")
    cuadernos = {leccion.cuaderno: _sin_soluciones(leccion) for leccion in lecciones(raiz)}
    archivos, comprimir = list(_archivos(raiz)), destino.suffix.lower() == ".zip"
    with TemporaryDirectory(prefix=".", dir=destino.parent) as temporal:
        copia = Path(temporal, destino.stem)
        for origen in (*archivos, *cuadernos):
            (ruta := copia / origen.relative_to(raiz)).parent.mkdir(parents=True, exist_ok=True)
            if origen in cuadernos:
                cuaderno.guardar(cuadernos[origen], ruta)
            else:
                shutil.copy(origen, ruta)
        if comprimir:
            copia = Path(shutil.make_archive(str(copia), "zip", temporal, copia.name))
        copia.rename(destino)
    escribir(f"{destino}: {len(cuadernos)} lecciones, con sus pistas y correctores y sin las soluciones.")
    return 0


def _archivos(raiz: Path) -> Iterator[Path]:
    yield from (raiz / nombre for nombre in _ARCHIVOS.split() if (raiz / nombre).is_file())
    for carpeta in _CARPETAS.split():
        for ruta in (raiz / carpeta).rglob("*"):
            if ruta.is_file() and not _PRIVADO.search(ruta.relative_to(raiz).as_posix()):
                yield ruta


def _sin_soluciones(leccion: Leccion) -> Cuaderno:
    nodo = cuaderno.leer(leccion.cuaderno)
    for ejercicio in ejercicios(nodo):
        if not _sin_resolver(nodo.cells[ejercicio.lugar]):
            raise EntradaInvalida(
                f"En {leccion.cuaderno.name}, el ejercicio {ejercicio.id} ya no está en blanco, y tu "
                "respuesta iría en la copia. Exporta desde un curso recién descargado."
            )
    for celda in nodo.cells:
        if celda.cell_type == "markdown":
            celda.source = _PLIEGUE.sub("", celda.source)
    return nodo


def _sin_resolver(celda: Celda) -> bool:
    """Conserva su hueco y, si se ejecutó, sigue pendiente."""
    try:
        piezas = {ast.unparse(nodo) for nodo in ast.walk(ast.parse(celda.source))}
    except SyntaxError:
        return False
    hueco = bool(piezas & {"raise NotImplementedError", "...", "pass"})
    return hueco and (not celda.outputs or ": pendiente." in cuaderno.impreso(celda))
