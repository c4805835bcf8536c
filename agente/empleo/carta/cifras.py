"""Las cifras de un texto, en dígitos o en letras, y lo que cuentan."""

import re
from collections.abc import Iterator

from agente.empleo.carta.texto import tabla
from agente.empleo.reglas.lexico.texto import Trozo

_DIA_O_MES = re.compile(r"\b(?:\d\d?[/.]){1,2}(?=\d{4})|(?<=\d{4})(?:-\d\d\b)+")  # «03/2020» no es un 3
_DIGITOS = r"\d{1,3}(?:[., ]\d{3})+\b|\d+(?:[.,]\d+)?"
_ENLACE = r"(?:[ -]|(?<=nta) y |(?<=vint)-i-|(?<=hundred) and )"  # «dos y tres» son dos cifras
_UNIDADES = {"anos": (1, "años"), "decadas": (10, "años"), "por_ciento": (1, "%")}


def cifras_en(texto: str, lengua: str) -> Iterator[tuple[float, str, str]]:
    """El valor, la unidad («%», «años» o nada) y la cita: «4 modelos» no respalda «4 años» ni «un 4 %»."""
    datos = tabla(lengua)
    palabra = rf"(?:{'|'.join(datos['numeros'])})\b"
    antes = rf"(?<!\w)(?<!por )(?<!per )(?!una? (?!mil|doc|dot){palabra})"  # ni «por ciento» ni «un veinte»
    patron = rf"{antes}(?:{_DIGITOS}|{palabra})(?:{_ENLACE}{palabra})*|\b\d+"
    for cifra in Trozo.de(_DIA_O_MES.sub(" ", texto)).hallar(patron):
        valor = _valor(cifra.plano, datos["numeros"])
        for pista, (veces, unidad) in _UNIDADES.items():
            if tras := cifra.sigue(rf"[ +-]{{0,3}}(?:(?:{datos['pistas'][pista]})\b|{unidad})"):
                yield valor * veces, unidad, cifra.entre(cifra.inicio, tras.end()).cita
                break
        else:
            if cifra.plano not in datos["ambiguas"]:
                yield valor, "", cifra.cita


def _valor(cifra: str, numeros: dict[str, str]) -> float:
    total, grupo = 0.0, 0.0
    for parte in re.split("[ -]", re.sub(r"(?<=\d)[., ](?=\d{3}\b)", "", cifra).replace(",", ".")):
        valor = float(parte if parte[0].isdigit() else numeros.get(parte, 0))
        if valor >= 1000 and parte in numeros:
            total, grupo = total + (grupo or 1) * valor, 0
        elif valor in (12, 100) and 0 < grupo < 10:  # «two hundred», «una docena»
            grupo *= valor
        else:
            grupo += valor
    return total + grupo
