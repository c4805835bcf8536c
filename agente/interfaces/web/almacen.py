"""El archivo del portero: sus tablas, y cómo pasa de un formato al siguiente."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from itertools import chain
from pathlib import Path

from agente._errores import EntradaInvalida

_APLICACION = 0x504F5254  # «PORT»: lo distingue de cualquier otro SQLite
# Lo que añade cada formato al anterior. Un archivo nuevo los recorre todos.
_FORMATOS = (
    (
        "CREATE TABLE tokens (nombre TEXT PRIMARY KEY, huella TEXT NOT NULL, por_minuto INTEGER NOT NULL,"
        " cuota INTEGER NOT NULL, dias INTEGER NOT NULL, revocado INTEGER NOT NULL DEFAULT 0)",
        "CREATE TABLE usos (nombre TEXT NOT NULL, instante REAL NOT NULL)",
        "CREATE INDEX usos_por_token ON usos (nombre, instante)",
        f"PRAGMA application_id = {_APLICACION}",
    ),
    (
        "ALTER TABLE tokens ADD presupuesto INTEGER NOT NULL DEFAULT 300000",
        "ALTER TABLE tokens ADD llamadas_por_minuto INTEGER NOT NULL DEFAULT 60",
        # Las del token maestro no tienen nombre.
        "CREATE TABLE llamadas (id INTEGER PRIMARY KEY, nombre TEXT, instante REAL NOT NULL,"
        " gasto INTEGER NOT NULL)",
        "CREATE INDEX llamadas_por_token ON llamadas (nombre, instante, gasto)",
        "CREATE TABLE clase (total INTEGER NOT NULL)",
        "INSERT INTO clase VALUES (5000000)",  # tokens del modelo, entre toda la clase
    ),
    (
        # El gasto de la clase, siempre al día: sumarlo en cada llamada tardaría más según avanza el curso.
        "ALTER TABLE clase ADD gastado INTEGER NOT NULL DEFAULT 0",
        "UPDATE clase SET gastado = (SELECT coalesce(sum(gasto), 0) FROM llamadas)",
        "CREATE TRIGGER al_reservar AFTER INSERT ON llamadas"
        " BEGIN UPDATE clase SET gastado = gastado + new.gasto; END",
        "CREATE TRIGGER al_liquidar AFTER UPDATE ON llamadas"
        " BEGIN UPDATE clase SET gastado = gastado + new.gasto - old.gasto; END",
    ),
    ("ALTER TABLE tokens ADD correo TEXT NOT NULL DEFAULT ''",),  # distingue a dos que se llaman igual
)


class AlmacenInservible(EntradaInvalida):
    """El archivo no se puede leer o escribir, o no es un almacén de tokens."""


@contextmanager
def transaccion(ruta: Path | None, escribir: bool = False) -> Iterator[sqlite3.Connection]:
    """Leer nunca toca el archivo: si no existe o es de un formato anterior, se lee una copia en memoria."""
    try:
        with ExitStack() as pila:
            bd = pila.enter_context(_conectar(ruta, escribir))
            if escribir:  # lo cobrado llega al disco antes de gastarlo: ni un corte de luz lo devuelve
                bd.executescript("PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON")
            bd.execute("BEGIN IMMEDIATE" if escribir else "BEGIN")
            if (formato := _formato(bd)) < len(_FORMATOS):
                if not escribir:
                    bd.backup(copia := pila.enter_context(_conectar(None)))
                    bd = copia
                for sentencia in chain(*_FORMATOS[formato:]):
                    bd.execute(sentencia)
                bd.execute(f"PRAGMA user_version = {len(_FORMATOS)}")
            yield bd
            bd.commit()
    except sqlite3.Error as error:
        raise AlmacenInservible(
            f"No se puede usar {ruta} como almacén de tokens ({error}). Revísalo o indica otro."
        ) from error


def ejecutar(ruta: Path | None, sentencia: str, *valores: object) -> None:
    with transaccion(ruta, escribir=True) as bd:
        bd.execute(sentencia, valores)


def _conectar(ruta: Path | None, crear: bool = False) -> "closing[sqlite3.Connection]":
    try:
        if crear and ruta:
            Path(ruta).parent.mkdir(parents=True, exist_ok=True)
        destino = ruta if ruta and (crear or Path(ruta).exists()) else ":memory:"
    except OSError as error:
        raise sqlite3.OperationalError(error) from error
    bd = sqlite3.connect(destino, timeout=30, isolation_level=None)
    bd.row_factory = sqlite3.Row
    return closing(bd)


def _formato(bd: sqlite3.Connection) -> int:
    """El del archivo, o 0 si aún está vacío."""
    aplicacion, formato = bd.execute("SELECT * FROM pragma_application_id, pragma_user_version").fetchone()
    if (aplicacion, formato) == (0, 0) and not bd.execute("SELECT 1 FROM sqlite_master").fetchone():
        return 0
    if aplicacion != _APLICACION or not 1 <= formato <= len(_FORMATOS):
        raise sqlite3.DatabaseError(f"no es uno de formato 1 a {len(_FORMATOS)}")
    return int(formato)
