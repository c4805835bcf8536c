"""Un CV en formato JSON Resume, escrito como lo escribiría su dueño."""

import json
import re
from typing import Any

from agente._lectura import Ilegible, Notas

_SECCIONES = {
    "basics": "",
    "work": "Experiencia",
    "education": "Formación",
    "certificates": "Certificaciones",
    "skills": "Habilidades",
    "languages": "Idiomas",
    "projects": "Proyectos",
    "volunteer": "Voluntariado",
    "awards": "Premios",
    "publications": "Publicaciones",
}


def leer_json_resume(texto: str, notas: Notas) -> str:
    """Omite el contacto, las aficiones y las referencias, que no prueban ningún requisito."""
    try:
        cv = json.loads(texto, strict=False)
    except (ValueError, RecursionError) as error:
        raise Ilegible(f"el JSON está mal formado en la línea {getattr(error, 'lineno', 1)}.") from None
    if not isinstance(cv, dict) or not (isinstance(cv.get("basics"), dict) or {"work", "skills"} & set(cv)):
        raise Ilegible("es JSON, pero no un JSON Resume, con «basics» o «work». Si es una oferta, pégala.")
    conocidas = {*_SECCIONES, "interests", "references", "meta", "$schema"}
    notas.omitir("estas secciones", *(clave for clave in cv if cv[clave] and clave not in conocidas))
    lineas = []
    for seccion, titulo in _SECCIONES.items():
        fichas = [ficha if isinstance(ficha, dict) else {"name": ficha} for ficha in _lista(cv.get(seccion))]
        if fichas:
            lineas += [f"\n{titulo}", *(linea for ficha in fichas for linea in _lineas(seccion, ficha))]
    return "\n".join(filter(None, lineas))


def _lineas(seccion: str, ficha: dict[str, Any]) -> list[str]:
    def de(claves: str) -> list[str]:
        valores = (valor for clave in claves.split() for valor in _lista(ficha.get(clave)))
        return [" ".join(str(valor).split()) for valor in valores if not isinstance(valor, dict)]

    if seccion == "basics":
        return de("name label summary")
    if seccion in ("skills", "languages"):  # el nivel «Master» de una habilidad parecería un título
        detalle = ", ".join(de("keywords" if seccion == "skills" else "fluency level"))
        return [": ".join(filter(None, [*de("language name"), detalle]))]
    fechas = de("startDate") + (de("endDate") or ["actualidad"] * len(de("startDate")))
    cuando = re.sub(r"(\d{4}-\d\d)-\d\d\S*", r"\1", " - ".join(fechas))
    que = " en ".join(de("position studyType area name company organization title"))
    cabeza = ", ".join(filter(None, [que, *de("roles institution issuer awarder publisher"), cuando]))
    return [cabeza, *(f"- {texto}" for texto in de("summary description highlights courses keywords"))]


def _lista(valor: Any) -> list[Any]:
    return [uno for uno in (valor if isinstance(valor, list) else [valor]) if uno]
