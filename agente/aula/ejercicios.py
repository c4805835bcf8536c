"""Corregir un ejercicio por lo que hace, y explicar por qué falla."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import deepcopy
from importlib import import_module
from inspect import signature
from typing import Any

from agente.aula._testigo import SinFin, Testigo, ultima_linea
from agente.interfaces import escribir

Funcion = Callable[..., Any]  # la de quien aprende, que puede devolver cualquier cosa


class Incorrecto(Exception):
    """Lo que un corrector le explica a quien se ha equivocado."""


def exigir(condicion: object, explicacion: str) -> None:
    if not condicion:
        raise Incorrecto(explicacion)


def cotejar(dado: object, debido: object, razon: str) -> None:
    """Exige que sean iguales y, si no lo son, enseña los dos."""
    exigir(dado == debido, f"{razon} Esperaba {debido!r} y me llega {dado!r}.")


def probar(funcion: Funcion, *casos: tuple[Any, ...], como: Funcion = lambda dado: dado) -> None:
    """Cada caso lleva los argumentos, el resultado debido y por qué. Se compara `como(resultado)`."""
    for *argumentos, debido, razon in casos:
        try:
            leido = como(dado := funcion(*deepcopy(argumentos)))
        except Exception as error:
            error.add_note(f"Sobre ese caso: {razon}")
            raise
        if leido != debido:
            con_nombre = zip(signature(funcion).parameters, argumentos, strict=False)
            caso = ", ".join(f"{nombre}={valor!r}" for nombre, valor in con_nombre)
            visto = leido if isinstance(dado, Iterator) else dado
            raise Incorrecto(f"{razon} Con {caso}, esperaba {debido!r} y devuelves {visto!r}.")


@contextmanager
def si_lanza(tipo: Any, pista: str, con: str = "") -> Iterator[None]:
    """Explica un error previsible, si su texto casa `con` ese patrón. La pista puede citar el `{error}`."""
    try:
        yield
    except tipo as error:
        if isinstance(error, NotImplementedError | Incorrecto) or not re.search(con, str(error)):
            raise
        raise Incorrecto(pista.replace("{error}", str(error)) + ultima_linea(error)) from error


def comprobar(ejercicio: str, *respuestas: object) -> None:
    """Corrige, por ejemplo, el «04.1» con `ejercicio_1` de `lecciones/l04.py`. Nunca detiene el cuaderno."""
    veredicto, explicacion = _corregir(ejercicio, *respuestas)
    escribir(f"Ejercicio {ejercicio}: {veredicto}. {explicacion}")


def _corregir(ejercicio: str, *respuestas: object) -> tuple[str, str]:
    leccion, numero = ejercicio.split(".")
    corrector = getattr(import_module(f"agente.aula.lecciones.l{leccion}"), f"ejercicio_{numero}")
    if any(respuesta is ... for respuesta in respuestas):
        return "pendiente", ""
    try:
        with Testigo() as testigo:
            return "correcto", corrector(*respuestas) or ""
    except NotImplementedError:
        return "pendiente", ""
    except Incorrecto as fallo:
        return "todavía no", str(fallo)
    except SinFin:
        return "todavía no", f"{testigo.llamada} no termina: revisa cuándo debe parar tu bucle."
    except (Exception, SystemExit) as error:
        return "todavía no", "\n".join([_explicar(error, testigo), *getattr(error, "__notes__", [])])


def _explicar(error: BaseException, testigo: Testigo) -> str:
    """Un error que el corrector no esperaba: de quién es, y con qué datos se llegó a él."""
    causa = f"{type(error).__name__}: {error}"
    if linea := ultima_linea(error):
        return f"Al probar {testigo.llamada or 'tu respuesta'}, tu código lanza {causa}{linea}"
    if testigo.valor == "None" and "NoneType" in causa:
        return f"{testigo.llamada} no devuelve nada: le falta el return o, si es un generador, el yield."
    visto = f" Lo último que probó fue {testigo.llamada}, que dio {testigo.valor}." if testigo.llamada else ""
    return (
        f"Tu respuesta no tiene la forma que el corrector espera.{visto} Compara con el enunciado "
        f"los nombres, los parámetros y lo que debe devolver.\nDetalle: {causa}"
    )
