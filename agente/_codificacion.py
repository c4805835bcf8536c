"""De bytes a texto, diciendo cuándo la codificación es solo una conjetura."""

import codecs
import re

_MARCAS = [
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
]
_ANTIGUAS = {"cp1252": "Windows-1252", "mac_roman": "Mac Roman", "cp850": "MS-DOS (850)"}
_SUELTOS = re.compile("[\udc80-\udcff]+")  # los bytes que no son UTF-8
# Lo que cabe esperar en español, catalán o inglés. Los detectores generales confunden Mac Roman con Windows.
_CORRIENTE = re.compile(
    r"(?<=[a-zA-Z])[áéíóúñüàèòçï](?![A-Z])|(?<!\w)[áéíóúÁÉÍÓÚÑ¿¡«“](?=[a-zA-Z])|(?<=[A-Z])[ÁÉÍÓÚÑÜ](?![a-z])"
    r"|(?<=[a-zA-Z])[’·](?=[a-z])|(?<!\S)[–—•·€](?!\S)|(?<=[\w.])[ºª°²€»”…](?!\w)"
)


def decodificar(contenido: bytes) -> tuple[str, str]:
    """El texto y, si la codificación no es segura, una frase que lo avisa."""
    codigo = _unicode(contenido)
    texto = contenido.decode(codigo, "surrogateescape" if codigo == "utf-8" else "replace")
    if not _SUELTOS.search(texto):
        return texto.removeprefix("\ufeff"), ""
    if re.search("[¡-ÿ]", texto):  # mezcla UTF-8 con Windows-1252
        mezcla = _SUELTOS.sub(
            lambda s: s[0].encode("utf-8", "surrogateescape").decode("cp1252", "replace"), texto
        )
        return mezcla.removeprefix("\ufeff"), ""
    puntos = {c: len(_CORRIENTE.findall(contenido[:50_000].decode(c, "replace"))) for c in _ANTIGUAS}
    mejor, segunda, _ = sorted(puntos, key=lambda c: -puntos[c])
    texto = contenido.decode(mejor, "replace")
    if mejor == "cp1252" and puntos[mejor] > puntos[segunda]:
        return texto, ""
    ejemplo = re.findall(r"\w{0,15}[^\0-\x7f]\w{0,15}", texto[:50_000])[:1] or [""]
    return texto, (
        f"no dice su codificación y lo he leído como {_ANTIGUAS[mejor]} («{ejemplo[0]}»). "
        "Si las tildes no salen bien, guárdalo como UTF-8"
    )


def _unicode(contenido: bytes) -> str:
    for marca, codigo in _MARCAS:
        if contenido.startswith(marca):
            return codigo
    # En UTF-16 sin marca, las letras latinas dejan a cero uno de cada dos bytes.
    pares, impares = contenido[:2000:2], contenido[1:2000:2]
    if impares.count(0) > len(impares) * 0.7:
        return "utf-16-le"
    return "utf-16-be" if pares.count(0) > len(pares) * 0.7 else "utf-8"
