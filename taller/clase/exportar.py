"""`exportar`: una copia del curso sin soluciones, lista para repartir."""

import ast
import os
import re
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from agente import EntradaInvalida
from agente.interfaces import escribir
from taller import RAIZ
from taller.lecciones import cuaderno
from taller.lecciones.cuaderno import Celda, Cuaderno
from taller.lecciones.ejercicios import ejercicios
from taller.lecciones.ruta import Leccion, lecciones

# De lo que sigue git, solo se copia esto: en tests/ también hay soluciones.
_SE_REPARTE = (
    "README.md CAMBIOS.md LICENSE curso.py _toc.yml pyproject.toml requirements.txt runtime.txt postBuild "
    ".env.ejemplo .gitignore .gitattributes agente datos docs libro taller"
)
_PLIEGUE = re.compile(r"\s*<details>\s*<summary>Solución</summary>.*?</details>", re.S)


def exportar(destino: Path, raiz: Path = RAIZ) -> int:
    """Si `destino` acaba en .zip, un archivo; si no, una carpeta. O sale entero o no sale nada."""
    if destino.exists():
        raise EntradaInvalida(f"{destino} ya existe: elige otro nombre.")
    if not destino.parent.is_dir():
        raise EntradaInvalida(f"No existe la carpeta {destino.parent}.")
    cuadernos = {leccion.cuaderno: _sin_soluciones(leccion) for leccion in lecciones(raiz)}
    archivos = [raiz / nombre for nombre in _segun_git(raiz, "ls-files") if (raiz / nombre).is_file()]
    if raiz / "_toc.yml" not in archivos:
        raise EntradaInvalida(
            "Sin git no se distinguen los archivos del curso de los tuyos, y podrías repartir una clave o un "
            "CV. Exporta desde un clon o, en una copia recién descargada, tras «git init» y «git add .»."
        )
    with TemporaryDirectory(prefix=".", dir=destino.parent) as temporal:
        copia = Path(temporal, destino.stem)
        for origen in (*archivos, *cuadernos):
            (ruta := copia / origen.relative_to(raiz)).parent.mkdir(parents=True, exist_ok=True)
            if origen in cuadernos:
                cuaderno.guardar(cuadernos[origen], ruta)
            else:
                shutil.copy(origen, ruta)
        if destino.suffix.lower() == ".zip":
            copia = Path(shutil.make_archive(str(copia), "zip", temporal, copia.name))
        copia.rename(destino)
    escribir(f"{destino}: {len(cuadernos)} lecciones, con sus pistas y correctores y sin las soluciones.")
    if ajenos := _segun_git(raiz, "ls-files", "--others", "--exclude-standard"):
        escribir(f"Se quedan fuera, porque git no los sigue: {', '.join(ajenos)}")
    if cambiados := _segun_git(raiz, "diff", "--name-only", "--relative", "HEAD"):
        escribir(f"Van con tus cambios, así que mira que no lleven nada privado: {', '.join(cambiados)}")
    return 0


def _segun_git(raiz: Path, *orden: str) -> list[str]:
    """Los archivos, entre los que se reparten, que da esa orden. Sin git, ninguno."""
    try:
        fin = subprocess.run(["git", *orden, "-z", "--", *_SE_REPARTE.split()], cwd=raiz, capture_output=True)
    except OSError:
        return []
    return os.fsdecode(fin.stdout).split("\0")[:-1]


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
