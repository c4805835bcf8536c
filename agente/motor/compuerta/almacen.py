"""Lo que un almacén le puede ofrecer a la compuerta, y cómo se apaña esta con lo que haya."""

import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from dataclasses import dataclass
from pathlib import Path
from secrets import token_hex
from typing import Any, Protocol, runtime_checkable

from agente.motor.compuerta.base import BaseSQLite
from agente.motor.compuerta.cambios import Vista
from agente.motor.compuerta.registro import Registro
from agente.motor.compuerta.sellos import retrato

_PROCESO = token_hex(8)


@runtime_checkable
class ConRelectura(Protocol):
    def releer(self, objeto: Any, /) -> object:
        """El valor actual de un `Cambio.objeto`, o `None` si no existe."""


@runtime_checkable
class ConTransaccion(Protocol):
    def transaccion(self) -> AbstractContextManager[object]:
        """Un `with` que aparta a los demás y lo deshace todo si algo falla."""


@runtime_checkable
class ConRegistro(Protocol):
    @property
    def registro(self) -> Registro:
        """Dónde se anotan sus propuestas."""


@runtime_checkable
class ConIdentidad(Protocol):
    @property
    def identidad(self) -> str:
        """Lo que lo distingue de otro almacén en cualquier proceso: su ruta, su URL."""


@runtime_checkable
class _ConConexion(Protocol):
    conexion: object


class _FinDelEnsayo(Exception):
    """Atraviesa una transacción para que se deshaga."""


@dataclass(frozen=True)
class Destino:
    """Un almacén cualquiera junto a su registro. `datos` es lo que recibe la herramienta."""

    almacen: object
    registro: Registro
    datos: object

    @property
    def compartido(self) -> bool:
        """Si el registro va por la conexión de los datos."""
        return self.registro.compartido and self._conexion() in (None, self.registro.base.conexion)

    @property
    def deshace(self) -> bool:
        return self.compartido or isinstance(self.almacen, ConTransaccion)

    def transaccion(self) -> AbstractContextManager[object]:
        if isinstance(self.almacen, ConTransaccion):
            return self.almacen.transaccion()
        return self.registro.transaccion() if self.compartido else nullcontext()

    @contextmanager
    def ensayo(self, *, anidado: bool = False) -> Iterator[None]:
        """Deshace al salir lo que se escriba dentro, si puede. Solo la del registro se sabe anidar."""
        propia = self.registro.transaccion if self.compartido else nullcontext
        with suppress(_FinDelEnsayo), propia() if anidado else self.transaccion():
            yield
            raise _FinDelEnsayo

    def releer(self, vista: Vista | None) -> dict[str, Any] | None:
        """Lo que hay ahora en cada objeto de la vista, o `None` si no hay forma de saberlo."""
        if vista is not None and isinstance(self.almacen, ConRelectura):
            with suppress(Exception):
                return {str(c.objeto): retrato(self.almacen.releer(c.objeto)) for c in vista.cambios}
        return None

    def sin_confirmar(self) -> bool:
        """Si su conexión retiene cambios: ella los ve al releer, pero no están en el disco."""
        conexion = self._conexion()
        if conexion is None or self.compartido:
            return False
        with suppress(Exception):
            return BaseSQLite(conexion).en_transaccion()
        return False

    @property
    def marca(self) -> str:
        """Para qué almacén es una propuesta. Sin identidad, «~ámbito:objeto», que solo vale en su ámbito."""
        for donde in (self.datos, self.almacen):
            if isinstance(donde, ConIdentidad | Path):
                identidad = str(donde.resolve() if isinstance(donde, Path) else donde.identidad)
                archivo = self.registro.base.filas("PRAGMA database_list")[0][2]
                # Un archivo que lleva dentro su registro sigue siendo el mismo aunque se mueva.
                return "=" if archivo and str(Path(archivo).resolve()) == identidad else f"={identidad}"
        donde = self.datos if self.almacen is None else self.almacen
        # Dos diccionarios son siempre dos almacenes; otros dos objetos pueden ser el mismo, reabierto.
        ambito = _PROCESO if isinstance(donde, dict) else self.registro.sesion
        return "" if donde is None else f"~{ambito}:{id(donde)}"

    def es(self, marca: str) -> bool:
        """Falso si consta que esa marca es de otro almacén."""
        mia = self.marca
        comparables = marca.startswith("=") or marca.partition(":")[0] == mia.partition(":")[0]
        return marca == mia or not comparables

    def _conexion(self) -> sqlite3.Connection | None:
        """La de los datos, si el almacén la deja ver."""
        almacen = self.almacen
        for conexion in (almacen, almacen.conexion if isinstance(almacen, _ConConexion) else None):
            if isinstance(conexion, sqlite3.Connection):
                return conexion
        return None
