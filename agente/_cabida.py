"""Cómo se nota que un hilo no cupo: el servidor lo dice, cada uno a su modo, o lo recorta y se calla."""

import re
from collections.abc import Mapping
from typing import Any

_HILO = r"(?:prompt|input|request|messages?|conversation)"
_NO_CABE = re.compile(
    "|".join(
        [
            r"context.(?:length|size|window|limit)",
            rf"{_HILO}(?: is| are| was)?.too.(?:long|large)",
            rf"(?:{_HILO}\W+(?:tokens?|length)|token.count).{{0,40}}(?:exceed|must be <|longer than)",
            rf"(?:reduce the length of the|too many(?: tokens in the)?) {_HILO}",
            r"maximum (?:prompt|input|model|sequence) length",
            "no user query found",  # Ollama, cuando su recorte se lleva hasta la petición
        ]
    ),
    re.IGNORECASE,
)
SOLO_LEYO = "El servidor solo leyó {} tokens del hilo. Sube su contexto (num_ctx)."
_MINIMO = 1_000  # tokens: ningún contexto es menor


def dice_que_no_cabe(codigo: int | None, texto: str) -> bool:
    """Un 429 que habla de tokens es un límite por minuto, salvo que la petición sola ya lo supere."""
    if codigo == 429:
        return "request too large" in texto.lower()
    return codigo == 413 or bool(_NO_CABE.search(texto))


def corto_un_mensaje(leidos: int, peticion: Mapping[str, Any]) -> bool:
    """Ollama se delata porque lee justo su contexto, o la mitad y poco más, de un hilo bastante más largo."""
    if leidos < _MINIMO or min(leidos % 500, leidos % 512) > 4:  # un contexto es un número redondo
        return False
    if leidos.bit_count() == 1:
        return _letras(peticion) > 4 * leidos
    # Cuanto menos habitual es ese contexto, más letras por token hacen falta para acusarlo.
    habitual = (leidos - leidos % 512).bit_count() == 1 and leidos % 512 <= 4
    return _letras(peticion) + len(str(peticion.get("tools"))) > (5 if habitual else 6) * leidos


def olvido_mensajes(leidos: int, peticion: Mapping[str, Any]) -> bool:
    """Había peticiones anteriores que olvidar, y salen más letras por token que en ningún texto normal."""
    if leidos < _MINIMO:
        return False
    peticiones = sum(mensaje.get("role") == "user" for mensaje in peticion["messages"])
    return peticiones > 1 and _letras(peticion) > 6 * leidos


def _letras(peticion: Mapping[str, Any]) -> int:
    return len(str([(m.get("content"), m.get("tool_calls")) for m in peticion["messages"]]))
