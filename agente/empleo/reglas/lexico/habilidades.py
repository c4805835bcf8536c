"""Encuentra herramientas y áreas de trabajo, con sus sinónimos y lo que cada una demuestra."""

import re
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from agente.empleo.reglas.lexico.texto import Trozo
from agente.empleo.reglas.lexico.vocabulario import lista, tabla


class Ficha(NamedTuple):
    """El tipo es herramientas (nombres propios), areas (oficios y saberes) o basicas (se dan por hechas)."""

    tipo: str
    sector: str
    implica: list[str]


@cache
def fichas() -> dict[str, Ficha]:
    return {
        nombre: Ficha(tipo, sector, [otra.strip() for otra in frases.partition(">")[2].split(",") if otra])
        for sector, tipos in tabla("habilidades")["sectores"].items()
        for tipo, entradas in tipos.items()
        for nombre, frases in entradas.items()
    }


def es_herramienta(nombre: str) -> bool:
    return fichas()[nombre].tipo == "herramientas"


def de_otro_sector(pedidas: set[str], propias: set[str]) -> bool:
    """Si no comparten sector, ni están en dos que se confundan, como datos e informática."""
    pedidos, propios = ({fichas()[n].sector for n in nombres} - {"general"} for nombres in (pedidas, propias))
    vecinos = propios.union(*(grupo for grupo in tabla("habilidades")["vecinos"] if propios & {*grupo}))
    return bool(pedidos and propios) and not pedidos & vecinos


def con_implicadas(nombres: Iterable[str]) -> set[str]:
    """Quien sabe PostgreSQL sabe SQL, y quien maneja Excel y Word, Office."""
    todas, pendientes = set[str](), list(nombres)
    while pendientes:
        if (nombre := pendientes.pop()) not in todas:
            todas.add(nombre)
            pendientes += fichas()[nombre].implica
    return todas | {todo for todo, partes in tabla("habilidades")["paquetes"].items() if todas >= {*partes}}


def menciones(trozo: Trozo) -> list[Trozo]:
    """Las habilidades que nombra un trozo, sin los falsos amigos."""
    return trozo.buscar(_menciones)


def nombres_de(trozo: Trozo) -> set[str]:
    return trozo.etiquetas(_menciones)


def herramientas(trozo: Trozo) -> list[Trozo]:
    return [mencion for mencion in menciones(trozo) if es_herramienta(mencion.etiqueta)]


def _menciones(entero: Trozo) -> list[Trozo]:
    ambiguas = lista("habilidades.ambiguas")
    return [m for m in entero.buscar("habilidades.sectores") if m.plano not in ambiguas or _es_habilidad(m)]


def _es_habilidad(mencion: Trozo) -> bool:
    """Una palabra corriente como «swift» necesita mayúscula o la compañía de otra herramienta."""
    entorno = mencion.entorno(30)
    vecinas = [v for v in entorno.buscar("habilidades.sectores") if es_herramienta(v.etiqueta)]
    vecinas = [v for v in vecinas if not (v.cita.islower() and v.plano in lista("habilidades.ambiguas"))]
    acompanada = any(v != mencion and len(v.hueco(mencion).palabras) <= 2 for v in vecinas)
    if mencion.largo > 2:
        return acompanada or mencion.cita[0].isupper()
    # Quedan C, R y Go, que también son un permiso, una calle, una inicial o medio «R&D».
    antes, despues = entorno.antes(mencion), entorno.despues(mencion).plano
    antes = antes.entre(antes.fin - len(re.split(r"[\n;•]|\. ", antes.plano)[-1]), antes.fin)
    pegada = re.match(r"[&'+-]\w|\.\w|/ | ?[&+] ?\w\b", despues) or antes.plano.endswith(("&", ".", "º"))
    if pegada or not mencion.cita[0].isupper() or antes.hay("idiomas.no_es_nivel"):
        return False
    presentada = antes.plano.endswith(": ") or lista("habilidades.presentan").issuperset(antes.palabras[-1:])
    seguida = re.match(r" [a-z0-9]+", despues)
    return acompanada or (presentada and not (seguida and Trozo.de(seguida[0]).raices()))
