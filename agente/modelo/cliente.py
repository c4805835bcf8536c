"""Un `openai.OpenAI` que sabe de dónde responde. Todo lo demás lo hace su transporte."""

import json
from collections.abc import Callable
from dataclasses import replace
from typing import Any, cast

import httpx2
from openai import OpenAI

from agente._contenido import Json
from agente._espera import Oyente, leyendo
from agente.modelo.envio import CHAT, UNA_VEZ
from agente.modelo.errores import SIN_CLAVE, ErrorDeModelo
from agente.modelo.habitos import TOPES, Habitos
from agente.modelo.red import Red
from agente.modelo.transporte import Enlace, Fuente


class _Sesion(httpx2.Client):
    """El SDK se la pasa a las copias de `with_options`, que así comparten el enlace."""

    def __init__(self, enlace: Enlace) -> None:
        super().__init__(transport=enlace, timeout=None)
        self.headers.clear()  # las que hacen falta las ponen el SDK y `Red`
        self.enlace = enlace


class Cliente(OpenAI):
    """Se usa como cualquier cliente del SDK: `cliente.chat.completions.create(model=cliente.modelo, ...)`."""

    tope = TOPES[0]

    def __init__(
        self, *, modelo: str = "", fuente: Fuente = "vivo", etiqueta: str = "", **opciones: Any
    ) -> None:
        if not isinstance(sesion := opciones.pop("http_client", None), _Sesion):
            sesion = _Sesion(Enlace(Red(sesion), modelo, fuente, etiqueta))
        super().__init__(http_client=sesion, **opciones)
        self.enlace: Enlace = sesion.enlace
        self.modelo, self.fuente = self.enlace.modelo, self.enlace.fuente
        self.etiqueta = self.enlace.etiqueta or f"modelo en vivo ({self.modelo}, en {self.base_url.host})"
        self.peticiones = self.enlace.peticiones  # lo enviado; solo lo apuntan grabaciones y guiones

    def __repr__(self) -> str:
        return f"Fuente: {self.etiqueta}"

    @property
    def habitos(self) -> Habitos:
        return self.enlace.habitos

    @property
    def ajustes(self) -> Json:
        """Los parámetros que este modelo exige; con `None`, los que rechaza."""
        return self.habitos.ajustes

    @property
    def admite_temperatura(self) -> bool:
        return "temperature" not in self.ajustes

    def aparte(self) -> "Cliente":
        """Una copia que aprende por su cuenta: lo que el servidor le rechace no cambia a los demás."""
        return self.copy(http_client=_Sesion(replace(self.enlace, habitos=self.habitos.copia())))

    def una_vez(self, cuerpo: Json, *, al_escribir: Oyente | None = None) -> Json:
        """Para quien reenvía peticiones: se paga una como mucho, con su tope, y vuelve sin limpiar."""
        with leyendo(al_escribir):
            return cast(Json, self.post(CHAT, body=cuerpo | {UNA_VEZ: True}, cast_to=object))


def cliente_sin_red(responder: Callable[[Json], Json], modelo: str, fuente: Fuente, etiqueta: str) -> Cliente:
    """Su servidor es `responder`, que recibe el JSON de cada petición y devuelve el de su respuesta."""

    def atender(peticion: httpx2.Request) -> httpx2.Response:
        if not peticion.url.path.endswith(CHAT):
            raise ErrorDeModelo("Sin un modelo en vivo solo se atiende chat.completions.create.")
        enlace.peticiones.append(cuerpo := json.loads(peticion.content))
        return httpx2.Response(200, content=json.dumps(responder(cuerpo)))

    enlace = Enlace(Red(httpx2.Client(transport=httpx2.MockTransport(atender))), modelo, fuente, etiqueta)
    return Cliente(api_key=SIN_CLAVE, base_url="http://127.0.0.1/v1", http_client=_Sesion(enlace))
