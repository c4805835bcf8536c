"""El texto que una persona ve en una página web. En la duda se conserva; lo que se quita, se dice."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice, takewhile
from typing import Any

import lxml.etree
import lxml.html
from lxml.html.defs import tags

from agente.empleo.archivos.anuncio import apartados_de
from agente.empleo.archivos.bloques import texto_de
from agente.empleo.archivos.limites import MAX_ETIQUETAS, OCULTO, Ilegible, Notas, limitar, palabras

_PAGINA = re.compile(
    r"(?:<[?!][^>]*>\s*)*<(?:html|head|body|meta|title|div|section|article|main|table|h\d|p|ul)\b", re.I
)
_CON_ETIQUETAS = re.compile(r"</(?:p|li|ul|ol|div|h\d|td|span)>|<li>|^[^|\n]*<br\b", re.I | re.M)
_NO_ES_TEXTO = ("title", "script", "style", "template", "noscript", "svg", "select")
_TITULOS = ("h1", "h2", "h3", "h4", "h5", "h6")
_INVISIBLE = re.compile(r"display: *none|visibility: *hidden|(?<!-)opacity: *0(?![.\d])", re.I)
_SIN_CUERPO = re.compile(r"(?<!-)font-size: *0(?![.\d])", re.I)
_DE_LA_OFERTA = re.compile(r"requisit|requirement|qualifications|imprescindible|se (?:valora|requi)", re.I)
_OFERTAS = r"(?:ofertas|ofertes|empleos|vacantes|anuncios|jobs|offers|vacancies)"
_OTRAS = re.compile(
    rf"(?:otr[ao]s|m[aá]s|altres|[uú]ltim[ao]s|other|more|similar|related|recommended)[ _-]?{_OFERTAS}"
    rf"|{_OFERTAS}(?: de \w+)?[ _-]?(?:similar|parecid|relacionad|related|recomendad|destacad|que .*interes)"
    r"|(?:tambi[eé]n|quiz[aá]s?) (?:te|le) .{0,10}interes|(?:te )?p\w+ interesar|people also viewed"
    r"|you m\w+ also",
    re.I,
)
_BOTON = re.compile(
    r"^(?:(?:inscr[ií]b|post[uú]l)\w+|aplicar|solicitar|guardar|compartir|apply|save|share|cerrar"
    r"|(?:ver|leer|mostrar) m(?:[aá]s|enos)|show more|darse de baja|unsubscribe)"
    r"(?: (?:ahora|now|job|(?:[ae]n? )?(?:esta |la )?oferta))?$\n?",
    re.I | re.M,
)


def es_pagina(texto: str) -> bool:
    """Un Markdown puede abrir con una etiqueta, pero no acaba con otra."""
    return bool(_PAGINA.match(texto)) and (texto.rstrip().endswith(">") or "<html" in texto[:2000].lower())


def sin_etiquetas(texto: str, notas: Notas) -> str:
    """Un texto con HTML dentro, como la celda que exporta un portal. Sus saltos de línea cuentan."""
    if not _CON_ETIQUETAS.search(html := texto.replace("&lt;", "<").replace("&gt;", ">")):
        return texto
    html = re.sub(r"<(?=/?([\w@]+))", lambda m: "<" if m[1].lower() in tags else "&lt;", html)
    raiz = _analizar(html, notas)
    raiz.set("style", "white-space: pre-line")
    return _texto_visible(raiz, "", notas)


def leer_html(html: str, notas: Notas) -> str:
    """Lo visible, y los apartados de su `JobPosting` que no lo estén: plegados, o pintados con JavaScript."""
    raiz = _analizar(html, notas)
    puesto, apartados = apartados_de(raiz, notas)
    texto = _texto_visible(raiz, puesto, notas)
    vistas = palabras(texto)
    for rotulo, apartado in apartados:
        if palabras(limpio := sin_etiquetas(apartado, notas)) - vistas:
            texto += f"\n\n{rotulo}:\n{limpio}" if texto or rotulo != "Descripción" else limpio
    if not (texto := f"{puesto}\n{texto}" if palabras(puesto) - vistas else texto).strip():
        raise Ilegible("la página se guardó sin su texto", "Guárdala como «página completa» o como PDF.")
    return texto


def _analizar(html: str, notas: Notas) -> Any:
    etiquetas = islice(re.finditer("<[a-zA-Z]", html), MAX_ETIQUETAS + 1)
    limitar(sum(1 for _ in etiquetas), MAX_ETIQUETAS, "etiquetas")
    analizador = lxml.html.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    html = "<body>" + re.sub(r"(?i)</(?:body|html)\s*>", "", html)  # un navegador también lee lo de después
    raiz = lxml.html.document_fromstring(html.encode("utf-8", "replace"), analizador)
    if analizador.error_log.filter_from_fatals():
        notas.avisos.append("no leo el final de la página: sus etiquetas están demasiado anidadas")
    return raiz


def _texto_visible(raiz: Any, puesto: str, notas: Notas) -> str:
    es_portal = bool(puesto or raiz.xpath("boolean(//nav)") or raiz.xpath("boolean(//*[@role='navigation'])"))
    nodos = list(raiz.iter())  # retenidos: al soltar uno, lxml recorre todos sus padres ya sueltos
    for nodo in list(raiz.iter(*_NO_ES_TEXTO, "input")):
        if nodo.tag == "input":  # una ficha pintada como formulario
            a_la_vista = nodo.get("readonly") is not None and nodo.get("type", "text") == "text"
            nodo.text = nodo.get("value") if a_la_vista else None
        elif nodo.get("shadowrootmode") is None:  # con él, una plantilla sí se ve
            if nodo.tag == "noscript" and nodo.find(".//li") is not None:
                notas.omitir(OCULTO, " ".join(nodo.itertext()))
            nodo.clear(keep_tail=True)
    limitar(int(raiz.xpath("string-length(normalize-space())")) // 5)  # de lo que aún hay, mucho puede sobrar
    titulo = _titulo(raiz, puesto)
    # Lo que envuelve al título es la página, aunque se guardara antes de mostrarse.
    envoltorios = _con_sus_padres([raiz, *raiz.iter("main"), *(nodo.getparent() for nodo in titulo)])
    de_la_oferta = _con_sus_padres(n for n in nodos if _DE_LA_OFERTA.search(n.text or ""))
    recorrido = lxml.etree.iterwalk(raiz, events=("start",))
    sobran: dict[Any, str] = {}
    for _, nodo in recorrido:
        if nodo not in envoltorios and nodo not in sobran:
            sobran.update(_sobras(nodo, es_portal, nodo in de_la_oferta, envoltorios))
        if nodo in sobran:
            recorrido.skip_subtree()
    for nodo, que in sobran.items():
        if que and nodo.tag != "img":
            notas.omitir(que, nodo.get("srcdoc") or nodo.get("src") or " ".join(nodo.itertext()))
        nodo.clear(keep_tail=True)
    primera = ""
    if es_portal and titulo and titulo[0] not in de_la_oferta:  # pasa delante del logotipo y las migas de pan
        primera = " ".join(texto_de(titulo[0]).split())
        titulo[0].clear(keep_tail=True)
    return _BOTON.sub("", f"{primera}\n{texto_de(raiz)}").strip()


def _titulo(raiz: Any, puesto: str) -> list[Any]:
    """El `h1` del anuncio, si hay uno que destaca entre los demás."""
    todos = list(islice(raiz.iter("h1"), 50))
    candidatos = (
        [nodo for nodo in todos if puesto and palabras(nodo.text_content()) == palabras(puesto)][:1]
        or [nodo for nodo in todos if nodo.xpath("ancestor::main")]
        or [nodo for nodo in todos if not nodo.xpath("ancestor::header")]
        or todos
    )
    return candidatos if len(candidatos) == 1 else []


def _con_sus_padres(nodos: Iterable[Any]) -> set[Any]:
    vistos: set[Any] = set()
    for nodo in nodos:
        vistos.update([nodo, *takewhile(lambda padre: padre not in vistos, nodo.iterancestors())])
    return vistos


def _sobras(nodo: Any, es_portal: bool, de_la_oferta: bool, envoltorios: set[Any]) -> Iterator[Any]:
    """Los nodos que se quitan por culpa de este, y cómo se llaman en el aviso. Del menú del sitio, no."""
    etiqueta, nombres = nodo.tag, f"{nodo.get('id', '')} {nodo.get('class', '')}"
    if etiqueta in ("del", "s", "strike") or (nodo.attrib and _oculto(nodo)):
        yield nodo, OCULTO
    elif etiqueta == "iframe":
        en_el_archivo = nodo.get("src", "").startswith("cid:")  # un MHTML guarda sus marcos, y se leen aparte
        yield nodo, "" if en_el_archivo else "lo que la página carga en un marco"
    elif nodo.attrib and any(_OTRAS.match(n) or n in ("related", "similar") for n in nombres.split()):
        yield nodo, "las otras ofertas"
    elif _OTRAS.match(rotulo := (nodo.text or "").strip()) and len(rotulo) < 70 and rotulo[-1] != ".":
        yield from ((otro, "las otras ofertas") for otro in _seccion(nodo, envoltorios))
    elif de_la_oferta:
        return
    elif etiqueta == "nav" or nodo.get("role") == "navigation":
        sin_enlace = [n.text or "" for n in nodo.iter() if "a" not in (n.tag, n.getparent().tag)]
        yield nodo, "el menú" if len(" ".join(sin_enlace).split()) > 3 or _en_el_anuncio(nodo) else ""
    elif re.search("cookie|consent", nombres, re.I) or (
        es_portal and etiqueta == "footer" and not _en_el_anuncio(nodo)
    ):
        yield nodo, "el pie ni los avisos del sitio"


def _en_el_anuncio(nodo: Any) -> bool:
    return next(nodo.iterancestors("main", "article"), None) is not None


def _oculto(nodo: Any) -> bool:
    """Los correos ponen `font-size: 0` en la tabla que los envuelve, y otro tamaño más adentro."""
    estilo = nodo.get("style", "")
    otro_tamano = (n.get("class") or "font" in n.get("style", "") for n in nodo.iterdescendants())
    sin_cuerpo = _SIN_CUERPO.search(estilo) and not any(otro_tamano)
    return nodo.get("hidden") is not None or bool(sin_cuerpo or _INVISIBLE.search(estilo))


def _seccion(rotulo: Any, envoltorios: set[Any]) -> Iterator[Any]:
    """Un rótulo y lo que encabeza: hasta el final de su caja, o hasta otro título de su nivel."""
    nivel, solo = rotulo.tag, [rotulo]
    while (caja := rotulo.getparent()) not in envoltorios and caja[:2] == [rotulo]:
        solo.append(rotulo := caja)
        nivel = caja.tag if caja.tag in _TITULOS else nivel
    en_frase = any(f"{n.getparent().text or ''}{n.tail or ''}".strip() for n in solo)
    if nivel not in _TITULOS and (en_frase or any(n.tag in ("a", "button", "li") for n in solo)):
        return
    caja_propia = caja not in envoltorios and rotulo.getprevious() is None
    cortes = _TITULOS[: 1 if caja_propia else _TITULOS.index(nivel) + 1 if nivel in _TITULOS else 2]
    yield rotulo
    for nodo in rotulo.itersiblings():
        titulos = list(nodo.iter(*_TITULOS))
        if any(t.tag in cortes or (t is nodo and _DE_LA_OFERTA.match(t.text_content())) for t in titulos):
            return
        yield nodo
