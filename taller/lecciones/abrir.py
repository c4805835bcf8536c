"""`abrir`: JupyterLab, con una lección a la vista."""

import os
import sys
from contextlib import suppress
from pathlib import Path

from nbformat.sign import NotebookNotary

from agente import EntradaInvalida
from taller import RAIZ
from taller.arranque.inicio import activado, ceder
from taller.lecciones import cuaderno
from taller.lecciones.ruta import Leccion, elegir


def abrir(leccion: Leccion, *, puerto: int | None, navegador: bool) -> int:
    notario = NotebookNotary()
    for otra in elegir([], leccion.raiz):  # Jupyter esconde parte de las salidas de un cuaderno sin firmar
        with suppress(EntradaInvalida):  # uno estropeado no impide abrir los demás
            notario.sign(cuaderno.leer(otra.cuaderno))
    notario.store.close()
    orden = [*jupyterlab(leccion.raiz), f"--LabApp.default_url=/lab/tree/cuadernos/{leccion.cuaderno.name}"]
    orden += [f"--port={puerto}"] if puerto else []
    orden += [] if navegador else ["--no-browser"]
    print(f"Abriendo la lección {leccion.numero}. Para cerrar el curso, pulsa aquí Ctrl+C dos veces.")
    return ceder(orden, con_ajustes(activado(Path(sys.executable))))


def con_ajustes(variables: dict[str, str]) -> dict[str, str]:
    """Jupyter leerá los de `taller/jupyter`, además de los que ya tenga la persona."""
    rutas = [str(RAIZ / "taller" / "jupyter"), variables.get("JUPYTER_CONFIG_PATH")]
    return variables | {"JUPYTER_CONFIG_PATH": os.pathsep.join(filter(None, rutas))}


def jupyterlab(raiz: Path) -> list[str]:
    """La orden que lo arranca, sin buscar en la red novedades ni extensiones."""
    orden = [sys.executable, "-m", "jupyterlab", f"--ServerApp.root_dir={raiz}", "--LabApp.news_url=None"]
    orden += ["--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate"]
    orden += ["--LabApp.extension_manager=readonly"]
    if hasattr(os, "geteuid") and os.geteuid() == 0:  # en un contenedor no suele haber otro usuario
        orden.append("--allow-root")
    return orden
