"""Las herramientas de un servidor MCP ajeno, como `Herramienta`s de nuestro bucle."""

import os
import re
from collections.abc import AsyncIterator, Collection, Iterator, Mapping, Sequence
from contextlib import ExitStack, asynccontextmanager, contextmanager
from hashlib import sha256
from itertools import chain, count
from typing import Any, TextIO

import httpx2
from anyio.from_thread import start_blocking_portal
from mcp import Client, MCPError, StdioServerParameters
from mcp.client.stdio import stdio_client
from mcp.client.streamable_http import streamable_http_client
from mcp.types import Tool
from pydantic import ValidationError

from agente._errores import EntradaInvalida
from agente._red import es_local
from agente.interfaces.mcp_remota import Servidor
from agente.motor import Herramienta

__all__ = ["herramientas_mcp"]

_TOPE = 1000  # de herramientas, y de páginas para listarlas
_NOMBRE = 64  # el más largo que admite OpenAI


@contextmanager
def herramientas_mcp(
    orden: Sequence[str] | str,
    *,
    lecturas: Collection[str] = (),
    entorno: Mapping[str, str] | None = None,
    espera: float = 120,
    errores: TextIO | None = None,
    cabeceras: Mapping[str, str] | None = None,
) -> Iterator[list[Herramienta]]:
    """Las herramientas del servidor que arranca `orden`, o del de esa URL.

    Toda la que no nombres en `lecturas` es una escritura.
    """
    es_url = isinstance(orden, str) and re.match("(?i)https?://", orden)
    if not orden or (isinstance(orden, str) and not es_url) or isinstance(lecturas, str):
        raise EntradaInvalida(
            'La orden y las lecturas son listas: ["python", "servidor.py"], ["listar"]. '
            "En vez de la orden vale una URL que empiece por http:// o https://."
        )
    with ExitStack() as pila:
        if isinstance(orden, str):
            servidor: _Programa | _Remoto = _Remoto(orden, cabeceras or {}, espera)
        else:
            errores = errores or pila.enter_context(open(os.devnull, "w", encoding="utf-8"))
            servidor = _Programa(orden, entorno or {}, errores)
        # El SDK es asíncrono y el bucle no: el portal lo atiende desde otro hilo, también dentro de Jupyter.
        portal = pila.enter_context(start_blocking_portal())
        try:
            # Sin validar la salida: una escritura hecha no debe constar como fallida por cómo se cuenta.
            conexion = Client(servidor.transporte(), read_timeout_seconds=espera, validate_tool_results=False)
            cliente = portal.wrap_async_context_manager(conexion)
            sesion = cliente.__enter__()
            pila.callback(cliente.__exit__, None, None, None)  # o envolvería tus errores en un ExceptionGroup
            anuncios = portal.call(_listar, sesion)
        except (OSError, MCPError, ValidationError, ExceptionGroup) as error:
            raise EntradaInvalida(servidor.queja()) from error
        if sobran := sorted(set(lecturas) - set(anuncios)):
            raise EntradaInvalida(f"El servidor no tiene {', '.join(sobran)}. Tiene: {', '.join(anuncios)}.")
        # La identidad va al registro, y la orden o la URL pueden llevar una clave: se guarda su huella.
        huella = sha256(repr(orden if isinstance(orden, str) else list(map(str, orden))).encode()).hexdigest()
        remoto, nombres = Servidor(portal, sesion, f"mcp:{huella[:16]}"), _nombres_para_el_modelo(anuncios)
        yield [remoto.adaptar(nombres[n], anuncio, n not in lecturas) for n, anuncio in anuncios.items()]


class _Programa:
    """Un servidor que arrancamos nosotros, y al que se habla por stdio."""

    def __init__(self, orden: Sequence[str], entorno: Mapping[str, str], errores: TextIO) -> None:
        programa, *argumentos = map(str, orden)
        self._orden = StdioServerParameters(command=programa, args=argumentos, env=dict(entorno))
        self._errores = errores

    def transporte(self) -> Any:
        return stdio_client(self._orden, errlog=self._errores)

    def queja(self) -> str:
        programa = self._orden.command
        return f"«{programa}» no arranca o no responde como un servidor MCP. Pruébalo en una terminal."


class _Remoto:
    """Un servidor que ya está en marcha, y al que se habla por Streamable HTTP."""

    def __init__(self, url: str, cabeceras: Mapping[str, str], espera: float) -> None:
        try:
            self._sitio = httpx2.URL(url).netloc.decode()  # el resto de la URL puede llevar una clave
        except httpx2.InvalidURL:
            self._sitio = ""
        if not self._sitio:
            raise EntradaInvalida("La URL del servidor debe ser como http://127.0.0.1:8000/mcp.")
        if not all(t.isascii() and t.isprintable() and t == t.strip() for t in chain(*cabeceras.items())):
            raise EntradaInvalida("Una cabecera lleva tildes, saltos o espacios de más: vuelve a copiarla.")
        self._url, self._cabeceras, self._espera = url, dict(cabeceras), espera
        self._estado: int | None = None  # de la última respuesta; el SDK no lo cuenta

    @asynccontextmanager
    async def transporte(self) -> AsyncIterator[Any]:
        async def apuntar(respuesta: httpx2.Response) -> None:
            if respuesta.request.method == "POST":
                self._estado = respuesta.status_code

        plazo, ganchos = httpx2.Timeout(self._espera, read=None), {"response": [apuntar]}
        via = httpx2.AsyncHTTPTransport() if es_local(self._url) else None  # así no pasa por un proxy
        async with (
            httpx2.AsyncClient(
                headers=self._cabeceras, timeout=plazo, event_hooks=ganchos, transport=via
            ) as http,
            streamable_http_client(self._url, http_client=http, keep_open_on_network_error=True) as flujos,
        ):
            yield flujos

    def queja(self) -> str:
        if self._estado is None:
            return f"{self._sitio} no responde. Comprueba la URL y que el servidor está en marcha."
        if self._estado in (401, 403):
            return f"{self._sitio} no da permiso (error {self._estado}). Revisa la clave de `cabeceras`."
        return (
            f"{self._sitio} no responde como un servidor MCP por Streamable HTTP (estado {self._estado}). "
            "Revisa la URL: suele acabar en /mcp."
        )


async def _listar(sesion: Client) -> dict[str, Tool]:
    """Ni una página vacía ni un cursor vacío acaban la lista: solo que no haya cursor, o que se repita."""
    anuncios: dict[str, Tool] = {}
    cursor: str | None = None
    vistos: set[str | None] = set()
    while cursor not in vistos:
        vistos.add(cursor)
        pagina = await sesion.list_tools(cursor=cursor)
        anuncios |= {anuncio.name: anuncio for anuncio in pagina.tools}
        if max(len(anuncios), len(vistos)) > _TOPE:
            raise EntradaInvalida(f"La lista del servidor pasa de {_TOPE} herramientas o páginas.")
        cursor = pagina.next_cursor
    return anuncios


def _nombres_para_el_modelo(originales: Collection[str]) -> dict[str, str]:
    """MCP admite nombres que OpenAI no. El que ya vale se conserva, y los demás se numeran si coinciden."""
    limpios = {n: re.sub("[^A-Za-z0-9_-]", "_", n)[:_NOMBRE] or "_" for n in sorted(originales)}
    nombres = {original: limpio for original, limpio in limpios.items() if original == limpio}
    for original, limpio in limpios.items():
        if original not in nombres:
            numerados = (f"{limpio[: _NOMBRE - 5]}_{n}" for n in count(2))
            nombres[original] = next(n for n in chain([limpio], numerados) if n not in nombres.values())
    return nombres
