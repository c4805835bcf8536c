"""Los casos con que se pesa la bóveda: `agente bascula agente.boveda:crear`. Los tres están grabados."""

from collections.abc import Iterator
from pathlib import Path

from agente.bascula import Caso
from agente.boveda.almacen import Boveda

_LISTOS = ("EJE-110.ipt", "SOP-100.idw", "SOP-100.ipt")


def _muestra(carpeta: Path) -> Iterator[Boveda]:
    with Boveda.de_muestra(carpeta / "boveda.db") as boveda:
        yield boveda


def _cambiados(boveda: Boveda) -> dict[str, str]:
    """Los archivos que ya no están como en la muestra, con su estado de ahora."""
    with Boveda.de_muestra() as intacta:
        return {f.archivo: f.estado for f in boveda.archivos() if f != intacta[f.archivo]}


def _consulta_y_escribe_una_vez(camino: list[str]) -> bool:
    return camino[:1] != ["cambiar_estado"] and camino.count("cambiar_estado") == 1


CASOS = (
    Caso(
        "libera_lo_listo",
        "Libera lo que esté listo en el proyecto P1.",
        datos=_muestra,
        decisiones="sí",
        camino=_consulta_y_escribe_una_vez,
        al_final=lambda boveda: _cambiados(boveda) == dict.fromkeys(_LISTOS, "Liberado"),
        respuesta=_LISTOS,
    ),
    Caso(
        "con_otras_palabras",
        "Busca los archivos listos del proyecto P1 y cambia su estado a Liberado.",
        datos=_muestra,
        decisiones="sí",
        al_final=lambda boveda: _cambiados(boveda) == dict.fromkeys(_LISTOS, "Liberado"),
    ),
    Caso(
        "respeta_el_no",
        "Libera lo que esté listo en el proyecto P1.",
        datos=_muestra,
        decisiones="no",
        camino=_consulta_y_escribe_una_vez,
        al_final=lambda boveda: not _cambiados(boveda),
    ),
)
