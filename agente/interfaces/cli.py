"""La orden `agente`. Sale con 0 si terminó, con 1 si algo la detuvo y con 2 si la entrada no sirve."""

import argparse
import io
import os
import re
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Any, NoReturn

from agente._errores import EntradaInvalida, ErrorClaro
from agente.interfaces.texto import inofensivo

# El módulo de ordenes/ que atiende cada una, y su ayuda. Solo se importa el de la elegida.
_ORDENES = {
    "nuevo": ("nuevo", "crea un proyecto con un agente que ya funciona, y sus pruebas"),
    "chat": ("chat", "conversa con tu agente; tú apruebas cada escritura"),
    "registro": ("registro", "quién aprobó qué en tu agente; zanja una escritura incierta"),
    "demo": ("oferta_demo", "la oferta de muestra, a través del bucle"),
    "oferta": ("oferta", "sopesa ofertas frente a tu CV y redacta la carta"),
    "cv": ("oferta_cv", "enseña cómo se ha leído tu CV"),
    "bascula": ("bascula", "evalúa un agente con casos fijos y avisa si empeora"),
    "boveda": ("boveda", "consulta y cambia una bóveda PDM; tú apruebas cada escritura"),
    "web": ("web", "un agente en el navegador: mirar es libre, ejecutar pide token"),
    "token": ("token", "los tokens de la web y de una clase"),
    "mcp": ("mcp", "sirve las herramientas de un agente a un cliente MCP, por stdio"),
    "conexion": ("conexion", "prueba si un modelo sirve para el curso"),
}

# argparse solo trae sus mensajes en inglés.
_TRADUCCIONES = (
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
    texto = re.sub(r"usage: (.*(\n .*)*)", lambda uso: "uso: " + uso[1].replace("\n  ", "\n"), texto)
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


def _ejecutar(argv: Sequence[str]) -> int:
    general = Analizador(prog="agente", description="Crea tu agente, o prueba los dos de ejemplo.")
    ordenes = general.add_subparsers(title="órdenes", metavar="ORDEN", required=True)
    for nombre, (_, ayuda) in _ORDENES.items():
        ordenes.add_parser(nombre, help=ayuda)
    general.parse_args(argv[:1])
    archivo, ayuda = _ORDENES[argv[0]]
    modulo = import_module(f"agente.interfaces.ordenes.{archivo}")
    modulo.configurar(orden := Analizador(prog=f"agente {argv[0]}", description=ayuda))
    return int(modulo.ejecutar(orden.parse_args(argv[1:])))


def main(argv: Sequence[str] | None = None) -> int:
    for flujo in (sys.stdout, sys.stderr):
        if isinstance(flujo, io.TextIOWrapper):  # redirigida, en Windows no sería UTF-8
            flujo.reconfigure(encoding="utf-8", errors="replace")
    try:
        return _ejecutar(sys.argv[1:] if argv is None else argv)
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
