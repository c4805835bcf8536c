"""La lista de una clase, tal como la guarda una hoja de cálculo o la exporta un aula virtual."""

import re
import unicodedata
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from agente._errores import EntradaInvalida
from agente._hojas import MAX_FILAS, leer_tabla
from agente._texto import llano
from agente.interfaces.web.portero import comprobar_nombre

_MAX_BYTES = 5 * 2**20
_PERSONA = r"(alumn|estudiante|participante|student)\S*"
# El título entero de cada columna que interesa, en llano. Las dos primeras forman el nombre.
_COLUMNAS = (
    rf"({_PERSONA} )?(nombres?|nom|(first |given |full )?name)( ?\(s\)| completo| de pila)?"
    rf"( (del? )?(la |l[oa]s )?{_PERSONA})?|{_PERSONA}"
    r"|(nom(bres?)?\W+([yi] )?(apellido|cognom)|(apellido|cognom)s?\W+([yi] )?nom).*",
    r"(\S+ )?(apellido|cognom|(last|family) name|surname).*",
    r".*(correo|correu|e-?mail).*|mail",
)
_DE_OTRO = re.compile(r"tutor|padre|madre|familiar?\b|responsable|profesor|docente|parent|guardian|teacher")
# Los pies de una hoja, y las filas que añade un aula virtual.
_NO_ES_PERSONA = re.compile(
    r".*(:|\d/\d).*|[\W\d]*|(\d+ )?((sub)?total(es)?|media|promedio|suma|average|alumnos|estudiantes)\b.*"
    r"|points possible|puntos posibles|student, test|test student"
    r"|estudiante,? de prueba|de prueba, estudiante"
)


class Persona(NamedTuple):
    fila: int
    nombre: str
    correo: str


def leer_lista(ruta: Path, avisar: Callable[[str], object]) -> list[Persona]:
    """Una por fila. De cada fila que se salta, avisa."""
    try:
        with ruta.open("rb") as archivo:
            contenido = archivo.read(_MAX_BYTES + 1)
    except OSError:
        raise _rechazo(ruta, "no existe o no se deja abrir") from None
    if len(contenido) > _MAX_BYTES:
        raise _rechazo(ruta, "pasa de 5 MB")
    filas = leer_tabla(contenido, ruta.name, lambda aviso: avisar(f"De «{ruta}» {aviso}."), _es_titulo)
    cabecera, de_nombre, de_correo = _cabecera(filas, ruta)
    titulos, personas = filas.get(cabecera, []), []
    if titulos and de_nombre and titulos.count(titulo := titulos[de_nombre[0]]) > 1:
        raise _rechazo(ruta, f"hay varias columnas «{titulo}»; deja una, con una persona en cada fila")
    if de_correo[1:]:
        avisar(f"Hay varias columnas de correo: uso «{titulos[de_correo[0]]}».")
    for numero, fila in filas.items():
        if numero <= cabecera or fila == titulos:
            continue
        if len(titulos) == 1:  # «Gil Ruiz, Ana», sin comillas
            fila = [", ".join(filter(None, fila))]
        elif titulos and any(fila[len(titulos) :]):
            raise _rechazo(ruta, f"la fila {numero} tiene más celdas que la cabecera; revisa sus comas")
        nombre, correo = (_celdas(fila, columnas) for columnas in (de_nombre, de_correo[:1]))
        correo = correo if "@" in correo else ""
        if not (nombre or correo):
            avisar(f"La fila {numero} no tiene nombre: se salta.")
        elif not correo and _NO_ES_PERSONA.fullmatch(llano(nombre)):
            avisar(f"La fila {numero}, «{nombre}», no parece una persona: se salta.")
        else:
            try:
                personas.append(Persona(numero, comprobar_nombre(nombre or correo), correo))
            except EntradaInvalida as error:
                raise _rechazo(ruta, f"revisa la fila {numero}. {error}") from None
    if not 0 < len(personas) <= MAX_FILAS:
        raise _rechazo(ruta, f"ha de tener entre 1 y {MAX_FILAS} personas")
    if 0 < len(sin_correo := [f"«{p.nombre}»" for p in personas if not p.correo]) < len(personas):
        avisar(f"No tienen correo, y cuentan como personas: {', '.join(sin_correo)}.")
    return personas


def _cabecera(filas: dict[int, list[str]], ruta: Path) -> tuple[int, list[int], list[int]]:
    """El número de la fila con los títulos, o 0, y qué columnas dan el nombre y el correo."""
    ancho = max((sum(map(bool, fila)) for fila in filas.values()), default=0)
    solo_nombres = not any(re.search(r"[\d@]", celda) for fila in filas.values() for celda in fila)
    halladas = []
    for numero, fila in list(filas.items())[:20]:  # encima puede haber un título
        titulos = {c: llano(_celdas(fila, [c])).replace("_", " ").strip(":* ") for c in range(len(fila))}
        titulos = {c: t for c, t in titulos.items() if "@" not in t and not _DE_OTRO.search(t)}
        nombre, apellidos, correo = ([c for c in titulos if re.fullmatch(p, titulos[c])] for p in _COLUMNAS)
        if 2 * sum(map(bool, fila)) > ancho or (len(fila) == 1 and solo_nombres):
            # «Nombre» gana a «Alumno», que a su lado suele ser un número; y el correo del alumno, a otro.
            nombre.sort(key=lambda c: bool(re.fullmatch(_PERSONA, titulos[c])))
            correo = [c for c in correo if re.search(_PERSONA, titulos[c])] or correo
            halladas.append((numero, nombre[:1] + [c for c in apellidos if c not in nombre], correo))
    mejor = max(halladas, key=lambda hallada: len(hallada[1] + hallada[2]), default=(0, [], []))
    if mejor[1] or mejor[2]:
        return mejor
    usadas = {c for fila in filas.values() for c, celda in enumerate(fila) if celda}
    if len(usadas) > 1:
        remedio = "pon encima «Nombre», y «Apellidos» si van aparte"
        raise _rechazo(ruta, f"no sé qué columna lleva los nombres; {remedio}")
    return 0, list(usadas), []


def _es_titulo(celda: str) -> bool:
    return any(re.fullmatch(patron, llano(_celdas([celda], [0]))) for patron in _COLUMNAS)


def _celdas(fila: list[str], columnas: list[int]) -> str:
    texto = " ".join(fila[c] for c in columnas if c < len(fila))[:300]
    visible = "".join(letra for letra in texto if unicodedata.category(letra) != "Cf")
    return " ".join(unicodedata.normalize("NFC", visible).split())


def _rechazo(ruta: Path, causa: str) -> EntradaInvalida:
    return EntradaInvalida(f"No puedo usar «{ruta}» como lista: {causa}. No se ha creado ningún token.")
