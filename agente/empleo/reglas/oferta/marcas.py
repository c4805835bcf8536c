"""Decide si cada cláusula se exige, se valora o se niega, y si su frase lo deja claro."""

import re
from itertools import pairwise

from agente.empleo.reglas.lexico.habilidades import menciones
from agente.empleo.reglas.lexico.negacion import CASILLA_NEGADA
from agente.empleo.reglas.lexico.texto import Trozo
from agente.empleo.reglas.lexico.vocabulario import lista
from agente.empleo.reglas.oferta.clausulas import Clausula, dice_algo, en_parentesis, mira_adelante
from agente.empleo.reglas.oferta.senales import Cabeza, Marca, cabezas, marcas

PERO = re.compile(r"\b(?:pero|aunque|but|sino|solo|only)\b")
CONJUGADO = re.compile(r"\w{2}(?:[aei]mos|[aei]r(?:ás|éis))\b")


def marcar(clausulas: list[Clausula]) -> None:
    """Una marca delante rige lo que sigue; una detrás, su cláusula y la lista que cierra."""
    vigente = Marca.NINGUNA
    for i, clausula in enumerate(clausulas):
        trozo = clausula.trozo
        if vigente is Marca.NEGADO and not _sigue_negando(clausulas[i - 1], clausulas[i : i + 4]):
            vigente = Marca.BUSCA
        if CASILLA_NEGADA.search(trozo.plano):
            clausula.marca = Marca.NEGADO
        elif marca := _su_marca(trozo):
            clausula.marca = Marca(marca.etiqueta)
            abre_la_frase = not i and not dice_algo(trozo.antes(marca))
            if abre_la_frase or mira_adelante(marca, trozo.antes(marca), trozo.despues(marca)):
                vigente = clausula.marca
            else:
                _marcar_hacia_atras(clausulas[: i + 1], marca)
        else:
            clausula.marca = vigente
        if trozo.palabras[0] == "no" and clausula.marca is not Marca.DESEABLE:  # «No sales skills required»
            clausula.marca = Marca.NEGADO
    _dudar(clausulas)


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


def _sigue_negando(anterior: Clausula, resto: list[Clausula]) -> bool:
    """«No pedimos título, experiencia ni inglés» niega las tres cosas."""
    hueco = anterior.trozo.hueco(resto[0].trozo)
    if PERO.search(hueco.unir(resto[0].trozo).plano):
        return False
    return resto[0].sigue or not hueco.largo or any({"ni", "nor", "or"} & {*c.trozo.palabras} for c in resto)


def _marcar_hacia_atras(clausulas: list[Clausula], marca: Trozo) -> None:
    ultima = clausulas[-1].trozo
    if not ultima.raices() and ultima.buscar("idiomas.niveles"):  # «B2 required, C1 preferred»
        return
    en_plural = marca.plano.endswith(("les", "ios", "ias", "dos", "tes")) or bool(
        lista("marcas.plurales") & {*ultima.palabras}
    )
    for anterior, actual in reversed(list(pairwise(clausulas))):
        if anterior.marca is Marca.NEGADO and not dice_algo(actual.trozo):  # «No hace falta, pero se valora»
            anterior.marca = clausulas[-1].marca
        if marcas(anterior.trozo) or not (en_plural or _van_juntas(anterior, actual)):
            break
        anterior.marca = clausulas[-1].marca


def _van_juntas(anterior: Clausula, actual: Clausula) -> bool:
    """Si la marca que cierra una cláusula alcanza a la anterior: «Docker y Kafka, muy valorable»."""
    if not dice_algo(actual.trozo):
        return True
    if "," in anterior.trozo.hueco(actual.trozo).plano or "(" in actual.trozo.plano:
        return False
    if anterior.cabeza is actual.cabeza is Cabeza.IDIOMA:
        return not anterior.trozo.buscar("idiomas.niveles")
    return actual.sigue


def _dudar(clausulas: list[Clausula]) -> None:
    """Una frase que dice algo más, y que las reglas no entienden, puede estar rebajando lo que nombra."""
    rebajada = False
    for clausula in clausulas:
        clausula.clara = not (rebajada and not clausula.marca) and not _tiene_preambulo(clausula.trozo)
        rebajada = (
            rebajada
            or clausula.marca is Marca.DESEABLE
            or (not clausula.clara and _tiene_voz(clausula.trozo))
        )
    con_predicado = False
    for clausula in reversed(clausulas):  # «Docker y Kafka abren puertas»
        con_predicado = con_predicado or _tiene_predicado(clausula.trozo)
        if con_predicado and clausula.marca is not Marca.OBLIGATORIO:
            clausula.clara = False
        con_predicado = con_predicado and clausula.sigue


def _nombrado(trozo: Trozo) -> list[Trozo]:
    return sorted(
        [*menciones(trozo), *cabezas(trozo), *trozo.buscar("idiomas.nombres")], key=lambda t: t.inicio
    )


def _tiene_voz(trozo: Trozo) -> bool:
    """Si hay un «nos», un «si» o un verbo conjugado que no sea parte de una marca."""
    voces = trozo.buscar("marcas.voces") + [
        p for p in trozo.sueltas() if p.raices() and CONJUGADO.search(p.cita.lower())
    ]
    return any(not any(map(voz.pisa, marcas(trozo))) for voz in voces)


def _tiene_preambulo(trozo: Trozo) -> bool:
    antes = next((trozo.antes(nombre) for nombre in _nombrado(trozo)), trozo)
    return _tiene_voz(antes) or len(antes.raices()) > 3


def _tiene_predicado(trozo: Trozo) -> bool:
    """Tras un nombre cabe un complemento («de…», «para…») o un adjetivo; más que eso es decir algo de él."""
    nombres = _nombrado(trozo)
    if not nombres or cabezas(trozo, Cabeza.EXPERIENCIA, Cabeza.TITULO, Cabeza.SABER):
        return bool(nombres) and _tiene_voz(trozo.despues(nombres[-1]))
    resto = trozo.despues(nombres[-1])
    if (
        not resto.raices()
        or resto.palabras[0] in lista("marcas.preposiciones")
        or not re.match(r" \w", resto.plano)
    ):
        return _tiene_voz(resto)
    return len(resto.palabras) > 1 and not resto.solo("idiomas.relleno", "marcas.enlaces")
