"""PIENSA: un turno del modelo, con lo que quepa del hilo."""

from collections.abc import Callable
from typing import Any

from pydantic_core import to_json

from agente._cabida import SOLO_LEYO
from agente._contenido import adjuntos_de
from agente._espera import avisar
from agente.motor.contexto import Contexto
from agente.motor.estado import Estado
from agente.motor.guardarrailes import Parada
from agente.motor.hilo import Mensaje, alternar, lo_omitido, medir, recortar
from agente.motor.respuestas import NoCabe
from agente.motor.traza import Piensa

Recorte = Callable[[list[Mensaje], int, Contexto[Any]], list[Mensaje]]  # (hilo, tokens, ctx) -> hilo


def pensar(
    menu: list[Mensaje],
    ctx: Contexto[Any],
    temperatura: float,
    al_escribir: Callable[[str], object] | None = None,
    recorte: Recorte | None = None,
) -> Piensa:
    """Pregunta y anota la respuesta. Si el servidor admite menos, encoge el hilo, repite y lo recuerda."""
    estado, cabe = ctx.estado, ctx.estado.cabe
    del_menu = ctx.del_menu = ctx.del_menu or len(to_json(menu)) // 4
    while True:
        tokens = min(ctx.limites.hilo, cabe or ctx.limites.hilo) - del_menu
        hilo = recortar(_a_su_manera(recorte, tokens, ctx) if recorte else estado.mensajes, tokens)
        try:
            respuesta = ctx.preguntar(alternar(hilo), temperatura, tools=menu, al_escribir=al_escribir)
            if hilo == estado.mensajes:
                _comprobar_que_crece(estado, respuesta.tokens_entrada)
            break
        except NoCabe as no_cupo:
            if recortar(hilo, 0) == hilo:
                raise  # ya solo va lo que nunca se quita
            cabe = min(medir(hilo) + del_menu, no_cupo.leidos or ctx.limites.hilo) * 2 // 3
            if al_escribir and no_cupo.leidos:  # llegó a contestar, y su texto ya se ha visto
                avisar("El servidor no leyó todo el hilo: esa respuesta se descarta y se le pide otra.")
    estado.cabe = cabe  # solo si funcionó: una petición desmesurada no encoge la conversación
    omitido = lo_omitido(estado.mensajes, hilo)
    estado.anotar(respuesta.texto, respuesta.llamadas, respuesta.adjuntos)
    return Piensa(
        turno=estado.gasto.turnos,
        texto=respuesta.texto,
        pide=[llamada.nombre for llamada in respuesta.llamadas],
        tokens_entrada=respuesta.tokens_entrada,
        tokens_salida=respuesta.tokens_salida,
        temperatura=respuesta.temperatura,
        omitido=omitido,
    )


def _comprobar_que_crece(estado: Estado, leidos: int) -> None:
    """Si el hilo crece y su cuenta se atasca justo bajo una potencia de dos, el servidor lo recorta."""
    antes = next((e.tokens_entrada for e in reversed(estado.traza) if e.tipo == "piensa"), 0)
    atascada = 0.85 * max(2048, 1 << (antes - 1).bit_length()) < leidos <= antes
    # Con razonamiento en el hilo no prueba nada: hay servidores que dejan de contar el viejo.
    if atascada and not any(adjuntos_de(m) for m in estado.mensajes if m["role"] == "assistant"):
        raise NoCabe(SOLO_LEYO.format(leidos), leidos)


def _a_su_manera(recorte: Recorte, tokens: int, ctx: Contexto[Any]) -> list[Mensaje]:
    """Lo que da la función de otro, que trabaja sobre una copia y no puede dejar llamadas descabaladas."""
    hilo = recorte([dict(mensaje) for mensaje in ctx.estado.mensajes], tokens, ctx)
    roles = [m.get("role") if isinstance(m, dict) else None for m in hilo] if isinstance(hilo, list) else []
    if "user" not in roles or None in roles:
        raise Parada("error", "La función de recorte debe devolver una lista de mensajes, con la petición.")
    pedidas = [llamada["id"] for m in hilo for llamada in m.get("tool_calls") or []]
    if pedidas != [m.get("tool_call_id") for m in hilo if m["role"] == "tool"]:
        raise Parada("error", "La función de recorte separa una llamada de su resultado: han de ir juntos.")
    return hilo
