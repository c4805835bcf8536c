"""Adaptar: lo que un servidor exige o rechaza se aprende de sus quejas, no de su nombre."""

import json
import sys
from dataclasses import dataclass, field
from typing import Literal, Self

from agente._contenido import Json
from agente._flujo import EN_FLUJO
from agente.modelo.errores import Queja

Api = Literal["chat", "responses"]

# El tope tiene dos nombres. Casi todos entienden el antiguo, y quien no, lo dice.
TOPES = ("max_tokens", "max_completion_tokens")
MARGENES = (2_048, 8_192, 32_768)  # tokens que se suman al tope para que el modelo razone
_PRESCINDIBLES = ("temperature", "top_p", "seed", "logprobs", "top_logprobs", "parallel_tool_calls")
_DEPENDIENTES = {"logprobs": "top_logprobs", "stream": "stream_options"}
_DE_UN_TURNO = {"role", "content", "tool_calls", "id", "type", "function"}  # lo demás son adjuntos
_MARGEN_MINIMO = 512
_ADORNOS = 32  # tokens para la valla de código y la sangría de un JSON que nadie restringe


@dataclass
class Habitos:
    """Lo que se sabe de un modelo en un servidor."""

    ajustes: Json = field(default_factory=dict)  # parámetros que exige; con None, los que rechaza
    api: Api | None = None  # sin decidir, se empieza por Chat Completions
    tipado: Literal["esquema", "json", "prompt"] = "esquema"
    margen: int = 0
    vetados: frozenset[str] = frozenset()  # adjuntos que no acepta de vuelta
    piensa_sin_avisar: bool = False  # su `<think>` lo abre la plantilla, y solo se ve el cierre

    def copia(self) -> Self:
        copia = type(self)(**vars(self))
        copia.ajustes = dict(self.ajustes)
        return copia

    def adoptar(self, otros: Self) -> None:
        if self.ajustes.get("reasoning_effort") and not otros.ajustes.get("reasoning_effort", True):
            print("El modelo rechaza AGENTE_RAZONAMIENTO: se sigue sin ese ajuste.", file=sys.stderr)
        self.ajustes.update(otros.ajustes)
        self.piensa_sin_avisar |= otros.piensa_sin_avisar
        self.api, self.tipado, self.vetados = otros.api, otros.tipado, otros.vetados
        self.margen = max(self.margen, otros.margen)

    def adaptar(self, pedido: Json) -> Json:
        """El cuerpo que se envía por lo que se pidió."""
        cuerpo = {k: v for k, v in pedido.items() if k not in TOPES}
        tope = tope_de(pedido)
        if self.tipado != "esquema" and (formato := cuerpo.pop("response_format", None)):
            cuerpo["messages"] = _con_formato(cuerpo["messages"], formato)
            cuerpo["response_format"] = {"type": "json_object"} if self.tipado == "json" else None
            tope = tope and tope + _ADORNOS
        if tope and (nombre := next((n for n in TOPES if n not in self.ajustes), None)):
            cuerpo[nombre] = tope + self.margen
        if self.vetados:
            cuerpo["messages"] = [_sin(self.vetados, mensaje) for mensaje in cuerpo["messages"]]
        return sin_vacios(cuerpo | self.ajustes)

    def aprender(self, queja: Queja, cuerpo: Json) -> bool:
        """Cambia un hábito si la queja nombra algo que se puede pedir de otro modo."""
        if queja.codigo not in (400, 403, 404, 422) and not queja.no_cabe:
            return False
        remedios = (
            self._menos_margen,
            self._otra_forma_de_razonar,
            self._sin_parametro,
            self._otro_tipado,
            self._sin_adjunto,
        )
        return any(remedio(queja, cuerpo) for remedio in remedios)

    def rebajar_tipado(self) -> bool:
        anterior, self.tipado = self.tipado, "json" if self.tipado == "esquema" else "prompt"
        return self.tipado != anterior

    def _menos_margen(self, queja: Queja, cuerpo: Json) -> bool:
        """Hay servidores que reservan el tope entero antes de empezar."""
        sobra = queja.no_cabe or queja.dice("max_(completion_|output_)?tokens")
        if not (sobra and tope_de(cuerpo) and self.margen > _MARGEN_MINIMO):
            return False
        self.margen //= 2
        return True

    def _otra_forma_de_razonar(self, queja: Queja, cuerpo: Json) -> bool:
        nombrado = queja.dice("reasoning.?effort")
        if nombrado and "reasoning_effort" not in cuerpo | self.ajustes:
            self.ajustes["reasoning_effort"] = "none"
        elif self.api is None and queja.dice("/responses|responses (api|endpoint)"):
            self.api = "responses"
        elif nombrado and "reasoning_effort" in cuerpo:
            self.ajustes["reasoning_effort"] = None
        else:
            return False
        return True

    def _sin_parametro(self, queja: Queja, cuerpo: Json) -> bool:
        if queja.no_cabe:  # nombra el tope por su tamaño: quitarlo no es el remedio
            return False
        enviados = cuerpo.keys() & {*_PRESCINDIBLES, *EN_FLUJO, *TOPES}
        sobran = [nombre for nombre in sorted(enviados) if queja.dice(f"(?<![a-z]){nombre}(?!_)")]
        sobran += [_DEPENDIENTES[nombre] for nombre in sobran if nombre in _DEPENDIENTES]
        self.ajustes |= dict.fromkeys(sobran)
        return bool(sobran)

    def _otro_tipado(self, queja: Queja, cuerpo: Json) -> bool:
        nombrado = queja.dice(r"response.format|text\.format|json.(schema|object|mode|output)|structured out")
        return nombrado and "response_format" in cuerpo and self.rebajar_tipado()

    def _sin_adjunto(self, queja: Queja, cuerpo: Json) -> bool:
        turnos = [m for m in cuerpo.get("messages", []) if m.get("role") == "assistant"]
        partes = turnos + [llamada for turno in turnos for llamada in turno.get("tool_calls") or []]
        adjuntos = {campo for parte in partes for campo in parte} - _DE_UN_TURNO
        if self.api == "responses":
            adjuntos |= {"include"} - self.vetados  # con él se pide el razonamiento cifrado
        nombrados = adjuntos & queja.palabras
        self.vetados |= nombrados
        return bool(nombrados)


def tope_de(pedido: Json) -> int | None:
    return pedido.get("max_completion_tokens") or pedido.get("max_tokens")


def sin_vacios(cuerpo: Json) -> Json:
    """`temperature: null` y `tools: []` son un error en varios servidores."""
    return {k: v for k, v in cuerpo.items() if v is not None and (k, v) != ("tools", [])}


def _con_formato(mensajes: list[Json], formato: Json) -> list[Json]:
    """El hilo, con el esquema dicho en el mensaje de sistema."""
    orden = "Responde solo con un objeto JSON"
    if esquema := formato.get("json_schema", {}).get("schema"):
        orden += f" que cumpla este esquema: {json.dumps(esquema, ensure_ascii=False)}"
    if mensajes and mensajes[0].get("role") == "system" and isinstance(mensajes[0].get("content"), str):
        return [mensajes[0] | {"content": f"{mensajes[0]['content']}\n\n{orden}"}, *mensajes[1:]]
    return [{"role": "system", "content": orden}, *mensajes]


def _sin(vetados: frozenset[str], mensaje: Json) -> Json:
    if mensaje.get("role") != "assistant":
        return mensaje
    limpio = {k: v for k, v in mensaje.items() if k not in vetados}
    if llamadas := limpio.get("tool_calls"):
        limpio["tool_calls"] = [{k: v for k, v in ll.items() if k not in vetados} for ll in llamadas]
    return limpio
