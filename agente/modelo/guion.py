"""Respuestas escritas de antemano, para provocar un fallo a propósito. No es un modelo."""

import json
from collections.abc import Callable
from itertools import count, cycle
from typing import Any, NamedTuple

from agente._contenido import Json
from agente.modelo.cliente import Cliente, cliente_sin_red
from agente.modelo.errores import ErrorDeModelo
from agente.modelo.replica import de_chat, de_llamada


class Pedido(NamedTuple):
    """Una llamada de un guion. Se crea con `pide`."""

    nombre: str
    argumentos: str


Turno = str | Pedido | list[Pedido]


def pide(nombre: str, crudo: str | None = None, /, **argumentos: Any) -> Pedido:
    """Un turno que llama a una herramienta. Con `crudo`, los argumentos van tal cual, aunque estén rotos."""
    return Pedido(nombre, json.dumps(argumentos, ensure_ascii=False) if crudo is None else crudo)


def guion(*turnos: Turno | Callable[[Json], Turno], repetir: bool = False) -> Cliente:
    """Cada turno es un texto, un `pide(...)`, una lista de ellos o una función de la petición.

    Los tokens son una estimación: uno por cada cuatro caracteres.
    """
    restantes = cycle(turnos) if repetir else iter(turnos)
    numeros = count(1)

    def responder(peticion: Json) -> Json:
        turno = next(restantes, None)
        if turno is None:
            raise ErrorDeModelo(f"El guion se acabó: tenía {len(turnos)} turno(s) y se le pide otro.")
        if callable(turno):
            turno = turno(peticion)
        mensaje: Json = {"role": "assistant", "content": turno}
        if not isinstance(turno, str):
            pedidos = turno if isinstance(turno, list) else [turno]
            llamadas = [de_llamada(f"guion_{next(numeros)}", *pedido) for pedido in pedidos]
            mensaje |= {"content": None, "tool_calls": llamadas}
        entrada, salida = _tokens([peticion["messages"], peticion.get("tools")]), _tokens(mensaje)
        uso = {"prompt_tokens": entrada, "completion_tokens": salida, "total_tokens": entrada + salida}
        final = "stop" if isinstance(turno, str) else "tool_calls"
        return de_chat(mensaje, final, id="guion", created=0, model="guion", usage=uso)

    return cliente_sin_red(responder, "guion", "guion", "guion escrito de antemano, no un modelo")


def _tokens(valor: object) -> int:
    return len(json.dumps(valor, ensure_ascii=False)) // 4
