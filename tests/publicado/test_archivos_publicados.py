"""Lo que guardó una versión publicada se abre entero con esta."""

import json

import pytest

from agente.empleo import Informe
from agente.empleo.bascula import Pesada, cargar_casos, comparar, pesar
from agente.interfaces.web import Portero, Rechazo
from agente.modelo import grabacion
from agente.motor import Estado


def test_los_tokens_conservan_sus_usos(guardado):
    portero = Portero(guardado / "tokens.sqlite", reloj=lambda: 1_000_100.0)
    fichas = [(f["nombre"], f["cuota"], f["usadas"], f["revocado"]) for f in portero.listar()]
    assert fichas == [("ana", 3, 2, False), ("luis", 20, 0, True)]
    token = (guardado / "token_de_ana.txt").read_text(encoding="utf-8").strip()
    portero.cobrar(token)
    with pytest.raises(Rechazo, match="cuota"):
        portero.cobrar(token)


@pytest.mark.parametrize("guardado", ["f2525f8"], indirect=True)
def test_la_clase_conserva_su_gasto(guardado, conserva):
    ana = {"nombre": "ana", "llamadas": 2, "gastado": 620, "presupuesto": 5000}
    gasto = {"total": 90_000, "gastado": 620, "personas": [ana, {"nombre": "luis", "gastado": 0}]}
    assert conserva(Portero(guardado / "tokens.sqlite").gasto(), gasto)


def test_una_grabacion_responde_lo_mismo(guardado, conserva):
    cliente = grabacion(guardado / "grabacion.json")
    for toma in json.loads((guardado / "grabacion.json").read_bytes())["tomas"].values():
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
def test_un_json_se_abre_entero(guardado, conserva, archivo, abrir):
    ruta = guardado / archivo
    assert conserva(abrir(ruta).model_dump(mode="json"), json.loads(ruta.read_bytes()))


def test_un_caso_sigue_emparejado_con_su_pesada(guardado):
    comparacion = comparar(
        Pesada.cargar(guardado / "pesada.json"), pesar(cargar_casos(guardado / "caso.yaml"))
    )
    assert (comparacion.comunes, comparacion.regresiones) == (["caso"], {})
