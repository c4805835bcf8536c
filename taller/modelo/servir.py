"""`modelo`: prepara uno de los dos modelos con que se grabó el curso y lo sirve con Ollama."""

import re
import shutil
import signal
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Self

import yaml
from pydantic import BaseModel

from agente._rutas import carpeta_personal, ruta_de_datos
from agente.interfaces import escribir
from taller.errores import Fallo
from taller.modelo.descarga import Origen
from taller.modelo.gguf import conseguir_gguf
from taller.modelo.ollama import Ollama, conseguir

PUERTO = 11435  # el 11434 queda para el Ollama que ya tengas


class Receta(BaseModel):
    """Una entrada de `recetas.yaml`."""

    nombre: str
    modelfile: str
    gguf: Origen
    pesos: Origen

    @classmethod
    def del_curso(cls, *, pequeno: bool) -> Self:
        recetas = yaml.safe_load(Path(__file__).with_name("recetas.yaml").read_bytes())
        return cls.model_validate(recetas["pequeno" if pequeno else "grande"])


def modelo(puerto: int | None, *, pequeno: bool) -> int:
    receta = Receta.del_curso(pequeno=pequeno)
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # que un `kill` también pare a Ollama
    with servir(receta, puerto or PUERTO) as (ollama, proceso):
        print("\nEl modelo está en marcha. Conéctalo en el panel de la lección 01, o copia esto en .env:\n")
        print(f"AGENTE_MODELO={receta.nombre}\nOPENAI_BASE_URL={ollama.url}/v1\nOPENAI_API_KEY=\n")
        print("Deja esta terminal abierta y sigue en otra. Para pararlo, Ctrl+C.", flush=True)
        with suppress(KeyboardInterrupt):
            proceso.wait()
            raise Fallo(f"Ollama se ha parado solo. La causa está al final de {ollama.registro}.")
    return 0


@contextmanager
def servir(receta: Receta, puerto: int) -> Iterator[tuple[Ollama, "subprocess.Popen[bytes]"]]:
    """Un Ollama en marcha que tiene el modelo. Lo que ya esté hecho no se repite."""
    carpeta = (carpeta_personal() / "modelo").resolve()
    carpeta.mkdir(parents=True, exist_ok=True)
    ollama = Ollama(conseguir(carpeta / "ollama"), carpeta, puerto)
    modelfile = ruta_de_datos(receta.modelfile).read_text(encoding="utf-8")
    with ollama.en_marcha() as proceso:
        if not _al_dia(ollama.ficha(receta.nombre), modelfile):
            obra = carpeta / f"obra-{receta.nombre}"  # solo se tira si sale bien: si no, se sigue por ahí
            obra.mkdir(exist_ok=True)
            conseguir_gguf(receta.gguf, receta.pesos, obra)
            (obra / "Modelfile").write_text(modelfile, encoding="utf-8", newline="\n")
            escribir(f"Importando {receta.nombre} en Ollama…")
            ollama.crear(receta.nombre, obra)
            shutil.rmtree(obra, ignore_errors=True)
        yield ollama, proceso


def _al_dia(ficha: dict[str, Any], modelfile: str) -> bool:
    """El modelo existe, con la plantilla y los parámetros del `Modelfile` de ahora."""
    pedidos = set(re.findall(r"(?m)^PARAMETER (\S+) (.+)", modelfile))
    tiene = set(re.findall(r'(?m)^(\S+) +"?(.+?)"?$', ficha.get("parameters", "")))
    return f'"""{ficha.get("template")}"""' in modelfile and pedidos <= tiene
