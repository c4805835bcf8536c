"""Comprobar: qué le pasa a una respuesta que llegó con un 200, y cómo queda una vez limpia."""

import json
import re
import secrets
from collections.abc import Iterator
from typing import Any

from agente._contenido import Json, como_texto, sin_pensar
from agente.modelo.errores import Queja

_RAZONAMIENTO = ("reasoning", "reasoning_content", "reasoning_details", "reasoning_items")
_CUENTAS = ("prompt_tokens", "completion_tokens", "total_tokens")
_FINAL_FALLIDO = re.compile("error|malformed|insufficient", re.IGNORECASE)
_ENVOLTORIO = re.compile(r"</?\|?tool_call\|?>|\[TOOL_CALLS\]|<\|python_tag\|>|```\w*")
_INTENTOS = 50  # llaves que se prueban como principio de un JSON: acota el trabajo con un texto roto


def de_chat(mensaje: Json, final: str, **campos: Any) -> Json:
    """Una respuesta de Chat Completions con ese mensaje."""
    opcion = {"index": 0, "message": mensaje, "finish_reason": final}
    return {"object": "chat.completion", "choices": [opcion], **campos}


def de_llamada(id: str, nombre: str, argumentos: str) -> Json:
    return {"id": id, "type": "function", "function": {"name": nombre, "arguments": argumentos}}


def pide_json(pedido: Json) -> bool:
    return (pedido.get("response_format") or {}).get("type") in ("json_schema", "json_object")


class Replica:
    """El JSON de una respuesta de chat. Lanza `Queja` si trae un error, y `ValueError` si es otra cosa."""

    def __init__(self, datos: Any, cabeceras: dict[str, str], crudo: bytes = b"") -> None:
        self.datos: Json = datos  # `crudo` es lo mismo tal como llegó, mientras nadie lo enmiende
        match datos:
            case {"choices": [dict(opcion), *_]} if fallo := _fallo(datos, opcion):
                raise Queja(200, fallo, cabeceras)
            case {"choices": [{"message": dict(mensaje)} as opcion, *_]}:
                self.opcion, self.mensaje, self.cabeceras, self.crudo = opcion, mensaje, cabeceras, crudo
            case {"error": error} | [{"error": error}, *_] if error:
                raise Queja(200, datos, cabeceras)
            case dict() if (queja := Queja(200, datos, cabeceras)).explicacion:
                raise queja
            case _:
                raise ValueError("no es una respuesta de chat")
        self.uso: Json = uso if isinstance(uso := datos.get("usage"), dict) else {}
        self.tokens = {k: self.uso[k] for k in _CUENTAS if isinstance(self.uso.get(k), int)}
        self.texto = sin_pensar(como_texto(mensaje.get("content")))
        self.cortado = opcion.get("finish_reason") in ("length", "model_length")
        self.en_blanco = not self.texto.strip() and not mensaje.get("tool_calls")
        # Se ve menos de una letra por token: quizá razona, o el tope cortó una llamada por la mitad.
        self.parca = self.en_blanco or len(self.texto.strip()) < self.tokens.get("completion_tokens", 0)

    @classmethod
    def sin_terminar(cls, queja: Queja) -> "Replica":
        """Lo que otro servidor habría contestado, en vez de dar un error, al agotarse el tope."""
        generado = "" if "completion tokens" in queja.generado else queja.generado
        # Si en todo el tope no asomó ni una letra, se fue en razonar.
        return cls(de_chat({"role": "assistant", "content": generado or "<think>"}, "length"), {})

    @property
    def razona(self) -> bool:
        """Trae su razonamiento, aparte o en el texto, o cobra tokens que no se ven."""
        detalle = self.uso.get("completion_tokens_details")
        entrada, salida, total = (self.tokens.get(cuenta, 0) for cuenta in _CUENTAS)
        return bool(
            any(map(self.mensaje.get, _RAZONAMIENTO))
            or self.texto != (self.mensaje.get("content") or "")
            or (isinstance(detalle, dict) and detalle.get("reasoning_tokens"))
            or total > entrada + salida
        )

    def incumple(self, pedido: Json) -> bool:
        """Terminó sin el JSON pedido: hay servidores que aceptan el esquema y no lo usan."""
        if self.en_blanco or self.mensaje.get("tool_calls") or (self.cortado and "{" in self.texto):
            return False
        campos = set(pedido["response_format"].get("json_schema", {}).get("schema", {}).get("required", []))
        return not any(campos <= objeto.keys() for objeto, _, _ in _objetos_en(self.texto))

    def limpiar(self, pedido: Json) -> None:
        """Deja en `content` solo la respuesta, y en `tool_calls`, las llamadas que venían como texto."""
        texto = self.texto
        if self.cortado:
            self.enmendar(self.opcion, {"finish_reason": "length"})
        if pide_json(pedido):
            texto = _solo_json(texto)
        elif not self.cortado and not self.mensaje.get("tool_calls"):
            texto, llamadas = _llamadas_escritas(texto, pedido.get("tools") or [])
            if llamadas:
                self.enmendar(self.mensaje, {"tool_calls": llamadas})
                self.enmendar(self.opcion, {"finish_reason": "tool_calls"})
        if self.mensaje.get("content") is not None:
            self.enmendar(self.mensaje, {"content": texto})

    def enmendar(self, parte: Json, campos: Json) -> None:
        if not campos.items() <= parte.items():
            parte.update(campos)
            self.crudo = b""


def _fallo(datos: Json, opcion: Json) -> object:
    final = str(opcion.get("finish_reason"))
    interrumpida = _FINAL_FALLIDO.search(final) and f"La respuesta se interrumpió ({final})."
    return datos.get("error") or opcion.get("error") or interrumpida


def _objetos_en(texto: str) -> Iterator[tuple[Json, int, int]]:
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


def _solo_json(texto: str) -> str:
    """El último objeto del texto, sin su valla de código ni la prosa que lo rodee."""
    tramos = [texto[inicio:fin] for _, inicio, fin in _objetos_en(texto)]
    return tramos[-1] if tramos and not texto.lstrip().startswith("[") else texto


def _llamadas_escritas(texto: str, menu: list[Json]) -> tuple[str, list[Json]]:
    """Las llamadas en JSON con que acaba el texto, y lo que las precede. Con prosa detrás, no se adivina."""
    nombres = [anuncio["function"]["name"] for anuncio in menu if "function" in anuncio]
    llamadas: list[Json] = []
    for objeto, inicio, fin in reversed(list(_objetos_en(texto))):
        argumentos = objeto.get("arguments", objeto.get("parameters"))
        if objeto.get("name") not in nombres or argumentos is None or _prosa(texto[fin:]):
            break
        if not isinstance(argumentos, str):
            argumentos = json.dumps(argumentos, ensure_ascii=False)
        # Hay servidores que solo aceptan ids de nueve letras o cifras.
        llamadas.insert(0, de_llamada(secrets.token_hex(5)[:9], objeto["name"], argumentos))
        texto = texto[:inicio]
    return _prosa(texto) if llamadas else texto, llamadas


def _prosa(texto: str) -> str:
    return _ENVOLTORIO.sub("", texto).strip("[], \t\r\n")
