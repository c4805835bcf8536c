"""Uvicorn, en primer plano para la terminal o en un hilo para un cuaderno."""

import asyncio
import socket
from threading import Thread
from types import FrameType
from typing import Self

import uvicorn
from fastapi import FastAPI

from agente._errores import EntradaInvalida


class _Uvicorn(uvicorn.Server):
    """Al parar cuelga a quien siga esperando. Si cancelara sus tareas, cada una dejaría su pila impresa."""

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        def colgar() -> None:
            for conexion in list(self.server_state.connections):
                conexion.transport.abort()

        asyncio.get_running_loop().call_later(0.5, colgar)
        await super().shutdown(sockets)

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        super().handle_exit(sig, frame)
        self.force_exit = False  # un segundo Ctrl+C no adelanta nada, y sí cancela


class Servidor:
    """Ocupa el puerto al crearse (con 0, uno libre), así que `url` vale desde el primer momento."""

    def __init__(self, app: FastAPI, puerto: int = 0, host: str = "127.0.0.1") -> None:
        familia = socket.AF_INET6 if ":" in host else socket.AF_INET
        try:
            if not 0 <= puerto <= 65535:
                raise ValueError("el puerto va de 0 a 65535")
            self._enchufe = socket.create_server((host, puerto), family=familia, backlog=2048)
        except (OSError, ValueError, TypeError) as error:
            raise EntradaInvalida(
                f"No se puede escuchar en {host}:{puerto} ({error}). Elige otro con --puerto o --host."
            ) from error
        # Sin esto, el cuerpo de cada respuesta espera 40 ms al acuse de recibo de sus cabeceras.
        self._enchufe.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.puerto: int = self._enchufe.getsockname()[1]
        self.url = f"http://{f'[{host}]' if ':' in host else host}:{self.puerto}/"
        # Sin registro de accesos: si alguien pusiera su token en la URL, quedaría escrito.
        ajustes = uvicorn.Config(
            app, log_config=None, access_log=False, ws="none", timeout_graceful_shutdown=30
        )
        self._uvicorn = _Uvicorn(ajustes)
        self._hilo = Thread(target=self.servir, daemon=True)

    def servir(self) -> None:
        """Atiende hasta Ctrl+C."""
        self._uvicorn.run([self._enchufe])

    def iniciar(self) -> Self:
        """Atiende desde otro hilo, hasta `parar`."""
        self._hilo.start()
        return self

    def parar(self, *_: object) -> None:
        self._uvicorn.should_exit = True
        self._hilo.join()

    __enter__, __exit__ = iniciar, parar
