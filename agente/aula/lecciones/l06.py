"""Lección 06: correctores y la figura de los cuatro resultados."""

import json
from collections.abc import Callable, Sequence
from textwrap import fill
from typing import Any

from agente.aula.ejercicios import Incorrecto, exigir
from agente.aula.figuras import caja, diagrama, encadenar, ver_figura
from agente.empleo import HERRAMIENTAS, Expediente
from agente.motor import Contexto, ErrorDeHerramienta, Fallo, Herramienta, Llamada, despachar


def dibujar_bifurcacion(ramas: Sequence[tuple[str, str, Any]]) -> None:
    """Cada rama es un rótulo, el resultado que se envió y el mensaje con que contestó el modelo."""
    figura, eje = diagrama(9, 1.3 * len(ramas) + 0.5, xlim=(0, 10), ylim=(-len(ramas) + 0.5, 0.8))
    for x, titulo in ((0.9, "El modelo pide"), (4.3, "Le devolvemos"), (8.3, "Y entonces")):
        eje.text(x, 0.65, titulo, ha="center", weight="bold")
    origen = caja(eje, 0.9, -(len(ramas) - 1) / 2, "match_cv\n(antes de tiempo)", "actua", fontsize=9)
    relato = []
    for fila, (rotulo, resultado, mensaje) in enumerate(ramas):
        pedidas = ", ".join(llamada.function.name for llamada in mensaje.tool_calls or [])
        reaccion = f"pide {pedidas}" if pedidas else "contesta y no pide nada"
        medio = caja(eje, 4.3, -fila, f"{rotulo.upper()}\n{fill(resultado, 38)}", "observa", fontsize=9)
        final = caja(eje, 8.3, -fila, reaccion, "piensa" if pedidas else "mal")
        encadenar(eje, [origen, medio, final])
        relato.append(f"con {rotulo}, {reaccion}")
    ver_figura(figura, f"Un mismo hilo se bifurca según el resultado: {'; '.join(relato)}.")


def ejercicio_1(tipo: Callable[..., Any]) -> str:
    ids = [f"o{n}" for n in range(1, 13)]
    resultado = tipo(ids=ids)
    resumen = resultado.resumen()
    exigir(isinstance(resumen, dict), f"El resumen debe ser un diccionario, y no {resumen!r}.")
    exigir(
        resultado.ids == ids, "Al resumir has recortado el original: tu programa debe conservar los doce ids."
    )
    exigir(
        set(resumen) == {"ids", "total", "hay_mas"},
        f"Las claves son ids, total y hay_mas, y las tuyas, {list(resumen)}.",
    )
    exigir(resumen.get("ids") == ids[:3], "En «ids» deben ir los tres primeros, y solo esos.")
    exigir(
        resumen.get("total") == 12,
        "Hay doce ofertas y «total» no lo dice: con ese resumen, el modelo afirmará que solo hay tres.",
    )
    exigir(resumen.get("hay_mas") is True, "Quedan nueve ofertas sin enseñar: «hay_mas» debe ser True.")
    for cuantas, razon in ((4, "queda una oculta"), *((n, "no queda ninguna oculta") for n in (3, 1, 0))):
        debido = {"ids": ids[: min(cuantas, 3)], "total": cuantas, "hay_mas": cuantas > 3}
        obtenido = tipo(ids=ids[:cuantas]).resumen()
        exigir(obtenido == debido, f"Con {cuantas} en la lista {razon}: esperaba {debido} y das {obtenido}.")
    return "Ahora «no hay más» y «no te enseño más» son dos resultados distintos."


def ejercicio_2(herramienta: Herramienta) -> str:
    exigir(isinstance(herramienta, Herramienta), "Conserva el decorador @lectura.")
    ctx = Contexto(Expediente.de_muestra(con_modelo=False))
    # La segunda oferta encuentra ya hechos los pasos de la primera, que no le sirven.
    for oferta in ("o1", "o3"):
        for falta in ("analizar_oferta", "match_cv"):
            _exigir_el_paso(_llamar(herramienta, ctx, oferta), oferta, falta)
            despachar(Llamada(nombre=falta, argumentos=json.dumps({"oferta": oferta})), HERRAMIENTAS, ctx)
    casos: tuple[tuple[str, Any, str], ...] = (
        ("o1", "falta", "Va lo que falta, sea obligatorio o deseable."),
        ("o3", "dudoso", "Un requisito «dudoso» tampoco está cumplido."),
        ("o1", "cumplido", "Si todo está cumplido, la lista vacía sí dice la verdad."),
    )
    for oferta, veredicto, razon in casos:
        requisitos = ctx.datos.valoraciones[oferta].requisitos
        primero, ultimo = requisitos[0], requisitos[-1]
        for requisito in requisitos:
            requisito.veredicto = veredicto if requisito is primero or requisito is ultimo else "cumplido"
        debido = {"repasar": [] if veredicto == "cumplido" else [primero.cita, ultimo.cita]}
        obtenido = _llamar(herramienta, ctx, oferta)
        dado = "un fallo" if isinstance(obtenido, Fallo) else repr(obtenido)
        exigir(obtenido == debido, f"Con {oferta} ya comparada esperaba {debido} y das {dado}. {razon}")
    return "Tu herramienta guía al modelo paso a paso sin que nadie fije el orden."


def _exigir_el_paso(resultado: Any, oferta: str, falta: str) -> None:
    exigir(
        isinstance(resultado, Fallo),
        f"A {oferta} le falta {falta} y no lanzas ErrorDeHerramienta: eso parecería una respuesta buena.",
    )
    exigir(
        resultado.siguiente_paso == falta,
        f"El primer paso que falta es {falta}, para {oferta}, y tú pides {resultado.siguiente_paso}.",
    )
    exigir(resultado.error == "falta_un_paso", "El error de match_cv se llama falta_un_paso: usa el mismo.")


def _llamar(herramienta: Herramienta, ctx: Contexto[Expediente], oferta: str) -> Any:
    # Sin el despachador, que convertiría en un Fallo el NotImplementedError de un ejercicio pendiente.
    try:
        return herramienta.ejecutar(ctx, oferta=oferta)
    except ErrorDeHerramienta as error:
        return error.fallo
    except KeyError as error:
        if error.args != (oferta,):
            raise
        raise Incorrecto(f"Lees la valoración de {oferta} sin mirar si existe: falta un control.") from None
