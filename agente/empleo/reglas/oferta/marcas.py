"""Decide si cada cláusula se exige, se valora o se niega, y si su frase lo deja claro."""

import re
from itertools import pairwise

from agente.empleo.reglas.lexico.negacion import CASILLA_NEGADA
from agente.empleo.reglas.lexico.texto import Trozo
from agente.empleo.reglas.lexico.vocabulario import lista
from agente.empleo.reglas.oferta.clausulas import Clausula, dice_algo, en_parentesis, mira_adelante
from agente.empleo.reglas.oferta.senales import Cabeza, Marca, cabezas, marcas, nombres

PERO = re.compile(r"\b(?:pero|aunque|but|sino|solo|only)\b")
CONJUGADO = re.compile(r"\w{2}(?:[aei]mos|[aei]r(?:ás|éis))\b")


def marcar(clausulas: list[Clausula]) -> None:
    """Una marca delante rige lo que sigue; una detrás, su cláusula y la lista que cierra."""
    vigente = Marca.NINGUNA
    for i, clausula in enumerate(clausulas):
        trozo = clausula.trozo
        if vigente is Marca.NEGADO and not _sigue_negando(clausulas[i - 1], clausulas[i : i + 4]):
            vigente = Marca.BUSCA
        clausula.marca = vigente
        if marca := _su_marca(trozo):
            clausula.marca, antes = Marca(marca.etiqueta), trozo.antes(marca)
            if not (i or dice_algo(antes)) or mira_adelante(marca, antes, trozo.despues(marca)):
                vigente = clausula.marca
            elif trozo.raices() or not trozo.buscar("idiomas.niveles"):  # «B2 required, C1 preferred»
                _marcar_hacia_atras(clausulas[: i + 1])
        empieza_negando = trozo.palabras[0] == "no" and clausula.marca is not Marca.DESEABLE
        if empieza_negando or CASILLA_NEGADA.search(trozo.plano):
            clausula.marca = Marca.NEGADO
    _dudar(clausulas)


def _sigue_negando(anterior: Clausula, resto: list[Clausula]) -> bool:
    """«No pedimos título, experiencia ni inglés» niega las tres cosas."""
    hueco = anterior.trozo.hueco(resto[0].trozo)
    con_ni = any({"ni", "nor", "or"} & {*clausula.trozo.palabras} for clausula in resto)
    return (con_ni or resto[0].sigue or not hueco.largo) and not PERO.search(hueco.unir(resto[0].trozo).plano)


def _su_marca(trozo: Trozo) -> Trozo | None:
    propias = [marca for marca in marcas(trozo) if not _es_inciso(marca, trozo)]
    return min(propias, key=lambda marca: list(Marca).index(Marca(marca.etiqueta)), default=None)


def _es_inciso(marca: Trozo, trozo: Trozo) -> bool:
    """En «Inglés B2 (se valora C1)» o «SQL (preferiblemente Oracle)» la marca es solo del paréntesis."""
    if marca.etiqueta == Marca.OBLIGATORIO or not en_parentesis(trozo.antes(marca)):
        return False
    inicio = trozo.inicio + trozo.antes(marca).plano.rindex("(")
    dentro = trozo.entre(inicio, marca.fin + len(trozo.despues(marca).plano.partition(")")[0]))
    return bool(dentro.raices() or dentro.buscar("idiomas.niveles") or cabezas(dentro))


def _marcar_hacia_atras(clausulas: list[Clausula]) -> None:
    """Alcanza a una lista cerrada con «y» («Docker, Helm y Kafka, valorable»), no a una de solo comas."""
    cerrada = False
    for anterior, actual in reversed(list(pairwise(clausulas))):
        cerrada |= "," not in anterior.trozo.hueco(actual.trozo).plano and "(" not in actual.trozo.plano
        sin_nivel = anterior.cabeza is actual.cabeza is Cabeza.IDIOMA
        sin_nivel &= not anterior.trozo.hay("idiomas.niveles")
        juntas = cerrada and (actual.sigue or sin_nivel) and not marcas(anterior.trozo)
        if dice_algo(actual.trozo) and not juntas:
            break
        anterior.marca = clausulas[-1].marca


def _dudar(clausulas: list[Clausula]) -> None:
    """Una frase que dice algo más, y que las reglas no entienden, puede estar rebajando lo que nombra."""
    rebajada = con_predicado = False
    for clausula in clausulas:
        trozo = clausula.trozo
        antes = next((trozo.antes(nombre).unir(nombre) for nombre in nombres(trozo)), trozo)
        con_preambulo = _tiene_voz(antes) or (len(antes.raices()) > 4 and not clausula.cabeza)
        clausula.clara = not (rebajada and not clausula.marca) and not con_preambulo
        rebajada |= clausula.marca is Marca.DESEABLE or _tiene_voz(antes)
    for clausula in reversed(clausulas):  # «Docker y Kafka abren puertas»
        con_predicado = con_predicado or _tiene_predicado(clausula)
        clausula.clara &= not con_predicado or clausula.marca is Marca.OBLIGATORIO
        con_predicado &= clausula.sigue


def _tiene_voz(trozo: Trozo) -> bool:
    """Si hay un «nos», un «si» o un verbo conjugado que no sea parte de una marca."""
    verbos = [palabra for palabra in trozo.con_contenido() if CONJUGADO.search(palabra.cita.lower())]
    return any(not any(map(voz.pisa, marcas(trozo))) for voz in trozo.buscar("marcas.voces") + verbos)


def _tiene_predicado(clausula: Clausula) -> bool:
    """Tras un nombre cabe un complemento («de…», «para…») o un adjetivo; más que eso es decir algo de él."""
    if not (nombrados := nombres(clausula.trozo)):
        return False
    resto = clausula.trozo.despues(nombrados[-1])
    anunciado = cabezas(clausula.trozo, Cabeza.EXPERIENCIA, Cabeza.TITULO, Cabeza.SABER)
    if anunciado or len(resto.palabras) < 2 or resto.palabras[0] in lista("marcas.preposiciones"):
        return _tiene_voz(resto)
    return _tiene_voz(resto) or bool(resto.raices() and re.match(r" \w", resto.plano))
