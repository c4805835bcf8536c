"""Las letras de un PDF que una persona vería al abrirlo."""

import io
import logging
import re
import zlib
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Any

from pdfminer.converter import PDFPageAggregator
from pdfminer.layout import LTChar, LTCurve, LTFigure, LTImage, LTPage
from pdfminer.pdfdocument import PDFEncryptionError
from pdfminer.pdfinterp import PDFPageInterpreter, PDFResourceManager
from pdfminer.pdfpage import PDFPage
from pdfminer.pdftypes import dict_value, stream_value
from pdfminer.psparser import literal_name

from agente import EntradaInvalida
from agente.empleo.archivos import limites
from agente.empleo.archivos.limites import EXPORTA, RECORTA, rechazo
from agente.empleo.archivos.maqueta import Letra, componer

# pdfminer avisa en inglés de cada rareza de una fuente; sin esto, los avisos saldrían por la terminal.
logging.getLogger("pdfminer").addHandler(logging.NullHandler())

_TRANSPARENTE = -1
_SIN_TINTA = (3, 7, _TRANSPARENTE)  # modos de dibujo del texto
_CUERPO_MINIMO = 3  # puntos
_MARGEN = 40  # puntos
_FECHA_Y_HORA = re.compile(r"\d[/.-]\d\d?[/.-]\d{2,4},?\s*\d\d?:\d\d")


def leer_pdf(contenido: bytes, nombre: str) -> str:
    """El texto en orden de lectura."""
    try:
        letras = list(_letras(contenido, nombre))
    except EntradaInvalida:
        raise
    except PDFEncryptionError:
        raise rechazo(nombre, "está cifrado con contraseña", limites.SIN_CLAVE) from None
    except Exception as error:  # un archivo roto falla de mil maneras dentro de pdfminer
        raise rechazo(nombre, "el PDF está dañado", EXPORTA) from error
    if sum(letra.texto == "\ufffd" for letra in letras) > len(letras) / 5:
        raise rechazo(nombre, "sus fuentes no dicen qué letra es cada signo", EXPORTA)
    return componer([letra for letra in letras if letra.texto != "\ufffd"])


def _letras(contenido: bytes, nombre: str) -> Iterator[Letra]:
    paginas = list(islice(PDFPage.get_pages(io.BytesIO(contenido)), limites.MAX_PAGINAS + 1))
    if len(paginas) > limites.MAX_PAGINAS:
        raise rechazo(nombre, f"tiene demasiadas páginas (el límite son {limites.MAX_PAGINAS})", RECORTA)
    if not paginas:
        raise rechazo(nombre, "el PDF está dañado o no tiene páginas", EXPORTA)
    lienzo, arriba, legibles = _Lienzo(nombre), 0.0, 0
    for pagina in paginas:
        _Interprete(lienzo.rsrcmgr, lienzo).process_page(pagina)
        hoja = lienzo.get_result()
        # Las páginas se apilan como una sola, para que una columna siga en la página siguiente.
        arriba += hoja.height
        letras = list(_visibles(hoja, lienzo.con_degradado, arriba))
        for letra in _sin_rotulos_del_navegador(letras, arriba - hoja.height, arriba):
            legibles += letra.texto.isalnum()
            yield letra
    # Un escáner puede dejar su marca o el número de página como único texto.
    if not legibles or (lienzo.con_imagen and legibles < 30 * len(paginas) and legibles < 200):
        raise rechazo(nombre, "no tiene texto visible: está escaneado o en blanco", EXPORTA)


def _visibles(hoja: LTPage, con_degradado: bool, arriba: float) -> Iterator[Letra]:
    fondos: list[Any] = [hoja] if con_degradado else []
    for pieza in _piezas(hoja):
        x, y = (pieza.x0 + pieza.x1) / 2, (pieza.y0 + pieza.y1) / 2
        if isinstance(pieza, LTImage):
            fondos.append(pieza)
        elif isinstance(pieza, LTCurve) and pieza.fill and not _blanco(pieza.non_stroking_color):
            fondos.append(pieza)
            if 2 < pieza.width < 6 and abs(pieza.width - pieza.height) < 0.5:  # una viñeta dibujada
                yield Letra("•", pieza.x0, pieza.x1, arriba - y + 3, 10, "")
        elif isinstance(pieza, LTChar) and pieza.size >= _CUERPO_MINIMO and _dentro(x, y, hoja):
            tinta_plana = pieza.ncs.name not in ("Separation", "DeviceN", "Indexed")
            blanca = tinta_plana and _blanco(pieza.graphicstate.ncolor)
            if not blanca or any(_dentro(x, y, fondo) for fondo in fondos):
                base = arriba - pieza.matrix[5]
                yield Letra(pieza.get_text(), pieza.x0, pieza.x1, base, pieza.size, pieza.fontname)


def _sin_rotulos_del_navegador(letras: list[Letra], techo: float, suelo: float) -> list[Letra]:
    """Al imprimir, un navegador pone en los márgenes la hora, el título, la dirección y la página."""
    # Con márgenes estrechos el texto empieza pronto: solo cuenta el renglón más cercano a cada borde.
    desde = min([techo + _MARGEN, *(letra.y + 2 for letra in letras)])
    hasta = max([suelo - _MARGEN, *(letra.y - 2 for letra in letras)])
    rotulos = "".join(letra.texto for letra in letras if not desde < letra.y < hasta)
    return [letra for letra in letras if desde < letra.y < hasta] if _FECHA_Y_HORA.search(rotulos) else letras


def _piezas(contenedor: Any) -> Iterator[Any]:
    for pieza in contenedor:
        yield from _piezas(pieza) if isinstance(pieza, LTFigure) else [pieza]


def _dentro(x: float, y: float, caja: Any) -> bool:
    return bool(caja.x0 <= x <= caja.x1 and caja.y0 <= y <= caja.y1)


def _blanco(color: Any) -> bool:
    canales = color if isinstance(color, tuple | list) else [color]
    if not all(isinstance(canal, int | float) for canal in canales):
        return False
    return bool(max(canales) < 0.05 if len(canales) == 4 else min(canales) > 0.95)  # CMYK, o RGB y gris


class _Lienzo(PDFPageAggregator):
    """Recoge lo dibujado, menos el texto sin tinta, y corta en cuanto se pasa un límite."""

    def __init__(self, nombre: str) -> None:
        super().__init__(PDFResourceManager())
        self.nombre, self.letras, self.dibujo = nombre, 0, 0
        self.con_tinta, self.con_imagen, self.con_degradado = True, False, False

    def begin_page(self, *args: Any, **kwargs: Any) -> None:
        self.con_degradado = False
        super().begin_page(*args, **kwargs)

    def render_image(self, *args: Any, **kwargs: Any) -> None:
        self.con_imagen = True
        super().render_image(*args, **kwargs)

    def render_string(self, textstate: Any, *args: Any, **kwargs: Any) -> None:
        self.con_tinta = textstate.render not in _SIN_TINTA
        super().render_string(textstate, *args, **kwargs)

    def render_char(self, *args: Any, **kwargs: Any) -> float:
        self.letras += 1
        limites.comprobar_largo(self.letras, self.nombre)
        avance = super().render_char(*args, **kwargs)
        if not self.con_tinta:
            self.cur_item._objs.pop()
        return avance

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
        self.device.con_degradado = True

    def execute(self, streams: Any) -> None:
        for flujo in map(stream_value, streams):
            datos = flujo.rawdata or flujo.data or b""
            with suppress(zlib.error):
                datos = zlib.decompressobj().decompress(datos, limites.MAX_DIBUJO + 1)
            self.device.dibujo += len(datos)
            if self.device.dibujo > limites.MAX_DIBUJO:
                raise rechazo(self.device.nombre, "descomprimido es demasiado grande", RECORTA)
        super().execute(streams)
