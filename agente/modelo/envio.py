"""Un solo envío: por la API que toque, de una vez o por trozos."""

import json
from codecs import BOM_UTF8
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain
from time import monotonic

import httpcore2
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


@dataclass
class Envio:
    """Manda otro cuerpo con la dirección y las cabeceras de `original`. Un rechazo sale como `Queja`."""

    red: Red
    original: httpx2.Request
    habitos: Habitos
    plazo: float  # segundos para cada envío
    limite: float  # el instante en que se acaba el tiempo de todos
    escaparate: Escaparate | None
    sin_limpiar: bool

    def __call__(self, cuerpo: Json) -> Replica:
        url, habitos = self.original.url, self.habitos
        if habitos.api == "responses":
            url = url.copy_with(path=url.path.removesuffix(CHAT) + "/responses")
            cuerpo = a_responses(cuerpo, habitos)
        datos = to_json(cuerpo)
        abre = "<think>" if habitos.piensa_sin_avisar else ""
        with self.red.enviar(self.original, url, datos, min(self.plazo, self.limite - monotonic())) as http:
            partes = self._leer(http, cuerpo)
            while isinstance(parte := next(partes), str):
                if self.escaparate:
                    self.escaparate.mostrar(parte if self.sin_limpiar else legible(abre + parte))
        escrito = como_texto(parte.mensaje.get("content"))
        habitos.piensa_sin_avisar |= "</think>" in escrito and bool(SIN_ABRIR.match(escrito))
        return parte

    def _leer(self, http: httpcore2.Response, cuerpo: Json) -> Iterator[str | Replica]:
        """Lo que lleva escrito y, al final, la réplica. Así, un fallo de quien lee no parece del servidor."""
        cabeceras = {k.decode().lower(): v.decode("ascii", "ignore") for k, v in http.headers}
        if http.status >= 300:
            queja = http.read().decode(errors="replace")
            with suppress(ValueError, RecursionError):
                queja = json.loads(queja)
            raise Queja(http.status, queja, cabeceras)
        chat, trozos = self.habitos.api != "responses", http.iter_stream()
        datos: Json = {}
        try:
            primero = next(filter(bytes.strip, trozos), b"").removeprefix(BOM_UTF8).lstrip()
            if primero.startswith((b"{", b"[")):  # se mira el cuerpo, porque no todos hacen caso de `stream`
                datos = json.loads(primero + b"".join(trozos))
            else:
                eventos = eventos_de(chain([primero], trozos))
                yield from juntar_chat(eventos, datos) if chat else juntar_responses(eventos, datos)
            yield Replica(datos if chat else a_chat(datos, cuerpo), cabeceras)
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            servidor = self.original.url.netloc.decode()
            mensaje = f"{servidor} no devolvió una respuesta de chat. Revisa OPENAI_BASE_URL."
            raise ErrorDeModelo(mensaje) from None
