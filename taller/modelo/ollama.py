"""Conseguir Ollama, arrancarlo y preguntarle qué tiene."""

import os
import shutil
import socket
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import httpx2

from agente import EntradaInvalida
from taller.errores import Fallo, SinDescarga
from taller.servidores import servidor


def conseguir(carpeta: Path) -> str:
    """El que ya esté instalado o, si hay micromamba, el de conda-forge, que se instala en `carpeta`."""
    propios = os.pathsep.join(str(carpeta / sub) for sub in ("bin", "Library/bin"))
    if programa := shutil.which("ollama") or shutil.which("ollama", path=propios):
        return programa
    if micromamba := shutil.which("micromamba"):
        print("Instalando Ollama desde conda-forge…", file=sys.stderr)
        orden = [micromamba, "create", "-y", "-q", "-p", str(carpeta), "--override-channels"]
        fin = subprocess.run([*orden, "-c", "conda-forge", "ollama=*=cpu*"])
        if fin.returncode == 0 and (programa := shutil.which("ollama", path=propios)):
            return programa
        shutil.rmtree(carpeta, ignore_errors=True)  # micromamba no instala sobre una carpeta a medias
    raise SinDescarga("Falta Ollama. Instálalo desde https://ollama.com/download y repite la orden.")


@dataclass(frozen=True)
class Ollama:
    """Un servidor con su propio almacén: los modelos que la persona ya tenga no se tocan."""

    programa: str
    carpeta: Path
    puerto: int

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.puerto}"

    @property
    def registro(self) -> Path:
        return self.carpeta / "ollama.log"

    @contextmanager
    def en_marcha(self) -> Iterator["subprocess.Popen[bytes]"]:
        try:
            socket.create_server(("127.0.0.1", self.puerto)).close()
        except OSError as error:
            raise EntradaInvalida(
                f"El puerto {self.puerto} está ocupado. Si ya lanzaste esta orden en otra terminal, "
                "el modelo está en marcha; si no, elige otro con --puerto."
            ) from error
        queja = f"Ollama no arranca. La causa está al final de {self.registro}."
        with self.registro.open("wb") as registro:
            opciones = {"env": self._variables(), "stdout": registro, "stderr": registro}
            with servidor([self.programa, "serve"], f"{self.url}/api/version", queja, **opciones) as proceso:
                yield proceso

    def ficha(self, modelo: str) -> dict[str, Any]:
        """La plantilla y los parámetros de un modelo, o nada si no lo tiene."""
        respuesta = httpx2.post(f"{self.url}/api/show", json={"model": modelo}, timeout=120, trust_env=False)
        return dict(respuesta.json()) if respuesta.is_success else {}

    def crear(self, modelo: str, obra: Path) -> None:
        """A partir del `Modelfile` y del GGUF que hay en `obra`."""
        orden = [self.programa, "create", modelo, "-f", "Modelfile"]
        with self.registro.with_name("crear.log").open("wb") as registro:
            fin = subprocess.run(orden, cwd=obra, env=self._variables(), stdout=registro, stderr=registro)
        if fin.returncode:
            raise Fallo(f"Ollama no pudo crear {modelo}. La causa está al final de {registro.name}.")

    def _variables(self) -> dict[str, str]:
        propias = {"OLLAMA_HOST": f"127.0.0.1:{self.puerto}", "OLLAMA_MODELS": str(self.carpeta / "almacen")}
        return {"OLLAMA_KEEP_ALIVE": "1h", **os.environ, **propias, "OLLAMA_NO_CLOUD": "1"}
