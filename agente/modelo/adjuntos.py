"""Las firmas y el razonamiento que un servidor adjunta a sus llamadas, y que exige recibir de vuelta.

El motor y `mensaje.to_dict()` ya los conservan. Esto es para el bucle que rehace el mensaje a mano.
"""

from collections import deque
from typing import Any

from agente._contenido import Json, adjuntos_de


class Adjuntos:
    """Los últimos turnos con llamadas, para devolverle a cada uno lo que traía."""

    def __init__(self) -> None:
        self._turnos: deque[tuple[list[Any], Json]] = deque(maxlen=200)

    def recordar(self, mensaje: Json) -> None:
        firma = _firma(mensaje)
        if firma and (adjuntos_de(mensaje) or any(map(adjuntos_de, mensaje["tool_calls"]))):
            self._turnos.append((firma, mensaje))

    def devolver(self, pedido: Json) -> Json:
        if not self._turnos:
            return pedido
        return pedido | {"messages": [self._completo(mensaje) for mensaje in pedido["messages"]]}

    def _completo(self, mensaje: Json) -> Json:
        firma = _firma(mensaje)
        original = next((m for otra, m in reversed(self._turnos.copy()) if otra == firma), None)
        if original is None:
            return mensaje
        pares = zip(original["tool_calls"], mensaje["tool_calls"], strict=True)
        return adjuntos_de(original) | mensaje | {"tool_calls": [adjuntos_de(a) | b for a, b in pares]}


def _firma(mensaje: Json) -> list[Any]:
    llamadas = mensaje.get("tool_calls")
    if isinstance(llamadas, list) and all(isinstance(ll, dict) and ll.get("id") for ll in llamadas):
        return [llamada["id"] for llamada in llamadas]
    return []
