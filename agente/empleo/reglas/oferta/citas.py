"""Elige qué palabras de una cláusula se citan."""

import re

from agente.empleo.reglas.lexico.credenciales import permisos
from agente.empleo.reglas.lexico.habilidades import herramientas, menciones
from agente.empleo.reglas.lexico.texto import DISYUNCION, Trozo
from agente.empleo.reglas.lexico.vocabulario import lista
from agente.empleo.reglas.oferta.senales import Cabeza, cabezas, marcas

CITA_MAXIMA = 140
CITA_COMODA = 70
FINALIDAD = re.compile(r"\s(?:para|per a|per|to be|que (?:te|le|permita))\s")
EJEMPLOS = re.compile(r"\(|\b(?:como|such as|like|tipo|ej|e\.g|ejemplo|etc|alguno|alguna)\b")


def sin_finalidad(trozo: Trozo) -> Trozo:
    """«Carnet B para visitar clientes» pide solo el carnet."""
    finalidad = FINALIDAD.search(trozo.plano)
    breve = trozo.entre(trozo.inicio, trozo.inicio + finalidad.start()) if finalidad else trozo
    partido = any(permiso.inicio < breve.fin < permiso.fin for permiso in permisos(trozo))
    return breve if breve.raices() and not partido else trozo


def recortar(trozo: Trozo) -> Trozo:
    """Quita de los bordes los rótulos, las marcas («se valora») y las palabras de enlace."""
    rotulo = trozo.entre(trozo.inicio, trozo.inicio + trozo.plano.find(":") + 1)
    dice_que_es = cabezas(rotulo, Cabeza.EXPERIENCIA, Cabeza.PERMISO) and trozo.plano.count("experien") < 2
    if rotulo.buscar("marcas.encabezados", "campo") and not dice_que_es:
        trozo = trozo.despues(rotulo)  # Sobra el de «Idiomas: inglés», no el de «Experiencia: 2 años».
    if trozo.largo > CITA_COMODA or permisos(trozo) or menciones(sin_finalidad(trozo)):
        trozo = sin_finalidad(trozo)
    utiles = [palabra for palabra in trozo.sueltas() if not _sobra(palabra, trozo)]
    caben = [palabra for palabra in utiles if palabra.fin - utiles[0].inicio <= CITA_MAXIMA]
    return cerrar(caben[0].unir(caben[-1])) if caben else trozo.entre(trozo.inicio, trozo.inicio)


def _sobra(palabra: Trozo, trozo: Trozo) -> bool:
    if any(marca.pisa(palabra) and not cabezas(marca) for marca in marcas(trozo)):
        return True
    de_otra = any(map(palabra.pisa, permisos(trozo))) and palabra.largo == 1  # «Carnet A», «al menos»
    de_otra |= trozo.texto.plano.startswith((" menos", " least", " partir"), palabra.fin)
    return palabra.etiqueta in lista("marcas.sobrantes") and not de_otra


def cerrar(trozo: Trozo) -> Trozo:
    """Añade el signo que falte al final («B2+», «33%», un paréntesis), o quita el paréntesis a medias."""
    siguiente = trozo.texto.plano[trozo.fin : trozo.fin + 1]
    if siguiente in ("+", "%") or (siguiente == '"' and trozo.plano.count('"') % 2):
        trozo = trozo.entre(trozo.inicio, trozo.fin + 1)
    if trozo.plano.count("(") > trozo.plano.count(")"):
        cierre = re.match(r"[^()\n]{0,25}\)", trozo.texto.plano[trozo.fin : trozo.fin + 26])
        abierto = trozo.plano[: trozo.plano.rindex("(")].rstrip()
        return trozo.entre(trozo.inicio, trozo.fin + cierre.end() if cierre else trozo.inicio + len(abierto))
    return trozo


def citas_de_habilidad(trozo: Trozo) -> list[Trozo]:
    """La cláusula entera, si es breve y pide una sola cosa; si no, cada cosa que nombra."""
    entera, grupos = recortar(trozo), _grupos(trozo)
    nombra_el_puesto = herramientas(trozo) and trozo.buscar("marcas.puestos")
    if len(grupos) > 1 or (grupos and (entera.largo > CITA_COMODA or nombra_el_puesto)):
        return grupos
    return [entera.unir(grupos[0]) if grupos else entera]


def _grupos(trozo: Trozo) -> list[Trozo]:
    """«Python con Django» son dos; «AWS o GCP», uno. En «bases de datos (MySQL)» se pide lo concreto."""
    grupos: list[Trozo] = []
    for nombre in menciones(trozo) + trozo.buscar("marcas.abiertas")[-1:]:
        if grupos and (_alterna(grupos[-1], nombre, trozo) or not herramientas(trozo)):
            grupos[-1] = unido if (unido := grupos[-1].unir(nombre)).largo < CITA_MAXIMA else grupos[-1]
        elif menciones(nombre):
            grupos.append(nombre)
    concretos = [grupo for grupo in grupos if herramientas(grupo)]
    return list(map(cerrar, concretos if concretos and not marcas(trozo.despues(grupos[0])) else grupos))


def _alterna(grupo: Trozo, nombre: Trozo, trozo: Trozo) -> bool:
    hueco, resto = grupo.hueco(nombre).plano, trozo.despues(nombre).plano
    abierta = "," in hueco and bool(DISYUNCION.search(resto) or EJEMPLOS.search(trozo.plano))
    abierta = abierta and not re.search(r"\s(?:y|e|and)\s", resto)
    return bool(DISYUNCION.search(hueco) or "/" in hueco or abierta or not menciones(nombre))
