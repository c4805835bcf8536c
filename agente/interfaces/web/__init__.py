"""Páginas que cargan para cualquiera, un portero que decide quién ejecuta y el relevo de una clase."""

from agente.interfaces.web.chat import crear_chat
from agente.interfaces.web.oferta import crear_app
from agente.interfaces.web.portero import Portero
from agente.interfaces.web.rechazos import Rechazo
from agente.interfaces.web.servidor import Servidor
from agente.interfaces.web.sitio import crear_relevo

__all__ = ["Portero", "Rechazo", "Servidor", "crear_app", "crear_chat", "crear_relevo"]
