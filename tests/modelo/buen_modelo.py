"""Un guion con lo que un buen modelo contestaría a cada petición del agente de empleo."""

import json
from itertools import count

from taller.pruebas.jueces import Etiqueta, contestar

FINAL = "Encajas bien, y la carta está lista."
ETIQUETAS = [
    *(Etiqueta(cita, "cumplido") for cita in ("Python", "SQL", "GCP", "Inglés B2")),
    Etiqueta("Docker", "falta", obligatorio=False),
]
CUERPO = (
    "En Mercalia Datos desarrollé en Python un modelo de demanda. "
    "Gracias a ese modelo hubo menos roturas de stock en las tiendas."
)
_numeros = count()


def ve_el_esquema(peticion, campo):
    """Esté en `response_format` o dicho en el hilo."""
    return f'"{campo}"' in json.dumps(peticion.get("response_format")) + peticion["messages"][0]["content"]


def buen_modelo(peticion):
    """El mensaje de respuesta, para la oferta de muestra. Si no le llega el esquema, contesta en prosa."""
    if menu := peticion.get("tools"):
        hechas = sum(mensaje["role"] == "tool" for mensaje in peticion["messages"])
        if hechas == len(menu):
            return {"content": FINAL}
        funcion = {"name": menu[hechas]["function"]["name"], "arguments": '{"oferta": "o1"}'}
        llamada = {"id": f"c{next(_numeros):08}", "type": "function", "function": funcion}
        return {"content": None, "tool_calls": [llamada]}
    if (dicho := contestar(peticion, ETIQUETAS)) is None:
        return {"content": CUERPO}
    lo_ve = ve_el_esquema(peticion, next(iter(dicho)))
    return {"content": json.dumps(dicho, ensure_ascii=False) if lo_ve else "Pues depende."}


def aportaciones_usadas(informe):
    """El informe lleva lo que propuso el modelo, y no lo que habrían hecho las reglas en su lugar."""
    origenes = {requisito.origen for requisito in informe.requisitos} | {informe.origen_carta}
    return (
        origenes == {"modelo"}
        and informe.motivo
        and CUERPO in informe.carta
        and not informe.descartes + informe.avisos
    )
