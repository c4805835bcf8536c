"""Cuánto hablan de lo mismo una oferta y un CV. No prueba nada, pero distingue un oficio de otro."""

from math import sqrt

from agente.empleo.reglas.cv.perfil import Perfil
from agente.empleo.reglas.lexico.credenciales import permisos, titulos
from agente.empleo.reglas.lexico.habilidades import con_implicadas, menciones
from agente.empleo.reglas.lexico.texto import Trozo, raices

MISMO_OFICIO = 0.25  # El coseno de dos textos del mismo oficio rara vez pasa de aquí.


def parecido(oferta: str, perfil: Perfil) -> float | None:
    """De 0 a 1: la media de las raíces y de los saberes en común. `None` si la oferta apenas habla."""
    texto = Trozo.de(oferta)
    idiomas = texto.buscar("idiomas.nombres") + texto.buscar("idiomas.niveles")
    de_todos = permisos(texto) + titulos(texto) + idiomas  # Se piden en cualquier oficio.
    suyas, saberes = raices(texto).difference(*map(raices, de_todos)), con_implicadas(menciones(texto))
    notas = [min(1, len(suyas & perfil.raices) / sqrt(len(suyas) * len(perfil.raices) or 1) / MISMO_OFICIO)]
    notas += [len(saberes & perfil.habilidades) / len(saberes)] if saberes else []
    return round(sum(notas) / len(notas), 2) if len(suyas) > 2 or texto.hay("marcas.puestos") else None
