"""Quita de un CV los datos de contacto y de identidad, que no hacen falta para juzgarlo."""

import re

_PERIODO = (
    r"\d{4}\ ?(?:[-–]|a\ )\ ?(?:(?:\d\d?/|[a-z]{3,10}\.?\ (?:de\ )?)?(?:19|20)\d\d\b|actual|hoy|present)"
)
_FECHA = (
    r"\b(?:\d\d?[/.-]\d\d?[/.-]\d{2,4}|\d{4}-\d\d-\d\d"
    r"|(?:\d\d?(?:\ de)?\ [a-z]{3,10}\.?(?:\ del?)?|[a-z]{3,9}\ \d\d?,)\ \d{4})\b"
)
_PISO = r"[,\ -]+(?:\d\d?\.?[ºª°](?!\ ?(?:de|curso)\b)(?:\ ?\w\b)?|(?:piso|de?pto|apto|int)\.?\ \d+\w?\b)"
_DATOS = re.compile(
    r"""
    (?:\b(?:correo(?:\ electr[oó]nico)?|e-?mail)\ ?:\ ?)? (?<![\w.+-]) [\w.+-]+
      \ ?(?:@|[(\[](?:at|arroba)[)\]])\ ? [\w-]+(?:\.[\w-]+)+
    | \b\d{3}(?:/\d{2,4}){2,3}\b
    | (?:https?://|\bwww\.|(?<![\w.-])[\w.-]+\.(?:com|es|org|me|dev)/)\S+
    | (?<![\w.-])(?:[\w-]+\.github\.io|behance\.net)\S* | \blinkedin\W{0,3}in/\S+
    # Lo que sigue a su rótulo.
    | \b(?:linkedin|github|twitter|instagram|telegram|skype)\ ?:\ ?\S+(?=\ *(?:$|[|·•]))
    | (?: (?<!\bde\ )(?<!\ba\ ) \b(?:direcci[oó]n?|domicili(?:o|ad[oa])?|adre[cç]a|address)
          (?:\ (?:actual|particular|postal))? \ ?: | (?<!\w\ )\b(?:direcci[oó]n(?=\n)|domicilio\b) )
      (?:\s?(?=[^\n|·•\d]*\d)|(?<=:)) (?![^\n|·•.]*PERIODO)
      [^\n|·•\d]* (?:\d(?:(?!\.\ \w{5})[^\n|·•])*)? (?<!\ )
    | \b(?:(?:(?:fecha|data|f)\.?\ ?(?:de\ )?)na(?:c|ix)\w*\.?|nacimiento|nacid[oa]|nac[ií]
        |born|dob|birth\ ?date|date\ of\ birth)\b\.?
      (?:[^\d|·•\n]{0,30}?\n?FECHA(?!\ ?[-–]\ ?\d\d?[/.]) | \ ?:[^\n|·•]*[^\s|·•])
    | \b(?:d\.?n\.?i|n\.?i\.?[ef]|c\.?[ci]|c[eé]dula(?:\ de\ \w+)?|documento|pasaporte|passport|cui[lt]|ru[tn]
        |nss|tel|tel[eéè]fon[oe]?|tfno|tlf|m[oóò][vb]il|cel(?:ular)?|whatsapp|phone)
      (?:\W{0,3}n(?:[uú]m\w*|\.?[º°o]))? [\s.:\#-]{0,5} (?!PERIODO|(?:\d\d?[/.]){1,2}(?:19|20)\d\d\b)
      (?-i:[A-Z]{0,4}|[A-Z]\ ) [(+-]{0,2} \d[\d\ ()./-]{4,}\d (?:-?\w\b|(?-i:\ [A-Z]\b))?
    # Los documentos que se reconocen por su forma: DNI, NIE y RUT; CURP y RFC; IBAN.
    | (?-i:\b(?:[XYZ]-?\d|\d\d?)\.?\d{3}\.?\d{3}(?:-[\dA-Za-z]|\ ?[A-Z]|[a-z])\b)
    | \b(?:CURP\W*|RFC\W*)?[A-Z]{4}\d{6}[A-Z\d]{3,8}\b | (?-i:\b[A-Z]{2}\d\d(?:\ ?\d{4}){4,6}\b)
    # Una calle con su número: la delata lo que lleva detrás (el piso, el código postal) o el tipo de vía.
    | (?:^|(?<=[|·•]\ )) (?:[^\W\d][\w.'/]*\ ){0,5}[^\W\d][\w.']*,?\ (?!(?:19|20)\d\d\W+\d)\d{1,5}
      (?:PISO | ,\ \d{5}(?=\ (?-i:[A-ZÁ][a-zá-ú])) | \w?(?:\ \w+)?\ ?\#\ ?\d+\w?\ ?-\ ?\d+)+
    | (?:\b(?:calle|carrer|r[uú]a|avenida|avinguda|avda|av|plaza|pla[cç]a|pza|paseo|passeig|pº|pasaje|ronda
            |camino|carretera|ctra|traves[ií]a|calzada|bulevar|blvd|jir[oó]n|cra|carrera(?=\ \d))\b\.?
        |(?<![\w/])c/|\bjr\.(?=[^\n\d]{3,25}\d{3},))\ ?
      (?:del?\ |l[ao]s?\ |do\ )* (?-i:[A-ZÁÉÍÓÚ\d]|(?<=^calle\ ))[\w\ .']{0,30}? [,\ ]+ (?:n[.º°]+\ ?|\#\ ?)?
      (?!(?:19|20)\d\d) \d{1,5}\b (?![/.]\d|\ años|\ meses|[^\n|·•.]{0,15}PERIODO) (?:-\d+)? (?:PISO)*
    """.replace("PERIODO", _PERIODO)
    .replace("FECHA", _FECHA)
    .replace("PISO", _PISO),
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)
_CIFRAS = re.compile(r"(?<![\w$€])(?<![$€] )(?<!ISO )(?<!\d[ .,])[+(]{0,2}\d(?:\)?[ .–-]?\(?\d){7,30}(?!\w)")
_DINERO = re.compile(r"(?i) ?(?:[$€%]|(?:de )?(?:euros|pesos|soles|d[oó]lares|usd|eur|cop|mxn|ars|clp)\b)")
# Sin rótulo, la de nacimiento es la primera fecha del CV, si lleva el día, es antigua y va sola.
_NACIMIENTO = re.compile(
    rf"(?ims)\A((?:(?!\b(?:19|20)\d\d\b).){{0,300}}?(?:^|[|·•] ?)){_FECHA}(?<=19\d\d|200\d)"
    rf"(?= *(?:[|·•(]|$))(?!\W*{_FECHA})"
)


def sin_contacto(cv: str) -> str:
    """Sin correos, teléfonos, enlaces, documentos, calle ni fecha de nacimiento. El nombre se queda."""
    lineas, cv = [], _NACIMIENTO.sub("\\1\0", _DATOS.sub("\0", cv))
    for linea in _CIFRAS.sub(_si_no_es_un_telefono, cv).split("\n"):
        if "\0" not in linea or (linea := re.sub(r"[ ,|·•/-]{0,9}\0", "", linea).strip(" ,|·•-")):
            lineas.append(linea)
    return "\n".join(lineas)


def _si_no_es_un_telefono(cifras: re.Match[str]) -> str:
    """Ocho cifras o más lo son, salvo que sean fechas o una cantidad."""
    largos = re.findall(r"\d{3,}", cifras[0])
    son_fechas = largos and all(re.fullmatch(r"19[5-9]\d|20[0-4]\d", grupo) for grupo in largos)
    es_cantidad = cifras[0].endswith(".000") or _DINERO.match(cifras.string, cifras.end())
    return cifras[0] if (son_fechas or es_cantidad) and "+" not in cifras[0] else "\0"
