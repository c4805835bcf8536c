"""Devuelva lo que devuelva una herramienta, se ejecuta entera y la ejecución llega a su FIN."""

import asyncio
import itertools
import json
import sqlite3
from contextlib import closing
from typing import Any

import numpy as np
import pytest

from agente.modelo import guion, pide
from agente.motor import Agente, ErrorDeHerramienta, Estado, Resultado, Vista, lectura


class Medida(Resultado):
    valor: Any


class SinResumen(Resultado):
    def resumen(self):
        raise KeyError("secreto")


def observar(cuerpo):
    @lectura
    def mirar() -> Any:
        """Mira."""
        return cuerpo()

    estado = Agente(guion(pide("mirar"), "Visto."), [mirar]).correr("Mira.")
    assert estado.fin.motivo == "terminado"
    assert Estado.model_validate_json(estado.model_dump_json()).traza == estado.traza
    return next(evento for evento in estado.traza if evento.tipo == "observa")


def filas():
    with closing(sqlite3.connect(":memory:")) as conexion:
        conexion.row_factory = sqlite3.Row
        yield from conexion.execute("SELECT 7 AS id, 'taladro' AS nombre")


async def despacio():
    await asyncio.sleep(0)
    return [await asyncio.to_thread(int, "7")]


async def a_trozos():
    for n in (1, 2):
        await asyncio.sleep(0)
        yield n


@pytest.mark.parametrize(
    ("cuerpo", "esperado"),
    [
        (lambda: np.int64(3), 3),
        (lambda: {"media": np.float32(1.5), "hay": np.True_}, {"media": 1.5, "hay": True}),
        (lambda: Medida(valor=np.arange(2)), {"valor": [0, 1]}),
        (lambda: [float("nan"), -np.inf], ["NaN", "-Infinity"]),
        (filas, [{"id": 7, "nombre": "taladro"}]),
        (lambda: {"filas": filas()}, {"filas": [{"id": 7, "nombre": "taladro"}]}),
        (lambda: {"a": 1}.keys(), ["a"]),
        (despacio, [7]),
        (a_trozos, [1, 2]),
    ],
)
def test_el_modelo_y_la_traza_leen_los_datos(cuerpo, esperado):
    observacion = observar(cuerpo)
    assert observacion.ok and json.loads(observacion.texto) == observacion.detalle == esperado


def ciclo():
    lista = []
    lista.append(lista)
    return lista


def se_rompe():
    yield 1
    raise KeyError("secreto")


async def se_niega():
    raise ErrorDeHerramienta("cerrado")


@pytest.mark.parametrize(
    ("cuerpo", "error"),
    [
        (ciclo, "fallo_interno"),
        (lambda: Medida(valor=ciclo()), "fallo_interno"),
        (se_rompe, "fallo_interno"),
        (lambda: {"dentro": se_rompe()}, "fallo_interno"),
        (SinResumen, "fallo_interno"),
        (itertools.count, "sin_fin"),
        (se_niega, "cerrado"),
    ],
)
def test_lo_que_no_se_puede_contar_es_un_fallo(cuerpo, error):
    observacion = observar(cuerpo)
    assert not observacion.ok and observacion.detalle["error"] == error and "secreto" not in observacion.texto


def test_una_escritura_no_se_puede_declarar_lectura():
    def con_vista(simular: bool = False) -> Vista:
        """Escribe."""

    def quiza_con_vista(simular: bool = False) -> Vista | None:
        """Escribe."""

    def sin_anotar(simular: bool = False):
        """Escribe."""

    def hipoteca(simular: bool) -> float:
        """Calcula una cuota."""

    for funcion in (con_vista, quiza_con_vista, sin_anotar):
        with pytest.raises(TypeError, match="@escritura"):
            lectura(funcion)
    assert "simular" in lectura(hipoteca).parametros["properties"]
