"""La prueba de lectura: a un modelo se le cree si juzga bien una oferta difícil cuya solución ya se tiene."""

from typing import Any, Literal

import yaml
from pydantic import create_model

from agente._rutas import ruta_de_datos
from agente.empleo.juez import Cerrado, documentos, pedir_tipado
from agente.empleo.tipos import Descarte
from agente.motor import Contexto

EXAMINAR = (
    "Lee la oferta y el CV, y di de cada punto: no_se_exige, si la oferta no lo pone como obligatorio; "
    "cumplido, si lo exige y la persona lo tiene; falta, si lo exige y no lo tiene."
)
FALLOS_ADMITIDOS = 1
NO_FIABLE = (
    "Este modelo se equivocó al leer una oferta de prueba, así que solo ha elegido los pasos. Los veredictos "
    "y la carta son de las reglas del programa, que dudan más. Un modelo más capaz lo haría mejor."
)


def examinar(ctx: Contexto[Any]) -> dict[str, tuple[str, str]]:
    """Los puntos que el modelo falla, con lo que contestó y lo correcto. Cuesta una petición corta."""
    examen = yaml.safe_load(ruta_de_datos("examen.yaml").read_bytes())
    correctas = examen["respuestas"]
    campos: dict[str, Any] = dict.fromkeys(correctas, (Literal["no_se_exige", "cumplido", "falta"], ...))
    texto = f"{documentos(examen['oferta'], examen['cv'], examen['hoy'])}\n\nPUNTOS\n{', '.join(correctas)}"
    leido = pedir_tipado(ctx, create_model("Examen", __base__=Cerrado, **campos), EXAMINAR, texto, 300)
    dichas = dict.fromkeys(correctas, leido.motivo) if isinstance(leido, Descarte) else leido.model_dump()
    return {punto: (dichas[punto], buena) for punto, buena in correctas.items() if dichas[punto] != buena}
