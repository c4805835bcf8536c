"""Lección 10: correctores y la rejilla de los 36 pares de niveles."""

from collections.abc import Callable, Mapping
from itertools import product
from typing import Any

from agente.aula.ejercicios import Incorrecto, exigir
from agente.aula.figuras import COLORES, lienzo, ver_figura
from agente.empleo.cefr import NIVELES, alcanza

Rejilla = Mapping[tuple[str, str], bool | None]  # por cada (tiene, pide); None si no se pudo leer


def dibujar_rejillas(rejillas: Mapping[str, Rejilla], correcto: Rejilla) -> None:
    """Lo que respondió cada método a cada par, con los errores destacados."""
    columnas, filas = min(2, len(rejillas)), (len(rejillas) + 1) // 2
    figura, _ = lienzo(4.1 * columnas, 3.9 * filas, filas, columnas)
    relato = []
    for eje, (nombre, rejilla) in zip(figura.axes, rejillas.items(), strict=False):
        _casillas(eje, rejilla, correcto)
        errores = [dicho for par, dicho in rejilla.items() if dicho != correcto[par]]
        nota = f"{nombre}: {len(rejilla) - len(errores)} de {len(rejilla)}"
        detalle = f"rechazos falsos: {errores.count(False)} · aprobados falsos: {errores.count(True)}"
        if None in errores:
            detalle += f"\nilegibles (?): {errores.count(None)}"
        eje.set_title(detalle, size=9.5)
        alto = 22 + 12 * detalle.count("\n")
        eje.annotate(nota, (0.5, 1), (0, alto), "axes fraction", "offset points", ha="center", weight="bold")
        relato.append(f"{nota} ({' · '.join(detalle.splitlines())})")
    for sobrante in figura.axes[len(rejillas) :]:
        sobrante.axis("off")
    ver_figura(figura, f"Nivel del CV frente a nivel pedido, en rejillas de 6 por 6. {'. '.join(relato)}.")


def _casillas(eje: Any, rejilla: Rejilla, correcto: Rejilla) -> None:
    for (y, tiene), (x, pide) in product(enumerate(NIVELES), repeat=2):
        dicho = rejilla[tiene, pide]
        texto = {True: "sí", False: "no", None: "?"}[dicho]
        if dicho == correcto[tiene, pide]:
            fondo, tinta = COLORES["bien"] + ("40" if dicho else "14"), "black"
        else:
            fondo, tinta = COLORES[{True: "duda", False: "mal", None: "gris"}[dicho]], "white"
            texto = f"✗ {texto}"
        eje.bar(x, 0.94, 0.94, y - 0.47, color=fondo)
        eje.text(x, y, texto, ha="center", va="center", color=tinta)
    eje.bar(NIVELES.index("B2"), 1, 1, NIVELES.index("C1") - 0.5, fill=False, lw=2.5)  # el par de Lucía
    eje.set_xticks(range(6), NIVELES)
    eje.set_yticks(range(6), NIVELES)
    eje.set(xlabel="la oferta pide", ylabel="el CV tiene", xlim=(-0.5, 5.5), ylim=(5.5, -0.5))
    eje.tick_params(length=0)
    eje.spines[:].set_visible(False)


def ejercicio_1(juzgar: Callable[[str | None, str, bool], object]) -> str:
    for tiene, pide, inferido in product(NIVELES, NIVELES, (False, True)):
        if alcanza(tiene, pide):
            debido, motivo = "cumplido", "un nivel igual o superior cumple, sea inferido o no"
        elif not inferido:
            debido, motivo = "falta", "con dos niveles explícitos no hay nada que dudar"
        elif NIVELES.index(pide) - NIVELES.index(tiene) == 1:
            debido, motivo = "dudoso", "un solo peldaño supuesto no debe bloquear"
        else:
            debido, motivo = "falta", "la duda solo cubre un peldaño"
        dado = juzgar(tiene, pide, inferido)
        exigir(dado == debido, f"juzgar{tiene, pide, inferido} da {dado!r}, no {debido!r}: {motivo}.")
    for pide, inferido in product(NIVELES, (False, True)):
        dado = juzgar(None, pide, inferido)
        visto = f"juzgar{None, pide, inferido} da {dado!r}, no 'dudoso'"
        exigir(dado == "dudoso", f"{visto}: si el CV calla el nivel, no se sabe.")
    return "Has acertado las 84 combinaciones posibles."


def ejercicio_2(basta_uno: Callable[[dict[str, str], dict[str, str]], object]) -> str:
    dos = {"fr": "B2", "de": "B1"}
    casos: tuple[tuple[dict[str, str], dict[str, str], bool, str], ...] = (
        (dos, dos, True, "cumple las dos opciones"),
        (dos, {"fr": "A1", "de": "B1"}, True, "basta con una, aunque sea la segunda"),
        (dos, {"fr": "C1", "de": "A1"}, True, "un nivel superior también cumple"),
        (dos, {"fr": "B1", "de": "A2"}, False, "cada idioma se compara con su propio nivel"),
        (dos, {"de": "B2"}, True, "no hace falta tener los dos idiomas"),
        (dos, {"en": "C2"}, False, "un nivel alto en otro idioma no sirve"),
        (dos, {}, False, "no tiene ninguno de los dos"),
        ({"it": "C2"}, {"it": "C2"}, True, "las opciones cambian con cada oferta"),
        ({"it": "C2"}, {"it": "nativo"}, True, "nativo cuenta como C2"),
        (dos, {"es": "nativo"}, False, "ser nativo de otro idioma no sirve"),
        ({"it": "A1"}, {"fr": "B2"}, False, "un idioma que no consta no vale ni siquiera para un A1"),
    )
    for opciones, cv, cumple, motivo in casos:
        try:
            dado = basta_uno(dict(cv), dict(opciones))
        except (KeyError, ValueError) as error:
            raise Incorrecto(f"Si piden {opciones}, con el CV {cv} salta {error!r}: {motivo}.") from error
        exigir(
            bool(dado) == cumple,
            f"Si piden {opciones}, el CV {cv} da {dado!r} y debe dar {cumple}: {motivo}.",
        )
    return "Por eso cada Requisito del paquete lleva una lista de idiomas: cualquiera de ellos vale."
