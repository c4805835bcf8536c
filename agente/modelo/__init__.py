"""De dónde salen las respuestas: un modelo en vivo, una grabación o un guion."""

from agente._espera import al_esperar
from agente.modelo.cliente import Cliente
from agente.modelo.errores import ErrorDeModelo
from agente.modelo.grabacion import SinGrabacion, conectar, grabacion, grabar
from agente.modelo.guion import Pedido, Turno, guion, pide
from agente.modelo.vivo import configurar, vivo, vivo_si_hay

__all__ = [
    "Cliente",
    "ErrorDeModelo",
    "Pedido",
    "SinGrabacion",
    "Turno",
    "al_esperar",
    "conectar",
    "configurar",
    "grabacion",
    "grabar",
    "guion",
    "pide",
    "vivo",
    "vivo_si_hay",
]
