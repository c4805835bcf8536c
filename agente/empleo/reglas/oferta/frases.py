"""Parte una oferta en frases, tenga o no saltos de línea."""

import re
from itertools import pairwise

from agente.empleo.reglas.lexico.texto import Trozo
from agente.empleo.reglas.lexico.vocabulario import lista

FRASE = re.compile(
    r"""(?=[^a-z0-9 ]|\ ,)  # Atajo: un corte nunca empieza en una letra.
    (?: \n\ {0,4}(?:\d\d?[.)]|\(?[a-z]\)|[a-h]\.)(?=\s) # Listas con cifra o letra.
    | [;.]\ (?:[a-h]|\(?[iv]{1,3})\)(?=\s) | (?<=:\ )\((?:a|i)\)(?=\s) | :\ a\)(?=\s)
    | [\n;•●▪■►¿¡!|\u2600-\u27bf\U0001f300-\U0001faff] | (?<![a-z])· | \?(?![a-z]) | \s,\s
    | (?<=[\s:.])[-*+](?=\s) | (?<=[\s:.])-(?=[a-z]{3})  # Viñetas que perdieron su salto de línea.
    | (?<!\b[a-z]) (?<!\b(?:ej|sr|dr)) (?<!\b(?:min|aux|ing|lic|tec|ref|exp))  # No son abreviaturas.
      \.(?=\s|$) (?!\ \(|(?<=\dh\.)\ de\ )
    | (?<=[\s+][b-e]|/a)\.(?=\s)  # «Carnet B.», «cocinero/a.»
    | (?<=[a-z]{4})\.+(?!net|com\b)(?=[a-z]{4}) )""",
    re.VERBOSE,
)
PUNTO = re.compile(r"[ \t]{0,8}(?:[^\w\s(¿¡\"'«*#]|\* |\(?(?:\d\d?|\w)[.)] )")  # Así empieza el de una lista.
RENGLON = 45  # Una línea más corta no la partió el margen.


def de_corrido(texto: str) -> Trozo:
    """La oferta, con los renglones que partió el margen de un PDF vueltos a unir."""
    lineas, partes, en_prosa = texto.split("\n"), [], False
    for linea, siguiente in pairwise(lineas):
        en_prosa = _continua(linea.rstrip(), siguiente, en_prosa)
        partes += [linea, " " if en_prosa else "\n"]
    oferta = Trozo.de("".join([*partes, lineas[-1]]))
    oferta.texto.original = texto  # Miden lo mismo, y las citas conservan su salto.
    return oferta


def _continua(linea: str, siguiente: str, en_prosa: bool) -> bool:
    if len(linea) < RENGLON or linea[-1] in ".:;!?" or not siguiente.strip() or PUNTO.match(siguiente):
        return False
    if linea[-1] == "," or linea.split()[-1] in lista("marcas.sobrantes"):
        return True
    if siguiente.lstrip()[0].islower():
        return en_prosa or not linea.lstrip()[0].islower()
    remate = re.match(r"[^:.]*\.(\s+\S|\s*$)", siguiente)
    return bool(remate and (en_prosa or ". " in linea or (remate[1].strip() and remate[0].count(" ") < 3)))
