"""Ordena las letras sueltas de un PDF como las leería una persona: por columnas y por frases."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import pairwise
from statistics import median_low
from typing import NamedTuple

from agente.empleo.archivos.tablas import FECHAS, NIVEL, unir_celdas
from agente.empleo.reglas import habilidades_en


class Letra(NamedTuple):
    """Una letra o un trozo de línea. `y` es su línea base y crece hacia abajo; `orden`, cuándo se dibujó."""

    texto: str
    x0: float
    x1: float
    y: float
    cuerpo: float
    fuente: str
    orden: int = 0


Fila = list[Letra]
_PAGINACION = re.compile(r"(?:p[aáà]g(?:ina|e|\.) \d+(?: ?(?:de|of|/) ?\d+)?|\d ?/ ?\d)", re.I)
_ACENTOS = {"´": "\u0301", "`": "\u0300", "˜": "\u0303", "¨": "\u0308"}
_SECCION = re.compile(
    r"(?:experi[eè]nc|formaci|educa|estudi|habilidad|habilitat|competenc|conocimientos|aptitudes|idiom"
    r"|languages|skills|(?:work|technical) |contact|perfil|profile|sobre m|datos pers|certifica|proyectos"
    r"|herramientas|tecnolog[ií]as|inform[aá]tica$)\w*(?: [^\W\d]+){0,2}:?",
    re.I,
)
_PIDE_MAS = re.compile(r"(?:[,/-]|\b(?:de|del|en|con|y|para|por|el|la|amb|of|and|with|in|to|the|for))$")


def componer(letras: list[Letra]) -> str:
    """El texto, con el nombre (lo más grande del principio) en la primera línea."""
    trozos = [_fundir(racha, orden) for orden, racha in enumerate(_rachas(letras))]
    trozos = [trozo for trozo in trozos if trozo.texto and not _PAGINACION.fullmatch(trozo.texto)]
    trozos = _con_nombres_enteros(trozos)
    titular = _titular(trozos)
    filas = _filas([trozo for trozo in trozos if trozo not in titular])
    lineas = [linea for bloque in _bloques(filas) for linea in _frases(bloque)]
    return "\n".join([" ".join(trozo.texto for trozo in titular), *lineas])


def _rachas(letras: list[Letra]) -> Iterator[Fila]:
    """Letras dibujadas una tras otra, a la misma altura y sin un hueco grande."""
    racha: Fila = []
    for letra in letras:
        if racha:
            previa = racha[-2] if len(racha) > 1 and racha[-1].texto.isspace() else racha[-1]
            hueco, cuerpo = letra.x0 - racha[-1].x1, max(letra.cuerpo, previa.cuerpo)
            if letra.texto == previa.texto and abs(letra.x0 - previa.x0) + abs(letra.y - previa.y) < 0.6:
                continue  # una negrita imitada: la misma letra, dos veces
            if abs(letra.y - previa.y) > cuerpo / 2 or not -cuerpo < hueco < cuerpo:
                yield racha
                racha = []
        if racha or letra.texto.strip():
            racha.append(letra)
    if racha:
        yield racha


def _fundir(racha: Fila, orden: int) -> Letra:
    """Un espacio es un hueco mayor que el habitual de la racha: así «A N A» vuelve a ser «ANA»."""
    huecos = [b.x0 - a.x1 for a, b in pairwise(racha)]
    habitual = max(0, median_low(huecos)) if len(huecos) > 1 else 0
    texto = racha[0].texto
    for hueco, letra in zip(huecos, racha[1:], strict=True):
        texto += (" " if hueco > habitual + letra.cuerpo * 0.15 else "") + letra.texto
    if re.fullmatch(r"(?:[^\W\d] +){3,}[^\W\d] *", texto):  # espaciado a mano, con la barra
        texto = re.sub(r"(?<=\w) (?=\w)", "", texto)
    # LaTeX dibuja el acento aparte, antes de su letra.
    texto = re.sub("([´`˜¨])([aeiouınAEIOUN])", lambda m: m[2].replace("ı", "i") + _ACENTOS[m[1]], texto)
    texto = unicodedata.normalize("NFC", " ".join(texto.split()))
    centro = racha[len(racha) // 2]
    return Letra(texto, racha[0].x0, racha[-1].x1, centro.y, centro.cuerpo, centro.fuente, orden)


def _con_nombres_enteros(trozos: Fila) -> Fila:
    """En una celda estrecha, «Power» queda encima de «BI»: sube la palabra que completa una habilidad."""
    for n in range(1, len(trozos)):
        arriba, abajo = trozos[n - 1 : n + 1]
        if 0 < abajo.y - arriba.y < 1.8 * arriba.cuerpo and abajo.x0 < arriba.x1 and arriba.x0 < abajo.x1:
            cola, (palabra, _, resto) = arriba.texto[-30:], abajo.texto.partition(" ")
            union = "" if cola.endswith("-") else " "
            if habilidades_en(cola + union + palabra) - habilidades_en(f"{cola}; {palabra}"):
                trozos[n - 1] = arriba._replace(texto=arriba.texto + union + palabra)
                trozos[n] = abajo._replace(texto=resto)
    return [trozo for trozo in trozos if trozo.texto]


def _titular(trozos: Fila) -> Fila:
    arriba = [trozo for trozo in trozos if trozo.y < 300 and sum(map(str.isalpha, trozo.texto)) > 2]
    mayor = max((trozo.cuerpo for trozo in arriba), default=0)
    grandes = [trozo for trozo in trozos if trozo.cuerpo > mayor - 0.5 and len(trozo.texto) > 2]
    juntos = 0 < len(grandes) <= 2 < len(trozos) and abs(grandes[0].y - grandes[-1].y) < 1.6 * mayor
    return grandes if juntos else []


def _filas(trozos: Fila) -> list[Fila]:
    filas: list[Fila] = []
    for trozo in sorted(trozos, key=lambda trozo: trozo.y):
        if filas and trozo.y - filas[-1][0].y < 0.4 * trozo.cuerpo:
            filas[-1].append(trozo)
        else:
            filas.append([trozo])
    return [sorted(fila, key=lambda trozo: trozo.x0) for fila in filas]


def _bloques(filas: list[Fila], hondura: int = 0) -> Iterator[list[Fila]]:
    """Parte por el mejor pasillo vertical: lo de encima, la izquierda, la derecha y lo de debajo."""
    bordes = sorted({int(trozo.x0) for fila in filas for trozo in fila}) if hondura < 12 else []
    cortes = [(_peso(filas[i:j], x), x, i, j) for x in bordes for i, j in _pasillos(filas, x)]
    peso, x, i, j = max(cortes, key=lambda corte: corte[0], default=(0, 0, 0, 0))
    if not peso:
        yield filas
        return
    izquierda, derecha = _lados(filas[i:j], x)
    for parte in (filas[:i], _filas(izquierda), _filas(derecha), filas[j:]):
        yield from _bloques(parte, hondura + 1)


def _pasillos(filas: list[Fila], x: int) -> Iterator[tuple[int, int]]:
    """Los tramos de filas seguidas en los que nada cruza la vertical `x`."""
    cruces = [n for n, fila in enumerate(filas) if any(t.x0 < x < t.x1 + 4 for t in fila)]
    for anterior, fin in pairwise([-1, *cruces, len(filas)]):
        # El título de la sección siguiente es corto y no cruza, pero ya no es de la columna.
        derechas = [n for n in range(anterior + 1, fin) if filas[n][-1].x0 >= x]
        if len(derechas) > 1:
            yield anterior + 1, derechas[-1] + 1 if fin < len(filas) and fin - derechas[-1] <= 4 else fin


def _lados(filas: list[Fila], x: int) -> tuple[Fila, Fila]:
    trozos = [trozo for fila in filas for trozo in fila]
    return [t for t in trozos if t.x0 < x], [t for t in trozos if t.x0 >= x]


def _peso(filas: list[Fila], x: int) -> int:
    """Cuántas líneas tiene la columna menor; 0 si son filas de una tabla, que se leen a lo ancho."""
    izquierda, derecha = _lados(filas, x)
    menor = min(len(izquierda), len(derecha))
    if menor < 2 or _acompana(izquierda) or _acompana(derecha):
        return 0
    # Una tabla no lleva títulos de sección a los dos lados, coincidan o no sus renglones.
    al_borde = [trozo for trozo in derecha if trozo.x0 < x + 15]
    if all(any(_SECCION.fullmatch(t.texto) for t in lado) for lado in (izquierda, al_borde)):
        return menor
    # Las columnas se dibujan una después de otra, o sus renglones no coinciden.
    dibujo = sorted(izquierda + derecha, key=lambda trozo: trozo.orden)
    saltos = sum((a.x0 < x) != (b.x0 < x) for a, b in pairwise(dibujo))
    compartidas = sum(fila[0].x0 < x <= fila[-1].x0 for fila in filas)
    desparejas = menor >= 5 and 0 < compartidas < 0.7 * min(len(_filas(izquierda)), len(_filas(derecha)))
    return menor if saltos <= max(1, menor / 2) or desparejas else 0


def _acompana(lado: Fila) -> bool:
    """Fechas, niveles y viñetas no forman columna: son de la línea que tienen al lado."""
    textos = [trozo.texto for trozo in lado]
    sueltos = sum(len(t) == 1 or bool(FECHAS.fullmatch(t) or NIVEL.match(t)) for t in textos)
    return sueltos >= len(lado) / 2


def _frases(filas: list[Fila]) -> list[str]:
    """Las líneas de un bloque, uniendo las que solo se partieron por falta de sitio."""
    margen = max((fila[-1].x1 for fila in filas), default=0)
    lineas: list[str] = []
    for n, fila in enumerate(filas):
        texto = unir_celdas([trozo.texto for trozo in fila])
        if n and len(fila) == 1 and _continua(filas[n - 1][-1], fila[0], margen):
            lineas[-1] = _empalmar(lineas[-1], texto, fila[0].fuente)
        else:
            lineas.append(texto)
    return lineas


def _continua(previo: Letra, trozo: Letra, margen: float) -> bool:
    palabra = (trozo.x1 - trozo.x0) * (len(trozo.texto.split()[0]) + 3) / len(trozo.texto)
    seguido = trozo.y - previo.y < 1.8 * trozo.cuerpo and abs(trozo.cuerpo - previo.cuerpo) < 0.5
    empieza_algo = re.match(r"[^\w(]|\d+[.)] |[^:]{1,25}:|\S+[@/]\S+$", trozo.texto)
    if not seguido or empieza_algo or previo.x1 + palabra < margen or FECHAS.fullmatch(previo.texto):
        return False
    if trozo.texto[0].islower() or _PIDE_MAS.search(previo.texto):
        return True
    con_fechas = FECHAS.search(previo.texto[-25:]) or FECHAS.search(trozo.texto)
    prosa = len(previo.texto) > 55 and previo.fuente == trozo.fuente and previo.texto[-1] not in ".:"
    return prosa and not con_fechas and len(trozo.texto.split()) > 1


def _empalmar(linea: str, resto: str, fuente: str) -> str:
    # Solo LaTeX parte palabras con un guion corriente; en los demás es el de «scikit-learn».
    de_latex = re.search(r"\b(?:CM[A-Z]+\d|LM[A-Z][a-z]|SF[A-Z]{2}\d)", fuente)
    if linea[-1] in ("-\u00ad\u2010" if de_latex else "\u00ad\u2010") and resto[0].islower():
        return linea[:-1] + resto
    return linea + resto if re.search(r"\w[-/]$", linea) else f"{linea} {resto}"
