"""Lección 02: el dibujo de las citas y los correctores."""

import json
import textwrap
from collections.abc import Callable, Sequence
from typing import Any

from pydantic import BaseModel, ValidationError

from agente.aula.ejercicios import exigir
from agente.aula.figuras import COLORES, caja, lienzo, ver_figura


def dibujar_citas(casos: Sequence[tuple[str, Sequence[str]]], esta_en: Callable[[str, str], bool]) -> None:
    """Cada oferta junto a las citas que propuso el modelo, unidas a la línea en la que aparecen."""
    figura, _ = lienzo(9.5, 4.3, columnas=len(casos))
    relato = []
    for eje, (texto, citas) in zip(figura.axes, casos, strict=True):
        eje.set(xlim=(0, 1), ylim=(-10.6, 1.4))
        eje.axis("off")
        eje.text(0, 1, "La oferta dice", weight="bold")
        eje.text(0.76, 1, "El modelo propone", weight="bold", ha="center")
        lineas = [linea for linea in texto.splitlines() if linea]
        rotulos = [
            eje.text(0, -n, textwrap.shorten(linea, 34, placeholder="…"), size=9, va="center")
            for n, linea in enumerate(lineas)
        ]
        for n, cita in enumerate(citas):
            sitio = next((r for r, t in zip(rotulos, lineas, strict=True) if esta_en(cita, t)), None)
            y = sitio.get_position()[1] if sitio else -0.4 - n * min(2, 9.5 / max(len(citas) - 1, 1))
            rotulo = textwrap.fill(f"{'✓' if sitio else '✗'} {cita}", 22)
            propuesta = caja(eje, 0.76, y, rotulo, "bien" if sitio else "mal", size=9)
            if sitio:
                _unir(eje, propuesta, sitio)
            relato.append(f"{cita}, {'unida a su línea' if sitio else 'sin línea'}")
    ver_figura(figura, f"Cada oferta junto a lo que propuso el modelo: {'; '.join(relato)}.")


def _unir(eje: Any, propuesta: Any, linea: Any) -> None:
    estilo = {"arrowstyle": "-|>", "color": COLORES["bien"], "shrinkA": 6, "shrinkB": 4}
    eje.annotate("", (1, 0.5), (0, 0.5), xycoords=linea, textcoords=propuesta, arrowprops=estilo)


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
    modalidades = {"presencial", "híbrida", "remota"}
    for modalidad in sorted(modalidades):
        exigir(admite(modalidad=modalidad), f"Tu tipo rechaza «{modalidad}» con un sueldo de 30000.")
    exigir(not admite(modalidad="a convenir"), "Tu tipo admite cualquier modalidad: ciérrala con Literal.")
    sobran = _enumerados(tipo.model_json_schema()) - modalidades - {None}
    exigir(not sobran, f"Solo hay tres modalidades: sobra {', '.join(sorted(map(repr, sobran)))}.")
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


def _enumerados(esquema: Any) -> set[Any]:
    """Los valores de todas las listas cerradas de un esquema."""
    if isinstance(esquema, list):
        return set().union(*map(_enumerados, esquema))
    if not isinstance(esquema, dict):
        return set()
    return {*esquema.get("enum", []), esquema.get("const")} | _enumerados(list(esquema.values()))


def ejercicio_2(ascendidos: Callable[[list[str], str], list[str]]) -> str:
    oferta = "Requisitos:\n- Python\n- SQL\n- JavaScript\n\nSe valora:\n- Docker\n- SQL avanzado\n- Java"
    casos: tuple[tuple[list[str], str, list[str], str], ...] = (
        (["Python", "Docker"], oferta, ["Docker"], "La oferta exige Python y valora Docker."),
        (["SQL"], oferta, [], "SQL sale en las dos partes: si se exige, no es un ascenso."),
        (["Rust"], oferta, [], "Rust no está en la oferta: es un invento, no un ascenso."),
        (["Java"], oferta, ["Java"], "Se exige JavaScript y se valora Java: compara con esta_en."),
        (["Java", "docker"], oferta, ["Java", "docker"], "Las dos solo se valoran: van todas, y tal cual."),
        (["SQL"], "Requisitos:\n- SQL", [], "Sin «Se valora», no puede haber ascensos."),
        (["Python"], "Pide Excel.\nSe valora:\n- Python", ["Python"], "Otra oferta solo valora Python."),
    )
    for citas, texto, debido, razon in casos:
        obtenido = ascendidos(list(citas), texto)
        exigir(obtenido == debido, f"{razon} Con {citas} esperaba {debido} y devuelves {obtenido!r}.")
    return "Acabas de evitar que alguien descarte una oferta por algo que solo sumaba puntos."
