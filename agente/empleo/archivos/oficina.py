"""Un DOCX o un ODT: un ZIP con XML dentro, que se traduce a etiquetas de HTML y se lee como una página."""

import io
import re
import zipfile
from functools import cache
from typing import Any

from lxml import etree

from agente.empleo.archivos.bloques import texto_de
from agente.empleo.archivos.limites import CIFRADO, MAX_ETIQUETAS, MB, OCULTO, Ilegible, Notas, limitar

_PARTES = re.compile(r"(?:word/)?(styles|header|document|content|footnotes|endnotes|footer)\d*\.xml")
_DE_WORD = {"p": "p", "tr": "tr", "tc": "td", "br": "br", "cr": "br", "tab": "tab", "ptab": "tab"}
_DE_ODT = {"p": "p", "h": "p", "table-row": "tr", "table-cell": "td", "line-break": "br", "list-item": "li"}
Formato = dict[str, str]


def leer_documento(contenido: bytes, notas: Notas) -> str:
    """Las cabeceras van delante, porque ahí suele estar el nombre; las notas y los pies, detrás."""
    partes = _abrir(zipfile.ZipFile(io.BytesIO(contenido)), notas)
    if "document" in partes:
        clases = ("header", "document", "footnotes", "endnotes", "footer")
        bloques = [raiz for clase in clases for raiz in partes.get(clase, [])]
        _Word(partes.get("styles", []), bloques, notas).traducir()
    elif "content" in partes:
        raices = [*partes.get("styles", []), *partes["content"]]
        patrones = ("{*}master-page/{*}header", "{*}master-page/{*}header-first", "{*}body", "{*}footer")
        bloques = [b for patron in patrones for raiz in raices for b in raiz.iterfind(f".//{patron}")]
        _traducir_odt(raices, bloques, notas)
    else:
        raise Ilegible("no es un DOCX ni un ODT, sino otro archivo comprimido")
    for bloque in bloques:
        etree.strip_tags(bloque, "span")
        bloque.tag = "div"
    return "\n".join(dict.fromkeys(map(texto_de, bloques)))


def _abrir(paquete: zipfile.ZipFile, notas: Notas) -> dict[str, list[Any]]:
    nombres, manifiesto = paquete.namelist(), "META-INF/manifest.xml"
    utiles = [p for p in paquete.infolist() if _PARTES.fullmatch(p.filename) or p.filename == manifiesto]
    limitar(sum(parte.file_size for parte in utiles), 10 * MB, "bytes de XML descomprimido")
    if any(parte.flag_bits & 1 for parte in utiles):
        raise Ilegible(*CIFRADO)
    xml = {parte.filename: paquete.read(parte) for parte in sorted(utiles, key=lambda p: p.filename)}
    if b"encryption-data" in xml.pop(manifiesto, b""):
        raise Ilegible(*CIFRADO)
    limitar(sum(datos.count(b"<") - datos.count(b"</") for datos in xml.values()), MAX_ETIQUETAS, "etiquetas")
    incrustados = [n for n in nombres if re.search(r"(?i)embeddings/.|chunk|diagrams/data|^Object ?\d+/c", n)]
    notas.omitir("los objetos incrustados", ", ".join(incrustados))
    analizador = etree.XMLParser(resolve_entities=False, remove_comments=True, remove_pis=True)
    partes: dict[str, list[Any]] = {}
    for nombre, datos in xml.items():
        partes.setdefault(_PARTES.sub(r"\1", nombre), []).append(etree.fromstring(datos, analizador))
    return partes


def _nombre(etiqueta: str) -> str:
    return etiqueta.rpartition("}")[2]


def _atributos(nodo: Any) -> Formato:
    return {_nombre(clave): valor for clave, valor in nodo.items()}


def _traducir_odt(raices: list[Any], bloques: list[Any], notas: Notas) -> None:
    propiedades = [nodo for raiz in raices for nodo in raiz.iter("{*}text-properties")]
    ocultos = {_atributos(p.getparent()).get("name") for p in propiedades if _oculto(_atributos(p))} - {None}
    for nodo in [nodo for bloque in bloques for nodo in bloque.iterdescendants(etree.Element)]:
        etiqueta, atributos = _nombre(nodo.tag), _atributos(nodo)
        if _oculto(atributos) or atributos.get("style-name") in ocultos:
            notas.omitir(OCULTO, " ".join(nodo.itertext()))
            nodo.clear(keep_tail=True)
        elif etiqueta in ("annotation", "tracked-changes", "note-citation", "title", "desc", "binary-data"):
            nodo.clear(keep_tail=True)
        elif etiqueta == "s":
            nodo.text = " "
        nodo.tag = _DE_ODT.get(etiqueta, "tab" if etiqueta == "tab" else "span")


def _oculto(atributos: Formato) -> bool:
    return atributos.get("display") == "none" or atributos.get("is-hidden") == "true"


class _Word:
    def __init__(self, estilos: list[Any], raices: list[Any], notas: Notas) -> None:
        self.raices, self.notas, self.del_estilo = raices, notas, cache(self._del_estilo)
        self.estilos = {_atributos(e).get("styleId"): e for raiz in estilos for e in raiz.iter("{*}style")}
        # Una forma flotante o el color de página pueden estar detrás de cualquier texto.
        self.con_formas = any(True for r in raices for _ in r.iter("{*}anchor", "{*}pict", "{*}background"))

    def traducir(self) -> None:
        for raiz in self.raices:
            for marca in raiz.findall(".//{*}trPr/{*}del"):
                marca.getparent().getparent().tag = "del"
            # Word guarda cada cuadro de texto dos veces: `Fallback` es la copia para versiones antiguas.
            etree.strip_elements(raiz, "{*}del", "{*}moveFrom", "{*}Fallback", "{*}rPrChange", "{*}pPrChange")
            self._traducir(raiz, self.del_estilo("Normal"))

    def _traducir(self, nodo: Any, formato: Formato) -> None:
        etiqueta = _nombre(nodo.tag)
        if len(nodo) and nodo[0].tag.endswith("Pr"):
            formato = formato | self._formato(nodo[0])
            del nodo[0]
        if etiqueta == "r" and self._no_se_ve(formato):
            self.notas.omitir(OCULTO, "".join(nodo.itertext()))
            nodo.clear()
        elif etiqueta == "txbxContent":
            formato = self.del_estilo("Normal")
        for hijo in nodo:
            self._traducir(hijo, formato)
        nodo.text, nodo.tail = {"t": nodo.text, "noBreakHyphen": "-"}.get(etiqueta), None
        nodo.tag = _DE_WORD.get(etiqueta, "span")
        if etiqueta == "p":
            nodo.tag = "hr" if not any(nodo.itertext()) else "p" if formato.get("numId", "0") == "0" else "li"

    def _formato(self, propiedades: Any, hondura: int = 0) -> Formato:
        """Las de su estilo, y encima las propias. Las letras de un párrafo no heredan las de su marca."""
        formato: Formato = {}
        for nodo in propiedades.iter(etree.Element):
            clave, atributos = _nombre(nodo.tag), _atributos(nodo)
            if clave == "rPr" and nodo.getparent() is propiedades and propiedades.tag.endswith("pPr"):
                break
            if clave in ("pStyle", "rStyle", "tblStyle", "basedOn") and hondura < 20:
                formato = self.del_estilo(atributos.get("val"), hondura + 1) | formato
            elif clave == "highlight" or atributos.get("fill", "auto").upper() not in ("AUTO", "FFFFFF"):
                formato["fondo"] = "sí"
            elif clave in ("vanish", "sz", "color", "numId"):
                formato[clave] = atributos.get("val", "1")
        return formato

    def _del_estilo(self, nombre: str | None, hondura: int = 0) -> Formato:
        return self._formato(self.estilos[nombre], hondura) if nombre in self.estilos else {}

    def _no_se_ve(self, formato: Formato) -> bool:
        blanco = formato.get("color", "").upper() == "FFFFFF" and not (self.con_formas or "fondo" in formato)
        diminuto = formato.get("sz") in ("0", "1", "2", "3", "4", "5")  # medios puntos
        return blanco or diminuto or formato.get("vanish") in ("1", "true", "on")
