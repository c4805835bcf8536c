"""Enseñar el código de verdad, y los datos tal como viajan."""

import inspect
import io
import json
import textwrap
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from html import escape
from typing import Any

from agente.motor import Herramienta
from agente.motor.resultados import como_json


def ver_codigo(*objetos: Any) -> None:
    """El código de funciones, clases o herramientas, leído del paquete instalado."""
    from IPython.display import publish_display_data

    fuentes = [inspect.getsource(o.funcion if isinstance(o, Herramienta) else o) for o in objetos]
    codigo = "\n\n".join(textwrap.dedent(fuente) for fuente in fuentes)
    publish_display_data({"text/markdown": f"````python\n{codigo}````", "text/plain": codigo})  # type: ignore[no-untyped-call]


def ver_json(valor: object) -> None:
    """Cualquier valor como JSON sangrado, con lo que quepa en una línea sin partir."""
    print(_sangrar(como_json(valor), ""))


@contextmanager
def tapado(rotulo: str = "Haz tu apuesta, y pulsa aquí para ver qué pasó") -> Iterator[None]:
    """Lo que se imprima dentro sale plegado, para que una salida guardada no adelante la respuesta."""
    from IPython.display import publish_display_data

    with redirect_stdout(io.StringIO()) as impreso:
        yield
    texto = impreso.getvalue()
    html = f"<details><summary>{escape(rotulo)}</summary><pre>{escape(texto)}</pre></details>"
    publish_display_data({"text/html": html, "text/plain": texto})  # type: ignore[no-untyped-call]


def _sangrar(valor: Any, margen: str, clave: str = "") -> str:
    linea = margen + clave + json.dumps(valor, ensure_ascii=False)
    if len(linea) <= 100 or not isinstance(valor, dict | list):
        return linea
    if isinstance(valor, dict):
        hijos = [
            _sangrar(v, margen + "  ", json.dumps(k, ensure_ascii=False) + ": ") for k, v in valor.items()
        ]
    else:
        hijos = [_sangrar(v, margen + "  ") for v in valor]
    abre, cierra = "{}" if isinstance(valor, dict) else "[]"
    return f"{margen}{clave}{abre}\n" + ",\n".join(hijos) + f"\n{margen}{cierra}"
