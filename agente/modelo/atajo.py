"""El SDK recorre el hilo y el menú campo por campo en cada llamada, y eso cuesta más que todo el motor.

Cuando ya son JSON no hay nada que convertir, así que van en `extra_body`, que el SDK no recorre.
"""

from collections.abc import Callable
from functools import wraps
from typing import Any


def con_atajo(crear: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(crear)
    def create(*sueltos: Any, **pedido: Any) -> Any:
        listos = {k: pedido[k] for k in ("messages", "tools") if k in pedido and _es_json(pedido[k])}
        if listos:
            pedido |= dict.fromkeys(listos, ()) | {
                "extra_body": listos | dict(pedido.get("extra_body") or {})
            }
        return crear(*sueltos, **pedido)

    return create


def _es_json(valor: Any) -> bool:
    if type(valor) is dict:
        return all(map(_es_json, valor.values()))
    if type(valor) is list:
        return all(map(_es_json, valor))
    return valor is None or type(valor) in (str, int, float, bool)
