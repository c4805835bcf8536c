"""El nombre del puesto: el de su rótulo, el del título o el que sigue a «buscamos»."""

import re

from agente.empleo.reglas.lexico.texto import Trozo
from agente.empleo.reglas.lexico.vocabulario import lista
from agente.empleo.reglas.oferta.senales import Marca, cabezas, marcas
from agente.empleo.reglas.oferta.zonas import encabezados

ARRANQUE = 1500  # El puesto se nombra al principio.
ROTULO = re.compile(r"(?:^|\n|\. )\W{0,4}(?:puesto|cargo|vacante|posi[ct]ion|job title|role|lloc)\W{0,2}:")
REFERENCIA = re.compile(r"\(?\bref\b[.: ].*|^[\W\d]{5,}|^\d+ puestos de |^oferta(?: de \w+)?:", re.IGNORECASE)
PRESENTACION = re.compile(r"(?:^|\n|descripcion:|puestos? de|\bun/a)\W*$")
EMPRESA = re.compile(
    r"(?:^(?:Empresa|Company): *|\A.+\n(?=.* · ))([A-ZÁÉÍÓÚ][\w&]+(?: (?:de |del |la )?[A-ZÁÉÍÓÚ][\w&]+){0,3})"
    r"(?= \(| · |,? S\.|\.?$)",
    re.MULTILINE,
)
FINAL = re.compile(
    r"[\n,;:(!?|]|(?<=\w)\*|(?<!aux)\.(?:\s|$)|\s-\s|\s(?:para|per|con|amb|en|que|y|a|al|se|with|to|for|in|at|who|experiencia)\s"
)


def puesto_de(texto: str) -> str:
    """El nombre del puesto, o nada si el texto no lo da."""
    oferta = Trozo.de(texto[:ARRANQUE])
    titulo = _titulo(oferta)
    con_oficio = titulo if Trozo.de(titulo).buscar("marcas.puestos") else ""
    rotulo = ROTULO.search(oferta.plano)
    rotulado = _hasta_el_final(oferta.entre(rotulo.end(), oferta.fin)) if rotulo else ""
    puesto = con_oficio or rotulado or _el_buscado(oferta) or titulo
    return "" if Trozo.de(puesto).buscar("marcas.ordenes") else re.sub(r"\b(?: /|/ )\b", "/", puesto)


def _titulo(oferta: Trozo) -> str:
    """La primera línea, si es breve y no es una frase, un encabezado ni un requisito."""
    linea = next(oferta.partir(re.compile(r"\n")), oferta)
    titulo = " ".join(REFERENCIA.sub("", linea.cita.strip(" #*_\r\ufeff")).split()).strip(" .*-")
    es_frase = len(titulo) > 90 or len(titulo.split()) > 12 or re.search(r"[:?!]|\bun/a ", titulo.lower())
    if es_frase or marcas(linea) or any(encabezados(linea)):
        return ""
    es_todo = not oferta.despues(linea).palabras
    if linea.hay("marcas.puestos"):
        return "" if es_todo and cabezas(linea) else titulo
    otra_cosa = cabezas(linea) or linea.hay("idiomas.nombres") or linea.solo("marcas.colas")
    return "" if es_todo or otra_cosa or "." in titulo or len(linea.palabras) > 6 else titulo


def _el_buscado(oferta: Trozo) -> str:
    """El primer oficio que sigue de cerca a un «buscamos», o que abre una de las primeras frases."""
    for oficio in oferta.buscar("marcas.puestos"):
        antes = oferta.antes(oficio)
        huecos = [verbo.hueco(oficio) for verbo in marcas(antes, Marca.BUSCA)[-1:]]
        buscado = any(len(h.palabras) <= 7 and "." not in h.plano and not cabezas(h) for h in huecos)
        if buscado or (len(antes.palabras) < 30 and PRESENTACION.search(antes.plano[-20:])):
            return _hasta_el_final(oferta.entre(oficio.inicio, oferta.fin))
    return ""


def _hasta_el_final(resto: Trozo) -> str:
    nombre = next(resto.partir(FINAL), resto.entre(0, 0))
    for titulo in encabezados(nombre):
        nombre = nombre.antes(titulo) if titulo.inicio < nombre.fin else nombre
    palabras = nombre.sueltas()[:7]
    while palabras and palabras[-1].etiqueta in lista("marcas.enlaces"):
        palabras.pop()
    return palabras[0].unir(palabras[-1]).cita if palabras else ""


def empresa_de(texto: str) -> str:
    """Solo si lleva su rótulo o abre la segunda línea: mejor sin nombre que con uno equivocado."""
    hallada = EMPRESA.search(texto[:ARRANQUE])
    return hallada[1] if hallada and not Trozo.de(hallada[1]).hay("marcas.presume", "marcas.puestos") else ""
