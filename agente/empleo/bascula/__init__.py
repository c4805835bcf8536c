"""La báscula: pesa al agente con casos fijos y avisa si alguno empeora."""

from agente.empleo.bascula.casos import Caso, Esperado, cargar_casos
from agente.empleo.bascula.comparacion import Comparacion, comparar
from agente.empleo.bascula.medidas import Medida, Tokens
from agente.empleo.bascula.nota import Nota, Yerro
from agente.empleo.bascula.pesada import Pesada, pesar

__all__ = [
    "Caso",
    "Comparacion",
    "Esperado",
    "Medida",
    "Nota",
    "Pesada",
    "Tokens",
    "Yerro",
    "cargar_casos",
    "comparar",
    "pesar",
]
