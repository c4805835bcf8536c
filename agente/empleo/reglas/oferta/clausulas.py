"""Parte una frase en cláusulas, una por cada cosa que pide."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from agente.empleo.reglas.lexico.credenciales import permisos, titulos
from agente.empleo.reglas.lexico.fechas import plazos
from agente.empleo.reglas.lexico.habilidades import fichas, herramientas, menciones
from agente.empleo.reglas.lexico.texto import DISYUNCION, Trozo
from agente.empleo.reglas.lexico.vocabulario import lista
from agente.empleo.reglas.oferta.senales import Cabeza, Marca, cabezas, empieza_por_cabeza, marcas

SEPARADOR = re.compile(
    r"[()]|,(?!\d)|\s(?:y|e|i|and|&|\+|asi como|ademas de|as well as"
    r"|pero|aunque|but|although|tot i que)\s(?!/?\s?o\b)"
)
ARRASTRE = re.compile(r"(?:\b(?:minim[oa]|al menos|(?:mas|menos) de|anos de) )?$")  # Va con lo que sigue.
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
        else:
            sigue = bool(clausulas) and not cabeza and not marcas(trozo, Marca.BUSCA)
            clausulas.append(Clausula(trozo, clausulas[-1].cabeza if sigue else cabeza, sigue))
    return clausulas


def _cabeza_de(trozo: Trozo) -> Cabeza:
    tipos = [Cabeza(c.etiqueta) for c in cabezas(trozo)] + [Cabeza.IDIOMA] * trozo.hay("idiomas.nombres")
    return min(tipos, key=lambda tipo: tipo in (Cabeza.SABER, Cabeza.PLAZO), default=Cabeza.NINGUNA)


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
        es_otra = tramo.hueco(unidos[0]).plano == "," and _son_alternativas(tramo, unidos[0])
        unidos.insert(0, tramo.unir(unidos.pop(0)) if es_otra else tramo)
    return unidos


def _son_alternativas(tramo: Trozo, resto: Trozo) -> bool:
    if marcas(resto) or resto.buscar("idiomas.nombres"):
        return False
    disyuntiva = bool(DISYUNCION.search(resto.plano.partition("(")[0])) or resto.palabras[-1] == "etc"
    if titulos(tramo) and titulos(resto):  # A nadie se le piden dos títulos del mismo nivel.
        del_mismo_nivel = titulos(tramo)[-1].etiqueta == titulos(resto)[0].etiqueta
        return disyuntiva or del_mismo_nivel or bool(DISYUNCION.search(tramo.plano))
    breve = len(re.split(r",|\b(?:o|u|or)\b", resto.plano)[0].split()) <= 3
    # En «SQL, AWS o GCP» las dos nubes son la alternativa, y SQL va aparte.
    suyas = [set(fichas()[m.etiqueta].implica) for m in herramientas(tramo)[-1:] + herramientas(resto)[:2]]
    de_otra_familia = len(suyas) == 3 and suyas[1] & suyas[2] and not suyas[0] & (suyas[1] | suyas[2])
    return disyuntiva and breve and not cabezas(resto) and not de_otra_familia


def _despegar(tramo: Trozo) -> Iterator[Trozo]:
    """Separa lo que va seguido sin puntuación: «INGLÉS ALTO IMPRESCINDIBLE VEHÍCULO PROPIO»."""
    arranques = cabezas(tramo) + marcas(tramo) + tramo.buscar("idiomas.nombres")
    for arranque in sorted(arranques, key=lambda arranque: arranque.inicio):
        antes = tramo.antes(arranque)
        if dice_algo(antes) and not en_parentesis(antes) and _abre(arranque, antes, tramo.despues(arranque)):
            corte = arranque.inicio - len(ARRASTRE.findall(antes.plano)[0])
            yield tramo.entre(tramo.inicio, corte)
            tramo = tramo.entre(corte, tramo.fin)
    yield tramo


def dice_algo(trozo: Trozo) -> bool:
    return bool(trozo.raices() or cabezas(trozo, Cabeza.EXPERIENCIA, Cabeza.TITULO, Cabeza.PERMISO))


def en_parentesis(antes: Trozo) -> bool:
    return antes.plano.count("(") > antes.plano.count(")")


def mira_adelante(marca: Trozo, antes: Trozo, despues: Trozo) -> bool:
    """Si lo marcado viene detrás («se valora Docker») y no delante («Docker es un plus para el equipo»)."""
    if marca.etiqueta == Marca.BUSCA or cabezas(despues) or herramientas(despues):
        return True
    tras_ser = lista("marcas.copulas").intersection(antes.palabras[-1:])
    es_complemento = tras_ser or lista("marcas.preposiciones").intersection(despues.palabras[:1])
    return bool(despues.raices()) and not (dice_algo(antes) and es_complemento)


def _abre(arranque: Trozo, antes: Trozo, despues: Trozo) -> bool:
    """Si una marca, un idioma o una cabeza empiezan a pedir otra cosa."""
    ultima, previas = antes.palabras[-1], {previa.etiqueta for previa in cabezas(antes)}
    queda_abierto = ultima in lista("marcas.enlaces") or antes.plano.rstrip().endswith("/")
    if arranque in marcas(arranque):
        return not DISYUNCION.fullmatch(ultima) and mira_adelante(arranque, antes, despues)
    if arranque not in cabezas(arranque):
        return ultima in CON or (bool(menciones(antes)) and not queda_abierto)
    if ultima in CON:
        return Cabeza.EXPERIENCIA not in previas
    if arranque.etiqueta in (Cabeza.PLAZO, Cabeza.EXPERIENCIA) and previas & {Cabeza.TITULO, Cabeza.PLAZO}:
        return Cabeza.TITULO in previas and not DISYUNCION.search(antes.plano[-12:])
    if queda_abierto or arranque.hay("marcas.matices") or arranque.etiqueta == Cabeza.PLAZO:
        return False
    if arranque.etiqueta in previas - {Cabeza.SABER}:  # «Título de grado» es uno; «CURSO X CURSO Y», dos.
        return arranque.plano in antes.palabras and not titulos(arranque)
    es_su_adjetivo = len(antes.palabras) == 1 and arranque.cita.islower()  # «Thorough understanding»
    return not es_su_adjetivo or bool(previas or menciones(antes) or antes.hay("idiomas.nombres"))


def _prolonga(anterior: Clausula, trozo: Trozo, cabeza: Cabeza) -> bool:
    """Si un tramo no pide otra cosa, sino que acaba de decir la anterior."""
    sin_coma = "," not in anterior.trozo.hueco(trozo).plano
    if cabeza is Cabeza.PLAZO:  # «Experiencia en ventas, mínimo 2 años»
        sin_plazo = anterior.cabeza in (Cabeza.EXPERIENCIA, Cabeza.SABER) and not plazos(anterior.trozo)
        return sin_plazo and not trozo.despues(cabezas(trozo)[-1]).raices()
    if anterior.cabeza is Cabeza.EXPERIENCIA and cabeza is Cabeza.SABER and len(anterior.trozo.palabras) == 1:
        return sin_coma and not herramientas(trozo)  # «Experiencia y conocimientos en ventas»
    if herramientas(trozo) or marcas(trozo) or cabeza is Cabeza.IDIOMA or empieza_por_cabeza(trozo):
        return False
    if anterior.cabeza and " para " in anterior.trozo.plano:  # «Coche para visitar obras y clientes»
        return True
    if cabeza or anterior.sigue or trozo.buscar("marcas.ruido"):
        return False
    if anterior.cabeza is Cabeza.TITULO:  # «Técnico en Soldadura y Calderería»
        return trozo.hay("credenciales.ramas", "marcas.abiertas")
    es_breve = len(trozo.palabras) <= 5 and sin_coma
    return anterior.cabeza is Cabeza.EXPERIENCIA and es_breve and not herramientas(anterior.trozo)
