"""La lista de una clase, tal como la guarda una hoja de cálculo o la exporta un aula virtual."""

import re
import unicodedata
from itertools import islice, zip_longest
from pathlib import Path
from typing import NamedTuple

from agente._errores import EntradaInvalida
from agente._hojas import MAX_FILAS, Filas, clase_de, leer_tabla
from agente._lectura import Avisar, Ilegible, abrir, leyendo, limitar
from agente._texto import llano
from agente.interfaces.web.portero import comprobar_nombre

_PERSONA = r"(alumn|estudiante|participante|student)\S*"
# El título entero de cada columna, en llano. Gana la primera que encaja, y las ajenas no cuentan.
_COLUMNAS = {
    "ajena": r".*(@|tutor|padre|madre|familiar?\b|responsable|profesor|docente|parent|guardian|teacher).*",
    "nombre": rf"({_PERSONA} )?(nombres?|nom|(first |given |full )?name)( ?\(s\)| completo| de pila)?"
    rf"( (del? )?(la |l[oa]s )?{_PERSONA})?"
    r"|(nom(bres?)?\W+([yi] )?(apellido|cognom)|(apellido|cognom)s?\W+([yi] )?nom).*",
    "apellido": r"(\S+ )?(apellido|cognom|(last|family) name|surname).*",
    "su correo": rf"(?=.*{_PERSONA}).*(correo|correu|e-?mail).*",
    "correo": r".*(correo|correu|e-?mail).*|mail",
    "alumno": _PERSONA,
}
# Los pies de una hoja, y las filas que añade un aula virtual.
_NO_ES_PERSONA = re.compile(
    r".*(:|\d/\d).*|[\W\d]*|(\d+ )?((sub)?total(es)?|media|promedio|suma|average|alumnos|estudiantes)\b.*"
    r"|points possible|puntos posibles|student, test|test student"
    r"|estudiante,? de prueba|de prueba, estudiante"
)
_DIRECCION = re.compile(r"(?:<|(?<![^\s,;]))(?:mailto:)?([^\s<>,;@]+@[^\s<>,;]+)>?[,; ]*")


class Persona(NamedTuple):
    fila: int
    nombre: str
    correo: str


def leer_lista(ruta: Path, avisar: Avisar) -> list[Persona]:
    """Quién está en la lista. De cada fila que se salta, avisa."""
    contenido, personas = abrir(ruta), []
    with leyendo(ruta, avisar) as notas:
        filas = leer_tabla(contenido, notas, lambda celda: clase_de(_COLUMNAS, celda) not in ("", "ajena"))
        cabecera, de_nombre, de_correo = _cabecera(filas)
        titulos = filas.get(cabecera, [])
        if de_correo[1:]:
            avisar(f"Hay varias columnas de correo: uso «{titulos[de_correo[0]]}».")
        for numero, fila in filas.items():
            if numero <= cabecera or fila == titulos:
                continue
            if len(titulos) < 2:  # «Gil Ruiz, Ana», sin comillas
                fila = [", ".join(filter(None, fila))]
            elif any(fila[len(titulos) :]):
                raise Ilegible(f"la fila {numero} tiene más celdas que la cabecera. Revisa sus comas.")
            for nombre, correo in _quienes(_texto(fila, de_nombre), _texto(fila, de_correo[:1])):
                if correo or not _NO_ES_PERSONA.fullmatch(llano(nombre)):
                    try:
                        personas.append(Persona(numero, comprobar_nombre(nombre or correo), correo))
                    except EntradaInvalida as error:
                        raise Ilegible(f"revisa la fila {numero}. {error}") from None
                elif nombre:
                    avisar(f"La fila {numero}, «{nombre}», no parece una persona: se salta.")
                else:
                    avisar(f"La fila {numero} no tiene nombre: se salta.")
            limitar(len(personas), MAX_FILAS, "personas")
        if not personas:
            raise Ilegible(f"ha de tener entre 1 y {MAX_FILAS} personas.")
    if 0 < len(sin_correo := [f"«{p.nombre}»" for p in personas if not p.correo]) < len(personas):
        avisar(f"No tienen correo, y cuentan como personas: {', '.join(sin_correo)}.")
    return personas


def _cabecera(filas: Filas) -> tuple[int, list[int], list[int]]:
    """El número de la fila con los títulos, o 0, y qué columnas dan el nombre y el correo."""
    ancho = max((sum(map(bool, fila)) for fila in filas.values()), default=0)
    # Bajo un título de una sola celda, las comas son del nombre si no hay números ni correos sueltos.
    sin_columnas = not any(re.search(r"[\d@]", "".join(f)) for f in filas.values() if "<" not in "".join(f))
    halladas = []
    for numero, fila in islice(filas.items(), 20):  # encima puede haber un título
        clases = [clase_de(_COLUMNAS, titulo) for titulo in fila]
        de = {clase: [c for c, suya in enumerate(clases) if suya == clase] for clase in _COLUMNAS}
        nombre = de["nombre"] or de["alumno"]  # al lado de «Nombre», «Alumno» suele ser un número
        if nombre and fila.count(titulo := fila[nombre[0]]) > 1:
            raise Ilegible(f"hay varias columnas «{titulo}». Deja una, con una persona en cada fila.")
        if 2 * sum(map(bool, fila)) > ancho or (len(fila) == 1 and sin_columnas):
            halladas.append((numero, nombre[:1] + de["apellido"], de["su correo"] or de["correo"]))
    mejor = max(halladas, key=lambda hallada: len(hallada[1] + hallada[2]), default=(0, [], []))
    if mejor[1] or mejor[2]:
        return mejor
    # Sin títulos vale una sola columna, o direcciones como las copia un programa de correo.
    lineas = ("".join(fila) for fila in filas.values() if sum(map(bool, fila)) > 1)
    if not all(re.fullmatch(r"\D[^<]*<.*(>|@[\w.-]+)", linea) for linea in lineas):
        raise Ilegible("no sé qué columna es el nombre. Pon encima «Nombre», y «Apellidos» si van aparte.")
    return 0, [0], []


def _quienes(nombre: str, correo: str) -> list[tuple[str, str]]:
    """Un programa de correo copia «Ana Gil <ana@example.org>», y a veces varias en la misma línea."""
    if "<" not in (texto := nombre or correo):
        return [(nombre, correo.rpartition("<")[2].rstrip(">") if "@" in correo else "")]
    partes = _DIRECCION.split(texto)
    pares = zip_longest(partes[::2], partes[1::2], fillvalue="")
    return [(re.sub("^[\"“'](.*)[\"”']$", r"\1", n.strip(", ")), c) for n, c in pares if n or c]


def _texto(fila: list[str], columnas: list[int]) -> str:
    texto = unicodedata.normalize("NFC", " ".join(fila[c] for c in columnas if c < len(fila)))
    return " ".join(re.sub("[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u206f\ufeff]", "", texto).split())
