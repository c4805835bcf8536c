"""La entrada a la página de ofertas. Importarla no carga el ejemplo: eso ocurre al crear la aplicación."""

from fastapi import FastAPI

from agente.interfaces.web.portero import Portero
from agente.interfaces.web.sitio import Sitio
from agente.modelo import Cliente


def crear_app(portero: Portero, cliente: Cliente | None = None, *, clase: bool = False) -> FastAPI:
    """La página, como aplicación ASGI. Sin `cliente` responden las reglas; con `clase`, añade el relevo."""
    from agente.interfaces.web.oferta_rutas import PaginaDeOfertas

    return PaginaDeOfertas(Sitio(portero, cliente, clase)).sitio.app
