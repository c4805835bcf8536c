"""Lo que un modelo mezcla con su respuesta: razonamiento, firmas o una llamada escrita como texto."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any

Json = dict[str, Any]

_PENSADO = re.compile(
    r"(?:\A\s*|^)[<\[](think|thinking|thought)[>\]].*?(?:[<\[]/\1[>\]]\s*|\Z)", re.I | re.M | re.S
)
# Hay plantillas que abren ellas la etiqueta, y entonces solo llega la de cierre. En un JSON es un dato.
SIN_ABRIR = re.compile(r"\A(?!\s*[{`])(?:(?!<think>).)*?</think>\s*", re.S)
MARCA_DE_LLAMADA = re.compile(r"<\|?tool_call\|?>|<function[=>]|\[TOOL_CALLS\]|<\|python_tag\|>")
_ESTANDAR = {"role", "content", "refusal", "annotations", "tool_calls", "id", "type", "function", "index"}
_INTENTOS = 50  # llaves que se prueban como principio de un JSON: acota el trabajo con un texto roto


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


def objetos_en(texto: str) -> Iterator[tuple[Json, int, int]]:
    """Cada objeto JSON del texto, con dónde empieza y dónde acaba. No entra en uno roto."""
    fin = 0
    for _ in range(_INTENTOS):
        if (inicio := texto.find("{", fin)) < 0:
            return
        try:
            objeto, fin = json.JSONDecoder().raw_decode(texto, inicio)
            yield objeto, inicio, fin
        except (ValueError, RecursionError):
            if re.match(r'\{\s*"', texto[inicio:]):
                return
            fin = inicio + 1


def nombres_de(menu: Sequence[Json]) -> list[str]:
    return [anuncio["function"]["name"] for anuncio in menu if "function" in anuncio]


def parece_llamada(texto: str, menu: Sequence[Json]) -> bool:
    """Lleva la marca de una llamada, su JSON, o acaba en una línea como `herramienta(...)`."""
    if not menu or not any(signo in texto for signo in "{(<["):
        return False
    nombre = f"(?:{'|'.join(map(re.escape, nombres_de(menu)))})"
    ultima = texto.strip("` \n").rpartition("\n")[2]
    return bool(
        MARCA_DE_LLAMADA.search(texto)
        or re.search(rf'"(?:name|tool|function|action)\w*"\s*:\s*"{nombre}"', texto)
        or re.search(r'"name"\s*:\s*"[\w.-]+"\s*,\s*"arguments"\s*:', texto)  # aunque se invente el nombre
        or re.fullmatch(rf"[\[` ]*{nombre} ?(?:\(.*\)|\{{.*\}})\]?", ultima)
    )
