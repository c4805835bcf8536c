"""Cada carpeta de aquí lleva el nombre del commit que guardó sus archivos. No se regeneran nunca."""

import shutil
from pathlib import Path

import pytest


@pytest.fixture(params=["743cb5f", "f2525f8"])
def guardado(request, tmp_path):
    """Una copia de lo que guardó cada versión."""
    return Path(shutil.copytree(Path(__file__).with_name(request.param), tmp_path / request.param))


@pytest.fixture
def conserva():
    def sigue(leido, antes):
        """Todo lo guardado sigue ahí, aunque haya campos nuevos."""
        if isinstance(antes, dict):
            return all(k in leido and sigue(leido[k], v) for k, v in antes.items() if k != "formato")
        if isinstance(antes, list):
            return len(leido) == len(antes) and all(map(sigue, leido, antes))
        return leido == antes

    return sigue
