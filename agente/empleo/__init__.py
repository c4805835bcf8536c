"""El agente de empleo: sopesa una oferta frente a un CV y redacta la carta."""

from agente.empleo.archivos import leer_archivo
from agente.empleo.candidatura import Candidatura, Informe
from agente.empleo.expediente import Expediente
from agente.empleo.herramientas import (
    HERRAMIENTAS,
    analizar_oferta,
    buscar_ofertas,
    match_cv,
    redactar_borrador,
)
from agente.empleo.resultados import Valoracion
from agente.empleo.tipos import Cotejo

__all__ = [
    "HERRAMIENTAS",
    "Candidatura",
    "Cotejo",
    "Expediente",
    "Informe",
    "Valoracion",
    "analizar_oferta",
    "buscar_ofertas",
    "leer_archivo",
    "match_cv",
    "redactar_borrador",
]
