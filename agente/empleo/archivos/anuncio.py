"""El `JobPosting` de schema.org: la oferta, tal como un portal se la da a los buscadores."""

import json
from contextlib import suppress
from typing import Any

from agente._lectura import MAX_CARACTERES, Notas, limitar, palabras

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

    for datos in raiz.xpath("//script[contains(@type, 'ld+json')][contains(., 'JobPosting')]/text()"):
        limitar(len(datos), 10 * MAX_CARACTERES)
        with suppress(ValueError, RecursionError):  # el gancho ve cada objeto, por hondo que esté
            json.loads(datos, strict=False, object_hook=apuntar)
    anuncios = {_texto(d.get("title")): d for d in objetos if "JobPosting" in str(d.get("@type"))}
    titular = palabras(raiz.xpath("string(//h1)"))
    puesto = max(anuncios, key=lambda puesto: len(palabras(puesto) & titular), default="")
    anuncio = anuncios.pop(puesto, {})
    notas.omitir("las otras ofertas", *anuncios)
    vinetas = dict.fromkeys(_APARTADOS, "- ") | {"description": ""}
    return puesto, [(rotulo, _texto(anuncio.get(c), vinetas[c])) for c, rotulo in _APARTADOS.items()]


def _texto(valor: Any, vineta: str = "") -> str:
    if isinstance(valor, list):
        return "\n".join(_texto(elemento, vineta) for elemento in valor)
    if isinstance(valor, dict):
        if meses := valor.get("monthsOfExperience"):
            return f"{vineta}{meses} meses de experiencia"
        valor = valor.get("name") or valor.get("description") or valor.get("credentialCategory")
    return vineta + valor if isinstance(valor, str) and valor.lower() not in ("", "no requirements") else ""
