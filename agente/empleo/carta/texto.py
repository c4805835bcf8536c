"""Las tablas de `datos/carta` y lo poco que hace falta para leer una carta palabra a palabra."""

import re
from functools import cache
from typing import Any

from agente import EntradaInvalida, ruta_de_datos
from agente._texto import decodificar
from agente.empleo.reglas.lexico.vocabulario import plano

FORMATO = 2
# El punto de una inicial o de una sigla no cierra la frase, salvo el de «S.L.» y sus parientes.
_PUNTO = r"(?<=[.!?])(?<!\b[A-Z]\.)(?<!\b[SJ]r\.)|(?<=\bS\.[AL]\.)|(?<=\bS\.[AL]\.[SU]\.)"
_FIN_DE_FRASE = re.compile(rf"(?:{_PUNTO})\s+(?![a-záéíóú(])|\n+")


@cache
def tabla(nombre: str) -> dict[str, Any]:
    """Las reglas de estilo («estilo») o las frases y pistas de una lengua («es», «en», «ca»)."""
    import yaml

    ruta = ruta_de_datos("carta", f"{nombre}.yaml")
    try:
        datos = yaml.safe_load(decodificar(ruta.read_bytes()))
    except (OSError, yaml.YAMLError) as error:
        raise EntradaInvalida(f"No puedo leer {ruta}. Corrígelo: {error}") from None
    claves = ("palabras", "reglas", "topicos") if nombre == "estilo" else ("frases", "numeros", "pistas")
    if not isinstance(datos, dict) or datos.get("formato") != FORMATO or not set(claves) <= set(datos):
        raise EntradaInvalida(f"{ruta} debe tener «formato: {FORMATO}» y las claves {', '.join(claves)}.")
    return datos


@cache
def pista(lengua: str, nombre: str) -> re.Pattern[str]:
    """Una pista de esa lengua, para buscarla como palabras enteras en un texto llano."""
    return re.compile(rf"\b(?:{tabla(lengua)['pistas'][nombre]})\b")


def alineado(texto: str) -> str:
    """Sin mayúsculas ni acentos, y con cada letra en su sitio: lo hallado se puede citar del original."""
    return texto.translate({ord(letra): (plano(letra) or " ")[0] for letra in set(texto)})


def frases_de(texto: str) -> list[str]:
    return [frase.strip() for frase in _FIN_DE_FRASE.split(texto) if frase.strip()]


def topicos_en(texto: str) -> list[str]:
    topicos, plegado = [str(topico) for topico in tabla("estilo")["topicos"] or []], alineado(texto)
    patrones = [re.escape(plano(topico)).replace(r"\*", r"\w*") for topico in topicos]
    hallados = (re.search(rf"\b{patron}\b", plegado) for patron in patrones)
    return [texto[hallado.start() : hallado.end()] for hallado in hallados if hallado]
