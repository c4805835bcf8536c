"""Los tipos de gráfico que comparten varias lecciones."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from statistics import fmean
from typing import Any, NamedTuple

from agente.aula.figuras import COLORES, Lamina, caja, diagrama, encadenar, lienzo, rotulo, unir

Paso = tuple[str, str]  # el texto de una caja y su color


class Casilla(NamedTuple):
    texto: str
    color: str
    llena: bool = False
    enmarcada: bool = False


def cadenas(filas: Mapping[str, Sequence[Paso]], alto: float = 0.95) -> Lamina:
    """Bajo cada título, una fila de cajas unidas por flechas."""
    largo = max(map(len, filas.values()))
    figura, eje = diagrama(9, alto * len(filas), xlim=(-0.5, largo - 0.5), ylim=(len(filas) - 0.6, -0.6))
    for y, (titulo, pasos) in enumerate(filas.items()):
        rotulo(eje, -0.45, y - 0.42, titulo, ha="left", weight="bold")
        encadenar(eje, [caja(eje, x, y, *paso) for x, paso in enumerate(pasos)])
    return figura, eje


def columnas(ancho: float, alto: float, titulos: Mapping[str, float], filas: Sequence[list[Paso]]) -> Lamina:
    """Cada fila, de izquierda a derecha. Lo que se repite en filas seguidas va en una sola caja."""
    figura, eje = diagrama(ancho, alto, xlim=(0, 1), ylim=(len(filas) - 0.5, -1))
    anteriores: dict[int, Any] = {}
    for n, (titulo, x) in enumerate(titulos.items()):
        rotulo(eje, x, -0.8, titulo, weight="bold")
        pasos = [fila[n] if n < len(fila) else None for fila in filas]
        for paso, grupo in groupby(range(len(filas)), pasos.__getitem__):
            if paso is None:  # esas filas acaban antes
                continue
            alturas = list(grupo)
            nueva = caja(eje, x, fmean(alturas), *paso, size=9)
            for y in alturas:
                if n:
                    unir(eje, anteriores[y], nueva)
                anteriores[y] = nueva
    return figura, eje


def tableros(
    ancho: float,
    alto: float,
    paneles: Mapping[str, Mapping[tuple[int, int], Casilla]],
    filas: Sequence[str] = (),
    columnas: Sequence[str] = (),
    **rotulos: str,
) -> Any:
    """Un panel por título, con cada casilla en su fila y su columna."""
    figura, _ = lienzo(ancho, alto, columnas=len(paneles))
    for eje, (titulo, casillas) in zip(figura.axes, paneles.items(), strict=True):
        for (y, x), (texto, color, llena, enmarcada) in casillas.items():
            borde = {"ec": "black", "lw": 2.5} if enmarcada else {"ec": COLORES[color], "lw": 0.5}
            eje.bar(x, 0.88, 0.88, y - 0.44, fc=COLORES[color] + ("" if llena else "1f"), **borde)
            rotulo(eje, x, y, texto, "white" if llena else "black")
        eje.use_sticky_edges = False  # o el margen no valdría abajo, y cortaría el marco
        eje.margins(0.04, 0.02)
        eje.set_title(titulo, size=10, linespacing=1.5)
        _sin_marco(eje, filas, columnas, **rotulos)
    return figura


def carrera(controles: Sequence[str], zona: tuple[float, str], filas: Sequence[tuple[str, int, str]]) -> Any:
    """Cada fila avanza hasta el control que la para, o los pasa todos. `zona` sombrea desde un punto."""
    figura, eje = lienzo(9, 0.45 * len(filas) + 0.9)
    for y, (_, paso, texto) in enumerate(filas):
        meta, color, marca = (paso, "mal", "X") if paso < len(controles) else (paso + 0.4, "bien", "o")
        eje.plot([-0.5, meta], [y, y], color=COLORES[color], lw=2, marker=marca, ms=11, markevery=[1])
        rotulo(eje, meta + 0.12, y, texto, color, ha="left")
    fin = len(controles) + 1.6
    eje.axvspan(zona[0], fin, color=COLORES["actua"], alpha=0.1, lw=0)
    rotulo(eje, fin - 0.05, len(filas) - 0.3, zona[1], "actua", ha="right", style="italic")
    _sin_marco(eje, [fila[0] for fila in filas], controles, xlim=(-0.5, fin), ylim=(len(filas), -0.6))
    eje.tick_params(labeltop=True, labelbottom=False)
    eje.grid(axis="x", ls=":", alpha=0.6)
    return figura


def barras(
    filas: Sequence[tuple[str, Sequence[tuple[str, float]]]], tintas: Mapping[str, str], unidad: str
) -> Lamina:
    """Una barra por fila, hecha de tramos con nombre. La tinta de cada nombre es «color» o «color trama»."""
    figura, eje = lienzo(8, 1.2 + 0.45 * len(filas))
    for y, (_, tramos) in enumerate(filas):
        inicio = 0.0
        for nombre, largo in tramos:
            color, _, trama = tintas[nombre].partition(" ")
            estilo = {"fc": COLORES.get(color, color), "ec": "white", "hatch": trama}
            eje.barh(y, largo, 0.7, inicio, label=nombre, **estilo)
            inicio += largo
    eje.set_yticks(range(len(filas)), [nombre for nombre, _ in filas])
    eje.set(xlabel=unidad, ylim=(len(filas) - 0.4, -0.6), xmargin=0.1)
    return figura, eje


def leyenda(figura: Any) -> None:
    """Encima de la figura, con cada nombre una sola vez."""
    muestras, nombres = figura.axes[0].get_legend_handles_labels()
    unicas = dict(zip(nombres, muestras, strict=True))
    figura.legend(unicas.values(), unicas, loc="outside upper center", ncols=6, frameon=False, fontsize=9)


def _sin_marco(eje: Any, filas: Sequence[str], columnas: Sequence[str], **opciones: Any) -> None:
    eje.set_xticks(range(len(columnas)), columnas)
    eje.set_yticks(range(len(filas)), filas)
    eje.invert_yaxis()
    eje.set(**opciones)
    eje.tick_params(length=0)
    eje.spines[:].set_visible(False)
