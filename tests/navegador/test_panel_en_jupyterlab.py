"""El widget, y la web detrás del proxy de Jupyter, en un JupyterLab de verdad."""

import json

from playwright.sync_api import expect

from agente import ruta_de_datos
from agente.empleo import Candidatura, leer_archivo

MARCADO = "<img src=x onerror=window.colado=1>"
OFERTA = f"Analista {MARCADO}\nRequisitos:\n- Python\n- Inglés B2\n- Kubernetes"
CV = ruta_de_datos("cv", "lucia.txt")

WEB = """
import threading
from agente.interfaces.web import Portero, Servidor, crear_app
from agente.modelo import guion, pide

soltar = threading.Event()
lento = guion(lambda _: soltar.wait(600) and pide("analizar_oferta", oferta="o1"), repetir=True)
app = crear_app(Portero(maestro="llave"), lento)
app.get("/soltar")(lambda: soltar.set())
print(Servidor(app).iniciar().puerto)
"""


def test_el_panel_y_la_web_dentro_de_jupyterlab(laboratorio, pagina):
    salidas = laboratorio.abrir(
        pagina, "from agente.interfaces.widget_oferta import PanelDeOferta\nPanelDeOferta()", WEB
    )
    panel = salidas.first
    panel.get_by_role("button", name="Analizar").click()
    expect(panel.get_by_role("alert")).to_contain_text("está vacío")

    panel.get_by_placeholder("Pega aquí la oferta").fill(OFERTA)
    with pagina.expect_file_chooser() as eleccion:
        panel.get_by_role("button", name="Subir CV").click()
    eleccion.value.set_files(CV)
    expect(panel.get_by_placeholder("Pega aquí tu CV")).to_have_value(leer_archivo(CV))
    panel.get_by_role("button", name="Analizar").click()

    esperado = Candidatura(OFERTA, leer_archivo(CV)).correr()
    expect(panel.locator(".ag-requisitos b")).to_have_text([r.veredicto for r in esperado.requisitos])
    expect(panel.locator(".ag-traza li")).to_have_count(len(esperado.traza))
    expect(panel.locator(".ag-requisitos")).to_contain_text("«Inglés: C1»")
    expect(panel.locator(".ag-encaje")).to_contain_text(MARCADO)
    assert panel.locator("img").count() == 0
    panel.get_by_role("button", name="Copiar").click()
    expect(panel.get_by_role("button", name="Copiada")).to_be_visible()
    assert pagina.evaluate("navigator.clipboard.readText()").splitlines() == esperado.carta.splitlines()

    # Bajo el proxy, la traza llega mientras el modelo aún piensa y Detener corta el gasto.
    raiz = f"{laboratorio.url}proxy/{json.loads(salidas.nth(1).inner_text())}/"
    pagina.goto(raiz)
    pagina.get_by_role("button", name="Usar los textos de muestra").click()
    pagina.get_by_label("Token").fill("llave")
    pagina.get_by_role("button", name="Analizar").click()
    expect(pagina.locator("#traza li")).to_have_text(["FUENTE guion escrito de antemano, no un modelo"])
    with pagina.expect_response("**/api/cancelar"):
        pagina.get_by_role("button", name="Detener").click()
    pagina.request.get(raiz + "soltar")
    expect(pagina.locator("#traza li").last).to_contain_text("cancelado")
    expect(pagina.locator("#traza .ag-piensa")).to_have_count(1)


def test_las_subidas_del_panel_y_su_resultado_caducado(laboratorio, pagina, tmp_path):
    celda = "from agente.interfaces.widget_oferta import PanelDeOferta\n"
    panel = laboratorio.abrir(pagina, f"{celda}PanelDeOferta(oferta={OFERTA!r}, cv='Sé Python.')").first
    cv, analizar = panel.get_by_placeholder("Pega aquí tu CV"), panel.get_by_role("button", name="Analizar")

    def subir(nombre, contenido=None):
        if contenido:
            (tmp_path / nombre).write_bytes(contenido)
        with pagina.expect_file_chooser() as eleccion:
            panel.get_by_role("button", name="Subir CV").click()
        eleccion.value.set_files(tmp_path / nombre)

    subir("enorme.pdf", b"a" * 12 * 2**20)
    expect(panel.get_by_role("alert")).to_contain_text("«enorme.pdf» es demasiado grande")
    subir("justo.png", b"\x89PNG".ljust(10 * 2**20))  # de una vez, cortaría la conexión con el kernel
    expect(panel.get_by_role("alert")).to_contain_text("es una imagen")

    subir("cv.rtf", rb"{\rtf1\ansi Uso Kubernetes.}")
    analizar.click()
    expect(panel.locator(".ag-requisitos")).to_contain_text("Uso Kubernetes")
    expect(analizar).to_be_focused()
    cv.fill("Sé Java.")
    expect(panel).to_contain_text("Resultado desactualizado: has cambiado los textos")
    subir("cv.rtf")
    expect(cv).to_have_value("Uso Kubernetes.")
    expect(panel.locator(".ag-caducado")).to_have_count(0)
    cv.fill("")
    expect(panel.locator(".ag-caducado")).to_have_count(1)
    analizar.click()
    expect(panel).to_contain_text("Resultado desactualizado: el último intento no se ejecutó")
