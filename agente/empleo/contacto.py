"""Quita de un CV los datos de contacto y de identidad, que no hacen falta para juzgarlo.

Primero se quita lo inconfundible. Después se tapan las fechas y las cantidades, que tienen cifras como un
teléfono o un portal, y se busca lo demás en lo que queda a la vista.
"""

import re

QUITADO, TAPADO = "\0", "\1"
CAMPO = r"[^\n|·•]"  # Una cabecera separa sus datos con saltos, barras o puntos.
ABRE_CAMPO, CIERRA_CAMPO = r"(?:^|(?<=[|·•] ))", r"(?= *(?:[|·•(]|\.?$))"
MAYUSCULA = r"(?-i:[A-ZÁÉÍÓÚÑ])"

ANO, MES = r"(?:19[5-9]|20[0-4])\d", r"(?:0?[1-9]|1[0-2])"
DIA_EN_CIFRAS = rf"[0-3]?\d[/.-][0-3]?\d[/.-](?:{ANO}|\d\d)|{ANO}[/.-]\d\d[/.-]\d\d"
DIA = rf"\b(?:{DIA_EN_CIFRAS}|(?:\d\d?(?: de)? [a-z]{{3,10}}\.?(?: del?)?|[a-z]{{3,9}} \d\d?,) \d{{4}})\b"
FECHA = rf"(?:{DIA_EN_CIFRAS}|{MES}[/.-]{ANO}|{MES}[/.]\d\d|{ANO}(?:[/.-]\d\d)?)"
FECHAS = rf"(?<![\d.,/–-])(?<!\d\d\d ){FECHA}(?:[ ,/–-]{{1,3}}{FECHA})*(?![ .–-]?\d{{3}}|[/.–-]?\d)"

MONEDA = r"(?:[$€£%]|\bS/\.?|\b(?:euros|pesos|soles|d[oó]lares|us|u\$s|usd|eur|gbp|cop|mxn|ars|clp|pen)\b)"
IMPORTE = r"\d+(?:[.,' ]\d{3})*(?:[.,]\d\d)?"
MILES = r"(?![6-9]\d\d[.,]\d{3}[.,]\d{3}\b)\d{1,3}(?:[.,]\d{3})+"  # 600.100.000 es un teléfono
CANTIDADES = [
    rf"{MONEDA} ?{IMPORTE}(?: ?[-–] ?{IMPORTE})?",
    rf"(?<![\d.,])(?<!\d ){IMPORTE}(?: ?[-–] ?{IMPORTE})? ?(?:de )?{MONEDA}",
    rf"(?<![\d.,])(?:{MILES} ?[-–] ?)?{MILES}(?:(?<=000)|(?= (?-i:[a-z]{{2}})))(?![.,]?\d)",
    r"\b(?:iso|une|iec|ohsas|ley)[ -]\d+(?:[ ,/y-]{1,3}\d{4,5}\b)*",
]

NACER = r"(?:fecha|data|f)\.? ?(?:de )?na[cix]\w*|nacimiento|nacid[oa]|nac[ií]|born|dob|(?:date of )?birth\w*"
REDES = r"\b(?:linkedin|github|twitter|instagram|ig|tiktok|telegram|skype)"
DOCUMENTO = r"d\.?n\.?i|n\.?i\.?[ef]|c\.?[ci]|c[eé]dula(?: de \w+)?|documento|pass?a?porte?|cui[lt]|ru[tn]"
TELEFONO = r"tel|tel[eéè]fon[oe]?|tfno|tlf|m[oóò][vb]il|cel(?:ular)?|whatsapp|phone"
INCONFUNDIBLES = [
    r"(?:\b(?:correo(?: electr[oó]nico)?|e-?mail) ?: ?)?"  # un correo, con su rótulo o sin él
    r"(?<![\w.+-])[\w.+-]+ ?(?:@|[(\[](?:at|arroba)[)\]]) ?[\w-]+(?:\.[\w-]+)+",
    r"(?:https?://|\bwww\.|(?<![\w.-])[\w.-]+\.(?:(?:com|es|org|me|dev)/|github\.io)|\bbehance\.net)\S*",
    rf"\blinkedin\W{{0,3}}in/\S+|{REDES} ?: ?\S+{CIERRA_CAMPO}",
    rf"\b(?:{DOCUMENTO}|nss|{TELEFONO})(?:\W{{0,3}}n(?:[uú]m\w*|\.?[º°o]))?[\s.:#-]{{0,5}}"  # un rótulo
    rf"{MAYUSCULA}{{0,4}} ?[(+-]{{0,2}}(?!{FECHAS})\d[\d ()./-]{{4,}}\d(?:-?\w\b| {MAYUSCULA}\b)?",
    r"\(?\+\d{1,3}[ ()-]{1,2}\d(?:[ ().–-]{0,2}\d){6,12}",  # un teléfono con su país
    r"(?-i:\b(?:[XYZ]-?\d|\d\d?)\.?\d{3}\.?\d{3}(?:-[\dA-Za-z]| ?[A-Z]|[a-z])\b(?!\$))",  # DNI, NIE o RUT
    r"\b(?:CURP\W*|RFC\W*)?[A-Z]{4}\d{6}[A-Z\d]{3,8}\b|(?-i:\b[A-Z]{2}\d\d(?: ?\d{4}){4,6}\b)",  # e IBAN
    rf"\b(?:{NACER})\b(?: date)?\.?(?:[^\d|·•\n]{{0,30}}?\n?{DIA}(?! ?[-–] ?\d\d?[/.])| ?:{CAMPO}*[^\s|·•])",
]
# Sin rótulo, la de nacimiento es la primera fecha del CV, si lleva el día, es antigua y va sola.
SIN_ROTULO = rf"(?s:(?!\b{ANO}\b).){{0,300}}?{ABRE_CAMPO}({DIA})(?<=19\d\d|200\d){CIERRA_CAMPO}(?!\W*{DIA})"

DIRECCION = r"(?:direcci[oó]n?|domicili(?:o|ad[oa])?|adre[cç]a|address)(?: actual| particular| postal)?"
VIA = r"calle|carrer|r[uú]a|avenida|avinguda|avda|av|plaza|pla[cç]a|pza|paseo|passeig|pº|pasaje|ronda|camino"
VIA += r"|carretera|ctra|traves[ií]a|calzada|bulevar|blvd|jir[oó]n|cra|carrera(?= \d)|jr(?=\.\D{3,25}\d{3},)"
PISO = r"(?:[, -]+(?:\d\d?\.?[ºª°](?! ?(?:de|curso)\b)(?: ?\w\b)?|(?:piso|de?pto|apto|int)\.? \d+\w?\b))"
PORTAL = rf"(?:n[.º°]+ ?|# ?)?(?:s/n\b|\d{{1,5}}(?:-\d+)?\b|{TAPADO}{{4}}(?={PISO}))"
LUGAR = rf"\b{MAYUSCULA}[^\W\d]+(?: (?:de |del |l[ao]s? )*{MAYUSCULA}[^\W\d]+){{0,3}}"
POSTAL = r"(?:\d{5}|(?-i:[A-Z]\d{4}[A-Z]{3}))\b"
CONFUNDIBLES = [
    # Un usuario, salvo un paquete («@angular/core») o la empresa de un empleo con fechas («Analista @Faro»).
    rf"(?:{REDES}\W{{1,3}})?(?<!\w)@(?!{MAYUSCULA}.{{0,60}}{TAPADO}|[\w-]+/)[\w.-]*\w",
    # Una dirección con su rótulo. «Ayuda a domicilio» o «Dirección: Hotel Sol, 2015 - 2020» no lo son.
    rf"(?:(?<!\bde )(?<!\ba )\b{DIRECCION} ?:|(?<!\w )\b(?:direcci[oó]n(?=\n)|domicilio\b)(?=\s?{CAMPO}*\d))"
    rf"(?!\s?[^\n|·•.\d]*{TAPADO})\s?[^\n|·•\d]*(?:\d(?:(?!\. \w{{5}}){CAMPO})*)?(?<! )",
    # Una calle: la delata el tipo de vía, o lo que lleva detrás.
    rf"(?:\b(?:{VIA})\b\.?|(?<![\w/])c/) ?(?:del? |l[ao]s? |do )*(?:{MAYUSCULA}|\d|(?<=^calle ))"
    rf"[\w .']{{0,30}}?[, ]+{PORTAL}(?![/.]\d| años| meses| ?#|[, ]+{TAPADO}){PISO}*",
    rf"{ABRE_CAMPO}(?:[^\W\d][\w.'/]* ){{0,5}}[^\W\d][\w.']*,? "
    rf"(?:\d{{1,5}}(?={PISO}|, {POSTAL})|\d+\w?(?: \w+)? ?# ?\d+\w? ?- ?\d+){PISO}*",
    rf"(?:{LUGAR},? )?\bs/n\b",
    # Un código postal con su población, delante o detrás.
    rf"\b(?:c\.? ?p|c[oó]digo postal|zip)\b[.: ]*\w?\d{{4,6}}\w*(?:[ ,-]+{LUGAR})?",
    rf"(?:{ABRE_CAMPO}|(?<=[,.:\dn–-] )|\(){POSTAL}\)?[ ,-]+{LUGAR}|{LUGAR}[, (]+{POSTAL}\)?{CIERRA_CAMPO}",
    # Ocho cifras o más son un teléfono o un documento.
    r"(?<!\w)[+(]{0,2}\d(?:\)?[ ./–-]?\(?\d){7,30}(?!\w)",
]


def sin_contacto(cv: str) -> str:
    """Sin correos, teléfonos, enlaces, documentos, dirección ni fecha de nacimiento. El nombre se queda."""
    cv = _patron(INCONFUNDIBLES).sub(QUITADO, cv)
    if nacimiento := _patron([SIN_ROTULO]).match(cv):
        cv = cv[: nacimiento.start(1)] + QUITADO + cv[nacimiento.end(1) :]
    a_la_vista = _patron([*CANTIDADES, FECHAS]).sub(lambda hallado: TAPADO * len(hallado[0]), cv)
    for dato in reversed(list(_patron(CONFUNDIBLES).finditer(a_la_vista))):
        cv = cv[: dato.start()] + QUITADO + cv[dato.end() :]
    lineas = []
    for linea in cv.split("\n"):  # Con cada dato se va su separador, y su línea si no tenía más.
        if QUITADO not in linea or (linea := re.sub("[ ,|·•/(-]{0,9}" + QUITADO, "", linea).strip(" ,|·•-")):
            lineas.append(linea)
    return "\n".join(lineas)


def _patron(formas: list[str]) -> re.Pattern[str]:
    return re.compile("|".join(formas), re.IGNORECASE | re.MULTILINE)
