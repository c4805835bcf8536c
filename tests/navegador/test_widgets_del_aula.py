import re
import shutil

from playwright.sync_api import expect

from taller import RAIZ

JUEGO = """
from agente.aula.tu_eres_el_modelo import TuEresElModelo
from agente.empleo import HERRAMIENTAS, Expediente
TuEresElModelo("¿Encajo en la oferta o1?", HERRAMIENTAS, Expediente.de_muestra(con_modelo=False))
"""
VISOR = """
from agente.aula.paso_a_paso import PasoAPaso
from agente.modelo import guion, pide
from agente.motor import Agente
cliente = guion(pide("match_cv", oferta="o1"), pide("analizar_oferta", oferta="o1"), "Pide <i>Python</i>.")
PasoAPaso(Agente(cliente, HERRAMIENTAS, Expediente.de_muestra(con_modelo=False)).correr("¿Encajo en o1?"))
"""


def test_se_juega_una_partida_y_se_recorre_una_traza(laboratorio, pagina, tmp_path):
    salidas = laboratorio.abrir(pagina, JUEGO, VISOR)
    juego, visor = salidas.nth(0), salidas.nth(1)

    def distancia_al_boton():
        boton = juego.get_by_role("button", name="Llamar")
        return boton.bounding_box()["y"] - juego.get_by_label("Petición").bounding_box()["y"]

    al_empezar = distancia_al_boton()
    argumentos = juego.get_by_label("con", exact=True)
    juego.get_by_label("Llamar a").select_option("buscar_ofertas")
    expect(argumentos).to_have_value('{"consulta": ""}')
    argumentos.fill('{"consulta": "Valencia"}')
    juego.get_by_role("button", name="Llamar").click()
    expect(juego).to_contain_text('"oferta": "o2"')
    argumentos.fill('{"consulta": "Bilb')
    juego.get_by_role("button", name="Llamar").click()
    expect(juego).to_contain_text('{"consulta": "Bilb')
    for herramienta in ("analizar_oferta", "match_cv", "redactar_borrador"):
        juego.get_by_label("Llamar a").select_option(herramienta)
        expect(argumentos).to_have_value('{"oferta": ""}')
        argumentos.fill('{"oferta": "o2"}')
        juego.get_by_role("button", name="Llamar").click()
        expect(juego).to_contain_text(f'{herramienta} {{"oferta": "o2"}}')
    expect(juego).to_contain_text(re.compile("Fuera del hilo.*Lucía Ferrán", re.DOTALL))
    assert distancia_al_boton() == al_empezar
    expect(juego.locator("[aria-current=step]").last).to_be_in_viewport()
    juego.get_by_label("O decir").fill("Mira <i>o2</i>: paga entre $1 y $2.")
    juego.get_by_role("button", name="Responder").click()
    expect(juego).to_contain_text("Tu camino: buscar_ofertas → buscar_ofertas (fallo) → analizar_oferta")
    expect(juego).to_contain_text("Mira <i>o2</i>: paga entre $1 y $2.")

    for paso in range(2, 8):
        visor.get_by_role("button", name="Siguiente").click()
        expect(visor).to_contain_text(f"Evento {paso} de 9")
    visor.get_by_text("El resultado entero").click()
    expect(visor.get_by_text('"obligatorio": true')).to_be_visible()
    expect(visor.locator("[aria-current=step]")).to_have_count(2)
    pagina.screenshot(path=tmp_path / "widgets.png")


def test_una_leccion_recien_abierta_describe_sus_figuras_y_tapa_su_apuesta(laboratorio, pagina):
    """Sin ejecutar no es de confianza, y JupyterLab filtra su HTML."""
    shutil.copy(RAIZ / "cuadernos" / "04_esquemas.ipynb", laboratorio.carpeta)
    pagina.set_viewport_size({"width": 1280, "height": 9000})  # solo se dibuja lo que está a la vista
    pagina.goto(f"{laboratorio.url}lab/workspaces/leer/tree/04_esquemas.ipynb?token={laboratorio.token}")
    salidas = pagina.locator(".jp-Notebook .jp-OutputArea-output")

    figura = salidas.get_by_alt_text("Los caracteres del argumento para cada oferta")
    expect(figura).not_to_have_js_property("naturalWidth", 0)
    respuesta = salidas.locator("details pre")
    expect(respuesta).to_contain_text("tokens escritos")
    expect(respuesta).to_be_hidden()
    salidas.get_by_text("Haz tu apuesta").click()
    expect(respuesta).to_be_visible()


FIGURA = """
from agente.aula.figuras import lienzo, ver_figura
ver_figura(lienzo(2, 1)[0], 'Sube de "1" a <2>.')
"""


def test_una_figura_lleva_su_texto_alternativo(laboratorio, pagina):
    figura = laboratorio.abrir(pagina, FIGURA).get_by_alt_text('Sube de "1" a <2>.')
    expect(figura).to_have_js_property("naturalWidth", 300)
