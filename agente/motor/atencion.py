"""Mientras el modelo contesta: poder dejar de esperarlo, y leer lo que va escribiendo."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from types import SimpleNamespace
from typing import Any, cast

from openai import OpenAI, OpenAIError
from openai.types.chat import ChatCompletion

from agente._cabida import dice_que_no_cabe
from agente._espera import segun_llega, vigilando
from agente._flujo import EN_FLUJO, Oyente, juntar, leyendo
from agente.motor.ficha import es_del_curso
from agente.motor.respuestas import NoCabe


@contextmanager
def atender(cliente: OpenAI, vigilar: Callable[[], object], oyente: Oyente | None) -> Iterator[OpenAI]:
    """Da un cliente cuya llamada se corta con lo que lance `vigilar`, y le cuenta a `oyente` cómo va."""
    try:
        with vigilando(vigilar), leyendo(oyente):
            yield cliente if es_del_curso(cliente) else _desde_otro_hilo(cliente, oyente)
    except OpenAIError as error:
        vigilar()  # si lo que se agotó fue nuestro tiempo, ese es el motivo
        codigo, cuerpo = getattr(error, "status_code", None), getattr(error, "body", "")
        if getattr(error, "no_cabe", False) or dice_que_no_cabe(codigo, str(cuerpo)):
            raise NoCabe(str(error), getattr(error, "leidos", None)) from error
        raise


def _desde_otro_hilo(cliente: OpenAI, oyente: Oyente | None) -> OpenAI:
    """Un `OpenAI` a secas no se deja vigilar: lo llama otro hilo, al que se puede dejar de esperar."""

    def create(**peticion: Any) -> Any:
        def llamar(entregar: Oyente) -> Any:
            if not oyente:
                return cliente.chat.completions.create(**peticion)
            entera = juntar(cliente.chat.completions.create(**peticion | EN_FLUJO), entregar)
            return ChatCompletion.construct(**entera) if isinstance(entera, dict) else None

        with closing(segun_llega(llamar)) as partes:
            for parte in partes:
                if not (oyente and isinstance(parte, str)):
                    return parte
                oyente(parte)

    return cast(OpenAI, SimpleNamespace(chat=SimpleNamespace(completions=SimpleNamespace(create=create))))
