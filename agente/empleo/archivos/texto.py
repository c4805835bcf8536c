"""Deja cualquier texto en una sola forma: mismos acentos, mismos espacios y sin marcas de Markdown."""

import html
import re
import unicodedata

from agente._lectura import REVISION, Notas
from agente.empleo.archivos.tablas import resumir_europass, unir_celdas

# NFKC solo para ligaduras y letras de adorno: aplicado a todo, convertiría «1ª» en «1a».
_ADORNOS = re.compile("[\ufb00-\ufb06\uff01-\uff5e\U0001d400-\U0001d7ff]+")
_VINETA = re.compile(r"^(?:[•●○◦▪▫■□‣⁃∙·►▸➢➤✓✔\uf000-\uf0ff] ?|[*+–—] )")
# Una barra solo separa celdas si la tabla tiene su raya; «Madrid | 2020» se queda como está.
_TABLA = re.compile(r"^(?=.*\|)(.*)\n(?=.*\|)(?=.*-)[ |:-]+$((?:\n(?=.*\|).*)*)", re.M)
_MARKDOWN = [
    (r"^(?:> ?)+(?![ \d])|^#{1,6} | #+$|\\$", ""),
    (r"^(?:[-=_*] ?){3,}$|^(?:```|~~~)\w*$", ""),
    (r"</?(?:b|i|u|em|strong)>", ""),
    (r"!\[([^][]*)\]\([^()]*\)", r"\1"),
    (r"\[([^][]+)\]\((?:[^ ()]*[./#:][^ ()]*)\)", r"\1"),
    (r"<br ?/?>", " "),
    (r"(?<!\*)(\*{2,3})(?=[^ *])((?:[^*]|\*[^*]{1,80}\*){1,500}?)\1", r"\2"),
    (r"(?<![\w*\\])\*([^ *][^*]*)(?<! )\*(?![\w*])", r"\1"),
    (r"(?<![\w\\])(_{1,3})([^ _][^_]*)\1(?!\w)", r"\2"),
    (r"`([^`]+)`", r"\1"),
    (r"\\([-#*_+.()\[\]])", r"\1"),
]


def normalizar(texto: str, notas: Notas) -> str:
    """Líneas en NFC, con «- » como única viñeta y nunca dos en blanco seguidas."""
    texto = re.sub(r"&(?:\w{2,8}|#\d{2,6}|#x[\da-fA-F]{2,5});", lambda ente: html.unescape(ente[0]), texto)
    texto = texto.encode("utf-16", "surrogatepass").decode("utf-16", "ignore")  # RTF parte en dos un emoji
    texto = "\n".join(texto.replace("\r\r\n", "\n").splitlines())
    texto = re.sub(r"\x1b\[[\d;]*[A-Za-z]", "", texto)
    texto = _ADORNOS.sub(lambda adorno: unicodedata.normalize("NFKC", adorno[0]), texto)
    texto = re.sub(r"(?m)^[ \t]*[\uf000-\uf0ff]", "•", texto)  # las viñetas de Wingdings
    texto = texto.translate({ord(letra): _equivalente(letra) for letra in set(texto)})
    partes = re.split(r"(?s)(<!--(?:(?!<!--).)*?-->|~~[^~\n]+~~)", unicodedata.normalize("NFC", texto))
    notas.omitir(REVISION, *partes[1::2])
    texto = _TABLA.sub(_sin_barras, "\n".join(map(_sin_marcas, "".join(partes[::2]).split("\n"))))
    return re.sub(r"\n{3,}", "\n\n", resumir_europass(texto)).strip()


def _equivalente(letra: str) -> str:
    if letra.isspace():
        return letra if letra == "\n" else " "
    if letra in "\u2010\u2011\u2212":
        return "-"
    return "" if unicodedata.category(letra) in ("Cc", "Cf", "Co") else letra


def _sin_marcas(linea: str) -> str:
    linea = " ".join(linea.split())
    if re.search(r"[][*_#>`~\\=]|--|- - ", linea):
        for marca, cambio in _MARKDOWN:
            linea = re.sub(marca, cambio, linea)
    return " ".join(_VINETA.sub("- ", linea).split())


def _sin_barras(tabla: re.Match[str]) -> str:
    return "\n".join(unir_celdas(fila.split("|")) for fila in (tabla[1] + tabla[2]).split("\n"))
