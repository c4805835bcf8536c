"""Ejecutar un cuaderno con papermill, o la orden `agente`, y saber qué le pidió al modelo."""

import copy
import logging
import re
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import papermill
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from papermill.execute import remove_error_markers

from taller import RAIZ, entorno
from taller.lecciones import cuaderno, sonda
from taller.lecciones.cuaderno import Celda, Cuaderno
from taller.lecciones.ruta import Leccion

Muestra = tuple[str, str, int]  # grabación, clave de la petición y número de respuesta


@dataclass
class Ejecucion:
    """`error` queda vacío si todo fue bien. `ultima` es la última celda que llegó a empezar."""

    cuaderno: Cuaderno = None
    error: str = ""
    segundos: float = 0
    uso: set[Muestra] = field(default_factory=set)
    llamadas: list[sonda.Apunte] = field(default_factory=list)
    ultima: Celda = None

    @property
    def sin_grabar(self) -> list[str]:
        """Los errores de las peticiones que no están grabadas, que el bucle convierte en un evento."""
        return [a.error for a in self.llamadas if a.error and a.fuente == "grabacion"]

    def recoger(self, apuntes: Path) -> None:
        """Añade las llamadas nuevas, que son de la última celda."""
        celda = self.ultima.id if self.ultima else ""
        self.llamadas += [replace(a, celda=celda) for a in sonda.leer(apuntes)[len(self.llamadas) :]]


def correr(
    leccion: Leccion,
    original: Cuaderno = None,
    *,
    ajustes: Mapping[str, str] | None = None,
    parametros: Mapping[str, Any] | None = None,
    plazo: int | None = None,
    avance: Callable[[int, int], object] | None = None,
    carpeta: Path | None = None,
    seguir: bool = False,
) -> Ejecucion:
    """La lección, o `original` en su lugar, en un kernel nuevo. Sin `ajustes` usa las grabaciones.

    Con `seguir`, una celda que lanza un error no detiene el cuaderno, y el error queda en su salida.
    """
    nodo = _sin_salidas(original or cuaderno.leer(leccion.cuaderno))
    for ruidoso in ("papermill", "asyncio"):  # repetirían en inglés lo que ya queda en `error`
        logging.getLogger(ruidoso).setLevel(logging.CRITICAL)

    def al_empezar(cell: Celda, cell_index: int) -> None:
        ejecucion.recoger(apuntes)
        ejecucion.ultima = cell
        if avance:
            avance(cell_index + 1, len(nodo.cells))

    with _observada(leccion.raiz, ajustes) as (ejecucion, variables, apuntes):
        salida = apuntes.with_name("salida.ipynb")
        try:
            papermill.execute_notebook(
                nodo,
                salida,
                parameters=dict(parametros or {}),
                kernel_name="python3",
                language="python",
                allow_errors=seguir,
                progress_bar=False,
                request_save_on_cell_execute=False,
                start_timeout=300,
                shutdown_kernel="immediate",  # se lleva también los procesos que haya abierto
                execution_timeout=plazo,
                kernel_manager_class=_gestor(variables, apuntes, carpeta or leccion.cuaderno.parent),
                on_cell_start=al_empezar,
            )
        except papermill.PapermillExecutionError as error:
            ejecucion.error = "" if seguir else _describir(error, nodo)
        except TimeoutError:
            ejecucion.error = f"no acaba en {plazo} segundos"
        except RuntimeError as error:
            ejecucion.error = "el kernel murió" if ejecucion.ultima else f"el kernel no arranca ({error})"
        if salida.exists():
            ejecucion.cuaderno = remove_error_markers(cuaderno.leer(salida))
    return ejecucion


def correr_orden(
    argumentos: Sequence[str], *, ajustes: Mapping[str, str] | None = None, raiz: Path = RAIZ
) -> Ejecucion:
    """`agente ARGUMENTOS`, con su salida a la vista."""
    with _observada(raiz, ajustes) as (ejecucion, variables, apuntes):
        orden = [sys.executable, "-m", "taller.lecciones.sonda", str(apuntes), *argumentos]
        if codigo := subprocess.run(orden, env=variables, cwd=RAIZ).returncode:
            ejecucion.error = f"«agente {' '.join(argumentos)}» salió con {codigo}"
    return ejecucion


@contextmanager
def _observada(
    raiz: Path, ajustes: Mapping[str, str] | None
) -> Iterator[tuple[Ejecucion, dict[str, str], Path]]:
    """Da el entorno de una ejecución y, al acabar, recoge lo que dejó apuntado."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as temporal:
        uso, apuntes = Path(temporal, "uso.txt"), Path(temporal, "llamadas.jsonl")
        uso.touch()
        propias = {"AGENTE_USO": str(uso), "AGENTE_GRABACIONES": str(raiz / "datos" / "grabaciones")}
        ejecucion, inicio = Ejecucion(), time.monotonic()
        yield ejecucion, {**entorno.de_leccion(Path(temporal)), **propias, **(ajustes or {})}, apuntes
        ejecucion.segundos = time.monotonic() - inicio
        ejecucion.recoger(apuntes)
        for linea in uso.read_text(encoding="utf-8").splitlines():
            nombre, clave, muestra = linea.rsplit(" ", 2)
            ejecucion.uso.add((nombre, clave, int(muestra)))


def _gestor(variables: dict[str, str], apuntes: Path, carpeta: Path) -> type[AsyncKernelManager]:
    arranque = f"__import__('runpy').run_path({sonda.__file__!r})['instalar']({str(apuntes)!r})"

    class Gestor(AsyncKernelManager):
        """El kernel de este intérprete, aunque la persona tenga registrado otro `python3`."""

        def __init__(self, **opciones: Any) -> None:
            super().__init__(**opciones, kernel_spec_manager=KernelSpecManager(kernel_dirs=[]))

        async def start_kernel(self, **opciones: Any) -> None:  # type: ignore[override]
            extra = [*opciones.get("extra_arguments", []), f"--IPKernelApp.exec_lines={arranque}"]
            # El `cwd` de papermill movería todo este proceso, y puede haber varios cuadernos en marcha.
            propias = {"env": variables, "extra_arguments": extra, "cwd": str(carpeta)}
            mudo = dict.fromkeys(("stdout", "stderr"), subprocess.DEVNULL)
            await super().start_kernel(**opciones | propias | mudo)

    return Gestor


def _sin_salidas(original: Cuaderno) -> Cuaderno:
    nodo = copy.deepcopy(original)
    for celda in cuaderno.de_codigo(nodo):
        celda.outputs, celda.execution_count = [], None
    return nodo


def _describir(error: Any, nodo: Cuaderno) -> str:
    fuentes = [celda.source for celda in nodo.cells]
    lugar = error.cell_index
    if fuentes[lugar : lugar + 1] != [error.source] and error.source in fuentes:  # papermill añadió la suya
        lugar = fuentes.index(error.source)
    return describir(lugar, error.source, f"{error.ename}: {error.evalue}")


def describir(lugar: int, fuente: str, causa: str) -> str:
    """Nombra la celda por su lugar en el cuaderno y por su primera línea."""
    primera, sin_color = fuente.strip().partition("\n")[0][:70], re.sub(r"\x1b\[[0-9;]*m", "", causa)
    return f"celda {lugar + 1} («{primera}»): {sin_color}"
