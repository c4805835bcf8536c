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


def sectores(nombres: Iterable[str]) -> set[str]:
    return {fichas()[nombre].sector for nombre in nombres}


def con_vecinos(propios: set[str]) -> set[str]:
    """Esos sectores y aquellos con los que se confunden, como datos e informática."""
    grupos = [set(grupo) for grupo in tabla("habilidades")["vecinos"]]
    return propios.union(*(grupo for grupo in grupos if grupo & propios))


def con_implicadas(nombres: Iterable[str]) -> set[str]:
    """Quien sabe PostgreSQL sabe SQL, y quien sabe SQL ha trabajado con bases de datos."""
    todas, pendientes = set[str](), list(nombres)
    while pendientes:
        if (nombre := pendientes.pop()) not in todas:
            todas.add(nombre)
            pendientes += fichas()[nombre].implica
    return todas


def con_paquetes(nombres: set[str]) -> set[str]:
    """Quien maneja Excel y Word maneja Office."""
    return nombres | {
        todo for todo, partes in tabla("habilidades")["paquetes"].items() if nombres >= set(partes)
    }


def menciones(trozo: Trozo) -> list[Trozo]:
    """Las habilidades que nombra un trozo, sin los falsos amigos."""
    return trozo.buscar(_menciones)


def nombres_de(trozo: Trozo) -> set[str]:
    return {mencion.etiqueta for mencion in menciones(trozo)}


def herramientas(trozo: Trozo) -> list[Trozo]:
    return [mencion for mencion in menciones(trozo) if es_herramienta(mencion.etiqueta)]


def _menciones(entero: Trozo) -> list[Trozo]:
    ambiguas, todas = lista("habilidades.ambiguas"), entero.buscar("habilidades.sectores")
    return [
        mencion
        for i, mencion in enumerate(todas)
        if mencion.plano not in ambiguas
        or _es_habilidad(mencion, todas[i + 1 : i + 4] + todas[max(0, i - 3) : i])
    ]


def _es_habilidad(mencion: Trozo, vecinas: list[Trozo]) -> bool:
    """Una palabra corriente como «swift» necesita mayúscula o la compañía de otra herramienta."""
    entorno = mencion.entre(max(0, mencion.inicio - 30), min(mencion.fin + 30, len(mencion.texto.plano)))
    acompanada = any(
        es_herramienta(vecina.etiqueta)
        and vecina.pisa(entorno)
        and len(vecina.hueco(mencion).palabras) <= 2
        and not (vecina.cita.islower() and vecina.plano in lista("habilidades.ambiguas"))
        for vecina in vecinas
    )
    if mencion.largo > 2:
        return acompanada or mencion.cita[0].isupper()
    # Quedan C, R y Go, que también son un permiso, una calle, una inicial o medio «R&D».
    antes, despues = entorno.antes(mencion), entorno.despues(mencion)
    antes = antes.entre(antes.fin - len(re.split(r"[\n;•]|\. ", antes.plano)[-1]), antes.fin)
    if not mencion.cita[0].isupper() or re.match(r"[&'+-]\w|\.\w|/ | ?[&+] ?\w\b", despues.plano):
        return False
    if antes.buscar("idiomas.no_es_nivel") or antes.plano.endswith(("&", ".", "º")):
        return False
    presentada = not antes.palabras or antes.palabras[-1] in lista("habilidades.presentan")
    seguida = re.match(r" ([a-z0-9]+)", despues.plano)
    rematada = not seguida or seguida[1] in lista("marcas.genericas") or seguida[1] in lista("marcas.enlaces")
    return acompanada or ((presentada or antes.plano.endswith(": ")) and rematada)
