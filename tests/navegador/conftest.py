"""Un Chromium y un JupyterLab de verdad, compartidos: arrancarlos es lo más caro de estas pruebas."""

import json
import os
import secrets
import subprocess
import sys
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import nbformat
import pytest
from playwright.sync_api import expect, sync_playwright

from taller.lecciones.abrir import con_ajustes

ESPERA = 180_000  # ms; es un tope para máquinas lentas, no una medida


@pytest.fixture(scope="package")
def navegador(chromium):
    # De paquete y no de sesión: mientras Playwright vive, su bucle de asyncio ocupa el hilo principal.
    with sync_playwright() as playwright:
        expect.set_options(timeout=ESPERA)
        yield playwright.chromium.launch(executable_path=chromium, timeout=ESPERA)


@pytest.fixture
def pagina(navegador):
    """Una pestaña nueva, con portapapeles."""
    permisos = ["clipboard-read", "clipboard-write"]
    with navegador.new_context(permissions=permisos, viewport={"width": 1280, "height": 1600}) as contexto:
        contexto.set_default_timeout(ESPERA)
        yield contexto.new_page()


@dataclass
class Laboratorio:
    url: str
    token: str
    carpeta: Path

    def abrir(self, pagina, *celdas):
        """Crea un cuaderno con esas celdas, lo abre, lo ejecuta y devuelve el localizador de sus salidas."""
        cuaderno = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(celda) for celda in celdas])
        cuaderno.metadata.kernelspec = {"name": "python3", "display_name": "Python 3", "language": "python"}
        return self.ejecutar(pagina, cuaderno, secrets.token_hex(4))

    def ejecutar(self, pagina, cuaderno, nombre):
        """Lo mismo con un cuaderno ya hecho, que queda en `carpeta` con ese nombre."""
        nbformat.write(cuaderno, self.carpeta / f"{nombre}.ipynb")
        pagina.goto(f"{self.url}lab/workspaces/{nombre}/tree/{nombre}.ipynb?token={self.token}")
        pagina.wait_for_function(
            "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status === 'idle'"
        )
        pagina.evaluate("void jupyterapp.commands.execute('notebook:run-all-cells')")
        return pagina.locator(".jp-Notebook .jp-OutputArea-output")


@pytest.fixture(scope="session")
def laboratorio(chromium, tmp_path_factory):
    """Un JupyterLab en loopback: `salidas = laboratorio.abrir(pagina, "código de una celda", ...)`."""
    base, carpeta, token = (
        tmp_path_factory.mktemp("jupyter"),
        tmp_path_factory.mktemp("lab"),
        secrets.token_hex(),
    )
    propias = {f"JUPYTER_{nombre}_DIR": str(base / nombre) for nombre in ("CONFIG", "DATA", "RUNTIME")}
    orden = [
        *(sys.executable, "-m", "jupyterlab", "--no-browser", "--allow-root", "--expose-app-in-browser"),
        *("--ip=127.0.0.1", "--port=0", "--LabApp.news_url=None", "--LabApp.extension_manager=readonly"),
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    ]
    with open(base / "registro.txt", "wb") as registro:
        entorno = con_ajustes(dict(os.environ)) | propias | {"JUPYTER_TOKEN": token}
        proceso = subprocess.Popen(orden, cwd=carpeta, env=entorno, stdout=registro, stderr=registro)
    try:
        yield Laboratorio(_direccion(proceso, base), token, carpeta)
    finally:
        proceso.terminate()
        with suppress(subprocess.TimeoutExpired):  # se cuelga si un kernel estaba arrancando
            proceso.wait(30)
        proceso.kill()


def _direccion(proceso, base):
    for _ in range(ESPERA // 200):
        for ficha in (base / "RUNTIME").glob("jpserver-*.json"):
            if (texto := ficha.read_text(encoding="utf-8")).strip().endswith("}"):
                return f"http://127.0.0.1:{json.loads(texto)['port']}/"
        if proceso.poll() is not None:
            break
        time.sleep(0.2)
    pytest.fail("JupyterLab no arrancó:\n" + (base / "registro.txt").read_text(encoding="utf-8"))
