"""De bytes a texto, y de texto a algo que se puede comparar."""

import unicodedata
from collections.abc import Sequence

# Las que salen de Windows, de macOS y de Excel. Con todas las del mundo, un texto corto se adivina mal.
_CODIFICACIONES = (
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "utf-32",
    "cp1252",
    "mac-roman",
    "cp850",
)


def decodificar(contenido: bytes, entre: Sequence[str] = _CODIFICACIONES) -> str:
    import chardet  # aquí, para que `--help` funcione antes de instalar nada

    lectura = chardet.detect(contenido, max_bytes=len(contenido) + 1, include_encodings=entre)
    return contenido.decode(lectura["encoding"] or "utf-8", "replace")


def llano(texto: str) -> str:
    """En minúsculas y sin tildes."""
    letras = unicodedata.normalize("NFKD", texto.casefold())
    return "".join(letra for letra in letras if not unicodedata.combining(letra))
