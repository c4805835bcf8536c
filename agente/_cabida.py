"""Cómo se nota que un hilo no cupo: el servidor lo dice, cada uno a su modo, o lo recorta y se calla."""

from agente._contenido import Json

_HILO = "(prompt|input|request|messages?|conversation)"
_FRASES = (
    "context.(length|size|window|limit)",
    f"{_HILO}( is| are| was)?.too.(long|large)",
    rf"({_HILO}\W+(tokens?|length)|token.count).{{0,40}}(exceed|must be <|longer than)",
    f"(reduce the length of the|too many( tokens in the)?) {_HILO}",
    "maximum (prompt|input|model|sequence) length",
    "no user query found",  # Ollama, cuando su recorte se lleva hasta la petición
)
# Se busca en «código queja». Un 429 es un límite por minuto, salvo que la petición sola ya lo supere.
NO_CABE = f"(?is)^413|^429.*request too large|^(?!429).*({'|'.join(_FRASES)})"
SOLO_LEYO = "El servidor solo leyó {} tokens del hilo. Sube su contexto (num_ctx)."
_MINIMO = 1_000  # tokens: ningún contexto es menor


def corto_un_mensaje(leidos: int, peticion: Json) -> bool:
    """Ollama se delata porque lee justo su contexto, o la mitad y poco más, de un hilo bastante más largo."""
    if leidos < _MINIMO or min(leidos % 500, leidos % 512) > 4:  # un contexto es un número redondo
        return False
    if leidos.bit_count() == 1:
        return _letras(peticion) > 4 * leidos
    # Cuanto menos habitual es ese contexto, más letras por token hacen falta para acusarlo.
    habitual = (leidos - leidos % 512).bit_count() == 1 and leidos % 512 <= 4
    return _letras(peticion) + len(str(peticion.get("tools"))) > (5 if habitual else 6) * leidos


def olvido_mensajes(leidos: int, peticion: Json) -> bool:
    """Había peticiones anteriores que olvidar, y salen más letras por token que en ningún texto normal."""
    peticiones = (mensaje.get("role") == "user" for mensaje in peticion["messages"])
    return leidos >= _MINIMO and sum(peticiones) > 1 and _letras(peticion) > 6 * leidos


def _letras(peticion: Json) -> int:
    return len(str([(m.get("content"), m.get("tool_calls")) for m in peticion["messages"]]))
