"""Parte una frase en cláusulas, una por cada cosa que pide, y dice si se exige, se valora o se niega."""

import re
from collections.abc import Iterator

from agente.empleo.reglas.lexico.credenciales import permisos, titulos
from agente.empleo.reglas.lexico.fechas import plazos
from agente.empleo.reglas.lexico.habilidades import fichas, herramientas, menciones
from agente.empleo.reglas.lexico.negacion import CASILLA_NEGADA
from agente.empleo.reglas.lexico.texto import DISYUNCION, Trozo
from agente.empleo.reglas.lexico.vocabulario import lista

SEPARADOR = re.compile(r"[()]|,(?!\d)|\s(?:y|e|i|and|&|\+|asi como|ademas de|pero|aunque|but)\s(?!/?\s?o\b)")
ARRASTRE = re.compile(r"(?:\(|\b(?:minim[oa]|al menos|(?:mas|menos) de) )?$")  # Va con lo que sigue.
MARCAS = ("deseable", "negado", "obligatorio", "busca")  # Si hay varias, manda la primera.


def cabezas(trozo: Trozo) -> list[Trozo]:
    """Lo que anuncia un requisito: «experiencia en», «manejo de», un carné, un título o un plazo."""
    halladas = trozo.buscar("marcas.cabezas") + permisos(trozo) + titulos(trozo) + plazos(trozo)
    return sorted(halladas, key=lambda cabeza: cabeza.inicio)


def dice_algo(trozo: Trozo) -> bool:
    return bool(trozo.raices() or permisos(trozo) or titulos(trozo) or menciones(trozo))


def clausulas_de(frase: Trozo) -> list[tuple[Trozo, str]]:
    """Una marca delante rige lo que sigue; una detrás, su cláusula y las que se le unen con «y»."""
    trozos: list[Trozo] = []
    for trozo in (parte for tramo in _cortar(frase) for parte in _despegar(tramo)):
        trozos.append(trozos.pop().unir(trozo) if trozos and _prolonga(trozos[-1], trozo, frase) else trozo)
    marcas, vigente = list[str](), ""
    for i, trozo in enumerate(trozos):
        suya = min(trozo.buscar("marcas.marcas"), key=lambda m: MARCAS.index(m.etiqueta), default=None)
        if vigente == "negado" and re.search(r"\b(?:pero|sino|solo|but)\b", trozos[i - 1].unir(trozo).plano):
            vigente = "busca"
        niega = trozo.palabras[0] == "no" or CASILLA_NEGADA.search(trozo.plano)
        marcas.append(suya.etiqueta if suya else "negado" if niega else vigente)
        if not suya or "(" in trozo.antes(suya).plano:
            continue
        if not dice_algo(trozo.antes(suya)) and (not i or trozo.despues(suya).palabras):
            vigente = suya.etiqueta
        elif i and (not dice_algo(trozo) or "," not in trozos[i - 1].hueco(trozo).plano):
            marcas[i - 1] = marcas[i - 1] if trozos[i - 1].hay("marcas.marcas") else suya.etiqueta
    return list(zip(trozos, marcas, strict=True))


def _cortar(frase: Trozo) -> list[Trozo]:
    """Por comas y conjunciones, salvo dentro de un paréntesis o de un nombre como «carga y descarga»."""
    enteros = [*menciones(frase), *permisos(frase), *frase.buscar("credenciales.ramas"), *plazos(frase)]
    tramos, inicio, nivel = [], frase.inicio, 0
    for corte in SEPARADOR.finditer(frase.texto.plano, frase.inicio, frase.fin):
        if corte[0] in "()":
            nivel = max(0, nivel + (1 if corte[0] == "(" else -1))
        elif not nivel and not any(entero.inicio < corte.start() < entero.fin for entero in enteros):
            tramos.append(frase.entre(inicio, corte.start()))
            inicio = corte.end()
    return [tramo for tramo in [*tramos, frase.entre(inicio, frase.fin)] if tramo.palabras]


def _despegar(tramo: Trozo) -> Iterator[Trozo]:
    """Separa lo que va seguido sin puntuación: «INGLÉS ALTO IMPRESCINDIBLE VEHÍCULO PROPIO»."""
    marcas = [marca for marca in tramo.buscar("marcas.marcas") if _mira_adelante(marca, tramo)]
    for arranque in sorted(cabezas(tramo) + marcas, key=lambda arranque: arranque.inicio):
        antes = tramo.antes(arranque)
        if dice_algo(antes) and _abre(arranque, antes, es_marca=arranque in marcas):
            corte = antes.fin - len(ARRASTRE.findall(antes.plano)[0])
            yield tramo.entre(tramo.inicio, corte)
            tramo = tramo.entre(corte, tramo.fin)
    yield tramo


def _mira_adelante(marca: Trozo, tramo: Trozo) -> bool:
    despues = tramo.despues(marca)
    return bool(cabezas(despues) or menciones(despues) or despues.hay("idiomas.nombres", "idiomas.niveles"))


def _abre(arranque: Trozo, antes: Trozo, *, es_marca: bool) -> bool:
    """Si una marca o una cabeza empiezan a pedir otra cosa."""
    if "(" in antes.plano or antes.plano.rstrip().endswith(("/", "-")):
        return es_marca and antes.plano.endswith("(")
    if titulos(antes) and plazos(arranque):  # «Bachiller Mínimo 6 meses en bodega»
        return not DISYUNCION.search(antes.plano[-12:])
    if antes.palabras[-1] in lista("marcas.enlaces") - {"con"} or arranque.hay("marcas.matices"):
        return False
    del_mismo = (
        titulos(arranque)
        if titulos(antes)
        else plazos(antes) and arranque.hay("marcas.cabezas") and not permisos(arranque)
    )
    return es_marca or (not del_mismo and (arranque.etiqueta == "experiencia" or not arranque.cita.islower()))


def _prolonga(anterior: Trozo, trozo: Trozo, frase: Trozo) -> bool:
    """Si un tramo no pide otra cosa, sino que acaba de decir la anterior o le da una alternativa."""
    hueco = anterior.hueco(trozo).plano
    if not hueco or trozo.hay("marcas.marcas", "idiomas.nombres", "marcas.ruido"):
        return False
    resto = re.split(r"\(|\s(?:y|e|and)\s", frase.despues(anterior).plano)[0]
    es_opcion = hueco == "," and bool(DISYUNCION.search(resto) or re.search(r"\betc\b", resto))
    if titulos(anterior) and titulos(trozo):  # A nadie se le piden dos títulos del mismo nivel.
        return es_opcion or titulos(anterior)[-1].etiqueta == titulos(trozo)[0].etiqueta
    if plazos(trozo):  # «Experiencia en ventas, mínimo 2 años»
        return not (plazos(anterior) or dice_algo(trozo) or titulos(anterior) or permisos(anterior))
    if cabezas(trozo) or anterior.hay("idiomas.nombres"):
        return False
    suyas = [set(fichas()[h.etiqueta].implica) for h in herramientas(anterior)[-1:] + herramientas(trozo)[:2]]
    if len(suyas) == 3 and suyas[1] & suyas[2] and not suyas[0] & suyas[1]:  # «SQL, AWS o GCP» son dos.
        return False
    es_rama = bool(titulos(anterior)) and trozo.hay("credenciales.ramas", "marcas.abiertas")
    return es_opcion or es_rama or (hueco != "," and bool(plazos(anterior)))  # «3 años con Java y Spring»
