"""Cuánto se acepta, y cómo se dice lo que no se ha leído."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from agente import EntradaInvalida

Avisar = Callable[[str], object]

MB = 1024 * 1024
MAX_BYTES = 10 * MB
MAX_CARACTERES = 200_000
MAX_ETIQUETAS = 100_000  # de una página, un DOCX o un ODT

RECORTA = "Deja solo el CV o la oferta, sin anexos ni imágenes grandes."
EXPORTA = "Expórtalo de nuevo como PDF o DOCX desde el original, o pega su texto."
CIFRADO = ("está cifrado con contraseña", "Guarda una copia sin contraseña y usa esa.")
OCULTO = "el texto oculto"


class Ilegible(Exception):
    def __init__(self, causa: str, remedio: str = EXPORTA) -> None:
        super().__init__(f"{causa}. {remedio}")


class Notas:
    """Lo que un lector tiene que contar de un archivo."""

    def __init__(self) -> None:
        self.avisos: list[str] = []
        self.omitido: dict[str, list[str]] = {}
        self.leido = ""

    def omitir(self, que: str, texto: str) -> None:
        self.omitido.setdefault(que, []).append(texto)

    def frases(self) -> Iterator[str]:
        """De lo omitido solo se habla si dice algo que no esté en lo leído."""
        yield from self.avisos
        for que, textos in self.omitido.items():
            cita = " ".join(" ".join(textos)[:MAX_CARACTERES].split())
            if cita and palabras(cita) - palabras(self.leido):
                yield f"no leo {que}: «{cita[:80]}{'…' * (len(cita) > 80)}»"


@contextmanager
def leyendo(nombre: str, avisar: Avisar) -> Iterator[Notas]:
    """Pone el nombre a los avisos y a los errores. Falle como falle un lector, sale `EntradaInvalida`."""
    nombre, notas = nombre[-200:], Notas()
    try:
        yield notas
    except EntradaInvalida:
        raise
    except Exception as error:  # un archivo roto falla de mil maneras dentro de cada biblioteca
        causa = error if isinstance(error, Ilegible) else Ilegible("el archivo está dañado")
        motivos = "".join(f" Además, {frase}." for frase in notas.frases())
        raise EntradaInvalida(_visible(f"No puedo leer «{nombre}»: {causa}{motivos}")) from error
    for frase in notas.frases():
        avisar(_visible(f"De «{nombre}» {frase}."))


def _visible(texto: str) -> str:
    return "".join(letra if letra.isprintable() else "?" for letra in texto)


def palabras(texto: str) -> set[str]:
    return set(re.findall(r"\w+", unicodedata.normalize("NFKC", texto).casefold()))


def limitar(cuanto: int, limite: int = MAX_CARACTERES, de_que: str = "caracteres") -> None:
    if cuanto > limite:
        exceso = "largo" if de_que == "caracteres" else "grande"
        raise Ilegible(f"es demasiado {exceso} (el límite son {limite} {de_que})", RECORTA)
