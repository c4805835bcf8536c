"""Quién es quién entre una lista y los tokens ya dados. Manda el correo; sin él, el nombre."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import count
from typing import Any

from agente._errores import EntradaInvalida
from agente._lectura import Avisar
from agente._texto import llano
from agente.interfaces.web.lista import Persona
from agente.interfaces.web.portero import PorNombre

Ficha = dict[str, Any]


def matricular(lista: list[Persona], fichas: list[Ficha], avisar: Avisar) -> tuple[PorNombre, PorNombre]:
    """Los correos de quienes necesitan token y de quienes ya tienen ficha, por su nombre en el almacén."""
    personas, conocidas = _sin_repetidas(lista, avisar), PorNombre()
    for criterio in (_por_ambos, _por_correo, _por_nombre):
        grupos, libres = defaultdict[str, list[Persona]](list), defaultdict[str, list[Ficha]](list)
        for persona in personas:
            grupos[criterio(persona.nombre, persona.correo)].append(persona)
        for ficha in fichas:
            if ficha["nombre"] not in conocidas:
                libres[criterio(ficha["nombre"], ficha["correo"])].append(ficha)
        personas = grupos.pop("", [])
        for senas, iguales in grupos.items():
            suyas = libres[senas]
            if criterio is _por_nombre and all(persona.correo for persona in iguales):
                suyas = [ficha for ficha in suyas if not ficha["correo"]]  # con otro correo, es otra persona
            if suyas:
                conocidas |= _reconocer(iguales, suyas, avisar)
            else:
                personas += iguales
    return _estrenar(sorted(personas), fichas, avisar), conocidas


def _por_ambos(nombre: str, correo: str) -> str:
    """Dos hermanos pueden compartir correo."""
    return correo and f"{correo.lower()} {_por_nombre(nombre)}"


def _por_correo(nombre: str, correo: str) -> str:
    return correo.lower()


def _por_nombre(nombre: str, correo: str = "") -> str:
    """«GIL, Ana (2)» se llama como «Ana Gil»."""
    apellidos, _, pila = re.sub(r" \(\d+\)$", "", llano(nombre)).partition(",")
    return " ".join(re.findall(r"\w+", f"{pila} {apellidos}"))


def _sin_repetidas(lista: list[Persona], avisar: Avisar) -> list[Persona]:
    unicas: dict[object, Persona] = {}
    for persona in lista:
        identidad = (_por_nombre(persona.nombre), persona.correo.lower() or persona.fila)
        if (primera := unicas.setdefault(identidad, persona)) is not persona:
            avisar(f"La fila {persona.fila} repite la {primera.fila}, «{primera.nombre}»: un solo token.")
    return list(unicas.values())


def _reconocer(personas: list[Persona], fichas: list[Ficha], avisar: Avisar) -> PorNombre:
    """Entre varias iguales no se sabe cuál es cuál: basta con que haya ficha para todas."""
    nombres, filas = "», «".join(f["nombre"] for f in fichas), ", ".join(str(p.fila) for p in personas)
    if len(personas) > len(fichas):
        raise EntradaInvalida(
            f"No sé a quién, de las filas {filas}, se dio el token de «{nombres}». Distingue el nombre de "
            "la nueva o, si la lista trae correos, pásala antes sin ella. No se ha creado ningún token."
        )
    for ficha in fichas:
        if ficha["revocado"]:
            avisar(f"El token de «{ficha['nombre']}» está revocado: solo «agente token crear» le da otro.")
    if len(fichas) > 1:
        avisar(f"Doy por hecho que los tokens de «{nombres}» son de las filas {filas}.")
        return {ficha["nombre"]: ficha["correo"] for ficha in fichas[: len(personas)]}
    if personas[0].nombre != nombres:
        avisar(f"«{personas[0].nombre}», de la fila {filas}, ya figura como «{nombres}».")
    return {nombres: personas[0].correo or fichas[0]["correo"]}


def _estrenar(personas: list[Persona], fichas: list[Ficha], avisar: Avisar) -> PorNombre:
    """Nadie hereda el nombre de una ficha, ni aun revocada: con él iría su gasto."""
    ocupados = {llano(ficha["nombre"]) for ficha in fichas}
    tocayas = {_por_nombre(ficha["nombre"]): ficha["nombre"] for ficha in fichas}
    numeros, nuevas = defaultdict[str, Iterator[int]](lambda: count(2)), PorNombre()
    for fila, nombre, correo in personas:
        libre, clave = nombre, _por_nombre(nombre)
        while llano(libre) in ocupados:
            libre = f"{nombre[:90]} ({next(numeros[clave])})"
        if clave in tocayas:
            aviso = f"La fila {fila} se llama como «{tocayas[clave]}» y la tomo por otra persona, «{libre}»"
            avisar(f"{aviso}. Si es la misma, revoca uno de los dos tokens.")
        ocupados.add(llano(libre))
        tocayas.setdefault(clave, libre)
        nuevas[libre] = correo
    return nuevas
