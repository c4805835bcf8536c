"""Lo que se puede leer de una oferta y de un CV sin modelo. Lo que no está claro queda en «dudoso»."""

from agente.empleo.reglas.cv.perfil import Perfil, leer_perfil
from agente.empleo.reglas.lexico.idiomas import idiomas_en, lengua_de
from agente.empleo.reglas.lexico.negacion import habilidades_en
from agente.empleo.reglas.oferta.puesto import empresa_de, puesto_de
from agente.empleo.reglas.oferta.requisitos import extraer_requisitos
from agente.empleo.reglas.veredictos.cotejo import cotejar

__all__ = [
    "Perfil",
    "cotejar",
    "empresa_de",
    "extraer_requisitos",
    "habilidades_en",
    "idiomas_en",
    "leer_perfil",
    "lengua_de",
    "puesto_de",
]
