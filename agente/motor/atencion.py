"""Mientras el modelo contesta: poder dejar de esperarlo, y leer lo que va escribiendo."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from typing import Any

from openai import OpenAI, OpenAIError
from openai.types.chat import ChatCompletion

from agente._cabida import dice_que_no_cabe
from agente._espera import en_otro_hilo, segun_llega, vigilando
from agente._flujo import EN_FLUJO, Oyente, juntar, leyendo
from agente.motor.respuestas import NoCabe


@contextmanager
def atendiendo(vigilar: Callable[[], object], oyente: Oyente | None) -> Iterator[None]:
    """Aquí dentro, la llamada se corta con lo que lance `vigilar`, y `oyente` lee lo que lleva escrito."""
    try:
        with vigilando(vigilar), leyendo(oyente):
            yield
    except OpenAIError as error:
        vigilar()  # si lo que se agotó fue nuestro tiempo, ese es el motivo
        codigo, cuerpo = getattr(error, "status_code", None), getattr(error, "body", "")
        if getattr(error, "no_cabe", False) or dice_que_no_cabe(codigo, str(cuerpo)):
            raise NoCabe(str(error), getattr(error, "leidos", None)) from error
        raise


def crear_en_otro_hilo(cliente: OpenAI, oyente: Oyente | None, **peticion: Any) -> Any:
    """Un `OpenAI` a secas no se deja interrumpir, pero a un hilo se le puede dejar de esperar."""
    crear = cliente.chat.completions.create
    if not oyente:
        return en_otro_hilo(lambda: crear(**peticion))
    with closing(segun_llega(lambda entregar: juntar(crear(**peticion | EN_FLUJO), entregar))) as partes:
        while isinstance(parte := next(partes), str):
            oyente(parte)
    return parte and ChatCompletion.construct(**parte)
