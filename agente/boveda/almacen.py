"""La bóveda: sus consultas, lo que hacen en ella los colegas y lo que le ofrece a la compuerta."""

import os
import shutil
import sqlite3
import tempfile
import weakref
from contextlib import AbstractContextManager, closing
from pathlib import Path
from typing import Self

from agente._errores import EntradaInvalida
from agente._rutas import carpeta_personal
from agente.boveda.archivo_sqlite import abrir, conectar, crear_muestra
from agente.boveda.tipos import Archivo
from agente.motor import ErrorDeHerramienta, Registro
from agente.motor.compuerta.base import BaseSQLite


class Boveda:
    """Una bóveda PDM de juguete en un archivo SQLite. `boveda["SOP-100.ipt"]` da la ficha de un archivo."""

    deshace_todo = True  # sus escrituras no salen de este archivo: una transacción deshecha no deja nada

    def __init__(self, ruta: str | Path) -> None:
        self.ruta = Path(ruta).absolute()
        self.conexion = abrir(Path(ruta))
        self.identidad = str(self.ruta.resolve())
        self.registro = Registro(self.conexion)
        # Atado al registro, que puede durar más: `list(Boveda(ruta).registro)`.
        self._cierre = weakref.finalize(self.registro, _cerrar, self.conexion, None)

    @classmethod
    def de_muestra(cls, ruta: str | Path | None = None) -> Self:
        """Abre `ruta` y, si es nueva, crea antes en ella la muestra. Sin ruta, una copia temporal."""
        if ruta is not None:
            if not os.path.lexists(ruta):
                crear_muestra(Path(ruta))
            return cls(ruta)
        carpeta = tempfile.mkdtemp(prefix="boveda-")
        boveda = cls.de_muestra(Path(carpeta, "boveda.db"))
        boveda._cierre = weakref.finalize(boveda.registro, _cerrar, boveda.conexion, carpeta)
        return boveda

    @classmethod
    def personal(cls) -> Self:
        """La de tu carpeta personal, que la primera vez es la muestra."""
        try:
            carpeta_personal().mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise EntradaInvalida(
                f"No se puede crear {carpeta_personal()}: cambia AGENTE_CARPETA."
            ) from error
        return cls.de_muestra(carpeta_personal() / "boveda.db")

    def cerrar(self) -> None:
        """Suelta el archivo y, si era una copia temporal, lo borra."""
        self._cierre()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.cerrar()

    def __getitem__(self, archivo: str) -> Archivo:
        if not (archivo.isprintable() and (fichas := self._fichas("WHERE archivo = ?", archivo))):
            raise ErrorDeHerramienta("no_existe", f"No existe el archivo {archivo[:80]!r}.")
        return fichas[0]

    def archivos(self, proyecto: str | None = None) -> list[Archivo]:
        """Todos, o los de un proyecto, por orden de nombre."""
        if proyecto is None:
            return self._fichas("ORDER BY archivo")
        if not (
            proyecto.isprintable()
            and (fichas := self._fichas("WHERE proyecto = ? ORDER BY archivo", proyecto))
        ):
            proyectos = self._filas("SELECT DISTINCT proyecto FROM archivos ORDER BY 1 LIMIT 20")
            raise ErrorDeHerramienta("no_existe", f"Los proyectos son: {', '.join(p[0] for p in proyectos)}.")
        return fichas

    def hijos(self, archivo: str) -> list[Archivo]:
        """Lo que usa un conjunto o dibuja un plano."""
        return self._fichas("WHERE archivo IN (SELECT hijo FROM usos WHERE padre = ?) ORDER BY 1", archivo)

    def padres(self, archivo: str) -> list[Archivo]:
        """Los conjuntos y planos que lo usan."""
        return self._fichas("WHERE archivo IN (SELECT padre FROM usos WHERE hijo = ?) ORDER BY 1", archivo)

    def versiones_vistas(self, archivo: str) -> dict[str, int]:
        """La versión que tenía cada hijo la última vez que se guardó este archivo."""
        return {f[0]: f[1] for f in self._filas("SELECT hijo, version FROM usos WHERE padre = ?", archivo)}

    def reservar(self, archivo: str, quien: str) -> None:
        """El check-out: desde ahora, solo `quien` puede guardarlo."""
        if not quien.strip():
            raise EntradaInvalida("Una reserva necesita el nombre de quien la hace.")
        with self.transaccion():
            ficha = self[archivo]
            if ficha.estado in ("Liberado", "Obsoleto"):
                raise ErrorDeHerramienta(
                    "solo_lectura", f"{archivo} está {ficha.estado}: es de solo lectura."
                )
            if ficha.reservado_por not in (None, quien):
                raise ErrorDeHerramienta("reservado", f"{archivo} lo tiene reservado {ficha.reservado_por}.")
            self._filas("UPDATE archivos SET reservado_por = ? WHERE archivo = ?", quien, archivo)

    def guardar(self, archivo: str, quien: str, **propiedades: str | None) -> None:
        """El check-in: una versión más, al día con sus hijos y sin reserva."""
        if not propiedades.keys() <= {"descripcion", "material", "revisor"}:
            raise EntradaInvalida(
                "Las propiedades que se pueden guardar son descripcion, material y revisor."
            )
        with self.transaccion():
            self.reservar(archivo, quien)
            ficha = self[archivo].model_copy(update=propiedades)
            self._filas(
                "UPDATE archivos SET descripcion = ?, material = ?, revisor = ?, version = version + 1,"
                " reservado_por = NULL WHERE archivo = ?",
                *(ficha.descripcion or "", ficha.material, ficha.revisor, archivo),
            )
            ultima = "SELECT version FROM archivos WHERE archivo = hijo"
            self._filas(f"UPDATE usos SET version = ({ultima}) WHERE padre = ?", archivo)

    def transaccion(self, *, escribe: bool = True) -> AbstractContextManager[None]:
        """La misma del registro: una escritura y su asiento se confirman juntos."""
        return self.registro.transaccion(escribe=escribe)

    def releer(self, archivo: str) -> str | None:
        """Por una conexión nueva, que solo ve lo que de verdad quedó confirmado en el disco."""
        with closing(conectar(self.ruta)) as conexion:
            filas = BaseSQLite(conexion).filas("SELECT * FROM archivos WHERE archivo = ?", archivo)
        return Archivo(**filas[0]).rotulo if filas else None

    def _fichas(self, condicion: str, *valores: object) -> list[Archivo]:
        return [Archivo(**fila) for fila in self._filas(f"SELECT * FROM archivos {condicion}", *valores)]

    def _filas(self, sql: str, *valores: object) -> list[sqlite3.Row]:
        return self.registro.filas(sql, *valores)


def _cerrar(conexion: sqlite3.Connection, carpeta: str | None) -> None:
    conexion.close()
    if carpeta:
        shutil.rmtree(carpeta, ignore_errors=True)
