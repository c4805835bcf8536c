"""El bucle: PIENSA, ACTÚA, OBSERVA, hasta que el modelo no pide nada más."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from openai import OpenAIError

from agente.motor.contexto import Contexto
from agente.motor.despachador import despachar
from agente.motor.esquemas import Herramienta
from agente.motor.estado import Llamada
from agente.motor.guardarrailes import Parada, huella
from agente.motor.resultados import Fallo, como_json, para_el_modelo
from agente.motor.traza import Actua, Evento, Fin, Observa, Piensa


def bucle(
    herramientas: Sequence[Herramienta],
    ctx: Contexto[Any],
    temperatura: float = 0,
    al_escribir: Callable[[str], object] | None = None,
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
                respuesta = ctx.preguntar(estado.mensajes, temperatura, tools=menu, al_escribir=al_escribir)
                estado.anotar(respuesta.texto, respuesta.llamadas, respuesta.adjuntos)
                yield Piensa(
                    turno=gasto.turnos,
                    texto=respuesta.texto,
                    pide=[llamada.nombre for llamada in respuesta.llamadas],
                    tokens_entrada=respuesta.tokens_entrada,
                    tokens_salida=respuesta.tokens_salida,
                    temperatura=respuesta.temperatura,
                )
        yield Fin(
            motivo="terminado", texto=estado.mensajes[-1]["content"], turnos=gasto.turnos, tokens=gasto.tokens
        )
    except Parada as parada:
        yield Fin(motivo=parada.motivo, texto=str(parada), turnos=gasto.turnos, tokens=gasto.tokens)
    except OpenAIError as error:
        yield Fin(motivo="error", texto=str(error), turnos=gasto.turnos, tokens=gasto.tokens)


def observar(llamada: Llamada, herramientas: Sequence[Herramienta], ctx: Contexto[Any]) -> Observa:
    """Despacha una llamada y apunta lo que devolvió y lo que gastó por dentro."""
    ctx.vigilar()
    gasto = ctx.estado.gasto
    tokens_antes, ctx.temperatura = gasto.tokens, None
    resultado = despachar(llamada, herramientas, ctx)
    clave = huella(llamada)
    gasto.llamadas[clave] = gasto.llamadas.get(clave, 0) + 1
    return Observa(
        herramienta=llamada.nombre,
        ok=not isinstance(resultado, Fallo),
        texto=para_el_modelo(resultado, ctx.limites.caracteres),
        detalle=como_json(resultado),
        tokens=gasto.tokens - tokens_antes,
        temperatura=ctx.temperatura,
    )
