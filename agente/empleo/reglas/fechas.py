"""Provisional, hasta que la carta use solo la cara pública."""
# ruff: noqa

from agente.empleo.reglas.lexico.fechas import contar_meses as contar_meses
