"""Un complemento de pytest: nbval no compara un PNG, y tampoco debe hacerlo si va dentro de un `<img>`."""

from typing import Any


def pytest_runtest_setup(item: Any) -> None:
    if celda := getattr(item, "cell", None):
        omitidos = set(item.parent.skip_compare) - {"text/html"}
        if any("image/png" in salida.get("data", {}) for salida in celda.outputs):
            omitidos.add("text/html")
        item.parent.skip_compare = tuple(omitidos)
