"""Alguien sigue la lección 01 en JupyterLab y conecta un modelo, que aquí es un guion en loopback."""

from playwright.sync_api import expect

from taller.lecciones import cuaderno
from taller.lecciones.ruta import elegir
from tests.conexion.modelo_de_prueba import CLAVE, FRASE, en_marcha

PANEL = "jupyterapp.shell.currentWidget"


def ir_a(pagina, leccion, celda):
    lugar = leccion.cells.index(celda)
    pagina.evaluate(f"{PANEL}.content.activeCellIndex = {lugar}; {PANEL}.content.scrollToItem({lugar})")
    return pagina.locator(f".jp-Notebook .jp-Cell[data-windowed-list-index='{lugar}'] .jp-OutputArea")


def ejecutar(pagina, leccion, celda):
    salida = ir_a(pagina, leccion, celda)
    pagina.evaluate("jupyterapp.commands.execute('notebook:run-cell').then(() => null)")
    return salida


def test_se_conecta_en_el_panel_y_las_celdas_en_vivo_usan_ese_modelo(laboratorio, pagina):
    leccion = cuaderno.leer(elegir(["01"])[0].cuaderno)
    (con_panel,), vivas = (cuaderno.con_etiqueta(leccion, e) for e in ("widget", "en-vivo"))
    for celda in cuaderno.de_codigo(leccion):
        celda.outputs = []  # así, lo que se vea es de esta ejecución
    laboratorio.ejecutar(pagina, leccion, "leccion01")
    expect(ir_a(pagina, leccion, vivas[-1])).to_contain_text("Fuente: grabación")

    with en_marcha() as modelo:
        panel = ir_a(pagina, leccion, con_panel)
        panel.get_by_label("Proveedor").select_option(label="El servidor de tu clase")
        expect(panel.get_by_label("Dirección")).to_have_value("")
        panel.get_by_label("Dirección").fill(modelo.url)
        panel.get_by_label("Clave").fill(CLAVE)
        panel.get_by_role("button", name="Probar y conectar").click()
        expect(panel).to_contain_text("Salida tipada: bien")
        expect(panel.get_by_role("status")).to_contain_text("usan de-prueba")
        for viva in vivas:
            expect(ejecutar(pagina, leccion, viva)).to_contain_text(FRASE)

    pagina.evaluate(f"{PANEL}.context.save()")
    guardado = (laboratorio.carpeta / "leccion01.ipynb").read_text(encoding="utf-8")
    assert FRASE in guardado and CLAVE not in guardado and not (laboratorio.carpeta / ".env").exists()

    ir_a(pagina, leccion, con_panel).get_by_role("button", name="Desconectar").click()
    expect(panel.get_by_role("status")).to_contain_text("Sin modelo")
    expect(ejecutar(pagina, leccion, vivas[-1])).to_contain_text("Fuente: grabación")
    pagina.evaluate(f"{PANEL}.sessionContext.shutdown()")
