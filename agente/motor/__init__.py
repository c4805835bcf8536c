"""El motor: bucle, esquemas, despachador, guardarraíles, traza y compuerta. Vale para cualquier tarea."""

from agente.motor.agente import Agente
from agente.motor.bucle import bucle, observar
from agente.motor.compuerta.almacen import ConIdentidad, ConRegistro, ConRelectura, ConTransaccion
from agente.motor.compuerta.aprobador import NadieDecide, pausar
from agente.motor.compuerta.base import ErrorDeBase
from agente.motor.compuerta.cambios import Asiento, Cambio, Propuesta, Vista
from agente.motor.compuerta.compuerta import Compuerta
from agente.motor.compuerta.desenlaces import Hecho, NoHecho, SinEfecto
from agente.motor.compuerta.registro import Registro
from agente.motor.contexto import Contexto
from agente.motor.despachador import despachar
from agente.motor.esquemas import escritura, esquema_plano, lectura
from agente.motor.estado import Estado, Gasto, Llamada
from agente.motor.ficha import ficha_de
from agente.motor.guardarrailes import Limites, Parada
from agente.motor.herramienta import Herramienta
from agente.motor.respuestas import Respuesta, RespuestaInservible
from agente.motor.resultados import ErrorDeHerramienta, Fallo, Resultado
from agente.motor.traza import Actua, Evento, Fin, Inicio, Observa, Piensa

__all__ = [
    "Actua",
    "Agente",
    "Asiento",
    "Cambio",
    "Compuerta",
    "ConIdentidad",
    "ConRegistro",
    "ConRelectura",
    "ConTransaccion",
    "Contexto",
    "ErrorDeBase",
    "ErrorDeHerramienta",
    "Estado",
    "Evento",
    "Fallo",
    "Fin",
    "Gasto",
    "Hecho",
    "Herramienta",
    "Inicio",
    "Limites",
    "Llamada",
    "NadieDecide",
    "NoHecho",
    "Observa",
    "Parada",
    "Piensa",
    "Propuesta",
    "Registro",
    "Respuesta",
    "RespuestaInservible",
    "Resultado",
    "SinEfecto",
    "Vista",
    "bucle",
    "despachar",
    "escritura",
    "esquema_plano",
    "ficha_de",
    "lectura",
    "observar",
    "pausar",
]
