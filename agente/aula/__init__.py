"""Lo que solo usan los cuadernos: corregir ejercicios, dibujar figuras y enseñar código."""

from agente.aula.codigo import tapado, ver_codigo, ver_json
from agente.aula.ejecuciones import sin_error
from agente.aula.ejercicios import comprobar

__all__ = ["comprobar", "sin_error", "tapado", "ver_codigo", "ver_json"]
