"""Comprobar: qué le pasa a una respuesta que llegó con un 200, y cómo queda una vez limpia."""

import json
import re
import secrets
from collections.abc import Mapping
from typing import Any

from agente._contenido import SIN_ABRIR, Json, como_texto, nombres_de, objetos_en, parece_llamada, sin_pensar
from agente.modelo.errores import Queja

_RAZONAMIENTO = ("reasoning", "reasoning_content", "reasoning_details", "reasoning_items")
_FINAL_FALLIDO = re.compile("error|malformed|insufficient", re.IGNORECASE)
_ENVOLTORIO = re.compile(r"</?\|?tool_call\|?>|\[TOOL_CALLS\]|<\|python_tag\|>|```\w*")


class Replica:
    """El JSON de una respuesta de chat. Lanza `Queja` si trae un error, y `ValueError` si es otra cosa."""

    datos: Json

    def __init__(self, datos: Any, cabeceras: Mapping[str, str]) -> None:
        match datos:
            case {"choices": [{"message": dict(mensaje)} as opcion, *_]} if not _fallo(datos, opcion):
                self.datos, self.opcion, self.mensaje = datos, opcion, mensaje
            case {"choices": [dict(opcion), *_]} if fallo := _fallo(datos, opcion):
                raise Queja(200, fallo, cabeceras)
            case {"error": error} | [{"error": error}, *_] if error:
                raise Queja(200, datos, cabeceras)
            case dict() if (queja := Queja(200, datos, cabeceras)).explicacion:
                raise queja
            case _:
                raise ValueError("no es una respuesta de chat")
        self.uso: Json = uso if isinstance(uso := datos.get("usage"), dict) else {}
        escrito = como_texto(mensaje.get("content"))
        self.texto = sin_pensar(escrito)
        self.piensa_sin_avisar = "</think>" in escrito and bool(SIN_ABRIR.match(escrito))
        self.cortado = opcion.get("finish_reason") in ("length", "model_length")

    @classmethod
    def sin_terminar(cls, queja: Queja) -> "Replica":
        """Lo que otro servidor habría contestado, en vez de dar un error, al agotarse el tope."""
        generado = "" if "completion tokens" in queja.generado else queja.generado
        # Si en todo el tope no asomó ni una letra, se fue en razonar.
        mensaje = {"role": "assistant", "content": generado or "<think>"}
        return cls({"choices": [{"index": 0, "finish_reason": "length", "message": mensaje}]}, {})

    def tokens(self, cuales: str) -> int:
        return cuantos if isinstance(cuantos := self.uso.get(f"{cuales}_tokens"), int) else 0

    @property
    def en_blanco(self) -> bool:
        return not self.texto.strip() and not self.mensaje.get("tool_calls")

    @property
    def razona(self) -> bool:
        """Trae su razonamiento, aparte o en el texto, o cobra tokens que no se ven."""
        detalle = self.uso.get("completion_tokens_details")
        return bool(
            any(map(self.mensaje.get, _RAZONAMIENTO))
            or self.texto != (self.mensaje.get("content") or "")
            or (isinstance(detalle, dict) and detalle.get("reasoning_tokens"))
            or self.tokens("total") > self.tokens("prompt") + self.tokens("completion")
        )

    @property
    def quiza_razona(self) -> bool:
        """Se ve menos de una letra por token. También pasa si el tope corta una llamada por la mitad."""
        return self.en_blanco or len(self.texto.strip()) < self.tokens("completion")

    def incumple(self, formato: Json) -> bool:
        """Terminó sin el JSON pedido: hay servidores que aceptan el esquema y no lo usan."""
        if self.en_blanco or self.mensaje.get("tool_calls") or (self.cortado and "{" in self.texto):
            return False
        campos = set(formato.get("json_schema", {}).get("schema", {}).get("required", []))
        return not any(campos <= objeto.keys() for objeto, _, _ in objetos_en(self.texto))

    def cobrar(self, descartado: "Replica") -> None:
        """Un intento que no sirvió también se paga."""
        for cuales in ("prompt", "completion", "total"):
            if isinstance(self.uso.get(f"{cuales}_tokens"), int):
                self.uso[f"{cuales}_tokens"] += descartado.tokens(cuales)

    def limpiar(self, pedido: Json) -> None:
        """Deja en `content` solo la respuesta, y en `tool_calls`, las llamadas que venían como texto."""
        texto, menu = self.texto, pedido.get("tools") or []
        if self.cortado:
            self.opcion["finish_reason"] = "length"
        if pide_json(pedido):
            texto = _solo_json(texto)
        elif not self.cortado and not self.mensaje.get("tool_calls") and parece_llamada(texto, menu):
            texto, llamadas = _llamadas_escritas(texto, nombres_de(menu))
            if llamadas:
                self.mensaje["tool_calls"], self.opcion["finish_reason"] = llamadas, "tool_calls"
        if self.mensaje.get("content") is not None:
            self.mensaje["content"] = texto


def _fallo(datos: Json, opcion: Json) -> object:
    final = str(opcion.get("finish_reason"))
    interrumpida = _FINAL_FALLIDO.search(final) and f"La respuesta se interrumpió ({final})."
    return datos.get("error") or opcion.get("error") or interrumpida


def pide_json(pedido: Json) -> bool:
    return (pedido.get("response_format") or {}).get("type") in ("json_schema", "json_object")


def _solo_json(texto: str) -> str:
    """El último objeto del texto, sin su valla de código ni la prosa que lo rodee."""
    tramos = [texto[inicio:fin] for _, inicio, fin in objetos_en(texto)]
    return tramos[-1] if tramos and not texto.lstrip().startswith("[") else texto


def _llamadas_escritas(texto: str, nombres: list[str]) -> tuple[str, list[Json]]:
    """Las llamadas en JSON con que acaba el texto, y lo que las precede. Con prosa detrás, no se adivina."""
    llamadas: list[Json] = []
    resto = texto
    for objeto, inicio, fin in reversed(list(objetos_en(texto))):
        argumentos = objeto.get("arguments", objeto.get("parameters"))
        if objeto.get("name") not in nombres or argumentos is None or _prosa(resto[fin:]):
            break
        if not isinstance(argumentos, str):
            argumentos = json.dumps(argumentos, ensure_ascii=False)
        funcion = {"name": objeto["name"], "arguments": argumentos}
        # Hay servidores que solo aceptan ids de nueve letras o cifras.
        llamadas.insert(0, {"id": secrets.token_hex(5)[:9], "type": "function", "function": funcion})
        resto = resto[:inicio]
    return (_prosa(resto), llamadas) if llamadas else (texto, [])


def _prosa(texto: str) -> str:
    return _ENVOLTORIO.sub("", texto).strip("[], \t\r\n")
