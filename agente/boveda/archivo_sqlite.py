"""Crear el archivo de una bóveda, y abrir uno solo si de verdad lo es."""

import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

import yaml

from agente._errores import EntradaInvalida
from agente._rutas import ruta_de_datos
from agente.motor import Registro

MARCA, VERSION = b"BOVD", 1
_LECTOR = getattr(yaml, "CSafeLoader", yaml.SafeLoader)  # el de C, si lo hay, es mucho más rápido
_TIPOS = {".ipt": "pieza", ".iam": "conjunto", ".idw": "plano"}


def abrir(ruta: Path) -> sqlite3.Connection:
    """Mira la cabecera antes de conectar: SQLite puede modificar una base ajena con solo abrirla."""
    try:
        if not ruta.is_file():
            raise EntradaInvalida(f"{ruta} no existe o no es un archivo: revisa la ruta de la bóveda.")
        with ruta.open("rb") as archivo:
            cabecera = archivo.read(100)
    except OSError as error:
        raise EntradaInvalida(f"No se puede abrir {ruta}: comprueba la ruta y los permisos.") from error
    if not cabecera.startswith(b"SQLite format 3\0") or cabecera[68:72] != MARCA:
        raise EntradaInvalida(
            f"{ruta} no es una bóveda y no se ha tocado. Para crear una, da un nombre nuevo."
        )
    if (version := int.from_bytes(cabecera[60:64])) != VERSION:
        raise EntradaInvalida(
            f"{ruta} es una bóveda de versión {version} y este programa lee la {VERSION}: actualízalo."
        )
    conexion = conectar(ruta)
    try:
        conexion.execute("SELECT * FROM archivos, usos, compuerta LIMIT 1").fetchall()
    except sqlite3.Error as error:
        conexion.close()
        raise EntradaInvalida(f"{ruta} está dañada u ocupada ({error}). No se ha tocado.") from error
    return conexion


def conectar(ruta: Path) -> sqlite3.Connection:
    conexion = sqlite3.connect(ruta.absolute(), timeout=10, isolation_level=None, check_same_thread=False)
    conexion.row_factory = sqlite3.Row
    return conexion


def crear_muestra(ruta: Path) -> None:
    """La construye aparte y la pone en su sitio ya entera. Si otro proceso se adelanta, vale la suya."""
    try:
        with tempfile.TemporaryDirectory(dir=ruta.parent) as carpeta:
            provisional = Path(carpeta, "boveda.db")
            with (
                closing(sqlite3.connect(":memory:")) as conexion,
                closing(sqlite3.connect(provisional)) as copia,
            ):
                _sembrar(conexion)
                conexion.backup(copia)
            try:
                os.link(provisional, ruta)
            except OSError:  # o ya existe, o el disco no admite enlaces
                if not os.path.lexists(ruta):
                    provisional.rename(ruta)
    except (OSError, sqlite3.Error) as error:
        raise EntradaInvalida(f"No se puede crear {ruta}: comprueba la carpeta y sus permisos.") from error


def _sembrar(conexion: sqlite3.Connection) -> None:
    conexion.executescript(ruta_de_datos("boveda", "esquema.sql").read_text(encoding="utf-8"))
    conexion.executescript(
        f"PRAGMA application_id = {int.from_bytes(MARCA)}; PRAGMA user_version = {VERSION}"
    )
    Registro(conexion)
    proyectos = yaml.load(ruta_de_datos("boveda", "muestra.yaml").read_bytes(), _LECTOR)["proyectos"]
    fichas = {nombre: ficha | {"proyecto": p} for p in proyectos for nombre, ficha in proyectos[p].items()}
    with conexion:
        for nombre, ficha in fichas.items():
            hijos, vio = ficha.pop("usa", []), ficha.pop("vio", {})
            fila = ficha | {"archivo": nombre, "tipo": _TIPOS[Path(nombre).suffix]}
            conexion.execute(f"INSERT INTO archivos ({', '.join(fila)}) VALUES (:{', :'.join(fila)})", fila)
            usos = [(nombre, hijo, vio.get(hijo, fichas[hijo].get("version", 1))) for hijo in hijos]
            conexion.executemany("INSERT INTO usos VALUES (?, ?, ?)", usos)
