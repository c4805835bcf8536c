import os
from unittest import mock

import pytest

from agente.modelo.vivo import HEREDADAS
from tests.conexion.modelo_de_prueba import en_marcha


@pytest.fixture
def modelo():
    with en_marcha() as servidor:
        yield servidor


@pytest.fixture(autouse=True)
def env(tmp_path, monkeypatch):
    """El `.env`, aún sin crear, de un curso en cuya carpeta `cuadernos` estamos, sin nada configurado."""
    (tmp_path / ".env.ejemplo").touch()
    (tmp_path / "cuadernos").mkdir()
    monkeypatch.chdir(tmp_path / "cuadernos")
    limpio = {n: v for n, v in os.environ.items() if not n.startswith(("AGENTE_", "OPENAI_"))}
    with mock.patch.dict(os.environ, limpio, clear=True), mock.patch.dict(HEREDADAS, clear=True):
        yield tmp_path / ".env"
