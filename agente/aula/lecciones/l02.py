"""Lección 02: el dibujo de las citas y los correctores."""

import json
import re
from collections.abc import Callable, Sequence
from textwrap import fill, shorten

from pydantic import BaseModel, ValidationError

from agente.aula.ejercicios import Funcion, exigir, probar
from agente.aula.figuras import COLORES, caja, diagrama, rotulo, unir, ver_figura


def dibujar_citas(casos: Sequence[tuple[str, Sequence[str]]], esta_en: Callable[[str, str], bool]) -> None:
    """Cada oferta junto a las citas que propuso el modelo, unidas a la línea en la que aparecen."""
    figura, eje = diagrama(9.5, 4.3, xlim=(0, len(casos) - 0.04), ylim=(10.6, -1.4))
    eje.vlines([x - 0.04 for x in range(1, len(casos))], -1.4, 10.6, COLORES["gris"], ":")
    relato = []
    for x, (texto, citas) in enumerate(casos):
        rotulo(eje, x, -1, "La oferta dice", weight="bold", ha="left")
        rotulo(eje, x + 0.72, -1, "El modelo propone", weight="bold")
        lineas = {
            linea: rotulo(eje, x, y, shorten(linea, 34, placeholder="…"), size=9, ha="left")
            for y, linea in enumerate(filter(None, texto.splitlines()))
        }
        for n, cita in enumerate(citas):
            sitio = next((escrita for linea, escrita in lineas.items() if esta_en(cita, linea)), None)
            y = sitio.get_position()[1] if sitio else 0.4 + n * min(2, 9.5 / max(len(citas) - 1, 1))
            signo, color = ("✓", "bien") if sitio else ("✗", "mal")
            propuesta = caja(eje, x + 0.72, y, fill(f"{signo} {cita}", 22), color, size=9)
            if sitio:
                unir(eje, sitio, propuesta, color, "<|-")
            relato.append(f"{cita}, {'unida a su línea' if sitio else 'sin línea'}")
    ver_figura(figura, f"Cada oferta junto a lo que propuso el modelo: {'; '.join(relato)}.")


def ejercicio_1(tipo: type[BaseModel]) -> str:
    def admite(**cambios: object) -> bool:
        try:
            tipo.model_validate_json(json.dumps({"modalidad": "remota", "sueldo": 30000} | cambios))
        except ValidationError:
            return False
        return True

    exigir(isinstance(tipo, type) and issubclass(tipo, BaseModel), "Condiciones debe heredar de BaseModel.")
    if not tipo.model_fields:
        raise NotImplementedError
    exigir(set(tipo.model_fields) == {"modalidad", "sueldo"}, "Los campos son dos: modalidad y sueldo.")
    modalidades = ("híbrida", "presencial", "remota")
    for modalidad in modalidades:
        exigir(admite(modalidad=modalidad), f"Tu tipo rechaza «{modalidad}» con un sueldo de 30000.")
    exigir(not admite(modalidad="a convenir"), "Tu tipo admite cualquier modalidad: ciérrala con Literal.")
    # Cualquier otro valor de una lista cerrada está escrito en el esquema.
    escritos = re.findall(r'"([^"]*)"', json.dumps(tipo.model_json_schema(), ensure_ascii=False))
    sobran = {texto for texto in escritos if admite(modalidad=texto)}.difference(modalidades)
    exigir(not sobran, f"Solo hay tres modalidades: sobra «{'», «'.join(sorted(sobran))}».")
    for sueldo in ("competitivo", 30000.5):
        exigir(not admite(sueldo=sueldo), f"Tu tipo admite el sueldo «{sueldo}», que no es un número entero.")
    exigir(
        admite(sueldo=None) and admite(modalidad=None),
        "Los dos campos deben admitir None: si la oferta calla un dato, el modelo no tendrá que inventarlo.",
    )
    exigir(
        all(campo.is_required() for campo in tipo.model_fields.values()),
        "Quita los valores por defecto: con strict, todos los campos tienen que venir, aunque sea con null.",
    )
    exigir(not admite(horario="de tarde"), 'Tu tipo admite campos de más: conserva extra="forbid".')
    return "Ahora «no lo dice» es una respuesta válida."


def ejercicio_2(ascendidos: Funcion) -> str:
    oferta = "Requisitos:\n- Python\n- SQL\n- JavaScript\n\nSe valora:\n- Docker\n- SQL avanzado\n- Java"
    probar(
        ascendidos,
        (["Python", "Docker"], oferta, ["Docker"], "La oferta exige Python y valora Docker."),
        (["SQL"], oferta, [], "SQL sale en las dos partes: si se exige, no es un ascenso."),
        (["Rust"], oferta, [], "Rust no está en la oferta: es un invento, no un ascenso."),
        (["Java"], oferta, ["Java"], "Se exige JavaScript y se valora Java: compara con esta_en."),
        (["Java", "docker"], oferta, ["Java", "docker"], "Las dos solo se valoran: van todas, y tal cual."),
        (["SQL"], "Requisitos:\n- SQL", [], "Sin «Se valora», no puede haber ascensos."),
        (["Python"], "Pide Excel.\nSe valora:\n- Python", ["Python"], "Otra oferta solo valora Python."),
    )
    return "Acabas de evitar que alguien descarte una oferta por algo que solo sumaba puntos."
