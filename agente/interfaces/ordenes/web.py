"""`agente web` y `agente token`."""

import json
import sys
from argparse import Namespace
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from agente._errores import EntradaInvalida
from agente._rutas import carpeta_personal, reservar_archivo
from agente.interfaces.terminal import escribir, tabla

if TYPE_CHECKING:
    from fastapi import FastAPI

    from agente.interfaces.web import Portero

_LIMITES = {
    "cuota": (20, "análisis o mensajes por periodo"),
    "dias": (30, "lo que dura el periodo"),
    "por_minuto": (5, "análisis o mensajes por minuto"),
    "presupuesto": (300_000, "tokens del modelo, en un chat o una clase"),
    "llamadas_por_minuto": (60, "llamadas al modelo por minuto, en un chat o una clase"),
}


def configurar(ordenes: Any) -> None:
    web = ordenes.add_parser("web", help="un agente en el navegador: mirar es libre, ejecutar pide token")
    pagina = web.add_mutually_exclusive_group()
    pagina.add_argument(
        "agente",
        nargs="?",
        metavar="MÓDULO:crear",
        help="un chat con ese agente; sin él, la página de ofertas",
    )
    pagina.add_argument("--reglas", action="store_true", help="las ofertas, sin modelo aunque haya uno")
    pagina.add_argument("--solo-clase", action="store_true", help="como --clase, sin ninguna página")
    web.add_argument("--puerto", type=int, default=8000, metavar="N", help="8000; con 0, uno libre")
    web.add_argument("--host", default="127.0.0.1", help="127.0.0.1, que es solo este equipo")
    web.add_argument(
        "--clase", action="store_true", help="reparte además el modelo, en /v1, sin dar la clave"
    )
    web.set_defaults(ejecutar=_web)
    token = ordenes.add_parser("token", help="los tokens de la web y de una clase")
    acciones = token.add_subparsers(title="acciones", metavar="ACCIÓN", required=True)
    crear = acciones.add_parser("crear", help="un token nuevo; solo se muestra esta vez")
    crear.add_argument("nombre", metavar="NOMBRE", help="para quién es")
    crear.set_defaults(ejecutar=_crear)
    clase = acciones.add_parser("clase", help="un token para cada persona de una lista")
    clase.add_argument("lista", type=Path, metavar="LISTA", help="CSV, XLSX u ODS, con una columna «Nombre»")
    clase.add_argument(
        "--salida", type=Path, metavar="ARCHIVO", help="el CSV con los tokens; si no, en pantalla"
    )
    clase.set_defaults(ejecutar=_clase)
    for orden in (crear, clase):
        for limite, (valor, ayuda) in _LIMITES.items():
            opcion = f"--{limite.replace('_', '-')}"
            orden.add_argument(opcion, type=int, default=valor, metavar="N", help=f"{ayuda} ({valor})")
    gasto = acciones.add_parser("gasto", help="los tokens del modelo que lleva gastados la clase")
    gasto.add_argument("--json", action="store_true", help="el gasto en JSON")
    gasto.set_defaults(ejecutar=_gasto)
    presupuesto = acciones.add_parser("presupuesto", help="cambia el total de la clase, o el de una persona")
    presupuesto.add_argument("cuantos", type=int, metavar="N", help="tokens del modelo, con los ya gastados")
    presupuesto.add_argument("nombre", nargs="?", metavar="NOMBRE", help="sin él, el total de la clase")
    presupuesto.set_defaults(ejecutar=_presupuesto)
    listar = acciones.add_parser("listar", help="los tokens y sus ejecuciones en la página")
    listar.add_argument("--json", action="store_true", help="la lista en JSON")
    listar.set_defaults(ejecutar=_listar)
    revocar = acciones.add_parser("revocar", help="anula un token, también con la web en marcha")
    revocar.add_argument("nombre", metavar="NOMBRE")
    revocar.set_defaults(ejecutar=_revocar)
    for orden in (web, crear, clase, gasto, presupuesto, listar, revocar):
        orden.add_argument("--tokens", type=Path, metavar="ARCHIVO", help="el almacén (~/.agente/tokens.db)")


def _portero(argumentos: Namespace, maestro: str = "") -> "Portero":
    from agente.interfaces.web import Portero

    return Portero(argumentos.tokens or carpeta_personal() / "tokens.db", maestro)


def _web(argumentos: Namespace) -> int:
    from agente.interfaces.web import Servidor
    from agente.interfaces.web.portero import token_nuevo
    from agente.modelo.vivo import ajuste

    maestro = ajuste("AGENTE_TOKEN")
    if not (maestro.isascii() and maestro.isprintable()):
        raise EntradaInvalida("AGENTE_TOKEN viaja en una cabecera HTTP: escríbelo sin tildes ni eñes.")
    vigentes = sum(not ficha["revocado"] for ficha in _portero(argumentos).listar())
    if maestro or vigentes:
        acceso = f"Tokens: {'el de AGENTE_TOKEN y ' if maestro else ''}{vigentes} con cuota."
    else:
        maestro = token_nuevo()
        acceso = f"Token, válido hasta que pares el servidor: {maestro}"
    app = _aplicacion(argumentos, _portero(argumentos, maestro))
    servidor = Servidor(app, argumentos.puerto, argumentos.host)
    verbo = "Escucha en" if argumentos.solo_clase else "Abre"
    escribir(f"{verbo} {servidor.url} (Ctrl+C para parar).\nFuente: {app.state.fuente}\n{acceso}")
    if argumentos.clase or argumentos.solo_clase:
        escribir(f"Dirección para la clase: {servidor.url}v1\n{_total(_portero(argumentos).gasto())}")
    if argumentos.host not in ("127.0.0.1", "localhost", "::1"):
        escribir(
            "Aviso: sin un proxy con TLS delante, los tokens y los textos viajan sin cifrar.", sys.stderr
        )
    with suppress(KeyboardInterrupt):
        servidor.servir()
    return 0


def _aplicacion(argumentos: Namespace, portero: "Portero") -> "FastAPI":
    from agente.interfaces.receta import cargar
    from agente.interfaces.web import crear_app, crear_chat, crear_relevo
    from agente.modelo import vivo_si_hay

    if argumentos.agente is not None:
        return crear_chat(portero, cargar(argumentos.agente), clase=argumentos.clase)
    if argumentos.solo_clase:
        return crear_relevo(portero, vivo_si_hay())
    return crear_app(portero, None if argumentos.reglas else vivo_si_hay(), clase=argumentos.clase)


def _limites(argumentos: Namespace) -> dict[str, int]:
    return {limite: getattr(argumentos, limite) for limite in _LIMITES}


def _crear(argumentos: Namespace) -> int:
    print(_portero(argumentos).crear(argumentos.nombre, **_limites(argumentos)))
    escribir("Cópialo ahora: solo se guarda su huella.", sys.stderr)
    return 0


def _clase(argumentos: Namespace) -> int:
    from agente._hojas import como_csv
    from agente.interfaces.web.lista import leer_lista
    from agente.interfaces.web.matricula import matricular

    portero, salida, avisos = _portero(argumentos), argumentos.salida, list[str]()
    nuevas, conocidas = matricular(
        leer_lista(argumentos.lista, avisos.append), portero.listar(), avisos.append
    )

    def entregar(tokens: dict[str, str]) -> None:
        csv = como_csv([("Nombre", "Correo", "Token"), *((n, nuevas[n], t) for n, t in tokens.items())])
        if tokens and salida:
            reservar_archivo(salida, "--salida")
            salida.chmod(0o600)
            salida.write_bytes(csv)
        elif tokens:
            print(*csv.decode("utf-8-sig").splitlines(), sep="\n", flush=True)

    correos = (nuevas | conocidas).items()
    creados = len(portero.crear_varios(nuevas, entregar, correos=correos, **_limites(argumentos)))
    resumen = "\n".join([*avisos, f"Tokens nuevos: {creados}. Ya tenían uno: {len(conocidas)}."])
    aviso = " Da a cada persona solo el suyo: no se pueden volver a ver." if creados else ""
    escribir(f"{resumen}{aviso}\n{_total(portero.gasto())}", sys.stderr)
    return 0


def _gasto(argumentos: Namespace) -> int:
    gasto = _portero(argumentos).gasto()
    if argumentos.json:
        print(json.dumps(gasto))
        return 0
    if gasto["personas"]:
        tabla(("Nombre", "Llamadas", "Gastado", "Presupuesto"), [[*p.values()] for p in gasto["personas"]])
    escribir(_total(gasto))
    return 0


def _total(gasto: dict[str, Any]) -> str:
    return f"La clase lleva gastados {gasto['gastado']} de {gasto['total']} tokens del modelo."


def _presupuesto(argumentos: Namespace) -> int:
    _portero(argumentos).presupuestar(argumentos.cuantos, argumentos.nombre)
    escribir(f"Presupuesto de {argumentos.nombre or 'la clase'}: {argumentos.cuantos} tokens del modelo.")
    return 0


def _listar(argumentos: Namespace) -> int:
    fichas = _portero(argumentos).listar()
    if argumentos.json:
        print(json.dumps(fichas))
    elif fichas:
        filas = [
            (
                f"{f['nombre']} {f['correo']}".strip(),
                f"{f['usadas']} de {f['cuota']}",
                f["dias"],
                f["por_minuto"],
                "sí" * f["revocado"],
            )
            for f in fichas
        ]
        tabla(("Nombre", "Usadas", "Días", "Por minuto", "Revocado"), filas)
    else:
        escribir("No hay tokens. Crea uno con: agente token crear NOMBRE")
    return 0


def _revocar(argumentos: Namespace) -> int:
    _portero(argumentos).revocar(argumentos.nombre)
    escribir(f"Revocado: {argumentos.nombre}.")
    return 0
