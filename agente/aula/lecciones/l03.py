"""Lección 03: los dibujos de la búsqueda y de los dos saltos, y los correctores."""

from collections.abc import Sequence
from itertools import cycle

from agente.aula.ejercicios import Funcion, exigir, probar
from agente.aula.figuras import rotulo, ver_figura
from agente.aula.graficos import barras, cadenas
from agente.empleo.busqueda import raices


def dibujar_pesos(aportes: dict[str, dict[str, float]]) -> None:
    """Una barra por oferta, con un tramo por cada raíz que comparte con la pregunta."""
    todas = sorted({raiz for pesos in aportes.values() for raiz in pesos})
    tintas = dict(zip(todas, cycle(("piensa", "actua", "gris", "observa", "persona"))))
    filas = [(id, sorted(pesos.items(), key=lambda par: -par[1])) for id, pesos in aportes.items()]
    figura, eje = barras(filas, tintas, "Puntos: suma de la rareza de cada raíz compartida")
    for tramo in eje.containers:
        eje.bar_label(tramo, [tramo.get_label()], label_type="center", color="white", size=9)
    relato = (f"{id}, " + " + ".join(f"{p:.1f} por {r}" for r, p in aportes[id].items()) for id in aportes)
    ver_figura(figura, f"Los puntos de cada oferta, por raíces: {'; '.join(relato)}.")


def dibujar_saltos(oferta: str, requisitos: Sequence[str]) -> None:
    """El camino fijo del RAG, y debajo el que pide la pregunta de Valencia."""
    inicio, fin = [("pregunta", "persona"), ("buscar\n«Valencia»", "actua")], [("responder", "piensa")]
    saltos = [(f"analizar\n{oferta}", "actua"), ("\n".join(["buscar en el CV", *requisitos]), "actua")]
    caminos = {"Lo que hace nuestro RAG": inicio + fin, "Lo que necesita la pregunta": inicio + saltos + fin}
    figura, eje = cadenas(caminos, alto=1.5)
    rotulo(eje, 2.5, 0.5, f"ni «{oferta}» ni los requisitos están en la pregunta", style="italic")
    abajo = f"buscar Valencia, analizar {oferta}, buscar en el CV sus requisitos y responder"
    ver_figura(figura, f"Arriba, el RAG: pregunta, buscar y responder. Abajo, lo necesario: {abajo}.")


def ejercicio_1(ampliar: Funcion) -> str:
    for consulta, sinonimos, razon in (
        ("plomero en Badajoz", "fontanero", "Va tras un espacio. Y ojo: raices devuelve una lista."),
        ("chofer o mesero", "conductor camarero", "Una consulta puede necesitar varios."),
        ("¿Plomeras?", "fontanero", "Para que valga la misma entrada, compara raíces, no palabras."),
        ("soldador en Vigo", "", ""),
    ):
        dada = ampliar(consulta, {"plomero": "fontanero", "chofer": "conductor", "mesero": "camarero"})
        exigir(isinstance(dada, str), f"Devuelve un texto, que es lo que recibe buscar, y no {dada!r}.")
        visto = f"De «{consulta}» haces «{dada}»."
        sin_quitar = "Añade al final y sin quitar: otra oferta puede usar esas mismas palabras."
        exigir(dada.startswith(consulta), f"{visto} {sin_quitar}")
        nuevas, debidas = set(raices(dada)) - set(raices(consulta)), set(raices(sinonimos))
        exigir(debidas <= nuevas, f"{visto} Hay que añadirle «{sinonimos}». {razon}")
        exigir(nuevas == debidas, f"{visto} Añade solo los sinónimos de lo preguntado.")
    return "Con esa consulta ampliada, buscar ya puede dar con la oferta de fontanería."


def ejercicio_2(cifras_sin_respaldo: Funcion) -> str:
    probar(
        cifras_sin_respaldo,
        ("Piden 5 años.", "2 años", ["5"], "El 5 no está en la cita."),
        ("Piden 2, y 40 horas.", "2 años, 40 horas", [], "Una cifra que está en la cita tiene respaldo."),
        ("Piden 2 años.", "12 años", ["2"], "Un 12 no respalda un 2: compara números completos."),
        ("24 meses, o 6, o 18.", "6 meses", ["24", "18"], "Va cada cifra entera, y por su orden."),
        ("Piden 3.", "con experiencia", ["3"], "Una cita sin cifras no respalda ninguna."),
        como=lambda cifras: list(map(str, cifras)),
    )
    return "Aún se le escapa «cinco» escrito con letras: toda comprobación tiene un borde."
