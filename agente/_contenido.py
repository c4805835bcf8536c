"""Lo que un modelo mezcla con su respuesta: razonamiento, firmas o una llamada escrita como texto."""

import re
from typing import Any

Json = dict[str, Any]

_PENSADO = re.compile(
    r"(?:\A\s*|^)[<\[](think|thinking|thought)[>\]].*?(?:[<\[]/\1[>\]]\s*|\Z)", re.I | re.M | re.S
)
# Hay plantillas que abren ellas la etiqueta, y entonces solo llega la de cierre. En un JSON es un dato.
SIN_ABRIR = re.compile(r"\A(?!\s*[{`])(?:(?!<think>).)*?</think>\s*", re.S)
MARCA_DE_LLAMADA = r"<\|?tool_call\|?>|<function[=>]|\[TOOL_CALLS\]|<\|python_tag\|>"
_ESTANDAR = {"role", "content", "refusal", "annotations", "tool_calls", "id", "type", "function", "index"}


def como_texto(contenido: object) -> str:
    """Hay servidores que mandan el contenido por trozos, y alguno de los trozos es razonamiento."""
    if isinstance(contenido, list):
        return "".join(str(trozo.get("text") or "") for trozo in contenido if isinstance(trozo, dict))
    return str(contenido or "")


def sano(texto: object) -> str:
    """Medio emoji es JSON válido, pero no se puede imprimir, volver a enviar ni guardar como UTF-8."""
    return str(texto).encode("utf-8", "replace").decode("utf-8")


def sin_pensar(texto: str) -> str:
    """Sin los bloques `<think>` que abren una línea, estén cerrados o se hayan quedado a medias."""
    return _PENSADO.sub("", SIN_ABRIR.sub("", texto) if "</think>" in texto else texto)


def adjuntos_de(campos: Json) -> Json:
    """Lo que el servidor añadió por su cuenta a un mensaje o a una llamada."""
    return {k: v for k, v in campos.items() if k not in _ESTANDAR and v is not None}
