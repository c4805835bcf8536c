"""`agente token`: quién puede gastar en la web o en una clase, y cuánto."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path
from typing import Any

from agente._hojas import como_csv
from agente._rutas import carpeta_personal, reservar_archivo
from agente.interfaces.terminal import escribir, tabla
from agente.interfaces.web import Portero
from agente.interfaces.web.lista import leer_lista
from agente.interfaces.web.matricula import matricular
from agente.interfaces.web.portero import TOPES

_AYUDAS = {
    "cuota": "análisis o mensajes por periodo",
    "dias": "lo que dura el periodo",
    "por_minuto": "análisis o mensajes por minuto",
    "presupuesto": "tokens del modelo, en un chat o una clase",
    "llamadas_por_minuto": "llamadas al modelo por minuto, en un chat o una clase",
}


def configurar(token: ArgumentParser) -> None:
    acciones = token.add_subparsers(title="acciones", metavar="ACCIÓN", required=True)
    crear = _accion(acciones, _crear, "un token nuevo; solo se muestra esta vez")
    crear.add_argument("nombre", metavar="NOMBRE", help="para quién es")
    clase = _accion(acciones, _clase, "un token para cada persona de una lista")
    clase.add_argument("lista", type=Path, metavar="LISTA", help="CSV u hoja de cálculo, con los nombres")
    clase.add_argument("--salida", type=Path, metavar="ARCHIVO", help="el CSV de tokens; si no, en pantalla")
    for orden in (crear, clase):
        for tope, valor in TOPES.items():
            ayuda = f"{_AYUDAS[tope]} ({valor})"
            orden.add_argument(f"--{tope.replace('_', '-')}", type=int, metavar="N", help=ayuda)
    gasto = _accion(acciones, _gasto, "los tokens del modelo que lleva gastados la clase")
    gasto.add_argument("--json", action="store_true", help="el gasto en JSON")
    presupuesto = _accion(acciones, _presupuesto, "cambia el total de la clase, o el de una persona")
    presupuesto.add_argument("cuantos", type=int, metavar="N", help="tokens del modelo, con los ya gastados")
    presupuesto.add_argument("nombre", nargs="?", metavar="NOMBRE", help="sin él, el total de la clase")
    listar = _accion(acciones, _listar, "los tokens y sus ejecuciones en la página")
    listar.add_argument("--json", action="store_true", help="la lista en JSON")
    revocar = _accion(acciones, _revocar, "anula un token, también con la web en marcha")
    revocar.add_argument("nombre", metavar="NOMBRE")


def ejecutar(argumentos: Namespace) -> int:
    argumentos.hacer(portero_de(argumentos), argumentos)
    return 0


def elegir_almacen(orden: ArgumentParser) -> None:
    orden.add_argument("--tokens", type=Path, metavar="ARCHIVO", help="el almacén (~/.agente/tokens.db)")


def portero_de(argumentos: Namespace, maestro: str = "") -> Portero:
    return Portero(argumentos.tokens or carpeta_personal() / "tokens.db", maestro)


def _accion(acciones: Any, hacer: Callable[[Portero, Namespace], None], ayuda: str) -> ArgumentParser:
    """Una que se llama como `hacer`."""
    orden: ArgumentParser = acciones.add_parser(hacer.__name__.lstrip("_"), help=ayuda)
    orden.set_defaults(hacer=hacer)
    elegir_almacen(orden)
    return orden


def _topes(argumentos: Namespace) -> dict[str, int]:
    return {tope: valor for tope, valor in vars(argumentos).items() if tope in TOPES and valor is not None}


def total(portero: Portero) -> str:
    return "La clase lleva gastados {gastado} de {total} tokens del modelo.".format_map(portero.gasto())


def _crear(portero: Portero, argumentos: Namespace) -> None:
    print(portero.crear(argumentos.nombre, **_topes(argumentos)))
    escribir("Cópialo ahora: solo se guarda su huella.", sys.stderr)


def _clase(portero: Portero, argumentos: Namespace) -> None:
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
    escribir("\n".join([*avisos, total(portero)]), sys.stderr)


def _gasto(portero: Portero, argumentos: Namespace) -> None:
    if argumentos.json:
        return print(json.dumps(portero.gasto()))
    if personas := portero.gasto()["personas"]:
        tabla(("Nombre", "Llamadas", "Gastado", "Presupuesto"), [[*p.values()] for p in personas])
    escribir(total(portero))


def _presupuesto(portero: Portero, argumentos: Namespace) -> None:
    portero.presupuestar(argumentos.cuantos, argumentos.nombre)
    escribir(f"Presupuesto de {argumentos.nombre or 'la clase'}: {argumentos.cuantos} tokens del modelo.")


def _listar(portero: Portero, argumentos: Namespace) -> None:
    fichas = portero.listar()
    if argumentos.json:
        return print(json.dumps(fichas))
    if not fichas:
        return escribir("No hay tokens. Crea uno con: agente token crear NOMBRE")
    celdas = ("{nombre} {correo}", "{usadas} de {cuota}", "{dias}", "{por_minuto}")
    filas = [[*(celda.format_map(ficha) for celda in celdas), "sí" * ficha["revocado"]] for ficha in fichas]
    tabla(("Nombre", "Usadas", "Días", "Por minuto", "Revocado"), filas)


def _revocar(portero: Portero, argumentos: Namespace) -> None:
    portero.revocar(argumentos.nombre)
    escribir(f"Revocado: {argumentos.nombre}.")
