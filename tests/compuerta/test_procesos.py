"""Procesos de verdad: uno que muere a medio lote y dos que se disputan una aprobación."""

import os
import shutil
import signal
from collections import Counter

import pytest

from agente.boveda import Boveda, cambiar_estado
from agente.motor import Compuerta, Registro, escritura

pytestmark = [
    pytest.mark.skipif(not hasattr(os, "fork"), reason="Necesita fork."),
    pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning"),
]
LOTE = {"archivos": [f"X{n:03}.ipt" for n in range(100)], "estado": "Liberado"}


@pytest.fixture
def aprobada(tmp_path):
    """Una bóveda cerrada, con la propuesta 1 aprobada: cien archivos, que ocupan muchas páginas."""
    with Boveda.de_muestra(tmp_path / "molde.db") as boveda:
        with boveda.transaccion():
            boveda.conexion.executemany(
                "INSERT INTO archivos VALUES (?, 'pieza', 'X', ?, 'En revisión', 'A', 1, 'C45', 'Ana', NULL)",
                [(archivo, "x" * 900) for archivo in LOTE["archivos"]],
            )
        compuerta = Compuerta(None, boveda)
        compuerta.decidir(compuerta.proponer(cambiar_estado, LOTE).id, "sí")
    return boveda.ruta


def lanzar(funcion, *argumentos):
    if pid := os.fork():
        return pid
    try:
        os._exit(funcion(*argumentos))
    finally:
        os._exit(99)


def esperar(pid):
    return os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])


def aplicar_y_morir(ruta, punto):
    """Muere justo antes de la sentencia SQL número `punto`, sin contar las consultas."""
    boveda, sentencias = Boveda(ruta), []

    def vigilar(sql):
        if not sql.startswith("SELECT"):
            sentencias.append(sql)
            if len(sentencias) == punto:
                os.kill(os.getpid(), signal.SIGKILL)

    # Sin caché, SQLite va volcando el lote al archivo antes de confirmarlo: el peor caso.
    boveda.conexion.executescript("PRAGMA cache_size = 1; PRAGMA synchronous = OFF")
    boveda.conexion.set_trace_callback(vigilar)
    return 0 if Compuerta(None, boveda).aplicar(1, cambiar_estado, LOTE).hecho else 1


def balance(ruta):
    with Boveda(ruta) as boveda:
        assert boveda.conexion.execute("PRAGMA integrity_check").fetchone()[0] == "ok"
        liberados = sum(f.estado == "Liberado" for f in boveda.archivos("X"))
        return liberados, Compuerta(None, boveda).zanjar(1).situacion


@pytest.mark.lenta
def test_morir_en_cualquier_punto_deja_todo_con_su_asiento_o_nada(aprobada, tmp_path):
    finales, a_medias = Counter(), 0
    for punto in range(1, 200):
        copia = shutil.copy(aprobada, tmp_path / f"{punto}.db")
        codigo = esperar(lanzar(aplicar_y_morir, copia, punto))
        if codigo != -signal.SIGKILL:
            break
        a_medias += copia.read_bytes() != aprobada.read_bytes()
        finales[balance(copia)] += 1
        copia.unlink()
    print(dict(finales), f"{a_medias} con el archivo ya modificado")
    assert codigo == 0 and balance(copia) == (100, "verificada")
    assert set(finales) == {(0, "aprobada"), (0, "fallida"), (100, "sin_verificar")}
    assert finales.total() >= 100 and a_medias > 50


def carrera(corredor):
    """Dos procesos que arrancan a la vez. Devuelve sus códigos de salida, ordenados."""
    espera, salida = os.pipe()
    pids = [lanzar(corredor, lambda: os.read(espera, 1)) for _ in range(2)]
    os.write(salida, b"ya")
    codigos = sorted(map(esperar, pids))
    os.close(espera)
    os.close(salida)
    return codigos


def test_dos_procesos_con_una_aprobacion_escriben_una_vez(aprobada, tmp_path):
    copia = tmp_path / "copia.db"

    def corredor(esperar_la_salida):
        compuerta = Compuerta(None, Boveda(copia))
        esperar_la_salida()
        desenlace = compuerta.aplicar(1, cambiar_estado, LOTE)
        return 0 if desenlace.hecho else 1 if desenlace.error == "ya_usada" else 2

    for _ in range(10):
        shutil.copy(aprobada, copia)
        assert carrera(corredor) == [0, 1] and balance(copia) == (100, "verificada")


def test_tambien_si_la_escritura_no_es_idempotente_ni_comparte_transaccion(tmp_path):
    buzon, ruta = tmp_path / "buzon.txt", tmp_path / "auditoria.db"

    @escritura
    def enviar(texto: str) -> None:
        """Envía un mensaje."""
        with buzon.open("a", encoding="utf-8") as archivo:
            archivo.write(texto)

    def aprobar():
        compuerta = Compuerta(registro=Registro(ruta))
        compuerta.decidir(compuerta.proponer(enviar, {"texto": "x"}).id, "sí")
        return 0

    def corredor(esperar_la_salida):
        compuerta = Compuerta(registro=Registro(ruta))
        id = list(compuerta.registro)[-1].id
        esperar_la_salida()
        return 0 if compuerta.aplicar(id, enviar, {"texto": "x"}).hecho else 1

    for _ in range(10):
        assert esperar(lanzar(aprobar)) == 0 and carrera(corredor) == [0, 1]
    assert buzon.read_text(encoding="utf-8") == "x" * 10
