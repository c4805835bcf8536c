"""`capturas`: ejecuta cada lección en un JupyterLab de verdad y fotografía sus widgets."""

import json
import secrets
import shutil
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import Error, Page, sync_playwright

from agente.interfaces import escribir
from taller import entorno
from taller.errores import Fallo
from taller.lecciones import cuaderno, fotos
from taller.lecciones.abrir import con_ajustes, jupyterlab
from taller.lecciones.ruta import Leccion
from taller.servidores import puerto_libre, servidor

# Con todas las celdas dibujadas, también las que no están a la vista.
_AJUSTES = {"windowingMode": "none"}
_PANEL = "window.jupyterapp.shell.currentWidget"
_KERNEL = f"{_PANEL}?.sessionContext?.session?.kernel"
_ROTULO = """salida => {
  salida.style.cssText = "display: block; height: auto; padding: 8px; box-sizing: border-box";
  const rotulo = salida.appendChild(document.createElement("div"));
  rotulo.textContent = "Foto fija. Para usar el widget, ejecuta la celda en JupyterLab.";
  rotulo.style.cssText = "margin-top: 8px; padding: 4px 8px; font: 13px sans-serif; background: #fff4ce";
}"""


def capturas(elegidas: Sequence[Leccion]) -> int:
    for leccion in fotografiar(elegidas):
        nodo = cuaderno.leer(leccion.cuaderno)
        fotos.poner(nodo, leccion)
        cuaderno.guardar(nodo, leccion.cuaderno)
    return 0


def fotografiar(elegidas: Sequence[Leccion]) -> Iterator[Leccion]:
    """Escribe las fotos en `libro/capturas`, y da cada lección cuando termina con ella."""
    con_widgets = [x for x in elegidas if cuaderno.con_etiqueta(cuaderno.leer(x.cuaderno), "widget")]
    if not con_widgets:
        escribir("Ninguna de esas lecciones tiene celdas con la etiqueta widget.")
        return
    if not (chromium := entorno.navegador()):
        raise Fallo(entorno.SIN_NAVEGADOR)
    with _laboratorio(con_widgets) as (url, token), sync_playwright() as playwright:
        navegador = playwright.chromium.launch(executable_path=chromium)
        for leccion in con_widgets:
            pagina = navegador.new_page(viewport={"width": 960, "height": 1600})
            pagina.set_default_timeout(300_000)
            try:
                pagina.goto(f"{url}/doc/tree/{leccion.cuaderno.name}?token={token}")
                _fotografiar_una(pagina, leccion)
            except Error as error:
                raise Fallo(f"No se pudo fotografiar {leccion.nombre}: {error.message}") from error
            pagina.close()
            yield leccion


def _fotografiar_una(pagina: Page, leccion: Leccion) -> None:
    """Celda a celda, para ver cada widget tal como lo encuentra quien sigue la lección."""
    celdas = cuaderno.leer(leccion.cuaderno).cells
    con_widget = [n for n, celda in enumerate(celdas) if "widget" in cuaderno.etiquetas(celda)]
    # No se espera a que diga «idle»: si el kernel tarda en arrancar, ese aviso puede perderse.
    pagina.wait_for_function(f"window.jupyterapp && {_KERNEL}?.connectionStatus === 'connected'")
    for n in range(con_widget[-1] + 1):
        if celdas[n].cell_type != "code":
            continue
        pagina.evaluate(f"{_PANEL}.content.activeCellIndex = {n}")
        pagina.evaluate("window.jupyterapp.commands.execute('notebook:run-cell').then(() => null)")
        celda = pagina.locator(".jp-Notebook .jp-Cell").nth(n)
        if celda.locator("[data-mime-type='application/vnd.jupyter.error']").count():
            raise Fallo(f"Falla la celda {n + 1} de {leccion.nombre}: mírala con «python curso.py validar».")
        if n in con_widget:
            salida = celda.locator(".jp-OutputArea-output:has(.jupyter-widgets)").first
            salida.wait_for(timeout=60_000)
            pagina.wait_for_timeout(3000)  # un widget se dibuja por partes, y no avisa de cuándo acaba
            salida.evaluate(_ROTULO)
            salida.screenshot(path=(foto := fotos.ruta(leccion, con_widget.index(n) + 1)))
            with Image.open(foto) as imagen:  # con paleta ocupa la tercera parte
                imagen.convert("RGB").quantize(256, Image.Quantize.MAXCOVERAGE).save(foto, optimize=True)
            escribir(f"{leccion.nombre}: {foto.relative_to(leccion.raiz).as_posix()}")
    pagina.evaluate(f"{_PANEL}.sessionContext.shutdown()")


@contextmanager
def _laboratorio(lecciones: Sequence[Leccion]) -> Iterator[tuple[str, str]]:
    """Un JupyterLab con copias de los cuadernos y sin los ajustes de la persona: su dirección y su token."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as temporal:
        carpeta, puerto, token = Path(temporal), puerto_libre(), secrets.token_hex(16)
        for leccion in lecciones:
            shutil.copy(leccion.cuaderno, carpeta)
        ajustes = carpeta / "ajustes" / "@jupyterlab" / "notebook-extension" / "tracker.jupyterlab-settings"
        ajustes.parent.mkdir(parents=True)
        ajustes.write_text(json.dumps(_AJUSTES), encoding="utf-8")
        variables = con_ajustes(entorno.aislado(carpeta)) | {
            "JUPYTER_TOKEN": token,
            "JUPYTER_CONFIG_DIR": str(carpeta / "config"),
            "JUPYTER_DATA_DIR": str(carpeta / "datos"),
            "JUPYTERLAB_SETTINGS_DIR": str(carpeta / "ajustes"),
        }
        orden = [*jupyterlab(carpeta), "--no-browser", "--expose-app-in-browser"]
        orden += ["--ip=127.0.0.1", f"--port={puerto}", "--port-retries=0"]
        url = f"http://127.0.0.1:{puerto}"
        queja = "JupyterLab no arranca. Para ver por qué, usa «python curso.py abrir»."
        with servidor(orden, f"{url}/api", queja, env=variables, stderr=subprocess.DEVNULL):
            yield url, token
