"""De un archivo o un texto pegado a líneas limpias, sea cual sea su formato."""

from agente._lectura import MAX_BYTES, MAX_CARACTERES
from agente.empleo.archivos.lector import EXTENSIONES, leer_archivo, leer_bytes, limpiar_texto

__all__ = ["EXTENSIONES", "MAX_BYTES", "MAX_CARACTERES", "leer_archivo", "leer_bytes", "limpiar_texto"]
