"""Provisional, hasta que la carta use solo la cara pública."""
# ruff: noqa

from agente.empleo.reglas.lexico.credenciales import CONDUCIR, permisos
from agente.empleo.reglas.lexico.negacion import afirmados_en


def permisos_en(trozo):
    return {m.etiqueta for m in afirmados_en(trozo, permisos)}
