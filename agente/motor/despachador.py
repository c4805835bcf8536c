"""Llamar: del nombre y el JSON que escribe el modelo a una función de Python."""

import json
from collections.abc import Sequence
from typing import Any

from openai import OpenAIError
from pydantic import ValidationError

from agente.motor.contexto import Contexto
from agente.motor.estado import Llamada
from agente.motor.guardarrailes import Parada
from agente.motor.herramienta import Herramienta
from agente.motor.resultados import ErrorDeHerramienta, Fallo, legible


def despachar(llamada: Llamada, herramientas: Sequence[Herramienta], ctx: Contexto[Any] | None = None) -> Any:
    """Ejecuta una llamada. Lo que salga mal vuelve como un `Fallo` que el modelo puede leer."""
    ctx = ctx or Contexto(None)
    menu = {h.nombre: h for h in herramientas}
    if llamada.nombre not in menu:
        return Fallo(error="herramienta_desconocida", detalle=f"Usa una de estas: {', '.join(menu)}.")
    herramienta = menu[llamada.nombre]
    try:
        argumentos = validar(herramienta, llamada.argumentos)
        if not herramienta.escribe:
            return legible(herramienta.ejecutar(ctx, **argumentos))
        if ctx.compuerta is None:
            return Fallo(error="sin_compuerta", detalle="Una escritura necesita una compuerta.")
        return ctx.compuerta.cruzar(herramienta, argumentos, ctx)
    except ErrorDeHerramienta as previsto:
        return previsto.fallo
    except (Parada, OpenAIError):
        raise  # un límite o una conexión caída no los arregla el modelo: paran el bucle
    except Exception as error:
        # El texto de una excepción puede llevar rutas o secretos: a la traza sí, al modelo no.
        return Fallo(error="fallo_interno", detalle=type(error).__name__, causa=str(error))


def validar(herramienta: Herramienta, texto: str) -> dict[str, Any]:
    """Los argumentos ya comprobados contra los tipos de la función."""
    try:
        return dict(herramienta.argumentos.model_validate_json(texto.strip() or "{}"))
    except ValidationError as error:
        problemas = error.errors()
    if not problemas[0]["loc"]:
        raise ErrorDeHerramienta("json_roto", "Los argumentos deben ser un objeto JSON.")
    quejas = dict.fromkeys(_queja(herramienta, str(p["loc"][0]), len(p["loc"]), p["type"]) for p in problemas)
    raise ErrorDeHerramienta("argumentos_invalidos", " ".join(quejas))


def _queja(herramienta: Herramienta, campo: str, profundidad: int, tipo: str) -> str:
    # Con palabras propias: las de pydantic cambian con su versión, y con ellas las grabaciones.
    if profundidad == 1 and tipo in ("missing", "extra_forbidden"):
        return f"{'Falta' if tipo == 'missing' else 'Sobra'} «{campo}»."
    esperado = {k: v for k, v in herramienta.parametros["properties"][campo].items() if k != "description"}
    return f"«{campo}» debe cumplir {json.dumps(esperado, ensure_ascii=False)}."
