"""El bucle: PIENSA, ACTÚA, OBSERVA, hasta que el modelo no pide nada más."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from openai import OpenAIError

from agente.motor.contexto import Contexto
from agente.motor.despachador import despachar
from agente.motor.estado import Gasto, Llamada
from agente.motor.guardarrailes import Parada
from agente.motor.herramienta import Herramienta
from agente.motor.pensar import Recorte, pensar
from agente.motor.traza import Actua, Causa, Evento, Fin, Motivo, Observa


def bucle(
    herramientas: Sequence[Herramienta],
    ctx: Contexto[Any],
    temperatura: float = 0,
    al_escribir: Callable[[str], object] | None = None,
    recorte: Recorte | None = None,
) -> Iterator[Evento]:
    """Hace avanzar `ctx.estado` desde donde esté, y cuenta cada paso con un evento."""
    estado, gasto, limites = ctx.estado, ctx.estado.gasto, ctx.limites
    menu = [herramienta.esquema for herramienta in herramientas]
    try:
        while estado.mensajes[-1]["role"] != "assistant" or estado.pendientes:
            if estado.pendientes:
                llamada = estado.pendientes[0]
                limites.vigilar_repeticion(gasto, llamada)
                yield Actua(herramienta=llamada.nombre, argumentos=llamada.argumentos)
                observacion = observar(llamada, herramientas, ctx)
                estado.contestar(observacion.texto)
                yield observacion
            else:
                limites.vigilar_turno(gasto)
                yield pensar(menu, ctx, temperatura, al_escribir, recorte)
        yield _fin("terminado", estado.mensajes[-1]["content"], gasto)
    except Parada as parada:
        yield _fin(parada.motivo, parada, gasto)
    except OpenAIError as error:
        yield _fin("error", error, gasto)


def observar(llamada: Llamada, herramientas: Sequence[Herramienta], ctx: Contexto[Any]) -> Observa:
    """Despacha una llamada y apunta lo que devolvió y lo que gastó por dentro."""
    ctx.vigilar()
    gasto = ctx.estado.gasto
    tokens_antes, ctx.temperatura = gasto.tokens, None
    resultado = despachar(llamada, herramientas, ctx)
    observacion = Observa.de(llamada.nombre, resultado, ctx.limites.caracteres)
    observacion.tokens, observacion.temperatura = gasto.tokens - tokens_antes, ctx.temperatura
    es_lectura = any(h.nombre == llamada.nombre and not h.escribe for h in herramientas)
    gasto.contar(llamada, observacion.texto if es_lectura else None)
    return observacion


def _fin(motivo: Motivo, final: str | Exception, gasto: Gasto) -> Fin:
    causa: Causa = getattr(final, "causa", "")
    return Fin(motivo=motivo, texto=str(final), turnos=gasto.turnos, tokens=gasto.tokens, causa=causa)
