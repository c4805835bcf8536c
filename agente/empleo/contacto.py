"""Quita de un CV los datos de contacto y de identidad, que no hacen falta para juzgarlo.

Primero se quita lo inconfundible. Después se tapan las fechas y las cantidades, que tienen cifras como un
teléfono o un portal, y se busca lo demás en lo que queda a la vista. Cada forma lleva al lado un ejemplo.
"""

import re

QUITADO, TAPADO = "\0", "\1"
MAYUSCULA = r"(?-i:[A-ZÁÉÍÓÚÑ])"
# Una cabecera separa sus campos con saltos, barras o puntos.
CAMPO, ABRE, CIERRA = r"[^\n|·•]", r"(?:^|(?<=[|·•] ))", r"(?= *(?:[|·•(]|\.?$))"

ANO, MES = r"(?:19[5-9]|20[0-4])\d", r"(?:0?[1-9]|1[0-2])"
DIA_EN_CIFRAS = rf"[0-3]?\d[/.-][0-3]?\d[/.-](?:{ANO}|\d\d)|{ANO}[/.-]\d\d[/.-]\d\d"
DIA = rf"\b(?:{DIA_EN_CIFRAS}|(?:\d\d?(?: de)? [a-z]{{3,10}}\.?(?: del?)?|[a-z]{{3,9}} \d\d?,) \d{{4}})\b"
FECHA = rf"(?:{DIA_EN_CIFRAS}|{MES}[/.-]{ANO}|{MES}[/.]\d\d|{ANO}(?:[/.-]\d\d)?)"
# Una o varias seguidas, sin más cifras pegadas: «612 2019 2020» no son fechas.
FECHAS = rf"(?<![\d.,/–-])(?<!\d\d\d ){FECHA}(?:[ ,/–-]{{1,3}}{FECHA})*(?![ .–-]?\d{{3}}|[/.–-]?\d)"
MONEDA = r"(?:[$€£%]|\bS/\.?|\b(?:euros|pesos|soles|d[oó]lares|us|u\$s|usd|eur|gbp|cop|mxn|ars|clp|pen)\b)"
IMPORTES = r"\d+(?:[.,' ]\d{3}| ?[-–] ?\d+){0,7}(?:[.,]\d\d)?"
MILES = r"(?<![\d.,])(?![6-9]\d\d[.,]\d{3}[.,]\d{3}\b)\d{1,3}(?:[.,]\d{3})+"  # 600.100.000 es un teléfono
DINERO = r"\b(?:(?:presupuesto|factur|venta|ahorr|cartera|ingreso|budget|sales)\w* (?:de|por|of)|salario:?) "
SE_TAPAN = [
    rf"(?:{MONEDA} ?|{DINERO}){IMPORTES}",  # COP 650.250.300, ventas por 800.000.000
    rf"(?<![\d.,])(?<!\d ){IMPORTES} ?(?:de )?{MONEDA}",  # 25000 - 30000 €
    rf"(?:{MILES} ?[-–] ?)?{MILES}(?:(?<=000)|(?= (?-i:[a-z]{{2}})))(?![.,]?\d)",  # 12.345.678 registros
    r"\b(?:iso|une|iec|ohsas|ley)[ -]\d+(?:[ ,/y-]{1,3}\d{4,5}\b)*",  # ISO 9001 14001
    FECHAS,
]

RED = r"\b(?:linkedin|github|twitter|instagram|ig|tiktok|telegram|skype)"
CORREO = r"(?<![\w.+-])[\w.+-]+ ?(?:@|[(\[](?:at|arroba)[)\]]) ?[\w-]+(?:\.[\w-]+)+"
DOCUMENTO = r"d\.?n\.?i|n\.?i\.?[ef]|c\.?[ci]|c[eé]dula(?: de \w+)?|documento|pass?a?porte?|cui[lt]|ru[tn]"
TELEFONO = r"tel|tel[eéè]fon[oe]?|tfno|tlf|m[oóò][vb]il|cel(?:ular)?|whatsapp|phone|mobile"
ROTULO = rf"\b(?:{DOCUMENTO}|nss|{TELEFONO})(?:\W{{0,3}}n(?:[uú]m\w*|\.?[º°o]))?[\s.:#-]{{0,5}}"
NUMERO = rf"{MAYUSCULA}{{0,4}} ?[(+-]{{0,2}}(?!{FECHAS})\d[\d ()./-]{{4,}}\d(?:-?\w\b| {MAYUSCULA}\b)?"
PAR = r"\d{4}[ -]\d{4}\b(?![ -]?\d)"
NACER = r"\b(?:(?:fecha|data|f)\.? ?(?:de )?na[cix]\w*|nacimiento|nacid[oa]|nac[ií]|born|dob|birth\w*)\b\.?"
INCONFUNDIBLES = [
    rf"(?:\b(?:correo(?: electr[oó]nico)?|e-?mail) ?: ?)?{CORREO}",  # ana@example.com
    r"(?:https?://|\bwww\.|\bbehance\.net|\blinkedin\W{0,3}in/)\S*",  # www.example.com
    r"(?<![\w.-])[\w.-]+\.(?:(?:com|es|org|me|dev)/|github\.io)\S*",  # example.com/ana
    rf"{RED}(?: ?: ?\S+{CIERRA}|\W{{1,3}}@[\w.-]*\w)",  # GitHub: ana
    # Aunque parezcan años: tras un rótulo que abre la frase, o con su prefijo.
    rf"(?<!\w )\b(?:{TELEFONO})(?:(?: \w+){{1,2}}:|[.:]*) ?(?:\(?\d\d\)?[ -]?)?{PAR}",  # Tel. 1998-2014
    rf"(?<![\d)][ -])(?:\(\d\d\) ?|{ABRE}[1-9]\d[ -]|(?<![\w/.,-])[1-9]\d (?=\d+ )){PAR}",  # 55 1998 2014
    ROTULO + NUMERO,  # Pasaporte n.º AB123456
    r"\(?\+\d{1,3}[ ()-]{1,2}\d(?:[ ().–-]{0,2}\d){6,12}",  # +52 (55) 1998-2014
    r"(?-i:\b(?:[XYZ]-?\d|\d\d?)\.?\d{3}\.?\d{3}(?:-[\dA-Za-z]| ?[A-Z]|[a-z])\b(?!\$))",  # un DNI, NIE o RUT
    r"\b(?:CURP\W*|RFC\W*)?[A-Z]{4}\d{6}[A-Z\d]{3,8}\b",  # GIMA900101MDFLRN09
    r"(?:post ?code\W*)?(?-i:\b[A-Z]{1,2}\d[A-Z\d]? ?\d[ABD-HJLNP-UW-Z]{2}\b(?! [a-z]))",  # SW1A 1AA
    r"(?-i:\b[A-Z]{2}\d\d(?: ?\d{4}){4,6}\b)",  # un IBAN
    rf"{NACER}[^\d|·•\n]{{0,30}}?\n?{DIA}(?! ?[-–] ?\d\d?[/.])",  # Nacida en Vigo el 1 de febrero de 1990
    rf"(?:date of )?{NACER} ?:{CAMPO}*[^\s|·•]",  # Nacimiento: 1990
]
# Sin rótulo, la de nacimiento es la primera fecha del CV, si lleva el día, es antigua y va sola.
PRIMERA_FECHA = rf"(?s:(?!\b{ANO}\b).){{0,300}}?{ABRE}({DIA})(?<=19\d\d|200\d){CIERRA}(?!\W*{DIA})"

DIRECCION = r"(?:direcci[oó]n?|domicili(?:o|ad[oa])?|adre[cç]a|address)(?: actual| particular| postal)?"
SENAS = rf"(?!\s?[^\n|·•.\d]*{TAPADO})\s?[^\n|·•\d]*(?:\d(?:(?!\. \w{{5}}){CAMPO})*)?(?<! )"  # y no un empleo
VIA = r"calle|carrer|r[uú]a|avenida|avinguda|avda|av|plaza|pla[cç]a|pza|paseo|passeig|pº|pasaje|ronda|camino"
VIA += r"|carretera|ctra|traves[ií]a|calzada|bulevar|blvd|jir[oó]n|cra|carrera(?= \d)|jr(?=\.\D{3,25}\d{3},)"
CALLE = rf"(?:\b(?:{VIA})\b\.?|(?<![\w/])c/) ?(?:del? |l[ao]s? |do )*(?:{MAYUSCULA}|\d|(?<=^calle ))"
PISO = r"(?:[, -]+(?:\d\d?\.?[ºª°](?! ?(?:de|curso)\b)(?: ?\w\b)?|(?:piso|de?pto|apto|int)\.? \d+\w?\b))"
PORTAL = rf"(?:n[.º°]+ ?|# ?)?(?:s/n\b|\d{{1,5}}(?:-\d+)?\b|{TAPADO}{{4}}(?={PISO})){PISO}*"
PALABRAS = r"(?:[^\W\d][\w.'/]* ){0,5}[^\W\d][\w.']*,?"
LUGAR = rf"\b{MAYUSCULA}[^\W\d]+(?: (?:de |del |l[ao]s? )*{MAYUSCULA}[^\W\d]+){{0,3}}"
POSTAL = r"(?:\d{5}|(?-i:[A-Z]\d{4}[A-Z]{3}))\b"
CONFUNDIBLES = [
    # @ana; pero no un paquete («@angular/core») ni la empresa de un empleo («Analista @Faro, 2020»)
    rf"(?<!\w)@(?!{MAYUSCULA}.{{0,60}}{TAPADO}|[\w-]+/)[\w.-]*\w",
    rf"(?<!\bde )(?<!\ba )\b{DIRECCION} ?:{SENAS}",  # Dirección: Olmo 12; pero no «Ayuda a domicilio:»
    rf"(?<!\w )\b(?:direcci[oó]n(?=\n)|domicilio\b)(?=\s?{CAMPO}*\d){SENAS}",  # Domicilio Los Olmos 234
    rf"{CALLE}[\w .']{{0,30}}?[, ]+{PORTAL}(?![/.]\d| años| meses| ?#|[, ]+{TAPADO})",  # C/ Mayor, 5
    rf"{ABRE}{PALABRAS} \d{{1,5}}(?:{PISO}+|(?=, {POSTAL}))",  # Gran Vía 45, 3ºA
    rf"{ABRE}{PALABRAS} \d+\w?(?: \w+)? ?# ?\d+\w? ?- ?\d+{PISO}*",  # Carrera 15A # 93B-60
    rf"\b\d{{1,5}} {LUGAR} (?:street|st|road|rd|avenue|ave|lane|close|crescent|gardens)\b",  # 12 Baker Street
    r"(?<![\w.'])(?:(?:[\w.']+ ){0,3}[\w.']+,? )?s/n\b",  # Lugar de Olmo, s/n
    rf"\b(?:c\.? ?p|c[oó]digo postal|zip)\b[.: ]*\w?\d{{4,6}}\w*(?:[ ,-]+{LUGAR})?",  # C.P. 06700
    rf"(?:{ABRE}|(?<=[,.:\dn–-] )|\(){POSTAL}\)?[ ,-]+{LUGAR}",  # 28013 Madrid
    rf"{ABRE}\(?\d{{4,6}}\)? {LUGAR}{CIERRA}",  # (1824) Lanús
    rf"{LUGAR}[, (]+\d{{5,6}}(?<!000)\)?{CIERRA}",  # Madrid (28013)
    r"(?<!\w)[+(]{0,2}\d(?:\)?[ ./–-]?\(?\d){7,30}(?!\w)",  # ocho cifras o más: un teléfono o un documento
]


def sin_contacto(cv: str) -> str:
    """Sin correos, teléfonos, enlaces, documentos, dirección ni fecha de nacimiento. El nombre se queda."""
    cv = _patron(*INCONFUNDIBLES).sub(QUITADO, cv)
    if nacimiento := _patron(PRIMERA_FECHA).match(cv):
        cv = cv[: nacimiento.start(1)] + QUITADO + cv[nacimiento.end(1) :]
    a_la_vista = _patron(*SE_TAPAN).sub(lambda hallado: TAPADO * len(hallado[0]), cv)
    for dato in reversed(list(_patron(*CONFUNDIBLES).finditer(a_la_vista))):
        cv = cv[: dato.start()] + QUITADO + cv[dato.end() :]
    lineas = []
    for linea in cv.split("\n"):  # Con cada dato se va su separador, y su línea si no tenía más.
        if QUITADO not in linea or (linea := re.sub("[ ,|·•/(-]{0,9}" + QUITADO, "", linea).strip(" ,|·•-")):
            lineas.append(linea)
    return "\n".join(lineas)


def _patron(*formas: str) -> re.Pattern[str]:
    return re.compile("|".join(formas), re.IGNORECASE | re.MULTILINE)
