"""Aprobar y Rechazar, con clics de verdad, mirando la bóveda desde fuera del kernel."""

from playwright.sync_api import expect

from agente.boveda import Boveda

CELDA = """
from agente.boveda import HERRAMIENTAS, Boveda
from agente.interfaces.widget_compuerta import PanelDeCompuerta
from agente.modelo import guion, pide
from agente.motor import Agente, Compuerta, pausar

boveda = Boveda({ruta!r})
turnos = [pide("cambiar_estado", archivos=[a], estado="Liberado") for a in ("SOP-100.ipt", "EJE-110.ipt")]
compuerta = Compuerta(pausar, boveda, quien="Begoña")
agente = Agente(guion(*turnos, "<i>Fin</i>"), HERRAMIENTAS, boveda, compuerta=compuerta)
PanelDeCompuerta.de_ejecucion(agente, agente.correr("Libera."))
"""


def test_aprobar_escribe_y_rechazar_no(laboratorio, pagina, tmp_path):
    with Boveda.de_muestra(tmp_path / "b.db") as boveda:
        panel = laboratorio.abrir(pagina, CELDA.format(ruta=str(boveda.ruta)))
        expect(panel.get_by_role("row", name="SOP-100.ipt")).to_contain_text("Liberado (rev. A)")
        assert boveda["SOP-100.ipt"].estado == "En revisión"

        panel.get_by_role("button", name="Aprobar").dblclick()
        expect(panel).to_contain_text("Verificada")
        expect(panel.get_by_role("row", name="aprobada")).to_contain_text("Begoña")
        expect(panel.get_by_role("button", name="Rechazar")).to_have_count(2)
        assert boveda["SOP-100.ipt"].estado == "Liberado"

        panel.get_by_label("Motivo").last.fill("falta el plano")
        panel.get_by_role("button", name="Rechazar").last.click()
        expect(panel).to_contain_text("Rechazada. Motivo: «falta el plano»")
        expect(panel).to_contain_text("El modelo dice: <i>Fin</i>")
        assert boveda["EJE-110.ipt"].estado == "En revisión"
        assert [p.situacion for p in boveda.registro] == ["verificada", "rechazada"]
