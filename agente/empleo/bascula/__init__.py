"""La báscula del agente de empleo: sus casos en YAML y sus medidas, sobre `agente.bascula`."""

from agente.bascula import Pesada, comparar
from agente.empleo.bascula.casos import Caso, Esperado, cargar_casos
from agente.empleo.bascula.nota import pesar

__all__ = ["Caso", "Esperado", "Pesada", "cargar_casos", "comparar", "pesar"]
