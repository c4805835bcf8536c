"""El registro de auditoría: quién pidió qué, quién lo decidió, sobre qué vista previa y cómo acabó."""

import json
import sqlite3
from collections.abc import Callable, Iterator
from math import inf
from pathlib import Path
from time import monotonic

from agente._errores import EntradaInvalida
from agente.motor.compuerta.base import BaseSQLite
from agente.motor.compuerta.cambios import HECHAS, SIN_EMPEZAR, Asiento, Propuesta, Situacion, ahora
from agente.motor.compuerta.sellos import retrato, sello

_SITUACION = "replace(json_extract(json, '$.historia[#-1].situacion'), 'iniciada', 'incierta')"
_TABLA = (
    "CREATE TABLE IF NOT EXISTS compuerta (id INTEGER PRIMARY KEY, huella TEXT NOT NULL, json TEXT NOT NULL)",
    "CREATE INDEX IF NOT EXISTS compuerta_por_huella ON compuerta (huella)",
    f"CREATE INDEX IF NOT EXISTS compuerta_por_situacion ON compuerta ({_SITUACION})",
)
_PUDO_ESCRIBIR = ("incierta", "sin_verificar", "verificada")
_DESFASE = 2  # segundos que se le perdonan a un reloj que va por detrás del que fechó el sí


class Registro(BaseSQLite):
    """En memoria, en un archivo SQLite o, si le das la conexión de tus datos, en su misma transacción."""

    def __init__(self, donde: str | Path | sqlite3.Connection = ":memory:") -> None:
        self.compartido = isinstance(donde, sqlite3.Connection)
        self.objetos: dict[int, int] = {}  # de cada propuesta abierta aquí, el `id` de su almacén
        self._sies: dict[int, float] = {}  # de cada sí dado aquí, su hora en un reloj que no se atrasa
        try:
            if not isinstance(donde, sqlite3.Connection):
                donde = sqlite3.connect(donde, timeout=10, isolation_level=None, check_same_thread=False)
            donde.execute(_TABLA[0])
        except sqlite3.Error as error:
            raise EntradaInvalida(f"No se puede abrir el registro ({error}): revisa la ruta.") from error
        super().__init__(donde)

    def __iter__(self) -> Iterator[Propuesta]:
        return iter(self._buscar("1"))

    def __getitem__(self, id: int | str) -> Propuesta:
        if not (propuestas := self._buscar("id = ?", id)):
            raise EntradaInvalida(f"La propuesta {id} no está en este registro: ¿es de otra compuerta?")
        return propuestas[0]

    def en(self, situacion: Situacion) -> list[Propuesta]:
        """Las que están ahora en esa situación."""
        return self._buscar(f"{_SITUACION} = ?", situacion)

    def abrir(self, nueva: Propuesta, ambito: object, vale: Callable[[Propuesta], bool]) -> Propuesta:
        """Le da número y la guarda, salvo que en ese ámbito haya otra idéntica que `vale`."""
        que = (nueva.herramienta, nueva.argumentos, nueva.vista, nueva.inciertas)
        huella = sello(que, nueva.almacen, nueva.pedida_por, ambito)
        with self.transaccion():
            for orden in _TABLA:  # aquí, para que abrir un registro solo para leerlo no lo toque
                self.filas(orden)
            ultimas = "id IN (SELECT id FROM compuerta WHERE huella = ? ORDER BY id DESC LIMIT 20)"
            if previa := next(filter(vale, self._buscar(ultimas, huella)), None):
                return previa
            self.filas("INSERT INTO compuerta (huella, json) VALUES (?, '{}')", huella)
            nueva.id = self.filas("SELECT last_insert_rowid()")[0][0]
            self._guardar(nueva)
        return nueva

    def anotar(self, propuesta: Propuesta, asiento: Asiento, *desde: str) -> bool:
        """Añade el asiento, si en el disco sigue en una de esas situaciones. Nunca se borra ninguno."""
        with self.transaccion():
            guardada = self[propuesta.id]
            if cabe := guardada.situacion in desde:
                guardada.historia.append(asiento)
                self._guardar(propuesta.model_copy(update={"historia": guardada.historia, "formato": 2}))
        propuesta.historia = guardada.historia  # solo cuando ya está en el disco
        if cabe and asiento.situacion == "aprobada" and asiento.quien:
            self._sies[propuesta.id] = monotonic()
        return cabe

    def gastar(self, propuesta: Propuesta) -> bool:
        """De dos procesos que lo intenten con el mismo sí, solo uno lo consigue."""
        return self.anotar(propuesta, Asiento(situacion="incierta"), "aprobada")

    def cerrar(self, propuesta: Propuesta, final: Asiento) -> None:
        """Anota qué fue de un sí gastado. Que se hizo, o lo que alguien diga, vale para sus reintentos."""
        for otra in self.en("incierta") if final.situacion in HECHAS or final.quien else []:
            if otra.clave == propuesta.clave and otra.id != propuesta.id:
                misma = final.model_copy(update={"motivo": f"Es la misma que la propuesta {propuesta.id}."})
                self.anotar(otra, misma, "incierta")
        corrige = () if final.situacion in SIN_EMPEZAR else ("sin_verificar", "fallida")
        self.anotar(propuesta, final, "incierta", *corrige)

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
        texto = json.dumps(retrato(propuesta))
        self.filas("UPDATE compuerta SET json = ? WHERE id = ?", texto, propuesta.id)

    def _buscar(self, condicion: str, *valores: object) -> list[Propuesta]:
        filas = self.filas(f"SELECT json FROM compuerta WHERE {condicion} ORDER BY id", *valores)
        try:
            # Las del formato 1 no traían clave. Y el `json` de pydantic rechaza textos que este admite.
            return [Propuesta(**{"clave": sello(texto)} | json.loads(texto)) for (texto,) in filas]
        except ValueError as error:
            raise EntradaInvalida("El registro está dañado o es de una versión más nueva.") from error
