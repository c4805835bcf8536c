"""Escribe un JSON Resume como las líneas de un CV corriente."""

import json
import re
from typing import Any

from agente.empleo.archivos.limites import Ilegible, Notas

# Por sección: su título; lo que va antes del nexo, el nexo y lo que va después; el resto de la línea; y
# las viñetas. De una habilidad se omite el nivel: «Master» se confundiría con un título.
_PUESTO = ("position", " en ", "name company organization", "fechas", "summary highlights keywords")
_MERITO = ("name title", "", "", "issuer awarder publisher", "summary")
_SECCIONES = {
    "work": ("Experiencia", *_PUESTO),
    "education": ("Formación", "studyType", " en ", "area", "institution name fechas", "courses"),
    "certificates": ("Certificaciones", *_MERITO),
    "skills": ("Habilidades", "name", ": ", "keywords", "", ""),
    "languages": ("Idiomas", "language name", ": ", "fluency level", "", ""),
    "projects": ("Proyectos", "name roles", "", "", "", "description highlights keywords"),
    "volunteer": ("Voluntariado", *_PUESTO),
    "awards": ("Premios", *_MERITO),
    "publications": ("Publicaciones", *_MERITO),
}
_SIN_AVISO = {"basics", "interests", "references", "meta", "$schema"}


def leer_json_resume(texto: str, notas: Notas) -> str:
    """Omite el contacto, las aficiones y las referencias, que no prueban ningún requisito."""
    try:
        cv = json.loads(texto, strict=False)
    except (ValueError, RecursionError) as error:
        donde = f" en la línea {error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
        raise Ilegible(f"el JSON está mal formado{donde}", "Corrígelo o expórtalo de nuevo.") from None
    if not isinstance(cv, dict) or not (isinstance(cv.get("basics"), dict) or {"work", "skills"} & set(cv)):
        remedio = "Debe tener «basics», «work» o «skills». Si es una oferta, pega su texto."
        raise Ilegible("es JSON, pero no un JSON Resume", remedio)
    notas.omitir("estas secciones", ", ".join(c for c in cv if cv[c] and c not in {*_SECCIONES, *_SIN_AVISO}))
    lineas = [texto for ficha in _fichas(cv, "basics") for texto in _textos(ficha, "name label summary")]
    for clave, (titulo, antes, nexo, despues, resto, vinetas) in _SECCIONES.items():
        for n, ficha in enumerate(_fichas(cv, clave)):
            cabeza = nexo.join(filter(None, (", ".join(_textos(ficha, c)) for c in (antes, despues))))
            lineas += [f"\n{titulo}"] * (n == 0)
            lineas.append(", ".join(filter(None, [cabeza, *_textos(ficha | _fechas(ficha), resto)])))
            lineas += [f"- {texto}" for texto in _textos(ficha, vinetas)]
    return "\n".join(filter(None, lineas))


def _fichas(cv: dict[str, Any], clave: str) -> list[dict[str, Any]]:
    fichas = [{"name": ficha} if isinstance(ficha, str) else ficha for ficha in _lista(cv.get(clave))]
    if not all(isinstance(ficha, dict) for ficha in fichas):
        raise Ilegible(f"«{clave}» no sigue el formato JSON Resume", "Debe ser una lista de objetos.")
    return fichas


def _lista(valor: Any) -> list[Any]:
    return [v for v in (valor if isinstance(valor, list) else [valor]) if v is not None]


def _textos(ficha: dict[str, Any], claves: str) -> list[str]:
    valores = [v for c in claves.split() for v in _lista(ficha.get(c)) if isinstance(v, str | int | float)]
    return [texto for valor in valores if (texto := " ".join(str(valor).split()))]


def _fechas(ficha: dict[str, Any]) -> dict[str, str]:
    extremos = ("".join(_textos(ficha, clave)) for clave in ("startDate", "endDate"))
    inicio, fin = (re.sub(r"^(\d{4}-\d\d)-\d\d.*", r"\1", fecha) for fecha in extremos)
    return {"fechas": f"{inicio} - {fin or 'actualidad'}" if inicio else fin}
