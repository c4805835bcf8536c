"""Leer lo que contesta el servidor: el SDK no lo valida, y no todos respetan el formato."""

import json
import re
from dataclasses import dataclass, field
from typing import Any

from agente._cabida import NO_CABE, SOLO_LEYO, corto_un_mensaje, olvido_mensajes
from agente._contenido import MARCA_DE_LLAMADA, Json, adjuntos_de, como_texto, sano, sin_pensar
from agente.motor.estado import Llamada
from agente.motor.guardarrailes import Parada


class RespuestaInservible(Parada):
    """El modelo contestó, pero con una respuesta cortada, una negativa o nada."""


class NoCabe(Parada):
    """El hilo no cupo. Si el servidor lo recortó sin avisar, `leidos` son los tokens que sí leyó."""

    causa = "no_cabe"

    def __init__(self, texto: str, leidos: int | None = None) -> None:
        super().__init__("error", texto)
        self.leidos = leidos


@dataclass(frozen=True)
class Respuesta:
    """Un turno del modelo, ya limpio."""

    texto: str
    llamadas: list[Llamada]
    tokens_entrada: int
    tokens_salida: int
    temperatura: float | None
    cruda: Any = field(default=None, repr=False, compare=False)  # la respuesta del SDK

    @property
    def adjuntos(self) -> list[Json]:
        """Las firmas o el razonamiento que el servidor puso en el mensaje, y luego en cada llamada."""
        mensaje = self.cruda.choices[0].message
        partes = [mensaje, *(mensaje.tool_calls or [])]
        return [adjuntos_de(getattr(parte, "model_extra", None) or {}) for parte in partes]


def contar_tokens(cruda: Any, peticion: Json) -> tuple[int, int]:
    """Tokens de entrada y de salida. Si el servidor no los da, uno por cada cuatro caracteres."""
    uso = getattr(cruda, "usage", None)
    entrada, salida, total = (getattr(uso, f"{c}_tokens", None) for c in ("prompt", "completion", "total"))
    if not isinstance(entrada, int):
        entrada = len(str(peticion)) // 4
    if not isinstance(salida, int):
        salida = 0 if total else len(str(getattr(cruda, "choices", ""))) // 4
    # Hay servidores que solo cuentan el razonamiento en el total.
    return entrada, max(salida, total - entrada) if isinstance(total, int) else salida


def comprobar_rechazo(error: Any) -> None:
    """Lanza `NoCabe` si esa es la causa. El cliente del curso ya la sabe; en un error del SDK, se busca."""
    queja = f"{getattr(error, 'status_code', '')} {getattr(error, 'body', '')}"
    if getattr(error, "causa", "") == NoCabe.causa or re.search(NO_CABE, queja):
        raise NoCabe(str(error), getattr(error, "leidos", None)) from error


def leer_mensaje(cruda: Any, peticion: Json, leidos: int) -> tuple[str, list[Llamada]]:
    """El texto y las llamadas de una respuesta, o el motivo por el que no sirve."""
    if corto_un_mensaje(leidos, peticion) or olvido_mensajes(leidos, peticion):
        raise NoCabe(SOLO_LEYO.format(leidos), leidos)
    opciones: Any = getattr(cruda, "choices", None)
    mensaje: Any = getattr(opciones[0], "message", None) if opciones else None
    if not hasattr(mensaje, "content"):
        raise Parada("error", "El servidor no devolvió una respuesta de chat. Revisa OPENAI_BASE_URL.")
    if opciones[0].finish_reason == "error":
        raise Parada("error", "El servidor falló a media respuesta. Vuelve a intentarlo.")
    if mensaje.refusal or opciones[0].finish_reason == "content_filter":
        raise RespuestaInservible("negativa", "El modelo se negó a responder. Reformula la petición.")
    if opciones[0].finish_reason == "length":
        remedio = "Pide algo más corto o sube el tope (`Limites.respuesta`)."
        raise RespuestaInservible("cortada", f"La respuesta llegó cortada: agotó sus tokens. {remedio}")
    texto = sano(sin_pensar(como_texto(mensaje.content)))
    llamadas = [_leer_llamada(llamada) for llamada in mensaje.tool_calls or []]
    remedio = "Repite la petición o usa otro modelo."
    if not llamadas and not texto.strip():
        raise RespuestaInservible("vacia", f"El modelo no contestó nada. {remedio}")
    if not llamadas and "tools" in peticion and _parece_llamada(texto, peticion["tools"]):
        dicho = " ".join(texto.split())[-120:]
        aviso = f"El modelo escribió una llamada como texto, y no se ejecutó: «{dicho}»."
        raise RespuestaInservible("error", f"{aviso} {remedio}")
    return texto, llamadas


def _parece_llamada(texto: str, menu: list[Json]) -> bool:
    """Lleva la marca de una llamada, su JSON, o acaba en una línea como `herramienta(...)`."""
    if not any(signo in texto for signo in "{(<["):
        return False
    nombre = "|".join(re.escape(anuncio["function"]["name"]) for anuncio in menu if "function" in anuncio)
    formas = (
        MARCA_DE_LLAMADA,
        rf'"(name|tool|function|action)\w*"\s*:\s*"({nombre})"',
        r'"name"\s*:\s*"[\w.-]+"\s*,\s*"arguments"\s*:',  # aunque se invente el nombre
        rf"(^|\n)[\[` ]*({nombre}) ?(\(.*\)|\{{.*\}})\]?\Z",
    )
    return bool(re.search("|".join(formas), texto.strip("` \n")))


def _leer_llamada(llamada: Any) -> Llamada:
    funcion = getattr(llamada, "function", None)
    argumentos = getattr(funcion, "arguments", None) or "{}"
    if not isinstance(argumentos, str):
        argumentos = json.dumps(argumentos, ensure_ascii=False)
    nombre, identificador = getattr(funcion, "name", None) or "", getattr(llamada, "id", None) or ""
    return Llamada(nombre=sano(nombre), argumentos=sano(argumentos), id=sano(identificador))
