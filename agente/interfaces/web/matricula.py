"""Quién es quién entre una lista y los tokens ya dados. Manda el correo; sin él, el nombre."""

import re
from collections import defaultdict
from collections.abc import Callable
from itertools import count
from typing import Any

from agente._errores import EntradaInvalida
from agente._texto import llano
from agente.interfaces.web.lista import Persona

Ficha = dict[str, Any]


def matricular(
    lista: list[Persona], fichas: list[Ficha], avisar: Callable[[str], object]
) -> tuple[dict[str, str], dict[str, str]]:
    """El nombre en el almacén y el correo de quienes necesitan token, y de quienes ya tienen ficha."""
    personas, libres = _sin_repetidas(lista, avisar), {ficha["nombre"]: ficha for ficha in fichas}
    conocidas: dict[str, str] = {}
    for criterio in (_por_ambos, _por_correo, _por_nombre):
        grupos: dict[str, tuple[list[Persona], list[Ficha]]] = defaultdict(lambda: ([], []))
        for persona in personas:
            grupos[criterio(persona.nombre, persona.correo)][0].append(persona)
        for ficha in libres.values():
            grupos[criterio(ficha["nombre"], ficha["correo"])][1].append(ficha)
        personas = grupos.pop("", ([], []))[0]
        for iguales, suyas in grupos.values():
            if criterio is _por_nombre and all(persona.correo for persona in iguales):
                suyas = [ficha for ficha in suyas if not ficha["correo"]]  # con otro correo, es otra persona
            if not suyas:
                personas += iguales
            elif iguales:
                conocidas |= _reconocer(iguales, suyas, avisar)
                for ficha in suyas:
                    del libres[ficha["nombre"]]
    return _estrenar(sorted(personas), fichas, avisar), conocidas


def _por_ambos(nombre: str, correo: str) -> str:
    """Dos hermanos pueden compartir correo."""
    return correo and f"{correo.lower()} {_clave(nombre)}"


def _por_correo(nombre: str, correo: str) -> str:
    return correo.lower()


def _por_nombre(nombre: str, correo: str) -> str:
    return _clave(nombre)


def _clave(nombre: str) -> str:
    """«GIL, Ana (2)» se llama como «Ana Gil»."""
    apellidos, _, pila = re.sub(r" \(\d+\)$", "", llano(nombre)).partition(",")
    return " ".join(re.findall(r"\w+", f"{pila} {apellidos}"))


def _sin_repetidas(lista: list[Persona], avisar: Callable[[str], object]) -> list[Persona]:
    unicas: dict[object, Persona] = {}
    for persona in lista:
        identidad = (_clave(persona.nombre), persona.correo.lower() or persona.fila)
        if (primera := unicas.setdefault(identidad, persona)) is not persona:
            avisar(
                f"La fila {persona.fila} repite a «{primera.nombre}», de la {primera.fila}: un solo token."
            )
    return list(unicas.values())


def _reconocer(
    personas: list[Persona], fichas: list[Ficha], avisar: Callable[[str], object]
) -> dict[str, str]:
    """Entre varias iguales no se sabe cuál es cuál: basta con que haya ficha para todas."""
    nombres, filas = "», «".join(f["nombre"] for f in fichas), ", ".join(str(p.fila) for p in personas)
    if len(personas) > len(fichas):
        raise EntradaInvalida(
            f"No sé a quién, de las filas {filas}, se dio el token de «{nombres}». Distingue el nombre de "
            "la nueva o, si la lista trae correos, pásala antes sin ella. No se ha creado ningún token."
        )
    for ficha in fichas:
        if ficha["revocado"]:
            remedio = "Si ha de tener otro, usa «agente token crear» con ese nombre."
            avisar(f"El token de «{ficha['nombre']}» está revocado, y sigue así. {remedio}")
    if len(fichas) > 1:
        avisar(f"Doy por hecho que los tokens de «{nombres}» son de las filas {filas}.")
        return {ficha["nombre"]: ficha["correo"] for ficha in fichas[: len(personas)]}
    if personas[0].nombre != nombres:
        avisar(f"«{personas[0].nombre}», de la fila {filas}, ya figura como «{nombres}».")
    return {nombres: personas[0].correo or fichas[0]["correo"]}


def _estrenar(
    personas: list[Persona], fichas: list[Ficha], avisar: Callable[[str], object]
) -> dict[str, str]:
    """Nadie hereda el nombre de una ficha, ni aun revocada: con él iría su gasto."""
    ocupados = {llano(ficha["nombre"]) for ficha in fichas}
    tocayas = {_clave(ficha["nombre"]): ficha["nombre"] for ficha in fichas}
    numeros: dict[str, count[int]] = defaultdict(lambda: count(2))
    nuevas: dict[str, str] = {}
    for fila, nombre, correo in personas:
        libre, clave = nombre, _clave(nombre)
        while llano(libre) in ocupados:
            libre = f"{nombre[:90]} ({next(numeros[clave])})"
        if clave in tocayas:
            aviso = f"La fila {fila} se llama como «{tocayas[clave]}» y la tomo por otra persona, «{libre}»"
            avisar(f"{aviso}. Si es la misma, revoca uno de los dos tokens.")
        ocupados.add(llano(libre))
        tocayas.setdefault(clave, libre)
        nuevas[libre] = correo
    return nuevas
