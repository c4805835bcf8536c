"""Dice en qué apartado de la oferta cae cada frase."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from agente.empleo.reglas.lexico.habilidades import menciones
from agente.empleo.reglas.lexico.idiomas import es_solo_nivel
from agente.empleo.reglas.lexico.texto import FRASE_MAXIMA, Trozo
from agente.empleo.reglas.lexico.vocabulario import lista, tabla
from agente.empleo.reglas.oferta.frases import FRASE, PUNTO
from agente.empleo.reglas.oferta.senales import Cabeza, Marca, Zona, cabezas, marcas

VINETA = re.compile(r"\n {0,8}[-*•·●▪✓✔] ")
PARRAFO = re.compile(r"\n {0,8}\n")
NADA_MAS = re.compile(r"[^\w\n]{0,12}(?:\n|$)")
DOS_PUNTOS = re.compile(r"[\s*_)?]{0,12}:")


class Frase(NamedTuple):
    trozo: Trozo
    zona: Zona


def frases_de(oferta: Trozo) -> list[Frase]:
    frases: list[Frase] = []
    for frase in _Lector(oferta).leer():
        if frases and _completa(frases[-1].trozo, frase.trozo):
            frases[-1] = Frase(frases[-1].trozo.unir(frase.trozo), frases[-1].zona)
        elif frase.trozo.palabras:
            frases.append(frase)
    return frases


def _completa(anterior: Trozo, trozo: Trozo) -> bool:
    """«Francés - Nivel avanzado», «Grado - Derecho» y «Docker - deseable» son una sola frase."""
    if trozo.fin - anterior.inicio > FRASE_MAXIMA:
        return False
    hueco = anterior.hueco(trozo).plano
    if any(marca.palabras == trozo.palabras for marca in marcas(trozo)):
        return "\n" not in hueco
    if hueco == "-" and anterior.buscar("credenciales.estudios"):
        return bool(trozo.buscar("credenciales.ramas")) and not trozo.buscar("marcas.cabezas")
    return bool(anterior.buscar("idiomas.nombres")) and es_solo_nivel(trozo)


class _Lector:
    """Recorre la oferta recordando la zona de la frase, la de su línea y la del apartado."""

    def __init__(self, oferta: Trozo) -> None:
        self.oferta = oferta
        self.frase = self.linea = self.apartado = Zona.LIBRE
        self.en_lista = self.empezada = self.acabada = False

    def leer(self) -> Iterator[Frase]:
        anterior = self.oferta.entre(0, 0)
        for frase in self.oferta.partir(FRASE):
            if "\n" in (salto := anterior.hueco(frase).plano):
                self._cambiar_de_linea(salto, frase)
            anterior, self.frase = frase, self.linea
            if self.acabada or frase.buscar("marcas.ordenes"):
                yield Frase(frase, Zona.AJENA)
            elif zona := _titulo_desconocido(frase):
                self.linea = self.apartado = zona
                if zona is Zona.DESEABLE and _nombra_algo(frase):
                    yield Frase(frase, zona)
            else:
                yield from self._entre_encabezados(frase)

    def _cambiar_de_linea(self, salto: str, frase: Trozo) -> None:
        con_vineta = bool(VINETA.search("\n" + salto + frase.plano[:4]))
        if self.en_lista and not con_vineta and PARRAFO.search(salto) and len(frase.palabras) > 7:
            self.apartado = Zona.LIBRE  # Un párrafo después de una lista ya no es parte de ella.
        self.linea, self.en_lista = self.apartado, con_vineta

    def _entre_encabezados(self, frase: Trozo) -> Iterator[Frase]:
        inicio = frase.inicio
        for titulo in encabezados(frase):
            yield Frase(frase.entre(inicio, titulo.inicio), self.frase)
            a_solas = bool(NADA_MAS.match(frase.texto.plano, titulo.fin))
            inicio = titulo.inicio if titulo.etiqueta == "campo" and not a_solas else titulo.fin
            self._abrir(titulo, a_solas)
        yield Frase(frase.entre(inicio, frase.fin), self.frase)

    def _abrir(self, titulo: Trozo, a_solas: bool) -> None:
        """A solas en su línea, un encabezado abre apartado; «Idiomas: inglés» solo rige su frase."""
        if titulo.etiqueta == "pie":  # Antes de que empiece la oferta, es el menú del portal.
            self.acabada |= self.empezada or 3 * titulo.inicio > self.oferta.fin
        if self.acabada or titulo.etiqueta == "pie":
            self.frase = Zona.AJENA if self.acabada else self.frase
        elif titulo.etiqueta == "dato" and not a_solas:
            self.frase = Zona.VENTAJAS
        elif titulo.etiqueta == "campo" and not a_solas:
            self.frase = self.linea if self.linea in (Zona.DESEABLE, Zona.VENTAJAS) else Zona.REQUISITOS
        else:
            zonas = {"campo": Zona.REQUISITOS, "dato": Zona.VENTAJAS}
            self.frase = self.linea = zonas.get(titulo.etiqueta) or Zona(titulo.etiqueta)
            self.empezada |= self.linea in (Zona.REQUISITOS, Zona.TAREAS)
            if a_solas or self.linea is not Zona.DESEABLE:  # «Se valora: X» caduca al acabar su línea.
                self.apartado = self.linea


def encabezados(frase: Trozo) -> Iterator[Trozo]:
    """Los títulos conocidos de una frase, con su cola: «Requisitos mínimos del puesto:»."""
    libre = frase.inicio
    for titulo in frase.buscar("marcas.encabezados"):
        if titulo.inicio < libre:
            continue
        previas, entero = frase.entre(libre, titulo.inicio).palabras, _con_su_cola(titulo, frase)
        suelto = not previas or (titulo.cita[0].isupper() and previas[-1] not in lista("marcas.enlaces"))
        rotundo = bool(titulo.buscar("marcas.rotundos"))
        dos_puntos = DOS_PUNTOS.match(frase.texto.plano, entero.fin, frase.fin)
        if dos_puntos and (suelto or rotundo or len(previas) < 3):
            libre = dos_puntos.end()
        elif _ocupa_su_linea(entero) or (suelto and rotundo):
            # En «Requisitos experiencia en ventas», lo que parecía su cola es ya un requisito.
            libre = (
                titulo.fin
                if frase.despues(entero).palabras and cabezas(entero.despues(titulo))
                else entero.fin
            )
        else:
            continue
        rebajado = titulo.etiqueta in ("requisitos", "campo") and marcas(entero, Marca.DESEABLE)
        yield Trozo(frase.texto, titulo.inicio, libre, Zona.DESEABLE if rebajado else titulo.etiqueta)


def _con_su_cola(titulo: Trozo, frase: Trozo) -> Trozo:
    for palabra in frase.entre(titulo.fin, min(frase.fin, titulo.fin + 60)).sueltas():
        if palabra.etiqueta not in lista("marcas.colas") or ":" in titulo.hueco(palabra).plano:
            break
        titulo = titulo.unir(palabra)
    return titulo


def _titulo_desconocido(frase: Trozo) -> Zona | None:
    """La zona que abre una línea con forma de título, aunque no sea ninguno de los habituales."""
    linea = (frase.plano + frase.texto.plano[frase.fin : frase.fin + 16].partition("\n")[0]).strip()
    anuncia = linea.rstrip("* ").endswith(("?", ":", "...")) or linea.startswith("#")
    resalta = linea.startswith("**") or (not linea.endswith(".") and _abre_lista(frase))
    if not (anuncia or resalta) or len(frase.palabras) > 14 or not _ocupa_su_linea(frase):
        return None
    concreto = _nombra_algo(frase)
    if marcas(frase, Marca.DESEABLE) and not marcas(frase, Marca.OBLIGATORIO) and linea.count(":") < 2:
        return Zona.DESEABLE if anuncia or not concreto else None  # «Se valorará experiencia en:»
    if any(encabezados(frase)) or frase.buscar("marcas.cabezas") or (concreto and not anuncia):
        return None
    if marcas(frase, Marca.NEGADO) and anuncia:
        return Zona.AJENA
    indicios = frase.etiquetas("marcas.indicios") if len(frase.palabras) <= 9 else set()
    zonas = (Zona(zona) for zona in tabla("marcas")["indicios"] if zona in indicios)
    return next(zonas, Zona.LIBRE if linea.startswith("#") or _corta_una_lista(frase) else None)


def _abre_lista(linea: Trozo) -> bool:
    """Si debajo empieza una lista de la que la línea no es un punto más."""
    debajo = linea.texto.plano[linea.fin : linea.fin + 80].partition("\n")[2].lstrip()
    return (
        bool(PUNTO.match(debajo))
        and debajo[0] in "-*•·●▪✓✔✅1a"
        and debajo[0] not in _delante(linea) + linea.plano.lstrip()[0]
    )


def _corta_una_lista(linea: Trozo) -> bool:
    """Un rótulo entre dos listas cierra la primera, aunque no se sepa qué abre."""
    encima = (
        linea.texto.plano[max(0, linea.inicio - FRASE_MAXIMA) : linea.inicio].rstrip().rpartition("\n")[2]
    )
    return bool(PUNTO.match(encima)) and _abre_lista(linea) and not marcas(linea)


def _nombra_algo(frase: Trozo) -> bool:
    lexicos = ("marcas.puestos", "idiomas.nombres", "credenciales.estudios")
    return bool(menciones(frase) or cabezas(frase, Cabeza.PLAZO)) or any(map(frase.buscar, lexicos))


def _delante(trozo: Trozo) -> str:
    return trozo.texto.plano[max(0, trozo.inicio - 12) : trozo.inicio].rpartition("\n")[2]


def _ocupa_su_linea(titulo: Trozo) -> bool:
    """Un punto de una lista no es un título, ni lo es la frase «Se valora experiencia»."""
    con_vineta = re.search(r"\w|[-•·]|(?<!\*)\* ", _delante(titulo))
    es_frase = (
        titulo.plano.startswith(("se ", "valora"))
        and cabezas(titulo)
        and ":" not in titulo.texto.plano[titulo.fin - 1 : titulo.fin + 2]
    )
    return not con_vineta and not es_frase and bool(NADA_MAS.match(titulo.texto.plano, titulo.fin))
