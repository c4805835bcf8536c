"""Un agente nuevo para cada ensayo. La báscula dice «sí» ella sola: nunca sobre los datos de verdad."""

import inspect
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from copy import copy
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from openai import OpenAI

from agente.bascula.caso import Caso
from agente.motor import Agente, Registro, pausar
from agente.motor.compuerta.base import BaseSQLite

Crear = Callable[..., Agente]


@contextmanager
def montar(crear: Crear, caso: Caso, cliente: OpenAI, aprobador: object = pausar) -> Iterator[Agente]:
    """El agente, sobre los datos de prueba del caso y con un registro que no es el de verdad."""
    with ExitStack() as pila:
        carpeta = Path(pila.enter_context(TemporaryDirectory(prefix="bascula-", ignore_cleanup_errors=True)))
        datos = _si_admite(caso.datos, carpeta)
        if inspect.isgenerator(datos):  # con `yield`, recoge lo suyo al acabar: un servidor, por ejemplo
            pila.callback(next, datos, None)
            datos = next(datos, None)
        if caso.datos and datos is None:
            raise caso.rechazo("«datos» debe recibir una carpeta temporal y devolver los de prueba")
        agente = _si_admite(crear, cliente, aprobador, "báscula", *([datos] if caso.datos else []))
        if not isinstance(agente, Agente) or (caso.datos and agente.datos is not datos):
            raise caso.rechazo(
                "crear(cliente, aprobador, quien, datos=None) debe devolver un Agente, "
                "y poner en Agente.datos los que reciba"
            )
        if not caso.datos and any(herramienta.escribe for herramienta in agente.herramientas):
            raise caso.rechazo("escribiría en tus datos de verdad: añade «datos», que crea unos de prueba")
        compuerta = copy(agente.compuerta)
        if compuerta and not (caso.datos and _es_de_prueba(compuerta.registro, datos, carpeta)):
            compuerta.registro = Registro()
        yield replace(agente, compuerta=compuerta)


def revisar(crear: Crear, caso: Caso, cliente: OpenAI) -> None:
    """Monta dos agentes sin correrlos: lo que compartan no es de prueba, porque no nació con el ensayo."""
    with montar(crear, caso, cliente) as uno:
        sitio = _sitio(uno.datos)
    with montar(crear, caso, cliente) as otro:
        if caso.datos and sitio == _sitio(otro.datos):
            raise caso.rechazo("«datos» da siempre los mismos: debe crear unos nuevos en su carpeta")
    for h in uno.herramientas:
        if h.escribe and not h.contexto and any(h.funcion is otra.funcion for otra in otro.herramientas):
            raise caso.rechazo(f"{h.nombre} no escribiría en los datos de prueba: que los tome de ctx.datos")


def _sitio(datos: object) -> object:
    """Su ruta o su URL, el archivo de su conexión SQLite o su `identidad`. Si no lo dicen, el objeto."""
    if isinstance(conexion := getattr(datos, "conexion", datos), sqlite3.Connection):
        return BaseSQLite(conexion).ruta or conexion
    return datos if isinstance(datos, str | Path) else getattr(datos, "identidad", None) or id(datos)


def _es_de_prueba(registro: Registro, datos: object, carpeta: Path) -> bool:
    """Si va por la conexión de los datos, o está en la carpeta del ensayo."""
    en_la_carpeta = registro.ruta is not None and registro.ruta.is_relative_to(carpeta.resolve())
    return en_la_carpeta or registro.conexion is getattr(datos, "conexion", datos)


def _si_admite(funcion: Any, *argumentos: object) -> Any:
    """Su resultado, o `None` si no es una función con esos parámetros."""
    try:
        inspect.signature(funcion).bind(*argumentos)
    except (TypeError, ValueError):
        return None
    return funcion(*argumentos)
