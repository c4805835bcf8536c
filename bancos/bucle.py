"""Lo que cuesta el bucle, por turno y al arrancar, frente al SDK a secas y a cuatro frameworks.

Uso: python bancos/bucle.py, con el entorno de bancos/requirements.txt. Sale con 1 si el motor
del curso incumple un objetivo, y con 2 si algún participante no hace la tarea.
"""

import argparse
import json
import os
import platform
import random
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from threading import Thread, Timer

from bucles.servidor import TURNOS, Servidor

BUCLES = Path(__file__).resolve().parent / "bucles"
REFERENCIA, NUESTRO = "openai", "agente"
PARTICIPANTES = {  # del paquete a su archivo
    REFERENCIA: "con_sdk.py",
    NUESTRO: "con_agente.py",
    "smolagents": "con_smolagents.py",
    "langgraph": "con_langgraph.py",
    "openai-agents": "con_openai_agents.py",
    "pydantic-ai-slim": "con_pydantic_ai.py",
}
MAXIMO_POR_TURNO, MAXIMO_AL_ARRANCAR = 1.25, 1.15  # veces la CPU del SDK a secas
CALENTAMIENTO = 5
ESPERA = 120  # segundos que se le dan a un participante para cada tarea
# Del entorno solo pasa lo que Python necesita: ni claves, ni proxies, ni ajustes de trazas.
ENTORNO = {k: os.environ[k] for k in ("PATH", "SYSTEMROOT", "LD_LIBRARY_PATH") if k in os.environ} | {
    "HF_HUB_DISABLE_TELEMETRY": "1",
    "HF_HUB_OFFLINE": "1",
    "LANGSMITH_TRACING": "false",
    "NO_PROXY": "127.0.0.1",
    "OPENAI_AGENTS_DISABLE_TRACING": "1",
    "OTEL_SDK_DISABLED": "true",
}

Medida = dict[str, float]  # segundos de «reloj» y de «cpu»
Medidas = dict[str, list[Medida]]  # por participante, una de cada ronda


class TareaIncumplida(Exception):
    """Un participante no hizo las cinco llamadas, así que su tiempo no significa nada."""


class Participante:
    """Un proceso que hace la tarea al nacer, y otra vez cuando se le pide."""

    def __init__(self, nombre: str, proceso: subprocess.Popen[str], servidor: Servidor) -> None:
        assert proceso.stdin and proceso.stdout
        self.nombre, self.proceso, self.servidor = nombre, proceso, servidor
        self.entrada, self.salida = proceso.stdin, proceso.stdout

    def repetir(self) -> Medida:
        print(file=self.entrada, flush=True)
        return self.esperar()

    def esperar(self) -> Medida:
        """El proceso comprueba sus llamadas y su respuesta; aquí, que cada resultado llegó al servidor."""
        plazo = Timer(ESPERA, self.proceso.kill)
        plazo.start()
        try:
            linea = self.salida.readline()
        finally:
            plazo.cancel()
        turnos, self.servidor.turnos = self.servidor.turnos, []
        if not linea.startswith("{") or turnos != list(range(len(TURNOS))):
            raise TareaIncumplida(f"{self.nombre} no completó la tarea. El servidor vio los turnos {turnos}.")
        return dict(json.loads(linea))


@contextmanager
def lanzar(nombre: str, servidor: Servidor, carpeta: str) -> Iterator[Participante]:
    orden = [sys.executable, str(BUCLES / PARTICIPANTES[nombre]), servidor.url]
    entorno = ENTORNO | {"HOME": carpeta, "USERPROFILE": carpeta, "OPENAI_BASE_URL": servidor.url}
    with subprocess.Popen(
        orden, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, env=entorno, cwd=carpeta
    ) as proceso:
        try:
            yield Participante(nombre, proceso, servidor)
        finally:
            proceso.kill()


def intercalar(nombres: Sequence[str], rondas: int) -> Iterator[str]:
    """Todos una vez por ronda, en orden cambiante: la carga del equipo se reparte entre ellos."""
    azar = random.Random(0)
    for _ in range(rondas):
        yield from azar.sample(nombres, len(nombres))


def medir_turnos(nombres: Sequence[str], rondas: int, servidor: Servidor, carpeta: str) -> Medidas:
    medidas: Medidas = {nombre: [] for nombre in nombres}
    with ExitStack() as pila:
        procesos, enviado = {}, {}
        for nombre in nombres:
            procesos[nombre] = pila.enter_context(lanzar(nombre, servidor, carpeta))
            procesos[nombre].esperar()
            enviado[nombre] = [json.loads(cuerpo) for cuerpo in servidor.cuerpos.values()]
        if enviado[NUESTRO] != enviado[REFERENCIA]:
            raise TareaIncumplida("El motor y el SDK a secas no envían lo mismo: iguala bucles/con_sdk.py.")
        for nombre in intercalar(nombres, CALENTAMIENTO + rondas):
            medidas[nombre].append({k: s / len(TURNOS) for k, s in procesos[nombre].repetir().items()})
    return {nombre: serie[CALENTAMIENTO:] for nombre, serie in medidas.items()}


def medir_arranques(nombres: Sequence[str], rondas: int, servidor: Servidor, carpeta: str) -> Medidas:
    medidas: Medidas = {nombre: [] for nombre in nombres}
    for nombre in intercalar(nombres, rondas):
        inicio = time.perf_counter()
        with lanzar(nombre, servidor, carpeta) as participante:
            medidas[nombre].append(participante.esperar() | {"reloj": time.perf_counter() - inicio})
    return medidas


def razon(medidas: Medidas, nombre: str, tipo: str) -> float:
    """La mediana de las razones con la referencia, tomadas dentro de cada ronda."""
    return median(a[tipo] / b[tipo] for a, b in zip(medidas[nombre], medidas[REFERENCIA], strict=True))


def celda(medidas: Medidas, nombre: str, tipo: str, decimales: int) -> str:
    milisegundos = 1000 * median(medida[tipo] for medida in medidas[nombre])
    return f"{milisegundos:.{decimales}f} ms ({razon(medidas, nombre, tipo):.2f}×)".replace(".", ",")


def informar(versiones: dict[str, str], turnos: Medidas, arranques: Medidas) -> bool:
    """Escribe la tabla, y dice si se cumplen los objetivos."""
    print("| Bucle | Versión | Turno, reloj | Turno, CPU | Arranque, reloj | Arranque, CPU |")
    print("|---|---|--:|--:|--:|--:|")
    for nombre, numero in versiones.items():
        celdas = [celda(turnos, nombre, tipo, 2) for tipo in ("reloj", "cpu")]
        celdas += [celda(arranques, nombre, tipo, 0) for tipo in ("reloj", "cpu")]
        print(f"| {nombre} | {numero} | {' | '.join(celdas)} |")
    print()
    cumple = True
    objetivos = ("Por turno", turnos, MAXIMO_POR_TURNO), ("Al arrancar", arranques, MAXIMO_AL_ARRANCAR)
    for titulo, medidas, maximo in objetivos:
        veces = razon(medidas, NUESTRO, "cpu")  # el reloj mide también la carga del equipo
        cumple &= veces <= maximo
        veredicto = "cumple" if veces <= maximo else "NO CUMPLE"
        print(f"{titulo}: {veces:.3f}× de CPU, con un máximo de {maximo}×: {veredicto}".replace(".", ","))
    return cumple


def main() -> int:
    lector = argparse.ArgumentParser(description=__doc__)
    lector.add_argument("--rondas", type=int, default=200, help="tareas por participante, ya en marcha")
    lector.add_argument("--arranques", type=int, default=15, help="procesos nuevos por participante")
    lector.add_argument("--sin-frameworks", action="store_true", help="solo el SDK y el motor del curso")
    opciones = lector.parse_args()
    if min(opciones.rondas, opciones.arranques) < 1:
        lector.error("hacen falta al menos una ronda y un arranque")
    nombres = [REFERENCIA, NUESTRO] if opciones.sin_frameworks else list(PARTICIPANTES)
    try:
        versiones = {nombre: version(nombre) for nombre in nombres}
    except PackageNotFoundError as error:
        lector.error(f"falta {error.name}: instala bancos/requirements.txt y el curso en un entorno aparte")
    print(f"Python {platform.python_version()}, {platform.system()}, {os.cpu_count()} núcleos.", end=" ")
    print(f"Medianas de {opciones.rondas} rondas y {opciones.arranques} arranques.\n", flush=True)
    with Servidor() as servidor, TemporaryDirectory() as carpeta:
        Thread(target=servidor.serve_forever, daemon=True).start()
        try:
            # Primero los turnos: así los arranques encuentran ya compilado y en caché lo que importan.
            turnos = medir_turnos(nombres, opciones.rondas, servidor, carpeta)
            arranques = medir_arranques(nombres, opciones.arranques, servidor, carpeta)
        except TareaIncumplida as error:
            print(error, file=sys.stderr)
            return 2
        finally:
            servidor.shutdown()
    return 0 if informar(versiones, turnos, arranques) else 1


if __name__ == "__main__":
    sys.exit(main())
