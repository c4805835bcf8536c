"""Un transporte de httpx cuyas esperas se pueden cortar, hecho con el `network_backend` de httpcore.

El plazo de httpx vale para cada lectura, así que un servidor que gotea espacios no lo agota nunca.
Aquí se lee a pulsos, y entre uno y otro se vigila. Al cortar, httpcore cierra la conexión, que es
lo que hace que un servidor deje de generar.
"""

import math
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from importlib.util import find_spec
from time import monotonic
from typing import Any

import httpcore2
import httpx2

from agente._espera import PULSO, en_otro_hilo, vigilar
from agente._red import proxy_para


class Cortable(httpx2.BaseTransport):
    def __init__(self) -> None:
        self._conexiones: dict[tuple[str, bytes], httpcore2.ConnectionPool] = {}

    def handle_request(self, request: httpx2.Request) -> httpx2.Response:
        url = request.url
        destino = httpcore2.URL(scheme=url.raw_scheme, host=url.raw_host, port=url.port, target=url.raw_path)
        peticion = httpcore2.Request(
            request.method,
            destino,
            headers=request.headers.raw,
            content=request.stream,
            extensions=request.extensions,
        )
        with _como_httpx():
            respuesta = self._hacia(url).handle_request(peticion)
        cuerpo = Cuerpo(respuesta.iter_stream(), respuesta.close)
        return httpx2.Response(
            respuesta.status, headers=respuesta.headers, stream=cuerpo, extensions=respuesta.extensions
        )

    def _hacia(self, url: httpx2.URL) -> httpcore2.ConnectionPool:
        if (servidor := (url.scheme, url.netloc)) not in self._conexiones:
            self._conexiones[servidor] = httpcore2.ConnectionPool(
                proxy=_proxy(url), max_connections=None, keepalive_expiry=5, network_backend=_Red()
            )
        return self._conexiones[servidor]

    def close(self) -> None:
        for conexiones in self._conexiones.values():
            conexiones.close()

    __del__ = close


@dataclass
class Cuerpo(httpx2.SyncByteStream):
    """El cuerpo de una respuesta que aún está llegando, y cómo se deja de recibir."""

    trozos: Iterable[bytes]
    cerrar: Callable[[], object]

    def __iter__(self) -> Iterator[bytes]:
        with _como_httpx():
            yield from self.trozos

    def close(self) -> None:
        self.cerrar()


class _Red(httpcore2.NetworkBackend):
    def connect_tcp(self, *destino: Any, **opciones: Any) -> httpcore2.NetworkStream:
        # Ni resolver un nombre ni conectar se pueden hacer a pulsos.
        return _Conexion(en_otro_hilo(lambda: httpcore2.SyncBackend().connect_tcp(*destino, **opciones)))


@dataclass
class _Conexion(httpcore2.NetworkStream):
    real: httpcore2.NetworkStream

    def read(self, max_bytes: int, timeout: float | None = None) -> bytes:
        limite = monotonic() + (timeout or math.inf)
        while (queda := limite - monotonic()) > 0:
            vigilar()
            try:
                return self.real.read(max_bytes, min(queda, PULSO))
            except httpcore2.ReadTimeout:
                continue
        raise httpcore2.ReadTimeout

    def write(self, buffer: bytes, timeout: float | None = None) -> None:
        self.real.write(buffer, timeout)

    def start_tls(self, *contexto: Any, **opciones: Any) -> httpcore2.NetworkStream:
        return _Conexion(en_otro_hilo(lambda: self.real.start_tls(*contexto, **opciones)))

    def get_extra_info(self, info: str) -> Any:
        return self.real.get_extra_info(info)

    def close(self) -> None:
        self.real.close()


def _proxy(url: httpx2.URL) -> httpcore2.Proxy | None:
    if not (direccion := proxy_para(str(url))):
        return None
    try:
        proxy = httpx2.Proxy(direccion)
    except (ValueError, httpx2.InvalidURL) as error:
        raise httpx2.ProxyError("La dirección del proxy no vale.") from error
    if proxy.url.scheme.startswith("socks") and not find_spec("socksio"):
        raise httpx2.ProxyError("Un proxy SOCKS necesita el paquete socksio.")
    return httpcore2.Proxy(str(proxy.url), auth=proxy.raw_auth)


@contextmanager
def _como_httpx() -> Iterator[None]:
    """Cada error de httpcore tiene en httpx uno que se llama igual, y es el que el SDK conoce."""
    try:
        yield
    except (
        httpcore2.TimeoutException,
        httpcore2.NetworkError,
        httpcore2.ProtocolError,
        httpcore2.ProxyError,
        httpcore2.UnsupportedProtocol,
    ) as error:
        raise getattr(httpx2, type(error).__name__)(str(error)) from error
