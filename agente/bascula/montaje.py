"""Un agente nuevo para cada ensayo. La báscula dice «sí» ella sola: nunca sobre los datos de verdad."""

import inspect
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from copy import copy
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from openai import OpenAI

from agente.bascula.caso import Caso
from agente.motor import Agente, Propuesta, Registro
from agente.motor.compuerta.base import BaseSQLite

Crear = Callable[..., Agente]


@contextmanager
def montar(
    crear: Crear, caso: Caso, cliente: OpenAI, aprobador: Callable[[Propuesta], object]
) -> Iterator[Agente]:
    """El agente, sobre los datos de prueba del caso y con un registro que no es el de verdad."""
    with ExitStack() as pila:
        carpeta = Path(pila.enter_context(TemporaryDirectory(prefix="bascula-", ignore_cleanup_errors=True)))
        datos = [_datos_de_prueba(caso, caso.datos, carpeta, pila)] if caso.datos else []
        argumentos = (cliente, aprobador, "báscula", *datos)
        if not _admite(crear, *argumentos):
            raise caso.rechazo("crear debe recibir (cliente, aprobador, quien, datos=None)")
        agente: object = crear(*argumentos)
        if not isinstance(agente, Agente):
            raise caso.rechazo(f"crear debe devolver un Agente, no {type(agente).__name__}")
        if datos and agente.datos is not datos[0]:
            raise caso.rechazo("crear debe poner en Agente.datos los de prueba, que son su cuarto argumento")
        if not datos and any(herramienta.escribe for herramienta in agente.herramientas):
            raise caso.rechazo(
                "este agente escribe, y lo haría en tus datos de verdad. "
                "Añade al caso datos=f, donde f(carpeta) crea unos de prueba"
            )
        compuerta = copy(agente.compuerta)
        if compuerta and not (datos and _es_de_prueba(compuerta.registro, agente.datos, carpeta)):
            compuerta.registro = Registro()
        yield replace(agente, compuerta=compuerta)


def revisar(crear: Crear, caso: Caso, cliente: OpenAI) -> None:
    """Monta dos agentes sin correrlos: lo que compartan no es de prueba, porque no nació con el ensayo."""
    with montar(crear, caso, cliente, lambda _: False) as uno:
        sitio = _sitio(uno.datos)
    with montar(crear, caso, cliente, lambda _: False) as otro:
        mismo_sitio = sitio and sitio == _sitio(otro.datos)
    if caso.datos and (uno.datos is otro.datos or mismo_sitio):
        raise caso.rechazo("«datos» da siempre los mismos, y debe crear unos nuevos en la carpeta que recibe")
    for herramienta in uno.herramientas:
        compartida = any(herramienta.funcion is otra.funcion for otra in otro.herramientas)
        if herramienta.escribe and compartida and not herramienta.contexto:
            raise caso.rechazo(
                f"{herramienta.nombre} no recibe el Contexto, así que no escribiría en los datos de prueba. "
                "Haz que los tome de ctx.datos"
            )


def _datos_de_prueba(caso: Caso, fabrica: Callable[[Path], object], carpeta: Path, pila: ExitStack) -> object:
    """Una fábrica con `yield` recoge lo suyo, como un servidor, al cerrarse la pila."""
    if not _admite(fabrica, carpeta):
        raise caso.rechazo("«datos» debe recibir un argumento: una carpeta temporal donde crearlos")
    datos = fabrica(carpeta)
    if inspect.isgenerator(datos):
        pila.callback(next, datos, None)
        datos = next(datos, None)
    if datos is None:
        raise caso.rechazo("«datos» no devuelve nada")
    return datos


def _sitio(datos: object) -> object:
    """Dónde están, si lo dicen: su ruta o su URL, el archivo de su conexión SQLite o su `identidad`."""
    conexion = getattr(datos, "conexion", datos)
    if isinstance(conexion, sqlite3.Connection):
        return BaseSQLite(conexion).ruta
    return datos if isinstance(datos, str | Path) else getattr(datos, "identidad", None)


def _es_de_prueba(registro: Registro, datos: object, carpeta: Path) -> bool:
    """Si va por la conexión de los datos, o está en la carpeta del ensayo."""
    en_la_carpeta = registro.ruta is not None and registro.ruta.is_relative_to(carpeta.resolve())
    return en_la_carpeta or registro.conexion is getattr(datos, "conexion", datos)


def _admite(funcion: Callable[..., object], *argumentos: object) -> bool:
    try:
        inspect.signature(funcion).bind(*argumentos)
    except (TypeError, ValueError):
        return False
    return True
