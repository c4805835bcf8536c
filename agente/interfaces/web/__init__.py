"""Páginas que cargan para cualquiera, un portero que decide quién ejecuta y el relevo de una clase."""

from agente.interfaces.web.chat import crear_chat
from agente.interfaces.web.portero import Portero
from agente.interfaces.web.rechazos import Rechazo
from agente.interfaces.web.servidor import Servidor
from agente.interfaces.web.sitio import Sitio, crear_relevo
from agente.modelo import Cliente

__all__ = ["Portero", "Rechazo", "Servidor", "crear_app", "crear_chat", "crear_relevo"]


def crear_app(portero: Portero, cliente: Cliente | None = None, *, clase: bool = False) -> Sitio:
    """La página de ofertas, como aplicación ASGI. Sin `cliente` responden las reglas."""
    from agente.interfaces.web.oferta import con_ofertas  # hasta aquí, no se carga ese ejemplo

    return con_ofertas(Sitio(portero, cliente, clase))
