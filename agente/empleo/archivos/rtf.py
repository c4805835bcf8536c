"""Un RTF. Lo lee striprtf, que no conoce el texto oculto y se salta cabeceras, pies y cuadros de texto."""

import re

from striprtf.striprtf import rtf_to_text

from agente._lectura import MB, OCULTO, Notas, limitar
from agente.empleo.archivos.tablas import unir_celdas

# Marcas que atraviesan striprtf, y dicen de qué parte es el texto que las sigue.
_CABECERA, _CUERPO, _APARTE, _OCULTO = _PARTES = "\ue000\ue001\ue002\ue003"
_ORDEN = re.compile(r"(?:\\\*)?\\([a-z]+)(-?\d*) ?|\\.|[{}]", re.S)


def leer_rtf(rtf: str, notas: Notas) -> str:
    rtf = re.sub(r"[0-9a-fA-F]{60}[0-9a-fA-F\r\n]*", "", rtf)  # las imágenes
    limitar(len(rtf), MB, "bytes de RTF, sin imágenes")
    pila = [(_CUERPO, False)]  # por grupo abierto: su parte, y si está oculto

    def marcar(orden: re.Match[str]) -> str:
        (parte, oculto), nombre, queda = pila[-1], orden[1] or "", "{}"
        if orden[0] == "{":
            pila.append(pila[-1])
            return "{"
        if orden[0] == "}" and pila[1:]:
            queda = "}" if pila.pop()[0] == pila[-1][0] else "\\par}"
        elif re.fullmatch(r"(?:header|footer)[lrf]?|footnote|shptxt", nombre):
            pila[-1] = (_CABECERA if nombre[0] == "h" else _APARTE, oculto)
        elif nombre in ("v", "deleted", "plain"):
            pila[-1] = (parte, nombre != "plain" and orden[2] != "0")
        elif nombre not in ("shp", "shpinst", "field", "pntext"):  # sin ellas, se lee lo que contienen
            return orden[0]
        return queda + (_OCULTO if pila[-1][1] else pila[-1][0])

    texto = _CUERPO + rtf_to_text(_ORDEN.sub(marcar, rtf), errors="replace")  # type: ignore[no-untyped-call]
    *visibles, oculto = (re.findall(f"{parte}([^{_PARTES}]*)", texto) for parte in _PARTES)
    notas.omitir(OCULTO, *oculto)
    cabeceras, cuerpo, aparte = ("".join(trozos).strip().splitlines() for trozos in visibles)
    lineas = [*dict.fromkeys(cabeceras), *cuerpo, *dict.fromkeys(aparte)]
    return "\n".join(unir_celdas(linea.split("|" if linea.endswith("|") else "\t")) for linea in lineas)
