"""Parte una frase en cláusulas, una por cada cosa que pide, y dice si se exige, se valora o se niega."""

import re
from collections.abc import Iterator
from itertools import pairwise

from agente.empleo.reglas.lexico.credenciales import permisos, titulos
from agente.empleo.reglas.lexico.fechas import plazos
from agente.empleo.reglas.lexico.habilidades import fichas, herramientas, menciones
from agente.empleo.reglas.lexico.negacion import CASILLA_NEGADA
from agente.empleo.reglas.lexico.texto import DISYUNCION, INICIO, Trozo, raices

SEPARADOR = r",(?!\d)|\s(?:y|e|i|and|&|\+|asi como|ademas de|pero|aunque|but)\s(?!/?\s?o\b)"
ARRASTRE = r"(?:\(|\b(?:minim[oa]|al menos|(?:mas|menos) de) )?$"  # Va con lo que sigue.
MARCAS = ("deseable", "negado", "obligatorio", "busca")  # Si hay varias, manda la primera.


def cabezas(trozo: Trozo) -> list[Trozo]:
    """Lo que anuncia un requisito: «experiencia en», «manejo de», un carné, un título o un plazo."""
    return trozo.buscar("marcas.cabezas") + permisos(trozo) + titulos(trozo) + plazos(trozo)


def clausulas_de(frase: Trozo) -> dict[Trozo, str]:
    """Una marca delante rige lo que sigue; una detrás, su cláusula y la que se le une con «y»."""
    trozos: list[Trozo] = []
    for trozo in _cortar(frase):
        trozos.append(trozos.pop().unir(trozo) if trozos and _prolonga(trozos[-1], trozo, frase) else trozo)
    marcas, vigente = dict[Trozo, str](), ""
    for previo, trozo in pairwise([frase.antes(frase), *trozos]):
        if vigente == "negado" and previo.unir(trozo).hallar(r"\b(?:pero|sino|solo|but)\b"):
            vigente = "busca"
        suya = min(trozo.buscar("marcas.marcas"), key=lambda m: MARCAS.index(m.etiqueta), default=None)
        niega = trozo.palabras[0] == "no" or trozo.hallar(CASILLA_NEGADA)
        marcas[trozo] = suya.etiqueta if suya else "negado" if niega else vigente
        if not suya or "(" in trozo.antes(suya).plano:
            continue
        if not raices(trozo.antes(suya)) and (trozo.despues(suya).palabras or previo not in marcas):
            vigente = suya.etiqueta
        elif previo in marcas and not (previo.hay("marcas.marcas") or (previo.sigue(",") and raices(trozo))):
            marcas[previo] = suya.etiqueta
    return marcas


def _cortar(frase: Trozo) -> Iterator[Trozo]:
    """Por comas y conjunciones, salvo dentro de un paréntesis o de un nombre como «carga y descarga»."""
    enteros = menciones(frase) + cabezas(frase) + frase.buscar("credenciales.ramas")
    enteros += frase.hallar(r"\([^)]*")
    for corte in [c for c in frase.hallar(SEPARADOR) if not c.pisa(*enteros)] + frase.hallar(r"\Z"):
        yield from (trozo for trozo in _despegar(frase.antes(corte)) if trozo.palabras)
        frase = frase.despues(corte)


def _despegar(tramo: Trozo) -> Iterator[Trozo]:
    """Separa lo que va seguido sin puntuación: «INGLÉS ALTO IMPRESCINDIBLE VEHÍCULO PROPIO»."""
    idiomas = tramo.buscar("idiomas.nombres") + tramo.buscar("idiomas.niveles")
    pedido = cabezas(tramo) + menciones(tramo) + idiomas
    marcas = [marca for marca in tramo.buscar("marcas.marcas") if tramo.despues(marca).pisa(*pedido)]
    for arranque in sorted(cabezas(tramo) + marcas, key=INICIO):
        antes = tramo.antes(arranque)
        if (raices(antes) or titulos(antes)) and _abre(arranque, antes, arranque in marcas):
            corte = antes.hallar(ARRASTRE)[0]
            yield tramo.antes(corte)
            tramo = tramo.entre(corte.inicio, tramo.fin)
    yield tramo


def _abre(arranque: Trozo, antes: Trozo, es_marca: bool) -> bool:
    """Si una marca, o una cabeza con mayúscula, empiezan a pedir otra cosa."""
    if titulos(antes) and plazos(arranque):  # «Bachiller Mínimo 6 meses en bodega»
        return not DISYUNCION.search(antes.plano[-12:])
    a_medias = antes.sueltas[-1].solo("marcas.enlaces") and antes.palabras[-1] != "con"
    if a_medias or antes.hallar(r"\(.|[/-] ?$"):
        return False
    del_mismo = titulos(arranque) if titulos(antes) else plazos(antes) and not permisos(arranque)
    return es_marca or (not del_mismo and (arranque.etiqueta == "experiencia" or not arranque.cita.islower()))


def _prolonga(anterior: Trozo, trozo: Trozo, frase: Trozo) -> bool:
    """Si un tramo no pide otra cosa, sino que acaba de decir la anterior o le da una alternativa."""
    hueco = anterior.hueco(trozo).plano
    if not hueco or trozo.hay("marcas.marcas", "idiomas.nombres", "marcas.ruido"):
        return False
    resto = re.split(r"\(|\s(?:y|e|and)\s", frase.despues(anterior).plano)[0]
    es_opcion = hueco == "," and bool(re.search(r"\b(?:o|u|or|etc)\b", resto))
    if titulos(anterior) and titulos(trozo):  # A nadie se le piden dos títulos del mismo nivel.
        return es_opcion or titulos(anterior)[-1].etiqueta == titulos(trozo)[0].etiqueta
    if cabezas(trozo):  # «Experiencia en ventas, mínimo 2 años»
        return bool(plazos(trozo)) and not (raices(trozo) or titulos(anterior) or permisos(anterior))
    suyas = [set(fichas()[h.etiqueta].implica) for h in herramientas(anterior)[-1:] + herramientas(trozo)[:2]]
    if len(suyas) == 3 and suyas[1] & suyas[2] and not suyas[0] & suyas[1]:  # «SQL, AWS o GCP» son dos.
        return False
    es_rama = bool(titulos(anterior)) and trozo.hay("credenciales.ramas", "marcas.abiertas")
    # «3 años con Java y Spring» es una sola cosa, y también «mantenimiento preventivo y correctivo».
    return es_opcion or es_rama or (hueco != "," and bool(plazos(anterior) or _a_medias(anterior, trozo)))


def _a_medias(anterior: Trozo, trozo: Trozo) -> bool:
    """Una palabra corriente y desconocida no se entiende sin lo que tiene al otro lado de la «y»."""
    ambos = anterior.unir(trozo)
    if herramientas(ambos) or permisos(ambos) or ambos.hay("idiomas.nombres", "marcas.ruido"):
        return False
    abre = anterior.cita.istitle() and " de " in trozo.plano  # «Lectura e interpretación de planos»
    suelta = anterior if abre else trozo
    return len(suelta.palabras) == 1 and trozo.cita.islower() and not menciones(suelta)
