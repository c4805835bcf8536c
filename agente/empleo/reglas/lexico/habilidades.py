"""Encuentra herramientas y áreas de trabajo, con sus sinónimos y lo que cada una demuestra."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from agente.empleo.reglas.lexico.texto import Trozo, busqueda, raices
from agente.empleo.reglas.lexico.vocabulario import lexico, tabla


class Ficha(NamedTuple):
    concreta: bool  # Una herramienta; lo demás son oficios y saberes.
    sector: str
    implica: list[str]


@cache
def fichas() -> dict[str, Ficha]:
    return {
        nombre: Ficha(tipo == "herramientas", sector, frases.partition("> ")[2].split(", ") * (">" in frases))
        for sector, tipos in tabla("habilidades")["sectores"].items()
        for tipo, entradas in tipos.items()
        for nombre, frases in entradas.items()
    }


def con_implicadas(halladas: Iterable[Trozo]) -> set[str]:
    """Sus nombres y los que se deducen: quien sabe PostgreSQL sabe SQL, y con Excel y Word, Office."""
    todas, nuevas = set[str](), {hallada.etiqueta for hallada in halladas}
    while nuevas:
        todas |= nuevas
        nuevas = {otra for nombre in nuevas for otra in fichas()[nombre].implica} - todas
    return todas | {todo for todo, partes in tabla("habilidades")["paquetes"].items() if todas >= {*partes}}


@busqueda
def menciones(texto: Trozo) -> Iterator[Trozo]:
    """Las habilidades que se nombran. Una palabra corriente, como «swift», no siempre lo es."""
    for mencion in texto.buscar("habilidades.sectores"):
        if mencion.plano not in lexico("habilidades.ambiguas") or _es_un_nombre(mencion):
            yield mencion


def _es_un_nombre(mencion: Trozo) -> bool:
    """Lleva mayúscula o va junto a otra herramienta. C y R son además un permiso, una inicial o «R&D»."""
    antes = mencion.entre(max(0, mencion.inicio - 25), mencion.inicio).hallar(r"[^\n;.•]*$")[0]
    vecinas = antes.unir(mencion.entre(mencion.fin, mencion.fin + 15)).buscar("habilidades.sectores")
    en_lista = any(v != mencion and v.cita[0].isupper() for v in vecinas if fichas()[v.etiqueta].concreta)
    if len(mencion.plano) > 2:
        return en_lista or mencion.cita[0].isupper()
    pegada = mencion.sigue(r"[&'+-]\w|\.\w|/ | ?[&+] ?\w\b") or antes.hay("idiomas.no_es_nivel")
    suelta = not any(map(raices, antes.sueltas[-1:])) and not mencion.sigue(r" \w{3}")
    return mencion.cita[0].isupper() and not pegada and (en_lista or suelta)


def herramientas(trozo: Trozo) -> list[Trozo]:
    return [mencion for mencion in menciones(trozo) if fichas()[mencion.etiqueta].concreta]
