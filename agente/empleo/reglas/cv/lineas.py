"""Parte un CV en líneas, y anota de cada una su apartado y lo que afirma."""

import re
from dataclasses import dataclass
from enum import StrEnum

from agente.empleo.reglas.lexico.credenciales import titulos
from agente.empleo.reglas.lexico.habilidades import con_implicadas, menciones
from agente.empleo.reglas.lexico.negacion import afirmados_en
from agente.empleo.reglas.lexico.texto import Trozo

LINEA_MAXIMA = 240  # Una más larga se lee frase a frase.
PUNTO_Y_SEGUIDO = re.compile(r"(?<=[.;])\s(?!desde |del? \d|\d\d)|•")  # Las fechas se quedan con su empleo.


class Seccion(StrEnum):
    """Los apartados de `cv.yaml`."""

    NINGUNA = ""
    EMPLEOS = "empleos"
    ESTUDIOS = "estudios"
    APARTE = "aparte"
    OBJETIVO = "objetivo"
    OTROS = "otros"


@dataclass(eq=False)
class Linea:
    trozo: Trozo
    cita: str
    seccion: Seccion
    es_encabezado: bool
    habilidades: set[str]  # Las que nombra y las que de ellas se deducen.
    oficios: set[str]  # Las que van en un nombre de oficio: quien analiza ventas no es vendedor.
    enteras: set[str]
    raices: set[str]
    nivel: int | None  # El de los estudios que nombra: cero si es un curso.
    fuerza: tuple[bool, ...]  # Un logro con cifras demuestra más que una lista de palabras clave.


def leer_lineas(cv: str) -> list[Linea]:
    lineas, apartado = [], Seccion.NINGUNA
    enteras = Trozo.de(cv).partir(re.compile(r"\n"))
    for trozo in (t for x in enteras for t in (x.partir(PUNTO_Y_SEGUIDO) if x.largo > LINEA_MAXIMA else [x])):
        seccion, a_solas = _seccion(trozo)
        if a_solas or seccion in (Seccion.EMPLEOS, Seccion.ESTUDIOS):
            apartado = seccion
        suya = (
            seccion if seccion is Seccion.OBJETIVO or (seccion and apartado is Seccion.ESTUDIOS) else apartado
        )
        lineas.append(_linea(trozo, suya, a_solas))
        apartado = Seccion.OTROS if apartado is Seccion.OBJETIVO and not a_solas else apartado
    return lineas


def _seccion(linea: Trozo) -> tuple[Seccion, bool]:
    """El apartado que nombra una línea, aunque venga e s p a c i a d o, y si no dice nada más."""
    if linea.largo < 70 and re.match(r"\W*\w \w", linea.plano):
        linea = Trozo.de(re.sub(r"(?<=\b\w) (?=\w)", "", linea.cita))
    for titulo in linea.buscar("cv.secciones")[:1]:
        resto = linea.despues(titulo)
        a_solas = len(resto.palabras) <= 3 and resto.solo("cv.colas")
        if not linea.antes(titulo).palabras and (a_solas or resto.plano.lstrip("* ").startswith(":")):
            return Seccion(titulo.etiqueta), a_solas
    return Seccion.NINGUNA, False


def _linea(trozo: Trozo, seccion: Seccion, es_encabezado: bool) -> Linea:
    cita = re.sub(r"^(?:[-•·●▪■►➢✓◦#>\s]|\*\s)+", "", trozo.cita).strip()
    cita = cita if "*" in cita.strip("*") else cita.strip("*")
    afirma = not es_encabezado and seccion is not Seccion.OBJETIVO
    ajenas = trozo.buscar("cv.otras_personas")  # Quien hace informes «para el director comercial» no lo es.
    propias, palabras = (
        [t for t in afirmados_en(trozo, buscar) if afirma and all(a.fin + 1 != t.inicio for a in ajenas)]
        for buscar in (menciones, Trozo.con_contenido)
    )
    todas = con_implicadas(mencion.etiqueta for mencion in propias)
    oficios = con_implicadas(m.etiqueta for m in propias if any(map(m.pisa, trozo.buscar("marcas.puestos"))))
    enteras, raices = {palabra.entera for palabra in palabras}, {palabra.etiqueta for palabra in palabras}
    es_lista = 2 * len(re.findall(r"[,|·]", cita)) + 3 >= len(trozo.palabras)
    con_cifra = any(palabra.isdigit() and len(palabra) != 4 for palabra in trozo.palabras)
    fuerza = (not es_lista, seccion is Seccion.EMPLEOS, con_cifra)
    nivel = None if es_encabezado else _nivel(trozo, seccion)
    return Linea(trozo, cita, seccion, es_encabezado, todas, oficios, enteras, raices, nivel, fuerza)


def _nivel(trozo: Trozo, seccion: Seccion) -> int | None:
    if seccion is Seccion.EMPLEOS and trozo.buscar("marcas.puestos"):
        return None
    nombrados = afirmados_en(trozo, titulos)
    if seccion is Seccion.ESTUDIOS or trozo.buscar("cv.centros"):
        nombrados = nombrados or trozo.buscar("credenciales.en_estudios")
    niveles = {int(titulo.etiqueta) for titulo in nombrados}
    if niveles and not (len(niveles) == 1 and trozo.buscar("cv.estados", "abandonado")):
        return max(niveles)
    return 0 if niveles or seccion is Seccion.ESTUDIOS or trozo.buscar("marcas.cabezas", "titulo") else None
