"""Lección 11: correctores, el sorteo de un token y los datos de una carta atados al CV."""

from collections.abc import Mapping, Sequence
from textwrap import fill

from agente.aula.ejercicios import Funcion, probar
from agente.aula.figuras import COLORES, lienzo, rotulo, ver_figura
from agente.aula.graficos import Paso, columnas


def dibujar_sorteo(comienzo: str, sorteos: Sequence[tuple[float, Mapping[str, float]]], falso: str) -> None:
    """La probabilidad de cada continuación, con un panel por temperatura."""
    figura, _ = lienzo(8, 2.6, columnas=len(sorteos), sharey=True)
    for eje, (temperatura, reparto) in zip(figura.axes, sorteos, strict=True):
        for token, p in reparto.items():
            nombre, color = (f"{token} (falso)", "mal") if token == falso else (token, "piensa")
            eje.bar_label(eje.barh(nombre, 100 * p, color=COLORES[color]), fmt="{:.0f} %", padding=3)
        eje.set(title=f"temperatura {temperatura:g}", xlim=(0, 130), xticks=[])
        eje.yaxis.set_inverted(True)
        eje.spines["bottom"].set_visible(False)
    figura.suptitle(f"«{comienzo}» (puntuaciones inventadas)", weight="bold")
    relato = "; ".join(f"{100 * reparto[falso]:.0f} % a temperatura {t:g}" for t, reparto in sorteos)
    alt = f"Barras con la probabilidad de cada palabra. La de «{falso}», que es falsa: {relato}."
    ver_figura(figura, alt)


def dibujar_ataduras(frases: Mapping[str, Mapping[str, str | None]]) -> None:
    """Cada frase, sus datos y la línea del CV que respalda cada uno, si la hay."""
    filas, sueltos = list[list[Paso]](), {}
    for frase, datos in frases.items():
        for dato, linea in datos.items():
            atado = [(dato, "bien"), (fill(linea, 46), "bien")] if linea else [(f"✗ {dato}", "mal")]
            if not linea:
                sueltos[len(filas)] = dato
            filas.append([(fill(frase, 36), "gris"), *atado])
    titulos = {"La carta dice": 0.15, "Dato": 0.45, "El CV dice": 0.8}
    figura, eje = columnas(9, 0.6 + 0.52 * len(filas), titulos, filas)
    for y in sueltos:
        rotulo(eje, 0.8, y, "nada", "mal", weight="bold")
    relato = ", ".join(sueltos.values()) or "ninguno"
    ver_figura(figura, f"Cada dato de la carta, unido a su línea del CV. Quedan sueltos: {relato}.")


def ejercicio_1(de_una_pieza: Funcion) -> str:
    cv = ["Cajero en Almacenes Brisa", "Atendí a 120 clientes al día en Lugo", "Formé a 3 personas"]
    probar(
        de_una_pieza,
        ("Trabajé en Almacenes Brisa.", cv, True, "Sus datos están juntos en la primera línea."),
        ("En Lugo atendí a 120 clientes.", cv, True, "Sus datos están juntos en la segunda línea."),
        ("Me gusta el trato con el público.", cv, True, "La frase no tiene ningún dato que respaldar."),
        ("En Lugo formé a 120 personas de Brisa.", cv, False, "Sus datos existen, pero en líneas distintas."),
        ("Atendí a 120 clientes en Vigo.", cv, False, "Vigo no está en ninguna línea."),
        ("Formé a 12 personas.", cv, False, "El 12 solo aparece dentro de 120: compara palabras enteras."),
        ("Llevé 8 grupos en Vigo.", ["Guía en Vigo, con 8 grupos."], True, "La coma no es parte del dato."),
        como=bool,
    )
    return (
        "Tiene un precio: también rechaza la frase que abre CUERPO, que es cierta pero junta dos "
        "líneas del CV. Un revisor más estricto da más falsas alarmas."
    )


def ejercicio_2(exagera: Funcion) -> str:
    probar(
        exagera,
        ("Tengo 9 años de experiencia.", 87, True, "9 años son 108 meses."),
        ("Tengo 7 años de experiencia.", 87, False, "7 años son 84 meses, y caben."),
        ("Tengo 2 años de experiencia.", 24, False, "2 años son justo los meses que tiene."),
        ("Tengo 2 años de experiencia.", 23, True, "2 años son 24 meses, y le falta uno."),
        ("Tengo 12 años de experiencia.", 87, True, "El número puede tener dos cifras."),
        ("Llevo 1 año en el puesto.", 5, True, "«Año» también va en singular."),
        ("Reduje las roturas un 18 % en 2 años.", 87, False, "Aquí el 18 no cuenta años."),
        ("Llevo 2 años con SQL y 10 años con Python.", 87, True, "Hay que mirar todas las cifras de años."),
        ("Llevo 10 años con SQL y 2 años con Python.", 87, True, "Hay que mirar todas las cifras de años."),
        ("Llevo 5 años con SQL y 5 años con Python.", 87, False, "Pueden ser los mismos años: no se suman."),
        ("Trabajo con Python.", 87, False, "La frase no habla de años."),
        como=bool,
    )
    return "El paquete hace esta cuenta con las fechas del CV, y admite medio año de redondeo."
