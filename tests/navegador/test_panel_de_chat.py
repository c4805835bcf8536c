"""El panel de chat en JupyterLab, con teclas y clics de verdad, mirando los datos desde fuera del kernel."""

import sqlite3
from contextlib import closing
from pathlib import Path

from playwright.sync_api import expect

from tests.chat.modelo_lento import modelo_lento

CELDA = """
import os, sys
sys.path.insert(0, {raiz!r})
os.environ["TIENDA"] = {tienda!r}
from agente.interfaces.widget_chat import PanelDeChat
from agente.modelo import guion, pide, vivo
from tests.chat.tienda_de_prueba import crear
modelo = guion(pide("subir", euros=2), pide("subir", euros=40), lambda p: p["messages"][-1]["content"])
PanelDeChat(crear, modelo, quien="Begoña")
"""


def test_se_aprueba_se_rechaza_con_motivo_y_se_detiene(laboratorio, pagina, tmp_path):
    def precio():
        with closing(sqlite3.connect(tmp_path / "t.db")) as conexion:
            return conexion.execute("SELECT precio FROM te").fetchone()[0]

    with modelo_lento() as url:
        primera = CELDA.format(raiz=str(Path(__file__).parents[2]), tienda=str(tmp_path / "t.db"))
        salidas = laboratorio.abrir(pagina, primera, f"PanelDeChat(crear, vivo('lento', url={url!r}))")
        panel, lento = salidas.nth(0), salidas.nth(1)
        expect(lento).to_contain_text("Fuente: modelo en vivo (lento")

        panel.get_by_role("button", name="sube 2").click()
        expect(panel.get_by_role("row", name="té 3 5")).to_be_visible()
        assert precio() == 3
        panel.get_by_role("button", name="Aprobar").dblclick(delay=100)
        expect(panel.get_by_role("row", name="té 5 45")).to_be_visible()
        panel.get_by_label("Motivo").fill("<i>solo 1</i>")
        expect(panel.get_by_role("button", name="Aprobar")).to_be_disabled()
        panel.get_by_role("button", name="Rechazar").click()
        expect(panel.locator(".ag-dice")).to_contain_text("<i>solo 1</i>")
        assert precio() == 5

        lento.get_by_label("Mensaje").click()
        pagina.keyboard.type("un cuento")
        pagina.keyboard.press("Shift+Enter")
        pagina.keyboard.type("largo\n")
        expect(lento.locator(".ag-dice")).to_contain_text("una vez")
        assert lento.locator(".ag-pide").text_content() == "Túun cuento\nlargo"
        lento.get_by_role("button", name="Detener").click()
        expect(lento).to_contain_text("cancelado")
        expect(lento.get_by_role("button", name="Enviar")).to_be_enabled()
        pagina.keyboard.type("uno corto\n")
        expect(lento.locator(".ag-dice").last).to_contain_text("una vez y fin.")
