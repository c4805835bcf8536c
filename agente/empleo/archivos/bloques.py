"""De un árbol con etiquetas de HTML a líneas: una por bloque, con sus viñetas y las celdas de cada fila."""

import re
from typing import Any

from lxml import etree

from agente.empleo.archivos.limites import limitar
from agente.empleo.archivos.tablas import leer_fila, unir_celdas

_MARCAS = (
    "a abbr b bdi big cite code data del em font i img ins kbd label mark nobr q s small span strong sub sup"
    " tab time tt u var wbr"
)
_EN_LINEA = set(_MARCAS.split())
_PASTILLA = re.compile(r"(?<![a-z])(?:tag|chip|badge|pill|skill|etiqueta)", re.I)
# Dos etiquetas pegadas pueden partir una palabra, o ser dos cosas que solo separa una hoja de estilos.
_JUNTA = "\x1f"
_OTRA_COSA = re.compile(rf"(?<=\S[\w+#)]){_JUNTA}+(?=[A-ZÁÉÍÓÚ]\S)|(?<=[a-z:]){_JUNTA}+(?=[\dA-Z])")


def texto_de(raiz: Any) -> str:
    pila: list[list[str]] = [[]]  # las líneas del documento, y las de cada fila y celda abiertas
    trozos: list[str] = []
    literal, vineta, letras = [False], "", 0
    for suceso, nodo in etree.iterwalk(raiz, events=("start", "end")):
        etiqueta, abre = nodo.tag, suceso == "start"
        if trozos and etiqueta not in _EN_LINEA and ":" not in etiqueta:
            seguido = _OTRA_COSA.sub("\t", "".join(trozos)).replace(_JUNTA, "")
            limitar(letras := letras + len(seguido := re.sub(r"\s*\n\s*", "\n", seguido.strip())))
            if seguido:
                pila[-1] += [unir_celdas(linea.split("\t")) for linea in (vineta + seguido).split("\n")]
                vineta = ""
            trozos.clear()
        if abre:
            literal.append(literal[-1] or etiqueta == "pre" or "pre-" in nodo.get("style", ""))
            trozos.extend(_separador(nodo))
        else:
            literal.pop()
        if etiqueta == "li":
            vineta = "• " * abre
        elif etiqueta == "hr" and abre and len(pila) == 1:
            pila[0].append("")
        elif etiqueta in ("tr", "td", "th") and abre:
            pila.append([])
        elif etiqueta in ("tr", "td", "th") and (dentro := pila.pop()):
            pila[-1] += leer_fila(dentro) if etiqueta == "tr" else ["\n".join(dentro)]
        if texto := nodo.text if abre else nodo.tail:
            trozos.append(re.sub(r"[^\S\n]+" if literal[-1] else r"\s+", " ", texto))
    return "\n".join(pila[0])


def _separador(nodo: Any) -> str:
    if nodo.tag == "tab":
        return "\t"
    if nodo.tag not in _EN_LINEA or (previo := nodo.getprevious()) is None or (previo.tail or "").strip():
        return ""
    if _PASTILLA.search(nodo.get("class", "")) or (nodo.tag == previo.tag == "a" and not previo.tail):
        return "\t"
    return _JUNTA
