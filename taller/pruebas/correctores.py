"""Poner a prueba los correctores de una lección, con respuestas buenas, malas y mutantes."""

import copy
import json
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from typing import Any

from nbformat.v4 import new_code_cell

from taller.lecciones import en_el_kernel
from taller.lecciones.cuaderno import Cuaderno, impreso
from taller.lecciones.ejercicios import Ejercicio, ejercicios
from taller.pruebas.mutantes import mutantes

Erroneas = dict[str, list[dict[str, Any]]]


@dataclass
class Intento:
    """Una respuesta, el `veredicto` que merece con lo que `dice` su pista, y lo que `salio`."""

    id: str
    nombre: str
    codigo: str
    veredicto: str
    dice: str = ""
    mutante: bool = False
    salio: str = ""

    @property
    def problema(self) -> str:
        if self.mutante and self.veredicto == "todavía no":  # también vale que su celda ni se ejecute
            pasa = f"Ejercicio {self.id}: correcto." in self.salio
            return f"{self.id}: sobrevive el mutante {json.dumps(self.nombre, ensure_ascii=False)}" * pasa
        _, hallado, explicacion = self.salio.partition(f"Ejercicio {self.id}: {self.veredicto}.")
        if hallado and " ".join(self.dice.split()) in explicacion:
            return ""
        debido = f"«{self.veredicto}»" + f" con «{self.dice}»" * bool(self.dice)
        return f"{self.id}, {self.nombre}: se esperaba {debido} y salió «{self.salio}»"


def con_respuestas(cuaderno: Cuaderno, erroneas: Erroneas) -> Cuaderno:
    """Una copia que prueba, justo antes de cada ejercicio y en una sola celda, todos sus intentos."""
    copia = copy.deepcopy(cuaderno)
    for ejercicio in reversed(ejercicios(cuaderno)):
        previstos = list(_intentos(ejercicio, erroneas.get(ejercicio.id, [])))
        codigos = [f"{intento.codigo}\n{ejercicio.comprobacion}" for intento in previstos]
        fuente = f"__import__('runpy').run_path({en_el_kernel.__file__!r})['probar'](globals(), {codigos!r})"
        celda = new_code_cell(fuente, metadata={"intentos": [asdict(intento) for intento in previstos]})
        copia.cells.insert(ejercicio.lugar, celda)
    return copia


def intentos(ejecutado: Cuaderno) -> Iterator[Intento]:
    """Tras ejecutar `con_respuestas`, cada intento con lo que dijo el corrector."""
    for ejercicio in ejercicios(ejecutado):
        hueco, ensayo = ejecutado.cells[ejercicio.lugar], ejecutado.cells[ejercicio.lugar - 1]
        yield Intento(ejercicio.id, "sin resolver", hueco.source, "pendiente", salio=impreso(hueco))
        dichos = [d for salida in ensayo.outputs for d in salida.get("data", {}).get(en_el_kernel.DICHOS, [])]
        for previsto, dicho in zip(ensayo.metadata["intentos"], dichos, strict=bool(dichos)):
            if dicho["fijo"] or "_fijo" not in previsto["codigo"]:
                yield Intento(**{**previsto, "salio": dicho["texto"]})


def mal_corregidos(ejecutado: Cuaderno) -> list[str]:
    return [intento.problema for intento in intentos(ejecutado) if intento.problema]


def equivalentes(datos: list[dict[str, Any]]) -> list[str]:
    """Los nombres de los mutantes que un ejercicio da por buenos."""
    return [nombre for dato in datos for nombre in dato.get("equivalentes", [])]


def _intentos(ejercicio: Ejercicio, datos: list[dict[str, Any]]) -> Iterator[Intento]:
    id = ejercicio.id
    yield Intento(id, "la solución", ejercicio.solucion, "correcto")
    for n, dato in enumerate(datos, 1):
        if "correcta" in dato:
            yield Intento(id, f"correcta {n}", dato["correcta"], "correcto")
        elif "codigo" in dato:
            yield Intento(id, f"errónea {n}", dato["codigo"], "todavía no", str(dato["dice"]))
    for mutante in mutantes(ejercicio.solucion):
        veredicto = "correcto" if mutante.nombre in equivalentes(datos) else "todavía no"
        yield Intento(id, mutante.nombre, mutante.codigo, veredicto, mutante=True)
