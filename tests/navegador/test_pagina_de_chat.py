"""La página de chat, manejada en Chromium como lo haría una persona."""

import threading
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from agente.boveda import Boveda, crear
from agente.boveda.piloto import EJEMPLOS
from agente.interfaces.web import Portero, Servidor, crear_chat
from agente.modelo import guion, pide
from agente.motor import Agente, Limites

MARCADO = "<img src=x onerror=window.colado=1>"


@pytest.fixture
def abrir(pagina, tmp_path):
    """Abre el chat de ese agente con el token de Ana. Ningún error de JavaScript o de la CSP pasa."""
    quejas, portero = [], Portero(tmp_path / "tokens.db")
    pagina.on("pageerror", quejas.append)
    pagina.on("console", lambda aviso: "Content Security" in aviso.text and quejas.append(aviso.text))
    with ExitStack() as pila:

        def abrir(crear, cliente=None):
            pagina.goto(pila.enter_context(Servidor(crear_chat(portero, crear, cliente))).url)
            pagina.get_by_label("Mensaje").fill("Sin token")
            pagina.keyboard.press("Enter")
            expect(pagina.locator("#aviso")).to_contain_text("Falta el token")
            expect(pagina.get_by_label("Mensaje")).to_have_value("Sin token")
            pagina.get_by_label("Mensaje").clear()
            pagina.get_by_label("Token").fill(portero.crear("Ana"))
            pagina.keyboard.press("Enter")
            expect(pagina.locator("#cuota")).to_contain_text("20 de 20")
            expect(pagina.locator("#aviso")).to_be_empty()

        yield abrir
    assert not quejas


def boton(pagina, nombre):
    return pagina.get_by_role("button", name=nombre)


def decir(pagina, texto):
    expect(pagina.get_by_label("Mensaje")).to_be_focused()
    pagina.keyboard.insert_text(texto)
    pagina.keyboard.press("Enter")


def test_sin_modelo_el_ejemplo_de_la_boveda_se_aprueba_o_se_rechaza_en_un_movil(pagina, abrir):
    pagina.set_viewport_size({"width": 320, "height": 640})
    pagina.on("dialog", lambda dialogo: dialogo.accept())
    abrir(crear)
    expect(pagina.locator("#fuente")).to_contain_text("grabación")
    for decision, desenlace in (("Aprobar", "Verificada"), ("Rechazar", "Rechazada")):
        boton(pagina, EJEMPLOS[0]).click()
        expect(pagina.locator("#propuesta")).to_contain_text("SOP-100.ipt")
        pagina.reload()
        expect(pagina.locator("#propuesta")).to_be_in_viewport()
        assert pagina.evaluate("document.documentElement.scrollWidth") <= 320
        boton(pagina, decision).click()
        expect(pagina.get_by_role("log")).to_contain_text(desenlace)
        expect(boton(pagina, "Enviar")).to_be_visible()
        expect(pagina.get_by_role("log")).not_to_contain_text("No hay respuesta")
        boton(pagina, "Empezar otra").click()
    decir(pagina, "Otra cosa")
    expect(pagina.get_by_role("log")).to_contain_text("Sin un modelo conectado")


def test_un_doble_clic_no_aprueba_la_siguiente_y_con_teclado_se_rechaza_con_motivo(pagina, abrir):
    boveda = Boveda.de_muestra()
    cambios = [
        pide("cambiar_estado", archivos=[a], estado="Liberado") for a in ("SOP-100.ipt", "EJE-110.ipt")
    ]
    abrir(lambda *datos: crear(*datos, boveda), guion(*cambios, f"Entendido {MARCADO}"))
    decir(pagina, MARCADO)
    boton(pagina, "Aprobar").click()
    expect(pagina.locator("#propuesta")).to_contain_text("EJE-110.ipt")
    expect(boton(pagina, "Aprobar")).to_be_enabled()
    boton(pagina, "Aprobar").hover()
    pagina.mouse.down(click_count=2)
    pagina.mouse.up(click_count=2)
    pagina.get_by_label("Motivo").press_sequentially("aún se usa")
    expect(boton(pagina, "Aprobar")).to_be_disabled()
    pagina.keyboard.press("Enter")
    expect(pagina.get_by_role("log")).to_contain_text(f"Entendido {MARCADO}")
    expect(pagina.get_by_label("Mensaje")).to_be_focused()
    assert [(p.situacion, p.decision.quien) for p in boveda.registro] == [
        ("verificada", "Ana"),
        ("rechazada", "Ana"),
    ]
    assert "aún se usa" in list(boveda.registro)[1].decision.motivo
    assert pagina.locator("main img").count() == 0


def test_recargar_no_para_el_turno_detener_si_y_lo_omitido_se_dice(pagina, abrir):
    soltar = threading.Event()
    modelo = guion(lambda _: soltar.wait(600) and pide("otra"), "Segunda.", "Tercera.")
    abrir(lambda cliente, *_: Agente(cliente, [], limites=Limites(hilo=1000)), modelo)
    decir(pagina, "Hola")
    expect(pagina.get_by_role("log")).to_contain_text("Hola")
    pagina.reload()
    expect(pagina.get_by_role("log")).to_contain_text("Hola")
    with pagina.expect_response("**/detener"):
        boton(pagina, "Detener").press("Enter")
    soltar.set()  # a un guion no se le corta, pero lo que pide ya no se ejecuta
    expect(pagina.get_by_role("log")).to_contain_text("cancelado")
    for respuesta in ("Segunda.", "Tercera."):
        expect(boton(pagina, "Enviar")).to_be_visible()
        decir(pagina, "Una frase larga. " * 180)
        expect(pagina.get_by_role("log")).to_contain_text(respuesta)
    expect(pagina.get_by_role("log")).to_contain_text("no leyó el hilo entero")
    expect(pagina.locator("#cuota")).to_contain_text("17 de 20")
