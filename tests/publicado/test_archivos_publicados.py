"""Lo que guardó una versión publicada se abre entero con esta. Esos archivos no se regeneran nunca."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from agente.boveda import Boveda, cambiar_estado
from agente.empleo import Informe
from agente.empleo.bascula import Pesada, cargar_casos, comparar, pesar
from agente.interfaces.web import Portero, Rechazo
from agente.modelo import grabacion, guion
from agente.motor import Agente, Compuerta, Estado, Registro


@pytest.fixture
def v1(tmp_path):
    return Path(shutil.copytree(Path(__file__).with_name("743cb5f"), tmp_path / "v1"))


def conserva(leido, guardado):
    """Todo lo guardado sigue ahí, aunque haya campos nuevos."""
    if isinstance(guardado, dict):
        return all(k in leido and conserva(leido[k], v) for k, v in guardado.items() if k != "formato")
    if isinstance(guardado, list):
        return len(leido) == len(guardado) and all(map(conserva, leido, guardado))
    return leido == guardado


def asientos(ruta):
    with closing(sqlite3.connect(ruta)) as bd:
        return [json.loads(texto) for (texto,) in bd.execute("SELECT json FROM compuerta ORDER BY id")]


def test_la_boveda_conserva_sus_archivos_y_su_registro(v1):
    guardados = asientos(v1 / "boveda.sqlite")
    with Boveda(v1 / "boveda.sqlite") as boveda:
        assert {a.archivo: a.estado for a in boveda.archivos()}["SOP-100.ipt"] == "Liberado"
        assert [p.situacion for p in boveda.registro] == ["verificada", "pendiente"]
        assert conserva([p.model_dump(mode="json") for p in boveda.registro], guardados)


def test_una_ejecucion_en_pausa_se_reanuda(v1):
    with Boveda(v1 / "boveda.sqlite") as boveda:
        agente = Agente(
            guion("Hecho."), [cambiar_estado], boveda, compuerta=Compuerta(lambda _: "sí", boveda)
        )
        assert agente.correr(estado=Estado.cargar(v1 / "traza_en_pausa.json")).fin.motivo == "terminado"
        assert {a.archivo: a.estado for a in boveda.archivos()}["SOP-100.ipt"] == "En curso"
        assert [p.situacion for p in boveda.registro] == ["verificada", "verificada"]


def test_un_registro_aparte_conserva_sus_decisiones(v1):
    guardados = asientos(v1 / "registro.sqlite")
    (propuesta,) = Registro(v1 / "registro.sqlite")
    assert propuesta.situacion == "rechazada"
    assert conserva([propuesta.model_dump(mode="json")], guardados)


def test_los_tokens_conservan_sus_usos(v1):
    portero = Portero(v1 / "tokens.sqlite", reloj=lambda: 1_000_100.0)
    fichas = [(f["nombre"], f["cuota"], f["usadas"], f["revocado"]) for f in portero.listar()]
    assert fichas == [("ana", 3, 2, False), ("luis", 20, 0, True)]
    token = (v1 / "token_de_ana.txt").read_text(encoding="utf-8").strip()
    portero.cobrar(token)
    with pytest.raises(Rechazo, match="cuota"):
        portero.cobrar(token)


def test_una_grabacion_responde_lo_mismo(v1):
    cliente = grabacion(v1 / "grabacion.json")
    for toma in json.loads((v1 / "grabacion.json").read_bytes())["tomas"].values():
        peticion = toma["peticion"]
        for mensaje in (m for m in peticion["messages"] if "tool_calls" in m):
            mensaje["tool_calls"] = [{"function": funcion} for funcion in mensaje["tool_calls"]]
        respuesta = cliente.chat.completions.create(model="x", **peticion)
        assert conserva(respuesta.to_dict(), toma["respuestas"][0])


@pytest.mark.parametrize(
    ("archivo", "abrir"),
    [
        ("traza.json", Estado.cargar),
        ("traza_en_pausa.json", Estado.cargar),
        ("informe.json", lambda ruta: Informe.model_validate_json(ruta.read_bytes())),
        ("pesada.json", Pesada.cargar),
    ],
)
def test_un_json_se_abre_entero(v1, archivo, abrir):
    assert conserva(abrir(v1 / archivo).model_dump(mode="json"), json.loads((v1 / archivo).read_bytes()))


def test_un_caso_sigue_emparejado_con_su_pesada(v1):
    comparacion = comparar(Pesada.cargar(v1 / "pesada.json"), pesar(cargar_casos(v1 / "caso.yaml")))
    assert (comparacion.comunes, comparacion.regresiones) == (["caso"], {})
