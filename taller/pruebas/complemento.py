"""El complemento de pytest que `pyproject.toml` carga junto a nbval, para quien cada celda es una prueba."""

import os
from collections.abc import Generator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

import pytest

from taller import entorno


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items: list[Any]) -> None:
    """Lo que comparte un kernel o un JupyterLab va al mismo proceso, para arrancarlo una sola vez."""
    for item in items:
        if hasattr(item, "cell"):
            item.add_marker(pytest.mark.xdist_group(item.path.name))
        elif "laboratorio" in getattr(item, "fixturenames", ()):
            item.add_marker(pytest.mark.xdist_group("laboratorio"))
            item.add_marker(pytest.mark.lenta)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_setup(item: Any) -> Generator[None, None, None]:
    if not hasattr(item, "cell"):
        return (yield)
    _sin_imagenes(item)
    if item.parent.kernel:
        return (yield)
    carpeta = TemporaryDirectory(ignore_cleanup_errors=True)
    item.config.add_cleanup(carpeta.cleanup)
    with patch.dict(os.environ, entorno.de_leccion(Path(carpeta.name)), clear=True):  # lo hereda el kernel
        return (yield)


def _sin_imagenes(item: Any) -> None:
    """nbval no compara un PNG, y tampoco debe hacerlo si va dentro de un `<img>`."""
    omitidos = set(item.parent.skip_compare) - {"text/html"}
    if any("image/png" in salida.get("data", {}) for salida in item.cell.outputs):
        omitidos.add("text/html")
    item.parent.skip_compare = tuple(omitidos)
