"""Un solo envío: por la API que toque, de una vez o por trozos."""

import json
from codecs import BOM_UTF8
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import dataclass
from itertools import chain
from time import monotonic

import httpx2
from pydantic_core import to_json

from agente._contenido import SIN_ABRIR, Json, como_texto
from agente._espera import Escaparate
from agente.modelo.errores import ErrorDeModelo, Queja
from agente.modelo.habitos import Habitos
from agente.modelo.red import Red
from agente.modelo.replica import Replica
from agente.modelo.responses import a_chat, a_responses, juntar_responses
from agente.modelo.trozos import eventos_de, juntar_chat, legible

CHAT = "/chat/completions"
UNA_VEZ = "agente_una_vez"  # con este campo, que no sale de aquí, marca su petición `Cliente.una_vez`


@dataclass
class Envio:
    """Manda otro cuerpo con la dirección y las cabeceras de `original`. Un rechazo sale como `Queja`."""

    red: Red
    original: httpx2.Request
    pedido: Json  # el cuerpo de `original`: si es el que toca enviar, no se codifica otra vez
    habitos: Habitos
    plazo: float  # segundos para cada envío
    limite: float  # el instante en que se acaba el tiempo de todos
    escaparate: Escaparate | None

    def __call__(self, cuerpo: Json) -> Replica:
        url, habitos = self.original.url, self.habitos
        if habitos.api == "responses":
            url = url.copy_with(path=url.path.removesuffix(CHAT) + "/responses")
            cuerpo = a_responses(cuerpo, habitos)
        abre = "<think>" if habitos.piensa_sin_avisar else ""
        segundos = min(self.plazo, self.limite - monotonic())
        datos = self.original.content if cuerpo == self.pedido else to_json(cuerpo)
        estado, cabeceras, trozos = self.red.enviar(self.original, url, datos, segundos)
        with closing(trozos):
            if estado >= 300:
                queja = b"".join(trozos).decode(errors="replace")
                with suppress(ValueError, RecursionError):
                    queja = json.loads(queja)
                raise Queja(estado, queja, cabeceras)
            for parte in self._leer(trozos, cabeceras, cuerpo):
                if self.escaparate and isinstance(parte, str):
                    self.escaparate.mostrar(parte if UNA_VEZ in self.pedido else legible(abre + parte))
        assert isinstance(parte, Replica)
        escrito = como_texto(parte.mensaje.get("content"))
        habitos.piensa_sin_avisar |= "</think>" in escrito and bool(SIN_ABRIR.match(escrito))
        return parte

    def _leer(self, trozos: Iterator[bytes], cabeceras: Json, cuerpo: Json) -> Iterator[str | Replica]:
        """Lo que lleva escrito y, al final, la réplica. Así, un fallo de quien lee no parece del servidor."""
        chat, crudo = self.habitos.api != "responses", b""
        datos: Json = {}
        try:
            primero = next(filter(bytes.strip, trozos), b"").removeprefix(BOM_UTF8).lstrip()
            if primero.startswith((b"{", b"[")):  # se mira el cuerpo, porque no todos hacen caso de `stream`
                datos = json.loads(crudo := primero + b"".join(trozos))
            else:
                eventos = eventos_de(chain([primero], trozos))
                yield from juntar_chat(eventos, datos) if chat else juntar_responses(eventos, datos)
            yield Replica(datos, cabeceras, crudo) if chat else Replica(a_chat(datos, cuerpo), cabeceras)
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            servidor = self.original.url.netloc.decode()
            mensaje = f"{servidor} no devolvió una respuesta de chat. Revisa OPENAI_BASE_URL."
            raise ErrorDeModelo(mensaje) from None
