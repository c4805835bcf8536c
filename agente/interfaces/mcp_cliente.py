"""Las herramientas de un servidor MCP ajeno, como `Herramienta`s de nuestro bucle."""

import os
import re
from collections.abc import AsyncIterator, Collection, Iterator, Mapping, Sequence
from contextlib import ExitStack, asynccontextmanager, contextmanager, suppress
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

_TOPE = 1000  # de herramientas, y de páginas para listarlas
_NOMBRE = 64  # el más largo que admite OpenAI
_FORMA = (
    'La orden y las lecturas son listas: ["python", "servidor.py"], ["listar"]. '
    "En vez de la orden vale una URL como http://127.0.0.1:8000/mcp."
)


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
    """Las del servidor que arranca `orden`, o del de esa URL. Escribe toda la que no esté en `lecturas`."""
    if not orden or isinstance(lecturas, str):
        raise EntradaInvalida(_FORMA)
    with ExitStack() as pila:
        if isinstance(orden, str):
            transporte = _por_http(orden, cabeceras or {}, espera)
            queja = f"{_sitio(orden)} no responde como un servidor MCP, o no da permiso. "
            queja += "Comprueba que está en marcha, la URL (suele acabar en /mcp) y la clave de `cabeceras`."
        else:
            orden = list(map(str, orden))
            programa = StdioServerParameters(command=orden[0], args=orden[1:], env=dict(entorno or {}))
            errores = errores or pila.enter_context(open(os.devnull, "w", encoding="utf-8"))
            transporte = stdio_client(programa, errores)
            queja = f"«{orden[0]}» no arranca o no responde como un servidor MCP. Pruébalo en una terminal."
        # El SDK es asíncrono y el bucle no: el portal lo atiende desde otro hilo, también dentro de Jupyter.
        portal = pila.enter_context(start_blocking_portal())
        try:
            # Sin validar la salida: una escritura hecha no debe constar como fallida por cómo se cuenta.
            conexion = Client(transporte, read_timeout_seconds=espera, validate_tool_results=False)
            cliente = portal.wrap_async_context_manager(conexion)
            sesion = cliente.__enter__()
            pila.callback(cliente.__exit__, None, None, None)  # o envolvería tus errores en un ExceptionGroup
            anuncios = portal.call(_listar, sesion)
        except (OSError, MCPError, ValidationError, ExceptionGroup) as error:
            raise EntradaInvalida(queja) from error
        if sobran := sorted(set(lecturas) - set(anuncios)):
            raise EntradaInvalida(f"El servidor no tiene {', '.join(sobran)}. Tiene: {', '.join(anuncios)}.")
        # La identidad va al registro, y la orden o la URL pueden llevar una clave: se guarda su huella.
        servidor = Servidor(portal, sesion, f"mcp:{sha256(repr(orden).encode()).hexdigest()[:16]}")
        nombres = _nombres_para_el_modelo(anuncios)
        yield [servidor.adaptar(nombres[n], anuncio, n not in lecturas) for n, anuncio in anuncios.items()]


def _sitio(url: str) -> str:
    """Lo único de ella que se puede enseñar: el resto puede llevar una clave."""
    with suppress(httpx2.InvalidURL):
        if (partes := httpx2.URL(url)).scheme in ("http", "https") and partes.host:
            return partes.netloc.decode()
    raise EntradaInvalida(_FORMA)


@asynccontextmanager
async def _por_http(url: str, cabeceras: Mapping[str, str], espera: float) -> AsyncIterator[Any]:
    if not all(t.isascii() and t.isprintable() and t == t.strip() for t in chain(*cabeceras.items())):
        raise EntradaInvalida("Una cabecera lleva tildes, saltos o espacios de más: vuelve a copiarla.")
    via = httpx2.AsyncHTTPTransport() if es_local(url) else None  # así no pasa por un proxy
    http = httpx2.AsyncClient(headers=cabeceras, timeout=httpx2.Timeout(espera, read=None), transport=via)
    async with http, streamable_http_client(url, http_client=http, keep_open_on_network_error=True) as flujos:
        yield flujos


async def _listar(sesion: Client) -> dict[str, Tool]:
    """Ni una página vacía ni un cursor vacío acaban la lista: solo que no haya cursor, o que se repita."""
    anuncios: dict[str, Tool] = {}
    cursor, vistos = None, set[str | None]()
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
    limpios = {n: re.sub("[^A-Za-z0-9_-]", "_", n)[:_NOMBRE] or "_" for n in originales}
    nombres: dict[str, str] = {}
    for original in sorted(limpios, key=lambda n: (n != limpios[n], n)):
        opciones = chain([limpios[original]], (f"{limpios[original][: _NOMBRE - 5]}_{n}" for n in count(2)))
        nombres[original] = next(n for n in opciones if n not in nombres.values())
    return nombres
