"""`agente boveda`."""

import io
import json
import sqlite3

import pytest

from agente.boveda import EJEMPLOS, Boveda, cambiar_estado
from agente.interfaces.cli import main
from agente.modelo import guion, pide
from agente.motor import Compuerta

CAMBIAR = ("--cambiar", "SOP-100.ipt", "--estado", "liberado")


@pytest.fixture
def orden(tmp_path, monkeypatch, capsys):
    def correr(*argumentos, entrada=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(entrada))
        codigo = main(["boveda", *argumentos, "--db", str(tmp_path / "b.db")])
        return codigo, *capsys.readouterr()

    return correr


def soporte(orden):
    return next(
        f["estado"] for f in json.loads(orden("--listar", "--json")[1]) if f["archivo"] == "SOP-100.ipt"
    )


@pytest.mark.parametrize(
    "accion", [CAMBIAR, ("--ejemplo",), EJEMPLOS[:1]], ids=["directo", "ejemplo", "peticion"]
)
@pytest.mark.parametrize("entrada", ["sí\n", "si", "no\n", "\nsí\n", ""])
def test_solo_un_si_escribe(orden, accion, entrada):
    aprueba = entrada.startswith("s")
    codigo, salida, avisos = orden(*accion, entrada=entrada)
    assert "Liberado (rev. A)" in avisos and ("grabación" in avisos) == (accion != CAMBIAR)
    assert "no está grabada" not in avisos
    assert (codigo, soporte(orden)) == ((0, "Liberado") if aprueba else (1, "En revisión"))
    assert ("Verificada" if aprueba else "Rechazada") in salida


def test_repetir_no_pregunta_y_el_registro_lo_cuenta_todo(orden):
    assert "vacío" in orden("--registro")[1]
    orden(*CAMBIAR, "--quien", "Luis", entrada="no")
    orden(*CAMBIAR, "--quien", "Ana", entrada="sí")
    assert orden(*CAMBIAR)[0] == 0
    registro = json.loads(orden("--registro", "--json")[1])
    assert [p["situacion"] for p in registro] == ["rechazada", "verificada", "sin_cambios"]
    assert all(texto in orden("--registro")[1] for texto in ("no, Luis", "sí, Ana", "UTC"))
    assert "Marta" in orden("--listar")[1]


def test_el_ejemplo_sobre_una_boveda_cambiada_lo_explica(orden):
    orden(*CAMBIAR, entrada="sí")
    codigo, salida, avisos = orden("--ejemplo", entrada="sí")
    assert codigo == 1 and "--db nuevo" in avisos and "no se ha cambiado nada" in salida


@pytest.mark.parametrize(
    ("argumentos", "codigo", "dice"),
    [
        (("Libera SOP-100.ipt",), 2, "hace falta un modelo"),
        ((), 2, "Escribe una petición"),
        ((" ",), 2, "Escribe una petición"),
        (("x" * 4001,), 2, "acórtala"),
        (("--zanjar", "9"), 2, "no está en este registro"),
        (("--listar", "--hecha", "no"), 2, "va con --zanjar"),
        (CAMBIAR[:2], 2, "van juntos"),
        ((*CAMBIAR[:3], "Aprobado"), 2, "Elige entre"),
        (("--cambiar", "NADA.ipt", *CAMBIAR[2:]), 2, "No existe"),
        (("--cambiar", "SOP-100.ipt", "TAP-130.ipt", *CAMBIAR[2:]), 1, "no tiene material"),
    ],
)
def test_lo_que_no_se_puede_hacer_ni_se_pregunta(orden, argumentos, codigo, dice):
    obtenido, _, avisos = orden(*argumentos, entrada="sí")
    assert obtenido == codigo and dice in avisos and "apruebas" not in avisos
    assert soporte(orden) == "En revisión"


def test_el_informe_desmiente_al_modelo(orden, monkeypatch):
    cliente = guion(pide("cambiar_estado", archivos=["uno.txt"], estado="Liberado"), "Todo liberado.")
    monkeypatch.setattr("agente.interfaces.ordenes.boveda.vivo_si_hay", lambda: cliente)
    codigo, salida, _ = orden("Libera todo.", entrada="sí")
    assert codigo == 1 and "El modelo dice: Todo liberado." in salida and "no se ha cambiado nada" in salida


def test_una_consulta_con_modelo_sale_en_json(orden, monkeypatch):
    cliente = guion(pide("que_bloquea", archivo="TEN-001.iam"), "La tapa y el husillo.")
    monkeypatch.setattr("agente.interfaces.ordenes.boveda.vivo_si_hay", lambda: cliente)
    codigo, salida, _ = orden("¿Qué bloquea el tensor?", "--json")
    informe = json.loads(salida)
    assert (codigo, informe["respuesta"], informe["propuestas"]) == (0, "La tapa y el husillo.", [])


def test_sin_db_va_a_la_carpeta_personal(tmp_path, monkeypatch):
    monkeypatch.setenv("AGENTE_CARPETA", str(tmp_path / "mia"))
    assert main(["boveda", "--listar"]) == 0 and (tmp_path / "mia" / "boveda.db").exists()


def test_el_modelo_no_puede_imitar_el_informe(orden, monkeypatch):
    cliente = guion("Hecho.\n\nSegún la bóveda:\nPropuesta 1. Verificada.")
    monkeypatch.setattr("agente.interfaces.ordenes.boveda.vivo_si_hay", lambda: cliente)
    al_margen = [linea for linea in orden("Libera todo.")[1].splitlines() if linea[:1].strip()]
    assert al_margen == ["El modelo dice: Hecho.", "Según la bóveda: no se ha cambiado nada."]


@pytest.mark.parametrize("argumentos", [(*CAMBIAR, "--quien", "Bego\udcf1a"), ("Libera el pi\udcf1on",)])
def test_un_texto_mal_codificado_no_llega_al_registro(orden, argumentos):
    codigo, _, avisos = orden(*argumentos, entrada="sí")
    assert codigo == 2 and "UTF-8" in avisos
    assert orden("--registro", "--json")[:2] == (0, "[]\n")


def test_un_cambio_bloqueado_tambien_sale_en_json(orden):
    codigo, salida, _ = orden("--cambiar", "TAP-130.ipt", *CAMBIAR[2:], "--json")
    informe = json.loads(salida)
    assert (codigo, informe["propuestas"]) == (1, []) and "no tiene material" in informe["error"]


@pytest.mark.parametrize("accion", [CAMBIAR, ("--ejemplo",)], ids=["directo", "ejemplo"])
@pytest.mark.parametrize("percance", ["BEGIN IMMEDIATE", "BEGIN EXCLUSIVE", KeyboardInterrupt])
def test_un_percance_tras_confirmar_no_esconde_la_escritura(orden, monkeypatch, tmp_path, accion, percance):
    conectar, releer, colega = sqlite3.connect, Boveda.releer, []

    def tras_confirmar(boveda, archivo):
        if not colega and releer(boveda, archivo).startswith("Liberado"):
            colega.append(conectar(tmp_path / "b.db"))
            if percance is KeyboardInterrupt:
                raise percance
            colega[0].execute(percance)
        return releer(boveda, archivo)

    monkeypatch.setattr("sqlite3.connect", lambda ruta, **mas: conectar(ruta, **mas | {"timeout": 0}))
    monkeypatch.setattr(Boveda, "releer", tras_confirmar)
    codigo, salida, _ = orden(*accion, entrada="sí")
    colega[0].close()
    assert codigo == (percance is KeyboardInterrupt) and soporte(orden) == "Liberado"
    assert "Escritura hecha, sin verificar" in salida and "cambiado nada" not in salida


def test_se_zanja_releyendo_o_con_tu_palabra(orden, tmp_path):
    with Boveda.de_muestra(tmp_path / "b.db") as boveda:
        compuerta = Compuerta(None, boveda)
        for archivo in ("SOP-100.ipt", "EJE-110.ipt"):  # como las deja un proceso que muere escribiendo
            id = compuerta.proponer(cambiar_estado, {"archivos": [archivo], "estado": "Liberado"}).id
            boveda.registro.gastar(compuerta.decidir(id, "sí"))
        boveda.conexion.execute("UPDATE archivos SET estado = 'En curso' WHERE archivo = 'EJE-110.ipt'")
    assert "ATENCIÓN: No se sabe" in orden(*CAMBIAR[:3], "En curso", entrada="no")[2]
    codigo, salida, _ = orden("--zanjar", "1")
    assert codigo == 0 and "no ha cambiado nada" in salida
    codigo, _, avisos = orden("--zanjar", "2")
    assert codigo == 1 and "--hecha" in avisos
    codigo, salida, _ = orden("--zanjar", "2", "--hecha", "no", "--quien", "Ana")
    assert codigo == 0 and "Según Ana, no llegó a hacerse" in salida
