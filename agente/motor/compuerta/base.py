"""Una conexión SQLite que no deja transacciones a medias y explica sus errores."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from itertools import count
from pathlib import Path
from threading import RLock

from agente._errores import EntradaInvalida
from agente.motor.resultados import ErrorDeHerramienta

_CAUSAS = {
    "SQLITE_BUSY": "está ocupada por otro programa: vuelve a intentarlo cuando acabe",
    "SQLITE_LOCKED": "está ocupada por otro programa: vuelve a intentarlo cuando acabe",
    "SQLITE_FULL": "no cabe en el disco: libera espacio",
    "SQLITE_READONLY": "es de solo lectura: revisa sus permisos",
    "SQLITE_CORRUPT": "está dañada: recupera una copia",
}
_TURNOS: ContextVar[tuple[object, ...]] = ContextVar("turnos", default=())


class ErrorDeBase(ErrorDeHerramienta, EntradaInvalida, sqlite3.OperationalError):
    """La base de datos no deja leer o escribir ahora. En el bucle, el modelo lo recibe como un `Fallo`."""

    def __init__(self, que_pasa: str, causa: str | None = None) -> None:
        super().__init__("base_inaccesible", f"La base de datos {que_pasa}.")
        if causa:  # el texto de SQLite es para la persona, no para el modelo
            self.fallo.causa, self.args = causa, (f"{self} ({causa})",)


class BaseSQLite:
    """Los hilos que la comparten se turnan: ninguno ve la transacción de otro a medias."""

    def __init__(self, conexion: sqlite3.Connection) -> None:
        self.conexion = conexion
        self._cerrojo, self._puntos = RLock(), count()
        self._turno_de: object = None

    def filas(self, sql: str, *valores: object) -> list[sqlite3.Row]:
        try:
            with self._turno():
                cursor = self.conexion.cursor()
                cursor.row_factory = sqlite3.Row
                return cursor.execute(sql, valores).fetchall()
        except sqlite3.Error as error:
            raise _explicar(error) from error

    def ruta(self) -> Path | None:
        """Su archivo, o `None` si vive en memoria."""
        archivo = self.filas("PRAGMA database_list")[0]["file"]
        return Path(archivo).resolve() if archivo else None

    def en_transaccion(self) -> bool:
        with self._turno():
            self.filas("SELECT 1")  # si está cerrada o es de otro hilo, que lo diga con un error claro
            return self.conexion.in_transaction

    def exigir_libre(self) -> None:
        """Dentro de una transacción ajena, lo anotado solo se guardaría si su dueño la confirmase."""
        if self.en_transaccion():
            raise ErrorDeBase(
                "tiene una transacción sin confirmar: haz commit() o rollback() antes de usar la compuerta, "
                "y no te conectes con autocommit=False"
            )

    @contextmanager
    def transaccion(self, *, escribe: bool = True) -> Iterator[None]:
        """Todo o nada, y sin nadie más escribiendo mientras tanto. Se puede anidar."""
        with self._turno():
            anidada = self.en_transaccion()
            with self._punto() if anidada else self.confirmando():
                if not anidada:
                    self.filas("BEGIN IMMEDIATE" if escribe else "BEGIN")
                yield

    @contextmanager
    def confirmando(self) -> Iterator[None]:
        """Confirma lo que quede abierto al salir o, si algo falla, lo deshace."""
        with self._turno():
            try:
                with self.conexion:  # deshace desde C, donde un Ctrl+C no puede colarse
                    yield
                    if self.conexion.in_transaction:
                        self.filas("COMMIT")
            finally:
                if self.conexion.in_transaction:  # con autocommit=True, ese `with` no hace nada
                    self.filas("ROLLBACK")

    @contextmanager
    def _turno(self) -> Iterator[None]:
        """Va con el contexto, no con el hilo: en Jupyter, una herramienta `async` corre en otro."""
        if self._turno_de in _TURNOS.get():
            yield
            return
        with self._cerrojo:
            self._turno_de = object()
            marca = _TURNOS.set((*_TURNOS.get(), self._turno_de))
            try:
                yield
            finally:
                self._turno_de = None
                _TURNOS.reset(marca)

    @contextmanager
    def _punto(self) -> Iterator[None]:
        punto = f"paso_{next(self._puntos)}"
        self.filas(f"SAVEPOINT {punto}")
        try:
            yield
        except BaseException:
            if self.conexion.in_transaction:  # ante un disco lleno, SQLite ya lo ha deshecho todo
                self.filas(f"ROLLBACK TO {punto}")
                self.filas(f"RELEASE {punto}")
            raise
        if self.conexion.in_transaction:
            self.filas(f"RELEASE {punto}")


def _explicar(error: sqlite3.Error) -> ErrorDeBase:
    codigo = "_".join(getattr(error, "sqlite_errorname", "").split("_")[:2])
    if codigo in _CAUSAS:
        return ErrorDeBase(_CAUSAS[codigo])
    if isinstance(error, sqlite3.ProgrammingError) and "closed" in str(error):
        return ErrorDeBase("ya está cerrada: vuelve a abrirla")
    if isinstance(error, sqlite3.ProgrammingError) and "thread" in str(error):
        return ErrorDeBase("se abrió en otro hilo: conéctate con check_same_thread=False")
    return ErrorDeBase("ha dado un error", str(error))
