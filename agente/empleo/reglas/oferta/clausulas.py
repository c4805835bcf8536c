"""Parte una frase en cláusulas, una por cada cosa que pide."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from agente.empleo.reglas.lexico.credenciales import permisos, titulos
from agente.empleo.reglas.lexico.fechas import plazos
from agente.empleo.reglas.lexico.habilidades import fichas, herramientas, menciones
from agente.empleo.reglas.lexico.idiomas import DISYUNCION
from agente.empleo.reglas.lexico.texto import Trozo
from agente.empleo.reglas.lexico.vocabulario import lista
from agente.empleo.reglas.oferta.senales import Cabeza, Marca, cabezas, empieza_por_cabeza, marcas

SEPARADOR = re.compile(
    r"[()]|,(?!\d)|\s(?:y|e|i|and|&|\+|asi como|ademas de|as well as"
    r"|pero|aunque|but|although|tot i que)\s(?!/?\s?o\b)"
)
CON = {"con", "amb", "with", "que"}


@dataclass
class Clausula:
    trozo: Trozo
    cabeza: Cabeza
    sigue: bool  # Continúa la lista de la anterior, y hereda su cabeza.
    marca: Marca = Marca.NINGUNA
    clara: bool = True  # Nada en su frase hace dudar de que se pida.


def clausulas_de(frase: Trozo) -> list[Clausula]:
    clausulas: list[Clausula] = []
    for trozo in (parte for tramo in _unir_alternativas(_cortar(frase)) for parte in _despegar(tramo)):
        cabeza = _cabeza_de(trozo)
        if clausulas and _prolonga(clausulas[-1], trozo, cabeza):
            clausulas[-1].trozo = clausulas[-1].trozo.unir(trozo)
        elif clausulas and not cabeza and not marcas(trozo, Marca.BUSCA):
            clausulas.append(Clausula(trozo, clausulas[-1].cabeza, sigue=True))
        else:
            clausulas.append(Clausula(trozo, cabeza, sigue=False))
    return clausulas


def _cabeza_de(trozo: Trozo) -> Cabeza:
    for cabeza in cabezas(trozo, Cabeza.EXPERIENCIA, Cabeza.TITULO, Cabeza.PERMISO, Cabeza.IDIOMA):
        return Cabeza(cabeza.etiqueta)
    if trozo.buscar("idiomas.nombres"):
        return Cabeza.IDIOMA
    return next((Cabeza(cabeza.etiqueta) for cabeza in cabezas(trozo)), Cabeza.NINGUNA)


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


def _unir_alternativas(tramos: list[Trozo]) -> list[Trozo]:
    """«A, B o C» es una sola cosa, y eso solo se sabe leyendo desde el final."""
    unidos = tramos[-1:]
    for tramo in reversed(tramos[:-1]):
        if tramo.hueco(unidos[0]).plano == "," and _son_alternativas(tramo, unidos[0]):
            unidos[0] = tramo.unir(unidos[0])
        else:
            unidos.insert(0, tramo)
    return unidos


def _son_alternativas(tramo: Trozo, resto: Trozo) -> bool:
    if marcas(resto) or resto.buscar("idiomas.nombres"):
        return False
    disyuntiva = bool(DISYUNCION.search(resto.plano.partition("(")[0])) or resto.palabras[-1] == "etc"
    if titulos(tramo) and titulos(resto):  # A nadie se le piden dos títulos del mismo nivel.
        del_mismo_nivel = titulos(tramo)[-1].etiqueta == titulos(resto)[0].etiqueta
        return disyuntiva or del_mismo_nivel or bool(DISYUNCION.search(tramo.plano))
    breve = len(re.split(r",|\b(?:o|u|or)\b", resto.plano)[0].split()) <= 3
    return disyuntiva and breve and not cabezas(resto) and not _es_de_otra_familia(tramo, resto)


def _es_de_otra_familia(tramo: Trozo, resto: Trozo) -> bool:
    """En «SQL, AWS o GCP» las dos nubes son la alternativa, y SQL va aparte."""
    suyas = [set(fichas()[m.etiqueta].implica) for m in herramientas(tramo)[-1:] + herramientas(resto)[:2]]
    return len(suyas) == 3 and bool(suyas[1] & suyas[2]) and not suyas[0] & (suyas[1] | suyas[2])


def _despegar(tramo: Trozo) -> Iterator[Trozo]:
    """Separa lo que va seguido sin puntuación: «INGLÉS ALTO IMPRESCINDIBLE VEHÍCULO PROPIO»."""
    arranques = [(cabeza, _abre_una_cabeza) for cabeza in cabezas(tramo)]
    arranques += [(marca, _abre_una_marca) for marca in marcas(tramo)]
    arranques += [(idioma, _abre_un_idioma) for idioma in tramo.buscar("idiomas.nombres")]
    for arranque, abre in sorted(arranques, key=lambda par: par[0].inicio):
        antes = tramo.antes(arranque)
        if dice_algo(antes) and not en_parentesis(antes) and abre(arranque, antes, tramo.despues(arranque)):
            yield antes
            tramo = tramo.entre(arranque.inicio, tramo.fin)
    yield tramo


def dice_algo(trozo: Trozo) -> bool:
    return bool(trozo.raices() or cabezas(trozo, Cabeza.EXPERIENCIA, Cabeza.TITULO, Cabeza.PERMISO))


def en_parentesis(antes: Trozo) -> bool:
    return antes.plano.count("(") > antes.plano.count(")")


def mira_adelante(marca: Trozo, antes: Trozo, despues: Trozo) -> bool:
    """Si lo marcado viene detrás («se valora Docker») y no delante («Docker es un plus para el equipo»)."""
    if marca.etiqueta == Marca.BUSCA or cabezas(despues) or herramientas(despues):
        return True
    if not dice_algo(antes):
        return bool(despues.raices())
    es_complemento = antes.palabras[-1] in lista("marcas.copulas") or "".join(despues.palabras[:1]) in lista(
        "marcas.preposiciones"
    )
    return bool(despues.raices()) and not es_complemento


def _abre_una_marca(marca: Trozo, antes: Trozo, despues: Trozo) -> bool:
    return not DISYUNCION.fullmatch(antes.palabras[-1]) and mira_adelante(marca, antes, despues)


def _abre_un_idioma(_: Trozo, antes: Trozo, __: Trozo) -> bool:
    return antes.palabras[-1] in CON or (bool(menciones(antes)) and not _queda_abierto(antes))


def _abre_una_cabeza(cabeza: Trozo, antes: Trozo, _: Trozo) -> bool:
    previas = {previa.etiqueta for previa in cabezas(antes)}
    if antes.palabras[-1] in CON:
        return Cabeza.EXPERIENCIA not in previas
    if _queda_abierto(antes) or cabeza.buscar("marcas.matices"):
        return False
    if cabeza.etiqueta == Cabeza.PLAZO:
        return Cabeza.TITULO in previas
    if cabeza.etiqueta == Cabeza.EXPERIENCIA and Cabeza.PLAZO in previas:
        return False
    if cabeza.etiqueta in previas - {Cabeza.SABER}:  # «Título de grado» es uno; «CURSO DE X CURSO DE Y», dos.
        return cabeza.plano in antes.palabras and not titulos(cabeza)
    es_su_adjetivo = len(antes.palabras) == 1 and cabeza.cita.islower() and not (previas or menciones(antes))
    return not es_su_adjetivo or bool(antes.buscar("idiomas.nombres"))


def _queda_abierto(antes: Trozo) -> bool:
    return antes.palabras[-1] in lista("marcas.enlaces") or antes.plano.rstrip().endswith("/")


def _prolonga(anterior: Clausula, trozo: Trozo, cabeza: Cabeza) -> bool:
    """Si un tramo no pide otra cosa, sino que acaba de decir la anterior."""
    if cabeza is Cabeza.PLAZO:  # «Experiencia en ventas, mínimo 2 años»
        sin_plazo = anterior.cabeza in (Cabeza.EXPERIENCIA, Cabeza.SABER) and not plazos(anterior.trozo)
        return sin_plazo and not trozo.despues(cabezas(trozo)[-1]).raices()
    if herramientas(trozo) or marcas(trozo) or cabeza is Cabeza.IDIOMA or empieza_por_cabeza(trozo):
        return False
    if anterior.cabeza and " para " in anterior.trozo.plano:  # «Coche para visitar obras y clientes»
        return True
    if cabeza or anterior.sigue or trozo.buscar("marcas.ruido"):
        return False
    if anterior.cabeza is Cabeza.TITULO:  # «Técnico en Soldadura y Calderería»
        return bool(trozo.buscar("credenciales.ramas") or trozo.buscar("marcas.abiertas"))
    es_breve = len(trozo.palabras) <= 5 and "," not in anterior.trozo.hueco(trozo).plano
    return anterior.cabeza is Cabeza.EXPERIENCIA and es_breve and not herramientas(anterior.trozo)
