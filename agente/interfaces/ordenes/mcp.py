"""`agente mcp`. La salida estándar es del protocolo: todo aviso va a stderr."""

import sys
from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from agente.interfaces.terminal import escribir

if TYPE_CHECKING:
    from agente.interfaces.mcp_servidor import ServidorMCP


def configurar(ordenes: Any) -> None:
    orden = ordenes.add_parser("mcp", help="sirve las herramientas a un cliente MCP, por stdio")
    datos = orden.add_mutually_exclusive_group()
    datos.add_argument("--cv", type=Path, metavar="ARCHIVO", help="tu CV, para no tener que enviarlo")
    datos.add_argument(
        "--db", type=Path, metavar="ARCHIVO", help="sirve esta bóveda; si es nueva, la muestra"
    )
    orden.add_argument("--reglas", action="store_true", help="usa solo las reglas aunque haya un modelo")
    orden.set_defaults(ejecutar=_mcp)


def _mcp(argumentos: Namespace) -> int:
    servidor = _de_boveda(argumentos.db) if argumentos.db else _de_empleo(argumentos.cv, argumentos.reglas)
    escribir(f"Servidor MCP a la espera de un cliente. {servidor.instructions}", sys.stderr)
    servidor.run()
    return 0


def _de_empleo(cv: Path | None, reglas: bool) -> "ServidorMCP":
    from agente.empleo import HERRAMIENTAS, leer_archivo
    from agente.interfaces.mcp_empleo import Sesion, cargar_oferta
    from agente.interfaces.mcp_servidor import ServidorMCP
    from agente.modelo import vivo_si_hay

    cliente = None if reglas else vivo_si_hay()
    sesion = Sesion(leer_archivo(cv), es_muestra=False) if cv else Sesion.de_muestra()
    datos = "El CV ya está cargado." if cv else "Hasta entonces, el CV y las ofertas (o1, o2…) son ficticios."
    fuente = cliente.etiqueta if cliente else "reglas, sin modelo"
    instrucciones = f"Empieza por cargar_oferta. {datos} Fuente: {fuente}."
    return ServidorMCP((*HERRAMIENTAS, cargar_oferta), sesion, cliente=cliente, instrucciones=instrucciones)


def _de_boveda(ruta: Path) -> "ServidorMCP":
    from agente.boveda import HERRAMIENTAS, Boveda
    from agente.interfaces.mcp_servidor import ServidorMCP
    from agente.motor.compuerta.compuerta import Compuerta

    boveda = Boveda.de_muestra(ruta)
    instrucciones = "Una bóveda PDM. Cada escritura necesita que una persona apruebe su vista previa."
    return ServidorMCP(HERRAMIENTAS, boveda, compuerta=Compuerta(None, boveda), instrucciones=instrucciones)
