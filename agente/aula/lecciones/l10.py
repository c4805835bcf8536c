"""Lección 10: correctores y la rejilla de los 36 pares de niveles."""

from collections.abc import Mapping
from itertools import product

from agente.aula.ejercicios import Funcion, probar
from agente.aula.figuras import ver_figura
from agente.aula.graficos import Casilla, tableros
from agente.empleo.cefr import NIVELES

Rejilla = Mapping[tuple[str, str], bool | None]  # por cada (tiene, pide); None si no se pudo leer
_ERRORES = {True: ("✗ sí", "duda"), False: ("✗ no", "mal"), None: ("✗ ?", "gris")}
_ACIERTOS: dict[bool | None, tuple[str, str]] = {True: ("sí", "bien"), False: ("no", "gris")}


def dibujar_rejillas(rejillas: Mapping[str, Rejilla], correcto: Rejilla) -> None:
    """Lo que respondió cada método a cada par, con los errores destacados y el par de Lucía enmarcado."""
    paneles, relato = {}, []
    for nombre, rejilla in rejillas.items():
        casillas, errores = {}, [dicho for par, dicho in rejilla.items() if dicho != correcto[par]]
        for (y, tiene), (x, pide) in product(enumerate(NIVELES), repeat=2):
            dicho, mal = rejilla[tiene, pide], rejilla[tiene, pide] != correcto[tiene, pide]
            casillas[y, x] = Casilla(*(_ERRORES if mal else _ACIERTOS)[dicho], mal, tiene + pide == "C1B2")
        nota = f"{nombre}: {len(rejilla) - len(errores)} de {len(rejilla)}"
        detalle = f"rechazos falsos: {errores.count(False)} · aprobados falsos: {errores.count(True)}"
        ilegibles = [f"ilegibles (?): {errores.count(None)}"] if None in errores else []
        paneles["\n".join([nota, detalle, *ilegibles])] = casillas
        relato.append(f"{nota} ({' · '.join([detalle, *ilegibles])})")
    ejes = {"xlabel": "la oferta pide", "ylabel": "el CV tiene"}
    figura = tableros(4.2 * len(paneles), 3.9, paneles, NIVELES, NIVELES, **ejes)
    ver_figura(figura, f"Nivel del CV frente a nivel pedido, en rejillas de 6 por 6. {'. '.join(relato)}.")


def ejercicio_1(juzgar: Funcion) -> str:
    for tiene, pide, inferido in product((*NIVELES, None), NIVELES, (False, True)):
        if tiene is None:
            debido = "dudoso", "Si el CV calla el nivel, no se sabe."
        elif (faltan := NIVELES.index(pide) - NIVELES.index(tiene)) <= 0:
            debido = "cumplido", "Un nivel igual o superior cumple, sea inferido o no."
        elif not inferido:
            debido = "falta", "Con dos niveles explícitos no hay nada que dudar."
        elif faltan == 1:
            debido = "dudoso", "Un solo peldaño supuesto no debe bloquear."
        else:
            debido = "falta", "La duda solo cubre un peldaño."
        probar(juzgar, (tiene, pide, inferido, *debido))
    return "Has acertado las 84 combinaciones posibles."


def ejercicio_2(basta_uno: Funcion) -> str:
    dos = {"fr": "B2", "de": "B1"}
    probar(
        basta_uno,
        (dict(dos), dos, True, "Cumple las dos opciones."),
        ({"fr": "A1", "de": "B1"}, dos, True, "Le basta con una, aunque sea la segunda."),
        ({"fr": "C1", "de": "A1"}, dos, True, "Un nivel superior también cumple."),
        ({"fr": "B1", "de": "A2"}, dos, False, "Cada idioma se compara con su propio nivel."),
        ({"de": "B2"}, dos, True, "No hace falta tener los dos idiomas."),
        ({"en": "C2"}, dos, False, "Un nivel alto en otro idioma no sirve."),
        ({}, dos, False, "No tiene ninguno de los dos."),
        ({"it": "C2"}, {"it": "C2"}, True, "Las opciones cambian con cada oferta."),
        ({"it": "nativo"}, {"it": "C2"}, True, "Ser nativo cuenta como C2."),
        ({"es": "nativo"}, dos, False, "No sirve ser nativo de otro idioma."),
        ({"fr": "B2"}, {"it": "A1"}, False, "Un idioma que no consta no vale ni siquiera para un A1."),
        como=bool,
    )
    return "Por eso cada Requisito del paquete lleva una lista de idiomas: cualquiera de ellos vale."
