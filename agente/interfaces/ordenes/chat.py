"""`agente chat`: conversa con cualquier agente."""

import sys
from argparse import ArgumentParser, Namespace

from agente._errores import EntradaInvalida
from agente.interfaces.conversacion import Conversacion
from agente.interfaces.receta import cargar
from agente.interfaces.terminal_chat import Charla


def configurar(orden: ArgumentParser) -> None:
    orden.add_argument("agente", metavar="MÓDULO:crear", help="tienda:crear, o agente.boveda:crear")
    orden.add_argument("--archivo", metavar="ARCHIVO", help="guarda ahí la conversación; si existe, la sigue")
    orden.add_argument("--quien", default="", metavar="NOMBRE", help="para el registro (tu usuario)")


def ejecutar(argumentos: Namespace) -> int:
    if sys.stdin is None:
        raise EntradaInvalida("La entrada estándar está cerrada, y de ella salen los mensajes.")
    crear = cargar(argumentos.agente).funcion
    conversacion = Conversacion(crear, quien=argumentos.quien, archivo=argumentos.archivo)
    return 0 if Charla(conversacion).correr() else 1
