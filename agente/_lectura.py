"""Cuánto se acepta de un archivo, y cómo se dice lo que no se ha leído de él."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from agente._errores import EntradaInvalida

Avisar = Callable[[str], object]

MB = 1024 * 1024
MAX_BYTES = 10 * MB
MAX_CARACTERES = 200_000
MAX_ETIQUETAS = 100_000  # de una página, un DOCX o un ODT

EXPORTA = "Expórtalo de nuevo desde el original, o pega su texto."
CIFRADO = "está cifrado con contraseña. Guarda una copia sin ella y usa esa."
OCULTO, REVISION = "el texto oculto", "los comentarios ni lo borrado"


class Ilegible(Exception):
    """Dice la causa y el remedio. El nombre del archivo lo pone `leyendo`."""


class Notas:
    """Lo que un lector tiene que contar de un archivo."""

    def __init__(self) -> None:
        self.avisos: list[str] = []
        self.omitido: dict[str, list[str]] = {}
        self.leido = ""

    def omitir(self, que: str, *textos: str) -> None:
        self.omitido.setdefault(que, []).extend(textos)

    def frases(self) -> Iterator[str]:
        """De lo omitido solo se habla si dice algo que no esté en lo leído."""
        yield from self.avisos
        for que, textos in self.omitido.items():
            cita = " ".join(" ".join(textos)[:MAX_CARACTERES].split())
            if cita and palabras(cita) - palabras(self.leido):
                yield f"no leo {que}: «{cita[:80]}{'…' * (len(cita) > 80)}»"


@contextmanager
def leyendo(nombre: str | Path, avisar: Avisar) -> Iterator[Notas]:
    """Pone el nombre a los avisos y a los errores. Falle como falle un lector, sale `EntradaInvalida`."""
    nombre, notas = str(nombre)[-200:], Notas()
    try:
        yield notas
    except Exception as error:  # un archivo roto falla de mil maneras dentro de cada biblioteca
        causa = error if isinstance(error, Ilegible) else f"el archivo está dañado. {EXPORTA}"
        motivos = "".join(f" Además, {frase}." for frase in notas.frases())
        raise EntradaInvalida(_visible(f"No puedo leer «{nombre}»: {causa}{motivos}")) from error
    for frase in notas.frases():
        avisar(_visible(f"De «{nombre}» {frase}."))


def abrir(ruta: str | Path) -> bytes:
    """Sus bytes, y uno más que el límite si lo pasa."""
    with leyendo(ruta, print):
        try:
            if (archivo := Path(ruta).expanduser()).is_dir():
                raise Ilegible("es una carpeta. Indica un archivo de los que contiene.")
            with archivo.open("rb") as abierto:
                return abierto.read(MAX_BYTES + 1)
        except (FileNotFoundError, NotADirectoryError, RuntimeError):
            raise Ilegible("no existe. Revisa la ruta y el nombre.") from None
        except OSError as error:
            raise Ilegible(f"no se deja abrir ({error.strerror}). Revisa sus permisos, o ciérralo.") from None


def limitar(cuanto: float, limite: int = MAX_CARACTERES, de_que: str = "caracteres") -> None:
    if cuanto > limite:
        exceso = "largo" if de_que == "caracteres" else "grande"
        raise Ilegible(f"es demasiado {exceso} (el límite son {limite} {de_que}). Recórtalo o divídelo.")


def palabras(texto: str) -> set[str]:
    return set(re.findall(r"\w+", unicodedata.normalize("NFKC", texto).casefold()))


def _visible(texto: str) -> str:
    return "".join(letra if letra.isprintable() else "?" for letra in texto)
