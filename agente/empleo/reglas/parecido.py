"""Cuánto hablan de lo mismo una oferta y un CV. No prueba nada, pero distingue un oficio de otro."""

from math import sqrt

from agente.empleo.reglas.cv.perfil import Perfil
from agente.empleo.reglas.lexico.credenciales import permisos, titulos
from agente.empleo.reglas.lexico.habilidades import con_implicadas, nombres_de
from agente.empleo.reglas.lexico.texto import Trozo

MISMO_OFICIO = 0.25  # El coseno de dos textos del mismo oficio rara vez pasa de aquí.


def parecido(oferta: str, perfil: Perfil) -> float | None:
    """De 0 a 1: la media de las raíces y de los saberes en común. `None` si la oferta apenas habla."""
    texto = Trozo.de(oferta)
    de_cualquiera = (
        permisos(texto) + titulos(texto) + texto.buscar("idiomas.nombres") + texto.buscar("idiomas.niveles")
    )
    raices = texto.raices().difference(*(trozo.raices() for trozo in de_cualquiera))
    propias, saberes = perfil.raices, con_implicadas(nombres_de(texto))
    notas = [min(1, len(raices & propias) / sqrt(len(raices) * len(propias) or 1) / MISMO_OFICIO)]
    notas += [len(saberes & perfil.habilidades) / len(saberes)] if saberes else []
    return round(sum(notas) / len(notas), 2) if len(raices) > 2 or texto.hay("marcas.puestos") else None
