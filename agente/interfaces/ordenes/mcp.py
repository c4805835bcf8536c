"""`agente mcp`. La salida estándar es del protocolo: todo lo demás va a stderr."""

import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import NoReturn

from agente.interfaces.mcp_servidor import ServidorMCP
from agente.interfaces.receta import Receta, cargar
from agente.interfaces.texto import inofensivo
from agente.modelo import ErrorDeModelo, vivo_si_hay
from agente.modelo.cliente import cliente_sin_red
from agente.motor import pausar


def configurar(orden: ArgumentParser) -> None:
    que = orden.add_mutually_exclusive_group()
    que.add_argument("agente", nargs="?", metavar="MÓDULO:crear", help="tu agente; si falta, el de empleo")
    que.add_argument("--cv", type=Path, metavar="ARCHIVO", help="tu CV, para no tener que enviarlo")
    que.add_argument("--db", type=Path, metavar="ARCHIVO", help="sirve esta bóveda; si es nueva, la muestra")
    orden.add_argument("--reglas", action="store_true", help="no usa el modelo aunque haya uno configurado")


def ejecutar(argumentos: Namespace) -> int:
    """El bucle y el modelo los pone el cliente MCP. El nuestro solo hace falta si lo usa una herramienta."""

    def negarse(_: object) -> NoReturn:
        raise ErrorDeModelo("Esta herramienta necesita un modelo y no hay ninguno conectado.")

    # «vivo», porque no es un ensayo: hay agentes que con un guion o una grabación usan datos de muestra.
    ninguno = cliente_sin_red(negarse, "ninguno", "vivo", "sin modelo")
    with _imprimiendo_en_stderr():
        if argumentos.agente is not None:
            receta = cargar(argumentos.agente)
        else:
            ejemplo = import_module("agente.boveda" if argumentos.db else "agente.interfaces.mcp_empleo")
            receta = Receta(partial(ejemplo.crear, datos=argumentos.db or argumentos.cv))
        cliente = None if argumentos.reglas or argumentos.db else vivo_si_hay()
        agente = receta.crear(cliente or ninguno, pausar, "un cliente MCP")
        nombres = ", ".join(herramienta.nombre for herramienta in agente.herramientas)
        print(inofensivo(f"Servidor MCP a la espera de un cliente. Herramientas: {nombres}."))
    ServidorMCP(
        agente.herramientas,
        agente.datos,
        cliente=None if agente.cliente is ninguno else agente.cliente,
        compuerta=agente.compuerta,
        instrucciones=agente.instrucciones or None,
        modelo=agente.modelo,
        limites=agente.limites,
    ).run()
    return 0


@contextmanager
def _imprimiendo_en_stderr() -> Iterator[None]:
    """Para lo que se imprima al importar el módulo o en `crear`, también desde C o en otro proceso."""
    protocolo = os.dup(1)
    os.dup2(2, 1)
    try:
        with redirect_stdout(sys.stderr):
            yield
    finally:
        os.dup2(protocolo, 1)
        os.close(protocolo)
