"""Adaptar: lo que un servidor exige o rechaza se aprende de sus quejas, no de su nombre."""

import json
import re
from collections import deque
from dataclasses import dataclass, field
from typing import Literal, Self

from agente._contenido import Json, adjuntos_de
from agente.modelo.errores import Queja

# El tope tiene dos nombres. Casi todos entienden el antiguo, y quien no, lo dice.
TOPES = ("max_tokens", "max_completion_tokens")
EN_FLUJO: Json = {"stream": True, "stream_options": {"include_usage": True}}
_PRESCINDIBLES = {"temperature", "top_p", "seed", "logprobs", "top_logprobs", "parallel_tool_calls"}
_PRESCINDIBLES |= {*TOPES, *EN_FLUJO}
_DEPENDIENTES = {"logprobs": "top_logprobs", "stream": "stream_options"}
_FORMATO = r"response.format|text\.format|json.(schema|object|mode|output)|structured out"
_MARGEN_MINIMO = 512
_ADORNOS = 32  # tokens para la valla de código y la sangría de un JSON que nadie restringe


@dataclass
class Habitos:
    """Lo que se sabe de un modelo en un servidor."""

    ajustes: Json = field(default_factory=dict)  # parámetros que exige; con None, los que rechaza
    api: Literal["chat", "responses"] | None = None  # sin decidir, se empieza por Chat Completions
    tipado: Literal["esquema", "json", "prompt"] = "esquema"
    margen: int = 0  # tokens que se suman al tope para que el modelo razone
    piensa_sin_avisar: bool = False  # su `<think>` lo abre la plantilla, y solo se ve el cierre
    vetados: frozenset[str] = frozenset()  # adjuntos que no acepta de vuelta
    # De las últimas llamadas: su id, y lo que traían su turno y ella. Las copias lo comparten.
    adjuntos: deque[tuple[str, Json, Json]] = field(default_factory=lambda: deque(maxlen=500), repr=False)

    def copia(self) -> Self:
        return type(self)(**{**vars(self), "ajustes": dict(self.ajustes)})

    def adaptar(self, pedido: Json) -> Json:
        """El cuerpo que se envía por lo que se pidió."""
        cuerpo = {k: v for k, v in pedido.items() if k not in TOPES}
        tope = tope_de(pedido)
        if self.adjuntos or self.vetados:
            cuerpo["messages"] = [self._con_adjuntos(mensaje) for mensaje in cuerpo["messages"]]
        if self.tipado != "esquema" and (formato := cuerpo.get("response_format")):
            cuerpo["messages"] = _con_formato(cuerpo["messages"], formato)
            cuerpo["response_format"] = {"type": "json_object"} if self.tipado == "json" else None
            tope = tope and tope + _ADORNOS
        if tope and (nombre := next((n for n in TOPES if n not in self.ajustes), None)):
            cuerpo[nombre] = tope + self.margen
        return sin_vacios(cuerpo | self.ajustes)

    def aprender(self, queja: Queja, cuerpo: Json) -> bool:
        """Cambia un hábito si la queja nombra algo que se puede pedir de otro modo."""
        no_cabe, razonamiento = queja.causa == "no_cabe", queja.dice("reasoning.?effort")
        if queja.codigo not in (400, 403, 404, 422) and not no_cabe:
            return False
        if self.margen > _MARGEN_MINIMO and tope_de(cuerpo) and (no_cabe or queja.dice(r"max_\w*tokens")):
            self.margen //= 2  # hay servidores que reservan el tope entero antes de empezar
        elif no_cabe:  # si nombra el tope es por su tamaño: quitarlo no es el remedio
            return False
        elif razonamiento and "reasoning_effort" not in cuerpo | self.ajustes:
            self.ajustes["reasoning_effort"] = "none"
        elif self.api is None and queja.dice("/responses|responses (api|endpoint)"):
            self.api = "responses"
        elif razonamiento and "reasoning_effort" in cuerpo:
            self.ajustes["reasoning_effort"] = None
        elif sobran := [n for n in cuerpo if n in _PRESCINDIBLES and queja.dice(f"(?<![a-z]){n}(?!_)")]:
            self.ajustes |= dict.fromkeys(sobran + [_DEPENDIENTES.get(n, n) for n in sobran])
        elif self.tipado != "prompt" and "response_format" in cuerpo and queja.dice(_FORMATO):
            self.tipado = "json" if self.tipado == "esquema" else "prompt"
        elif vetados := self._adjuntos_en(cuerpo) & set(re.findall(r"\w+", queja.texto)):
            self.vetados |= vetados
        else:
            return False
        return True

    def recordar(self, mensaje: Json) -> None:
        """Hay servidores que exigen sus firmas de vuelta, y un bucle escrito a mano las pierde."""
        for llamada in _llamadas(mensaje):
            if llamada.get("id") and any(par := (adjuntos_de(mensaje), adjuntos_de(llamada))):
                self.adjuntos.append((llamada["id"], *par))

    def _con_adjuntos(self, mensaje: Json) -> Json:
        """El turno del modelo, con lo que el servidor le adjuntó y sin lo que no acepta."""
        if mensaje.get("role") != "assistant":
            return mensaje
        llamadas = []
        for llamada in _llamadas(mensaje):
            suyos = (par for id, *par in reversed(self.adjuntos.copy()) if id == llamada.get("id"))
            del_turno, de_la_llamada = next(suyos, ({}, {}))
            mensaje = del_turno | mensaje
            llamadas.append(_sin(self.vetados, de_la_llamada | llamada))
        return _sin(self.vetados, mensaje) | ({"tool_calls": llamadas} if llamadas else {})

    def _adjuntos_en(self, cuerpo: Json) -> set[str]:
        turnos = [mensaje for mensaje in cuerpo["messages"] if mensaje.get("role") == "assistant"]
        campos = {campo for turno in turnos for parte in (turno, *_llamadas(turno)) for campo in parte}
        if self.api == "responses":
            campos.add("include")  # con él se pide el razonamiento cifrado
        return campos - {"role", "content", "tool_calls", "id", "type", "function"} - self.vetados


def tope_de(pedido: Json) -> int:
    return pedido.get("max_completion_tokens") or pedido.get("max_tokens") or 0


def sin_vacios(cuerpo: Json) -> Json:
    """`temperature: null` y `tools: []` son un error en varios servidores."""
    return {k: v for k, v in cuerpo.items() if v is not None and (k, v) != ("tools", [])}


def _con_formato(mensajes: list[Json], formato: Json) -> list[Json]:
    """El hilo, con el esquema dicho en el mensaje de sistema."""
    orden = "Responde solo con un objeto JSON"
    if esquema := formato.get("json_schema", {}).get("schema"):
        orden += f" que cumpla este esquema: {json.dumps(esquema, ensure_ascii=False)}"
    match mensajes:
        case [{"role": "system", "content": str(normas)} as primero, *resto]:
            return [primero | {"content": f"{normas}\n\n{orden}"}, *resto]
    return [{"role": "system", "content": orden}, *mensajes]


def _llamadas(mensaje: Json) -> list[Json]:
    return [llamada for llamada in mensaje.get("tool_calls") or [] if isinstance(llamada, dict)]


def _sin(vetados: frozenset[str], campos: Json) -> Json:
    return {k: v for k, v in campos.items() if k not in vetados}
