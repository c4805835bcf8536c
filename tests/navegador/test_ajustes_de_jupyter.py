"""Lo que cambia `taller/jupyter` en un JupyterLab de verdad."""

from playwright.sync_api import expect

NOTICIAS = "api/settings/@jupyterlab/apputils-extension:notification"


def test_un_cuaderno_reabierto_dice_como_recuperar_su_widget(laboratorio, pagina):
    salidas = laboratorio.abrir(pagina, "import ipywidgets\nipywidgets.Button(description='Púlsame')")
    expect(salidas.get_by_role("button", name="Púlsame")).to_be_visible()
    pagina.evaluate("jupyterapp.shell.currentWidget.context.save()")
    expect(salidas.get_by_role("button", name="Púlsame")).to_be_visible()
    pagina.evaluate("jupyterapp.shell.currentWidget.sessionContext.shutdown()")

    pagina.reload()
    expect(salidas).to_contain_text("Para verlo, ejecuta las celdas hasta esta.")

    # Con «none», JupyterLab pregunta por las noticias en un aviso que tapa las salidas.
    ajustes = pagina.request.get(f"{laboratorio.url}lab/{NOTICIAS}?token={laboratorio.token}").json()
    assert ajustes["schema"]["properties"]["fetchNews"]["default"] == "false"
    expect(pagina.get_by_text("Jupyter news")).to_have_count(0)
