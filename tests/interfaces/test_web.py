"""La web por HTTP de verdad, en loopback."""

import json
import re
import signal
import socket
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import httpx2
import pytest

from agente import ruta_de_datos
from agente.empleo import Candidatura, leer_archivo
from agente.interfaces.marcado_oferta import informe_html
from agente.interfaces.web import Servidor, crear_app, oferta
from agente.interfaces.web.oferta import MAX_CUERPO
from agente.interfaces.widget_oferta import PanelDeOferta
from agente.modelo import guion, pide, vivo

RUTA_CV = ruta_de_datos("cv", "lucia.txt")
DATOS = {"oferta": leer_archivo(ruta_de_datos("ofertas", "o1.txt")), "cv": leer_archivo(RUTA_CV)}
LLAVE, FLUJO = {"X-Token": "llave"}, {"Accept": "text/event-stream"}
TOPE = 120  # segundos: solo evita que un fallo cuelgue las pruebas


def a_mano(http, cabeceras, cuerpo=b""):
    """Una petición que se puede dejar a medias."""
    enchufe = socket.create_connection(("127.0.0.1", http.base_url.port), TOPE)
    lineas = "".join(f"{nombre}: {valor}\r\n" for nombre, valor in (LLAVE | cabeceras).items())
    enchufe.sendall(f"POST /api/oferta HTTP/1.1\r\nHost: x\r\n{lineas}\r\n".encode() + cuerpo)
    return enchufe


def test_mirar_es_gratis_y_sin_token_no_se_llama_al_modelo(web):
    modelo = guion("Hola.", repetir=True)
    http = web(modelo)
    assert modelo.etiqueta in http.get("/").text
    assert '"fuente": "grabacion"' in http.get("/api/muestra").json()["flujo"]
    for cabeceras in ({}, {"X-Token": "llav"}, {"Authorization": "Basic llave"}, {"X-Token": b"\xf1"}):
        for ruta in ("/api/oferta?token=llave", "/api/texto"):
            respuesta = http.post(ruta, json=DATOS, headers=cabeceras)
            assert (respuesta.status_code, respuesta.headers["www-authenticate"]) == (401, "Bearer")
            assert "llav" not in respuesta.text
    assert modelo.peticiones == []
    for cabeceras in ({"Authorization": "bearer llave"}, LLAVE | {"Authorization": "token de-jupyter"}):
        assert http.post("/api/oferta", json=DATOS, headers=cabeceras).status_code == 200
    assert len(modelo.peticiones) == 2


def test_terminal_widget_y_web_dan_lo_mismo(web):
    orden = [sys.executable, "-m", "agente", "oferta", "--cv", RUTA_CV, "--json"]
    terminal = json.loads(subprocess.run(orden, input=DATOS["oferta"].encode(), capture_output=True).stdout)
    assert (terminal["fuente"], terminal["encaje"]) == ("reglas", "alto")
    http = web()
    assert http.post("/api/oferta", json=DATOS, headers=LLAVE).json() == terminal
    flujo = http.post("/api/oferta", json=DATOS, headers=LLAVE | FLUJO).text
    *pasos, final = map(json.loads, re.findall("^data: (.*)$", flujo, re.M))
    assert ([paso["evento"] for paso in pasos], final["informe"]) == (terminal["traza"], terminal)
    panel = PanelDeOferta(**DATOS)
    panel.analizar.click()
    assert {"archivo": "-"} | panel.esperar().model_dump(mode="json") == terminal


def test_una_entrada_mala_dice_su_causa_y_no_gasta_cuota(web, portero):
    http, token = web(), {"X-Token": portero.crear("Ana", cuota=1)}
    for cuerpo, codigo, causa in [
        (b"{", 400, "no es JSON"),
        (b"\xff\xfe\xff", 400, "no es JSON"),
        (b"[" * 100_000, 400, "no es JSON"),
        (b"[]", 422, "«oferta»"),
        ({"oferta": "Python", "cv": 3}, 422, "«cv»"),
        (DATOS | {"oferta": " \ud800 "}, 422, "vacío"),
        (DATOS | {"oferta": " https://example.org/ofertas/12?de=correo\n"}, 422, "enlace"),
        (DATOS | {"cv": "a" * 200_001}, 422, "demasiado largo"),
    ]:
        crudo = cuerpo if isinstance(cuerpo, bytes) else json.dumps(cuerpo)
        respuesta = http.post("/api/oferta", content=crudo, headers=token)
        assert (respuesta.status_code, causa in respuesta.json()["error"]) == (codigo, True), causa
    subida = http.post("/api/texto", content=b"\x89PNG", headers=token | {"X-Nombre": "a%C3%B1o.png"})
    assert (subida.status_code, "«año.png»: es una imagen" in subida.text) == (422, True)
    assert http.post("/api/texto", content=RUTA_CV.read_bytes(), headers=token).json()["texto"] == DATOS["cv"]
    medio_emoji = json.dumps(DATOS | {"oferta": DATOS["oferta"] + "\n- Java \ud83d"})
    assert http.post("/api/oferta", content=medio_emoji, headers=token).status_code == 200


def test_un_cuerpo_enorme_recibe_413_sin_acabar_de_enviarlo(web):
    http, trozo = web(), b"%x\r\n%s\r\n" % (MAX_CUERPO + 1, b"a" * (MAX_CUERPO + 1))
    for cabeceras, principio in (({"Content-Length": 10**9}, b""), ({"Transfer-Encoding": "chunked"}, trozo)):
        with a_mano(http, cabeceras, principio) as enchufe:
            assert enchufe.recv(100).startswith(b"HTTP/1.1 413")


def test_cincuenta_a_la_vez_con_cuota_de_diez_son_diez(web, portero):
    modelo, token = guion("Hola.", repetir=True), portero.crear("clase", cuota=10, por_minuto=100)
    http, salida = web(modelo), threading.Barrier(50)

    def pedir(_):
        salida.wait(TOPE)
        return http.post("/api/oferta", json=DATOS, headers={"X-Token": token})

    with ThreadPoolExecutor(50) as hilos:
        respuestas = list(hilos.map(pedir, range(50)))
    assert sorted(r.status_code for r in respuestas) == [200] * 10 + [429] * 40
    assert all(int(r.headers["retry-after"]) > 0 for r in respuestas if r.status_code == 429)
    assert len(modelo.peticiones) == 10


@pytest.mark.parametrize("alumnos", [30, 50])  # 50 no cabrían en los 40 hilos que comparte el servidor
def test_una_clase_entera_espera_al_modelo_y_la_pagina_sigue_cargando(web, proveedor, alumnos):
    llegadas, soltar = threading.Semaphore(0), threading.Event()
    http = web(proveedor(lambda _: (llegadas.release(), soltar.wait(TOPE)) and {"content": "Hola."}).cliente)
    with ThreadPoolExecutor(alumnos) as hilos:
        clase = [hilos.submit(http.post, "/api/oferta", json=DATOS, headers=LLAVE) for _ in range(alumnos)]
        assert all(llegadas.acquire(timeout=TOPE) for _ in clase)
        mientras = [http.get(ruta) for ruta in ("/", "/estatico/pagina.js", "/api/muestra")]
        soltar.set()
        respuestas = [alumno.result() for alumno in clase]
    assert [r.status_code for r in mientras] == [200] * 3
    assert [r.json()["fin"]["motivo"] for r in respuestas] == ["terminado"] * alumnos
    assert not any("sk-muy-secreta" in r.text for r in mientras + respuestas)


def test_colgar_sin_un_id_con_que_volver_corta_el_gasto(web, monkeypatch):
    senales, pensando, acabado, pasos = [], threading.Event(), threading.Event(), Candidatura.pasos

    def espiar(candidatura, *, cancelar):
        senales.append(cancelar)
        yield from pasos(candidatura, cancelar=cancelar)
        acabado.set()

    def turno_lento(_):
        pensando.set()
        senales[0].wait(TOPE / 4)
        return pide("analizar_oferta", oferta="o1")

    monkeypatch.setattr(Candidatura, "pasos", espiar)
    modelo, cuerpo = guion(turno_lento, "{}", "Sigo gastando."), json.dumps(DATOS).encode()
    with a_mano(web(modelo), {"Content-Length": len(cuerpo)}, cuerpo):
        assert pensando.wait(TOPE)
    assert acabado.wait(TOPE)
    assert len(modelo.peticiones) == 1


def test_un_flujo_sigue_sin_nadie_y_solo_lo_recoge_su_token_mientras_se_guarda(web, portero, monkeypatch):
    soltar, ana = threading.Event(), {"X-Token": portero.crear("Ana", cuota=2)}
    modelo = guion(lambda _: soltar.wait(TOPE) and "Hola.", repetir=True)
    http = web(modelo)

    def empezar_y_colgar():
        with http.stream("POST", "/api/oferta", json=DATOS, headers=ana | FLUJO) as flujo:
            return f"/api/oferta/{flujo.headers['x-ejecucion']}"

    ruta = empezar_y_colgar()
    otros = ("", "llave", portero.crear("Eva"))
    assert [http.get(ruta, headers={"X-Token": token}).status_code for token in otros] == [401, 404, 404]
    soltar.set()
    recogido = http.get(ruta, headers=ana).text
    assert json.loads(recogido.split("data: ")[-1])["informe"]["fin"]["motivo"] == "terminado"
    assert (http.get(ruta, headers=ana).text, portero.listar()[0]["usadas"]) == (recogido, 1)
    monkeypatch.setattr(oferta, "SE_GUARDA", 0)
    assert http.get(empezar_y_colgar(), headers=ana).status_code == 404


def test_parar_el_servidor_corta_el_analisis_que_nadie_mira(portero):
    with socket.create_server(("127.0.0.1", 0)) as mudo:  # un modelo que no contesta nunca
        modelo = vivo("m", url=f"http://127.0.0.1:{mudo.getsockname()[1]}/v1")
        with Servidor(crear_app(portero, modelo)) as servidor:
            opciones = {"json": DATOS, "headers": LLAVE | FLUJO, "trust_env": False}
            with httpx2.stream("POST", f"{servidor.url}api/oferta", **opciones):
                llamada = mudo.accept()[0]
        with llamada:
            llamada.settimeout(TOPE)
            while llamada.recv(2**16):  # hasta que el servidor cuelgue
                pass


def test_un_fallo_imprevisto_acaba_el_analisis_sin_contar_su_texto(web, monkeypatch, caplog):
    monkeypatch.setattr(Candidatura, "pasos", lambda *_, **__: open("/no/existe/secreto"))  # noqa: SIM115
    respuesta = web().post("/api/oferta", json=DATOS, headers=LLAVE)
    assert respuesta.json()["fin"]["motivo"] == "error"
    assert "secreto" in caplog.text and "secreto" not in respuesta.text


def test_con_el_almacen_roto_no_pasa_nadie_ni_se_ve_su_ruta(web, portero):
    http, token = web(), portero.crear("Ana")
    portero.ruta.write_bytes(b"roto" * 100)
    respuesta = http.post("/api/oferta", json=DATOS, headers={"X-Token": token})
    assert (respuesta.status_code, "tokens.db" in respuesta.text) == (503, False)


def test_el_boton_detener_del_widget_corta_el_gasto():
    modelo = guion(lambda _: panel.detener.click() or pide("analizar_oferta", oferta="o1"), "{}", "Sigo.")
    panel = PanelDeOferta(modelo, **DATOS)
    panel.analizar.click()
    assert (panel.esperar().fin.motivo, len(modelo.peticiones)) == ("cancelado", 1)
    assert (panel.detener.disabled, panel.analizar.description) == (True, "Analizar")


def test_agente_web_inventa_un_token_y_no_apunta_nada(tmp_path):
    orden = [sys.executable, "-m", "agente", "web", "--puerto", "0"]
    tuberia = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
    with subprocess.Popen(orden, cwd=tmp_path, **tuberia) as proceso:
        try:
            saludo = "".join(proceso.stdout.readline() for _ in range(3))
            url, token = re.search(r"http://127\.0\.0\.1:\d+/", saludo)[0], re.search(r"ag_\S+", saludo)[0]
            with httpx2.Client(base_url=url, timeout=TOPE, trust_env=False) as http:
                assert http.post(f"/api/oferta?token={token}", json=DATOS).status_code == 401
                assert http.post("/api/oferta", json=DATOS, headers={"X-Token": token}).status_code == 200
        finally:
            proceso.terminate()
        assert proceso.stdout.read() == ""
    assert list(tmp_path.iterdir()) == []


def test_en_una_clase_detener_no_espera_a_un_modelo_colgado_y_deja_la_reserva(web, portero, proveedor):
    dentro, soltar = threading.Event(), threading.Event()
    modelo = proveedor(lambda _: (dentro.set(), soltar.wait()) and {"content": "Tarde."})
    http = web(modelo.cliente, clase=True)
    try:
        with http.stream("POST", "/api/oferta", json=DATOS, headers=LLAVE | FLUJO) as respuesta:
            assert dentro.wait(TOPE)
            reservado = portero.gasto()["gastado"]
            http.post("/api/cancelar", content=respuesta.headers["x-ejecucion"])
            final = json.loads(respuesta.read().decode().split("data: ")[-1])
    finally:
        soltar.set()
    assert (final["informe"]["fin"]["motivo"], final["estado"]) == ("cancelado", "Detenida")
    assert portero.gasto()["gastado"] == reservado > 0


def test_las_dos_pantallas_ensenan_la_espera_de_un_limite_por_minuto(web, proveedor):
    despacio = (429, {"error": {"message": "Please retry in 1s"}})
    modelo = proveedor(lambda _: despacio if len(modelo.recibidas) == 1 else {"content": "Hola."})
    assert "ESPERA" in web(modelo.cliente).post("/api/oferta", json=DATOS, headers=LLAVE | FLUJO).text
    modelo.recibidas.clear()
    panel = PanelDeOferta(modelo.cliente, **DATOS)
    panel.analizar.click()
    panel.esperar()
    assert "se reintenta en 1 s" in panel.traza.value


@pytest.mark.parametrize("acepta", [{}, FLUJO])
def test_el_detalle_de_un_fallo_va_a_la_terminal_y_no_al_visitante(web, proveedor, caplog, acepta):
    modelo = proveedor(lambda _: (401, {"error": {"message": "Bad key for org-1234"}}))
    respuesta = web(modelo.cliente).post("/api/oferta", json=DATOS, headers=LLAVE | acepta).text
    assert "avisa a quien aloja" in respuesta
    for detalle in ("org-1234", f"127.0.0.1:{modelo.server_port}", "OPENAI_API_KEY"):
        assert detalle in caplog.text and detalle not in respuesta


def test_un_fallo_al_pintar_se_ve_y_deja_libre_el_panel(monkeypatch):
    monkeypatch.setattr("agente.interfaces.widget_oferta.paso_html", lambda *_: 1 / 0)
    panel = PanelDeOferta(**DATOS)
    panel.analizar.click()
    assert panel.esperar() is None and "ZeroDivisionError" in panel.aviso.value
    monkeypatch.undo()
    panel.analizar.click()
    assert panel.esperar().completo and not panel.aviso.value


def test_las_palabras_del_modelo_no_pasan_por_un_veredicto():
    panel = PanelDeOferta(guion("¡Encajas de maravilla!", repetir=True), **DATOS)
    panel.analizar.click()
    panel.esperar()
    assert "maravilla" not in panel.traza.value + panel.resultado.value
    assert "sin comparar la oferta con el CV" in panel.resultado.value
    assert "<h3>Sin veredicto</h3>" in panel.resultado.value


def test_los_avisos_del_informe_se_ven_como_texto():
    informe = Candidatura.de_muestra().correr().model_copy(update={"avisos": ["No se le cree <b>"]})
    assert '<p class="ag-nota">No se le cree &lt;b&gt;</p>' in informe_html(informe)


@pytest.mark.skipif(sys.platform == "win32", reason="allí no se le puede mandar Ctrl+C a un solo proceso")
def test_ctrl_c_con_gente_dentro_para_sin_pilas_de_llamadas(proveedor, monkeypatch):
    llegadas, soltar = threading.Semaphore(0), threading.Event()
    modelo = proveedor(lambda _: (llegadas.release(), soltar.wait(TOPE)) and {"content": "Tarde."})
    for nombre, valor in {
        "AGENTE_MODELO": "m",
        "AGENTE_TOKEN": "llave",
        "OPENAI_BASE_URL": modelo.cliente.base_url,
    }.items():
        monkeypatch.setenv(nombre, str(valor))
    # Lanzadas en segundo plano, las pruebas ignoran Ctrl+C, y el servidor lo heredaría.
    atender = "import signal, runpy; signal.signal(2, signal.default_int_handler); runpy.run_module('agente')"
    orden = [sys.executable, "-c", atender, "web", "--clase", "--puerto", "0"]
    tuberia = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(orden, **tuberia) as proceso, ThreadPoolExecutor(3) as hilos:
        try:
            url = re.search(r"http://\S+/", proceso.stdout.readline())[0]
            chat = {"messages": [{"role": "user", "content": "Hola"}]}
            for ruta, datos, acepta in (
                ("api/oferta", DATOS, {}),
                ("api/oferta", DATOS, FLUJO),
                ("v1/chat/completions", chat, {}),
            ):
                hilos.submit(
                    httpx2.post, url + ruta, json=datos, headers=LLAVE | acepta, timeout=TOPE, trust_env=False
                )
                assert llegadas.acquire(timeout=TOPE)
            proceso.send_signal(signal.SIGINT)
            assert (proceso.wait(TOPE), proceso.stderr.read()) == (0, "")
        finally:
            proceso.kill()
            soltar.set()


@pytest.mark.parametrize("clase", [False, True])
@pytest.mark.parametrize(
    ("codigo", "queja", "causa"),
    [
        (400, {"code": "context_length_exceeded"}, "Tu CV y la oferta no caben"),
        (401, {"code": "invalid_api_key"}, "no acepta la clave de este servidor"),
        (429, {"code": "insufficient_quota"}, "no tiene saldo"),
    ],
)
def test_quien_visita_sabe_la_causa_pero_no_lee_la_queja(web, proveedor, clase, codigo, queja, causa):
    modelo = proveedor(lambda _: (codigo, {"error": queja | {"message": "cuenta org-secreta"}}))
    textos = {"oferta": "<p>Cajera</p><p hidden>Rust</p>", "cv": "Ana Gil"}
    respuesta = web(modelo.cliente, clase=clase).post(
        "/api/oferta", json=textos, headers={"X-Token": "llave"}
    )
    assert causa in respuesta.json()["fin"]["texto"] and "org-secreta" not in respuesta.text
    assert "texto oculto: «Rust»" in respuesta.json()["avisos"][0]
