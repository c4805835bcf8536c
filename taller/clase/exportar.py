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
_SIN_GIT = (
    "Sin git no se distinguen los archivos del curso de los tuyos, y podrías repartir una clave o un "
    "CV. Exporta desde un clon o, en una copia recién descargada, tras «git init» y «git add .»."
)
_PLIEGUE = re.compile(r"\s*<details>\s*<summary>Solución</summary>.*?</details>", re.S)


def exportar(destino: Path, raiz: Path = RAIZ) -> int:
    """Si `destino` acaba en .zip, un archivo; si no, una carpeta. O sale entero o no sale nada."""
    if destino.exists():
        raise EntradaInvalida(f"{destino} ya existe: elige otro nombre.")
    if not destino.parent.is_dir():
        raise EntradaInvalida(f"No existe la carpeta {destino.parent}.")
    rutas = [*_SE_REPARTE.split(), *(f"cuadernos/{leccion.cuaderno.name}" for leccion in lecciones(raiz))]
    archivos = _git(raiz, "ls-files", "-z", "--", *rutas)
    if "_toc.yml" not in archivos.split("\0"):
        raise EntradaInvalida(_SIN_GIT)
    with TemporaryDirectory(prefix=".", dir=destino.absolute().parent) as temporal:
        # Tal como los tiene git: en el disco, un CV de muestra o un cuaderno pueden llevar ya algo tuyo.
        _git(raiz, "checkout-index", "-z", "--stdin", f"--prefix={temporal}/.indice/", entrada=archivos)
        dentro = _git(raiz, "rev-parse", "--show-prefix").strip()  # si el curso es parte de otro repositorio
        copia = Path(temporal, ".indice", dentro).rename(Path(temporal, destino.stem))
        for leccion in (todas := lecciones(copia)):
            cuaderno.guardar(_sin_soluciones(leccion), leccion.cuaderno)
        if destino.suffix.lower() == ".zip":
            copia = Path(shutil.make_archive(str(copia), "zip", temporal, copia.name))
        copia.rename(destino)
    escribir(f"{destino}: {len(todas)} lecciones, con sus pistas y correctores y sin las soluciones.")
    if tuyos := _git(raiz, "ls-files", "-z", "--others", "--modified", "--exclude-standard", "--", *rutas):
        nombres = ", ".join(tuyos.split("\0")[:-1])
        escribir(f"Lo que has creado o cambiado no va, salvo que le hagas «git add»: {nombres}")
    return 0


def _git(raiz: Path, *orden: str, entrada: str = "") -> str:
    """Lo que escribe esa orden. Si falla, no se exporta nada."""
    try:
        fin = subprocess.run(["git", *orden], cwd=raiz, input=os.fsencode(entrada), capture_output=True)
    except OSError as error:
        raise EntradaInvalida(_SIN_GIT) from error
    if fin.returncode:
        raise EntradaInvalida(f"{_SIN_GIT} Git dice: {os.fsdecode(fin.stderr).strip()}")
    return os.fsdecode(fin.stdout)


def _sin_soluciones(leccion: Leccion) -> Cuaderno:
    nodo = cuaderno.leer(leccion.cuaderno)
    for ejercicio in ejercicios(nodo):
        if not _sin_resolver(nodo.cells[ejercicio.lugar]):
            raise EntradaInvalida(
                f"En {leccion.cuaderno.name}, el ejercicio {ejercicio.id} ya no está en blanco, y tu "
                "respuesta iría en la copia. Bórrala y repite «git add», o exporta desde un clon nuevo."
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
