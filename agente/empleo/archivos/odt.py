"""El texto visible de un documento de LibreOffice, que se recorre como si fuera una página web."""

import zipfile

from lxml import etree

from agente.empleo.archivos.pagina import texto_de

_TEXTO = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}"
_ESTILO = "{urn:oasis:names:tc:opendocument:xmlns:style:1.0}"
_COMO_HTML = {"p": "p", "h": "p", "line-break": "br", "list-item": "li", "table-row": "tr"}
_OMITIDOS = ("annotation", "tracked-changes", "note", "title", "desc", "binary-data")


def leer_odt(paquete: zipfile.ZipFile) -> str:
    """Las cabeceras van delante, porque ahí suele estar el nombre."""
    analizador = etree.XMLParser(resolve_entities=False, remove_comments=True, remove_pis=True)
    partes = [parte for parte in ("styles.xml", "content.xml") if parte in paquete.namelist()]
    raices = [etree.fromstring(paquete.read(parte), analizador) for parte in partes]
    ocultos = {
        propiedades.getparent().get(f"{_ESTILO}name")
        for raiz in raices
        for propiedades in raiz.iter(f"{_ESTILO}text-properties")
        if propiedades.get(f"{_TEXTO}display") == "none"
    } - {None}
    bloques = [b for raiz in raices for b in raiz.iter(f"{_ESTILO}header", "{*}body")]
    for nodo in [nodo for bloque in bloques for nodo in bloque.iter(etree.Element)]:
        etiqueta = etree.QName(nodo).localname
        if etiqueta in _OMITIDOS or nodo.get(f"{_TEXTO}style-name") in ocultos:
            nodo.clear(keep_tail=True)
        elif etiqueta in ("s", "tab"):
            nodo.text = " " if etiqueta == "s" else " · "
        nodo.tag = _COMO_HTML.get(etiqueta, "span")
    return "\n".join(map(texto_de, bloques))
