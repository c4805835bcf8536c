"""Qué frases de un borrador calcan los datos del CV. Esas las prueba el código, y no necesitan juez."""

import re
from collections.abc import Iterator

from agente.empleo.carta.cifras import cifras_en
from agente.empleo.carta.material import Material
from agente.empleo.carta.texto import frases_de, llano, pista, raices, tabla


def sin_calcar(cuerpo: str, material: Material) -> Iterator[str]:
    """Las frases que dicen algo más que los datos de un solo empleo, o que los demás datos."""
    lengua, etapas = material.lengua, material.etapas()
    otros = [material.resumen(), material.titulo(), *material.herramientas(), *material.permisos()]
    otros += [" ".join(idioma) for idioma in material.idiomas()]
    etapa = None
    for frase in frases_de(cuerpo):
        # «Allí…» habla del último empleo nombrado.
        etapa = next((e for e in etapas if llano(e.empresa or e.cargo) in llano(frase)), etapa)
        if _sale_de(frase, otros, lengua):
            continue
        if etapa:
            sin_tiempo = pista(lengua, "ahora" if etapa.actual else "antes").sub("", llano(frase))
            if _sale_de(sin_tiempo, [etapa.cargo, etapa.empresa, *etapa.tareas], lengua):
                continue
        yield frase


def _sale_de(frase: str, datos: list[str], lengua: str) -> bool:
    """Un dato solo presta sus palabras a quien conserva la primera: el «colaboré» de «colaboré en X»."""
    dichas = set(_con_peso(frase, lengua))
    trozos = (_con_peso(trozo, lengua) for dato in datos for trozo in re.split(r"[,;] ", dato))
    return dichas <= {palabra for trozo in trozos if trozo and trozo[0] in dichas for palabra in trozo}


def _con_peso(texto: str, lengua: str) -> list[str]:
    """Las raíces del texto, en orden y sin nexos; después, sus cifras."""
    sueltas = re.findall(r"[^\W\d]\w*", pista(lengua, "nexos").sub("", llano(texto)))
    propias = [raiz for p in sueltas if p not in tabla(lengua)["numeros"] for raiz in raices(p) or {p}]
    return propias + [f"{cifra.valor} {cifra.unidad}" for cifra in cifras_en(texto, lengua)]
