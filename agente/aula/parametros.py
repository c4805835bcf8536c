"""De lo que alguien teclea en la celda `parameters` al valor que quería decir, o a una frase clara."""

from collections.abc import Iterable
from typing import TypeVar

from agente._errores import EntradaInvalida
from agente._texto import llano

_T = TypeVar("_T")


def opcion(nombre: str, valor: object, opciones: Iterable[_T]) -> _T:
    """La opción que se escribe como `valor`, sin mirar mayúsculas, tildes, comillas ni puntuación final."""
    validas = {_clave(valida): valida for valida in opciones}
    if _clave(valor) not in validas:
        *primeras, ultima = map(_escrito, validas.values())
        raise _no_vale(nombre, valor, f"{', '.join(primeras)} o {ultima}" if primeras else ultima)
    return validas[_clave(valor)]


def si_o_no(nombre: str, valor: object) -> bool:
    """Un booleano, aunque venga como «sí» o como "False", que para Python sería verdadero."""
    if _clave(valor) not in ("true", "si", "1", "false", "no", "0"):
        raise _no_vale(nombre, valor, "True o False")
    return _clave(valor) in ("true", "si", "1")


def numero(nombre: str, valor: object, minimo: float, maximo: float) -> float:
    """Un número entre esos dos, ambos incluidos. Vale la coma decimal."""
    cifra = _cifra(valor)
    if cifra is None or not minimo <= cifra <= maximo:
        raise _no_vale(nombre, valor, f"un número entre {minimo:g} y {maximo:g}")
    return cifra


def entero(nombre: str, valor: object, minimo: int, maximo: int) -> int:
    """Un entero entre esos dos, ambos incluidos."""
    cifra = _cifra(valor)
    if cifra is None or not cifra.is_integer() or not minimo <= cifra <= maximo:
        raise _no_vale(nombre, valor, f"un número entero entre {minimo} y {maximo}")
    return int(cifra)


def texto(nombre: str, valor: object) -> str:
    """Un texto con algo escrito, sin los espacios de los extremos."""
    if not isinstance(valor, str) or not valor.strip():
        raise _no_vale(nombre, valor, "un texto entre comillas, y no vacío")
    return valor.strip()


def _cifra(valor: object) -> float | None:
    # Para Python, 0,7 es la tupla (0, 7).
    escrito = ".".join(map(str, valor)) if isinstance(valor, tuple) else str(valor)
    try:
        return float(escrito.replace(",", "."))
    except ValueError:
        return None


def _clave(valor: object) -> str:
    return " ".join(llano(str(valor)).split()).strip(" .¿?¡!«»\"'")


def _escrito(valor: object) -> str:
    escrito = f'"{valor}"' if isinstance(valor, str) else repr(valor)
    return escrito if len(escrito) <= 120 else escrito[:119] + "…"


def _no_vale(nombre: str, valor: object, debido: str) -> EntradaInvalida:
    return EntradaInvalida(
        f"{nombre} debe ser {debido}, y vale {_escrito(valor)}: corrígelo y ejecuta su celda y esta."
    )
