"""La entrada a la página de ofertas. Importarla no carga el ejemplo: eso ocurre al crear la aplicación."""

from agente.interfaces.web.portero import Portero
from agente.interfaces.web.sitio import Sitio
from agente.modelo import Cliente


def crear_app(portero: Portero, cliente: Cliente | None = None, *, clase: bool = False) -> Sitio:
    """La página, como aplicación ASGI. Sin `cliente` responden las reglas; con `clase`, añade el relevo."""
    from agente.interfaces.web.oferta_rutas import crear_pagina

    return crear_pagina(portero, cliente, clase)
