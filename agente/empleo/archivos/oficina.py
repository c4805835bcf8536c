"""Un DOCX o un ODT: un ZIP con XML dentro, que se traduce a etiquetas de HTML y se lee como una página."""

import io
import re
import zipfile
from functools import cache
from typing import Any

from lxml import etree

from agente._lectura import CIFRADO, MAX_ETIQUETAS, MB, OCULTO, REVISION, Ilegible, Notas, limitar
from agente.empleo.archivos.bloques import texto_de

# En orden de lectura: las cabeceras van delante, porque ahí suele estar el nombre.
_PARTES = "manifest styles header document content footnotes endnotes footer comments"
_DE_WORD = {"p": "p", "tr": "tr", "tc": "td", "br": "br", "cr": "br", "tab": "tab", "ptab": "tab"}
_DE_ODT = {"p": "p", "h": "p", "table-row": "tr", "table-cell": "td", "line-break": "br", "list-item": "li"}
Formato = dict[str, str]


def leer_documento(contenido: bytes, notas: Notas) -> str:
    raices = _abrir(zipfile.ZipFile(io.BytesIO(contenido)), notas)
    clases = [_nombre(raiz.tag) for raiz in raices]
    if "document" not in clases and "document-content" not in clases:
        raise Ilegible("no es un DOCX ni un ODT. Si es una hoja de cálculo, ponle su extensión.")
    bloques = _de_word(raices, notas) if "document" in clases else _de_odt(raices, notas)
    for bloque in bloques:
        bloque.tag = "div"
        etree.strip_tags(bloque, "span")
    return "\n".join(dict.fromkeys(texto_de(bloque, notas) for bloque in bloques))


def _abrir(paquete: zipfile.ZipFile, notas: Notas) -> list[Any]:
    nombres = sorted(paquete.namelist())
    utiles = [n for p in _PARTES.split() for n in nombres if re.match(rf"(word/|META-INF/)?{p}\d*\.xml$", n)]
    limitar(sum(paquete.getinfo(n).file_size for n in utiles) / MB, 10, "MB de XML descomprimido")
    partes = list(map(paquete.read, utiles))
    if any(b":encryption-data" in xml for xml in partes):
        raise Ilegible(CIFRADO)
    limitar(sum(xml.count(b"<") - xml.count(b"</") for xml in partes), MAX_ETIQUETAS, "etiquetas")
    incrustado = re.compile(r"(?i)embeddings/.|chunk|diagrams/data|^Object ?\d+/c")
    notas.omitir("los objetos incrustados", *filter(incrustado.search, nombres))
    analizador = etree.XMLParser(resolve_entities=False, remove_comments=True, remove_pis=True)
    return [etree.fromstring(xml, analizador) for xml in partes]


def _nombre(etiqueta: str) -> str:
    return etiqueta.rpartition("}")[2]


def _atributos(nodo: Any) -> Formato:
    return {_nombre(clave): valor for clave, valor in nodo.items()}


def _buscar(raices: list[Any], *rutas: str) -> list[Any]:
    return [nodo for ruta in rutas for raiz in raices for nodo in raiz.iterfind(f".//{{*}}{ruta}")]


def _de_odt(raices: list[Any], notas: Notas) -> list[Any]:
    bloques = _buscar(raices, "master-page/{*}header", "master-page/{*}header-first", "body", "footer")
    sin_mostrar = [p for p in _buscar(raices, "text-properties") if _atributos(p).get("display") == "none"]
    estilos_ocultos = {_atributos(p.getparent()).get("name", "") for p in sin_mostrar}
    for nodo in [nodo for bloque in bloques for nodo in bloque.iterdescendants(etree.Element)]:
        etiqueta, atributos = _nombre(nodo.tag), _atributos(nodo)
        oculto = atributos.get("display") == "none" or atributos.get("is-hidden") == "true"
        if oculto or atributos.get("style-name") in estilos_ocultos:
            notas.omitir(OCULTO, *nodo.itertext())
            nodo.clear(keep_tail=True)
        elif etiqueta in ("annotation", "tracked-changes", "note-citation", "binary-data"):
            notas.omitir(REVISION, *("".join(parrafo.itertext()) for parrafo in nodo.iter("{*}p")))
            nodo.clear(keep_tail=True)
        elif "svg" in nodo.tag:  # el título o la descripción de una imagen
            nodo.tag, nodo.text, nodo.attrib["alt"] = "img", None, nodo.text or ""
            continue
        elif etiqueta == "s":
            nodo.text = " "
        nodo.tag = _DE_ODT.get(etiqueta, "tab" if etiqueta == "tab" else "span")
    return bloques


def _de_word(raices: list[Any], notas: Notas) -> list[Any]:
    estilos = {_atributos(estilo).get("styleId"): estilo for estilo in _buscar(raices, "style")}
    # Una forma flotante o el color de página pueden estar detrás de cualquier texto.
    con_formas = _buscar(raices, "anchor", "pict", "background")

    @cache
    def del_estilo(nombre: str) -> Formato:
        return formato_de(estilos.pop(nombre)) if nombre in estilos else {}  # al sacarlo, no hay ciclos

    def formato_de(propiedades: Any) -> Formato:
        formato: Formato = {}
        for nodo in propiedades.iter(etree.Element):
            clave, atributos = _nombre(nodo.tag), _atributos(nodo)
            if clave in ("pStyle", "rStyle", "tblStyle", "basedOn"):
                formato = del_estilo(atributos.get("val")) | formato
            elif clave == "highlight" or atributos.get("fill", "auto").upper() not in ("AUTO", "FFFFFF"):
                formato["fondo"] = "sí"
            elif clave in ("vanish", "sz", "color", "numId"):
                formato[clave] = atributos.get("val", "1").upper()
        return formato

    def traducir(nodo: Any, formato: Formato) -> None:
        etiqueta = _nombre(nodo.tag)
        if len(nodo) and nodo[0].tag.endswith("Pr"):
            formato = formato | formato_de(nodo[0])
            del nodo[0]
        blanco = formato.get("color") == "FFFFFF" and not (con_formas or "fondo" in formato)
        diminuto = formato.get("sz") in ("0", "1", "2", "3", "4", "5")  # medios puntos
        if etiqueta == "r" and (blanco or diminuto or formato.get("vanish") in ("1", "TRUE", "ON")):
            notas.omitir(OCULTO, "".join(nodo.itertext()))
            nodo.clear()
        for hijo in nodo:
            traducir(hijo, del_estilo("Normal") if etiqueta == "txbxContent" else formato)
        nodo.text, nodo.tail = {"t": nodo.text, "noBreakHyphen": "-"}.get(etiqueta), None
        nodo.tag = _DE_WORD.get(etiqueta, "span")
        if alternativo := nodo.get("descr") or nodo.get("title") or nodo.get("alt"):
            nodo.tag, nodo.attrib["alt"] = "img", alternativo
        elif etiqueta == "p" and not any(nodo.itertext()) and nodo.find(".//img") is None:
            nodo.tag = "hr"
        elif etiqueta == "p" and formato.get("numId", "0") != "0":
            nodo.tag = "li"

    bloques = [raiz for raiz in raices if _nombre(raiz.tag) not in ("styles", "comments")]
    notas.omitir(REVISION, *(nodo.text or "" for nodo in _buscar(raices, "delText", "comment//{*}t")))
    # Sobran lo borrado, el formato de la marca de párrafo y la copia que Word guarda de cada cuadro de texto.
    borrado = ("trPr/{*}del/../..", "del", "moveFrom", "rPrChange", "pPrChange")
    for nodo in _buscar(bloques, *borrado, "pPr/{*}rPr", "Fallback"):
        nodo.clear()
    for raiz in bloques:
        traducir(raiz, del_estilo("Normal"))
    return bloques
