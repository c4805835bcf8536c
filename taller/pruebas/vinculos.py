"""Los enlaces relativos de un cuaderno o de un Markdown que no llevan a ninguna parte."""

import re
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote, urlsplit

from markdown_it import MarkdownIt
from markdown_it.token import Token

from taller import RAIZ
from taller.lecciones.cuaderno import leer
from taller.lecciones.ruta import lecciones


def rotos(ruta: Path, raiz: Path = RAIZ) -> list[str]:
    """Los externos no se visitan. Que exista cada lección del índice lo vigila `desajustes`."""
    del_indice = {leccion.cuaderno.resolve() for leccion in lecciones(raiz)}
    malos = []
    for enlace in _enlaces(ruta):
        partes = urlsplit(enlace)
        if partes.scheme or partes.netloc:
            continue
        destino = (ruta.parent / unquote(partes.path) if partes.path else ruta).resolve()
        if not destino.exists():
            bien = destino in del_indice
        elif partes.fragment and destino.suffix in (".md", ".ipynb"):
            bien = _ancla(unquote(partes.fragment)) in _anclas(destino)
        else:
            bien = True
        if not bien or not destino.is_relative_to(raiz.resolve()):
            malos.append(f"{ruta.name}: enlace roto a {unquote(enlace)}")
    return malos


def _piezas(ruta: Path) -> list[Token]:
    if ruta.suffix == ".ipynb":
        textos = [celda.source for celda in leer(ruta).cells if celda.cell_type == "markdown"]
    else:
        textos = [ruta.read_text(encoding="utf-8")]
    return [pieza for texto in textos for pieza in MarkdownIt().enable("table").parse(texto)]


def _enlaces(ruta: Path) -> Iterator[str]:
    for bloque in _piezas(ruta):
        for pieza in [bloque, *(bloque.children or [])]:
            if pieza.type in ("link_open", "image"):
                yield str(pieza.attrs.get("href") or pieza.attrs.get("src") or "")
            elif pieza.type.startswith("html_"):
                yield from re.findall(r'(?:href|src)="([^"]+)"', pieza.content)


def _anclas(ruta: Path) -> set[str]:
    piezas = _piezas(ruta)
    return {_ancla(piezas[n + 1].content) for n, pieza in enumerate(piezas) if pieza.type == "heading_open"}


def _ancla(titulo: str) -> str:
    return re.sub(r"[^\w-]", "", titulo.lower().replace(" ", "-"))
