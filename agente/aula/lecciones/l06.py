"""Lección 06: correctores y la figura de los cuatro resultados."""

import json
from collections.abc import Sequence
from textwrap import fill
from typing import Any

from agente.aula.ejercicios import Funcion, cotejar, exigir, si_lanza
from agente.aula.figuras import ver_figura
from agente.aula.graficos import columnas
from agente.empleo import HERRAMIENTAS, Expediente
from agente.motor import Contexto, ErrorDeHerramienta, Fallo, Herramienta, Llamada, despachar


def dibujar_bifurcacion(ramas: Sequence[tuple[str, str, Any]]) -> None:
    """Cada rama es un rótulo, el resultado que se envió y el mensaje con que contestó el modelo."""
    origen, filas, relato = ("match_cv\n(antes de tiempo)", "actua"), [], []
    for rotulo, resultado, mensaje in ramas:
        pedidas = ", ".join(llamada.function.name for llamada in mensaje.tool_calls or [])
        reaccion = (f"pide {pedidas}", "piensa") if pedidas else ("contesta y no pide nada", "mal")
        filas.append([origen, (f"{rotulo.upper()}\n{fill(resultado, 44)}", "observa"), reaccion])
        relato.append(f"con {rotulo}, {reaccion[0]}")
    titulos = {"El modelo pide": 0.09, "Le devolvemos": 0.47, "Y entonces": 0.88}
    figura, _ = columnas(9, 0.9 * len(ramas) + 0.5, titulos, filas)
    ver_figura(figura, f"Un mismo hilo se bifurca según el resultado: {'; '.join(relato)}.")


def ejercicio_1(tipo: Funcion) -> str:
    for total in (12, 4, 3, 1, 0):
        ids, caso = [f"o{n + 1}" for n in range(total)], f"Con {total} en la lista"
        resultado = tipo(ids=list(ids))
        resumen = resultado.resumen()
        exigir(isinstance(resumen, dict), f"El resumen debe ser un diccionario, y no {resumen!r}.")
        exigir(resultado.ids == ids, "Al resumir has recortado el original, que tu programa necesita entero.")
        cotejar(sorted(resumen), ["hay_mas", "ids", "total"], "Revisa las claves del resumen.")
        cotejar(resumen["ids"], ids[:3], f"{caso}, en «ids» van los tres primeros, o los que haya.")
        cotejar(resumen["total"], total, "«total» las cuenta todas, o el modelo dirá que solo hay tres.")
        ocultas = "alguna queda oculta" if total > 3 else "no queda ninguna oculta"
        exigir(resumen["hay_mas"] is (total > 3), f"{caso} {ocultas}: «hay_mas» debe ser {total > 3}.")
    return "Ahora «no hay más» y «no te enseño más» son dos resultados distintos."


def ejercicio_2(herramienta: Herramienta) -> str:
    exigir(isinstance(herramienta, Herramienta), "Conserva el decorador @lectura.")
    ctx = Contexto(Expediente.de_muestra(con_modelo=False))

    def llamar(oferta: str) -> Any:
        # Sin el despachador, que convertiría en un Fallo el NotImplementedError de un ejercicio pendiente.
        try:
            with si_lanza(KeyError, f"Lees la valoración de {oferta} sin mirar si existe.", con=oferta):
                return herramienta.ejecutar(ctx, oferta=oferta)
        except ErrorDeHerramienta as error:
            return error.fallo

    for oferta in ("o1", "o3"):  # la segunda encuentra ya hechos los pasos de la primera, que no le sirven
        for paso in ("analizar_oferta", "match_cv"):
            fallo, caso = llamar(oferta), f"A {oferta} le falta {paso} y no lanzas ErrorDeHerramienta"
            exigir(isinstance(fallo, Fallo), f"{caso}: eso parecería una respuesta buena.")
            cotejar(fallo.siguiente_paso, paso, f"El primer paso que falta es {paso}, para {oferta}.")
            cotejar(fallo.error, "falta_un_paso", "El error es falta_un_paso, como en el primer control.")
            despachar(Llamada(nombre=paso, argumentos=json.dumps({"oferta": oferta})), HERRAMIENTAS, ctx)
    for oferta, veredicto, razon in (
        ("o1", "falta", "Va lo que falta, sea obligatorio o deseable."),
        ("o3", "dudoso", "Un requisito «dudoso» tampoco está cumplido."),
        ("o1", "cumplido", "Si todo está cumplido, la lista vacía sí dice la verdad."),
    ):
        requisitos: Any = ctx.datos.valoraciones[oferta].requisitos
        for n, requisito in enumerate(requisitos, 1):
            requisito.veredicto = veredicto if n in (1, len(requisitos)) else "cumplido"
        debido = {"repasar": [r.cita for r in requisitos if r.veredicto != "cumplido"]}
        dado = llamar(oferta)
        exigir(not isinstance(dado, Fallo), f"A {oferta} ya no le falta ningún paso, y lanzas un error.")
        cotejar(dado, debido, razon)
    return "Tu herramienta guía al modelo paso a paso sin que nadie fije el orden."
