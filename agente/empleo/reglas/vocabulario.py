"""Provisional, hasta que la carta use solo la cara pública."""
# ruff: noqa

from agente.empleo.reglas.lexico.vocabulario import lista as lista, plano as plano
