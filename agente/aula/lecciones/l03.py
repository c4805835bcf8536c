"""Lección 03: los dibujos de la búsqueda y de los dos saltos, y los correctores."""

from collections.abc import Callable, Sequence
from itertools import cycle

from agente.aula.ejercicios import exigir
from agente.aula.figuras import COLORES, caja, diagrama, encadenar, lienzo, ver_figura
from agente.empleo.busqueda import raices


def dibujar_pesos(aportes: dict[str, dict[str, float]]) -> None:
    """Una barra por oferta, con un tramo por cada raíz que comparte con la pregunta."""
    figura, eje = lienzo(8, 2.9)
    todas = sorted({raiz for pesos in aportes.values() for raiz in pesos})
    colores = dict(zip(todas, cycle(("piensa", "actua", "gris", "observa", "persona"))))
    for oferta, pesos in aportes.items():
        inicio = 0.0
        for raiz, peso in sorted(pesos.items(), key=lambda par: -par[1]):
            barra = eje.barh(oferta, peso, left=inicio, color=COLORES[colores[raiz]], ec="white")
            eje.bar_label(barra, [raiz], label_type="center", color="white", size=9)
            inicio += peso
    eje.invert_yaxis()
    eje.set_xlabel("Puntos: suma de la rareza de cada raíz compartida")
    relato = "; ".join(
        f"{oferta}, " + " + ".join(f"{peso:.1f} por {raiz}" for raiz, peso in pesos.items())
        for oferta, pesos in aportes.items()
    )
    ver_figura(figura, f"Los puntos de cada oferta, por raíces: {relato}.")


def dibujar_saltos(oferta: str, requisitos: Sequence[str]) -> None:
    """El camino fijo del RAG, y debajo el que pide la pregunta de Valencia."""
    figura, eje = diagrama(9, 3.1, xlim=(-0.4, 4.4), ylim=(-0.5, 2.2))
    caminos = {
        "Lo que hace nuestro RAG": (1.5, ["pregunta", "buscar\n«Valencia»", "responder"]),
        "Lo que necesita la pregunta": (
            0,
            ["pregunta", "buscar\n«Valencia»", f"analizar\n{oferta}", "", "responder"],
        ),
    }
    for titulo, (y, pasos) in caminos.items():
        eje.text(-0.35, y + 0.55, titulo, weight="bold")
        textos = [paso or "buscar en el CV\n" + "\n".join(requisitos) for paso in pasos]
        colores = ["persona", *["actua"] * (len(pasos) - 2), "piensa"]
        encadenar(eje, [caja(eje, x, y, textos[x], colores[x], size=9) for x in range(len(pasos))])
    eje.text(2.5, 0.62, f"ni «{oferta}» ni los requisitos\nestán en la pregunta", ha="center", style="italic")
    ver_figura(
        figura,
        "Arriba, el RAG: pregunta, buscar y responder. Abajo, lo necesario: buscar Valencia, "
        f"analizar {oferta}, buscar en el CV sus requisitos y responder.",
    )


def ejercicio_1(ampliar: Callable[[str, dict[str, str]], str]) -> str:
    tabla = {"plomero": "fontanero", "chofer": "conductor", "mesero": "camarero"}

    def anadido(consulta: str) -> set[str]:
        resultado = ampliar(consulta, dict(tabla))
        exigir(
            isinstance(resultado, str), f"Devuelve un texto, que es lo que recibe buscar, y no {resultado!r}."
        )
        exigir(
            resultado.startswith(consulta),
            f"De «{consulta}» haces «{resultado}». Añade al final y sin quitar: otra oferta puede usar esas "
            "mismas palabras.",
        )
        return set(raices(resultado)) - set(raices(consulta))

    casos = (
        ("plomero en Badajoz", "fontanero", "Cada sinónimo va como palabra aparte."),
        ("chofer o mesero", "conductor camarero", "Una consulta puede necesitar varios."),
        ("¿Plomeras?", "fontanero", "Para que valga la misma entrada, compara raíces, no palabras."),
        ("soldador en Vigo", "", ""),
    )
    for consulta, sinonimos, razon in casos:
        nuevas, debidas = anadido(consulta), set(raices(sinonimos))
        exigir(debidas <= nuevas, f"A «{consulta}» hay que añadirle «{sinonimos}». {razon}")
        exigir(
            nuevas == debidas, f"Añade solo los sinónimos de lo preguntado: a «{consulta}» le pones de más."
        )
    return "Con esa consulta ampliada, buscar ya puede dar con la oferta de fontanería."


def ejercicio_2(cifras_sin_respaldo: Callable[[str, str], list[str]]) -> str:
    casos: tuple[tuple[str, str, list[str], str], ...] = (
        ("Piden 5 años.", "2 años", ["5"], ""),
        ("Piden 2, y 40 horas.", "2 años, 40 horas", [], "Una cifra que está en la cita tiene respaldo."),
        ("Piden 2 años.", "12 años", ["2"], "Un 12 no respalda un 2: compara números completos."),
        (
            "24 meses, o 6, o 18.",
            "6 meses",
            ["24", "18"],
            "Va cada cifra entera, en el orden de la respuesta.",
        ),
        ("Piden 3.", "con experiencia", ["3"], "Una cita sin cifras no respalda ninguna."),
    )
    for respuesta, cita, debido, razon in casos:
        obtenido = cifras_sin_respaldo(respuesta, cita)
        exigir(
            isinstance(obtenido, list) and list(map(str, obtenido)) == debido,
            f"Con «{respuesta}» y la cita «{cita}» esperaba {debido} y devuelves {obtenido!r}. {razon}",
        )
    return "Aún se le escapa «cinco» escrito con letras: toda comprobación tiene un borde."
