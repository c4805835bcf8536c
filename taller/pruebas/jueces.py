"""Jueces de guion, para medir el código que rodea al juez. No son modelos: no leen, consultan una tabla."""

import json
import re
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import yaml

from agente._rutas import ruta_de_datos
from agente.empleo import veredictos
from agente.empleo.carta.texto import palabras
from agente.empleo.examen import EXTRAER
from agente.empleo.juez import CONTROLES
from agente.empleo.propuestas import se_pisan
from agente.modelo import Cliente, guion

Responder = Callable[[str], bool]


class Etiqueta(NamedTuple):
    """Un requisito de verdad, y su veredicto."""

    cita: str
    veredicto: str
    obligatorio: bool = True


def etiqueta_de(cita: str, etiquetas: Sequence[Etiqueta]) -> Etiqueta | None:
    """La más parecida entre las que contienen la cita o están contenidas en ella."""
    posibles = [e for e in etiquetas if se_pisan(cita, e.cita)]
    return min(posibles, key=lambda e: len(set(palabras(cita)) ^ set(palabras(e.cita))), default=None)


def contestar(peticion: dict[str, Any], responder: Responder) -> str:
    """Contesta a lo que pregunta `juzgar`: una lista numerada, o una pregunta suelta."""
    final = peticion["messages"][-1]["content"].rsplit("\n\n", 1)[-1]
    preguntas = re.findall(r"(?m)^(\d+\. )(.*)", final) or [("", final)]
    return "\n".join(n + ("sí" if responder(pregunta) else "no") for n, pregunta in preguntas)


def aprobar(pregunta: str) -> bool | None:
    """La respuesta correcta, si es una pregunta de control."""
    return next((buena for control, buena in CONTROLES.items() if f"«{control}»" in pregunta), None)


def terco(*, dice: bool) -> Cliente:
    """Dice a todo que sí, o a todo que no. Al copiar requisitos, da todas las líneas o ninguna."""

    def turno(peticion: dict[str, Any]) -> str:
        if peticion["messages"][0]["content"] != EXTRAER:
            return contestar(peticion, lambda _: dice)
        lineas = peticion["messages"][-1]["content"].splitlines() if dice else []
        return json.dumps({"obligatorios": lineas, "deseables": []})

    return guion(turno, repetir=True)


def de_etiquetas(etiquetas: Sequence[Etiqueta]) -> Cliente:
    """Aprueba el examen y contesta lo que digan las etiquetas: da el techo de lo que el código deja pasar."""
    examen = yaml.safe_load(ruta_de_datos("examen.yaml").read_bytes())

    def lo_pide(pregunta: str) -> bool:
        sabida, suyas = aprobar(pregunta), set(palabras(pregunta.partition("«")[2]))
        return any(suyas == set(palabras(e.cita)) for e in etiquetas) if sabida is None else sabida

    def turno(peticion: dict[str, Any]) -> str:
        orden, texto = (mensaje["content"] for mensaje in peticion["messages"])
        if orden == EXTRAER and texto == examen["oferta"]:
            return json.dumps({"obligatorios": examen["exige"], "deseables": []})
        if orden == EXTRAER:
            listas = {"obligatorios": True, "deseables": False}
            return json.dumps(
                {k: [e.cita for e in etiquetas if e.obligatorio is v] for k, v in listas.items()}
            )
        if orden == veredictos.DICTAMINAR:
            return json.dumps({"dictamenes": _dictaminar(texto, etiquetas)})
        return contestar(peticion, lo_pide)

    return guion(turno, repetir=True)


def _dictaminar(texto: str, etiquetas: Sequence[Etiqueta]) -> list[dict[str, Any]]:
    """Las etiquetas no dan línea ni empleos: cita la línea más parecida, y cuenta todos o ninguno."""
    cv, empleos, pedidos = texto.rsplit("\n\n", 2)
    controles = [Etiqueta(c, "cumplido" if si else "falta") for c, si in CONTROLES.items()]
    dictamenes = []
    for n, cita in re.findall(r"(?m)^(\d+)\. (.*)", pedidos):
        if etiqueta := etiqueta_de(cita, [*etiquetas, *controles]):
            cumple, suyas = etiqueta.veredicto == "cumplido", set(palabras(cita))
            linea = max(cv.splitlines()[1:-1], key=lambda x: (len(suyas & set(palabras(x))), len(x)))
            cuentan = list(range(1, empleos.count("\n") + 1)) if cumple else []
            dictamen = {"requisito": int(n), "linea": linea * cumple, "empleos": cuentan}
            dictamenes.append(dictamen | {"veredicto": etiqueta.veredicto})
    return dictamenes
