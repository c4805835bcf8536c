"""El texto que una persona ve en una página web guardada, sin los menús del portal."""

import json
import re
from contextlib import suppress
from typing import Any

import lxml.html
from lxml.etree import LxmlError

from agente.empleo.archivos.limites import EXPORTA, rechazo
from agente.empleo.archivos.tablas import unir_celdas

_NO_ES_TEXTO = "head script style template noscript svg iframe object button select textarea nav dialog del s"
_BLOQUES = "p div section article main aside header footer h1 h2 h3 h4 h5 h6 li dt dd tr pre blockquote br hr"
_OCULTO = re.compile(r"display: *none|visibility: *hidden|(?<!-)(?:font-size|opacity): *0(?![.\d])", re.I)
_ACCESORIO = re.compile(r"cookie|consent|related|similar|relacionad|recomendad|recommend", re.I)
_OTRAS_OFERTAS = re.compile(
    r"(?:ofertas|empleos|vacantes) (?:similares|relacionad)|(?:similar|related) jobs", re.I
)


def leer_html(html: str, nombre: str) -> str:
    """Si la página se pinta con JavaScript y se guardó vacía, vale la oferta de sus datos estructurados."""
    try:
        analizador = lxml.html.HTMLParser(encoding="utf-8", remove_comments=True, huge_tree=True)
        raiz = lxml.html.document_fromstring(html.encode("utf-8", "replace"), analizador)
    except LxmlError:
        raise rechazo(nombre, "está vacío", EXPORTA) from None
    anuncio = next(
        filter(None, map(_anuncio, raiz.xpath("//script[@type='application/ld+json']/text()"))), ""
    )
    texto = texto_de(_contenido(raiz, es_portal=bool(anuncio or raiz.xpath("//nav|//*[@role='navigation']"))))
    if anuncio and len(texto) < len(completo := leer_html(anuncio, nombre)) / 2:
        return completo
    if not texto:
        raise rechazo(
            nombre, "la página se guardó sin su texto", "Guárdala como «página completa» o como PDF."
        )
    return texto


def _contenido(raiz: Any, *, es_portal: bool) -> Any:
    """En un portal sobra lo que rodea al anuncio; en un CV, la columna lateral también cuenta."""
    sobran = list(raiz.iter(*_NO_ES_TEXTO.split()))
    sobran += raiz.xpath("//body//*[@hidden or @role='navigation' or @role='dialog']")
    sobran += [nodo for nodo in raiz.xpath("//body//*[@style]") if _OCULTO.search(nodo.get("style"))]
    for nodo in sobran:
        nodo.drop_tree()
    if not es_portal:
        return raiz
    con_titulo = {padre for titulo in raiz.iter("h1") for padre in (titulo, *titulo.iterancestors())}
    for nodo in raiz.xpath("//body//*"):
        rotulo = f"{nodo.get('id', '')} {nodo.get('class', '')}"
        if nodo not in con_titulo and (nodo.tag in ("aside", "footer") or _ACCESORIO.search(rotulo)):
            nodo.drop_tree()
    for titulo in raiz.xpath("//h2|//h3|//h4"):
        if _OTRAS_OFERTAS.search(titulo.text_content()):
            for nodo in [*titulo.itersiblings(), titulo]:
                nodo.drop_tree()
    for titulo in raiz.xpath("(//main//h1)[1]") or raiz.xpath("(//h1)[last()]"):
        for nodo in titulo.xpath("preceding::*"):  # el logotipo, las migas de pan, el buscador
            nodo.clear()
    return next(iter(raiz.xpath("//main[.//h1]")), raiz)


def texto_de(raiz: Any) -> str:
    """Una línea por bloque, con viñeta en las listas y las celdas de cada fila juntas."""
    literales = raiz.xpath(".//*[self::pre or contains(@style, 'pre-')]/descendant-or-self::*")
    con_saltos = set(literales)
    for nodo in raiz.iter():
        nodo.text = _seguido(nodo.text, nodo in con_saltos)
        nodo.tail = _seguido(nodo.tail, nodo.getparent() in con_saltos)
    for nodo in raiz.iter(*_BLOQUES.split()):
        nodo.text, nodo.tail = ("\n• " if nodo.tag == "li" else "\n") + nodo.text, f"\n{nodo.tail}"
    for fila in reversed(list(raiz.iter("tr"))):
        celdas = ["".join(celda.itertext()).strip() for celda in fila]
        # Con varias líneas por celda, la tabla solo reparte la página en columnas.
        junta = "\n".join(celdas) if any("\n" in celda for celda in celdas) else unir_celdas(celdas)
        fila.text, fila[:] = f"\n{junta}", []
    lineas = (linea.strip() for linea in re.sub(r"•\s+", "• ", "".join(raiz.itertext())).split("\n"))
    return "\n".join(linea for linea in lineas if linea.strip("• "))


def _seguido(texto: str | None, con_saltos: bool) -> str:
    return re.sub(
        r"[\0-\x09\x0b-\x20\ufffe\uffff]+" if con_saltos else r"[\0-\x20\ufffe\uffff]+", " ", texto or ""
    )


def _anuncio(datos: str) -> str:
    """El `JobPosting` de schema.org que los portales incluyen para los buscadores, como HTML."""
    hallados: list[dict[str, Any]] = []
    with suppress(ValueError, RecursionError):
        json.loads(datos, strict=False, object_hook=hallados.append)
    campos = ("title", "description", "qualifications", "skills")
    partes = [d.get(campo) for d in hallados if d.get("@type") == "JobPosting" for campo in campos]
    textos = [parte.replace("&lt;", "<").replace("&gt;", ">") for parte in partes if isinstance(parte, str)]
    return "".join(f"<pre>{texto}</pre>" for texto in textos if texto.strip())
