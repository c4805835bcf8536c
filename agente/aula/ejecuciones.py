"""Que una celda no siga adelante con una ejecución que no llegó a ocurrir."""

from collections.abc import Sequence

from agente._errores import EntradaInvalida
from agente.modelo import ErrorDeModelo
from agente.motor import Estado, Evento


def sin_error(estado: Estado) -> Estado:
    """El mismo estado. Si el modelo no contestó, lo dice aquí, y no tres celdas más abajo."""
    if estado.fin and estado.fin.motivo == "error":
        raise ErrorDeModelo(estado.fin.texto)
    return estado


def turnos_de(traza: Sequence[Evento]) -> list[int]:
    """Los tokens de cada turno. Si no hubo ninguno, no hay nada que dibujar."""
    if turnos := [e.tokens_entrada + e.tokens_salida for e in traza if e.tipo == "piensa"]:
        return turnos
    raise EntradaInvalida("En esa traza el modelo no llegó a contestar: mira por qué en su último evento.")
