"""El hilo que ya no cabe: el estado lo guarda entero, y al modelo se le envía lo que quepa."""

from collections.abc import Callable, Sequence
from itertools import takewhile
from typing import Any

from pydantic_core import to_json

from agente._cabida import SOLO_LEYO
from agente._contenido import adjuntos_de
from agente._espera import avisar
from agente.motor.contexto import Contexto
from agente.motor.estado import Estado
from agente.motor.guardarrailes import Parada
from agente.motor.respuestas import NoCabe, Respuesta

Mensaje = dict[str, Any]
Recorte = Callable[[list[Mensaje], int, Contexto[Any]], list[Mensaje]]  # (hilo, tokens, ctx) -> hilo

PRINCIPIO = 200  # caracteres que conserva un resultado acortado
ACORTADO = "… [resultado acortado para que quepa el hilo]"
SIN_RESPUESTA = {"role": "assistant", "content": "(Me detuve aquí, sin llegar a responder.)"}


def preguntar_con_lo_que_quepa(
    ctx: Contexto[Any],
    menu: list[Mensaje],
    temperatura: float,
    al_escribir: Callable[[str], object] | None,
    recorte: Recorte | None,
) -> tuple[Respuesta, str]:
    """La respuesta y lo que se omitió. Si el servidor admite menos, encoge, repite y lo recuerda."""
    estado, del_menu = ctx.estado, len(to_json(menu)) // 4
    cabe = estado.cabe
    while True:
        tokens = min(ctx.limites.hilo, cabe or ctx.limites.hilo) - del_menu
        hilo = recortar(_a_su_manera(recorte, tokens, ctx) if recorte else estado.mensajes, tokens)
        try:
            respuesta = ctx.preguntar(alternar(hilo), temperatura, tools=menu, al_escribir=al_escribir)
            if hilo == estado.mensajes and _dejo_de_crecer(estado, leidos := respuesta.tokens_entrada):
                raise NoCabe(SOLO_LEYO.format(leidos), leidos)
        except NoCabe as no_cupo:
            if recortar(hilo, 0) == hilo:
                raise  # ya solo va lo que nunca se quita
            cabe = min(medir(hilo) + del_menu, no_cupo.leidos or ctx.limites.hilo) * 2 // 3
            if al_escribir and no_cupo.leidos:  # llegó a contestar, y su texto ya se ha visto
                avisar("El servidor no leyó todo el hilo: esa respuesta se descarta y se le pide otra.")
        else:
            estado.cabe = cabe  # solo si funcionó: una petición desmesurada no encoge la conversación
            return respuesta, _lo_omitido(estado.mensajes, hilo)


def _dejo_de_crecer(estado: Estado, leidos: int) -> bool:
    """El hilo es más largo que en el turno anterior y su cuenta no, justo bajo una potencia de dos."""
    antes = next((e.tokens_entrada for e in reversed(estado.traza) if e.tipo == "piensa"), 0)
    if not 0.85 * max(2048, 1 << (antes - 1).bit_length()) < leidos <= antes:
        return False
    # Con razonamiento en el hilo no prueba nada: hay servidores que dejan de contar el viejo.
    return not any(adjuntos_de(m) for m in estado.mensajes if m["role"] == "assistant")


def medir(hilo: Sequence[Mensaje]) -> int:
    """Sus tokens, a ojo: uno por cada cuatro caracteres, y diez más por cada mensaje o llamada."""
    llamadas = [str(llamada["function"]) for m in hilo for llamada in m.get("tool_calls") or []]
    textos = [str(m.get("content") or "") for m in hilo]
    return sum(len(texto) // 4 + 10 for texto in textos + llamadas)


def recortar(hilo: Sequence[Mensaje], tokens: int) -> list[Mensaje]:
    """Lo que cabe en `tokens`. Las instrucciones y la petición en curso van siempre, aunque no quepan."""
    instrucciones = list(takewhile(lambda m: m["role"] in ("system", "developer"), hilo))
    desde = len(instrucciones)
    peticion = next((n for n in reversed(range(desde, len(hilo))) if hilo[n]["role"] == "user"), desde)
    sitio = tokens - medir(instrucciones)
    en_curso = hilo[peticion:]
    if (libre := sitio - medir(en_curso)) < 0:
        return instrucciones + _apretar(en_curso, sitio)
    pasado = _lo_ultimo(hilo, range(desde, peticion), "user", libre)
    return [*instrucciones, *pasado, *en_curso]


def _lo_ultimo(hilo: Sequence[Mensaje], tramo: range, empieza: str, sitio: int) -> list[Mensaje]:
    """Lo que cabe del tramo: acorta resultados, del más viejo en adelante, y si no basta quita el principio.

    Solo corta ante un mensaje con el rol `empieza`, para no separar una llamada de su resultado.
    """
    corte, ocupado = tramo.stop, 0
    for n in reversed(tramo):  # hacia atrás: lo que ya no cabe ni se mira, por largo que sea el hilo
        ocupado += medir([_acortado(hilo[n])])
        if ocupado > sitio:
            return [_acortado(mensaje) for mensaje in hilo[corte : tramo.stop]]
        if hilo[n]["role"] == empieza:
            corte = n
    mensajes = list(hilo[tramo.start : tramo.stop])
    sobra = medir(mensajes) - sitio
    for n, mensaje in enumerate(mensajes):
        if sobra > 0:
            mensajes[n] = _acortado(mensaje)
            sobra -= medir([mensaje]) - medir([mensajes[n]])
    return mensajes


def _apretar(en_curso: Sequence[Mensaje], sitio: int) -> list[Mensaje]:
    """Una petición que no cabe ni sola: ceden sus turnos viejos y, en último caso, sus últimos resultados."""
    turno = max((n for n, m in enumerate(en_curso) if m["role"] == "assistant"), default=len(en_curso))
    peticion, ultimo = list(en_curso[:1]), list(en_curso[max(turno, 1) :])
    sitio -= medir(peticion)
    caracteres = 4 * sitio
    while medir(cortado := [_acortado(m, caracteres) for m in ultimo]) > sitio and caracteres > PRINCIPIO:
        caracteres = caracteres * 9 // 10
    return peticion + _lo_ultimo(en_curso, range(1, turno), "assistant", sitio - medir(cortado)) + cortado


def _acortado(mensaje: Mensaje, caracteres: int = PRINCIPIO) -> Mensaje:
    caracteres = max(caracteres, PRINCIPIO)
    if mensaje["role"] != "tool" or len(str(mensaje["content"])) <= caracteres + len(ACORTADO):
        return mensaje
    return mensaje | {"content": str(mensaje["content"])[:caracteres] + ACORTADO}


def alternar(hilo: Sequence[Mensaje]) -> list[Mensaje]:
    """Tras una parada falta el turno del modelo, y hay servidores que sin él no admiten otra petición."""
    completo: list[Mensaje] = []
    for mensaje in hilo:
        if mensaje["role"] == "user" and completo and completo[-1]["role"] in ("tool", "user"):
            completo.append(SIN_RESPUESTA)
        completo.append(mensaje)
    return completo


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


def _lo_omitido(entero: list[Mensaje], enviado: list[Mensaje]) -> str:
    if enviado == entero:
        return ""
    acortados = sum(m["role"] == "tool" and str(m["content"]).endswith(ACORTADO) for m in enviado)
    cuentas = {"mensajes omitidos": len(entero) - len(enviado), "resultados acortados": acortados}
    detalle = ", ".join(f"{que}: {cuantos}" for que, cuantos in cuentas.items() if cuantos > 0)
    return f"El modelo no leyó el hilo entero ({detalle or 'lo cambió la función de recorte'})."
