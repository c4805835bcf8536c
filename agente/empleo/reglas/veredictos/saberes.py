"""Coteja herramientas, oficios y experiencia. Solo cumple lo que el CV dice entero."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from agente.empleo.reglas.cv.empleos import ANO
from agente.empleo.reglas.cv.lineas import Linea
from agente.empleo.reglas.cv.perfil import Perfil
from agente.empleo.reglas.lexico.fechas import en_palabras, plazos, sumar
from agente.empleo.reglas.lexico.habilidades import con_implicadas, fichas, herramientas, menciones
from agente.empleo.reglas.lexico.negacion import afirmados_en
from agente.empleo.reglas.lexico.texto import Trozo, con_contenido, etiquetas
from agente.empleo.reglas.lexico.vocabulario import tabla
from agente.empleo.tipos import Veredicto

OPCION = r"\b(?:o|u|or|etc)\b|\n|/(?![a-z]{1,3}\b)"
INCISO = r"[,;|·•)]|\. |\b(?:y|i|and|con|pero)\b"
EJEMPLO = rf"{OPCION}|\b(?:como|such as|like|tipo)\b|[(/]"


class Fallo(NamedTuple):
    veredicto: Veredicto
    motivo: str
    evidencia: str | None = None
    probado: bool = False

    def gravedad(self) -> tuple[int, bool]:
        return ("cumplido", "dudoso", "falta").index(self.veredicto), self.evidencia is None


def cotejar_saber(cita: Trozo, perfil: Perfil) -> Fallo:
    """Falta solo una herramienta conocida, pedida sin más, que el CV ni nombra o dice no saber."""
    if linea := _lo_muestra(cita, perfil.leidas):
        altos = (x for x in linea.trozo.partir(INCISO) if x.hay("marcas.exigentes"))
        lo_domina = any(etiquetas(menciones(alto)) & etiquetas(menciones(cita)) for alto in altos)
        if cita.hay("marcas.exigentes") and linea.trozo.hay("cv.someras") and not lo_domina:
            return Fallo("dudoso", "piden un nivel alto, y puede que el del CV sea básico", linea.cita)
        certificado = "certifi" in linea.trozo.plano and not linea.trozo.hay("cv.estados")
        if "certifica" in cita.plano and not certificado:
            return Fallo("dudoso", "el CV lo nombra, pero no consta la certificación", linea.cita)
        return Fallo("cumplido", "el CV lo nombra", linea.cita)
    pedidas, resto = herramientas(cita), _resto(cita)
    son_ejemplos = cita.hallar(EJEMPLO) and (resto or menciones(cita) != pedidas)
    if pedidas and not (son_ejemplos or len(resto) > 1 or cita.hay("marcas.abiertas")):
        nombradas = con_implicadas(m for x in perfil.leidas for m in afirmados_en(x.trozo, menciones))
        if not etiquetas(pedidas) & nombradas:
            return Fallo("falta", "no consta en el CV")
    return Fallo("dudoso", "las reglas no lo encuentran entero en el CV; compruébalo tú")


def cotejar_experiencia(cita: Trozo, puesto: Trozo, pedidos: int, perfil: Perfil) -> Fallo:
    """Cuentan los empleos que muestran todo lo pedido o, si no se dice qué, los del oficio del puesto."""
    pruebas = {e: linea for e in perfil.empleos if (linea := _lo_ejerce(cita, puesto, e.lineas(pedidos)))}
    evidencia = next((linea.cita for linea in pruebas.values()), None)
    veredicto, cuenta = sumar([empleo.periodo for empleo in pruebas], pedidos or 1)
    if veredicto == "cumplido":
        return Fallo("cumplido", cuenta if pedidos else "lo muestra un empleo del CV", evidencia)
    con_plazo = [linea for linea in perfil.leidas if linea.nivel is None and plazos(linea.trozo)]
    for linea in con_plazo:  # De «8 años en Java y 2 meses en Spring» solo es seguro el plazo menor.
        declarados = min(int(plazo.etiqueta) for plazo in plazos(linea.trozo))
        if declarados >= pedidos and _lo_ejerce(cita, puesto, [linea]):
            return Fallo("cumplido", f"el CV declara {en_palabras(declarados)}", linea.cita)
    # Un plazo o un año sueltos pueden ser de un empleo que no se ha sabido leer.
    quiza_mas = con_plazo or any(x.nivel is None and x.trozo.hallar(ANO) for x in perfil.sueltas)
    if perfil.empleos and not quiza_mas and sumar([e.periodo for e in perfil.empleos], pedidos)[0] == "falta":
        return Fallo("falta", f"todos los empleos del CV suman {en_palabras(perfil.meses)}")
    if pruebas:
        return Fallo("dudoso", f"{cuenta}; puede que cuenten otros empleos", evidencia)
    if (saber := cotejar_saber(cita, perfil)).veredicto == "falta":
        return saber
    return Fallo("dudoso", "las reglas no lo ven en ningún empleo; compruébalo tú", saber.evidencia)


def _lo_ejerce(cita: Trozo, puesto: Trozo, lineas: Sequence[Linea]) -> Linea | None:
    """Manda el oficio: quien analiza las ventas de un supermercado no tiene experiencia en ventas."""
    pedido = cita if con_contenido(cita) or menciones(cita) else puesto
    solo_ayuda = {cargo.hay("cv.ayudantes") for linea in lineas for cargo in linea.cargos} == {True}
    if solo_ayuda and pedido.hay("marcas.puestos") and not pedido.hay("cv.ayudantes"):
        return None  # Un auxiliar de enfermería no es enfermero.
    if pedido is not cita:
        oficios = etiquetas(menciones(puesto)) - etiquetas(herramientas(puesto))
        suyas = (linea for linea in lineas if oficios & linea.oficios)
        return next(suyas, None) if oficios else _lo_muestra(puesto, lineas)
    pedidos = {fichas()[mencion.etiqueta].sector for mencion in menciones(cita)} - {"general"}
    propios = {fichas()[oficio].sector for linea in lineas for oficio in linea.oficios} - {"general"}
    propios = propios.union(*filter(propios.intersection, tabla("habilidades")["vecinos"]))
    ajeno = pedidos and propios and not pedidos & propios and not herramientas(cita)
    return None if ajeno else _lo_muestra(cita, lineas)


def _lo_muestra(cita: Trozo, lineas: Sequence[Linea]) -> Linea | None:
    """La mejor prueba, si esas líneas dicen todo lo que pide la cita, o una de sus alternativas."""
    if not cita.hallar(OPCION):
        return _entero(cita, lineas)
    opciones = [parte.partir(f"{OPCION}|,") for parte in cita.partir(r"\s(?:y|e|and)\s(?!.*\n)")]
    pruebas = [next(filter(None, (_entero(una, lineas) for una in varias)), None) for varias in opciones]
    return pruebas[0] if pruebas and all(pruebas) else None


def _entero(cita: Trozo, lineas: Sequence[Linea]) -> Linea | None:
    """De «informes con Excel» basta Excel, pero de «SAP Ariba» no basta SAP."""
    nombres, resto = etiquetas(menciones(cita)), _resto(cita)
    if concretas := herramientas(cita):
        nombres = etiquetas(concretas)
        resto = [palabra for palabra in resto if any(h.fin + 1 == palabra.inicio for h in concretas)]
    if not (nombres or resto) or nombres.difference(*(linea.habilidades for linea in lineas)):
        return None
    suyas = [x for x in lineas if etiquetas(resto) <= x.palabras and (nombres & x.habilidades or not nombres)]
    # Una palabra sola puede ser un homónimo. Si no es un campo («en repartos»), ha de ser un nombre.
    if not nombres and len(resto) == 1 and not cita.antes(resto[0]).hallar(r"\b(?:en|de|con|in|of|with) "):
        suyas = [linea for linea in suyas if resto[0].etiqueta in etiquetas(linea.afirma(_nombres_propios))]

    def fuerza(linea: Linea) -> tuple[bool, ...]:  # Un logro demuestra más que una lista de palabras clave.
        es_frase = 2 * len(re.findall(r"[,|·]", linea.cita)) + 3 < len(linea.trozo.palabras)
        return bool(nombres & etiquetas(menciones(linea.trozo))), es_frase, linea.seccion == "empleos"

    return max(suyas, key=fuerza, default=None)


def _nombres_propios(hecho: Trozo) -> list[Trozo]:
    """Las palabras con mayúscula y sin complemento: «Cartera en Correos», pero no «Cartera de clientes»."""
    sola = r" ?(?:[^\w ]|\d|$)| (?:en|at) "
    return [palabra for palabra in con_contenido(hecho) if palabra.cita[0].isupper() and palabra.sigue(sola)]


def _resto(cita: Trozo) -> list[Trozo]:
    """Las palabras de la cita que no son del vocabulario ni de relleno."""
    sabidas = menciones(cita) + cita.buscar("marcas.abiertas") + cita.buscar("marcas.cabezas")
    return [palabra for palabra in con_contenido(cita) if not palabra.pisa(*sabidas)]
