"""El registro de auditoría: quién decidió qué, sobre qué vista previa y cómo acabó."""

import json
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from datetime import UTC, datetime
from pathlib import Path
from secrets import token_hex
from time import monotonic

from agente._errores import EntradaInvalida
from agente.motor.compuerta.base import BaseSQLite, ErrorDeBase
from agente.motor.compuerta.cambios import Asiento, Propuesta, Situacion
from agente.motor.compuerta.sellos import sello

_TABLA = (
    "CREATE TABLE IF NOT EXISTS compuerta (id INTEGER PRIMARY KEY, huella TEXT NOT NULL, json TEXT NOT NULL)",
    "CREATE INDEX IF NOT EXISTS compuerta_por_huella ON compuerta (huella)",
)


def ahora() -> datetime:
    return datetime.now(UTC)


class Registro:
    """En memoria, en un archivo SQLite o, si le das la conexión de tus datos, en su misma transacción."""

    def __init__(self, donde: str | Path | sqlite3.Connection = ":memory:") -> None:
        self.compartido = isinstance(donde, sqlite3.Connection)
        self.sesion = token_hex(8)  # distingue este objeto de otro abierto sobre el mismo archivo
        self._sies: dict[int, float] = {}
        try:
            if not isinstance(donde, sqlite3.Connection):
                donde = sqlite3.connect(donde, timeout=10, isolation_level=None, check_same_thread=False)
            for orden in _TABLA:
                donde.execute(orden)
        except sqlite3.Error as error:
            raise EntradaInvalida(f"No se puede abrir el registro ({error}): revisa la ruta.") from error
        self.base = BaseSQLite(donde)

    def __iter__(self) -> Iterator[Propuesta]:
        return iter(self._buscar("ORDER BY id"))

    def __getitem__(self, id: int | str) -> Propuesta:
        if not (propuestas := self._buscar("WHERE id = ?", id)):
            raise EntradaInvalida(f"La propuesta {id} no está en este registro: ¿es de otra compuerta?")
        return propuestas[0]

    def transaccion(self, *, escribe: bool = True) -> AbstractContextManager[None]:
        """Todo o nada, y sin nadie más escribiendo mientras tanto. Se puede anidar."""
        return self.base.transaccion(escribe=escribe)

    def exigir_libre(self) -> None:
        """Dentro de una transacción ajena, lo anotado solo se guardaría si su dueño la confirmase."""
        if self.base.en_transaccion():
            raise ErrorDeBase(
                "tiene una transacción sin confirmar: haz commit() o rollback() antes de usar la compuerta, "
                "y no te conectes con autocommit=False"
            )

    def abrir(self, nueva: Propuesta, vale: Callable[[Propuesta], bool]) -> Propuesta:
        """Le da número y la guarda, salvo que haya otra idéntica, en la misma situación, que `vale`."""
        huella = sello(nueva.herramienta, nueva.argumentos, nueva.vista)
        with self.transaccion():
            for orden in _TABLA:  # pudo crearse dentro de una transacción que luego se deshizo
                self.base.filas(orden)
            for previa in self._buscar("WHERE huella = ? ORDER BY id DESC LIMIT 20", huella):
                if previa.situacion == nueva.situacion and vale(previa):
                    return previa
            self.base.filas("INSERT INTO compuerta (huella, json) VALUES (?, '')", huella)
            nueva.id = self.base.filas("SELECT last_insert_rowid()")[0][0]
            self._guardar(nueva)
        return nueva

    def anotar(self, propuesta: Propuesta, situacion: Situacion, motivo: str = "", quien: str = "") -> None:
        """Añade un asiento a la historia guardada, de la que no se borra nada, y pone al día `propuesta`."""
        with self.transaccion():
            guardada = self[propuesta.id].historia
            if guardada != propuesta.historia[: len(guardada)]:
                raise ErrorDeBase("tiene ya otro desenlace para esta propuesta: consulta el registro")
            historia = [*guardada, Asiento(momento=ahora(), situacion=situacion, quien=quien, motivo=motivo)]
            self._guardar(propuesta.model_copy(update={"historia": historia}))
        propuesta.historia = historia
        if situacion == "aprobada":
            self._sies[propuesta.id] = monotonic()

    def segundos_desde_el_si(self, id: int) -> float:
        """Por un reloj que no se puede atrasar. Cero si el sí se anotó desde otro sitio."""
        return monotonic() - self._sies[id] if id in self._sies else 0

    def _guardar(self, propuesta: Propuesta) -> None:
        texto = json.dumps(propuesta.model_dump(mode="json"))
        self.base.filas("UPDATE compuerta SET json = ? WHERE id = ?", texto, propuesta.id)

    def _buscar(self, condicion: str, *valores: object) -> list[Propuesta]:
        filas = self.base.filas(f"SELECT json FROM compuerta {condicion}", *valores)
        try:
            # Con el mismo `json` que lo escribió: el de pydantic rechaza textos que aquel admite.
            return [Propuesta.model_validate(json.loads(fila[0])) for fila in filas]
        except ValueError as error:
            raise EntradaInvalida("El registro está dañado o es de una versión más nueva.") from error
