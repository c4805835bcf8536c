"""Un guion con lo que un buen modelo contestaría a cada petición del agente de empleo."""

import json
from itertools import count

from agente.empleo.carta.redaccion import INVENTADA
from agente.empleo.juez import SI_O_NO
from taller.pruebas.jueces import contestar

FINAL = "Encajas bien, y la carta está lista."
# La segunda frase no calca el CV: solo llega a la carta si además se oye al juez.
CUERPO = (
    "En Mercalia Datos desarrollé en Python un modelo de demanda. "
    "Gracias a ese modelo hubo menos roturas de stock."
)
_numeros = count()


def ve_el_esquema(peticion, campo):
    """Esté en `response_format` o dicho en el hilo."""
    return f'"{campo}"' in json.dumps(peticion.get("response_format")) + peticion["messages"][0]["content"]


def buen_modelo(peticion):
    """El mensaje de respuesta, para la oferta de muestra."""
    if menu := peticion.get("tools"):
        hechas = sum(mensaje["role"] == "tool" for mensaje in peticion["messages"])
        if hechas == len(menu):
            return {"content": FINAL}
        funcion = {"name": menu[hechas]["function"]["name"], "arguments": '{"oferta": "o1"}'}
        llamada = {"id": f"c{next(_numeros):08}", "type": "function", "function": funcion}
        return {"content": None, "tool_calls": [llamada]}
    if ve_el_esquema(peticion, "deseables"):
        requisitos = {"obligatorios": ["Python", "SQL", "GCP", "Inglés B2"], "deseables": ["Docker"]}
        return {"content": json.dumps(requisitos, ensure_ascii=False)}
    if SI_O_NO in peticion["messages"][-1]["content"]:
        return {"content": contestar(peticion, lambda pregunta: INVENTADA not in pregunta)}
    return {"content": CUERPO}


def como_modelo(juez):
    """Un juez de guion, detrás de un proveedor. Si no le llega el esquema, contesta en prosa."""

    def modelo(peticion):
        orden, texto = (mensaje["content"] for mensaje in peticion["messages"])
        hilo = [{"role": "system", "content": orden.partition("\n\n")[0]}, {"role": "user", "content": texto}]
        dicho = juez.chat.completions.create(model="m", messages=hilo).choices[0].message.content
        if dicho.startswith("{") and not ve_el_esquema(peticion, next(iter(json.loads(dicho)))):
            dicho = "Pues depende."
        return {"content": dicho}

    return modelo


def aportaciones_usadas(informe):
    """El informe lleva lo que propuso el modelo, y no lo que habrían hecho las reglas en su lugar."""
    origenes = {requisito.origen for requisito in informe.requisitos} | {informe.origen_carta}
    return origenes == {"modelo"} and CUERPO in informe.carta and not informe.descartes + informe.avisos
