"""`agente chat`: conversa con cualquier agente."""

import sys
from argparse import Namespace
from pathlib import Path
from typing import Any

from agente._errores import EntradaInvalida


def configurar(ordenes: Any) -> None:
    orden = ordenes.add_parser("chat", help="conversa con tu agente; tú apruebas cada escritura")
    orden.add_argument("agente", metavar="MÓDULO:crear", help="tienda:crear, o agente.boveda:crear")
    orden.add_argument(
        "--archivo", type=Path, metavar="ARCHIVO", help="guarda ahí la conversación o, si ya existe, la sigue"
    )
    orden.add_argument("--quien", default="", metavar="NOMBRE", help="para el registro (tu usuario)")
    orden.set_defaults(ejecutar=_chat)


def _chat(argumentos: Namespace) -> int:
    from agente.interfaces.conversacion import Conversacion
    from agente.interfaces.receta import cargar
    from agente.interfaces.terminal_chat import Charla

    if sys.stdin is None:
        raise EntradaInvalida("La entrada estándar está cerrada, y de ella salen los mensajes.")
    conversacion = Conversacion(cargar(argumentos.agente), quien=argumentos.quien, archivo=argumentos.archivo)
    return 0 if Charla(conversacion).correr() else 1
