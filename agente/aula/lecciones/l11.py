"""Lección 11: correctores, el sorteo de un token y los datos de una carta atados al CV."""

from collections.abc import Callable, Mapping, Sequence
from textwrap import fill

from agente.aula.ejercicios import exigir
from agente.aula.figuras import COLORES, caja, diagrama, lienzo, ver_figura


def dibujar_sorteo(comienzo: str, sorteos: Sequence[tuple[float, Mapping[str, float]]], falso: str) -> None:
    """La probabilidad de cada continuación, con un panel por temperatura."""
    figura, _ = lienzo(8, 2.6, columnas=len(sorteos), sharey=True)
    for eje, (temperatura, reparto) in zip(figura.axes, sorteos, strict=True):
        rotulos = [f"{token} (falso)" if token == falso else token for token in reparto]
        colores = [COLORES["mal" if token == falso else "piensa"] for token in reparto]
        barras = eje.barh(rotulos, list(reparto.values()), color=colores)
        eje.bar_label(barras, [f"{100 * p:.0f} %" for p in reparto.values()], padding=3)
        eje.set(title=f"temperatura {temperatura:g}", xlim=(0, 1.3), xticks=[])
        eje.spines["bottom"].set_visible(False)
    figura.axes[0].invert_yaxis()
    figura.suptitle(f"«{comienzo}» (puntuaciones inventadas)")
    relato = "; ".join(f"{100 * reparto[falso]:.0f} % a temperatura {t:g}" for t, reparto in sorteos)
    ver_figura(
        figura, f"Barras con la probabilidad de cada palabra. La de «{falso}», que es falsa: {relato}."
    )


def dibujar_ataduras(frases: Mapping[str, Mapping[str, str | None]]) -> None:
    """Cada frase, sus datos y la línea del CV que respalda cada uno, si la hay."""
    filas = [(frase, dato, linea) for frase, datos in frases.items() for dato, linea in datos.items()]
    figura, eje = diagrama(9, 0.8 + 0.45 * len(filas), xlim=(0, 1), ylim=(len(filas) - 0.4, -1.3))
    for x, titulo in ((0.15, "La carta dice"), (0.45, "Dato"), (0.79, "El CV dice")):
        eje.text(x, -1, titulo, ha="center", weight="bold")
    for y, (_, dato, linea) in enumerate(filas):
        caja(eje, 0.45, y, dato if linea else f"✗ {dato}", "bien" if linea else "mal", fontsize=9)
        if not linea:
            eje.text(0.6, y, "nada", color=COLORES["mal"], weight="bold", va="center")
    for columna, x, alineado, tramo in ((0, 0.3, "right", (0.31, 0.4)), (2, 0.6, "left", (0.59, 0.5))):
        for texto in filter(None, dict.fromkeys(fila[columna] for fila in filas)):
            alturas = [y for y, fila in enumerate(filas) if fila[columna] == texto]
            centro = sum(alturas) / len(alturas)
            partido = fill(texto, 46 if columna else 36)
            eje.text(x, centro, partido, ha=alineado, va="center", fontsize=9.5, parse_math=False)
            for y in alturas:
                eje.plot(tramo, (centro, y), color=COLORES["bien" if columna else "gris"], lw=1.2)
    sueltos = ", ".join(dato for _, dato, linea in filas if not linea) or "ninguno"
    ver_figura(figura, f"Cada dato de la carta, unido a su línea del CV. Quedan sueltos: {sueltos}.")


def ejercicio_1(de_una_pieza: Callable[[str, list[str]], object]) -> str:
    cv = ["Cajero en Almacenes Brisa", "Atendí a 120 clientes al día en Lugo", "Formé a 3 personas"]
    casos = (
        (cv, "Trabajé en Almacenes Brisa.", True, "sus datos están juntos en la primera línea"),
        (cv, "En Lugo atendí a 120 clientes.", True, "sus datos están juntos en la segunda línea"),
        (cv, "Me gusta el trato con el público.", True, "no tiene ningún dato que respaldar"),
        (cv, "En Lugo formé a 120 personas de Brisa.", False, "sus datos existen, pero en líneas distintas"),
        (cv, "Atendí a 120 clientes en Vigo.", False, "Vigo no está en ninguna línea"),
        (cv, "Formé a 12 personas.", False, "el 12 solo aparece dentro de 120; compara palabras enteras"),
        (["Guía en Vigo, con 8 grupos."], "Llevé 8 grupos en Vigo.", True, "la coma no es parte del dato"),
    )
    for lineas, frase, pasa, motivo in casos:
        dado = de_una_pieza(frase, list(lineas))
        exigir(bool(dado) == pasa, f"Con el CV {lineas}, «{frase}» da {dado!r} y debe dar {pasa}: {motivo}.")
    return (
        "Tiene un precio: también rechaza la frase que abre CUERPO, que es cierta pero junta dos "
        "líneas del CV. Un revisor más estricto da más falsas alarmas."
    )


def ejercicio_2(exagera: Callable[[str, int], object]) -> str:
    casos = (
        ("Tengo 9 años de experiencia.", 87, True, "9 años son 108 meses"),
        ("Tengo 7 años de experiencia.", 87, False, "7 años son 84 meses, y caben"),
        ("Tengo 2 años de experiencia.", 24, False, "son justo los que tiene"),
        ("Tengo 2 años de experiencia.", 23, True, "2 años son 24 meses, y le falta uno"),
        ("Tengo 12 años de experiencia.", 87, True, "el número tiene dos cifras"),
        ("Llevo 1 año en el puesto.", 5, True, "«año» también va en singular"),
        ("Reduje las roturas un 18 % en 2 años.", 87, False, "el 18 no cuenta años"),
        ("Llevo 2 años con SQL y 10 años con Python.", 87, True, "hay que mirar todas las cifras de años"),
        ("Llevo 10 años con SQL y 2 años con Python.", 87, True, "hay que mirar todas las cifras de años"),
        ("Llevo 5 años con SQL y 5 años con Python.", 87, False, "pueden ser los mismos años: no se suman"),
        ("Trabajo con Python.", 87, False, "no habla de años"),
    )
    for frase, meses, infla, motivo in casos:
        dado = exagera(frase, meses)
        exigir(bool(dado) == infla, f"Con {meses} meses, «{frase}» da {dado!r} y debe dar {infla}: {motivo}.")
    return "El paquete hace esta cuenta con las fechas del CV, y admite medio año de redondeo."
