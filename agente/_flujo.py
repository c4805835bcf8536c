"""Una respuesta que llega por trozos: juntarla, y enseñar mientras tanto lo que ya se puede leer."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any

import httpx2
from openai import Stream

from agente._contenido import MARCA_DE_LLAMADA, Json, como_texto, sano, sin_pensar
from agente._espera import valiendo, vigilar

Oyente = Callable[[str], object]

MAL_FORMADA = (ValueError, LookupError, TypeError, AttributeError, RecursionError)
EN_FLUJO: Json = {"stream": True, "stream_options": {"include_usage": True}}
_SE_SUMAN = ("content", "refusal", "arguments", "reasoning", "reasoning_content", "text", "summary")
# Desde aquí puede venir una llamada escrita como texto, o aún no se sabe si empieza una o un `<think>`.
_DUDOSO = re.compile(
    rf'{MARCA_DE_LLAMADA.pattern}|(?:```\w*\s*)?(?:\[\s*)?\{{\s*(?:"|\Z)'
    r"|(?:`+\w*\s*)?(?:\[\s*|[<\[][^\s>\]]{0,14})\Z|`+\w*\s*\Z"
)

_oyente: ContextVar[Oyente | None] = ContextVar("oyente", default=None)
quien_lee = _oyente.get


def leyendo(oyente: Oyente | None) -> AbstractContextManager[None]:
    """Aquí dentro, un modelo en vivo contesta por trozos, y `oyente` recibe todo lo que lleva escrito."""
    return valiendo(_oyente, oyente)


@dataclass
class Escaparate:
    """Entrega cada letra una sola vez: de un reintento, solo lo que continúe lo ya entregado."""

    al_escribir: Oyente | None = None
    entregado: str = ""

    def para(self, al_escribir: Oyente | None) -> Oyente | None:
        """Empieza un intento. Da lo que hay que pasarle a `leyendo`."""
        self.al_escribir = al_escribir
        return self.asomar if al_escribir else None

    def asomar(self, escrito: str) -> None:
        """De una respuesta a medias, lo que seguro que es texto para una persona."""
        texto = sin_pensar(escrito)
        dudoso = _DUDOSO.search(texto)
        self.mostrar(sano(texto[: dudoso.start()] if dudoso else texto).rstrip())

    def mostrar(self, texto: str) -> None:
        nuevo = texto[len(self.entregado) :]
        if nuevo and self.al_escribir and texto.startswith(self.entregado):
            self.entregado = texto
            self.al_escribir(nuevo)

    def acabar(self, texto: str) -> None:
        """Entrega lo que falte de la respuesta buena, y queda listo para otra."""
        if self.al_escribir:
            self.mostrar(texto)
            self.entregado = ""


def de_chat(trozos: Iterable[Json], entera: Json) -> Iterator[str]:
    """Va armando `entera` con los trozos de Chat Completions, y da su texto cada vez que crece."""
    for trozo in trozos:
        for opcion in (opciones := trozo.get("choices") or []):
            mensaje = opcion["message"] = opcion.pop("delta", None) or {}
            mensaje["content"] = como_texto(mensaje.get("content")) or None
        crece = opciones and opciones[0]["message"]["content"]
        _sumar(entera, trozo | {"object": "chat.completion"})
        if crece:
            yield entera["choices"][0]["message"]["content"] or ""
    for opcion in entera.get("choices") or []:
        opcion["finish_reason"] = opcion.get("finish_reason") or "error"  # no llegó el último trozo
        opcion["message"]["role"] = "assistant"


def juntar(flujo: Stream[Any], oyente: Oyente, armar: Callable[..., Iterator[str]] = de_chat) -> Json | None:
    """El JSON que habría llegado de una vez, o `None` si aquello no era una respuesta."""
    entera: Any = {}

    # Es un generador para no confundir un fallo de `oyente` con uno del servidor.
    def escritos() -> Iterator[str]:
        nonlocal entera
        try:
            http = flujo.response
            if "application/json" in http.headers.get("content-type", "") and b"data:" not in http.read()[:5]:
                entera = http.json()  # el servidor no hizo caso de `stream`
            else:
                yield from armar(map(_como_json, flujo), entera)
        except (*MAL_FORMADA, httpx2.NetworkError, httpx2.ProtocolError):
            entera = None

    with flujo:
        for escrito in escritos():
            oyente(escrito)
    return entera if entera and isinstance(entera, dict) else None


def _como_json(trozo: Any) -> Any:
    vigilar()
    return trozo if isinstance(trozo, dict) else trozo.to_dict(warnings=False)


def _sumar(suma: Json, trozo: Json) -> None:
    for campo, valor in trozo.items():
        previo = suma.get(campo)
        if isinstance(valor, dict) and isinstance(previo, dict):
            _sumar(previo, valor)
        elif isinstance(valor, list):
            lista = suma[campo] = previo or []
            for elemento in valor:
                if empezado := next((e for e in reversed(lista) if _continua(elemento, e)), None):
                    _sumar(empezado, elemento)
                else:
                    lista.append(elemento)
        elif campo in _SE_SUMAN and previo and isinstance(valor, str):
            suma[campo] = previo + valor
        elif valor or previo is None:
            suma[campo] = valor


def _continua(nuevo: Any, previo: Any) -> bool:
    """Manda el índice, pero hay servidores que lo omiten o que ponen el mismo en todas las llamadas."""
    if not (isinstance(nuevo, dict) and isinstance(previo, dict)):
        return False
    if any(nuevo.get(k) and previo.get(k) and nuevo[k] != previo[k] for k in ("id", "type")):
        return False
    if nuevo.get("index") is not None:
        return bool(nuevo["index"] == previo.get("index"))
    return "message" in nuevo or ("function" in nuevo and not (nuevo["function"] or {}).get("name"))
