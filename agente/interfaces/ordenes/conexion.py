"""`agente conexion`: la prueba del panel de conexión, en la terminal."""

import sys
from argparse import ArgumentParser, Namespace
from getpass import getpass

from agente._errores import EntradaInvalida
from agente.interfaces.conexion import cliente_para, direccion, probar
from agente.interfaces.terminal import escribir
from agente.modelo.vivo import ajuste


def configurar(orden: ArgumentParser) -> None:
    orden.add_argument("--url", metavar="DIRECCIÓN", help="otro servidor; no se le envía la clave guardada")
    orden.add_argument("--modelo", default="", metavar="NOMBRE", help="otro modelo que el configurado")
    orden.add_argument("--pedir-clave", action="store_true", help="la pregunta, sin mostrarla ni guardarla")


def ejecutar(argumentos: Namespace) -> int:
    url = None if argumentos.url is None else direccion(argumentos.url)
    modelo = argumentos.modelo or ("" if url else ajuste("AGENTE_MODELO"))
    if not (modelo or url or ajuste("OPENAI_BASE_URL")):
        raise EntradaInvalida("No hay ningún modelo que probar: pon uno en .env, o usa --url o --modelo.")
    cliente = cliente_para(modelo, _leer_clave() if argumentos.pedir_clave else "", url)
    escribir(f"Probando {cliente.modelo} en {cliente.base_url.netloc.decode()}…", sys.stderr)
    fallos = 0
    for prueba in probar(cliente):
        escribir(prueba.detalle, rotulo=f"{prueba.nombre:15}{'bien' if prueba.bien else 'FALLA':7}")
        fallos += not prueba.bien
    return 1 if fallos else 0


def _leer_clave() -> str:
    try:
        return getpass("Clave: ") if sys.stdin.isatty() else input()
    except EOFError:
        raise EntradaInvalida("No llegó ninguna clave.") from None
