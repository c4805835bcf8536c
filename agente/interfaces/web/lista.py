"""La lista de una clase, tal como la guarda una hoja de cálculo o la exporta un aula virtual."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable
from pathlib import Path

from agente._errores import EntradaInvalida
from agente._hojas import leer_tabla

_MAX_BYTES, _MAX_PERSONAS = 5 * 2**20, 2_000
_PERSONA = r"(alumn|estudiante|participante|student)\S*"
# El título entero de cada columna que interesa, en minúsculas. Las dos primeras forman el nombre.
_COLUMNAS = (
    rf"(nombres?|nom|(first |given |full )?name)( ?\(s\)| completo| del? (la |l[oa]s )?{_PERSONA})?"
    rf"|{_PERSONA}|(nombres?\W+(y )?apellido|apellidos?\W+(y )?nombre).*",
    r"(\S+ )?(apellido|cognom).{0,10}|(last|family) name|surname",
    r".*(correo|e-?mail).*",
)


def leer_lista(ruta: Path, avisar: Callable[[str], object]) -> dict[str, str]:
    """El nombre de cada persona y su correo, si viene. Quien se llama igual que otra lleva un (2)."""
    try:
        with ruta.open("rb") as archivo:
            contenido = archivo.read(_MAX_BYTES + 1)
    except OSError:
        raise _rechazo(ruta, "no existe o no se deja abrir") from None
    if len(contenido) > _MAX_BYTES:
        raise _rechazo(ruta, "pasa de 5 MB")
    filas = [[_limpia(celda) for celda in fila] for fila in leer_tabla(contenido, ruta.name)]
    primera, de_nombre, de_correo = _cabecera(filas, ruta)
    personas, veces = {}, Counter[str]()
    for numero, fila in enumerate(filas[primera:], primera + 1):
        nombre, correo = (
            " ".join(fila[c] for c in columnas if c < len(fila) and fila[c])
            for columnas in (de_nombre, de_correo)
        )
        if nombre := nombre or correo:
            veces[nombre] += 1
            personas[nombre if veces[nombre] == 1 else f"{nombre} ({veces[nombre]})"] = correo
        elif any(fila):
            avisar(f"La fila {numero} no tiene nombre: se salta.")
    if not 0 < len(personas) <= _MAX_PERSONAS:
        raise _rechazo(ruta, f"ha de tener entre 1 y {_MAX_PERSONAS} personas")
    return personas


def _cabecera(filas: list[list[str]], ruta: Path) -> tuple[int, list[int], list[int]]:
    """En qué fila empiezan las personas, y qué columnas dan su nombre y su correo."""
    ancho = max((sum(map(bool, fila)) for fila in filas), default=0)
    for numero, fila in enumerate(filas[:20], 1):  # encima puede haber un título
        nombre, apellidos, correo = (
            [
                c
                for c, celda in enumerate(fila)
                if "@" not in celda and re.fullmatch(titulo, celda.lower().rstrip(":"))
            ]
            for titulo in _COLUMNAS
        )
        if (nombre or apellidos or correo) and 2 * sum(map(bool, fila)) > ancho:
            # «Nombre» gana a «Alumno», que a su lado suele ser un número.
            nombre.sort(key=lambda c: bool(re.fullmatch(_PERSONA, fila[c].lower())))
            return numero, nombre[:1] + [c for c in apellidos if c not in nombre], correo[:1]
    usadas = {c for fila in filas for c, celda in enumerate(fila) if celda}
    if len(usadas) > 1:
        raise _rechazo(
            ruta, "no sé qué columna lleva los nombres; pon encima «Nombre», y «Apellidos» si van aparte"
        )
    return 0, list(usadas), []


def _limpia(celda: str) -> str:
    visible = "".join(letra for letra in celda if unicodedata.category(letra) != "Cf")
    return " ".join(unicodedata.normalize("NFC", visible).split())


def _rechazo(ruta: Path, causa: str) -> EntradaInvalida:
    return EntradaInvalida(f"No puedo usar «{ruta}» como lista: {causa}. No se ha creado ningún token.")
