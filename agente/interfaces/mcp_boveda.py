"""Lo que sirve `agente mcp --db`: el agente de la bóveda, sobre ese archivo."""

from pathlib import Path

from openai import OpenAI

from agente import boveda
from agente.interfaces.receta import Aprobador
from agente.motor import Agente


def crear(cliente: OpenAI, aprobador: Aprobador, quien: str, archivo: Path | None = None) -> Agente:
    return boveda.crear(cliente, aprobador, quien, boveda.Boveda.de_muestra(archivo))
