"""La extensión de Sphinx del libro: el mapa de la ruta, el buscador y los enlaces al código."""

import re
from base64 import b64encode
from itertools import groupby
from pathlib import Path
from typing import Any

import nbformat

from taller import RAIZ
from taller.lecciones import cuaderno, fotos
from taller.lecciones.ruta import Leccion, elegir

_MAPA = "<!-- mapa de la ruta -->"


def setup(app: Any) -> dict[str, bool]:
    app.connect("source-read", _completar)
    app.connect("doctree-read", _enlazar_el_codigo, priority=400)  # antes de que se copien las descargas
    app.add_search_language(_castellano())
    return {"parallel_read_safe": True}


def _castellano() -> Any:
    from sphinx.search.es import SearchSpanish

    class Castellano(SearchSpanish):  # type: ignore[misc]
        # Sphinx no indexa ninguna forma de «estar», «ser» o «tener», y con ellas se van «estado» o «sentido».
        stopwords = frozenset(palabra for palabra in SearchSpanish.stopwords if len(palabra) <= 3)
        # También descarta los números, al indexar y al buscar. Con un espacio detrás, «429» es una palabra.
        js_splitter_code = r"""var splitQuery = (consulta) =>
            (consulta.match(/[\p{L}\p{N}_]+/gu) ?? []).map((palabra) => palabra.replace(/^\d+$/, "$& "));"""

        def stem(self, word: str) -> str:
            return f"{word} " if word.isdigit() else str(super().stem(word))

    return Castellano


def mapa(lecciones: list[Leccion]) -> str:
    """Una fila por parte y una tarjeta por lección, con el título y el tiempo que dice su cuaderno."""
    lineas = []
    for parte, suyas in groupby(lecciones, lambda leccion: leccion.parte):
        lineas += [":::{container} parte", f"**{parte}**", ""]
        for leccion in suyas:
            cabecera = cuaderno.leer(leccion.cuaderno).cells[0].source
            titulo = cabecera.partition("\n")[0].partition(" · ")[2]
            tiempo = re.search(r"(\d+)\s*min", cabecera)
            rotulo = f"**{leccion.numero}** {titulo}" + (f" *{tiempo[1]} min*" if tiempo else "")
            lineas.append(f"- [{rotulo}](../cuadernos/{leccion.cuaderno.name})")
        lineas += [":::", ""]
    return "\n".join(lineas)


def _completar(app: Any, documento: str, fuente: list[str]) -> None:
    from sphinx.util.logging import getLogger

    if _MAPA in fuente[0]:
        fuente[0] = fuente[0].replace(_MAPA, mapa(elegir([])))
    if documento == "libro/glosario":
        for escrita in elegir([]):
            mencion = f"Lección {escrita.numero}"
            fuente[0] = fuente[0].replace(mencion, f"[{mencion}](../cuadernos/{escrita.cuaderno.name})")
    if documento.startswith("cuadernos/"):
        leccion = Leccion(Path(documento).name)
        nodo = cuaderno.leer(leccion.cuaderno)
        if not fotos_por_widgets(nodo, leccion):
            aviso = f"hay un widget sin foto: usa «python curso.py capturas {leccion.numero}»"
            getLogger(__name__).warning(aviso, location=documento)
        conservar_textos_alternativos(nodo)
        fuente[0] = nbformat.writes(nodo)


def fotos_por_widgets(nodo: cuaderno.Cuaderno, leccion: Leccion) -> bool:
    """Al guardar una lección se pierden sus fotos, o queda el estado de un panel. Dice si están todas."""
    cuaderno.limpiar(nodo)
    for numero, celda in enumerate(cuaderno.con_etiqueta(nodo, "widget"), 1):
        if not (foto := fotos.ruta(leccion, numero)).exists():
            return False
        if not any(fotos.es_la_foto(salida) for salida in celda.outputs):
            png, alt = {"image/png": b64encode(foto.read_bytes()).decode()}, {"image/png": {"alt": fotos.ALT}}
            celda.outputs = [nbformat.v4.new_output("display_data", png, metadata=alt)]
    return True


def conservar_textos_alternativos(nodo: cuaderno.Cuaderno) -> None:
    """JupyterLab los lee de cada salida, y myst-nb solo de la celda."""
    for celda in cuaderno.de_codigo(nodo):
        textos = [salida.get("metadata", {}).get("image/png", {}).get("alt") for salida in celda.outputs]
        if any(textos):
            celda.metadata["mystnb"] = {"image": {"alt": " ".join(filter(None, textos))}}


def _enlazar_el_codigo(app: Any, arbol: Any) -> None:
    """Lo que existe pero no es una página lleva al repositorio público o, si no lo hay, queda como texto."""
    from docutils import nodes

    publico = app.config.html_theme_options.get("repository_url")
    for nodo in list(arbol.findall(lambda n: n.tagname in ("pending_xref", "download_reference"))):
        if nodo.get("reftype") != "myst" or nodo.get("refdomain") == "doc":
            continue
        ruta = ((RAIZ / app.env.docname).parent / nodo["reftarget"].partition("#")[0]).resolve()
        if nodo["reftarget"].startswith("#") or not ruta.exists() or not ruta.is_relative_to(RAIZ):
            continue
        if publico:
            destino = f"{publico}/blob/HEAD/{ruta.relative_to(RAIZ).as_posix()}"
            nodo.replace_self(nodes.reference("", "", *nodo.children, refuri=destino))
        else:
            nodo.replace_self(nodes.inline("", "", *nodo.children))
