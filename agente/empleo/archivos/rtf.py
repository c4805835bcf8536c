"""Un RTF. Lo lee striprtf, que no conoce el texto oculto y se salta cabeceras, pies y cuadros de texto."""

import re

from striprtf.striprtf import rtf_to_text

from agente.empleo.archivos.limites import MB, OCULTO, Notas, limitar
from agente.empleo.archivos.tablas import unir_celdas

_PIEZA = re.compile(r"\\([a-z]+)(-?\d*) ?|\\'..|\\.|[{}]|[^\\{}]+", re.S)
_CORTE = "\x1e"


def leer_rtf(rtf: str, notas: Notas) -> str:
    """Reparte el documento en cuatro, y los lee seguidos para que compartan fuentes y codificación."""
    rtf = re.sub(r"[0-9a-fA-F]{60}[0-9a-fA-F\r\n]*", "", rtf)  # las imágenes
    limitar(len(rtf), MB, "bytes de RTF, sin imágenes")
    cuerpo, cabeceras, aparte, oculto = partes = [list[str]() for _ in range(4)]
    pila = [(cuerpo, cuerpo, False)]  # por grupo: dónde se abrió, adónde va lo suyo y si está oculto
    for pieza in _PIEZA.finditer(rtf, 1):
        (origen, destino, tapado), orden = pila[-1], pieza[1] or ""
        if pieza[0] == "{":
            pila.append((destino, destino, tapado))
            destino.append("{")
        elif pieza[0] == "}":
            if len(pila) == 1:
                break
            origen.append("}")
            destino += ["\\par}"] * (pila.pop()[1] is not origen)
        elif re.fullmatch(r"(?:header|footer)[lrf]?|footnote|shptxt", orden) and destino is origen:
            if destino is not (otro := cabeceras if orden[0] == "h" else aparte):
                pila[-1] = (origen, otro, tapado)
                otro.append("{")
        elif orden in ("v", "deleted", "plain"):
            pila[-1] = (origen, destino, orden != "plain" and pieza[2] != "0")
            oculto += " " * tapado
            destino.append("{}")
        elif orden not in ("field", "pntext"):  # sin ellas quedan el texto de un enlace y la viñeta
            (oculto if tapado and orden in ("", "u") and pieza[0] != "\\*" else destino).append(pieza[0])
    cuerpo += ["}"] * (len(pila) - 1)
    seguido = "{" + f"{{}}{_CORTE}".join(map("".join, partes)) + "}"
    textos = [*rtf_to_text(seguido, errors="replace").split(_CORTE), "", "", ""]  # type: ignore[no-untyped-call]
    notas.omitir(OCULTO, textos[3])
    lineas = [
        *dict.fromkeys(textos[1].strip().splitlines()),
        *textos[0].splitlines(),
        *textos[2].splitlines(),
    ]
    return "\n".join(unir_celdas(linea.split("|" if linea.endswith("|") else "\t")) for linea in lineas)
