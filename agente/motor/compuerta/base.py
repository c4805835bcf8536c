"""Una conexión SQLite que no deja transacciones a medias y explica sus errores."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext
from contextvars import ContextVar
from functools import cached_property
from pathlib import Path
from threading import RLock
from uuid import uuid4

from agente._errores import EntradaInvalida
from agente.motor.resultados import ErrorDeHerramienta

_CAUSAS = {  # por lo que dice el error de SQLite
    "is locked": "está ocupada por otro programa: vuelve a intentarlo cuando acabe",
    "is full": "no cabe en el disco: libera espacio",
    "readonly": "es de solo lectura: revisa sus permisos",
    "malformed": "está dañada: recupera una copia",
    "closed database": "ya está cerrada: vuelve a abrirla",
    "in_transaction": "está en una transacción: haz commit() o rollback(), y no uses autocommit=False",
    "same thread": "se abrió en otro hilo: conéctate con check_same_thread=False",
}


class ErrorDeBase(ErrorDeHerramienta, EntradaInvalida, sqlite3.OperationalError):
    """La base de datos no deja leer o escribir ahora. En el bucle, el modelo lo recibe como un `Fallo`."""

    def __init__(self, causa: str) -> None:
        que_pasa = next((_CAUSAS[pista] for pista in _CAUSAS if pista in causa), "ha dado un error")
        super().__init__("base_inaccesible", f"La base de datos {que_pasa}.")
        self.fallo.causa, self.args = causa, (f"{self} ({causa})",)  # para la persona, no para el modelo


class BaseSQLite:
    """Los hilos que la comparten se turnan: ninguno ve la transacción de otro a medias."""

    def __init__(self, conexion: sqlite3.Connection) -> None:
        self.conexion = conexion
        # El turno va con el contexto, no con el hilo: en Jupyter, una herramienta `async` corre en otro.
        self._cerrojo, self._es_mi_turno = RLock(), ContextVar("turno", default=False)

    def filas(self, sql: str, *valores: object) -> list[sqlite3.Row]:
        try:
            with self._turno(), closing(self.conexion.cursor()) as cursor:  # a medio leer, bloquea la base
                cursor.row_factory = sqlite3.Row
                return cursor.execute(sql, valores).fetchall()
        except sqlite3.Error as error:
            raise ErrorDeBase(str(error)) from error

    @cached_property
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
            raise ErrorDeBase("conexion.in_transaction")

    @contextmanager
    def transaccion(self, *, escribe: bool = True) -> Iterator[None]:
        """Todo o nada, y sin nadie más escribiendo mientras tanto. Se puede anidar."""
        with self._turno():
            punto = f"paso_{uuid4().hex}" if self.en_transaccion() else ""
            with nullcontext() if punto else self.conexion:  # deshace desde C, donde no se cuela un Ctrl+C
                self.filas(f"SAVEPOINT {punto}" if punto else "BEGIN IMMEDIATE" if escribe else "BEGIN")
                try:
                    yield
                    self._cerrar(f"RELEASE {punto}" if punto else "COMMIT")
                except BaseException:
                    self._cerrar(f"ROLLBACK TO {punto}" if punto else "ROLLBACK")
                    raise

    def _cerrar(self, sql: str) -> None:
        if self.conexion.in_transaction:  # ante un disco lleno, SQLite ya lo ha deshecho todo
            self.filas(sql)

    @contextmanager
    def _turno(self) -> Iterator[None]:
        with nullcontext() if self._es_mi_turno.get() else self._cerrojo:
            marca = self._es_mi_turno.set(True)
            try:
                yield
            finally:
                self._es_mi_turno.reset(marca)
