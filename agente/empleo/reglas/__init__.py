"""Lectura de ofertas y CV sin modelo: reglas generales sobre las tablas de `datos/vocabulario`."""

from agente.empleo.reglas.contraste import contrastar, requisitos_de
from agente.empleo.reglas.cotejo import cotejar, meses_pedidos, respalda
from agente.empleo.reglas.habilidades import habilidades_en
from agente.empleo.reglas.idiomas import idiomas_en, lengua_de
from agente.empleo.reglas.perfil import Empleo, Perfil, leer_perfil
from agente.empleo.reglas.puesto import puesto_de
from agente.empleo.reglas.requisitos import extraer_requisitos

__all__ = [
    "Empleo",
    "Perfil",
    "contrastar",
    "cotejar",
    "extraer_requisitos",
    "habilidades_en",
    "idiomas_en",
    "leer_perfil",
    "lengua_de",
    "meses_pedidos",
    "puesto_de",
    "requisitos_de",
    "respalda",
]
