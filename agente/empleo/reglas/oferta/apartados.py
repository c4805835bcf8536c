"""Parte una oferta en frases, tenga o no saltos de línea, y dice en qué apartado cae cada una."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from agente.empleo.reglas.lexico.idiomas import es_solo_nivel
from agente.empleo.reglas.lexico.texto import FRASE_MAXIMA, Trozo
from agente.empleo.reglas.lexico.vocabulario import lista, tabla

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
NADA_MAS = re.compile(r"[^\w\n]{0,12}(?:\n|$)")
ABRE_LISTA = re.compile(r"[^\w\n]{0,12}\n\s{0,9}[-*•·●▪✓✔✅] ")
DOS_PUNTOS = re.compile(r"[\s*_)?]{0,12}:")
ZONAS = {"campo": "requisitos", "dato": "ventajas"}


class Frase(NamedTuple):
    """La zona es una etiqueta de `encabezados` en `marcas.yaml`, «opciones» o «dudosa»."""

    trozo: Trozo
    zona: str


def frases_de(texto: str) -> list[Frase]:
    oferta, frases = Trozo.de(RENGLON.sub(" ", texto)), list[Frase]()
    oferta.texto.original = texto  # Miden lo mismo, y las citas conservan su salto.
    for frase in (frase for frase in _con_su_zona(oferta) if frase.trozo.palabras):
        if frases and _completa(frases[-1], frase):
            frase = Frase(frases[-1].trozo.unir(frase.trozo), frases.pop().zona)
        frases.append(frase)
    return frases


def _completa(anterior: Frase, frase: Frase) -> bool:
    """Una lista de opciones es una sola frase; también «Francés - Avanzado» y «Docker - deseable»."""
    previo, trozo = anterior.trozo, frase.trozo
    if anterior.zona == frase.zona == "opciones":  # Una lista de títulos acaba donde se pide otra cosa.
        son_estudios = trozo.hay("credenciales.estudios", "credenciales.ramas")
        return previo.largo < FRASE_MAXIMA and (son_estudios or not previo.hay("credenciales.estudios"))
    es_marca = any(marca.palabras == trozo.palabras for marca in trozo.buscar("marcas.marcas"))
    es_rama = previo.hay("credenciales.estudios") and previo.hueco(trozo).plano == "-"
    es_rama &= trozo.hay("credenciales.ramas", "credenciales.estudios")
    es_nivel = previo.hay("idiomas.nombres") and es_solo_nivel(trozo)
    en_su_linea = "\n" not in previo.hueco(trozo).plano
    return previo.largo < FRASE_MAXIMA and (es_nivel or (en_su_linea and (es_marca or es_rama)))


def _con_su_zona(oferta: Trozo) -> Iterator[Frase]:
    """A solas en su línea, un encabezado abre apartado; «Idiomas: inglés» solo rige su frase."""
    zona = linea = apartado = "libre"
    anterior, tras_titulo, empezada = oferta.entre(0, 0), False, False
    for frase in oferta.partir(FRASE):
        salto, anterior = anterior.hueco(frase).plano, frase
        es_parrafo = re.search(r"\n\s*\n\Z", salto) and not tras_titulo and frase.plano[0].isalpha()
        if es_parrafo and (len(frase.palabras) > 7 or apartado in ("opciones", "dudosa")):
            apartado = "libre"
        linea = apartado if "\n" in salto else linea
        zona = zona if tras_titulo and "\n" not in salto else linea
        if frase.hay("marcas.ordenes"):  # Va dirigida a una IA.
            continue
        for titulo in encabezados(frase):
            yield Frase(frase.antes(titulo), zona)
            a_solas, tipo = NADA_MAS.match(oferta.texto.plano, titulo.fin), titulo.etiqueta
            frase = frase.entre(titulo.inicio if tipo == "campo" and not a_solas else titulo.fin, frase.fin)
            if tipo == "pie" and (empezada or 3 * titulo.inicio > oferta.largo):
                return
            if tipo in ZONAS and not a_solas:
                zona = linea if linea in ("deseable", "ventajas") else ZONAS[tipo]
            elif tipo != "pie":
                zona = linea = ZONAS.get(tipo, tipo)
                apartado = zona if a_solas or zona != "deseable" else apartado
                empezada |= zona == "requisitos"
        tras_titulo = not frase.palabras
        if frase.palabras and _parece_un_titulo(frase, salto):
            zona = linea = apartado = _zona_que_abre(frase, zona)
            tras_titulo = True
        else:
            yield Frase(frase, zona)


def _parece_un_titulo(frase: Trozo, salto: str) -> bool:
    """Acaba en dos puntos, pregunta, o abre un párrafo con una lista debajo."""
    plano = frase.texto.plano
    abre_lista = "\n\n" in salto and re.match(r"[\w*#]", frase.plano) and ABRE_LISTA.match(plano, frase.fin)
    return (
        frase.plano.rstrip("* ").endswith(":")
        or plano.startswith("?", frase.fin)
        or bool(abre_lista and salto.isspace())
    )


def _zona_que_abre(titulo: Trozo, zona: str) -> str:
    """Bajo un título que no se entiende, los requisitos dejan de ser seguros."""
    indicios = titulo.etiquetas("marcas.indicios") | titulo.etiquetas("marcas.marcas")
    if zona == "deseable" and indicios <= {"opciones"}:
        return zona
    if "negado" in indicios and "deseable" not in indicios:
        return "ventajas"
    otra = "dudosa" if zona in ("requisitos", "opciones", "dudosa") else "libre"
    return next((abre for abre in tabla("marcas")["indicios"] if abre in indicios), otra)


def encabezados(frase: Trozo) -> Iterator[Trozo]:
    """Los títulos conocidos de una frase, con su cola: «Requisitos mínimos del puesto:»."""
    libre, plano = frase.inicio, frase.texto.plano
    for titulo in (t for t in frase.buscar("marcas.encabezados") if t.inicio >= libre):
        previas, entero = frase.entre(libre, titulo.inicio).palabras, titulo
        for palabra in frase.entre(titulo.fin, min(frase.fin, titulo.fin + 60)).sueltas():
            if palabra.etiqueta not in lista("marcas.colas") or ":" in entero.hueco(palabra).plano:
                break
            entero = entero.unir(palabra)
        suelto = not previas or (titulo.cita[0].isupper() and previas[-1] not in lista("marcas.enlaces"))
        delante = plano[max(0, titulo.inicio - 12) : titulo.inicio].rpartition("\n")[2]
        a_solas = NADA_MAS.match(plano, entero.fin) and not re.search(r"\w|[-•·]|(?<!\*)\* ", delante)
        if (dos_puntos := DOS_PUNTOS.match(plano, entero.fin, frase.fin)) and (suelto or len(previas) < 3):
            libre = dos_puntos.end()
        elif a_solas or (suelto and titulo.hay("marcas.rotundos")):
            libre = entero.fin if a_solas else titulo.fin
        else:
            continue
        rebajado = titulo.etiqueta in ("requisitos", "campo") and entero.buscar("marcas.marcas", "deseable")
        yield Trozo(frase.texto, titulo.inicio, libre, "deseable" if rebajado else titulo.etiqueta)
