"""`agente web`: una página, el relevo de una clase o las dos cosas."""

import sys
from argparse import ArgumentParser, Namespace
from contextlib import suppress

from agente._errores import EntradaInvalida
from agente.interfaces.ordenes.token import elegir_almacen, portero_de, total
from agente.interfaces.receta import cargar
from agente.interfaces.terminal import escribir
from agente.interfaces.web import Servidor, crear_app, crear_chat, crear_relevo
from agente.interfaces.web.portero import token_nuevo
from agente.modelo.vivo import ajuste, vivo_si_hay


def configurar(orden: ArgumentParser) -> None:
    pagina = orden.add_mutually_exclusive_group()
    pagina.add_argument("agente", nargs="?", metavar="MÓDULO:crear", help="su chat; sin él, las ofertas")
    pagina.add_argument("--reglas", action="store_true", help="las ofertas, sin modelo aunque haya uno")
    pagina.add_argument("--solo-clase", action="store_true", help="como --clase, sin ninguna página")
    orden.add_argument("--puerto", type=int, default=8000, metavar="N", help="8000; con 0, uno libre")
    orden.add_argument("--host", default="127.0.0.1", help="127.0.0.1, que es solo este equipo")
    orden.add_argument("--clase", action="store_true", help="reparte el modelo, en /v1, sin dar la clave")
    elegir_almacen(orden)


def ejecutar(argumentos: Namespace) -> int:
    maestro = ajuste("AGENTE_TOKEN")
    if not (maestro.isascii() and maestro.isprintable()):
        raise EntradaInvalida("AGENTE_TOKEN viaja en una cabecera HTTP: escríbelo sin tildes ni eñes.")
    vigentes = sum(not ficha["revocado"] for ficha in portero_de(argumentos).listar())
    acceso = f"Tokens: {'el de AGENTE_TOKEN y ' if maestro else ''}{vigentes} con cuota."
    if not (maestro or vigentes):
        maestro = token_nuevo()
        acceso = f"Token, válido hasta que pares el servidor: {maestro}"
    portero = portero_de(argumentos, maestro)
    if argumentos.agente is not None:
        sitio = crear_chat(portero, cargar(argumentos.agente).funcion, clase=argumentos.clase)
    elif argumentos.solo_clase:
        sitio = crear_relevo(portero, vivo_si_hay())
    else:
        sitio = crear_app(portero, None if argumentos.reglas else vivo_si_hay(), clase=argumentos.clase)
    servidor = Servidor(sitio, argumentos.puerto, argumentos.host)
    verbo = "Escucha en" if argumentos.solo_clase else "Abre"
    escribir(f"{verbo} {servidor.url} (Ctrl+C para parar).\nFuente: {sitio.fuente}\n{acceso}")
    if argumentos.clase or argumentos.solo_clase:
        escribir(f"Dirección para la clase: {servidor.url}v1\n{total(portero)}")
    if argumentos.host not in ("127.0.0.1", "localhost", "::1"):
        escribir("Aviso: sin un proxy con TLS, los tokens y los textos viajan sin cifrar.", sys.stderr)
    with suppress(KeyboardInterrupt):
        servidor.servir()
    return 0
