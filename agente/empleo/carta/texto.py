"""Las tablas de `datos/carta` y lo poco que hace falta para leer una carta."""

import re
from typing import Any

from agente._texto import llano
from agente.empleo.reglas.lexico import vocabulario
from agente.empleo.reglas.lexico.texto import Trozo, busqueda

# El punto de una inicial o de una sigla no cierra la frase, salvo el de «S.L.» y sus parientes.
_PUNTO = r"(?<=[.!?])(?<!\b[A-Z]\.)(?<!\b[SJ]r\.)|(?<=\bS\.[AL]\.)|(?<=\bS\.[AL]\.[SU]\.)"
_FIN_DE_FRASE = re.compile(rf"(?:{_PUNTO})\s+(?![a-záéíóú(])|\n+")


def tabla(nombre: str) -> dict[str, Any]:
    """Las reglas de estilo («estilo») o las frases y pistas de una lengua («es», «en», «ca»)."""
    claves = ("palabras", "reglas", "topicos") if nombre == "estilo" else ("frases", "numeros", "pistas")
    return vocabulario.tabla(nombre, "carta", claves)


def frases_de(texto: str) -> list[str]:
    return [frase.strip() for frase in _FIN_DE_FRASE.split(texto) if frase.strip()]


@busqueda
def topicos_en(texto: Trozo) -> list[Trozo]:
    patrones = [re.escape(llano(str(topico))).replace(r"\*", r"\w*") for topico in tabla("estilo")["topicos"]]
    return texto.hallar(rf"\b(?:{'|'.join(patrones)})\b") if patrones else []
