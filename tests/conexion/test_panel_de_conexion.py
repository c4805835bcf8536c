"""El panel sin navegador, y el `.env` que guarda. En Chromium está en `tests/navegador`."""

import os
import re
import time

import pytest
from dotenv import dotenv_values

from agente import EntradaInvalida
from agente.interfaces.archivo_env import guardar_ajustes
from agente.interfaces.web import Portero, Servidor, crear_app
from agente.interfaces.widget_conexion import PanelDeConexion
from agente.modelo import ErrorDeModelo, conectar, vivo
from agente.modelo.vivo import HEREDADAS
from tests.conexion.modelo_de_prueba import CLAVE, en_marcha


def pulsar(panel, url, clave=""):
    panel.url.value = url
    panel.clave.value = clave
    panel.conectar.click()
    panel.esperar()
    return panel


def fuente():
    return conectar("01_primera_llamada").fuente


def test_conecta_sin_guardar_nada_ni_quedarse_la_clave_a_la_vista(modelo, env):
    panel = pulsar(PanelDeConexion(), modelo.url, CLAVE)
    assert panel.pruebas.value.count(": bien.") == 3 and "&lt;b&gt;" in panel.pruebas.value
    cliente = conectar("01_primera_llamada")
    assert (cliente.modelo, cliente.api_key, str(cliente.base_url)) == ("de-prueba", CLAVE, modelo.url + "/")
    assert not env.exists() and CLAVE not in str(panel.get_manager_state())
    panel.desconectar.click()
    assert fuente() == "grabacion"


def test_con_la_direccion_de_una_clase_y_un_token_pasa_las_tres_pruebas(modelo, tmp_path):
    portero = Portero(tmp_path / "tokens.db")
    del_profesor = vivo("de-prueba", clave=CLAVE, url=modelo.url)
    with Servidor(crear_app(portero, del_profesor, clase=True)) as relevo:
        panel = pulsar(PanelDeConexion(), relevo.url + "v1", token := portero.crear("Ana"))
    assert panel.pruebas.value.count(": bien.") == 3
    assert conectar("01_primera_llamada").api_key == token and token not in modelo.claves


def test_lo_que_no_contesta_no_se_conecta_ni_se_puede_guardar(modelo):
    panel = pulsar(PanelDeConexion(), modelo.url, "equivocada")
    assert "Revisa «Clave»" in panel.pruebas.value and panel.guardar.disabled and fuente() == "grabacion"
    assert "Conectado" in pulsar(panel, modelo.url, CLAVE).estado.value


def test_un_modelo_sin_herramientas_se_conecta_con_su_aviso(modelo):
    modelo.ante_herramientas = {"content": "No sé."}
    panel = pulsar(PanelDeConexion(), modelo.url, CLAVE)
    assert "Herramientas: falla" in panel.pruebas.value and fuente() == "vivo"
    tonos, hoja = set(re.findall('class="(.*?)"', panel.pruebas.value)), panel.children[0].value
    assert len(tonos) == 2 and all(f".{tono}" in hoja for tono in tonos)


def test_ofrece_los_modelos_del_servidor(modelo):
    modelo.nombres = ["uno", "dos"]
    panel = pulsar(PanelDeConexion(), modelo.url, CLAVE)
    assert panel.modelo.options == ("dos", "uno") and fuente() == "grabacion"
    panel.modelo.value = "uno"
    assert "usan uno" in pulsar(panel, modelo.url).estado.value


def test_la_clave_de_un_servidor_no_llega_al_siguiente(modelo):
    panel = pulsar(PanelDeConexion(), modelo.url, CLAVE)
    with en_marcha() as otro:
        otro.clave = ""
        pulsar(panel, otro.url)
        assert conectar("01_primera_llamada").api_key != CLAVE
        assert otro.cuerpos and CLAVE not in otro.claves


def test_desconectar_corta_una_prueba_colgada(modelo):
    modelo.despierto.clear()
    panel = PanelDeConexion()
    panel.url.value, panel.clave.value = modelo.url, CLAVE
    panel.conectar.click()
    while not modelo.cuerpos and panel.conectar.disabled:
        time.sleep(0.01)
    panel.desconectar.click()
    panel.esperar()
    assert len(modelo.cuerpos) == 1 and not panel.conectar.disabled and fuente() == "grabacion"


def test_lo_guardado_sirve_en_otro_cuaderno(modelo, env):
    pulsar(PanelDeConexion(), modelo.url, CLAVE).guardar.click()
    assert os.name == "nt" or env.stat().st_mode & 0o077 == 0
    assert not {"AGENTE_MODELO", "OPENAI_API_KEY", "OPENAI_BASE_URL"} & set(os.environ)
    otro = PanelDeConexion()
    assert (otro.url.value, otro.modelo.value, fuente()) == (modelo.url, "de-prueba", "vivo")
    assert pulsar(otro, modelo.url).pruebas.value.count(": bien.") == 3


def test_desconectar_apaga_tambien_lo_guardado_y_no_pierde_la_clave(modelo, env):
    panel = pulsar(PanelDeConexion(), modelo.url, CLAVE)
    assert "Los demás cuadernos usan las grabaciones" in panel.estado.value and panel.borrar.disabled
    panel.guardar.click()
    assert "Conectado" in panel.estado.value and "Los demás cuadernos usan de-prueba" in panel.estado.value
    panel.desconectar.click()
    assert (dotenv_values(env)["AGENTE_MODELO"], fuente()) == ("", "grabacion")
    assert "de-prueba" not in panel.estado.value
    pulsar(panel, modelo.url).guardar.click()
    assert fuente() == "vivo"
    panel.borrar.click()
    assert CLAVE not in env.read_text(encoding="utf-8") and fuente() == "grabacion"


@pytest.mark.parametrize("boton", ["guardar", "desconectar"])
def test_un_cuaderno_abierto_sigue_lo_que_se_guarde_despues_en_otro(modelo, boton):
    getattr(pulsar(PanelDeConexion(), modelo.url, CLAVE), boton).click()
    guardar_ajustes({"AGENTE_MODELO": "otro", "OPENAI_BASE_URL": modelo.url})
    assert conectar("01_primera_llamada").modelo == "otro"
    guardar_ajustes({"AGENTE_MODELO": ""})
    assert fuente() == "grabacion"


def test_si_manda_una_variable_de_entorno_dice_que_los_demas_siguen_con_ella(modelo, env):
    guardar_ajustes({"AGENTE_MODELO": "guardado", "OPENAI_API_KEY": CLAVE})
    HEREDADAS.update(AGENTE_MODELO="heredado", OPENAI_BASE_URL=modelo.url)
    os.environ.update(HEREDADAS)
    panel = PanelDeConexion()
    panel.borrar.click()
    assert CLAVE not in env.read_text(encoding="utf-8")
    assert "Los demás cuadernos usan heredado" in panel.estado.value and fuente() == "grabacion"


@pytest.mark.parametrize("campo", ["url", "modelo", "clave", None], ids=str)
def test_tras_cambiar_un_campo_o_fallar_una_prueba_no_se_guarda_el_anterior(modelo, env, campo):
    panel = pulsar(PanelDeConexion(), modelo.url, CLAVE)
    if campo:
        getattr(panel, campo).value = "otra-cosa"
    else:
        modelo.clave = "cambiada"
        assert "Conectado" not in pulsar(panel, modelo.url).estado.value
    panel.guardar.click()
    assert not env.exists() and "Guardado" not in panel.pruebas.value


def test_un_modelo_guardado_y_apagado_no_sale_conectado_y_su_error_dice_como_volver():
    with en_marcha() as apagado:
        guardar_ajustes({"AGENTE_MODELO": "de-prueba", "OPENAI_BASE_URL": apagado.url})
    with pytest.raises(ErrorDeModelo, match="No hay conexión.*grabaciones.*Desconectar"):
        conectar("01_primera_llamada").with_options(timeout=60).chat.completions.create(
            model="m", messages=[]
        )
    panel = PanelDeConexion()
    assert "Sin comprobar" in panel.estado.value
    assert "Sin comprobar" in pulsar(panel, apagado.url).estado.value
    panel.desconectar.click()
    assert fuente() == "grabacion"


@pytest.mark.parametrize("codificacion", ["utf-8", "utf-8-sig", "utf-16"])
def test_guardar_conserva_lo_que_habia(env, codificacion):
    env.write_bytes("# Mío, ñ\r\nexport OPENAI_API_KEY=vieja\r\nAGENTE_ESPERA=9".encode(codificacion))
    for _ in range(2):
        guardar_ajustes({"OPENAI_API_KEY": "a'b\\c #d"})
    assert dotenv_values(env) == {"AGENTE_ESPERA": "9", "OPENAI_API_KEY": "a'b\\c #d"}
    lineas = env.read_text(encoding="utf-8").splitlines()
    assert lineas[:-1] == ["# Mío, ñ", "AGENTE_ESPERA=9"]


def test_de_una_clave_sustituida_no_queda_copia(env):
    env.write_text("#OPENAI_API_KEY='sk-de-antes'\n# OPENAI_API_KEY=una nota mía\n", encoding="utf-8")
    for clave in ("sk-una", "sk-otra", ""):
        guardar_ajustes({"OPENAI_API_KEY": clave})
    assert env.read_text(encoding="utf-8") == "# OPENAI_API_KEY=una nota mía\nOPENAI_API_KEY=''\n"


def test_no_se_guarda_lo_que_una_variable_de_entorno_taparia(env):
    HEREDADAS["OPENAI_API_KEY"] = "la de OpenAI"
    with pytest.raises(EntradaInvalida, match="variable de entorno OPENAI_API_KEY"):
        guardar_ajustes({"OPENAI_API_KEY": ""})
    assert not env.exists()
    guardar_ajustes({"OPENAI_API_KEY": "la suya", "OPENAI_BASE_URL": "http://127.0.0.1:1/v1"})
    assert dotenv_values(env)["OPENAI_API_KEY"] == "la suya"
