"""El texto que una persona ve en una página web. En la duda se conserva; lo que se quita, se dice."""

import re
from collections.abc import Iterator
from typing import Any

import lxml.html
from lxml.html.defs import tags

from agente._lectura import MAX_ETIQUETAS, OCULTO, Ilegible, Notas, limitar, palabras
from agente.empleo.archivos.anuncio import apartados_de
from agente.empleo.archivos.bloques import texto_de

_PAGINA = re.compile(
    r"(?i)(?:<[?!][^>]*>\s*)*<(?:html|head|body|meta|title|div|section|article|main|table|h\d|p|ul)\b"
)
_CON_ETIQUETAS = re.compile(r"</(?:p|li|ul|ol|div|h\d|td|span)>|<li>|^[^|\n]*<br\b", re.I | re.M)
_NO_ES_TEXTO = ("title", "script", "style", "template", "noscript", "svg", "select")
_DONDE_VA_EL_TITULO = ("//h1[ancestor::main]", "//h1[not(ancestor::header)]", "//h1")
_TITULOS = ("h1", "h2", "h3", "h4", "h5", "h6")
_INVISIBLE = re.compile(r"display: *none|visibility: *hidden|(?<!-)opacity: *0(?![.\d])", re.I)
_SIN_CUERPO = re.compile(r"(?<!-)font-size: *0(?![.\d])", re.I)
_DE_LA_OFERTA = re.compile(r"requisit|requirement|qualifications|imprescindible|se (?:valora|requi)", re.I)
_OFERTAS = r"(?:ofertas|ofertes|empleos|vacantes|anuncios|jobs|offers|vacancies)"
_OTRAS = re.compile(
    rf"(?i)(?:otr[ao]s|m[aá]s|altres|[uú]ltim[ao]s|other|more|similar|related|recommended)[ _-]?{_OFERTAS}"
    rf"|{_OFERTAS}(?: de \w+)?[ _-]?(?:similar|parecid|relacionad|related|recomendad|destacad|que .*interes)"
    r"|(?:tambi[eé]n|quiz[aá]s?) (?:te|le) .{0,10}interes|(?:te )?p\w+ interesar|people also viewed"
    r"|you m\w+ also|(?:related|similar)$"
)
_BOTON = re.compile(
    r"(?im)^(?:(?:inscr[ií]b|post[uú]l)\w+|aplicar|solicitar|guardar|compartir|apply|save|share|cerrar|aceptar"
    r"|(?:ver|leer|mostrar) m(?:[aá]s|enos)|show more|darse de baja|unsubscribe)"
    r"(?: (?:ahora|now|job|(?:[ae]n? )?(?:esta |la )?oferta))?$\n?"
)


def es_pagina(texto: str) -> bool:
    """Un Markdown puede abrir con una etiqueta, pero no acaba con otra."""
    return bool(_PAGINA.match(texto)) and (texto.rstrip().endswith(">") or "<html" in texto[:2000].lower())


def sin_etiquetas(texto: str, notas: Notas) -> str:
    """Un texto con HTML dentro, como la celda que exporta un portal. Sus saltos de línea cuentan."""
    if not _CON_ETIQUETAS.search(html := texto.replace("&lt;", "<").replace("&gt;", ">")):
        return texto
    html = re.sub(r"<(?=/?([\w@]+))", lambda m: "<" if m[1].lower() in tags else "&lt;", html)
    return _texto_visible(_analizar(f'<body style="white-space: pre-line">{html}', notas), False, notas)


def leer_html(html: str, notas: Notas) -> str:
    """Lo visible, y los apartados de su `JobPosting` que no lo estén: plegados, o pintados con JavaScript."""
    raiz = _analizar(f"<body>{html}", notas)
    puesto, apartados = apartados_de(raiz, notas)
    es_portal = bool(puesto) or raiz.xpath("boolean(//*[self::nav or @role='navigation'])")
    texto = _texto_visible(raiz, es_portal, notas)
    vistas = palabras(texto)
    for rotulo, apartado in apartados:
        if palabras(limpio := sin_etiquetas(apartado, notas)) - vistas:
            texto += f"\n\n{rotulo}:\n{limpio}" if texto or rotulo != "Descripción" else limpio
    if not (texto := f"{puesto}\n{texto}" if palabras(puesto) - vistas else texto):
        raise Ilegible("la página se guardó sin su texto. Guárdala como «página completa» o como PDF.")
    return texto


def _analizar(html: str, notas: Notas) -> Any:
    limitar(html.count("<") - html.count("</"), MAX_ETIQUETAS, "etiquetas")
    analizador = lxml.html.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    html = re.sub(r"(?i)</(?:body|html)\s*>", "", html)  # un navegador también lee lo de después
    raiz = lxml.html.document_fromstring(html.encode("utf-8", "replace"), analizador)
    if analizador.error_log.filter_from_fatals():
        notas.avisos.append("no leo el final de la página: sus etiquetas están demasiado anidadas")
    return raiz


def _texto_visible(raiz: Any, es_portal: bool, notas: Notas) -> str:
    nodos = list(raiz.iter())  # retenidos: al soltar uno, lxml recorre todos sus padres ya sueltos
    for nodo in nodos:
        _como_se_ve(nodo)
    titulos: list[Any] = next(filter(None, map(raiz.xpath, _DONDE_VA_EL_TITULO)), [])
    # Lo que envuelve al título es la página, aunque se guardara antes de mostrarse.
    pagina = {raiz, *raiz.xpath("(//main)[1]/ancestor-or-self::*")}
    pagina.update(*(titulo.iterancestors() for titulo in titulos[:1]))
    quitados, en_zona = set(), set()  # solo son del portal un menú o un pie que no están dentro de otra zona
    for nodo in list(raiz.iter()):
        if nodo.getparent() in en_zona or nodo.tag in ("main", "article", "footer", "nav"):
            en_zona.add(nodo)
        if nodo in pagina or nodo in quitados:
            continue
        for sobra, que in list(_sobras(nodo, es_portal and nodo.getparent() not in en_zona, pagina)):
            if sobra.tag != "img":
                notas.omitir(que, sobra.get("srcdoc") or sobra.get("src", ""), *sobra.itertext())
            quitados.update(sobra.iter())
            sobra.clear(keep_tail=True)
            sobra.tag = "span"
    titulo = titulos[0] if es_portal and len(titulos) == 1 else None
    if titulo is not None and titulo not in quitados and not _DE_LA_OFERTA.search(titulo.text_content()):
        titulo.drop_tree()  # pasa delante del logotipo y de las migas de pan
        titulo.tail = None
        raiz.insert(0, titulo)
    return _BOTON.sub("", texto_de(raiz, notas)).strip()


def _como_se_ve(nodo: Any) -> None:
    """Vacía lo que no es texto. Sí lo son una plantilla con `shadow…mode` y un SVG con rótulos."""
    if nodo.tag == "input" and nodo.get("readonly") is not None and nodo.get("type", "text") == "text":
        nodo.text = nodo.get("value")  # una ficha pintada como formulario
    elif nodo.tag == "noscript" and nodo.find(".//li") is not None:
        nodo.set("hidden", "")
    elif nodo.tag in _NO_ES_TEXTO and "shadow" not in str(nodo.keys()) and nodo.find(".//text") is None:
        nodo.clear(keep_tail=True)
    elif nodo.get("role") == "navigation":
        nodo.tag = "nav"
    elif nodo.tag in ("div", "section", "aside") and re.search("(?i)cookie|consent", str(nodo.values())):
        nodo.tag = "dialog"  # puede envolver texto de la oferta: se separa, pero no se quita


def _sobras(nodo: Any, es_portal: bool, pagina: set[Any]) -> Iterator[tuple[Any, str]]:
    """Los nodos que se quitan por culpa de este, y cómo se llaman en el aviso."""
    rotulo = (nodo.text or "").strip()
    if nodo.tag in ("del", "s", "strike") or _oculto(nodo):
        yield nodo, OCULTO
    elif nodo.tag == "iframe" and not nodo.get("src", "").startswith("cid:"):  # un MHTML guarda los suyos
        yield nodo, "lo que la página carga en un marco"
    elif any(map(_OTRAS.match, [nodo.get("id", ""), *nodo.get("class", "").split()])):
        yield nodo, "las otras ofertas"
    elif _OTRAS.match(rotulo) and len(rotulo) < 70 and rotulo[-1] != ".":
        yield from ((otro, "las otras ofertas") for otro in _seccion(nodo, pagina))
    elif es_portal and nodo.tag == "nav":
        yield from ((enlace, "el menú") for enlace in nodo.iter("a"))
    elif es_portal and nodo.tag == "footer" and not _DE_LA_OFERTA.search(nodo.text_content()):
        yield nodo, "el pie"


def _oculto(nodo: Any) -> bool:
    """Los correos ponen `font-size: 0` en la tabla que los envuelve, y otro tamaño más adentro."""
    if nodo.get("hidden") is not None or _INVISIBLE.search(estilo := nodo.get("style", "")):
        return True
    con_letra = (n.get("class") or "font" in n.get("style", "") for n in nodo.iterdescendants())
    return bool(_SIN_CUERPO.search(estilo)) and not any(con_letra)


def _seccion(rotulo: Any, pagina: set[Any]) -> Iterator[Any]:
    """Un rótulo y lo que encabeza: hasta el final de su caja, o hasta otro título de su nivel."""
    solo = [rotulo]
    while (caja := rotulo.getparent()) not in pagina and caja[:2] == [rotulo]:
        solo.append(rotulo := caja)
    nivel = next((nodo.tag for nodo in solo if nodo.tag in _TITULOS), "")
    en_frase = any(f"{n.getparent().text or ''}{n.tail or ''}".strip() for n in solo)
    if not nivel and (en_frase or any(n.tag in ("a", "button", "li") for n in solo)):
        return
    hasta = "h1" if caja not in pagina and rotulo.getprevious() is None else nivel or "h2"
    yield rotulo
    for nodo in rotulo.itersiblings():
        es_de_la_oferta = nodo.tag in _TITULOS and _DE_LA_OFERTA.match(nodo.text_content())
        if es_de_la_oferta or any(titulo.tag <= hasta for titulo in nodo.iter(*_TITULOS)):
            return
        yield nodo
