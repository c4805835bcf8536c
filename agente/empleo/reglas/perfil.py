"""Provisional, hasta que la carta use solo la cara pública."""
# ruff: noqa

from agente.empleo.reglas.cv.empleos import Empleo as Empleo
from agente.empleo.reglas.cv.lineas import Linea as Linea
