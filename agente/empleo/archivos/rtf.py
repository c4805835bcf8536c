"""Un RTF. Lo lee striprtf, que no conoce el texto oculto y se salta cabeceras, pies y cuadros de texto."""

import re

from striprtf.striprtf import rtf_to_text

from agente._lectura import MB, OCULTO, REVISION, Notas, limitar
from agente.empleo.archivos.tablas import unir_celdas

# Marcas que atraviesan striprtf, y dicen de qué parte es el texto que las sigue.
_CABECERA, _CUERPO, _APARTE, _OCULTO, _REVISION, _IMAGEN = _PARTES = "\ue000\ue001\ue002\ue003\ue004\ue005"
_PROPIEDADES = {"gtextUNICODE": _APARTE, "wzDescription": _IMAGEN}  # el rótulo y la descripción de una forma
_PROPIEDAD = re.compile(r"\{\\sn (gtextUNICODE|wzDescription)\}\s*\{\\sv ?([^{}]*)")
_ORDEN = re.compile(r"(?:\\\*)?\\([a-z]+)(-?\d*) ?|\\.|[{}]", re.S)


def leer_rtf(rtf: str, notas: Notas) -> str:
    rtf = re.sub(r"[0-9a-fA-F]{60}[0-9a-fA-F\r\n]*", "", rtf)  # las imágenes
    limitar(len(rtf), MB, "bytes de RTF, sin imágenes")
    pila = [(_CUERPO, "")]  # por grupo abierto: su parte, y la marca de lo que no se ve

    def marcar(orden: re.Match[str]) -> str:
        (parte, oculto), nombre, queda = pila[-1], orden[1] or "", "{}"
        if orden[0] == "{":
            pila.append(pila[-1])
            return "{"
        if orden[0] == "}" and pila[1:]:
            queda = "}" if pila.pop()[0] == pila[-1][0] else "\\par}"
        elif re.fullmatch(r"(?:header|footer)[lrf]?|footnote|shptxt|annotation", nombre):
            pila[-1] = ({"h": _CABECERA, "a": _REVISION}.get(nombre[0], _APARTE), oculto)
        elif (marca := {"v": _OCULTO, "deleted": _REVISION, "plain": ""}.get(nombre)) is not None:
            pila[-1] = (parte, "" if orden[2] == "0" else marca)
        elif nombre not in ("shp", "shpinst", "field", "pntext"):  # sin ellas, se lee lo que contienen
            return orden[0]
        return queda + (pila[-1][1] or pila[-1][0])

    propiedades = "".join(f"{_PROPIEDADES[nombre]}{valor}\\par " for nombre, valor in _PROPIEDAD.findall(rtf))
    marcado = "{" + propiedades + _CUERPO + _ORDEN.sub(marcar, rtf)[1:]
    texto = rtf_to_text(marcado, errors="replace")  # type: ignore[no-untyped-call]
    *visibles, oculto, revision, imagen = (re.findall(f"{parte}([^{_PARTES}]*)", texto) for parte in _PARTES)
    notas.omitir(OCULTO, *oculto)
    notas.omitir(REVISION, *revision)
    notas.omitir("la descripción de las imágenes", *imagen)
    cabeceras, cuerpo, aparte = ("".join(trozos).strip().splitlines() for trozos in visibles)
    lineas = [*dict.fromkeys(cabeceras), *cuerpo, *dict.fromkeys(aparte)]
    return "\n".join(unir_celdas(linea.split("|" if linea.endswith("|") else "\t")) for linea in lineas)
