import sqlite3
from contextlib import closing

import pytest

from agente.motor import Registro


class Disco:
    """La tienda y su registro, vistos desde fuera del agente."""

    def __init__(self, carpeta):
        self.tienda, self.registro = carpeta / "tienda.db", carpeta / "registro.db"

    @property
    def precio(self):
        with closing(sqlite3.connect(self.tienda)) as conexion:
            return conexion.execute("SELECT precio FROM te").fetchone()[0]

    @property
    def propuestas(self):
        return list(Registro(self.registro))

    @property
    def situaciones(self):
        return [propuesta.situacion for propuesta in self.propuestas]


@pytest.fixture(autouse=True)
def disco(tmp_path, monkeypatch):
    disco = Disco(tmp_path)
    monkeypatch.setenv("TIENDA", str(disco.tienda))
    monkeypatch.setenv("REGISTRO", str(disco.registro))
    monkeypatch.chdir(tmp_path)
    return disco
