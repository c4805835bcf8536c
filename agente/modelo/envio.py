"""Un solo envío: por la API que toque, de una vez o por trozos."""

import json
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from time import monotonic

import httpx2

from agente._contenido import SIN_ABRIR, Json, como_texto
from agente._espera import Escaparate
from agente.modelo.errores import ErrorDeModelo, Queja
from agente.modelo.habitos import Habitos
from agente.modelo.replica import Replica
from agente.modelo.responses import a_chat, a_responses, juntar_responses
from agente.modelo.trozos import eventos_de, juntar_chat, legible

CHAT = "/chat/completions"


@dataclass
class Envio:
    """Manda otro cuerpo con la dirección y las cabeceras de `original`. Un rechazo sale como `Queja`."""

    red: httpx2.BaseTransport
    original: httpx2.Request
    habitos: Habitos
    plazo: float  # segundos para cada envío
    limite: float  # el instante en que se acaba el tiempo de todos
    escaparate: Escaparate | None
    sin_limpiar: bool

    def __call__(self, cuerpo: Json) -> Replica:
        url = self.original.url
        if self.habitos.api == "responses":
            url = url.copy_with(path=url.path.removesuffix(CHAT) + "/responses")
            cuerpo = a_responses(cuerpo, self.habitos)
        segundos = max(min(self.plazo, self.limite - monotonic()), 0.001)
        peticion = httpx2.Request(
            "POST",
            url,
            headers=[par for par in self.original.headers.raw if par[0].lower() != b"content-length"],
            content=json.dumps(cuerpo, ensure_ascii=False).encode(errors="replace"),
            extensions={"timeout": httpx2.Timeout(segundos).as_dict()},
        )
        with closing(self.red.handle_request(peticion)) as respuesta:
            partes = self._leer(respuesta, cuerpo)
            while isinstance(parte := next(partes), str):
                self._mostrar(parte)
        escrito = como_texto(parte.mensaje.get("content"))
        self.habitos.piensa_sin_avisar |= "</think>" in escrito and bool(SIN_ABRIR.match(escrito))
        return parte

    def _leer(self, respuesta: httpx2.Response, cuerpo: Json) -> Iterator[str | Replica]:
        """Lo que lleva escrito y, al final, la réplica. Así, un fallo de quien lee no parece del servidor."""
        if not respuesta.is_success:
            raise Queja(respuesta.status_code, _explicacion(respuesta), respuesta.headers)
        chat = self.habitos.api != "responses"
        datos: Json = {}
        try:
            if cuerpo.get("stream") and not _es_json(respuesta):  # hay servidores que no hacen caso
                yield from (juntar_chat if chat else juntar_responses)(eventos_de(respuesta), datos)
            else:
                datos = json.loads(respuesta.read())
            yield Replica(datos if chat else a_chat(datos, cuerpo), respuesta.headers)
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError, httpx2.DecodingError):
            servidor = self.original.url.netloc.decode()
            mensaje = f"{servidor} no devolvió una respuesta de chat. Revisa OPENAI_BASE_URL."
            raise ErrorDeModelo(mensaje) from None

    def _mostrar(self, escrito: str) -> None:
        abre = "<think>" if self.habitos.piensa_sin_avisar else ""
        if self.escaparate:
            self.escaparate.mostrar(escrito if self.sin_limpiar else legible(abre + escrito))


def _es_json(respuesta: httpx2.Response) -> bool:
    return "json" in respuesta.headers.get("content-type", "") and not respuesta.read().startswith(b"data:")


def _explicacion(respuesta: httpx2.Response) -> object:
    try:
        return json.loads(respuesta.read())
    except (ValueError, RecursionError):
        return respuesta.text
