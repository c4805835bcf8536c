"""El nombre del puesto y el de la empresa. Mejor ninguno que uno equivocado."""

import re

from agente.empleo.reglas.lexico.texto import Trozo
from agente.empleo.reglas.oferta.apartados import encabezados

ARRANQUE = 1500  # Se nombran al principio.
PRESENTA = r"\b(?:puesto|cargo|vacante|posi[ct]ion|job title)\W{0,2}:|\bbus[cq]\w+|\bun/a\b|\bprecisa\w*"
REFERENCIA = re.compile(r"\(?\bref\b[.: ].*|^[\W\d]{5,}|^\d+ puestos de |^oferta(?: de \w+)?:", re.IGNORECASE)
FINAL = r"[\n,;:(!?|]|(?<=\w)\*|(?<!aux)\.(?:\s|$)|\s(?:-|para|per|con|amb|en|que|y|a|al|se|with|to|for|in)\s"
EMPRESA = re.compile(
    r"(?:^(?:Empresa|Company): *|\A.+\n(?=.* · ))"
    r"([A-ZÁÉÍÓÚ][\w&]+(?: (?:de |del |la )?[A-ZÁÉÍÓÚ][\w&]+){0,3})"
    r"(?= \(| · |,? S\.|\.?$)",
    re.MULTILINE,
)


def puesto_de(texto: str) -> str:
    """La primera línea, si parece un título; si no, el oficio que sigue a «puesto:» o a «buscamos»."""
    oferta = Trozo.de(texto[:ARRANQUE])
    linea, *otras = oferta.partir("\n") or [oferta]
    titulo = " ".join(REFERENCIA.sub("", linea.cita.strip(" #*_\r\ufeff")).split()).strip(" .*-")
    es_frase = len(titulo.split()) > 12 or re.search(r"[:?!]", titulo) or not otras
    if es_frase or linea.hay("marcas.marcas", "marcas.ordenes") or any(encabezados(linea)):
        titulo = ""
    if titulo and linea.hay("marcas.puestos"):
        return titulo
    for presenta in oferta.hallar(PRESENTA):
        cerca = oferta.entre(presenta.fin, presenta.fin + 40)
        es_rotulo = ":" in presenta.plano and not presenta.pisa(*encabezados(oferta))
        for desde in (cerca.sueltas if es_rotulo else cerca.buscar("marcas.puestos"))[:1]:
            palabras = oferta.entre(desde.inicio, oferta.fin).partir(FINAL)[0].sueltas
            if len(palabras) <= 7:
                return palabras[0].unir(palabras[-1]).cita
    return titulo if len(linea.palabras) <= 6 and not linea.hay("marcas.cabezas") else ""


def empresa_de(texto: str) -> str:
    """Solo si lleva su rótulo o abre la segunda línea, delante de «·»."""
    nombre = hallada[1] if (hallada := EMPRESA.search(texto[:ARRANQUE])) else ""
    return "" if Trozo.de(nombre).hay("marcas.presume", "marcas.puestos", "marcas.anonimas") else nombre
