"""Construye el wheel, lo instala solo en un entorno nuevo y usa la orden `agente` lejos del repositorio.

Con un argumento, instala eso en su lugar: por ejemplo, `git+file:///ruta/al/clon`.
"""

import json
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import httpx2

from taller import RAIZ, entorno
from taller.arranque.instalacion import python_de
from taller.servidores import puerto_libre, servidor

OFERTA = "Analista de datos\nRequisitos:\n- Python\n- Inglés B2\n"
CV = "Ana Ficticia\nHabilidades: Python, SQL\nIdiomas: Inglés C1\n"


class Instalado:
    """El paquete, sin nada más, en un entorno virtual dentro de `carpeta`."""

    def __init__(self, carpeta: Path, origen: str) -> None:
        self.carpeta, self.python = carpeta, python_de(carpeta / "entorno")
        self.agente = self.python.with_name("agente")
        self.variables = entorno.aislado(carpeta) | {"PYTHONPATH": "", "AGENTE_TOKEN": "token-de-prueba"}
        self.variables.pop("PIP_QUIET", None)  # callaría también a `pip list`
        self.correr(sys.executable, "-m", "venv", "entorno")
        self.correr(self.python, "-m", "pip", "install", "--disable-pip-version-check", origen)

    def correr(self, *orden: str | Path, entrada: str = "", en: str = "") -> str:
        opciones: dict[str, Any] = {"cwd": self.carpeta / en, "env": self.variables, "encoding": "utf-8"}
        fin = subprocess.run(orden, input=entrada, capture_output=True, timeout=900, **opciones)
        assert fin.returncode == 0, f"{orden} salió con {fin.returncode}:\n{fin.stdout}{fin.stderr}"
        return str(fin.stdout)


def no_trae_jupyter(instalado: Instalado) -> None:
    paquetes = json.loads(instalado.correr(instalado.python, "-m", "pip", "list", "--format=json"))
    del_curso = ("jupyter", "ipy", "notebook", "nb", "matplotlib", "papermill", "pytest")
    assert not (sobran := [p["name"] for p in paquetes if p["name"].lower().startswith(del_curso)]), sobran
    datos = instalado.correr(instalado.python, "-c", "import agente; print(agente.ruta_de_datos())")
    assert Path(datos.strip()).is_relative_to(instalado.carpeta), f"los datos se leen de {datos}"


def demo(instalado: Instalado) -> None:
    informe = json.loads(instalado.correr(instalado.agente, "demo", "--json"))
    assert (informe["fuente"], informe["encaje"]) == ("grabacion", "alto") and informe["carta"], informe


def oferta(instalado: Instalado) -> None:
    (instalado.carpeta / "cv.txt").write_text(CV, encoding="utf-8")
    salida = instalado.correr(instalado.agente, "oferta", "-", "--cv", "cv.txt", "--json", entrada=OFERTA)
    assert json.loads(salida)["encaje"] == "alto", salida


def boveda(instalado: Instalado) -> None:
    def estado() -> str:
        filas = json.loads(instalado.correr(instalado.agente, "boveda", "--listar", "--db", "b.db", "--json"))
        return str(next(fila["estado"] for fila in filas if fila["archivo"] == "SOP-100.ipt"))

    assert estado() == "En revisión"
    instalado.correr(instalado.agente, "boveda", "--ejemplo", "--db", "b.db", entrada="sí\n")
    assert estado() == "Liberado"


def web(instalado: Instalado) -> None:
    puerto = puerto_libre()
    orden = [str(instalado.agente), "web", "--puerto", str(puerto)]
    url, cuerpo = f"http://127.0.0.1:{puerto}", {"oferta": OFERTA, "cv": CV}
    with (
        servidor(orden, url, "«agente web» no arranca", cwd=instalado.carpeta, env=instalado.variables),
        httpx2.Client(base_url=url, timeout=120, trust_env=False) as cliente,
    ):
        assert "<html" in cliente.get("/").text
        assert cliente.post("/api/oferta", json=cuerpo).status_code == 401
        respuesta = cliente.post("/api/oferta", json=cuerpo, headers={"X-Token": "token-de-prueba"})
        assert respuesta.json()["encaje"] == "alto", respuesta.text


def proyecto_nuevo(instalado: Instalado) -> None:
    """Sigue su README: las pruebas y, con el guion que trae, una charla que escribe."""
    instalado.correr(instalado.agente, "nuevo", "mío")
    instalado.correr(instalado.python, "-m", "pip", "install", "--disable-pip-version-check", "pytest")
    instalado.correr(instalado.python, "-m", "pytest", en="mío")
    charla = "Cancela el pedido 101.\nsí\n"
    assert instalado.correr(instalado.agente, "chat", "tienda:crear", entrada=charla, en="mío").strip()
    with closing(sqlite3.connect(instalado.carpeta / "mío" / "tienda.db")) as tienda:
        assert tienda.execute("SELECT estado FROM pedidos WHERE numero = 101").fetchall() == [("cancelado",)]


def _construir(carpeta: Path) -> str:
    """Pasa por el sdist, para que un archivo que falte en él también se note."""
    subprocess.run([sys.executable, "-m", "build", "-q", "--outdir", str(carpeta), str(RAIZ)], check=True)
    return str(next(carpeta.glob("*.whl")))


def main() -> None:
    with TemporaryDirectory() as temporal:
        carpeta = Path(temporal).resolve()
        instalado = Instalado(carpeta, sys.argv[1] if sys.argv[1:] else _construir(carpeta / "dist"))
        for comprobacion in (no_trae_jupyter, oferta, web, demo, boveda, proyecto_nuevo):
            comprobacion(instalado)
            print(f"{comprobacion.__name__}: bien", flush=True)


if __name__ == "__main__":
    main()
