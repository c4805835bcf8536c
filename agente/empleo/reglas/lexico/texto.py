"""Trozos de un texto: se busca sin mayúsculas ni acentos, y se cita tal como estaba escrito."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache, wraps
from operator import attrgetter

from agente._texto import llano
from agente.empleo.reglas.lexico.vocabulario import PALABRA, lexico

FRASE_MAXIMA = 600  # Ninguna regla mira más allá de una frase: por eso el coste es lineal.
# Un texto más largo se corta en un punto; si no hay, en una pausa; y si tampoco, donde caiga.
TRAMO = re.compile("|".join(f"(?s:.{{1,{FRASE_MAXIMA}}}){fin}" for fin in (r"\Z", r"\. ", "[,:] ", " ", "")))
PAUSA = re.compile(r"[,;:\n•|]|\. | - ")
DISYUNCION = re.compile(r"\b(?:o|u|or)\b")
SIGNOS = {"’": "'", "´": "'", "–": "-", "—": "-", "\r": " ", "\u200b": "", "\ufeff": "", "\xad": ""}
INICIO, PALABRAS = attrgetter("inicio"), attrgetter("texto.palabras")

Recorrido = Callable[["Trozo"], Iterable["Trozo"]]  # Recibe el texto entero y da trozos, en orden.
Hallados = tuple[list["Trozo"], list[int]]  # Con el inicio de cada uno.


class Texto:
    """Un texto, su forma plegada y sus palabras. Cada búsqueda se hace una sola vez, sobre todo él."""

    def __init__(self, original: str) -> None:
        letras = {letra: SIGNOS.get(letra, llano(letra)) for letra in set(original)}
        self.original, self.plano = original, original.translate(str.maketrans(letras))
        self.posiciones: Sequence[int] = range(len(original) + 1)
        if any(len(plegada) != 1 for plegada in letras.values()):  # Ligaduras o acentos sueltos.
            self.posiciones = [i for i, letra in enumerate(original) for _ in letras[letra]] + [len(original)]
        self.entero = Trozo(self, 0, len(self.plano))
        self.palabras = [Trozo(self, *palabra.span(), palabra[1]) for palabra in PALABRA.finditer(self.plano)]
        self.busquedas: dict[str | Recorrido, Hallados] = {}

    def recorrer(self, que: str | Recorrido) -> Hallados:
        trozos = list(self.frases_del(que) if isinstance(que, str) else que(self.entero))
        return self.busquedas.setdefault(que, (trozos, list(map(INICIO, trozos))))

    def frases_del(self, nombre: str) -> Iterator["Trozo"]:
        """En cada punto gana la frase más larga; la etiqueta «nada» solo sirve para tapar otras."""
        arbol, palabras, libre = lexico(nombre), self.palabras, 0
        for i in [i for i, palabra in enumerate(palabras) if palabra.etiqueta in arbol]:
            if i < libre:
                continue
            rama, etiqueta, j = arbol, "nada", i
            while j < len(palabras) and palabras[j].etiqueta in rama:
                if j > i and PAUSA.search(self.plano, palabras[j - 1].fin, palabras[j].inicio):
                    break
                rama, j = rama[palabras[j].etiqueta], j + 1
                if "" in rama:
                    etiqueta, libre = rama[""], j
            if etiqueta != "nada":
                yield Trozo(self, palabras[i].inicio, palabras[libre - 1].fin, etiqueta)


@dataclass(slots=True, unsafe_hash=True)  # No se modifica nunca; `frozen` triplica lo que cuesta crearlo.
class Trozo:
    """Un tramo de un texto y, si salió de una búsqueda, su etiqueta."""

    texto: Texto
    inicio: int
    fin: int
    etiqueta: str = ""

    @staticmethod
    @lru_cache(maxsize=8)  # Varios pasos seguidos vuelven sobre la misma oferta, puesto o cita.
    def de(original: str) -> "Trozo":
        return Texto(original).entero

    @property
    def plano(self) -> str:
        return self.texto.plano[self.inicio : self.fin]

    @property
    def cita(self) -> str:
        return self.texto.original[self.texto.posiciones[self.inicio] : self.texto.posiciones[self.fin]]

    @property
    def sueltas(self) -> list["Trozo"]:
        return self._empiezan(PALABRAS)

    @property
    def palabras(self) -> list[str]:
        return [palabra.etiqueta for palabra in self.sueltas]

    def _empiezan(self, que: str | Recorrido) -> list["Trozo"]:
        """Los de una búsqueda que empiezan dentro."""
        trozos, inicios = self.texto.busquedas.get(que) or self.texto.recorrer(que)
        return trozos[bisect_left(inicios, self.inicio) : bisect_left(inicios, self.fin)]

    def buscar(self, que: str | Recorrido, *etiquetas: str) -> list["Trozo"]:
        """Lo que cae dentro de un léxico («archivo.sección») o de un recorrido; todo, o ciertas etiquetas."""
        if not (dentro := self._empiezan(que)):
            return []
        return [t for t in dentro if t.fin <= self.fin and (not etiquetas or t.etiqueta in etiquetas)]

    def hay(self, *lexicos: str) -> bool:
        return any(map(self.buscar, lexicos))

    def solo(self, *lexicos: str) -> bool:
        """Si no hay más palabras que las de esos léxicos."""
        return all(any(palabra in lexico(nombre) for nombre in lexicos) for palabra in self.palabras)

    def pisa(self, *otros: "Trozo") -> bool:
        return any(self.inicio < otro.fin and otro.inicio < self.fin for otro in otros)

    def entre(self, inicio: int, fin: int, etiqueta: str = "") -> "Trozo":
        return Trozo(self.texto, inicio, max(inicio, fin), etiqueta)

    def antes(self, otro: "Trozo") -> "Trozo":
        return self.entre(self.inicio, otro.inicio)

    def despues(self, otro: "Trozo") -> "Trozo":
        return self.entre(otro.fin, self.fin)

    def hueco(self, otro: "Trozo") -> "Trozo":
        """Lo que separa dos trozos, vengan en el orden que vengan."""
        return self.entre(min(self.fin, otro.fin), max(self.inicio, otro.inicio))

    def unir(self, otro: "Trozo") -> "Trozo":
        return self.entre(min(self.inicio, otro.inicio), max(self.fin, otro.fin))

    def sigue(self, patron: str) -> re.Match[str] | None:
        """Si justo detrás viene eso."""
        return re.compile(patron).match(self.texto.plano, self.fin)

    def cerrado(self) -> "Trozo":
        """Con el signo que le falte al final: «B2+», «33%», el cierre de un paréntesis."""
        abierto = self.plano.count("(") > self.plano.count(")")
        cierre = (abierto and self.sigue(r"[^()\n]{0,25}\)")) or self.sigue("[+%]")
        return self.entre(self.inicio, cierre.end()) if cierre else self

    def hallar(self, patron: str | re.Pattern[str]) -> list["Trozo"]:
        hallados = re.compile(patron).finditer(self.texto.plano, self.inicio, self.fin)
        return [Trozo(self.texto, *hallado.span()) for hallado in hallados]

    def partir(self, separador: str | re.Pattern[str]) -> list["Trozo"]:
        """Los tramos con texto entre separadores, ninguno más largo que FRASE_MAXIMA."""
        tramos, resto = [], self
        for corte in self.hallar(separador):
            tramos += resto.antes(corte).hallar(TRAMO)
            resto = resto.despues(corte)
        return [tramo for tramo in tramos + resto.hallar(TRAMO) if tramo.sueltas]


def busqueda(recorrido: Recorrido) -> Callable[[Trozo], list[Trozo]]:
    """Un recorrido se escribe para el texto entero, que da el contexto, y se consulta trozo a trozo."""
    return wraps(recorrido)(lambda trozo: trozo.buscar(recorrido))


def etiquetas(trozos: Iterable[Trozo]) -> set[str]:
    return {trozo.etiqueta for trozo in trozos}


@busqueda
def con_contenido(texto: Trozo) -> Iterator[Trozo]:
    """Las palabras que dicen de qué se habla, en singular. El género solo da igual en un oficio conocido."""
    marcadas = {palabra for marca in texto.buscar("marcas.marcas") for palabra in marca.sueltas}
    enlaces, genericas, oficios = map(lexico, ["marcas.enlaces", "marcas.genericas", "marcas.puestos"])
    for suelta in texto.sueltas:
        palabra = suelta.etiqueta
        vacia = palabra in enlaces or palabra in genericas or len(palabra) < 2 or palabra[0].isdigit()
        if not vacia and suelta not in marcadas:
            final = palabra[3:].removesuffix("s").rstrip("aeo" if palabra in oficios else "e")
            yield texto.entre(suelta.inicio, suelta.fin, palabra[:3] + final)


def raices(trozo: Trozo) -> set[str]:
    """El comienzo de cada palabra con contenido. Acerca «soldador» a «soldadura», pero no prueba nada."""
    return {palabra.etiqueta[:6] for palabra in con_contenido(trozo)}
