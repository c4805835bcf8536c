"""Por qué proxy se llega a una dirección. A las de este equipo, por ninguno."""

import socket
from ipaddress import IPv6Address, ip_address, ip_network
from urllib.parse import SplitResult, urlsplit
from urllib.request import getproxies


def es_local(url: str) -> bool:
    """`localhost`, `*.localhost`, `127.x`, `127.1`, `0.0.0.0`, `[::1]`… sin consultar al DNS."""
    equipo = (urlsplit(url).hostname or "").rstrip(".")
    if equipo.rpartition(".")[2] in ("localhost", "ip6-localhost") or equipo == "localhost.localdomain":
        return True
    try:
        ip = ip_address(equipo if ":" in equipo else socket.inet_aton(equipo))
    except (OSError, ValueError):
        return False
    if isinstance(ip, IPv6Address):
        ip = ip.ipv4_mapped or ip
    return ip.is_loopback or ip.is_unspecified


def proxy_para(url: str) -> str | None:
    """El del entorno o el del sistema, salvo que la dirección sea local o esté en NO_PROXY."""
    partes, proxies = urlsplit(url), getproxies()
    proxy = proxies.get(partes.scheme) or proxies.get("all")
    exenta = any(_abarca(regla.strip(), partes) for regla in proxies.get("no", "").lower().split(","))
    if not proxy or exenta or es_local(url):
        return None
    return proxy if "://" in proxy else f"http://{proxy}"


def _abarca(regla: str, url: SplitResult) -> bool:
    """Una regla es `*`, un dominio con sus subdominios, `equipo:puerto` o una red como `10.0.0.0/8`."""
    nombre = regla.rpartition("://")[2].strip("*./")
    try:
        return ip_address(url.hostname or "") in ip_network(nombre.strip("[]"), strict=False)
    except ValueError:
        equipos = (url.hostname, url.netloc.lower())
        return regla == "*" or bool(nombre and any(f".{e}".endswith(f".{nombre}") for e in equipos))
