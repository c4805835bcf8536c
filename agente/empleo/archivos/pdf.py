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

from agente.empleo.archivos.limites import CIFRADO, MAX_CARACTERES, MB, OCULTO, Ilegible, Notas, limitar
from agente.empleo.archivos.maqueta import Letra, componer

# pdfminer avisa en inglés de cada rareza de una fuente; sin esto, los avisos saldrían por la terminal.
logging.getLogger("pdfminer").addHandler(logging.NullHandler())

_MAX_PAGINAS = 30
_MAX_DIBUJO = 5 * MB  # ya descomprimidas, y sin contar las imágenes
_TRANSPARENTE = -1
_SIN_TINTA = (3, 7, _TRANSPARENTE)  # modos de dibujo del texto
_CUERPO_MINIMO = 3  # puntos
_MARGEN = 40  # puntos
_FECHA_Y_HORA = re.compile(r"\d[/.-]\d\d?[/.-]\d{2,4},?\s*\d\d?:\d\d")


def leer_pdf(contenido: bytes, notas: Notas) -> str:
    """El texto en orden de lectura."""
    try:
        letras = list(_letras(contenido, notas))
    except PDFEncryptionError:
        raise Ilegible(*CIFRADO) from None
    if perdidas := sum(letra.texto == "\ufffd" for letra in letras):
        if perdidas > len(letras) / 5:
            raise Ilegible("sus fuentes no dicen qué letra es cada signo")
        notas.avisos.append(f"no leo {perdidas} signos: su fuente no dice qué letra son")
    return componer([letra for letra in letras if letra.texto != "\ufffd"])


def _letras(contenido: bytes, notas: Notas) -> Iterator[Letra]:
    paginas = list(islice(PDFPage.get_pages(io.BytesIO(contenido)), _MAX_PAGINAS + 1))
    limitar(len(paginas), _MAX_PAGINAS, "páginas")
    if not paginas:
        raise Ilegible("el archivo está dañado o no tiene páginas")
    _pesar(flujo for pagina in paginas for flujo in pagina.contents)  # antes de dibujar nada
    _contar(paginas)
    lienzo, arriba, legibles = _Lienzo(), 0.0, 0
    for numero, pagina in enumerate(paginas, 1):
        _Interprete(lienzo.rsrcmgr, lienzo).process_page(pagina)
        hoja = lienzo.get_result()
        # Las páginas se apilan como una sola, para que una columna siga en la página siguiente.
        arriba += hoja.height
        letras = list(_visibles(hoja, lienzo, arriba, notas))
        letras = _sin_rotulos_del_navegador(letras, arriba - hoja.height, arriba)
        cuantas = sum(letra.texto.isalnum() for letra in letras)
        imagenes = sum(pieza.width * pieza.height for pieza in _piezas(hoja) if isinstance(pieza, LTImage))
        # Un escáner puede dejar su marca o el número de página como único texto.
        if cuantas < 30 and imagenes > hoja.width * hoja.height / 3:
            notas.avisos.append(f"no leo la imagen que ocupa la página {numero}")
        else:
            legibles += cuantas
        yield from letras
    if not legibles:
        raise Ilegible("no tiene texto visible: está escaneado o en blanco")


def _contar(paginas: list[PDFPage]) -> None:
    """Colocar cada letra es lento: si hay tantas cadenas que podrían pasar del límite, antes se cuentan."""
    ordenes = b"".join(stream_value(flujo).get_data() for pagina in paginas for flujo in pagina.contents)
    if len(ordenes) - len(re.sub(rb"\([^()]*\)|<\w+>", b"", ordenes)) > MAX_CARACTERES:
        contador = _Contador()
        for pagina in paginas:
            _Interprete(contador.rsrcmgr, contador).process_page(pagina)


def _visibles(hoja: LTPage, lienzo: "_Lienzo", arriba: float, notas: Notas) -> Iterator[Letra]:
    fondos: list[Any] = [hoja] if lienzo.con_degradado else []
    con_tinta, oculto = iter(lienzo.con_tinta), ""
    for pieza in _piezas(hoja):
        x, y = (pieza.x0 + pieza.x1) / 2, (pieza.y0 + pieza.y1) / 2
        if isinstance(pieza, LTImage):
            fondos.append(pieza)
        elif isinstance(pieza, LTCurve) and pieza.fill and not _blanco(pieza.non_stroking_color):
            fondos.append(pieza)
            if 2 < pieza.width < 6 and abs(pieza.width - pieza.height) < 0.5:  # una viñeta dibujada
                yield Letra("•", pieza.x0, pieza.x1, arriba - y + 3, 10, "")
        elif isinstance(pieza, LTChar):
            tinta_plana = pieza.ncs.name not in ("Separation", "DeviceN", "Indexed")
            blanca = tinta_plana and _blanco(pieza.graphicstate.ncolor)
            se_ve = next(con_tinta) and pieza.size >= _CUERPO_MINIMO and _dentro(x, y, hoja)
            if se_ve and (not blanca or any(_dentro(x, y, fondo) for fondo in fondos)):
                base = arriba - pieza.matrix[5]
                yield Letra(pieza.get_text(), pieza.x0, pieza.x1, base, pieza.size, pieza.fontname)
            else:
                oculto += pieza.get_text()
    notas.omitir(OCULTO, oculto)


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
    """Recoge lo dibujado, apunta qué letras de la página llevan tinta y corta al pasar del límite."""

    def __init__(self) -> None:
        super().__init__(PDFResourceManager())
        self.letras = self.dibujo = self.modo = 0

    def begin_page(self, *args: Any, **kwargs: Any) -> None:
        self.con_degradado, self.con_tinta = False, list[bool]()
        super().begin_page(*args, **kwargs)

    def render_string(self, textstate: Any, *args: Any, **kwargs: Any) -> None:
        self.modo = textstate.render
        super().render_string(textstate, *args, **kwargs)

    def render_char(self, *args: Any, **kwargs: Any) -> float:
        self.letras += 1
        limitar(self.letras)
        self.con_tinta.append(self.modo not in _SIN_TINTA)
        return super().render_char(*args, **kwargs)

    def handle_undefined_char(self, font: Any, cid: int) -> str:
        return "\ufffd"


class _Contador(_Lienzo):
    def render_string(self, textstate: Any, seq: Any, *args: Any, **kwargs: Any) -> None:
        self.letras += sum(len(textstate.font.decode(trozo)) for trozo in seq if isinstance(trozo, bytes))
        limitar(self.letras)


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
        self.device.dibujo = _pesar(streams, self.device.dibujo)
        super().execute(streams)


def _pesar(flujos: Any, peso: int = 0) -> int:
    for flujo in map(stream_value, flujos):
        datos = flujo.rawdata or flujo.data or b""
        with suppress(zlib.error):
            datos = zlib.decompressobj().decompress(datos, _MAX_DIBUJO + 1)
        limitar(peso := peso + len(datos), _MAX_DIBUJO, "bytes de órdenes de dibujo")
    return peso
