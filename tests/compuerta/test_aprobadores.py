"""Lo que ve la persona: la terminal, el panel y los ejemplos del manual."""

import io
import os
import re
import sqlite3
from pathlib import Path

import pytest
from ipywidgets import HTML

from agente.boveda import HERRAMIENTAS, Boveda, cambiar_estado
from agente.interfaces.aprobacion import mostrar_propuesta, preguntar_en_terminal, texto_de_propuesta
from agente.interfaces.widget_compuerta import PanelDeCompuerta
from agente.modelo import guion, pide
from agente.motor import Agente, Cambio, Compuerta, ErrorDeHerramienta, Estado, Vista, escritura, pausar

UNO = {"archivos": ["SOP-100.ipt"], "estado": "Liberado"}
DOS = {"archivos": ["EJE-110.ipt"], "estado": "Liberado"}


@escritura
def anotar(texto: str, simular: bool = False) -> Vista:
    """Anota un texto."""
    return Vista(cambios=[Cambio(objeto=texto, antes=None, despues=texto)])


@escritura
def borrar(nota: str) -> None:
    """Borra una nota."""


def html(panel):
    return panel.value if isinstance(panel, HTML) else "".join(map(html, getattr(panel, "children", [])))


@pytest.mark.parametrize(
    ("pagina", "respuesta", "dice"),
    [("compuerta", "sí", "Verificada"), ("compuerta", "no", "Rechazada"), ("boveda", "sí", "Liberado")],
)
def test_los_ejemplos_del_manual_funcionan(pagina, respuesta, dice, monkeypatch, capsys):
    texto = (Path(__file__).parents[2] / "docs" / f"{pagina}.md").read_text(encoding="utf-8")
    monkeypatch.setattr("sys.stdin", io.StringIO(respuesta))
    exec(re.search(r"```python\n(.*?)```", texto, re.S)[1], {})
    assert dice in capsys.readouterr().out


@pytest.mark.parametrize("codificacion", ["utf-8", "utf-8-sig", "cp1252"])
def test_un_si_por_tuberia_se_entiende_en_cualquier_consola(codificacion, monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO("sí\r\n".encode(codificacion)), "ascii"))
    assert Compuerta(preguntar_en_terminal).cruzar(borrar, {"nota": "n1"}).hecho
    pregunta = capsys.readouterr().err
    assert 'borrar {"nota": "n1"}' in pregunta and "se desconoce su efecto" in pregunta


def test_un_si_por_tuberia_vale_tras_leer_la_peticion_con_input(monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO("Bórrala.\nsí\nAdiós.\n".encode()), "utf-8"))
    compuerta = Compuerta(preguntar_en_terminal)
    assert input() == "Bórrala." and compuerta.cruzar(borrar, {"nota": "n1"}).hecho and input() == "Adiós."
    assert compuerta.cruzar(borrar, {"nota": "n2"}).propuesta.decision.quien == "nadie"


@pytest.mark.skipif(not hasattr(os, "openpty"), reason="Necesita una terminal.")
def test_en_una_terminal_solo_cuenta_lo_tecleado_tras_la_vista_previa(monkeypatch):
    class Pantalla(io.StringIO):
        def write(self, texto):
            if "¿Lo apruebas?" in texto:
                os.write(teclado, b"no, esa no\n")
            return super().write(texto)

    teclado, terminal = os.openpty()
    with open(terminal, encoding="utf-8") as entrada, open(teclado, "rb", buffering=0) as eco:
        monkeypatch.setattr("sys.stdin", entrada)
        monkeypatch.setattr("sys.stderr", Pantalla())
        os.write(teclado, b"si\nsi\n")
        eco.readline(), eco.readline()  # la terminal ya los tiene
        desenlace = Compuerta(preguntar_en_terminal).cruzar(borrar, {"nota": "n1"})
    assert not desenlace.hecho and desenlace.propuesta.decision.motivo == "no, esa no"


@pytest.mark.parametrize(("escrito", "motivo"), [("<i>solo uno", "<i>solo uno"), ("sí", "no, sí")])
def test_en_el_panel_un_motivo_solo_puede_rechazar(escrito, motivo):
    compuerta = Compuerta()
    panel = PanelDeCompuerta.de_escritura(compuerta, anotar, {"texto": "a"})
    panel.motivo.value = escrito
    panel.aprobar.click()
    panel.rechazar.click()
    assert (compuerta.registro[1].situacion, compuerta.registro[1].decision.motivo) == ("rechazada", motivo)
    assert "<i>" not in html(panel)


def test_un_dato_no_finge_filas_ni_manda_en_la_pantalla():
    argumentos = {"texto": "<img src=x>\n- otra: a → b\x1b[2J\u202e\u200b"}
    texto = texto_de_propuesta(Compuerta().proponer(anotar, argumentos))
    assert len(texto.splitlines()) == 3 and texto.replace("\n", "").isprintable()
    assert "<img" not in html(PanelDeCompuerta.de_escritura(Compuerta(), anotar, argumentos))


@pytest.mark.parametrize(("boton", "estado"), [("aprobar", "Liberado"), ("rechazar", "En revisión")])
def test_el_panel_decide_una_sola_vez(boton, estado):
    with Boveda.de_muestra() as boveda:
        panel = PanelDeCompuerta.de_escritura(Compuerta(None, boveda), cambiar_estado, UNO)
        assert "Liberado (rev. A)" in html(panel) and boveda["SOP-100.ipt"].estado == "En revisión"
        getattr(panel, boton).click()
        panel.aprobar.click()
        assert boveda["SOP-100.ipt"].estado == estado
        assert ("Verificada" if boton == "aprobar" else "Rechazada") in html(panel)


def test_el_panel_reanuda_y_un_doble_clic_no_aprueba_la_siguiente():
    with Boveda.de_muestra() as boveda:
        cliente = guion(pide("cambiar_estado", **UNO), pide("cambiar_estado", **DOS), "<b>Hecho</b>")
        agente = Agente(cliente, HERRAMIENTAS, boveda, compuerta=Compuerta(pausar, boveda))
        panel = PanelDeCompuerta.de_ejecucion(agente, agente.correr("Libera."))
        primero = panel.aprobar
        primero.click()
        primero.click()
        assert [p.situacion for p in boveda.registro] == ["verificada", "pendiente"]
        panel.rechazar.click()
        assert [p.situacion for p in boveda.registro] == ["verificada", "rechazada"]
        assert "&lt;b&gt;Hecho" in html(panel)
        assert "No hay ninguna" in html(PanelDeCompuerta.de_ejecucion(agente, Estado()))


@pytest.fixture
def recetas():
    texto, nombres = (Path(__file__).parents[2] / "docs/compuerta.md").read_text(encoding="utf-8"), {}
    for bloque in re.findall(r"```python\n(.*?)```", texto, re.S)[1:]:
        exec(bloque, nombres)
    return nombres


@pytest.mark.parametrize(("respuesta", "euros"), [("sí", 75), ("no", 80)])
def test_en_la_receta_de_sqlite_solo_un_si_cambia_el_precio(recetas, tmp_path, respuesta, euros):
    tienda = recetas["Tienda"](tmp_path / "tienda.db")
    with tienda.conexion:
        tienda.conexion.execute("INSERT INTO productos VALUES (7, 80)")
    modelo, compuerta = guion(pide("poner_precio", id=7, euros=75), "Hecho."), Compuerta(lambda _: respuesta)
    Agente(modelo, [recetas["poner_precio"]], tienda, compuerta=compuerta).correr("Rebaja el 7.")
    tienda = recetas["Tienda"](tmp_path / "tienda.db")  # otra conexión, que solo ve lo confirmado
    assert tienda.releer(7) == euros
    (propuesta,) = tienda.registro
    assert propuesta.releido == ({"7": 75} if respuesta == "sí" else {})
    assert "- 7: 80.0 → 75.0" in texto_de_propuesta(propuesta)
    repetida = Compuerta(None, tienda).cruzar(recetas["poner_precio"], {"id": 7, "euros": euros})
    assert repetida.resumen() == {"hecho": True, "cambiados": 0}


def test_la_receta_de_http_no_paga_dos_veces(recetas, tmp_path, servicio):
    pagos = recetas["Pagos"](servicio.url, tmp_path / "auditoria.db")
    compuerta, finales = Compuerta(lambda _: "sí", pagos), []
    with pagos.http:
        for servicio.averia in ("402", "202", None):
            finales.append(compuerta.cruzar(recetas["reembolsar"], {"pedido": 7, "euros": 20}).propuesta)
    servicio.liquidar()
    assert [p.situacion for p in finales] == ["fallida", "incierta", "verificada"]
    assert (finales[-1].recibo, servicio.devuelto(7)) == ("R-1", 20)


def test_la_receta_de_la_carpeta_ensena_un_diff_y_no_se_sale(recetas, tmp_path, capsys):
    lineas = [f"Paso {n}: apretar el tornillo." for n in range(40)]
    (tmp_path / "montaje.md").write_bytes("\n".join(lineas).encode())
    lineas[20] = "Paso 20: <b>aflojarlo</b>."
    llamada = {"nombre": "montaje.md", "texto": "\n".join(lineas)}
    compuerta = Compuerta(lambda p: mostrar_propuesta(p) or "sí", recetas["Carpeta"](tmp_path))
    panel = PanelDeCompuerta.de_escritura(compuerta, recetas["guardar_nota"], llamada)
    assert "+ Paso 20: &lt;b&gt;aflojarlo" in html(panel) and "Paso 30" not in html(panel)
    assert compuerta.cruzar(recetas["guardar_nota"], llamada).propuesta.situacion == "verificada"
    visto = capsys.readouterr().out
    assert (
        "- Paso 20: apretar el tornillo.↵\n  + Paso 20: <b>aflojarlo</b>.↵" in visto
        and "Paso 30" not in visto
    )
    assert (tmp_path / "montaje.md").read_text(encoding="utf-8") == llamada["texto"]
    for nombre in ("../fuera.md", "auditoria.db"):
        with pytest.raises(ErrorDeHerramienta, match="esta carpeta"):
            compuerta.cruzar(recetas["guardar_nota"], llamada | {"nombre": nombre})


@pytest.mark.parametrize(
    ("antes", "despues", "se_ve"),
    [
        (80, "80", '80 → "80"'),
        (1, True, "1 → true"),
        (1.5, float("nan"), "1.5 → NaN"),
        (None, "(no existe)", '(no existe) → "(no existe)"'),
        ("a", "a ", 'a → "a "'),
        ("a\nb", "a\\nb", '"a\\nb" → "a\\\\nb"'),
        ("ñ", "n\u0303", '"\\u00f1" → "n\\u0303"'),
        ("x" * 200, "x" * 200 + "\n", "↵"),
        ("Una frase. " * 20, "Una frase. " * 19 + "Otra.", "- Una frase. \n    + Otra."),
        ({"a": "x" * 200, "b": 1}, {"a": "x" * 200, "b": 2}, '+  "b": 2'),
    ],
)
def test_dos_valores_distintos_no_se_ven_iguales(antes, despues, se_ve):
    @escritura
    def cambiar(simular: bool = False) -> Vista:
        """Cambia."""
        return Vista(cambios=[Cambio(objeto="x", antes=antes, despues=despues)])

    assert se_ve in texto_de_propuesta(Compuerta().proponer(cambiar, {}))


def test_el_panel_da_el_desenlace_antes_de_que_siga_el_modelo(monkeypatch):
    def interrumpir(**_):
        mientras.append(html(panel))
        raise KeyboardInterrupt

    with Boveda.de_muestra() as boveda:
        compuerta, mientras = Compuerta(pausar, boveda, quien="Begoña"), []
        agente = Agente(guion(pide("cambiar_estado", **UNO)), HERRAMIENTAS, boveda, compuerta=compuerta)
        panel = PanelDeCompuerta.de_ejecucion(agente, agente.correr("Libera."))
        monkeypatch.setattr(agente.cliente.chat.completions, "create", interrumpir)
        with pytest.raises(KeyboardInterrupt):
            panel.aprobar.click()
    assert "Verificada" in mientras[0] and "Begoña" in mientras[0]
    assert "Verificada" in html(panel) and "se interrumpió" in html(panel) and "…" not in html(panel)


def test_con_la_base_ocupada_el_panel_lo_dice_y_deja_reintentar():
    with Boveda.de_muestra() as boveda:
        boveda.conexion.execute("PRAGMA busy_timeout = 0")
        panel = PanelDeCompuerta.de_escritura(Compuerta(None, boveda), cambiar_estado, UNO)
        colega = sqlite3.connect(boveda.ruta)
        colega.execute("BEGIN EXCLUSIVE")
        panel.aprobar.click()
        assert "ocupada" in html(panel) and "Un momento" not in html(panel)
        colega.close()
        panel.aprobar.click()
        assert "Verificada" in html(panel) and "ocupada" not in html(panel)
