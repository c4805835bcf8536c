"""Provisional, hasta que la carta use solo la cara pública."""
# ruff: noqa

from agente.empleo.reglas.lexico.habilidades import *
from agente.empleo.reglas.lexico.negacion import afirmados_en


def afirmadas(trozo):
    return {m.etiqueta for m in afirmados_en(trozo, menciones)}
