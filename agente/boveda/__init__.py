"""Una bóveda PDM para aprender, y las herramientas con que un agente trabaja en ella."""

from agente.boveda.almacen import Boveda
from agente.boveda.herramientas import (
    HERRAMIENTAS,
    buscar_archivos,
    cambiar_estado,
    donde_se_usa,
    listos_para_liberar,
    que_bloquea,
    ver_archivo,
)
from agente.boveda.piloto import EJEMPLOS, crear, sin_modelo
from agente.boveda.reglas import impedimentos
from agente.boveda.tipos import Archivo

__all__ = [
    "EJEMPLOS",
    "HERRAMIENTAS",
    "Archivo",
    "Boveda",
    "buscar_archivos",
    "cambiar_estado",
    "crear",
    "donde_se_usa",
    "impedimentos",
    "listos_para_liberar",
    "que_bloquea",
    "sin_modelo",
    "ver_archivo",
]
