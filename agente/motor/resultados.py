"""Devolver: lo que una herramienta le cuenta al modelo, también cuando falla."""

import json
import sqlite3
from collections.abc import ItemsView, Iterator, KeysView, Mapping, ValuesView
from typing import Any, Literal

from pydantic import BaseModel
from pydantic_core import to_jsonable_python

from agente._errores import ErrorClaro


class Resultado(BaseModel):
    """Un resultado tipado. La traza lo guarda entero; el modelo solo lee su `resumen`."""

    def resumen(self) -> dict[str, Any]:
        return self.model_dump(mode="json", fallback=_ajeno)


class Fallo(Resultado):
    """Una llamada que no se pudo hacer. `causa` es para quien depura y no se envía al modelo."""

    hecho: Literal[False] = False
    error: str
    detalle: str | None = None
    siguiente_paso: str | None = None
    causa: str | None = None

    def resumen(self) -> dict[str, Any]:
        # Si hay salida, no se dice «error»: al leer esa palabra, un modelo pequeño se rinde.
        ocultos = {"causa", "error"} if self.siguiente_paso else {"causa"}
        return self.model_dump(exclude=ocultos, exclude_none=True)


class ErrorDeHerramienta(ErrorClaro):
    """Un fallo previsto: la herramienta lo lanza y el despachador se lo devuelve al modelo."""

    def __init__(self, error: str, detalle: str | None = None, siguiente_paso: str | None = None) -> None:
        super().__init__(detalle or (f"Falta un paso: {siguiente_paso}." if siguiente_paso else error))
        self.fallo = Fallo(error=error, detalle=detalle, siguiente_paso=siguiente_paso)


def como_json(valor: object) -> Any:
    """Cualquier resultado como datos JSON; lo que no tiene forma JSON queda como texto."""
    if type(valor) is str:
        return valor
    datos = to_jsonable_python(valor, fallback=_ajeno, bytes_mode="base64")
    return json.loads(json.dumps(datos), parse_constant=str)  # NaN e infinito tampoco son JSON


def _ajeno(valor: Any) -> Any:
    if isinstance(valor, sqlite3.Row | Mapping):
        return dict(valor)
    if isinstance(valor, KeysView | ValuesView | ItemsView):
        return list(valor)
    return valor.tolist() if hasattr(valor, "tolist") else str(valor)  # los números y matrices de numpy


def legible(resultado: object) -> Any:
    """El resultado, si se le puede contar al modelo y a la traza. Si no, falla ahora y no en el bucle."""
    datos = como_json(resultado)
    if isinstance(resultado, Resultado):
        como_json(resultado.resumen())
    return datos if _se_gasta(resultado) else resultado


def _se_gasta(valor: object) -> bool:
    """Un generador o un cursor solo se pueden leer una vez."""
    if isinstance(valor, dict | list | tuple):
        return any(map(_se_gasta, valor.values() if isinstance(valor, dict) else valor))
    return isinstance(valor, Iterator)


def para_el_modelo(resultado: object, caracteres: int) -> str:
    """El texto que se añade al hilo. Si es más largo de la cuenta, va su principio y un aviso."""
    resumen = resultado.resumen() if isinstance(resultado, Resultado) else resultado
    texto = resumen if isinstance(resumen, str) else json.dumps(como_json(resumen), ensure_ascii=False)
    if len(texto) <= caracteres:
        return texto
    aviso = {"recortado": True, "caracteres": len(texto), "principio": texto[:caracteres]}
    return json.dumps(aviso, ensure_ascii=False)
