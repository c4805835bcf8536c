"""Usa en Chromium el libro ya construido: su buscador y, como en un móvil, sus figuras."""

import subprocess
import sys

from playwright.sync_api import Page, ViewportSize, expect, sync_playwright

from taller import RAIZ, entorno
from taller.servidores import puerto_libre, servidor

# Cada palabra, con una lección que tiene que salir.
BUSQUEDAS = {
    "estado": "16 ·",
    "compuerta": "17 ·",
    "bóveda": "18 ·",
    "la primera llamada": "01 ·",
    "429": "14 ·",
}
MOVIL: ViewportSize = {"width": 390, "height": 780}
MENUS = (".ipynb", ".pdf", "En esta página")


def buscar(pagina: Page, url: str, consulta: str, leccion: str) -> None:
    pagina.goto(f"{url}/search.html?q={consulta}")
    expect(pagina.locator("#search-results .search-summary")).not_to_be_empty(timeout=180_000)
    pagina.wait_for_load_state("networkidle", timeout=180_000)
    titulos = pagina.locator("ul.search li > a").all_inner_texts()
    extractos = pagina.locator("ul.search p.context").all_inner_texts()
    assert any(titulo.startswith(leccion) for titulo in titulos), f"«{consulta}» da {titulos}"
    assert extractos, f"«{consulta}» no da extractos"
    con_menu = [e for e in extractos if sum(menu in e for menu in MENUS) > 1]
    assert not con_menu, f"hay extractos con texto de los menús: {con_menu}"
    print(f"«{consulta}»: {len(titulos)} resultados")


def ampliar(movil: Page, url: str) -> None:
    movil.goto(f"{url}/cuadernos/08_la_traza.html")
    boton, grande = movil.locator(".ampliar").first, movil.locator(".lupa img")
    ancho = boton.evaluate("boton => boton.offsetWidth")
    assert ancho <= MOVIL["width"], "la figura no cabe entera en la página"
    boton.tap()
    assert grande.evaluate("figura => figura.width") > 2 * ancho, "la figura no se amplía"
    movil.get_by_role("button", name="Cerrar").tap()
    expect(grande).to_be_hidden()
    boton.press("Enter")
    movil.keyboard.press("ArrowRight")
    movil.wait_for_function("document.querySelector('.lupa').scrollLeft > 0")
    movil.keyboard.press("Escape")
    expect(boton).to_be_focused()
    print("Las figuras se amplían con un toque y con el teclado.")


def main() -> None:
    puerto = str(puerto_libre())
    url = f"http://127.0.0.1:{puerto}"
    orden = [sys.executable, "-m", "http.server", puerto, "-b", "127.0.0.1", "-d", str(RAIZ / "_build/html")]
    with (
        servidor(orden, url, "No se puede servir el libro.", stderr=subprocess.DEVNULL),
        sync_playwright() as playwright,
    ):
        navegador = playwright.chromium.launch(executable_path=entorno.navegador())
        ampliar(navegador.new_page(viewport=MOVIL, is_mobile=True, has_touch=True), url)
        pagina = navegador.new_page()
        for consulta, leccion in BUSQUEDAS.items():
            buscar(pagina, url, consulta, leccion)


if __name__ == "__main__":
    main()
