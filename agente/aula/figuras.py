"""Figuras con un mismo aspecto, con texto alternativo y legibles en el tema claro y en el oscuro."""

import base64
import io
import logging
from collections.abc import Iterable
from html import escape
from itertools import pairwise
from typing import Any

# Todos contrastan con el blanco, como fondo y como tinta. Ninguna figura debe depender solo del color.
COLORES = {
    "piensa": "#1f63a8",
    "actua": "#b25900",
    "observa": "#00795c",
    "persona": "#7b4ba3",
    "bien": "#00795c",
    "mal": "#c0302b",
    "duda": "#8a6d00",
    "gris": "#626b76",
}
COLOR_DEL_ROL = {"system": "gris", "user": "persona", "assistant": "piensa", "tool": "observa"}
Lamina = tuple[Any, Any]  # una figura de matplotlib y sus ejes


def lienzo(ancho: float, alto: float, filas: int = 1, columnas: int = 1, **opciones: Any) -> Lamina:
    """Una figura y sus ejes, como `plt.subplots` pero sin estado global."""
    logging.getLogger("matplotlib.font_manager").setLevel(logging.ERROR)  # su aviso del primer arranque
    from matplotlib.figure import Figure

    figura = Figure(figsize=(ancho, alto), layout="constrained")
    ejes = figura.subplots(filas, columnas, **opciones)
    for eje in figura.axes:
        eje.spines[["top", "right"]].set_visible(False)
    return figura, ejes


def diagrama(ancho: float, alto: float, xlim: tuple[float, float], ylim: tuple[float, float]) -> Lamina:
    """Un lienzo sin ejes a la vista, para colocar cajas y textos entre esos límites."""
    figura, eje = lienzo(ancho, alto)
    eje.set(xlim=xlim, ylim=ylim)
    eje.axis("off")
    return figura, eje


def rotulo(eje: Any, x: float, y: float, texto: str, color: str = "black", **opciones: Any) -> Any:
    """Un texto centrado en ese punto, tal como está escrito."""
    estilo = {"ha": "center", "va": "center", "color": COLORES.get(color, color), "parse_math": False}
    return eje.text(x, y, texto, **estilo | opciones)


def caja(eje: Any, x: float, y: float, texto: str, color: str = "gris", **opciones: Any) -> Any:
    """Una caja con texto, para diagramas. Devuelve algo que `flecha` sabe unir."""
    borde = {"boxstyle": "round,pad=0.5", "fc": COLORES[color] + "1f", "ec": COLORES[color], "lw": 1.5}
    return rotulo(eje, x, y, texto, bbox=borde, **opciones)


def flecha(eje: Any, desde: Any, hasta: Any, color: str = "gris", curva: float = 0) -> None:
    """Una flecha del borde de una caja al de otra."""
    bordes = {"patchA": desde.get_bbox_patch(), "patchB": hasta.get_bbox_patch()}
    trazo = _trazo(color, connectionstyle=f"arc3,rad={curva}", **bordes)
    eje.annotate("", hasta.get_position(), desde.get_position(), arrowprops=trazo, zorder=4)


def unir(eje: Any, izquierda: Any, derecha: Any, color: str = "gris", punta: str = "-|>") -> None:
    """Una flecha de costado a costado, que no pisa a las cajas vecinas por anchas que sean."""
    trazo = _trazo(color, arrowstyle=punta, shrinkA=5, shrinkB=5)
    eje.annotate("", (0, 0.5), (1, 0.5), xycoords=derecha, textcoords=izquierda, arrowprops=trazo)


def mensaje(eje: Any, desde: float, hasta: float, y: float, texto: str, color: str) -> None:
    """Una flecha horizontal, con su texto encima."""
    eje.annotate("", (hasta, y), (desde, y), arrowprops=_trazo(color))
    rotulo(eje, (desde + hasta) / 2, y, f"{texto}\n", color, size=9, linespacing=1.6)


def _trazo(color: str, **opciones: Any) -> dict[str, Any]:
    return {"arrowstyle": "-|>", "color": COLORES[color], "lw": 1.5} | opciones


def encadenar(eje: Any, cajas: Iterable[Any]) -> None:
    """Una flecha de cada caja a la siguiente."""
    for desde, hasta in pairwise(cajas):
        flecha(eje, desde, hasta)


def ver_figura(figura: Any, alt: str) -> None:
    """Muestra la figura sobre blanco opaco. `alt` cuenta lo que se ve a quien no puede verlo."""
    from IPython.display import publish_display_data
    from PIL import Image

    entera, png = io.BytesIO(), io.BytesIO()
    figura.savefig(entera, format="png", dpi=150, facecolor="white")
    con_paleta = Image.open(entera).convert("RGB").quantize(256, Image.Quantize.MAXCOVERAGE)
    con_paleta.save(png, format="png")  # ocupa la tercera parte
    ancho = round(figura.get_figwidth() * 95)
    datos = imagen(png.getvalue(), alt, ancho) | {"text/plain": alt}
    publish_display_data(datos, {"image/png": {"alt": alt, "width": ancho}})  # type: ignore[no-untyped-call]


def imagen(png: bytes, alt: str, ancho: int | None = None) -> dict[str, str]:
    """Un PNG como salida de una celda. Va también en HTML porque, si no, JupyterLab no le pone su `alt`."""
    codificada = base64.b64encode(png).decode()
    medida = f' width="{ancho}"' if ancho else ""
    html = f'<img alt="{escape(alt)}"{medida} src="data:image/png;base64,{codificada}">'
    return {"image/png": codificada, "text/html": html}
