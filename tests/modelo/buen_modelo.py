"""Lo que un buen modelo contestaría a cada petición del agente de empleo, con la oferta de muestra."""

import json
from functools import cache
from itertools import count

from agente.empleo import Candidatura

FINAL = "Encajas bien, y la carta está lista."
_numeros = count()


@cache
def carta():
    return Candidatura.de_muestra().correr().carta


def buen_modelo(peticion):
    """El mensaje de respuesta. Lee el esquema esté en `response_format` o dicho en el hilo."""
    if menu := peticion.get("tools"):
        hechas = sum(mensaje["role"] == "tool" for mensaje in peticion["messages"])
        if hechas == len(menu):
            return {"content": FINAL}
        funcion = {"name": menu[hechas]["function"]["name"], "arguments": '{"oferta": "o1"}'}
        llamada = {"id": f"c{next(_numeros):08}", "type": "function", "function": funcion}
        return {"content": None, "tool_calls": [llamada]}
    if '"deseables"' in json.dumps(peticion.get("response_format")) + peticion["messages"][0]["content"]:
        requisitos = {"obligatorios": ["Python", "SQL", "GCP", "Inglés B2"], "deseables": ["Docker"]}
        return {"content": json.dumps(requisitos, ensure_ascii=False)}
    return {"content": carta()}


def aportaciones_usadas(informe):
    """El informe lleva lo que propuso el modelo, y no lo que habrían hecho las reglas en su lugar."""
    origenes = {requisito.origen for requisito in informe.requisitos}
    return origenes == {informe.origen_carta} == {"modelo"} and not informe.descartes
