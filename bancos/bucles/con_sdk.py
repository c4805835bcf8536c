"""La referencia: el bucle mínimo sobre el SDK, sin validación, límites ni traza.

Envía las mismas peticiones que el motor, porque el SDK cobra por cada campo que convierte.
"""

import json
from collections.abc import Callable
from typing import Any

from openai import OpenAI
from tarea import CLAVE, FUNCIONES, MODELO, PETICION, competir


def anuncio(nombre: str, descripcion: str, **tipos: str) -> Any:
    campos = {campo: {"type": tipo} for campo, tipo in tipos.items()}
    parametros = {
        "type": "object",
        "properties": campos,
        "required": list(campos),
        "additionalProperties": False,
    }
    funcion = {"name": nombre, "description": descripcion, "parameters": parametros}
    return {"type": "function", "function": funcion}


MENU = [
    anuncio("ver_precio", "Da el precio de un producto.", producto="string"),
    anuncio("ver_existencias", "Dice cuántas unidades quedan.", producto="string"),
    anuncio("ver_plazo", "Dice cuánto tarda un envío.", producto="string", unidades="integer"),
]


def preparar(url: str) -> Callable[[], object]:
    cliente = OpenAI(base_url=url, api_key=CLAVE)

    def correr() -> object:
        hilo: list[Any] = [{"role": "user", "content": PETICION}]
        while True:
            respuesta = cliente.chat.completions.create(
                model=MODELO, messages=hilo, tools=MENU, temperature=0, max_tokens=1_000
            )
            mensaje: Any = respuesta.choices[0].message
            if not mensaje.tool_calls:
                return mensaje.content
            pedidas: list[Any] = []  # a mano, que cuesta menos que `mensaje.to_dict()`
            hilo.append({"role": "assistant", "content": "", "tool_calls": pedidas})
            for llamada in mensaje.tool_calls:
                funcion = {"name": llamada.function.name, "arguments": llamada.function.arguments}
                pedidas.append({"id": llamada.id, "type": "function", "function": funcion})
                resultado = FUNCIONES[funcion["name"]](**json.loads(funcion["arguments"]))
                hilo.append({"role": "tool", "tool_call_id": llamada.id, "content": resultado})

    return correr


if __name__ == "__main__":
    competir(preparar)
