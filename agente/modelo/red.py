"""Un transporte de httpx cuyas esperas se pueden cortar, hecho con el `network_backend` de httpcore.

Se lee a pulsos, y entre uno y otro se vigila. Al cortar, httpcore cierra la conexión, que es lo que
hace que un servidor deje de generar.
"""

import math
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from importlib.util import find_spec
from time import monotonic
from typing import Any

import httpcore2
import httpx2

from agente._espera import PULSO, en_otro_hilo, vigilar
from agente._red import proxy_para
from agente.modelo.errores import ErrorDeModelo


class Cortable(httpx2.BaseTransport):
    """Un fallo de la red sale como un `ErrorDeModelo`."""

    def __init__(self) -> None:
        self._conexiones: dict[str, httpcore2.ConnectionPool] = {}

    def handle_request(self, request: httpx2.Request) -> httpx2.Response:
        url, servidor = request.url, request.url.netloc.decode()
        destino = httpcore2.URL(scheme=url.raw_scheme, host=url.raw_host, port=url.port, target=url.raw_path)
        peticion = httpcore2.Request(
            request.method,
            destino,
            headers=request.headers.raw,
            content=request.stream,
            extensions=request.extensions,
        )
        with _explicando(servidor):
            respuesta = self._hacia(f"{url.scheme}://{servidor}").handle_request(peticion)

        def trozos() -> Iterator[bytes]:
            with _explicando(servidor):
                yield from respuesta.iter_stream()

        cuerpo = Cuerpo(trozos(), respuesta.close)
        return httpx2.Response(respuesta.status, headers=respuesta.headers, stream=cuerpo, request=request)

    def _hacia(self, origen: str) -> httpcore2.ConnectionPool:
        if origen not in self._conexiones:
            self._conexiones[origen] = httpcore2.ConnectionPool(
                proxy=_proxy(origen), max_connections=None, keepalive_expiry=5, network_backend=_Red()
            )
        return self._conexiones[origen]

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
        return iter(self.trozos)

    def close(self) -> None:
        self.cerrar()


class _Red(httpcore2.NetworkBackend):
    def connect_tcp(self, *destino: Any, **opciones: Any) -> httpcore2.NetworkStream:
        # Ni resolver un nombre ni conectar se pueden hacer a pulsos.
        return _Conexion(en_otro_hilo(lambda: httpcore2.SyncBackend().connect_tcp(*destino, **opciones)))


@dataclass
class _Conexion(httpcore2.NetworkStream):
    """El plazo cuenta desde que se envió la petición. Por lectura, quien gotea espacios no lo agotaría."""

    real: httpcore2.NetworkStream
    enviada: float = 0

    def write(self, buffer: bytes, timeout: float | None = None) -> None:
        self.real.write(buffer, timeout)
        self.enviada = monotonic()

    def read(self, max_bytes: int, timeout: float | None = None) -> bytes:
        while (queda := self.enviada + (timeout or math.inf) - monotonic()) > 0:
            vigilar()
            with suppress(httpcore2.ReadTimeout):
                return self.real.read(max_bytes, min(queda, PULSO))
        raise httpcore2.ReadTimeout

    def start_tls(self, *contexto: Any, **opciones: Any) -> httpcore2.NetworkStream:
        return _Conexion(en_otro_hilo(lambda: self.real.start_tls(*contexto, **opciones)))

    def get_extra_info(self, info: str) -> Any:
        return self.real.get_extra_info(info)

    def close(self) -> None:
        self.real.close()


def _proxy(origen: str) -> httpcore2.Proxy | None:
    if not (direccion := proxy_para(origen)):
        return None
    try:
        proxy = httpx2.Proxy(direccion)
    except (ValueError, httpx2.InvalidURL):
        raise httpcore2.ProxyError("La dirección del proxy no vale.") from None
    if proxy.url.scheme.startswith("socks") and not find_spec("socksio"):
        raise httpcore2.ProxyError("Un proxy SOCKS necesita el paquete socksio.")
    return httpcore2.Proxy(str(proxy.url), auth=proxy.raw_auth)


@contextmanager
def _explicando(servidor: str) -> Iterator[None]:
    try:
        yield
    except httpcore2.TimeoutException:
        remedio = "Vuelve a intentarlo o sube AGENTE_ESPERA (en segundos)."
        raise ErrorDeModelo(f"{servidor} no respondió a tiempo. {remedio}") from None
    except httpcore2.ProxyError as error:
        remedio = f"Revisa HTTPS_PROXY, HTTP_PROXY y ALL_PROXY: {error}"
        raise ErrorDeModelo(f"No hay conexión con {servidor}. {remedio}", causa="conexion") from None
    except (httpcore2.NetworkError, httpcore2.ProtocolError, httpcore2.UnsupportedProtocol) as error:
        remedio = "Comprueba que está en marcha y revisa OPENAI_BASE_URL."
        causa = "conexion" if isinstance(error, httpcore2.ConnectError) else ""
        raise ErrorDeModelo(f"No hay conexión con {servidor}. {remedio}", causa=causa) from None
