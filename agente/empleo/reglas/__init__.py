"""Lectura de ofertas y CV sin modelo, por etapas: `lexico`, `oferta`, `cv` y `veredictos`."""

from agente.empleo.reglas.cv.empleos import Empleo, meses_de
from agente.empleo.reglas.cv.lineas import Linea
from agente.empleo.reglas.cv.perfil import IdiomaDelCV, Perfil, leer_perfil
from agente.empleo.reglas.lexico.fechas import Periodo
from agente.empleo.reglas.lexico.idiomas import idiomas_en, lengua_de
from agente.empleo.reglas.lexico.nombrados import Nombrado, habilidades_en, nombrados_en
from agente.empleo.reglas.lexico.vocabulario import plano
from agente.empleo.reglas.oferta.contraste import contrastar, requisitos_de
from agente.empleo.reglas.oferta.puesto import puesto_de
from agente.empleo.reglas.oferta.requisitos import extraer_requisitos
from agente.empleo.reglas.veredictos.cotejo import cotejar, meses_pedidos

__all__ = [
    "Empleo",
    "IdiomaDelCV",
    "Linea",
    "Periodo",
    "Nombrado",
    "Perfil",
    "contrastar",
    "cotejar",
    "extraer_requisitos",
    "habilidades_en",
    "idiomas_en",
    "leer_perfil",
    "lengua_de",
    "meses_de",
    "meses_pedidos",
    "nombrados_en",
    "plano",
    "puesto_de",
    "requisitos_de",
]
from agente.empleo.reglas.lexico.texto import Trozo
from agente.empleo.reglas.lexico.fechas import duracion, periodo, sumar
from agente.empleo.reglas.lexico.idiomas import idiomas_pedidos
from agente.empleo.reglas.oferta.puesto import empresa_de
from agente.empleo.reglas.lexico.nombrados import herramientas_en
