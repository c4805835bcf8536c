"""La orden `agente`. Sale con 0 si terminó, con 1 si algo la detuvo y con 2 si la entrada no sirve."""

import argparse
import io
import os
import re
import sys
from collections.abc import Sequence
from typing import Any, NoReturn

from agente._errores import EntradaInvalida, ErrorClaro
from agente.interfaces.ordenes import bascula, boveda, chat, conexion, mcp, nuevo, oferta, registro, web
from agente.interfaces.texto import inofensivo

# Cada módulo tiene `configurar(ordenes)`, que añade sus órdenes y les asigna `ejecutar(argumentos) -> int`.
_MODULOS = (nuevo, chat, registro, oferta, bascula, boveda, web, mcp, conexion)

# argparse solo trae sus mensajes en inglés.
_TRADUCCIONES = (
    ("usage: ", "uso: "),
    ("(?m)^positional arguments:", "argumentos:"),
    ("(?m)^options:", "opciones:"),
    ("show this help message and exit", "muestra esta ayuda"),
    ("the following arguments are required", "falta"),
    ("unrecognized arguments", "no se entiende"),
    ("invalid choice", "opción desconocida"),
    ("choose from", "elige entre"),
    (r"invalid \w+ value", "valor no válido"),
    ("expected (at least )?one argument", "le falta su valor"),
    ("not allowed with argument", "no se puede combinar con"),
    ("^argument ", ""),
)


def _traducir(texto: str) -> str:
    for ingles, castellano in _TRADUCCIONES:
        texto = re.sub(ingles, castellano, texto)
    return texto


class Analizador(argparse.ArgumentParser):
    """`argparse`, en español."""

    def __init__(self, **opciones: Any) -> None:
        opciones["allow_abbrev"] = False
        super().__init__(**opciones)

    def format_help(self) -> str:
        return _traducir(super().format_help())

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{_traducir(self.format_usage())}Error: {inofensivo(_traducir(message))}\n")


def main(argv: Sequence[str] | None = None) -> int:
    for flujo in (sys.stdout, sys.stderr):
        if isinstance(flujo, io.TextIOWrapper):  # redirigida, en Windows no sería UTF-8
            flujo.reconfigure(encoding="utf-8", errors="replace")
    analizador = Analizador(
        prog="agente", description="Un agente hecho a mano: ofertas de empleo y una bóveda PDM."
    )
    ordenes = analizador.add_subparsers(title="órdenes", metavar="ORDEN", required=True)
    for modulo in _MODULOS:
        modulo.configurar(ordenes)
    argumentos = analizador.parse_args(argv)
    try:
        return int(argumentos.ejecutar(argumentos))
    except ErrorClaro as error:
        print(f"Error: {inofensivo(str(error))}", file=sys.stderr)
        return 2 if isinstance(error, EntradaInvalida) else 1
    except KeyboardInterrupt:
        print("\nCancelado.", file=sys.stderr)
        return 1
    except BrokenPipeError:  # `agente … | head`: que el cierre no vuelva a tropezar con la tubería
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except OSError as error:  # un disco lleno, por ejemplo
        print(f"Error: no se pudo leer o escribir ({inofensivo(str(error))}).", file=sys.stderr)
        return 1
