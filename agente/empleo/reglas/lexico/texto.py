"""Trozos de un texto: se busca sin mayúsculas ni acentos, y se cita tal como estaba escrito."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import compress, count
from typing import Self

from agente.empleo.reglas.lexico.vocabulario import PALABRA, lexico, lista, plegar

FRASE_MAXIMA = 600  # Ninguna regla mira más allá de una frase: por eso el coste es lineal.
PAUSA = re.compile(r"[,;:\n•|]|\. | - ")
DISYUNCION = re.compile(r"\b(?:o|u|or)\b")
ESPECIAL = re.compile(r"[^\n -~]")  # Al resto le basta con pasar a minúscula.

# El nombre de un léxico, o una función que recorre el texto entero y da trozos en orden.
Busqueda = str | Callable[["Trozo"], Iterable["Trozo"]]


class Texto:
    """Un texto, su forma plegada y sus palabras. Cada búsqueda se hace una sola vez, sobre todo él."""

    def __init__(self, original: str) -> None:
        letras = {letra: plegar(letra) for letra in ESPECIAL.findall(original)}
        self.original = original
        self.plano = ESPECIAL.sub(lambda letra: letras[letra[0]], original).lower()
        self.posiciones: Sequence[int] = range(len(original) + 1)
        if any(len(plegada) != 1 for plegada in letras.values()):  # Ligaduras o acentos sueltos.
            self.posiciones = [i for i, letra in enumerate(original) for _ in plegar(letra)] + [len(original)]
        self.halladas = list(PALABRA.finditer(self.plano))
        self.palabras = [palabra[1] for palabra in self.halladas]
        self.inicios = [palabra.start() for palabra in self.halladas]
        self.busquedas: dict[Busqueda, tuple[list[int], list[Trozo]]] = {}

    def resolver(self, busqueda: Busqueda) -> tuple[list[int], list["Trozo"]]:
        entero = Trozo(self, 0, len(self.plano))
        trozos = list(self._recorrer(busqueda) if isinstance(busqueda, str) else busqueda(entero))
        self.busquedas[busqueda] = [trozo.inicio for trozo in trozos], trozos
        return self.busquedas[busqueda]

    def _recorrer(self, nombre: str) -> Iterator["Trozo"]:
        """En cada punto gana la frase más larga; la etiqueta «nada» solo sirve para tapar otras."""
        arbol, palabras, libre = lexico(nombre), self.palabras, 0
        for i in compress(count(), map(arbol.__contains__, palabras)):
            if i < libre:
                continue
            rama, etiqueta, j = arbol, "nada", i
            while j < len(palabras) and palabras[j] in rama:
                if j > i and PAUSA.search(self.plano, self.halladas[j - 1].end(), self.inicios[j]):
                    break
                rama, j = rama[palabras[j]], j + 1
                if "" in rama:
                    etiqueta, libre = rama[""], j
            if etiqueta != "nada":
                yield Trozo(self, self.inicios[i], self.halladas[libre - 1].end(), etiqueta)


@dataclass(slots=True, unsafe_hash=True)  # No se modifica nunca; `frozen` triplica lo que cuesta crearlo.
class Trozo:
    """Un tramo de un texto y, si salió de un léxico, su etiqueta."""

    texto: Texto
    inicio: int
    fin: int
    etiqueta: str = ""

    @classmethod
    def de(cls, original: str) -> Self:
        texto = Texto(original)
        return cls(texto, 0, len(texto.plano))

    @property
    def largo(self) -> int:
        return self.fin - self.inicio

    @property
    def plano(self) -> str:
        return self.texto.plano[self.inicio : self.fin]

    @property
    def cita(self) -> str:
        return self.texto.original[self.texto.posiciones[self.inicio] : self.texto.posiciones[self.fin]]

    @property
    def palabras(self) -> list[str]:
        inicios = self.texto.inicios
        return self.texto.palabras[bisect_left(inicios, self.inicio) : bisect_left(inicios, self.fin)]

    @property
    def entera(self) -> str:
        """De una palabra suelta, lo que queda al quitarle el género y el número."""
        return self.palabras[0].removesuffix("s").rstrip("aeo")

    def sueltas(self) -> list["Trozo"]:
        """Cada palabra como un trozo, con ella misma por etiqueta."""
        inicios = self.texto.inicios
        halladas = self.texto.halladas[bisect_left(inicios, self.inicio) : bisect_left(inicios, self.fin)]
        return [Trozo(self.texto, palabra.start(), palabra.end(), palabra[1]) for palabra in halladas]

    def buscar(self, busqueda: Busqueda, *etiquetas: str) -> list["Trozo"]:
        """Los resultados de una búsqueda que caen dentro, todos o solo los de ciertas etiquetas."""
        inicios, trozos = self.texto.busquedas.get(busqueda) or self.texto.resolver(busqueda)
        if not trozos or (i := bisect_left(inicios, self.inicio)) == len(inicios) or inicios[i] >= self.fin:
            return []
        dentro = trozos[i : bisect_left(inicios, self.fin, i)]
        return [t for t in dentro if t.fin <= self.fin and (not etiquetas or t.etiqueta in etiquetas)]

    def hay(self, *busquedas: Busqueda) -> bool:
        return any(map(self.buscar, busquedas))

    def entorno(self, margen: int) -> "Trozo":
        return self.entre(max(0, self.inicio - margen), min(self.fin + margen, len(self.texto.plano)))

    def etiquetas(self, busqueda: Busqueda) -> set[str]:
        return {frase.etiqueta for frase in self.buscar(busqueda)}

    def entre(self, inicio: int, fin: int) -> "Trozo":
        return Trozo(self.texto, inicio, fin if fin > inicio else inicio)

    def antes(self, otro: "Trozo") -> "Trozo":
        return self.entre(self.inicio, otro.inicio)

    def despues(self, otro: "Trozo") -> "Trozo":
        return self.entre(otro.fin, self.fin)

    def hueco(self, otro: "Trozo") -> "Trozo":
        """Lo que separa dos trozos, vengan en el orden que vengan."""
        return self.entre(min(self.fin, otro.fin), max(self.inicio, otro.inicio))

    def unir(self, otro: "Trozo") -> "Trozo":
        return self.entre(min(self.inicio, otro.inicio), max(self.fin, otro.fin))

    def cerrado(self) -> "Trozo":
        """Con el signo que le falte al final: «B2+», «33%», el cierre de un paréntesis."""
        cierre = r"[+%]?[^()\n]{0,25}\)|[+%]?" if self.plano.count("(") > self.plano.count(")") else "[+%]?"
        hallado = re.compile(cierre).match(self.texto.plano, self.fin)
        return self.entre(self.inicio, hallado.end() if hallado else self.fin)

    def pisa(self, otro: "Trozo") -> bool:
        return self.inicio < otro.fin and otro.inicio < self.fin

    def solo(self, *listas: str) -> bool:
        """Si no hay más palabras que las de esas listas."""
        return not set(self.palabras).difference(*map(lista, listas))

    def partir(self, separador: re.Pattern[str]) -> Iterator["Trozo"]:
        """Los tramos con texto entre separadores, ninguno más largo que FRASE_MAXIMA."""
        plano, inicio = self.texto.plano, self.inicio
        cortes = [corte.span() for corte in separador.finditer(plano, self.inicio, self.fin)]
        for fin, siguiente in [*cortes, (self.fin, self.fin)]:
            while inicio < fin:
                tope = fin
                if fin - inicio > FRASE_MAXIMA:
                    tope = inicio + FRASE_MAXIMA
                    pausas = (plano.rfind(p, tope - FRASE_MAXIMA // 2, tope) for p in (": ", ", ", " "))
                    tope = next((pausa + 1 for pausa in pausas if pausa > 0), tope)
                if (tramo := self.entre(inicio, tope)).palabras:
                    yield tramo
                inicio = tope
            inicio = siguiente

    def raices(self) -> set[str]:
        """El comienzo de cada palabra con contenido, para comparar «soldador» con «soldadura»."""
        return self.etiquetas(_raices)

    def con_contenido(self) -> list["Trozo"]:
        """Las palabras que dicen de qué se habla, con su raíz por etiqueta."""
        return self.buscar(_raices)


def _raices(entero: Trozo) -> Iterator[Trozo]:
    enlaces, genericas = lista("marcas.enlaces"), lista("marcas.genericas")
    marcadas = {palabra.inicio for marca in entero.buscar("marcas.marcas") for palabra in marca.sueltas()}
    for hallada in entero.texto.halladas:
        palabra = hallada[1]
        vacia = palabra in enlaces or palabra in genericas or len(palabra) < 2 or palabra[0].isdigit()
        if not vacia and hallada.start() not in marcadas:
            yield Trozo(entero.texto, hallada.start(), hallada.end(), palabra.removesuffix("s")[:6])
