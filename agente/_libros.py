"""Un libro XLSX u ODS. calamine reserva cada hoja entera de una vez, así que antes se mide."""

import io
import re
import zipfile
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from lxml import etree
from python_calamine import SheetVisibleEnum, load_workbook

_MAX_DESCOMPRIMIDO = 30 * 2**20
_MAX_ETIQUETAS = 300_000
_TABLA = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"


class _Rechazo(ValueError):
    def __init__(self, causa: str, remedio: str = "Copia solo las filas con datos a un libro nuevo") -> None:
        super().__init__(f"{causa}. {remedio}")


def hoja_de_datos(
    contenido: bytes, max_celdas: int, avisar: Callable[[str], object], es_titulo: Callable[[str], bool]
) -> Iterable[list[str]]:
    """Las filas de una hoja: antes una visible que una oculta, y una con cabecera que una portada."""
    try:
        _medir(zipfile.ZipFile(io.BytesIO(contenido)), max_celdas)
        libro = load_workbook(io.BytesIO(contenido))
        orden = {}
        for ficha in libro.sheets_metadata:
            if arriba := libro.get_sheet_by_name(ficha.name).to_python(nrows=20):
                con_cabecera = any(es_titulo(str(celda)) for fila in arriba for celda in fila[:50] if celda)
                orden[ficha.name] = (ficha.visible != SheetVisibleEnum.Visible, not con_cabecera)
        nombres = sorted(orden, key=orden.__getitem__)
        filas = libro.get_sheet_by_name(nombres[0]).to_python(skip_empty_area=False) if nombres else []
    except (_Rechazo, KeyboardInterrupt):
        raise
    except BaseException as error:  # un pánico de Rust no es una `Exception`
        raise ValueError("está dañado, tiene contraseña o no es un libro. Guárdalo como CSV UTF-8") from error
    if nombres[1:]:
        avisar(f"solo leo la hoja «{nombres[0]}», no «{'», «'.join(nombres[1:])}»")
    return ([str(c).removesuffix(".0") if isinstance(c, float) else str(c) for c in fila] for fila in filas)


def _medir(paquete: zipfile.ZipFile, max_celdas: int) -> None:
    """Lo que ocupará en memoria: una celda lejana o repetida cuesta pocos bytes en el archivo."""
    if any(nombre.lower().endswith("workbook.bin") for nombre in paquete.namelist()):
        raise _Rechazo("es un libro binario (.xlsb)", "Guárdalo como XLSX o CSV UTF-8")
    nombres = [nombre for nombre in paquete.namelist() if nombre.endswith(".xml")]
    if sum(paquete.getinfo(nombre).file_size for nombre in nombres) > _MAX_DESCOMPRIMIDO:
        raise _Rechazo(f"descomprimido pasa de {_MAX_DESCOMPRIMIDO // 2**20} MB")
    partes = {nombre: paquete.read(nombre) for nombre in nombres}
    if sum(xml.count(b"<") - xml.count(b"</") for xml in partes.values()) > _MAX_ETIQUETAS:
        raise _Rechazo(f"pasa de {_MAX_ETIQUETAS} etiquetas de XML")
    compartidos: list[int] = []
    celdas = letras = 0
    for nombre in sorted(partes, key=lambda nombre: "sharedstrings" not in nombre.lower()):
        alto = ancho = 0
        for fila, columna, largo in _celdas(partes[nombre], compartidos):
            celdas += max(alto, fila) * max(ancho, columna) - alto * ancho
            alto, ancho, letras = max(alto, fila), max(ancho, columna), letras + largo
            if celdas > max_celdas or letras > _MAX_DESCOMPRIMIDO:
                donde = f"hay datos en la fila {fila}, columna {columna}"
                raise _Rechazo(f"pasa de {max_celdas} celdas o de {_MAX_DESCOMPRIMIDO // 2**20} MB: {donde}")


def _celdas(xml: bytes, compartidos: list[int]) -> Iterator[tuple[int, int, int]]:
    """Hasta qué fila y columna llega cada celda con datos, y cuántas letras suma con sus repeticiones."""
    if not re.search(rb"[<:](?:row|si|table-row)\b", xml):
        return
    fila = ocupadas = 0
    etiquetas = ("{*}si", "{*}row", "{*}table-row", f"{_TABLA}table")
    for _, nodo in etree.iterparse(io.BytesIO(xml), tag=etiquetas, resolve_entities=False):
        if nodo.tag.endswith("si"):
            compartidos.append(_largo(nodo))
        elif nodo.tag.endswith("table"):  # las hojas de un ODS se apilan, sin sus filas vacías del final
            fila = ocupadas
        else:
            repetida, columna = int(nodo.get(f"{_TABLA}number-rows-repeated", 1)), 0
            fila = int(nodo.get("r", fila + repetida))
            for celda in nodo:
                veces = int(celda.get(f"{_TABLA}number-columns-repeated", 1))
                columna += veces
                if sitio := re.fullmatch(r"([A-Z]+)(\d+)", celda.get("r", "").upper()):
                    fila = int(sitio[2])
                    columna = sum((ord(letra) - 64) * 26**n for n, letra in enumerate(sitio[1][::-1]))
                if len(celda) or any(clave.endswith("value") for clave in celda.attrib):
                    indice = celda.findtext("{*}v") if celda.get("t") == "s" else None
                    ocupadas = fila
                    yield (
                        fila,
                        columna,
                        (compartidos[int(indice)] if indice else _largo(celda)) * veces * repetida,
                    )
        nodo.clear()


def _largo(nodo: Any) -> int:
    """Con los atributos, donde un ODS guarda valores y cuántos espacios seguidos van."""
    espacios = sum(int(veces) for espacio in nodo.iter("{*}s") for veces in espacio.values())
    return espacios + sum(map(len, [*nodo.itertext(), *nodo.values()]))
