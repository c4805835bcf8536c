"""Que una celda no siga adelante con una ejecución que no llegó a ocurrir."""

from agente.modelo import ErrorDeModelo
from agente.motor import Estado


def sin_error(estado: Estado) -> Estado:
    """El mismo estado. Si el modelo no contestó, lo dice aquí, y no tres celdas más abajo."""
    if estado.fin and estado.fin.motivo == "error":
        raise ErrorDeModelo(estado.fin.texto)
    return estado
