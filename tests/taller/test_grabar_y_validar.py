"""`grabar` y `validar`, con kernels de verdad y un servidor local en lugar del modelo."""

import json

import pytest

from agente import EntradaInvalida
from agente.modelo.cinta import Cinta, Toma
from taller.clase.validar import Encargo, validar
from taller.errores import Fallo
from taller.lecciones import cuaderno
from taller.lecciones.ejecucion import correr
from taller.lecciones.grabar import grabar
from taller.pruebas.ensayos import mal_grabado

# El bucle convierte un error del modelo en un evento: la celda nunca falla.
PREGUNTA = """from agente.modelo import conectar
from agente.motor import Agente
print(Agente(conectar("01_uno"), []).correr(f"di {N}").fin.texto)
comprobar = print"""
EN_UN_PANEL = """import time
from agente.interfaces.widget_chat import PanelDeChat
from agente.motor import Agente
chat = PanelDeChat(lambda cliente, *_: Agente(cliente, []))
chat.conversacion._hilo.encargar(lambda: time.sleep(2))  # el modelo tarda más que el resto del cuaderno
chat.enviar("hola")
comprobar = print"""


@pytest.fixture
def modelo(servir_http, monkeypatch, editar):
    """Un eco configurado como modelo. `pedidos` es lo que le llega, y con `estado` se le hace fallar."""
    visto = {"pedidos": [], "estado": 200}

    def responder(peticion):
        visto["pedidos"].append(texto := json.loads(peticion.cuerpo)["messages"][-1]["content"])
        opcion = {"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": texto}}
        uso = {"prompt_tokens": 5, "completion_tokens": 2, "total_tokens": 7}
        cuerpo = json.dumps({"choices": [opcion], "usage": uso}).encode()
        return visto["estado"], {"Content-Type": "application/json"}, cuerpo

    monkeypatch.setenv("AGENTE_MODELO", "eco")
    monkeypatch.setenv("OPENAI_API_KEY", "ficticia")
    monkeypatch.setenv("OPENAI_BASE_URL", f"{servir_http(responder)}/v1")
    editar(2, source=PREGUNTA, metadata={"tags": ["en-vivo"]})
    return visto


@pytest.mark.lenta
def test_grabar_entera_sustituye_y_con_nuevas_solo_pide_lo_que_falta(leccion, editar, modelo, capsys):
    Cinta(modelo="otro", fecha="", tomas={"k": Toma(peticion={}, respuestas=[{}])}).guardar(leccion.grabacion)
    grabar(["01"], raiz=leccion.raiz)
    assert cuaderno.impreso(cuaderno.leer(leccion.cuaderno).cells[2]) == "di 2"
    assert "Relee el texto" in capsys.readouterr().out
    cinta = Cinta.cargar(leccion.grabacion)
    assert (cinta.modelo, len(cinta.tomas)) == ("eco", 1)

    next(iter(cinta.tomas.values())).respuestas.append({})
    cinta.tomas["vieja"] = Toma(peticion={}, respuestas=[{}])
    cinta.guardar(leccion.grabacion)
    (leccion.raiz / "tests/variantes/01.yaml").write_text("- {N: 3}", encoding="utf-8")
    grabar(["01"], nuevas=True, raiz=leccion.raiz)
    assert modelo["pedidos"] == ["di 2", "di 3"]
    assert [len(toma.respuestas) for toma in Cinta.cargar(leccion.grabacion).tomas.values()] == [1, 1]


def test_un_error_del_modelo_no_estropea_nada(leccion, modelo):
    Cinta(modelo="eco", fecha="").guardar(leccion.grabacion)
    antes = leccion.grabacion.read_bytes(), leccion.cuaderno.read_bytes()
    modelo["estado"] = 401
    with pytest.raises(Fallo, match="No se pudo grabar 01_uno.*no acepta la clave"):
        grabar(["01"], raiz=leccion.raiz)
    assert (leccion.grabacion.read_bytes(), leccion.cuaderno.read_bytes()) == antes


def test_sin_modelo_no_se_graba(leccion):
    with pytest.raises(EntradaInvalida, match="Falta el modelo"):
        grabar(["01"], raiz=leccion.raiz)


@pytest.mark.parametrize(("estado", "codigo", "tokens"), [(200, 0, 7), (401, 1, 0)])
def test_validar_en_vivo(leccion, modelo, capsys, estado, codigo, tokens):
    modelo["estado"] = estado
    assert validar([leccion], Encargo(vivo=True, cambios=["N=5"], json=True)) == codigo
    assert json.loads(capsys.readouterr().out)["tokens_en_vivo"] == tokens
    assert modelo["pedidos"] == ["di 5"]


@pytest.mark.lenta
def test_validar_espera_al_panel_que_conversa_en_otro_hilo(leccion, editar, modelo):
    editar(2, source=EN_UN_PANEL)
    assert validar([leccion], Encargo(vivo=True)) == 0 and modelo["pedidos"] == ["hola"]


def test_una_celda_en_vivo_cambiada_no_gasta_ni_falla_pero_las_pruebas_del_curso_si(leccion, modelo, capsys):
    Cinta(modelo="eco", fecha="").guardar(leccion.grabacion)
    assert validar([leccion], Encargo()) == 0
    salida = " ".join(capsys.readouterr().out.split())
    assert "1 sin comprobar" in salida and "Sin comprobar en 01_uno: celda 3" in salida
    assert "--vivo" in salida and "conecta un modelo" not in salida and "Aviso" not in salida
    assert modelo["pedidos"] == []
    assert "no está grabada" in mal_grabado(leccion.grabacion, [correr(leccion)])[0]


def test_los_ejercicios_de_un_cuaderno_roto_cuentan_en_el_total(leccion, tmp_path, capsys):
    (copia := tmp_path / "ana").mkdir()
    (copia / leccion.cuaderno.name).write_text("{roto")
    assert validar([leccion], Encargo(copia=copia)) == 1
    salida = capsys.readouterr().out
    assert "0 de 2" in salida and "no se puede leer" in salida


def test_validar_rechaza_un_mal_encargo_antes_de_empezar(leccion, tmp_path):
    for encargo, queja in [
        (Encargo(cambios=["M=1"]), "con uno de: N"),
        (Encargo(cambios=["N=dos"]), "un valor como 2"),
        (Encargo(copia=tmp_path / "nada"), "no están esos cuadernos"),
        (Encargo(guardar=leccion.cuaderno.parent), "ya tiene esos cuadernos"),
        (Encargo(guardar=leccion.cuaderno), "No se puede crear la carpeta"),
        (Encargo(plazo=0), "mayor que cero"),
        (Encargo(vivo=True), "Falta el modelo"),
    ]:
        with pytest.raises(EntradaInvalida, match=queja):
            validar([leccion], encargo)
