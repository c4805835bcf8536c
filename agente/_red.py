"""Qué direcciones son de este equipo: lo que va a ellas no debe pasar por ningún proxy."""

import socket
from ipaddress import IPv6Address, ip_address
from urllib.parse import urlsplit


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
