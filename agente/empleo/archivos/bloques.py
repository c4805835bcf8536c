"""De un árbol con etiquetas de HTML a líneas: una por bloque, con sus viñetas y las celdas de cada fila."""

import re
from typing import Any

from agente._lectura import Notas, limitar
from agente.empleo.archivos.tablas import leer_fila, unir_celdas

_EN_LINEA = re.compile(
    r"[abiqsu]|abbr|bdi|big|cite|code|data|em|font|ins|kbd|label|mark|nobr|picture|small|source|span"
    r"|strong|su[bp]|time|tt|var|wbr|.*:.*"
)
_PASTILLA = re.compile(r"(?<![a-z])(?:tag|chip|badge|pill|skill|etiqueta)", re.I)
# En HTML un salto o un tabulador son un espacio más, así que la estructura se marca con otros signos.
# El texto alternativo de una imagen va ⟦así⟧.
_SALTO, _CELDA, _TAB, _JUNTA, _BLANCO = "\x1c\x1d\x1e\x1f\x1a"
# Dos etiquetas pegadas pueden partir una palabra, o ser dos cosas que solo separa una hoja de estilos.
_OTRA_COSA = re.compile(rf"(?<=\S[\w+#)]){_JUNTA}+(?=[A-ZÁÉÍÓÚ]\S)|(?<=[a-z:]){_JUNTA}+(?=[\dA-Z])")
# Lo que describe un logotipo o un icono pasaría por el título del documento, o estropearía el de una sección.
_ADORNO = re.compile(r"\A(?:⟦[^⟦⟧]*⟧[\s,]*)++(?=.)|(?:^|(?<=^• ))(?:⟦[^⟦⟧]*⟧[ ,]*)++(?=.)", re.M)


def texto_de(raiz: Any, notas: Notas) -> str:
    """Con el texto alternativo de las imágenes, salvo las que preceden a un texto, que solo se citan."""
    limitar(raiz.xpath("string-length(normalize-space())"))
    textos: dict[Any, str] = {}
    for nodo in reversed(list(raiz.iter())):  # de dentro afuera, sin recursión: hay páginas muy hondas
        dentro = "".join([nodo.text or "", *(textos.pop(hijo) + (hijo.tail or "") for hijo in nodo)])
        textos[nodo] = _marcar(nodo, dentro)
    limitar(len(textos[raiz]) / 10)  # ya con las imágenes, pero aún con sangrías y marcas
    texto = "\n".join(_lineas(textos[raiz]))
    notas.omitir("la descripción de las imágenes", *re.findall("⟦([^⟦⟧]*)⟧", "".join(_ADORNO.findall(texto))))
    return re.sub(f"[⟦⟧{_BLANCO}]", "", _ADORNO.sub("", texto))


def _marcar(nodo: Any, dentro: str) -> str:
    if nodo.tag == "pre" or "pre-" in nodo.get("style", ""):
        dentro = dentro.replace("\n", _SALTO)
    if nodo.tag == "img":
        return f"{_TAB}⟦{alt}⟧{_TAB}{dentro}" if (alt := nodo.get("alt", "").strip()) else dentro
    if nodo.tag == "tab":
        return _TAB
    if nodo.tag in ("td", "th"):
        return _SALTO + dentro + _CELDA
    if _EN_LINEA.fullmatch(nodo.tag):
        return _separador(nodo) + dentro
    if nodo.tag == "tr" and len(dentro) < 10_000:  # una más larga solo reparte la página en columnas
        celdas = map(_lineas, dentro.replace(_BLANCO, "").split(_CELDA))
        dentro = _SALTO.join(leer_fila([celda for celda in celdas if celda]))
    elif nodo.tag == "li" and dentro.strip():
        dentro = f"• {dentro.lstrip().removeprefix('• ')}"
    elif nodo.tag == "hr" or (nodo.tag == "dialog" and dentro.strip()):  # un aviso no alarga una lista
        dentro = _BLANCO + _SALTO + dentro
    return _SALTO + dentro + _SALTO


def _separador(nodo: Any) -> str:
    if (previo := nodo.getprevious()) is None or (previo.tail or "").strip():
        return ""
    otro_enlace = nodo.tag == previo.tag == "a" and not previo.tail
    return _TAB if otro_enlace or _PASTILLA.search(nodo.get("class", "")) else _JUNTA


def _lineas(marcado: str) -> list[str]:
    lineas = _OTRA_COSA.sub(_TAB, marcado).replace(_JUNTA, "").split(_SALTO)
    return [" ".join(unir_celdas(linea.split(_TAB)).split()) for linea in lineas if linea.strip()]
