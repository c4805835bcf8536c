"""La página, manejada en Chromium como lo haría una persona."""

import re
import socket
import threading
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from agente import ruta_de_datos
from agente.empleo import Candidatura, leer_archivo
from agente.interfaces.web import Portero, Servidor, crear_app
from agente.modelo import grabacion, guion, pide, vivo

MARCADO = "<img src=x onerror=window.colado=1>"
OFERTA = f"Analista {MARCADO}\nRequisitos:\n- Python\n- Inglés B2\n- Kubernetes"
CV = ruta_de_datos("cv", "lucia.txt")


def test_de_la_muestra_a_la_carta_copiada(pagina):
    pedidas, quejas = [], []
    pagina.on("request", lambda peticion: pedidas.append(peticion.url))
    pagina.on("pageerror", quejas.append)
    with Servidor(crear_app(Portero(maestro="llave-secreta"))) as servidor:
        pagina.goto(servidor.url)
        muestra = Candidatura.de_muestra(grabacion("demo")).correr()
        expect(pagina.locator("#traza li")).to_have_count(len(muestra.traza))
        expect(pagina.locator(".ag-encaje")).to_contain_text(muestra.etiqueta)
        expect(pagina.locator("#fuente")).to_contain_text("reglas, sin modelo")

        pagina.get_by_label("Oferta", exact=True).fill(OFERTA)
        pagina.get_by_label("Subir CV").set_input_files(CV)
        expect(pagina.locator("#nota-cv")).to_contain_text("Falta el token")
        pagina.get_by_label("Token").fill("llave-secreta")
        pagina.keyboard.press("Tab")
        expect(pagina.get_by_label("CV", exact=True)).to_have_value(leer_archivo(CV))
        pagina.get_by_role("button", name="Analizar").click()

        esperado = Candidatura(OFERTA, leer_archivo(CV)).correr()
        expect(pagina.locator(".ag-encaje")).to_contain_text(MARCADO)
        expect(pagina.locator(".ag-requisitos b")).to_have_text([r.veredicto for r in esperado.requisitos])
        pagina.get_by_role("button", name="Copiar").click()
        expect(pagina.get_by_role("button", name="Copiada")).to_be_visible()
        assert pagina.evaluate("navigator.clipboard.readText()").splitlines() == esperado.carta.splitlines()
        assert pagina.locator("main img").count() == 0

        pagina.set_viewport_size({"width": 320, "height": 640})
        assert pagina.evaluate("document.documentElement.scrollWidth") <= 320
    assert not quejas
    assert all(url.startswith(servidor.url) and "llave-secreta" not in url for url in pedidas)


@pytest.mark.parametrize("token", ["otra", "llave"])
def test_la_pagina_explica_el_rechazo_y_no_interpreta_al_modelo(pagina, token):
    modelo = guion(pide(MARCADO), *["Encajas."] * 5)
    with Servidor(crear_app(Portero(maestro="llave"), modelo)) as servidor:
        pagina.goto(servidor.url)
        pagina.get_by_role("button", name="Usar los textos de muestra").click()
        pagina.get_by_label("Token").fill(token)
        pagina.get_by_role("button", name="Analizar").click()
        if token == "otra":
            expect(pagina.get_by_role("alert")).to_contain_text("El token no es válido")
            expect(pagina.get_by_label("Token")).to_be_focused()
            assert modelo.peticiones == []
        else:
            expect(pagina.locator(".ag-encaje")).to_contain_text("Sin veredicto")
            expect(pagina.get_by_role("alert")).to_contain_text("sin comparar la oferta con el CV")
            expect(pagina.locator("#estado")).to_have_text("Sin veredicto")
            expect(pagina.locator("#traza .ag-piensa").first).to_contain_text(MARCADO)
            expect(pagina.locator("#salida")).not_to_contain_text("Encajas")
            assert pagina.locator("main img").count() == 0


OTRO_CV = {"name": "otro.txt", "mimeType": "text/plain", "buffer": b"Marta Ficticia\nUso Kubernetes."}
CADUCADO = re.compile("ag-caducado")


@pytest.fixture
def abrir(pagina):
    """Abre la página con la oferta y el CV de Lucía ya escritos. Ningún error de JavaScript pasa."""
    quejas = []
    pagina.on("pageerror", quejas.append)
    with ExitStack() as pila:

        def abrir(cliente=None, token="llave", portero=Portero(maestro="llave")):  # noqa: B008
            servidor = pila.enter_context(Servidor(crear_app(portero, cliente)))
            pagina.goto(servidor.url)
            pagina.fill("#oferta", OFERTA)
            pagina.fill("#cv", leer_archivo(CV))
            pagina.fill("#token", token)
            return servidor

        yield abrir
    assert not quejas


def retener_subidas(pagina):
    retenidas = []
    pagina.route("**/api/texto", lambda ruta: retenidas.append(ruta))
    return retenidas


def analizar(pagina, estado="Ha acabado"):
    pagina.click("#analizar")
    expect(pagina.locator("#estado")).to_have_text(estado)


def test_analizar_espera_al_archivo_que_se_esta_subiendo(pagina, abrir):
    abrir()
    retenidas = retener_subidas(pagina)
    pagina.get_by_label("Subir CV").set_input_files(OTRO_CV)
    pagina.click("#analizar")
    expect(pagina.locator("#nota-cv")).to_have_text("Leyendo «otro.txt»…")
    expect(pagina.locator("#titulo")).to_have_text("Ejecución de muestra")
    while not retenidas:
        pagina.wait_for_timeout(20)
    retenidas[0].continue_()
    expect(pagina.locator("#estado")).to_have_text("Ha acabado")
    expect(pagina.locator(".ag-requisitos")).to_contain_text("Uso Kubernetes")
    expect(pagina.locator("#salida")).not_to_have_class(CADUCADO)


@pytest.mark.parametrize("escrito", ["", "Escribo Python a mano."])
def test_al_poner_el_token_vale_lo_ultimo_que_se_hizo_con_el_cv(pagina, abrir, escrito):
    abrir(token="")
    pagina.fill("#cv", "")
    pagina.get_by_label("Subir CV").set_input_files(OTRO_CV)
    expect(pagina.locator("#nota-cv")).to_contain_text("En cuanto lo pongas")
    if escrito:
        pagina.fill("#cv", escrito)
    pagina.get_by_label("Token").press_sequentially("llave")
    pagina.keyboard.press("Enter")
    expect(pagina.locator("#estado")).to_have_text("Ha acabado")
    expect(pagina.locator(".ag-requisitos")).to_contain_text(escrito or "Uso Kubernetes")
    expect(pagina.locator("#cv")).to_have_value(escrito or OTRO_CV["buffer"].decode())


@pytest.mark.lenta
def test_si_el_archivo_no_se_puede_leer_no_se_analiza_el_texto_anterior(pagina, abrir):
    abrir()
    retenidas = retener_subidas(pagina)
    pagina.get_by_label("Subir CV").set_input_files(OTRO_CV | {"buffer": b"\x89PNG"})
    pagina.click("#analizar")
    while not retenidas:
        pagina.wait_for_timeout(20)
    retenidas[0].continue_()
    expect(pagina.get_by_role("alert")).to_contain_text("No se ha analizado nada")
    expect(pagina.locator("#nota-cv")).to_contain_text("Arriba sigue el texto anterior")
    expect(pagina.locator("#titulo")).to_have_text("Ejecución de muestra")
    pagina.get_by_label("Subir CV").set_input_files(OTRO_CV | {"buffer": b"a" * 12 * 2**20})
    expect(pagina.locator("#nota-cv")).to_contain_text("el límite son 10 MB")


def test_cuota_resultado_caducado_enlace_foco_y_recarga(pagina, abrir, tmp_path):
    portero = Portero(tmp_path / "t.db")
    abrir(token=portero.crear("Ana", cuota=1), portero=portero)
    pagina.fill("#oferta", "https://example.org/ofertas/12")
    pagina.locator("#analizar").press("Enter")
    expect(pagina.get_by_role("alert")).to_contain_text("enlace")
    expect(pagina.locator("#analizar")).to_be_focused()
    expect(pagina.locator("#cuota")).to_have_text("Ejecuciones que te quedan: 1 de 1.")

    pagina.fill("#oferta", OFERTA)
    analizar(pagina)
    expect(pagina.locator("#salida")).to_be_focused()
    expect(pagina.locator("#cuota")).to_contain_text("0 de 1. Recuperas una el")
    for oferta, aviso in (
        (OFERTA + "\n- Java", "Resultado desactualizado: has cambiado los textos."),
        (OFERTA, ""),
    ):
        pagina.fill("#oferta", oferta)
        expect(pagina.locator("#caducado")).to_have_text(aviso)
    pagina.click("#analizar")
    expect(pagina.get_by_role("alert")).to_contain_text("agotó su cuota")
    expect(pagina.locator("#salida")).to_have_class(CADUCADO)

    resultado = pagina.locator("#informe").inner_text()
    pagina.reload()
    expect(pagina.locator("#estado")).to_have_text("Ha acabado")
    expect(pagina.locator("#rellenar")).to_be_visible()  # ya llegó la muestra, y no lo ha tapado
    assert pagina.locator("#informe").inner_text() == resultado
    expect(pagina.locator("#oferta")).to_have_value(OFERTA)
    expect(pagina.locator("#cv")).to_have_value(leer_archivo(CV))
    assert "ag_" not in pagina.evaluate("JSON.stringify([sessionStorage, localStorage])")


def test_en_un_movil_se_ven_los_pasos_detener_y_el_veredicto(pagina, abrir):
    pagina.set_viewport_size({"width": 360, "height": 640})
    with socket.create_server(("127.0.0.1", 0)) as mudo:  # un modelo que no contesta nunca
        abrir(vivo("m", url=f"http://127.0.0.1:{mudo.getsockname()[1]}/v1"))
        analizar(pagina, "En marcha…")
        expect(pagina.locator("#traza li").last).to_be_in_viewport(ratio=1)
        expect(pagina.locator("#detener")).to_be_in_viewport(ratio=1)
        mudo.settimeout(120)
        with mudo.accept()[0]:
            pagina.locator("#detener").press("Enter")
            expect(pagina.locator("#estado")).to_have_text("Detenida")
    expect(pagina.locator("#salida")).to_be_focused()
    abrir()
    analizar(pagina)
    expect(pagina.locator(".ag-encaje")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("final", ["Sin veredicto", "Detenida"])
def test_recargar_a_media_ejecucion_la_recoge_sin_gastar_otra(pagina, abrir, tmp_path, final):
    soltar, portero = threading.Event(), Portero(tmp_path / "t.db")
    modelo = guion(lambda _: soltar.wait(600) and pide("otra"), *["Hola."] * 5)
    abrir(modelo, portero.crear("Ana", cuota=1), portero)
    analizar(pagina, "En marcha…")
    pagina.reload()
    expect(pagina.locator("#estado")).to_have_text("En marcha…")
    expect(pagina.locator("#analizar")).to_be_disabled()
    if final == "Detenida":
        with pagina.expect_response("**/api/cancelar"):
            pagina.click("#detener")
    soltar.set()
    expect(pagina.locator("#estado")).to_have_text(final)
    expect(pagina.locator("#traza .ag-inicio")).to_have_count(1)
    assert "ag_" not in pagina.evaluate("JSON.stringify([sessionStorage, localStorage])")


def test_si_el_modelo_falla_o_el_servidor_se_para_la_pagina_lo_dice(pagina, abrir):
    abrir(guion())
    analizar(pagina, "No ha podido acabar")
    expect(pagina.get_by_role("alert")).to_contain_text("avisa a quien aloja")
    expect(pagina.locator("#salida")).not_to_contain_text("El guion se acabó")
    soltar = threading.Event()
    servidor = abrir(guion(lambda _: soltar.wait(600) and "Tarde."))
    analizar(pagina, "En marcha…")
    servidor.parar()
    soltar.set()
    expect(pagina.locator("#estado")).to_have_text("Interrumpida")
