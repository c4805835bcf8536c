"""`agente web` y `agente token`."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from agente._errores import EntradaInvalida
from agente._rutas import carpeta_personal, reservar_archivo
from agente.interfaces.terminal import escribir, tabla

if TYPE_CHECKING:
    from agente.interfaces.web import Portero

_TOPES = {
    "cuota": "análisis o mensajes por periodo (20)",
    "dias": "lo que dura el periodo (30)",
    "por_minuto": "análisis o mensajes por minuto (5)",
    "presupuesto": "tokens del modelo, en un chat o una clase (300000)",
    "llamadas_por_minuto": "llamadas al modelo por minuto, en un chat o una clase (60)",
}


def configurar(ordenes: Any) -> None:
    web = _orden(ordenes, _web, "un agente en el navegador: mirar es libre, ejecutar pide token")
    pagina = web.add_mutually_exclusive_group()
    pagina.add_argument("agente", nargs="?", metavar="MÓDULO:crear", help="su chat; sin él, las ofertas")
    pagina.add_argument("--reglas", action="store_true", help="las ofertas, sin modelo aunque haya uno")
    pagina.add_argument("--solo-clase", action="store_true", help="como --clase, sin ninguna página")
    web.add_argument("--puerto", type=int, default=8000, metavar="N", help="8000; con 0, uno libre")
    web.add_argument("--host", default="127.0.0.1", help="127.0.0.1, que es solo este equipo")
    web.add_argument("--clase", action="store_true", help="reparte el modelo, en /v1, sin dar la clave")
    token = ordenes.add_parser("token", help="los tokens de la web y de una clase")
    acciones = token.add_subparsers(title="acciones", metavar="ACCIÓN", required=True)
    crear = _orden(acciones, _crear, "un token nuevo; solo se muestra esta vez")
    crear.add_argument("nombre", metavar="NOMBRE", help="para quién es")
    clase = _orden(acciones, _clase, "un token para cada persona de una lista")
    clase.add_argument("lista", type=Path, metavar="LISTA", help="CSV u hoja de cálculo, con los nombres")
    clase.add_argument("--salida", type=Path, metavar="ARCHIVO", help="el CSV de tokens; si no, en pantalla")
    for orden in (crear, clase):
        for tope, ayuda in _TOPES.items():
            orden.add_argument(f"--{tope.replace('_', '-')}", type=int, metavar="N", help=ayuda)
    gasto = _orden(acciones, _gasto, "los tokens del modelo que lleva gastados la clase")
    gasto.add_argument("--json", action="store_true", help="el gasto en JSON")
    presupuesto = _orden(acciones, _presupuesto, "cambia el total de la clase, o el de una persona")
    presupuesto.add_argument("cuantos", type=int, metavar="N", help="tokens del modelo, con los ya gastados")
    presupuesto.add_argument("nombre", nargs="?", metavar="NOMBRE", help="sin él, el total de la clase")
    listar = _orden(acciones, _listar, "los tokens y sus ejecuciones en la página")
    listar.add_argument("--json", action="store_true", help="la lista en JSON")
    revocar = _orden(acciones, _revocar, "anula un token, también con la web en marcha")
    revocar.add_argument("nombre", metavar="NOMBRE")


def _orden(ordenes: Any, hacer: Callable[["Portero", Namespace], None], ayuda: str) -> ArgumentParser:
    """Una que se llama como `hacer`, y le pasa el portero de `--tokens`."""

    def ejecutar(argumentos: Namespace) -> int:
        from agente.interfaces.web import Portero

        hacer(Portero(argumentos.tokens or carpeta_personal() / "tokens.db"), argumentos)
        return 0

    orden: ArgumentParser = ordenes.add_parser(hacer.__name__.lstrip("_"), help=ayuda)
    orden.add_argument("--tokens", type=Path, metavar="ARCHIVO", help="el almacén (~/.agente/tokens.db)")
    orden.set_defaults(ejecutar=ejecutar)
    return orden


def _web(portero: "Portero", argumentos: Namespace) -> None:
    from agente.interfaces.receta import cargar
    from agente.interfaces.web import Portero, Servidor, crear_app, crear_chat, crear_relevo
    from agente.interfaces.web.portero import token_nuevo
    from agente.modelo.vivo import ajuste, vivo_si_hay

    maestro = ajuste("AGENTE_TOKEN")
    if not (maestro.isascii() and maestro.isprintable()):
        raise EntradaInvalida("AGENTE_TOKEN viaja en una cabecera HTTP: escríbelo sin tildes ni eñes.")
    vigentes = sum(not ficha["revocado"] for ficha in portero.listar())
    acceso = f"Tokens: {'el de AGENTE_TOKEN y ' if maestro else ''}{vigentes} con cuota."
    if not (maestro or vigentes):
        maestro = token_nuevo()
        acceso = f"Token, válido hasta que pares el servidor: {maestro}"
    portero = Portero(portero.ruta, maestro)
    if argumentos.agente is not None:
        sitio = crear_chat(portero, cargar(argumentos.agente), clase=argumentos.clase)
    elif argumentos.solo_clase:
        sitio = crear_relevo(portero, vivo_si_hay())
    else:
        sitio = crear_app(portero, None if argumentos.reglas else vivo_si_hay(), clase=argumentos.clase)
    servidor = Servidor(sitio, argumentos.puerto, argumentos.host)
    verbo = "Escucha en" if argumentos.solo_clase else "Abre"
    escribir(f"{verbo} {servidor.url} (Ctrl+C para parar).\nFuente: {sitio.fuente}\n{acceso}")
    if argumentos.clase or argumentos.solo_clase:
        escribir(f"Dirección para la clase: {servidor.url}v1\n{_total(portero)}")
    if argumentos.host not in ("127.0.0.1", "localhost", "::1"):
        escribir("Aviso: sin un proxy con TLS, los tokens y los textos viajan sin cifrar.", sys.stderr)
    with suppress(KeyboardInterrupt):
        servidor.servir()


def _topes(argumentos: Namespace) -> dict[str, int]:
    return {tope: valor for tope, valor in vars(argumentos).items() if tope in _TOPES and valor is not None}


def _total(portero: "Portero") -> str:
    return "La clase lleva gastados {gastado} de {total} tokens del modelo.".format_map(portero.gasto())


def _crear(portero: "Portero", argumentos: Namespace) -> None:
    print(portero.crear(argumentos.nombre, **_topes(argumentos)))
    escribir("Cópialo ahora: solo se guarda su huella.", sys.stderr)


def _clase(portero: "Portero", argumentos: Namespace) -> None:
    from agente._hojas import como_csv
    from agente.interfaces.web.lista import leer_lista
    from agente.interfaces.web.matricula import matricular

    avisos: list[str] = []
    lista = leer_lista(argumentos.lista, avisos.append)
    nuevas, conocidas = matricular(lista, portero.listar(), avisos.append)
    with portero.repartir(nuevas, nuevas | conocidas, **_topes(argumentos)) as tokens:
        csv = como_csv([("Nombre", "Correo", "Token"), *((n, nuevas[n], tokens[n]) for n in nuevas)])
        if tokens and (salida := argumentos.salida):
            reservar_archivo(salida, "--salida")
            salida.chmod(0o600)
            salida.write_bytes(csv)
        elif tokens:
            print(*csv.decode("utf-8-sig").splitlines(), sep="\n", flush=True)
    avisos.append(f"Tokens nuevos: {len(nuevas)}. Ya tenían uno: {len(conocidas)}.")
    if nuevas:
        avisos.append("Da a cada persona solo el suyo: no se pueden volver a ver.")
    escribir("\n".join([*avisos, _total(portero)]), sys.stderr)


def _gasto(portero: "Portero", argumentos: Namespace) -> None:
    if argumentos.json:
        return print(json.dumps(portero.gasto()))
    if personas := portero.gasto()["personas"]:
        tabla(("Nombre", "Llamadas", "Gastado", "Presupuesto"), [[*p.values()] for p in personas])
    escribir(_total(portero))


def _presupuesto(portero: "Portero", argumentos: Namespace) -> None:
    portero.presupuestar(argumentos.cuantos, argumentos.nombre)
    escribir(f"Presupuesto de {argumentos.nombre or 'la clase'}: {argumentos.cuantos} tokens del modelo.")


def _listar(portero: "Portero", argumentos: Namespace) -> None:
    fichas = portero.listar()
    if argumentos.json:
        return print(json.dumps(fichas))
    if not fichas:
        return escribir("No hay tokens. Crea uno con: agente token crear NOMBRE")
    celdas = ("{nombre} {correo}", "{usadas} de {cuota}", "{dias}", "{por_minuto}")
    filas = [[*(celda.format_map(ficha) for celda in celdas), "sí" * ficha["revocado"]] for ficha in fichas]
    tabla(("Nombre", "Usadas", "Días", "Por minuto", "Revocado"), filas)


def _revocar(portero: "Portero", argumentos: Namespace) -> None:
    portero.revocar(argumentos.nombre)
    escribir(f"Revocado: {argumentos.nombre}.")
