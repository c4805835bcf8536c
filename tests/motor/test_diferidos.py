"""Lo `async` se ejecuta entero, también cuando ya hay un bucle de asyncio en marcha, como en Jupyter."""

import asyncio
import os
import signal
import sqlite3
import sys
from contextlib import closing
from contextvars import ContextVar

import pytest

from agente.modelo import guion, pide
from agente.motor import Agente, Cambio, Compuerta, Registro, Vista, escritura
from agente.motor.diferidos import terminar


def en_una_celda(funcion):
    async def celda():
        return funcion()

    with closing(asyncio.new_event_loop()) as bucle:
        return bucle.run_until_complete(celda())


@pytest.fixture(params=["programa", "cuaderno"])
def en(request):
    return en_una_celda if request.param == "cuaderno" else lambda funcion: funcion()


def test_una_corrutina_espera_de_verdad_y_ve_el_contexto_de_quien_llama(en):
    quien = ContextVar("quien")

    async def saludar():
        return await asyncio.gather(asyncio.sleep(0.001, quien.get()), asyncio.to_thread(int, "7"))

    assert en(lambda: quien.set("Ana") and terminar(saludar())) == ["Ana", 7]


def subir_el_precio(conexion, falla=False):
    """El precio que queda, lo que leyó el modelo y si la escritura cayó dentro de una transacción."""
    conexion.executescript("CREATE TABLE precios (euros); INSERT INTO precios VALUES (5)")
    dentro = []

    @escritura
    async def subir(simular: bool = False) -> Vista:
        """Sube el precio."""
        await asyncio.sleep(0.001)
        (antes,) = conexion.execute("SELECT euros FROM precios").fetchone()
        if not simular:
            dentro.append(conexion.in_transaction)
            conexion.execute("UPDATE precios SET euros = 6")
            assert not falla
        return Vista(cambios=[Cambio(objeto="precio", antes=antes, despues=6)])

    compuerta = Compuerta(lambda _: True, conexion, registro=Registro(conexion))
    estado = Agente(guion(pide("subir"), "Ya."), [subir], compuerta=compuerta).correr("Sube.")
    return conexion.execute("SELECT euros FROM precios").fetchone()[0], estado.traza[3].texto, dentro


@pytest.mark.parametrize(("falla", "precio"), [(False, 6), (True, 5)])
def test_una_escritura_async_cae_dentro_de_la_transaccion(en, falla, precio):
    with closing(sqlite3.connect(":memory:", check_same_thread=False)) as conexion:
        queda, _, dentro = en(lambda: subir_el_precio(conexion, falla))
    assert (queda, dentro) == (precio, [True])


def test_una_conexion_atada_a_su_hilo_vale_en_un_programa_y_en_un_cuaderno_dice_el_remedio():
    with closing(sqlite3.connect(":memory:")) as conexion:
        assert subir_el_precio(conexion)[0] == 6
    with closing(sqlite3.connect(":memory:")) as conexion:
        precio, leido, _ = en_una_celda(lambda: subir_el_precio(conexion))
    assert precio == 5 and "check_same_thread=False" in leido


@pytest.mark.skipif(sys.platform == "win32", reason="allí os.kill termina el proceso")
def test_tras_un_ctrl_c_la_corrutina_no_sigue_por_su_cuenta(en):
    pasos = []

    async def lenta():
        try:
            await asyncio.sleep(0.05)
            os.kill(os.getpid(), signal.SIGINT)
            await asyncio.sleep(30)
            pasos.append("escribe")
        finally:
            pasos.append("recoge")

    anterior = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            en(lambda: terminar(lenta()))
    finally:
        signal.signal(signal.SIGINT, anterior)
    assert pasos == ["recoge"]
