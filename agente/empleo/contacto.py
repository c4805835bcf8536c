"""Quita de un CV los datos de contacto y de identidad, que no hacen falta para juzgarlo."""

import re

_DATOS = re.compile(
    r"""
    (?:\b(?:correo(?:\ electr[oó]nico)?|e-?mail)\ ?:\ ?)? (?<![\w.+-]) [\w.+-]+\ ?@\ ?[\w-]+(?:\.[\w-]+)+
    | (?:https?://|\bwww\.|(?<![\w.-])[\w.-]+\.(?:com|es|org|me|dev)/)\S+
    # Lo que sigue a su rótulo.
    | \b(?:linkedin|github|twitter|instagram|telegram|skype)\ ?:\ ?\S+(?=\ *(?:$|[|·•]))
    | \b(?:direcci[oó]n?|domicili\w*|adre[cç]a|address|(?:fecha|data)\ de\ na\w+|nacimiento|date\ of\ birth)
      \ ?:[^\n|·•]*[^\s|·•]
    | \b(?:nacid[oa]|nac[ií])\ el\ [\w\ /.-]{4,25}?\d{4}
    | \b(?:d\.?n\.?i|n\.?i\.?[ef]|c\.?[ci]|c[eé]dula(?:\ de\ \w+)?|documento|pasaporte|passport|cui[lt]|ru[tn]
        |nss|tel|tel[eéè]fon[oe]?|tfno|tlf|m[oóò][vb]il|cel(?:ular)?|whatsapp|phone)
      (?:\W{0,3}n(?:[uú]m\w*|\.?[º°o]))? [\s.:\#-]{0,5} (?!\d{4}\ ?-\ ?(?:19|20)\d\d\b)
      (?-i:[A-Z]{0,4}) [(+-]{0,2} \d[\d\ ()./-]{4,}\d (?:-?\w\b)?
    # Los documentos que se reconocen por su forma: DNI, NIE y RUT; CURP y RFC; IBAN.
    | (?-i:\b(?:[XYZ]-?\d|\d\d?)\.?\d{3}\.?\d{3}(?:-[\dA-Za-z]|\ ?[A-Z]|[a-z])\b)
    | (?-i:\b(?:CURP\W*|RFC\W*)?[A-Z]{4}\d{6}[A-Z\d]{3,8}\b | \b[A-Z]{2}\d\d(?:\ ?\d{4}){4,6}\b)
    # Una calle con su número, y el piso si lo hay.
    | (?:\b(?:calle|carrer|avenida|avda|av|plaza|paseo|cra|carrera(?=\ \d))\b\.?|(?<![\w/])c/)\ ?
      (?:del?\ |l[ao]s?\ )* (?-i:[A-ZÁÉÍÓÚ\d])[\w\ .]{0,30}? [,\ ]+ (?:n[.º°]+\ ?|\#\ ?)?
      (?!(?:19|20)\d\d) \d{1,5}\b (?![/.]\d|\ años|\ meses) (?:-\d+)? (?:,?\ \d\d?\.?[ºª°]\ ?\w?\b)?
    """,
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)
_CIFRAS = re.compile(r"(?<![\w$€])(?<![$€] )(?<!ISO )(?<!\d[ .,])[+(]{0,2}\d(?:\)?[ .-]?\(?\d){7,30}(?!\w)")
_DINERO = re.compile(r" ?(?:[$€%]|(?:de )?(?:euros|pesos|d[oó]lares|usd|eur|cop|mxn|ars)\b)", re.IGNORECASE)


def sin_contacto(cv: str) -> str:
    """Sin correos, teléfonos, enlaces, documentos, calle ni fecha de nacimiento. El nombre se queda."""
    lineas = []
    for linea in _CIFRAS.sub(_si_no_es_un_telefono, _DATOS.sub("\0", cv)).split("\n"):
        if "\0" not in linea or (linea := re.sub(r"[ ,|·•/-]{0,9}\0", "", linea).strip(" ,|·•-")):
            lineas.append(linea)
    return "\n".join(lineas)


def _si_no_es_un_telefono(cifras: re.Match[str]) -> str:
    """Ocho cifras o más lo son, salvo que sean fechas o una cantidad."""
    largos = re.findall(r"\d{3,}", cifras[0])
    son_fechas = largos and all(re.fullmatch(r"19[5-9]\d|20[0-4]\d", grupo) for grupo in largos)
    es_cantidad = cifras[0].endswith(".000") or _DINERO.match(cifras.string, cifras.end())
    return cifras[0] if (son_fechas or es_cantidad) and "+" not in cifras[0] else "\0"
