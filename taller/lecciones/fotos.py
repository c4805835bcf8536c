"""La foto fija de cada widget: sin un kernel detrás, es lo que se ve en el libro, GitHub o JupyterLab."""

from pathlib import Path

from agente.aula.figuras import imagen
from taller.lecciones.cuaderno import Cuaderno, con_etiqueta
from taller.lecciones.ruta import Leccion

_ALT = "Foto fija del widget de esta celda. Para usarlo, ejecútala en JupyterLab."


def ruta(leccion: Leccion, numero: int) -> Path:
    """La foto de la celda con la etiqueta `widget` que hace ese número en la lección, desde 1."""
    return leccion.raiz / "libro" / "capturas" / f"{leccion.numero}-{numero}.png"


def poner(cuaderno: Cuaderno, leccion: Leccion) -> list[Path]:
    """Añade a cada widget su foto, que nbval no compara, y devuelve las que faltan."""
    faltan = []
    for numero, celda in enumerate(con_etiqueta(cuaderno, "widget"), 1):
        foto = ruta(leccion, numero)
        salida = next((s for s in celda.outputs if _es_el_widget(s)), None)
        if salida is None or not foto.exists():
            faltan.append(foto)
            continue
        salida.data.update(imagen(foto.read_bytes(), _ALT))
        salida.metadata["image/png"] = {"alt": _ALT}
    return faltan


def _es_el_widget(salida: Cuaderno) -> bool:
    """Una vez guardado, de un widget solo queda su `repr`, y la foto si ya se le puso."""
    con_foto = salida.get("metadata", {}).get("image/png", {}).get("alt") == _ALT
    return bool(con_foto) or set(salida.get("data", {})) == {"text/plain"}
