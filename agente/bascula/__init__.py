"""La báscula: pasa cualquier agente por unos casos fijos, varias veces, y avisa si alguno empeora."""

from agente.bascula.caso import Caso
from agente.bascula.comparacion import Comparacion, comparar
from agente.bascula.ensayo import pesar
from agente.bascula.medidas import Medida, Tokens
from agente.bascula.pesada import Nota, Pesada, Yerro

__all__ = ["Caso", "Comparacion", "Medida", "Nota", "Pesada", "Tokens", "Yerro", "comparar", "pesar"]
