"""El agente de alguien que acaba el curso: un `sqlite3.connect` sin más, y una escritura."""

import os
import sqlite3
import time
from pathlib import Path

from agente.modelo import guion, pide
from agente.motor import Agente, Cambio, Compuerta, Contexto, Registro, Vista, escritura, lectura

EJEMPLOS = ("sube 2",)


@lectura
def ver_precio(ctx: Contexto) -> dict:
    """El precio del té."""
    return {"precio": ctx.datos.execute("SELECT precio FROM te").fetchone()[0]}


@lectura
def esperar(hasta: str) -> dict:
    """No vuelve hasta que existe ese archivo."""
    while not Path(hasta).exists():
        time.sleep(0.01)
    return {"propuesta": "una lectura no puede hablar por la compuerta"}


@escritura
def subir(ctx: Contexto, euros: int, simular: bool = False) -> Vista:
    """Sube el precio. No es idempotente: una escritura de más se nota."""
    antes = ctx.datos.execute("SELECT precio FROM te").fetchone()[0]
    if not simular:
        with ctx.datos:
            ctx.datos.execute("UPDATE te SET precio = precio + ?", (euros,))
    return Vista(cambios=[Cambio(objeto="té", antes=antes, despues=antes + euros)])


def crear(cliente, aprobador, quien):
    datos = sqlite3.connect(os.environ["TIENDA"])
    datos.execute("CREATE TABLE IF NOT EXISTS te AS SELECT 3 AS precio")
    compuerta = Compuerta(aprobador, registro=Registro(os.environ.get("REGISTRO", ":memory:")), quien=quien)
    return Agente(cliente, [ver_precio, esperar, subir], datos, compuerta=compuerta)


def sin_modelo():
    def responder(peticion):
        ultimo = peticion["messages"][-1]
        if ultimo["role"] == "tool":
            return f"Leí {ultimo['content']}"
        match ultimo["content"].split(maxsplit=1):
            case ["sube", euros]:
                return pide("subir", euros=int(euros))
            case ["espera", hasta]:
                return pide("esperar", hasta=hasta)
            case ["precio"]:
                return pide("ver_precio")
        return "Has dicho: " + " | ".join(m["content"] for m in peticion["messages"] if m["role"] == "user")

    return guion(responder, repetir=True)


def sin_agente(cliente, aprobador, quien):
    return None


def sin_argumentos():
    return None
