"""Jueces de guion, para medir el código que rodea al modelo. No son modelos: no leen, consultan una tabla."""

import json
import re
from collections.abc import Sequence
from typing import Any, NamedTuple

import yaml

from agente._rutas import ruta_de_datos
from agente.empleo.carta.redaccion import COTEJAR
from agente.empleo.encaje import calcular_encaje
from agente.empleo.examen import EXAMINAR
from agente.empleo.propuestas import LEER
from agente.empleo.reglas.lexico.texto import Trozo
from agente.empleo.tipos import Cotejo
from agente.empleo.veredictos import SOPESAR
from agente.modelo import Cliente, guion

EXAMEN = yaml.safe_load(ruta_de_datos("examen.yaml").read_bytes())["respuestas"]


class Etiqueta(NamedTuple):
    """Un requisito de verdad, y su veredicto."""

    cita: str
    veredicto: str
    obligatorio: bool = True


def _palabras(texto: str) -> set[str]:
    return set(Trozo.de(texto).palabras)


def etiqueta_de(cita: str, etiquetas: Sequence[Etiqueta]) -> Etiqueta | None:
    """La más parecida entre las que contienen la cita o están contenidas en ella."""
    suyas = _palabras(cita)
    posibles = [e for e in etiquetas if suyas <= _palabras(e.cita) or _palabras(e.cita) <= suyas]
    return min(posibles, key=lambda e: len(suyas ^ _palabras(e.cita)), default=None)


def terco(*, dice: bool) -> Cliente:
    """Dice a todo que sí, o a todo que no."""
    return guion(json.dumps(dict.fromkeys(EXAMEN, "cumplido" if dice else "falta")), repetir=True)


def de_etiquetas(etiquetas: Sequence[Etiqueta]) -> Cliente:
    """Pasa la prueba de lectura y contesta lo que digan las etiquetas. No escribe cartas."""
    return guion(lambda p: json.dumps(dicho) if (dicho := contestar(p, etiquetas)) else "", repetir=True)


def contestar(peticion: dict[str, Any], etiquetas: Sequence[Etiqueta]) -> dict[str, Any] | None:
    """La respuesta a una petición tipada de las herramientas; `None` si pide la carta."""
    orden, texto = (mensaje["content"] for mensaje in peticion["messages"][:2])
    numeradas = re.findall(r"(?m)^(\d+)\. (?:\(.*?\) )?(.*)", texto.rpartition("\n\n")[2])
    if orden.startswith(EXAMINAR):
        return dict(EXAMEN)
    if orden.startswith(LEER):
        pedidos = [{"cita": e.cita, "clase": "otro", "obligatorio": e.obligatorio} for e in etiquetas]
        return {"puesto": "", "empresa": "", "requisitos": pedidos}
    if orden.startswith(SOPESAR):
        lineas = texto.rpartition("\n\nREQUISITOS")[0].rpartition("\nCV\n")[2].splitlines()
        dictamenes = [
            _dictamen(int(n), e, lineas) for n, cita in numeradas if (e := etiqueta_de(cita, etiquetas))
        ]
        encaje = calcular_encaje([Cotejo.model_validate(etiqueta._asdict()) for etiqueta in etiquetas])
        return {"dictamenes": dictamenes, "motivo": "Lo dicen las etiquetas.", "encaje": encaje}
    if orden.startswith(COTEJAR):
        return {"frases": [{"numero": int(n), "respaldada": True} for n, _ in numeradas]}
    return None


def _dictamen(n: int, etiqueta: Etiqueta, lineas: list[str]) -> dict[str, Any]:
    """Las etiquetas no dan la línea del CV: cita la más parecida."""
    suyas = _palabras(etiqueta.cita)
    linea = max(lineas, key=lambda x: (len(suyas & _palabras(x)), len(x)))
    citas = [linea] if etiqueta.veredicto == "cumplido" else []
    return {"requisito": n, "citas": citas, "periodos": [], "motivo": "", "veredicto": etiqueta.veredicto}
