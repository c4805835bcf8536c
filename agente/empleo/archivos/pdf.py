"""Las letras de un PDF que una persona vería al abrirlo."""

import io
import logging
import re
import zlib
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from math import inf
from typing import Any

from pdfminer.converter import PDFPageAggregator
from pdfminer.layout import LTChar, LTCurve, LTFigure, LTImage, LTPage, LTRect
from pdfminer.pdfcolor import PDFColorSpace
from pdfminer.pdfdocument import PDFEncryptionError
from pdfminer.pdfinterp import PDFPageInterpreter, PDFResourceManager
from pdfminer.pdfpage import PDFPage
from pdfminer.pdftypes import dict_value, stream_value
from pdfminer.psparser import literal_name

from agente._lectura import CIFRADO, EXPORTA, MB, OCULTO, Ilegible, Notas, limitar
from agente.empleo.archivos.maqueta import Letra, componer

# pdfminer avisa en inglés de cada rareza de una fuente; sin esto, los avisos saldrían por la terminal.
logging.getLogger("pdfminer").addHandler(logging.NullHandler())

_MAX_PAGINAS, _MAX_DIBUJO = 30, 5 * MB
_TRANSPARENTE = -1  # un modo de dibujo del texto, además de los del formato
_SIN_TINTA = PDFColorSpace("SinTinta", 0)
_CUERPO_MINIMO, _MARGEN = 3, 40  # puntos


def leer_pdf(contenido: bytes, notas: Notas) -> str:
    """El texto en orden de lectura."""
    try:
        paginas = list(islice(PDFPage.get_pages(io.BytesIO(contenido)), _MAX_PAGINAS + 1))
    except PDFEncryptionError:
        raise Ilegible(CIFRADO) from None
    limitar(len(paginas), _MAX_PAGINAS, "páginas")
    fuentes = [f for p in paginas for f in dict_value(dict_value(p.resources).get("Font", {})).values()]
    cifras = 4 if any("DescendantFonts" in dict_value(fuente) for fuente in fuentes) else 2
    _pesar([flujo for pagina in paginas for flujo in pagina.contents], cifras=cifras)
    lienzo, letras, suelo, escaneadas = _Lienzo(PDFResourceManager()), list[Letra](), 0.0, 0
    for numero, pagina in enumerate(paginas, 1):
        _Interprete(lienzo.rsrcmgr, lienzo).process_page(pagina)
        hoja = lienzo.get_result()
        # Las páginas se apilan como una sola, para que una columna siga en la página siguiente.
        techo, suelo = suelo, suelo + hoja.height
        suyas = _sin_rotulos(list(_visibles(hoja, suelo, notas)), techo, suelo, notas)
        imagenes = sum(pieza.width * pieza.height for pieza in _piezas(hoja) if isinstance(pieza, LTImage))
        # Un escáner puede dejar su marca o el número de página como único texto.
        if len(suyas) < 30 and imagenes > hoja.width * hoja.height / 3:
            notas.avisos.append(f"no leo la imagen que ocupa la página {numero}")
            escaneadas += 1
        letras += suyas
    legibles = [letra for letra in letras if letra.texto != "\ufffd"]
    if perdidas := len(letras) - len(legibles):
        notas.avisos.append(f"no leo {perdidas} signos: su fuente no dice qué letra son")
    if escaneadas == len(paginas) or len(legibles) <= 4 * perdidas:
        raise Ilegible(f"no tiene texto legible: está escaneado, en blanco o dañado. {EXPORTA}")
    return componer(legibles)


def _visibles(hoja: LTPage, suelo: float, notas: Notas) -> Iterator[Letra]:
    fondos: list[Any] = []
    oculto = ""
    for pieza in _piezas(hoja):
        x, y = (pieza.x0 + pieza.x1) / 2, (pieza.y0 + pieza.y1) / 2
        if isinstance(pieza, LTImage):
            fondos.append(pieza)
        elif isinstance(pieza, LTCurve) and pieza.fill and not _blanco(pieza.non_stroking_color):
            fondos.append(pieza)
            if 2 < pieza.width < 6 and abs(pieza.width - pieza.height) < 0.5:  # una viñeta dibujada
                yield Letra("•", pieza.x0, pieza.x1, suelo - y + 3, 10, "")
        elif isinstance(pieza, LTChar):
            tinta_plana = pieza.ncs.name not in ("Separation", "DeviceN", "Indexed")
            detras = fondos if tinta_plana and _blanco(pieza.graphicstate.ncolor) else [hoja]
            se_ve = pieza.ncs is not _SIN_TINTA and pieza.size >= _CUERPO_MINIMO
            if se_ve and any(f.x0 <= x <= f.x1 and f.y0 <= y <= f.y1 for f in detras):
                base = suelo - pieza.matrix[5]
                yield Letra(pieza.get_text(), pieza.x0, pieza.x1, base, pieza.size, pieza.fontname)
            else:
                oculto += pieza.get_text()
    notas.omitir(OCULTO, oculto)


def _sin_rotulos(letras: list[Letra], techo: float, suelo: float, notas: Notas) -> list[Letra]:
    """Al imprimir, un navegador pone en los márgenes la hora, el título, la dirección y la página."""
    # Con márgenes estrechos el texto empieza pronto: solo cuenta el renglón más cercano a cada borde.
    desde = min([techo + _MARGEN, *(letra.y + 2 for letra in letras)])
    hasta = max([suelo - _MARGEN, *(letra.y - 2 for letra in letras)])
    rotulos = "".join(letra.texto for letra in letras if not desde < letra.y < hasta)
    if not re.search(r"\d[/.-]\d\d?[/.-]\d{2,4},?\s*\d\d?:\d\d", rotulos):
        return letras
    notas.omitir("la cabecera ni el pie de impresión", rotulos)
    return [letra for letra in letras if desde < letra.y < hasta]


def _piezas(contenedor: Any) -> Iterator[Any]:
    for pieza in contenedor:
        yield from _piezas(pieza) if isinstance(pieza, LTFigure) else [pieza]


def _blanco(color: Any) -> bool:
    canales = color if isinstance(color, tuple | list) else [color]
    if not all(isinstance(canal, int | float) for canal in canales):
        return False
    return bool(max(canales) < 0.05 if len(canales) == 4 else min(canales) > 0.95)  # CMYK, o RGB y gris


class _Lienzo(PDFPageAggregator):
    """Recoge lo dibujado, marca las letras que no llevan tinta y corta al pasar del límite."""

    letras = dibujo = 0

    def render_string(self, textstate: Any, seq: Any, ncs: Any, graphicstate: Any) -> None:
        invisible = textstate.render in (3, 7, _TRANSPARENTE)
        super().render_string(textstate, seq, _SIN_TINTA if invisible else ncs, graphicstate)

    def render_char(self, *args: Any, **kwargs: Any) -> float:
        self.letras += 1
        limitar(self.letras)
        return super().render_char(*args, **kwargs)

    def handle_undefined_char(self, font: Any, cid: int) -> str:
        return "\ufffd"


class _Interprete(PDFPageInterpreter):
    """Añade lo que pdfminer pasa por alto: la transparencia, los degradados y el tamaño descomprimido."""

    device: _Lienzo

    def do_gs(self, name: Any) -> None:
        estados = dict_value(dict_value(self.resources).get("ExtGState", {}))
        opacidad = dict_value(estados.get(literal_name(name), {})).get("ca")
        if opacidad == 0:
            self.textstate.render = _TRANSPARENTE
        elif opacidad and self.textstate.render == _TRANSPARENTE:
            self.textstate.render = 0

    def do_sh(self, name: object) -> None:
        self.device.cur_item.add(LTRect(0, (-inf, -inf, inf, inf), fill=True))  # puede ser fondo de todo

    def execute(self, streams: Any) -> None:
        self.device.dibujo = _pesar(streams, self.device.dibujo)
        super().execute(streams)


def _pesar(flujos: Any, peso: int = 0, cifras: int = 4) -> int:
    """Dibujar es lento: antes se miden las órdenes descomprimidas y, por lo bajo, cuántas letras traen."""
    letras = 0
    for flujo in map(stream_value, flujos):
        datos = flujo.rawdata or flujo.data or b""
        with suppress(zlib.error):
            datos = zlib.decompressobj().decompress(datos, _MAX_DIBUJO + 1)
        limitar(peso := peso + len(datos), _MAX_DIBUJO, "bytes de órdenes de dibujo")
        letras += sum(map(len, re.findall(rb"<([\da-fA-F]+)>", datos))) // cifras  # las de cada letra
        limitar(letras := letras + sum(map(len, re.findall(rb"\(([ -'*-[\]-~]*)\)", datos))))
    return peso
