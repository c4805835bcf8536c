"""El archivo de una grabación: peticiones y las respuestas que les dio un modelo real."""

import hashlib
import json
from os.path import commonprefix
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import BaseModel

from agente._archivos import reemplazar
from agente._contenido import Json
from agente._errores import EntradaInvalida

_PARTES = {"tools": "las herramientas", "response_format": "el formato", "temperature": "la temperatura"}


class Toma(BaseModel):
    """Una petición y sus respuestas, en el orden en que llegaron."""

    peticion: Json
    respuestas: list[Json] = []


class Cinta(BaseModel):
    """`tomas` va por clave. `ajustes` son los parámetros que hubo que cambiar para ese modelo."""

    formato: Literal[1] = 1
    modelo: str
    fecha: str
    ajustes: dict[str, Any] = {}
    tomas: dict[str, Toma] = {}

    @classmethod
    def cargar(cls, ruta: Path) -> Self:
        try:
            return cls.model_validate(json.loads(ruta.read_bytes()))
        except OSError as error:
            raise EntradaInvalida(f"No existe la grabación {ruta.stem}, o no se puede abrir.") from error
        except ValueError as error:
            raise EntradaInvalida(f"{ruta.name} está dañada o no es una grabación de formato 1.") from error

    def respuestas_a(self, clave: str) -> list[Json]:
        return self.tomas[clave].respuestas if clave in self.tomas else []

    def guardar(self, ruta: Path) -> None:
        reemplazar(ruta, self.model_dump_json(indent=1) + "\n")


def canonica(cuerpo: Json) -> Json:
    """Lo que decide la respuesta: sin el nombre del modelo, los ajustes ni los ids de las llamadas."""
    mensajes = []
    for original in cuerpo.get("messages", []):
        mensaje = {"role": original.get("role"), "content": original.get("content") or ""}
        if llamadas := original.get("tool_calls"):
            mensaje["tool_calls"] = [llamada.get("function") for llamada in llamadas]
        mensajes.append(mensaje)
    peticion: Json = {"messages": mensajes} | {
        k: cuerpo[k] for k in ("tools", "response_format") if cuerpo.get(k)
    }
    if cuerpo.get("temperature") is not None:
        peticion["temperature"] = float(cuerpo["temperature"])
    return peticion


def clave_de(peticion: Json) -> str:
    return hashlib.sha256(json.dumps(peticion, sort_keys=True).encode()).hexdigest()[:16]


def diferencia(peticion: Json, cinta: Cinta) -> str:
    """En qué se aparta una petición de la más parecida de la cinta."""
    hilo, parecidas = peticion["messages"], [toma.peticion for toma in cinta.tomas.values()]
    for n, mensaje in enumerate(hilo):
        grabados = [otro for otra in parecidas for otro in otra["messages"][n : n + 1]]
        parecidas = [otra for otra in parecidas if otra["messages"][n : n + 1] == [mensaje]]
        # La última respuesta del modelo no está en ninguna petición: lo nuevo es lo que la sigue.
        if not parecidas and (grabados or mensaje["role"] != "assistant" or n == len(hilo) - 1):
            igual = max((len(commonprefix([_texto(mensaje), _texto(otro)])) for otro in grabados), default=0)
            texto = f"…{_texto(mensaje)[igual - 20 :]}" if igual > 40 else _texto(mensaje)
            return f"se aparta en el mensaje {n + 1} («{texto[:60]}{'…' if len(texto) > 60 else ''}»)"
    cambios = [
        [f"{parte} ({k})" for k, parte in _PARTES.items() if peticion.get(k) != otra.get(k)]
        for otra in parecidas
        if otra["messages"] == hilo
    ]
    if not cambios:
        return "el hilo grabado tiene más mensajes"
    return f"se aparta en {' y '.join(sorted(cambios, key=len)[0])}"


def _texto(mensaje: Json) -> str:
    return " ".join(str(mensaje["content"] or mensaje.get("tool_calls", "")).split())
