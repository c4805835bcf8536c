"""Un servidor que no contesta nunca: si estas pruebas acaban, es que la llamada se cortó en vuelo."""

import json
import signal
import socket
import subprocess
import sys
from threading import Event, Thread

import httpx2
import pytest
from openai import OpenAI

from agente import ruta_de_datos
from agente.empleo import Candidatura, leer_archivo
from agente.interfaces.web import Portero, Servidor, crear_app
from agente.interfaces.widget_oferta import PanelDeOferta
from agente.modelo import ErrorDeModelo, al_esperar, vivo
from agente.motor import Agente, Limites
from tests.modelo.buen_modelo import buen_modelo
from tests.modelo.imitaciones import corriente, queja

TOPE = 120  # segundos: solo evita que un fallo cuelgue las pruebas
DATOS = {
    "oferta": leer_archivo(ruta_de_datos("ofertas", "o1.txt")),
    "cv": leer_archivo(ruta_de_datos("cv", "lucia.txt")),
}
colgado = pytest.mark.parametrize("modo", ["calla", "gotea"])


@colgado
@pytest.mark.parametrize("atendidas", [0, 1], ids=["conexión nueva", "conexión abierta"])
def test_cancelar_corta_la_llamada_y_cierra_la_conexion(servidor, modo, atendidas):
    cancelar, bueno, cliente = Event(), corriente(buen_modelo), vivo()
    servidor.responder = lambda p: (
        bueno(p) if len(servidor.recibidas) <= atendidas else cancelar.set() or modo
    )
    *_, fin = Candidatura.de_muestra(cliente).pasos(cancelar=cancelar)
    assert fin.motivo == "cancelado" and servidor.cortada.wait(TOPE)
    assert len(servidor.recibidas) == atendidas + 1
    servidor.responder = bueno
    assert Candidatura.de_muestra(cliente).correr().completo


@colgado
@pytest.mark.parametrize("a_secas", [False, True], ids=["Cliente", "OpenAI"])
def test_el_limite_de_tiempo_corta_la_llamada(servidor, modo, a_secas):
    servidor.responder = lambda _: modo
    cliente = OpenAI(base_url=servidor.url, max_retries=0) if a_secas else vivo()
    assert (
        Agente(cliente, [], modelo="m", limites=Limites(segundos=0.5)).correr("Hola").fin.motivo == "tiempo"
    )


def test_el_plazo_de_una_llamada_a_mano_no_se_alarga_goteando(servidor, monkeypatch):
    monkeypatch.setenv("AGENTE_ESPERA", "0.5")
    servidor.responder = lambda _: "gotea"
    with pytest.raises(ErrorDeModelo, match="AGENTE_ESPERA"):
        vivo().chat.completions.create(model="m", messages=[])


def test_cancelar_corta_una_conexion_que_no_llega_a_abrirse():
    cancelar = Event()
    with socket.create_server(("127.0.0.1", 0)) as mudo:  # acepta, pero no contesta al saludo de TLS
        conexiones, cliente = [], vivo("m", url=f"https://127.0.0.1:{mudo.getsockname()[1]}/v1")
        Thread(target=lambda: conexiones.append(mudo.accept()[0]) or cancelar.set(), daemon=True).start()
        *_, fin = Agente(cliente, []).pasos("Hola", cancelar=cancelar)
        conexiones[0].close()
    assert fin.motivo == "cancelado"


def test_cancelar_corta_la_espera_de_un_limite_por_minuto(servidor):
    cancelar, servidor.responder = Event(), lambda _: queja(429, "Try again in 100s")
    with al_esperar(lambda _: cancelar.set()):
        *_, fin = Agente(vivo(), []).pasos("Hola", cancelar=cancelar)
    assert (fin.motivo, len(servidor.recibidas)) == ("cancelado", 1)


@colgado
def test_detener_en_el_widget(servidor, modo):
    panel = PanelDeOferta(vivo(), **DATOS)
    servidor.responder = lambda _: panel.detener.click() or modo
    panel.analizar.click()
    assert panel.esperar().fin.motivo == "cancelado" and servidor.cortada.wait(TOPE)


@colgado
def test_detener_en_la_web(servidor, tmp_path, modo):
    llego = Event()
    servidor.responder = lambda _: llego.set() or modo
    cabeceras = {"X-Token": "llave", "Accept": "text/event-stream"}
    with (
        Servidor(crear_app(Portero(tmp_path / "t.db", "llave"), vivo())) as web,
        httpx2.Client(base_url=web.url, timeout=TOPE, trust_env=False) as http,
        http.stream("POST", "/api/oferta", json=DATOS, headers=cabeceras) as flujo,
    ):
        assert llego.wait(TOPE)
        http.post("/api/cancelar", content=flujo.headers["X-Ejecucion"])
        ultimo = [linea for linea in flujo.iter_lines() if linea.startswith("data: ")][-1]
    assert json.loads(ultimo[6:])["informe"]["fin"]["motivo"] == "cancelado" and servidor.cortada.wait(TOPE)


@pytest.mark.skipif(sys.platform == "win32", reason="allí Ctrl+C no se le puede enviar a un solo proceso")
def test_ctrl_c_en_la_terminal(servidor):
    # Una tarea en segundo plano hereda SIGINT ignorada.
    programa = (
        "import signal; signal.signal(signal.SIGINT, signal.default_int_handler);"
        "from agente.interfaces.cli import main; raise SystemExit(main(['demo']))"
    )
    servidor.responder = lambda _: proceso.send_signal(signal.SIGINT) or "gotea"
    proceso = subprocess.Popen([sys.executable, "-c", programa], stderr=subprocess.PIPE, text=True)
    try:
        dicho = proceso.communicate(timeout=TOPE)[1]
    finally:
        proceso.kill()
    assert proceso.returncode == 1 and "Cancelado" in dicho and "Traceback" not in dicho
