"""El texto visible de un DOCX: cabeceras, cuerpo, tablas, cuadros de texto y pies."""

import io
import zipfile
from collections.abc import Iterator
from typing import Any

import docx

from agente import EntradaInvalida
from agente.empleo.archivos.limites import EXPORTA, MAX_DESCOMPRIMIDO, MB, RECORTA, SIN_CLAVE, rechazo
from agente.empleo.archivos.odt import leer_odt
from agente.empleo.archivos.tablas import FECHAS, unir_celdas

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
# Word guarda cada cuadro de texto dos veces: `Fallback` es la copia para versiones antiguas.
_COPIA = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"
_OMITIDOS = {W + "del", W + "moveFrom", _COPIA}
_SIGNOS = {W + "tab": "\t", W + "ptab": "\t", W + "br": "\n", W + "cr": "\n", W + "noBreakHyphen": "-"}


def leer_documento(contenido: bytes, nombre: str) -> str:
    """Un DOCX o un ODT: los dos son un ZIP con XML dentro."""
    es_odt = b"opendocument.text" in contenido[:200] or nombre.lower().endswith(".odt")
    try:
        paquete = zipfile.ZipFile(io.BytesIO(contenido))
        _comprobar_paquete(paquete, nombre, "content.xml" if es_odt else "word/")
        texto = leer_odt(paquete) if es_odt else _leer_docx(contenido)
    except EntradaInvalida:
        raise
    except Exception as error:  # un archivo roto falla de mil maneras en zipfile, zlib y lxml
        raise rechazo(nombre, f"el {'ODT' if es_odt else 'DOCX'} está dañado", EXPORTA) from error
    if not texto.strip():
        raise rechazo(nombre, "está vacío o solo tiene imágenes escaneadas", EXPORTA)
    return texto


def _leer_docx(contenido: bytes) -> str:
    """Las cabeceras van delante, porque ahí suele estar el nombre."""
    documento = docx.Document(io.BytesIO(contenido))
    lector = _Lector(documento)
    return "\n".join(
        [*lector.margen("header"), *lector.lineas(documento.element.body), *lector.margen("footer")]
    )


def _comprobar_paquete(paquete: zipfile.ZipFile, nombre: str, principal: str) -> None:
    partes = paquete.infolist()
    if any(parte.flag_bits & 1 for parte in partes):
        raise rechazo(nombre, "está cifrado con contraseña", SIN_CLAVE)
    if not any(parte.filename.startswith(principal) for parte in partes):
        raise rechazo(nombre, "no es un DOCX ni un ODT, sino otro archivo comprimido", EXPORTA)
    xml = sum(parte.file_size for parte in partes if parte.filename.endswith(".xml"))
    for peso, limite in (
        (sum(p.file_size for p in partes), MAX_DESCOMPRIMIDO),
        (xml, MAX_DESCOMPRIMIDO // 5),
    ):
        if peso > limite:
            raise rechazo(nombre, f"descomprimido es demasiado grande (pasa de {limite // MB} MB)", RECORTA)
    if "META-INF/manifest.xml" in paquete.namelist() and b"encryption-data" in paquete.read(
        "META-INF/manifest.xml"
    ):
        raise rechazo(nombre, "está cifrado con contraseña", SIN_CLAVE)


def _buscar(nodo: Any, *etiquetas: str) -> Iterator[Any]:
    """Los descendientes más cercanos con esas etiquetas, sin entrar en lo borrado ni en las copias."""
    for hijo in nodo:
        if hijo.tag in _OMITIDOS or hijo.find(f"{W}trPr/{W}del") is not None:
            continue
        if hijo.tag in etiquetas:
            yield hijo
        else:
            yield from _buscar(hijo, *etiquetas)


def _valor(nodo: Any, ruta: str) -> str | None:
    """El valor de una propiedad como «rPr/vanish»; presente y sin valor significa «sí»."""
    propiedad = nodo.find("/".join(W + paso for paso in ruta.split("/")))
    return None if propiedad is None else str(propiedad.get(W + "val", "1"))


def _margenes(documento: Any, clase: str) -> list[Any]:
    return [documento.part.related_parts[ref.rId] for ref in documento.element.iter(f"{W}{clase}Reference")]


class _Lector:
    def __init__(self, documento: Any) -> None:
        self.documento = documento
        self.estilos = {e.get(W + "styleId"): e for e in documento.styles.element.iter(W + "style")}
        # Una forma flotante o el color de página pueden estar detrás de cualquier texto.
        partes = [documento.element, *(p.element for p in _margenes(documento, "header"))]
        self.con_formas = any(True for p in partes for _ in p.iter("{*}anchor", W + "pict", W + "background"))

    def margen(self, clase: str) -> list[str]:
        """Las cabeceras o los pies, sin repetir los que son iguales en varias secciones."""
        partes = _margenes(self.documento, clase)
        return list(dict.fromkeys(linea for parte in partes for linea in self.lineas(parte.element)))

    def lineas(self, contenedor: Any) -> Iterator[str]:
        for bloque in _buscar(contenedor, W + "p", W + "tr"):
            yield from self._parrafo(bloque) if bloque.tag == W + "p" else self._fila(bloque)

    def _parrafo(self, parrafo: Any) -> Iterator[str]:
        estilos = self._herencia(_valor(parrafo, "pPr/pStyle") or "Normal")
        tramos = [tramo for tramo in _buscar(parrafo, W + "r") if not self._oculto(tramo, estilos)]
        texto = "".join(
            (nodo.text or "") if nodo.tag == W + "t" else _SIGNOS.get(nodo.tag, "")
            for tramo in tramos
            for nodo in tramo
        )
        if texto.strip() and _primero([parrafo, *estilos], "pPr/numPr/numId") not in (None, "0"):
            texto = f"- {texto}"
        yield from (unir_celdas(linea.split("\t")) for linea in texto.split("\n"))
        for tramo in tramos:
            for cuadro in _buscar(tramo, W + "txbxContent"):
                yield from self.lineas(cuadro)

    def _fila(self, fila: Any) -> list[str]:
        celdas = [[linea for linea in self.lineas(celda) if linea] for celda in _buscar(fila, W + "tc")]
        celdas = [celda for celda in celdas if celda]
        if all(len(celda) == 1 for celda in celdas) or any(
            FECHAS.fullmatch(c[0]) and len(c) < 3 for c in celdas
        ):
            resto = [linea for celda in celdas for linea in celda[1:]]
            return [unir_celdas([celda[0] for celda in celdas]), *resto]
        # Varios párrafos por celda: la tabla solo reparte la página en columnas.
        return [linea for celda in celdas for linea in celda]

    def _oculto(self, tramo: Any, del_parrafo: list[Any]) -> bool:
        fuentes = [tramo, *self._herencia(_valor(tramo, "rPr/rStyle")), *del_parrafo]
        medios_puntos = _primero(fuentes, "rPr/sz") or ""
        diminuto = medios_puntos.isdecimal() and int(medios_puntos) < 6
        blanco = (_primero(fuentes, "rPr/color") or "").upper() == "FFFFFF"
        if diminuto or (blanco and not self._con_fondo([*fuentes, *tramo.iterancestors()])):
            return True
        return _primero(fuentes, "rPr/vanish") in ("1", "true", "on")

    def _con_fondo(self, entorno: list[Any]) -> bool:
        tablas = [estilo for nodo in entorno for estilo in self._herencia(_valor(nodo, "tblPr/tblStyle"))]
        sombras = [sombra for nodo in entorno for sombra in nodo.findall(f"*/{W}shd")]
        sombras += [sombra for estilo in tablas for sombra in estilo.iter(W + "shd")]
        de_color = any(sombra.get(W + "fill", "auto").upper() not in ("AUTO", "FFFFFF") for sombra in sombras)
        return self.con_formas or de_color or _primero(entorno, "rPr/highlight") is not None

    def _herencia(self, estilo: str | None) -> list[Any]:
        cadena: list[Any] = []
        while estilo in self.estilos and self.estilos[estilo] not in cadena:
            cadena.append(self.estilos[estilo])
            estilo = _valor(cadena[-1], "basedOn")
        return cadena


def _primero(fuentes: list[Any], ruta: str) -> str | None:
    return next((valor for fuente in fuentes if (valor := _valor(fuente, ruta)) is not None), None)
