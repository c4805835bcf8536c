"""Dice en qué apartado de la oferta cae cada frase."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from agente.empleo.reglas.lexico.habilidades import herramientas
from agente.empleo.reglas.lexico.idiomas import es_solo_nivel
from agente.empleo.reglas.lexico.texto import FRASE_MAXIMA, Trozo
from agente.empleo.reglas.lexico.vocabulario import lista, tabla
from agente.empleo.reglas.oferta.frases import FRASE, PUNTO
from agente.empleo.reglas.oferta.senales import Marca, Zona, cabezas, marcas, nombres

VINETA = re.compile(r"\n {0,8}[-*•·●▪✓✔] ")
PARRAFO = re.compile(r"\n {0,8}\n")
NADA_MAS = re.compile(r"[^\w\n]{0,12}(?:\n|$)")
DOS_PUNTOS = re.compile(r"[\s*_)?]{0,12}:")
ABRE_LISTA = re.compile(r"[^\w\n]{0,12}\n\s{0,9}(?:[-*•·●▪✓✔✅]|[1a][.)] )")


class Frase(NamedTuple):
    trozo: Trozo
    zona: Zona


def frases_de(oferta: Trozo) -> list[Frase]:
    frases: list[Frase] = []
    for frase in _Lector().leer(oferta):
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
    if hueco == "-" and any(t.fin + 2 >= anterior.fin for t in anterior.buscar("credenciales.estudios")):
        otra_cosa = any(not trozo.antes(cabeza).palabras for cabeza in trozo.buscar("marcas.cabezas"))
        return trozo.hay("credenciales.ramas", "credenciales.estudios") and not otra_cosa
    return anterior.hay("idiomas.nombres") and es_solo_nivel(trozo)


class _Lector:
    """Recorre la oferta recordando la zona de la frase, la de su línea y la del apartado."""

    frase = linea = apartado = Zona.LIBRE
    en_lista = tras_titulo = empezada = acabada = False

    def leer(self, oferta: Trozo) -> Iterator[Frase]:
        anterior = oferta.entre(0, 0)
        for frase in oferta.partir(FRASE):
            if "\n" in (salto := anterior.hueco(frase).plano):
                self._cambiar_de_linea(salto, frase)
            anterior, self.frase = frase, self.frase if self.tras_titulo and "\n" not in salto else self.linea
            if self.acabada or frase.buscar("marcas.ordenes"):
                yield Frase(frase, Zona.AJENA)
            elif zona := self._titulo_desconocido(frase):
                self.frase, self.linea, self.apartado, self.tras_titulo = zona, zona, zona, True
                yield from [Frase(frase, zona)] if zona is Zona.DESEABLE and _nombra_algo(frase) else []
            else:
                yield from self._entre_encabezados(frase)

    def _cambiar_de_linea(self, salto: str, frase: Trozo) -> None:
        con_vineta = bool(VINETA.search("\n" + salto + frase.plano[:4]))
        cortada = (self.en_lista and PARRAFO.search(salto)) or self.apartado is Zona.DUDOSA
        if cortada and not con_vineta and len(frase.palabras) > 7:
            self.apartado = Zona.LIBRE  # Un párrafo después de una lista ya no es parte de ella.
        self.linea, self.en_lista = self.apartado, con_vineta

    def _entre_encabezados(self, frase: Trozo) -> Iterator[Frase]:
        inicio = frase.inicio
        for titulo in encabezados(frase):
            yield Frase(frase.entre(inicio, titulo.inicio), self.frase)
            a_solas = bool(NADA_MAS.match(frase.texto.plano, titulo.fin))
            inicio = titulo.inicio if titulo.etiqueta == "campo" and not a_solas else titulo.fin
            self._abrir(titulo, a_solas)
        self.tras_titulo = not frase.entre(inicio, frase.fin).palabras
        yield Frase(frase.entre(inicio, frase.fin), self.frase)

    def _abrir(self, titulo: Trozo, a_solas: bool) -> None:
        """A solas en su línea, un encabezado abre apartado; «Idiomas: inglés» solo rige su frase."""
        zona = {"campo": Zona.REQUISITOS, "dato": Zona.VENTAJAS}.get(titulo.etiqueta)
        if titulo.etiqueta == "pie" or self.acabada:  # Antes de que empiece la oferta, es el menú del portal.
            self.acabada |= self.empezada or 3 * titulo.inicio > len(titulo.texto.plano)
            self.frase = Zona.AJENA if self.acabada else self.frase
        elif zona and not a_solas:
            hereda = zona is Zona.REQUISITOS and self.linea in (Zona.DESEABLE, Zona.VENTAJAS)
            self.frase = self.linea if hereda else zona
        else:
            self.frase = self.linea = zona or Zona(titulo.etiqueta)
            self.empezada |= self.linea in (Zona.REQUISITOS, Zona.TAREAS)
            if a_solas or self.linea is not Zona.DESEABLE:  # «Se valora: X» caduca al acabar su línea.
                self.apartado = self.linea

    def _titulo_desconocido(self, frase: Trozo) -> Zona | None:
        """La zona que abre una frase con forma de título, aunque no sea ninguno de los habituales."""
        if not _parece_un_titulo(frase):
            return None
        if marcas(frase, Marca.DESEABLE) and not marcas(frase, Marca.OBLIGATORIO):
            return Zona.DESEABLE
        if any(encabezados(frase)) or cabezas(frase) or frase.hay("idiomas.nombres"):
            return None
        indicios = frase.etiquetas("marcas.indicios") if len(frase.palabras) <= 9 else set()
        if marcas(frase, Marca.NEGADO) and Zona.DESEABLE not in indicios:
            return Zona.AJENA
        if zonas := [Zona(zona) for zona in tabla("marcas")["indicios"] if zona in indicios]:
            return zonas[0]
        if self.linea not in (Zona.REQUISITOS, Zona.DUDOSA) or marcas(frase) or herramientas(frase):
            return Zona.LIBRE if frase.plano.startswith("#") else None
        return self.linea if self.tras_titulo or nombres(frase) or not frase.raices() else Zona.DUDOSA


def _parece_un_titulo(frase: Trozo) -> bool:
    """Acaba en dos puntos, o va solo en su línea y pregunta, resalta o tiene una lista debajo."""
    plano, linea = frase.texto.plano, frase.plano.strip()
    if len(frase.palabras) > 14 or ":" in linea.rstrip(":* "):
        return False
    if linea.rstrip("* ").endswith(":"):
        return True
    anuncia = plano.startswith(("?", ".."), frase.fin) or linea.startswith("#") or linea.endswith("..")
    abre_lista = ABRE_LISTA.match(plano, frase.fin) and not plano.startswith(".", frase.fin)
    resalta = linea.startswith("**") or (abre_lista and not PUNTO.match(_delante(frase) + linea))
    return _ocupa_su_linea(frase) and bool(anuncia or (resalta and not _nombra_algo(frase)))


def _nombra_algo(frase: Trozo) -> bool:
    return any(n.etiqueta not in ("experiencia", "saber") for n in nombres(frase))


def encabezados(frase: Trozo) -> Iterator[Trozo]:
    """Los títulos conocidos de una frase, con su cola: «Requisitos mínimos del puesto:»."""
    libre = frase.inicio
    for titulo in frase.buscar("marcas.encabezados"):
        if titulo.inicio < libre:
            continue
        previas, entero = frase.entre(libre, titulo.inicio).palabras, _con_su_cola(titulo, frase)
        suelto = not previas or (titulo.cita[0].isupper() and previas[-1] not in lista("marcas.enlaces"))
        rotundo = titulo.hay("marcas.rotundos")
        dos_puntos = DOS_PUNTOS.match(frase.texto.plano, entero.fin, frase.fin)
        if dos_puntos and (suelto or rotundo or len(previas) < 3):
            libre = dos_puntos.end()
        elif _ocupa_su_linea(entero) or (suelto and rotundo):
            # En «Requisitos experiencia en ventas», lo que parecía su cola es ya un requisito.
            sin_cola = frase.despues(entero).palabras and cabezas(entero.despues(titulo))
            libre = titulo.fin if sin_cola else entero.fin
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


def _delante(trozo: Trozo) -> str:
    return trozo.texto.plano[max(0, trozo.inicio - 12) : trozo.inicio].rpartition("\n")[2]


def _ocupa_su_linea(titulo: Trozo) -> bool:
    """Un punto de una lista no es un título, ni lo es la frase «Se valora experiencia»."""
    con_vineta, resto = re.search(r"\w|[-•·]|(?<!\*)\* ", _delante(titulo)), titulo.texto.plano
    es_frase = titulo.plano.startswith(("se ", "valora")) and cabezas(titulo)
    return not con_vineta and not es_frase and bool(NADA_MAS.match(resto, titulo.fin))
