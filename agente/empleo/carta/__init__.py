"""La carta de presentación: pedirla a un modelo, revisarla contra el CV o escribirla sin modelo."""

from agente.empleo.carta.redaccion import encargo_del_cuerpo, proponer_carta, revisar_frases
from agente.empleo.carta.revision import Reparo, revisar_carta
from agente.empleo.carta.sobria import carta_sobria

__all__ = [
    "Reparo",
    "carta_sobria",
    "encargo_del_cuerpo",
    "proponer_carta",
    "revisar_carta",
    "revisar_frases",
]
