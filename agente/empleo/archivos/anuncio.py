"""El `JobPosting` de schema.org: la oferta, tal como un portal se la da a los buscadores."""

import json
from contextlib import suppress
from typing import Any

from agente.empleo.archivos.limites import MAX_CARACTERES, Notas, limitar, palabras

_APARTADOS = {
    "description": "Descripción",
    "responsibilities": "Funciones",
    "qualifications": "Requisitos",
    "skills": "Conocimientos necesarios",
    "experienceRequirements": "Requisitos",
    "educationRequirements": "Requisitos",
}


def apartados_de(raiz: Any, notas: Notas) -> tuple[str, list[tuple[str, str]]]:
    """El puesto, y el rótulo y el contenido de cada apartado. Entre varios anuncios, el del título."""
    objetos: list[dict[str, Any]] = []

    def apuntar(objeto: dict[str, Any]) -> dict[str, Any]:
        objetos.append(objeto)
        return objeto

    for datos in raiz.xpath("//script[contains(@type, 'ld+json')]/text()"):
        with suppress(ValueError, RecursionError):
            if "JobPosting" in datos:
                limitar(len(datos), 10 * MAX_CARACTERES)
                json.loads(datos, strict=False, object_hook=apuntar)
    anuncios = {" ".join(_textos(d.get("title"))): d for d in objetos if "JobPosting" in str(d.get("@type"))}
    titular = palabras(raiz.xpath("string(//h1)"))
    puesto = max(anuncios, key=lambda puesto: len(palabras(puesto) & titular), default="")
    notas.omitir("las otras ofertas", ", ".join(otro for otro in anuncios if otro != puesto))
    apartados = []
    for campo, rotulo in _APARTADOS.items():
        textos = _textos(anuncios.get(puesto, {}).get(campo))
        apartados.append(
            (rotulo, "\n".join(textos if campo == "description" else [f"- {t}" for t in textos]))
        )
    return puesto, apartados


def _textos(valor: Any) -> list[str]:
    if isinstance(valor, list):
        return [texto for elemento in valor for texto in _textos(elemento)]
    if isinstance(valor, dict):
        if meses := valor.get("monthsOfExperience"):
            return [f"{meses} meses de experiencia"]
        return _textos(valor.get("name") or valor.get("description") or valor.get("credentialCategory"))
    return [valor] if isinstance(valor, str) and valor.strip().lower() not in ("", "no requirements") else []
