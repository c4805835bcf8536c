"""Conexiones cuyas esperas se pueden cortar, hechas con el `network_backend` de httpcore.

Se lee a pulsos, y entre uno y otro se vigila. Al cortar, httpcore cierra la conexión, que es lo que
hace que un servidor deje de generar.
"""

import math
from collections.abc import Generator, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from importlib.util import find_spec
from time import monotonic
from typing import Any

import httpcore2
import httpx2

from agente._espera import PULSO, en_otro_hilo, vigilar
from agente._red import proxy_para
from agente.modelo.errores import ErrorDeModelo, Queja

_DEL_CUERPO = (b"content-length", b"transfer-encoding", b"accept-encoding")
_FALLOS = (httpcore2.TimeoutException, httpcore2.NetworkError, httpcore2.ProtocolError, httpcore2.ProxyError)


@dataclass
class Red:
    """Con un cliente `ajeno` se envía por él, y los proxies y el corte son cosa suya."""

    ajeno: httpx2.Client | None = None
    _destinos: dict[str, tuple[httpcore2.ConnectionPool, httpcore2.URL]] = field(default_factory=dict)

    def enviar(
        self, original: httpx2.Request, url: httpx2.URL, cuerpo: bytes, segundos: float
    ) -> tuple[int, dict[str, str], Generator[bytes, None, None]]:
        """Manda `cuerpo` con el método y las cabeceras de `original`. Da el estado, las suyas y su cuerpo."""
        cabeceras = [par for par in original.headers.raw if par[0].lower() not in _DEL_CUERPO]
        cabeceras += [(b"Accept-Encoding", b"identity"), (b"Content-Length", b"%d" % len(cuerpo))]
        plazos = dict.fromkeys(("connect", "read"), max(segundos, 0.001))
        partes: dict[str, Any] = {"headers": cabeceras, "content": cuerpo, "extensions": {"timeout": plazos}}
        if self.ajeno:
            r = self.ajeno.send(self.ajeno.build_request(original.method, url, **partes), stream=True)
            recibidas = {k: v for k, v in r.headers.items() if k != "content-encoding" and v.isascii()}
            return r.status_code, recibidas, _leer(r, r.iter_bytes(), url)
        try:
            conexiones, destino = self._hacia(url)
            http = conexiones.handle_request(httpcore2.Request(original.method, destino, **partes))
        except (*_FALLOS, OSError) as error:
            raise _explicar(error, url) from None
        recibidas = {k.decode().lower(): v.decode("ascii", "ignore") for k, v in http.headers}
        trozos = http.iter_stream()
        if recibidas.pop("content-encoding", ""):  # hay pasarelas que comprimen aunque no se les pida
            trozos = httpx2.Response(200, headers=http.headers, content=trozos).iter_bytes()
        return http.status, recibidas, _leer(http, trozos, url)

    def _hacia(self, url: httpx2.URL) -> tuple[httpcore2.ConnectionPool, httpcore2.URL]:
        if (direccion := str(url)) not in self._destinos:
            conexiones = httpcore2.ConnectionPool(
                proxy=_proxy(direccion), max_connections=None, keepalive_expiry=5, network_backend=_APulsos()
            )
            self._destinos[direccion] = conexiones, httpcore2.URL(direccion)
        return self._destinos[direccion]

    def close(self) -> None:
        for conexiones, _ in self._destinos.values():
            conexiones.close()

    __del__ = close


class _APulsos(httpcore2.NetworkBackend):
    def connect_tcp(self, *destino: Any, **opciones: Any) -> httpcore2.NetworkStream:
        # Ni resolver un nombre ni conectar se pueden hacer a pulsos.
        return _Conexion(en_otro_hilo(lambda: httpcore2.SyncBackend().connect_tcp(*destino, **opciones)))


@dataclass
class _Conexion(httpcore2.NetworkStream):
    """El plazo cuenta desde que se envió la petición. Por lectura, quien gotea espacios no lo agotaría."""

    real: httpcore2.NetworkStream
    enviada: float = 0
    pendiente: bytes = b""

    def write(self, buffer: bytes, timeout: float | None = None) -> None:
        self.pendiente += buffer  # cabeceras y cuerpo salen juntos, cuando se pide la respuesta

    def read(self, max_bytes: int, timeout: float | None = None) -> bytes:
        if self.pendiente:
            peticion, self.pendiente, self.enviada = self.pendiente, b"", monotonic()
            with suppress(httpcore2.WriteError):  # puede haber colgado tras dejar escrito el porqué
                self.real.write(peticion, timeout)
        while (queda := self.enviada + (timeout or math.inf) - monotonic()) > 0:
            vigilar()
            try:
                return self.real.read(max_bytes, min(queda, PULSO))
            except httpcore2.ReadTimeout:
                continue
        raise httpcore2.ReadTimeout

    def start_tls(self, *contexto: Any, **opciones: Any) -> httpcore2.NetworkStream:
        return _Conexion(en_otro_hilo(lambda: self.real.start_tls(*contexto, **opciones)))

    def get_extra_info(self, info: str) -> Any:
        return self.real.get_extra_info(info)

    def close(self) -> None:
        self.real.close()


def _leer(http: Any, trozos: Iterable[bytes], url: httpx2.URL) -> Generator[bytes, None, None]:
    try:
        yield from trozos
    except httpcore2.TimeoutException as error:
        raise _explicar(error, url) from None
    except (*_FALLOS, httpx2.DecodingError):
        raise Queja(200, "La respuesta se interrumpió.", {}) from None
    finally:
        http.close()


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


def _explicar(error: Exception, url: httpx2.URL) -> ErrorDeModelo:
    servidor = url.netloc.decode()
    if isinstance(error, httpcore2.TimeoutException):
        return ErrorDeModelo(f"{servidor} no respondió a tiempo. Repite o sube AGENTE_ESPERA (en segundos).")
    remedio = "Comprueba que está en marcha y revisa OPENAI_BASE_URL."
    if isinstance(error, httpcore2.ProxyError):
        remedio = f"Revisa HTTPS_PROXY, HTTP_PROXY y ALL_PROXY: {error}"
    elif "SSL" in repr(error) or isinstance(error, OSError):
        remedio = f"Falla el cifrado. Revisa el https de OPENAI_BASE_URL, y SSL_CERT_FILE: {error}"
    no_salio = isinstance(error, httpcore2.ConnectError | httpcore2.ProxyError | OSError)
    return ErrorDeModelo(f"No hay conexión con {servidor}. {remedio}", causa="conexion" if no_salio else "")
