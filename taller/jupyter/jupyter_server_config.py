"""Los ajustes de Jupyter del curso. `curso.py` le señala esta carpeta, y en Binder la copia `postBuild`."""

from typing import Any

_WIDGET = "application/vnd.jupyter.widget-view+json"
_AVISO = "Aquí había un panel interactivo, que no se guarda. Para verlo, ejecuta las celdas hasta esta."


def guardar_sin_widgets(model: dict[str, Any], **_: object) -> None:
    """Un widget vive en su kernel: guardado solo muestra un error, y su estado puede llevar una clave."""
    if model.get("type") != "notebook" or not model.get("content"):
        return
    model["content"].get("metadata", {}).pop("widgets", None)
    for celda in model["content"].get("cells", []):
        for salida in celda.get("outputs", []):
            if _WIDGET in salida.get("data", {}):
                salida["data"] = {"text/plain": _AVISO}


c = get_config()  # type: ignore[name-defined]  # noqa: F821  (lo pone Jupyter al leer este archivo)
c.ContentsManager.pre_save_hook = guardar_sin_widgets
