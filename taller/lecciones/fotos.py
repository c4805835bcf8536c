"""La foto fija de cada widget: sin un kernel detrás, es lo que se ve en el libro, GitHub o JupyterLab."""

from pathlib import Path

from taller.lecciones.cuaderno import Cuaderno, con_etiqueta
from taller.lecciones.ruta import Leccion

ALT = "Foto fija del widget de esta celda. Para usarlo, ejecútala en JupyterLab."


def ruta(leccion: Leccion, numero: int) -> Path:
    """La foto de la celda con la etiqueta `widget` que hace ese número en la lección, desde 1."""
    return leccion.raiz / "libro" / "capturas" / f"{leccion.numero}-{numero}.png"


def poner(cuaderno: Cuaderno, leccion: Leccion) -> list[Path]:
    """Añade a cada widget su foto, que nbval no compara, y devuelve las que faltan."""
    from agente.aula.figuras import imagen  # el entorno del libro carga este módulo, y no tiene con qué

    faltan = []
    for numero, celda in enumerate(con_etiqueta(cuaderno, "widget"), 1):
        foto = ruta(leccion, numero)
        salida = next((s for s in celda.outputs if _es_el_widget(s)), None)
        if salida is None or not foto.exists():
            faltan.append(foto)
            continue
        salida.data.update(imagen(foto.read_bytes(), ALT))
        salida.metadata["image/png"] = {"alt": ALT}
    return faltan


def es_la_foto(salida: Cuaderno) -> bool:
    return bool(salida.get("metadata", {}).get("image/png", {}).get("alt") == ALT)


def _es_el_widget(salida: Cuaderno) -> bool:
    """Una vez guardado, de un widget solo queda su `repr`, y la foto si ya se le puso."""
    return es_la_foto(salida) or set(salida.get("data", {})) == {"text/plain"}
