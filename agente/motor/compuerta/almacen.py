"""Lo que un almacén le puede ofrecer a la compuerta, y cómo se apaña esta con lo que haya."""

import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Any, Protocol, runtime_checkable

from agente.motor.compuerta.cambios import Propuesta, Vista
from agente.motor.compuerta.registro import Registro
from agente.motor.compuerta.sellos import retrato
from agente.motor.diferidos import terminar


@runtime_checkable
class ConRelectura(Protocol):
    def releer(self, objeto: Any, /) -> object:
        """El valor actual de un `Cambio.objeto`, o `None` si no existe."""


@runtime_checkable
class ConTransaccion(Protocol):
    def transaccion(self) -> AbstractContextManager[object]:
        """Un `with` que aparta a los demás y, si algo falla, deshace lo escrito en él."""


@runtime_checkable
class ConRegistro(Protocol):
    registro: Registro  # dónde se anotan sus propuestas


@runtime_checkable
class ConIdentidad(Protocol):
    identidad: str  # lo que lo distingue de otro en cualquier proceso: su ruta, su URL


class Destino:
    """Un almacén cualquiera, junto a su registro. Uno `remoto` nunca comparte con él la transacción."""

    def __init__(self, almacen: object, registro: Registro, *, remoto: bool = False) -> None:
        self.almacen, self.registro, self.averia = almacen, registro, ""
        conexion = getattr(almacen, "conexion", almacen)
        self.conexion = conexion if isinstance(conexion, sqlite3.Connection) else None
        self.compartido = registro.compartido and not remoto and self.conexion in (None, registro.conexion)
        self.deshace = self.compartido or isinstance(almacen, ConTransaccion)
        # Desde aquí no se ve si una herramienta llama además a otro sistema: lo tiene que decir el almacén.
        self.deshace_todo = self.deshace and getattr(almacen, "deshace_todo", False) is True
        identidad = str(almacen.resolve() if isinstance(almacen, Path) else getattr(almacen, "identidad", ""))
        # «=» a secas es el archivo que lleva dentro el registro: sigue siendo el mismo aunque se mueva.
        self.identidad = "=" if identidad == str(registro.ruta) else identidad and f"={identidad}"

    def es_el_de(self, propuesta: Propuesta) -> bool:
        """Al almacén que no dijo quién era solo lo reconoce el `Registro` que lo vio."""
        if propuesta.almacen.startswith("="):
            return propuesta.almacen == self.identidad
        return self.registro.objetos.get(propuesta.id) in (None, id(self.almacen))

    @contextmanager
    def transaccion(self, *, tambien_la_suya: bool = True) -> Iterator[None]:
        """La del registro, si va con los datos, y la del almacén. Solo la primera se sabe anidar."""
        suya = getattr(self.almacen, "transaccion", nullcontext) if tambien_la_suya else nullcontext
        with self.registro.transaccion() if self.compartido else nullcontext(), suya():
            yield

    def releer(self, vista: Vista | None) -> dict[str, Any]:
        """Lo que hay ahora en cada objeto de la vista, o nada si no hay forma de saberlo."""
        if vista and isinstance(self.almacen, ConRelectura):
            try:
                leer = self.almacen.releer
                return {str(c.objeto): retrato(terminar(leer(c.objeto))) for c in vista.cambios}
            except Exception as error:
                self.averia = f"releer lanzó {type(error).__name__}: {error}"
        return {}

    def sin_confirmar(self) -> bool:
        """Si su conexión retiene cambios: ella los ve al releer, pero no están en el disco."""
        with suppress(sqlite3.Error):
            return self.conexion is not None and not self.compartido and self.conexion.in_transaction
        return False
