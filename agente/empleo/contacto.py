"""Quita de un CV los datos de contacto y de identidad, que no hacen falta para juzgarlo."""

import re

_RESTO = r"[^\n|·•]*"
_NUMERO = r"(?:\W{0,3}(?:n[.º°o]*|n[uú]m\w*)\b)?[\s.:º°#-]{0,5}(?-i:[A-Z]{0,4})[(+-]{0,2}\d[\d ().\-/]{4,}\d"
_DATOS = re.compile(
    "|".join(
        [
            r"(?:\b(?:correo(?: electr[oó]nico)?|e-?mail) ?: ?)?(?<![\w.+-])[\w.+-]+ ?@ ?[\w-]+(?:\.[\w-]+)+",
            r"(?:https?://|\bwww\.|(?<![\w.-])[\w.-]+\.(?:com|es|org|me|dev)/)\S+",
            r"\b(?:linkedin|github|twitter|instagram|telegram|skype) ?: ?\S+(?= *(?:$|[|·•]))",
            r"\b(?:direcci[oó]n?|domicili\w*|adre[cç]a|address|(?:fecha|data) de na\w+|nacimiento|date of birth)"
            rf" ?:{_RESTO}",
            r"\b(?:nacid[oa]|nac[ií]) el [\w /.-]{4,25}?\d{4}",
            # Un número con su rótulo, y los documentos que se reconocen por su forma: DNI, NIE, RUT, CURP, IBAN.
            r"\b(?:d\.?n\.?i|n\.?i\.?[ef]|c\.?[ci]|c[eé]dula(?: de \w+)?|documento|pasaporte|passport|cui[lt]|ru[tn]"
            rf"|nss|seguridad social|tel\w*|tfno|tlf|m[oóò][vb]il|cel(?:ular)?|whatsapp|phone){_NUMERO}(?:-?\w\b)?",
            r"(?-i:\b(?:[XYZ]-?\d|\d\d?)\.?\d{3}\.?\d{3}(?:-[\dA-Za-z]| ?[A-Z]|[a-z])\b)",
            r"(?-i:\b[A-Z]{4}\d{6}[A-Z\d]{3,8}\b|\b[A-Z]{2}\d\d(?: ?\d{4}){4,6}\b)",
            # Una calle con su número, y el piso si lo hay.
            r"(?:\b(?:calle|carrer|avenida|avda|av|plaza|paseo|cra|carrera(?= \d))\b\.?|(?<![\w/])c/) ?"
            r"(?:de |del |la |los |las )*(?-i:[A-ZÁÉÍÓÚ\d])[\w .]{0,30}?[, ]+(?:n[.º°]+ ?|# ?)?"
            r"(?!(?:19|20)\d\d)\d{1,5}\b(?![/.]\d| (?:años|meses))(?:-\d+)?(?:,? \d\d?\.?[ºª°] ?\w?\b)?",
        ]
    ),
    re.IGNORECASE | re.MULTILINE,
)
_CIFRAS = re.compile(r"(?<![\w/$€.,])(?<![$€] )(?<!ISO )[+(]{0,2}\d(?:\)?[ .-]?\(?\d){7,14}(?![\w/])")
_CANTIDAD = re.compile(r" ?(?:[$€%]|(?:de )?(?:euros|pesos|d[oó]lares|usd|eur|cop|mxn|ars)\b)", re.IGNORECASE)


def sin_contacto(cv: str) -> str:
    """Sin correos, teléfonos, enlaces, documentos, calle ni fecha de nacimiento. El nombre se queda."""
    limpio = _CIFRAS.sub(_si_no_es_un_telefono, _DATOS.sub("\0", cv))
    lineas = (re.sub(r"[ ,|·•-]*\0", "", x).strip(" ,|·•-") or None if "\0" in x else x for x in limpio.split("\n"))
    return "\n".join(linea for linea in lineas if linea is not None)


def _si_no_es_un_telefono(cifras: re.Match[str]) -> str:
    """Ocho cifras o más lo son, salvo que sean fechas o dinero."""
    grupos = re.findall(r"\d+", cifras[0])
    largos = [grupo for grupo in grupos if len(grupo) > 2]
    son_fechas = largos and all(re.fullmatch(r"19[5-9]\d|20[0-4]\d", grupo) for grupo in largos)
    es_otra_cosa = son_fechas or _CANTIDAD.match(cifras.string, cifras.end())
    return cifras[0] if es_otra_cosa and "+" not in cifras[0] else "\0"
