"""Coteja herramientas, oficios y experiencia. Solo cumple lo que el CV dice entero."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from agente.empleo.reglas.cv.lineas import Linea
from agente.empleo.reglas.cv.perfil import Perfil
from agente.empleo.reglas.lexico.fechas import en_palabras, plazos, sumar
from agente.empleo.reglas.lexico.habilidades import de_otro_sector, herramientas, menciones, nombres_de
from agente.empleo.reglas.lexico.texto import Trozo
from agente.empleo.tipos import Veredicto

OPCION = re.compile(r"\b(?:o|u|or|etc)\b|\n|/(?![a-z]{1,3}\b)")
SEPARA = re.compile(rf"{OPCION.pattern}|,")
EJEMPLO = re.compile(rf"{OPCION.pattern}|\b(?:como|such as|like|tipo)\b|[(/]")


class Fallo(NamedTuple):
    veredicto: Veredicto
    motivo: str
    evidencia: str | None = None
    probado: bool = False

    def gravedad(self) -> tuple[int, bool]:
        return ("cumplido", "dudoso", "falta").index(self.veredicto), self.evidencia is None


def cotejar_saber(cita: Trozo, perfil: Perfil) -> Fallo:
    """Falta solo una herramienta conocida, pedida sin más y sin abrir la puerta a otras."""
    if linea := _lo_muestra(cita, perfil.leidas):
        if cita.hay("marcas.exigentes") and linea.trozo.hay("cv.someras"):
            return Fallo("dudoso", "piden un nivel alto, y puede que el del CV sea básico", linea.cita)
        certificado = "certifi" in linea.trozo.plano and not linea.trozo.hay("cv.estados")
        if "certifica" in cita.plano and not certificado:
            return Fallo("dudoso", "el CV lo nombra, pero no consta la certificación", linea.cita)
        return Fallo("cumplido", "el CV lo nombra", linea.cita)
    concretas, resto = {mencion.etiqueta for mencion in herramientas(cita)}, _resto(cita)
    son_ejemplos = EJEMPLO.search(cita.plano) and (resto or nombres_de(cita) - concretas)
    abierta = son_ejemplos or len(resto) > 1 or cita.hay("marcas.abiertas")
    if concretas and not concretas & perfil.habilidades and not abierta:
        return Fallo("falta", "el CV no lo nombra")
    return Fallo("dudoso", "las reglas no lo encuentran entero en el CV; compruébalo tú")


def cotejar_experiencia(cita: Trozo, puesto: Trozo, pedidos: int | None, perfil: Perfil) -> Fallo:
    """Cuentan los empleos que muestran todo lo pedido o, si no se dice qué, los del oficio del puesto."""
    pruebas = {e: linea for e in perfil.empleos if (linea := _lo_ejerce(cita, puesto, e.lineas))}
    evidencia = next((linea.cita for linea in pruebas.values()), None)
    veredicto, cuenta = sumar([empleo.periodo for empleo in pruebas], pedidos or 1)
    if veredicto == "cumplido":
        return Fallo("cumplido", cuenta if pedidos else "lo muestra un empleo del CV", evidencia)
    for linea in (linea for linea in perfil.leidas if linea.nivel is None):
        # De «8 años en Java y 2 meses en Spring» solo es seguro el plazo menor.
        declarados = min((int(plazo.etiqueta) for plazo in plazos(linea.trozo)), default=0)
        if declarados >= (pedidos or 1) and _lo_ejerce(cita, puesto, [linea]):
            return Fallo("cumplido", f"el CV declara {en_palabras(declarados)}", linea.cita)
    if pedidos and perfil.fechado and sumar([e.periodo for e in perfil.empleos], pedidos)[0] == "falta":
        return Fallo("falta", f"todos los empleos del CV suman {en_palabras(perfil.meses)}")
    if pruebas:
        return Fallo("dudoso", f"{cuenta}; puede que cuenten otros empleos", evidencia)
    if (saber := cotejar_saber(cita, perfil)).veredicto == "falta":
        return saber
    return Fallo("dudoso", "las reglas no lo ven en ningún empleo; compruébalo tú", saber.evidencia)


def _lo_ejerce(cita: Trozo, puesto: Trozo, lineas: Sequence[Linea]) -> Linea | None:
    """Manda el oficio: quien analiza las ventas de un supermercado no tiene experiencia en ventas."""
    if not (cita.raices() or menciones(cita)):
        oficios = nombres_de(puesto) - {herramienta.etiqueta for herramienta in herramientas(puesto)}
        suyas = (linea for linea in lineas if oficios & linea.oficios)
        return next(suyas, None) if oficios else _lo_muestra(puesto, lineas)
    ajeno = de_otro_sector(nombres_de(cita), {oficio for linea in lineas for oficio in linea.oficios})
    return None if ajeno and not herramientas(cita) else _lo_muestra(cita, lineas)


def _lo_muestra(cita: Trozo, lineas: Sequence[Linea]) -> Linea | None:
    """La mejor prueba, si esas líneas dicen todo lo que pide la cita, o una de sus alternativas."""
    partes = cita.partir(re.compile(r"\s(?:y|e|and)\s(?!.*\n)"))
    opciones = [x.partir(SEPARA) for x in partes] if OPCION.search(cita.plano) else [iter([cita])]
    pruebas = [next(filter(None, (_entero(una, lineas) for una in varias)), None) for varias in opciones]
    return pruebas[0] if pruebas and all(pruebas) else None


def _entero(cita: Trozo, lineas: Sequence[Linea]) -> Linea | None:
    """De «informes con Excel» basta Excel; de «SAP Ariba» no basta SAP; y «diseño» no dice de qué."""
    nombres, resto = nombres_de(cita), _resto(cita)
    if concretas := herramientas(cita):
        nombres = {herramienta.etiqueta for herramienta in concretas}
        resto = [palabra for palabra in resto if any(h.fin + 1 == palabra.inicio for h in concretas)]
    enteras = {palabra.entera for palabra in resto}
    suyas = [x for x in lineas if enteras <= x.enteras and (nombres & x.habilidades or not nombres)]
    dice_poco = not nombres and len(enteras) < 1 + (cita.cita.islower() and not cita.hay("marcas.cabezas"))
    if dice_poco or nombres.difference(*(linea.habilidades for linea in lineas)):
        return None
    return max(suyas, key=lambda linea: (bool(nombres & nombres_de(linea.trozo)), linea.fuerza), default=None)


def _resto(cita: Trozo) -> list[Trozo]:
    """Las palabras de la cita que no son del vocabulario ni de relleno."""
    sabidas = menciones(cita) + cita.buscar("marcas.abiertas") + cita.buscar("marcas.cabezas")
    return [palabra for palabra in cita.con_contenido() if not any(map(palabra.pisa, sabidas))]
