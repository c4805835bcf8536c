"""Parte una oferta en frases, tenga o no saltos de línea, y dice en qué apartado cae cada una."""

import re
from collections.abc import Iterator
from itertools import takewhile

from agente.empleo.reglas.lexico.credenciales import ramas, titulos
from agente.empleo.reglas.lexico.idiomas import RELLENO
from agente.empleo.reglas.lexico.texto import FRASE_MAXIMA, Texto, Trozo, etiquetas
from agente.empleo.reglas.lexico.vocabulario import tabla

FRASE = re.compile(
    r"""\n\ {0,4}(?:\d\d?[.)]|\(?[a-z]\))(?=\s) | \([iv]{1,3}\)  # Listas con cifra o letra.
    | [\n;•●▪■►¿¡!?|\u2600-\u27bf\U0001f300-\U0001faff] | (?<![a-z])·
    | (?<=[\s:.])[-*+](?=\s) | (?<=[\s:.])-(?=[a-z]{3})  # Viñetas que perdieron su salto de línea.
    | (?<!\b[a-z]) (?<!\b(?:ej|sr|dr)) (?<!\b(?:min|aux|ing|lic|tec|ref|exp)) \.(?=\s|$)
    | (?<=[\s+][b-e]|/a)\.(?=\s) | (?<=[a-z]{4})\.+(?!net|com\b)(?=[a-z]{4})""",
    re.VERBOSE,
)
# El margen de un PDF partió la frase: la línea es larga, y acaba a medias o sigue en minúscula.
RENGLON = re.compile(
    r"(?<=[^\n]{44}[\w,])(?:(?<=,)|(?<= de)|(?<= [yo])|(?=\n[a-záéíóú]{2}|\n[^\n.:]*\. ))\n(?=\w)"
)
NADA_MAS = r"[^\w\n]{0,12}(?:\n|$)"
ABRE_LISTA = r"[^\w\n]{0,12}\n\s{0,9}[-*•·●▪✓✔✅] "
ZONAS = {"campo": "requisitos", "dato": "ventajas"}
INSEGURAS = ("opciones", "dudosa")

Frase = tuple[Trozo, str]  # Con su zona: un tipo de `encabezados` de `marcas.yaml`, «opciones» o «dudosa».


def frases_de(texto: str) -> list[Frase]:
    oferta, frases = Texto(RENGLON.sub(" ", texto)).entero, list[Frase]()
    oferta.texto.original = texto  # Miden lo mismo, y las citas conservan su salto.
    for frase, zona in _con_su_zona(oferta):
        if frases and _completa(frases[-1][0], frase, frases[-1][1] == zona == "opciones"):
            previa, zona = frases.pop()
            frase = previa.unir(frase)
        frases.append((frase, zona))
    return frases


def _completa(previa: Trozo, frase: Trozo, son_opciones: bool) -> bool:
    """Una lista de opciones es una sola frase; también «Francés - Avanzado» y «Docker - deseable»."""
    hueco, son_estudios = previa.hueco(frase).plano, bool(titulos(frase) or ramas(frase))
    if len(previa.plano) > FRASE_MAXIMA:
        return False
    if titulos(previa) and (son_opciones or hueco == "-"):  # Sus títulos acaban donde se pide otra cosa.
        return son_estudios
    marcas = frase.buscar("marcas.marcas")
    es_nivel = any(x.hay("idiomas.niveles") and x.solo(*RELLENO) for x in [frase, *map(frase.antes, marcas)])
    es_marca = frase.palabras in [marca.palabras for marca in marcas]
    return son_opciones or (es_nivel and previa.hay("idiomas.nombres")) or (es_marca and "\n" not in hueco)


def _con_su_zona(oferta: Trozo) -> Iterator[Frase]:
    """A solas en su línea, un encabezado abre apartado; «Idiomas: inglés» solo rige su frase."""
    zona = linea = apartado = "libre"
    anterior, tras_titulo = oferta.entre(0, 0), False
    for frase in oferta.partir(FRASE):
        salto, anterior = anterior.hueco(frase).plano, frase
        parrafo = re.search(r"\n\s*\n\Z", salto) and frase.plano[0].isalpha()
        cierra = parrafo and not tras_titulo and (len(frase.palabras) > 7 or apartado in INSEGURAS)
        if cierra or (apartado in INSEGURAS and frase.sigue("!")):
            apartado = "libre"
        if "\n" in salto:
            zona = linea = apartado
        elif not tras_titulo:
            zona = linea
        if frase.hay("marcas.ordenes"):  # Va dirigida a una IA.
            continue
        for titulo in encabezados(frase):
            if frase.antes(titulo).palabras:
                yield frase.antes(titulo), zona
            a_solas, tipo = titulo.sigue(NADA_MAS), titulo.etiqueta
            frase = frase.entre(titulo.inicio if tipo == "campo" and not a_solas else titulo.fin, frase.fin)
            if tipo == "pie" and (apartado != "libre" or 3 * titulo.inicio > oferta.fin):
                return
            if tipo in ZONAS and not a_solas:
                zona = linea if linea in ("deseable", "ventajas") else ZONAS[tipo]
            elif tipo != "pie":
                zona = linea = ZONAS.get(tipo, tipo)
                apartado = zona if a_solas or zona != "deseable" else apartado
        # Un título que no está en la lista acaba en dos puntos, pregunta, o abre un párrafo con una lista.
        abre_lista = "\n\n" in salto and salto.isspace() and frase.sigue(ABRE_LISTA)
        parece_titulo = frase.hallar(r":[* ]*$") or frase.sigue(r"\?") or abre_lista
        if not (tras_titulo := not frase.palabras or bool(parece_titulo)):
            yield frase, zona
        elif frase.palabras:
            zona = linea = apartado = _zona_que_abre(frase, zona)


def _zona_que_abre(titulo: Trozo, zona: str) -> str:
    """Bajo un título que no se entiende, los requisitos dejan de ser seguros."""
    indicios = etiquetas(titulo.buscar("marcas.indicios") + titulo.buscar("marcas.marcas"))
    if zona == "deseable" and indicios <= {"opciones"}:
        return zona
    if "negado" in indicios and "deseable" not in indicios:
        return "ventajas"
    otra = "dudosa" if zona in ("requisitos", "opciones", "dudosa") else "libre"
    return next((abre for abre in tabla("marcas")["indicios"] if abre in indicios), otra)


def encabezados(frase: Trozo) -> Iterator[Trozo]:
    """Los títulos conocidos de una frase, con su cola: «Requisitos mínimos del puesto:»."""
    for titulo in frase.buscar("marcas.encabezados"):
        if titulo.inicio < frase.inicio:  # Es la cola del anterior.
            continue
        previas, cola = frase.antes(titulo).sueltas, frase.despues(titulo).hallar("[^:]{0,60}")[0].sueltas
        entero = titulo.unir([titulo, *takewhile(lambda palabra: palabra.solo("marcas.colas"), cola)][-1])
        suelto = not previas or (titulo.cita[0].isupper() and not previas[-1].solo("marcas.enlaces"))
        delante = frase.texto.plano[max(0, titulo.inicio - 12) : titulo.inicio].rpartition("\n")[2]
        if (dos_puntos := entero.sigue(r"[ *_)]{0,12}:")) and (suelto or len(previas) < 3):
            fin = dos_puntos.end()
        elif entero.sigue(NADA_MAS) and not re.search(r"\w|[-•·]|(?<!\*)\* ", delante):
            fin = entero.fin
        elif suelto and titulo.hay("marcas.rotundos"):
            fin = titulo.fin
        else:
            continue
        rebajado = titulo.etiqueta in ("requisitos", "campo") and entero.buscar("marcas.marcas", "deseable")
        yield frase.entre(titulo.inicio, fin, "deseable" if rebajado else titulo.etiqueta)
        frase = frase.entre(fin, frase.fin)
