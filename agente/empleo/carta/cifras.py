"""Las cifras de un texto, en dígitos o en letras, y lo que cuentan."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from agente.empleo.carta.texto import alineado, pista, tabla


class Cifra(NamedTuple):
    """`unidad` es «%», «años» o nada: «4 modelos» no respalda «4 años» ni «un 4 %»."""

    valor: float
    unidad: str
    cita: str


@cache
def _patron(lengua: str) -> re.Pattern[str]:
    palabra = rf"(?:{'|'.join(tabla(lengua)['numeros'])})\b"
    digitos = r"\d{1,3}(?:[., ]\d{3})+\b|\d+(?:[.,]\d+)?"
    # Las unidades siguen a una decena con «y»; «dos y tres» son dos cifras.
    enlace = r"(?:[ -]|(?<=nta) y |(?<=vint)-i-|(?<=hundred) and )"
    antes = rf"(?<!\w)(?<!por )(?<!per )(?!una? (?!mil|doc|dot){palabra})"  # ni «por ciento» ni «un veinte»
    return re.compile(rf"{antes}(?:{digitos}|{palabra})(?:{enlace}{palabra})*|\b\d+")


def cifras_en(texto: str, lengua: str) -> Iterator[Cifra]:
    plegado = alineado(texto)
    for hallada in _patron(lengua).finditer(plegado):
        valor, unidad, fin = _valor(hallada[0], lengua), "", hallada.end()
        tras = fin + len(plegado[fin : fin + 3]) - len(plegado[fin : fin + 3].lstrip(" +-"))
        if plazo := pista(lengua, "anos").match(plegado, tras):
            unidad, fin = "años", plazo.end()
        elif plazo := pista(lengua, "decadas").match(plegado, tras):
            valor, unidad, fin = valor * 10, "años", plazo.end()
        elif tanto := re.compile(f"%|{pista(lengua, 'por_ciento').pattern}").match(plegado, tras):
            unidad, fin = "%", tanto.end()
        elif hallada[0] in tabla(lengua)["ambiguas"]:
            continue
        yield Cifra(valor, unidad, texto[hallada.start() : fin])


def _valor(cifra: str, lengua: str) -> float:
    cifra = re.sub(r"(?<=\d)[., ](?=\d{3}\b)", "", cifra).replace(",", ".")
    total, grupo = 0.0, 0.0
    for parte in re.split("[ -]", cifra):
        valor = float(parte) if parte[0].isdigit() else tabla(lengua)["numeros"].get(parte, 0)
        if valor >= 1000 and not parte[0].isdigit():
            total, grupo = total + (grupo or 1) * valor, 0
        elif valor in (12, 100) and 0 < grupo < 10:  # «two hundred», «una docena»
            grupo *= valor
        else:
            grupo += valor
    return total + grupo
