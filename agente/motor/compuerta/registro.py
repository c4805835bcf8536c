"""El registro de auditoría: quién pidió qué, quién lo decidió, sobre qué vista previa y cómo acabó."""

import json
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from datetime import UTC, datetime
from math import inf
from pathlib import Path
from time import monotonic

from agente._errores import EntradaInvalida
from agente.motor.compuerta.base import BaseSQLite, ErrorDeBase
from agente.motor.compuerta.cambios import Asiento, Propuesta, Situacion
from agente.motor.compuerta.sellos import sello

_SITUACION = "replace(json_extract(json, '$.historia[#-1].situacion'), 'iniciada', 'incierta')"
_TABLA = (
    "CREATE TABLE IF NOT EXISTS compuerta (id INTEGER PRIMARY KEY, huella TEXT NOT NULL, json TEXT NOT NULL)",
    "CREATE INDEX IF NOT EXISTS compuerta_por_huella ON compuerta (huella)",
    f"CREATE INDEX IF NOT EXISTS compuerta_por_situacion ON compuerta ({_SITUACION})",
)
_PUDO_ESCRIBIR = ("incierta", "sin_verificar", "verificada")
_SIN_ANOTAR: dict[Situacion, Situacion] = {"verificada": "sin_verificar", "aprobada": "anulada"}
_DESFASE = 2  # segundos que se le perdonan a un reloj que va por detrás del que fechó el sí


def ahora() -> datetime:
    return datetime.now(UTC)


class Registro:
    """En memoria, en un archivo SQLite o, si le das la conexión de tus datos, en su misma transacción."""

    def __init__(self, donde: str | Path | sqlite3.Connection = ":memory:") -> None:
        self.compartido = isinstance(donde, sqlite3.Connection)
        self._sies: dict[int, float] = {}
        try:
            if not isinstance(donde, sqlite3.Connection):
                donde = sqlite3.connect(donde, timeout=10, isolation_level=None, check_same_thread=False)
            donde.execute(_TABLA[0])
        except sqlite3.Error as error:
            raise EntradaInvalida(f"No se puede abrir el registro ({error}): revisa la ruta.") from error
        self.base = BaseSQLite(donde)
        self.ruta = self.base.ruta()

    def __iter__(self) -> Iterator[Propuesta]:
        return iter(self._buscar("1"))

    def __getitem__(self, id: int | str) -> Propuesta:
        if not (propuestas := self._buscar("id = ?", id)):
            raise EntradaInvalida(f"La propuesta {id} no está en este registro: ¿es de otra compuerta?")
        return propuestas[0]

    def en(self, situacion: Situacion) -> list[Propuesta]:
        """Las que están ahora en esa situación."""
        return self._buscar(f"{_SITUACION} = ?", situacion)

    def transaccion(self, *, escribe: bool = True) -> AbstractContextManager[None]:
        """Todo o nada, y sin nadie más escribiendo mientras tanto. Se puede anidar."""
        return self.base.transaccion(escribe=escribe)

    def abrir(self, nueva: Propuesta, vale: Callable[[Propuesta], bool]) -> Propuesta:
        """Le da número y la guarda, salvo que haya otra idéntica que `vale`."""
        que = (nueva.herramienta, nueva.argumentos, nueva.vista, nueva.inciertas)
        huella = sello(que, nueva.almacen, nueva.pedida_por)
        with self.transaccion():
            for orden in _TABLA:  # aquí, para que abrir un registro solo para leerlo no lo toque
                self.base.filas(orden)
            ultimas = "id IN (SELECT id FROM compuerta WHERE huella = ? ORDER BY id DESC LIMIT 20)"
            if previa := next(filter(vale, self._buscar(ultimas, huella)), None):
                return previa
            self.base.filas("INSERT INTO compuerta (huella, json) VALUES (?, '{}')", huella)
            nueva.id = self.base.filas("SELECT last_insert_rowid()")[0][0]
            self._guardar(nueva)
        return nueva

    def anotar(
        self, propuesta: Propuesta, situacion: Situacion, motivo: str = "", quien: str = "", si: str = ""
    ) -> None:
        """Añade un asiento a la historia guardada, de la que no se borra nada. Con `si`, solo desde esa."""
        with self.transaccion():
            guardada = self[propuesta.id]
            historia = guardada.historia
            if si in ("", guardada.situacion):
                historia.append(Asiento(momento=ahora(), situacion=situacion, quien=quien, motivo=motivo))
                self._guardar(propuesta.model_copy(update={"historia": historia, "formato": 2}))
                if situacion == "aprobada" and quien:
                    self._sies[propuesta.id] = monotonic()
        propuesta.historia = historia

    def cerrar(self, propuesta: Propuesta, situacion: Situacion, motivo: str = "", si: str = "") -> None:
        """Anota un desenlace. Si la base no se deja, lo ocurrido no cambia: se cuenta igual, y se avisa."""
        try:
            self.anotar(propuesta, situacion, motivo, si=si)
        except ErrorDeBase as error:
            situacion = _SIN_ANOTAR.get(situacion, situacion)
            motivo = f"{motivo} Esto no ha podido anotarse en el registro. {error}".strip()
            propuesta.historia.append(Asiento(momento=ahora(), situacion=situacion, motivo=motivo))

    def zanjar(self, propuesta: Propuesta, situacion: Situacion, motivo: str, quien: str = "") -> None:
        """Cierra una incierta y las que llevan su clave, que son intentos de la misma escritura."""
        with self.transaccion():
            self.anotar(copia := propuesta.model_copy(), situacion, motivo, quien, si="incierta")
            for otra in self.en("incierta"):
                if otra.clave and otra.clave == propuesta.clave:
                    self.anotar(otra, situacion, f"Es la misma que la propuesta {propuesta.id}.", quien)
        propuesta.historia = copia.historia  # solo cuando ya está en el disco

    def pisada(self, propuesta: Propuesta) -> bool:
        """Si pudo escribir otra en los mismos objetos: entonces no se sabe de cuál es lo releído."""
        desde = self._buscar("id >= ?", min([propuesta.id, *propuesta.inciertas]))
        otras = [p for p in desde if propuesta.id in p.inciertas or p.id in propuesta.inciertas]
        return any(p.clave != propuesta.clave and p.situacion in _PUDO_ESCRIBIR for p in otras)

    def edad_del_si(self, propuesta: Propuesta) -> float:
        """En segundos. Un sí fechado en el futuro delata un reloj atrasado, y entonces no se sabe."""
        edad = (ahora() - propuesta.decision.momento).total_seconds() if propuesta.decision else inf
        return inf if edad < -_DESFASE else max(edad, monotonic() - self._sies.get(propuesta.id, inf))

    def _guardar(self, propuesta: Propuesta) -> None:
        texto = json.dumps(propuesta.model_dump(mode="json"))
        self.base.filas("UPDATE compuerta SET json = ? WHERE id = ?", texto, propuesta.id)

    def _buscar(self, condicion: str, *valores: object) -> list[Propuesta]:
        filas = self.base.filas(f"SELECT json FROM compuerta WHERE {condicion} ORDER BY id", *valores)
        try:
            # Con el mismo `json` que lo escribió: el de pydantic rechaza textos que aquel admite.
            return [Propuesta.model_validate(json.loads(fila[0])) for fila in filas]
        except ValueError as error:
            raise EntradaInvalida("El registro está dañado o es de una versión más nueva.") from error
