"""Una hoja de cálculo con una oferta en cada fila."""

import re
from collections.abc import Callable

from agente._hojas import leer_tabla
from agente._texto import decodificar
from agente.empleo.archivos.limites import MAX_FILAS, rechazo

TABLAS = (".csv", ".tsv", ".xlsx", ".ods")
_COLUMNAS = {
    "puesto": r"(?:nombre del |job )?(?:puesto|t[ií]tulo|title|cargo|vacante|posici[oó]n|position)(?: de.*)?",
    "empresa": r"(?:nombre de la )?(?:empresa|compa[ñn][ií]a|company)(?: name)?",
    "texto": r"(?:job )?(?:descripci[oó]n?|description|oferta|texto|text|anuncio|contenido)(?: de.*)?",
    "requisitos": r"(?:requisitos|requirements)\b.*",
    "ajena": r"id\b.*|.*\bid|n[º°o.]*|url|enlace|link|fecha\b.*|date\b.*|estado|notas?|comentarios?",
}


def es_tabla(contenido: bytes, nombre: str) -> bool:
    """Por su extensión o, si no la tiene, porque empieza con los nombres de dos columnas."""
    primera = re.split(r"[,;\t|]", re.split(r"[\r\n]", decodificar(contenido[:300]))[0])
    return nombre.lower().endswith(TABLAS) or {"puesto", "texto"} <= {_clase(c.strip('" ')) for c in primera}


def ofertas_de(contenido: bytes, nombre: str, avisar: Callable[[str], object]) -> list[tuple[int, str]]:
    """El número de cada fila, como lo enseña la hoja de cálculo, y el texto de su oferta."""
    filas = [(n, fila) for n, fila in enumerate(leer_tabla(contenido, nombre), 1) if any(fila)]
    if len(filas) > MAX_FILAS + 1:
        raise rechazo(nombre, f"tiene demasiadas filas (el límite son {MAX_FILAS})", "Divídelo en varios.")
    cabecera: list[str] = []
    for i, (_, fila) in enumerate(filas[:10]):  # encima puede haber un título
        if {"puesto", "texto", "requisitos"} & set(map(_clase, fila)):
            cabecera, filas = fila, [otra for otra in filas[i + 1 :] if otra[1] != fila]
            break
    if not filas:
        raise rechazo(nombre, "no tiene ninguna fila con datos", "Pon una oferta en cada fila.")
    if not cabecera:
        avisar(
            f"«{nombre}» no tiene una columna «puesto» ni «descripción»: leo cada fila entera como oferta."
        )
    return [(n, _oferta(cabecera, fila)) for n, fila in filas]


def _clase(columna: str) -> str:
    llana = columna.replace("_", " ")
    return next((clase for clase, patron in _COLUMNAS.items() if re.fullmatch(patron, llana, re.I)), "")


def _oferta(cabecera: list[str], fila: list[str]) -> str:
    """El puesto abre el texto, y las demás columnas van bajo su nombre: «Requisitos: …»."""
    if len(fila) > len(cabecera) > 0:  # una celda con comas que nadie puso entre comillas
        fila = [*fila[: len(cabecera) - 1], ", ".join(filter(None, fila[len(cabecera) - 1 :]))]
    lineas = []
    for columna, celda in zip(cabecera or [""] * len(fila), fila, strict=False):
        clase = _clase(columna)
        if celda and clase != "ajena":
            rotulo = "Empresa" if clase == "empresa" else columna.replace("_", " ").capitalize()
            salto = "\n" if "\n" in celda else " "
            linea = celda if clase in ("puesto", "texto") or not columna else f"{rotulo}:{salto}{celda}"
            lineas.append(({"puesto": 0, "empresa": 1}.get(clase, 2), linea))
    return "\n".join(linea for _, linea in sorted(lineas, key=lambda par: par[0]))
