"""Lección 05: el dibujo de los controles del despachador y los correctores."""

import json
import re
from collections.abc import Callable
from typing import Any

from agente.aula.ejercicios import Incorrecto, exigir
from agente.aula.figuras import COLORES, lienzo, ver_figura
from agente.modelo import guion, pide

_CONTROLES = ("¿Está en\nel menú?", "¿Es\nJSON?", "¿Cumple\nlos tipos?", "¿Acaba bien\nla función?")
_DONDE = {"herramienta_desconocida": 0, "json_roto": 1, "argumentos_invalidos": 2}


def dibujar_controles(resultados: dict[str, dict[str, Any]]) -> None:
    """Hasta dónde llegó cada llamada, según el error que devolvió."""
    figura, eje = lienzo(9, 3.6)
    for y, resultado in enumerate(resultados.values()):
        error = resultado.get("error")
        fin, color = (_DONDE.get(error, 3), COLORES["mal"]) if error else (3.7, COLORES["bien"])
        eje.plot([-0.5, fin], [y, y], color=color, lw=2)
        eje.plot(fin, y, "X" if error else "o", color=color, ms=11)
        fondo = {"fc": "white", "ec": "none", "pad": 1}
        eje.text(fin + 0.1, y, error or "resultado", va="center", color=color, bbox=fondo)
    eje.axvspan(2.5, 4.5, color=COLORES["gris"], alpha=0.08, lw=0)
    eje.text(3.5, len(resultados) - 0.25, "solo aquí corre la herramienta", ha="center", style="italic")
    eje.set(xlim=(-0.5, 4.5), ylim=(len(resultados), -0.6))
    eje.set_xticks(range(4), _CONTROLES)
    eje.set_yticks(range(len(resultados)), list(resultados))
    eje.tick_params(length=0, labeltop=True, labelbottom=False)
    eje.grid(axis="x", ls=":")
    eje.spines[:].set_visible(False)
    relato = "; ".join(f"{caso}, {r.get('error', 'llega al resultado')}" for caso, r in resultados.items())
    ver_figura(figura, f"Cada llamada ante los controles de menú, JSON, tipos y función: {relato}.")


def ejercicio_1(contestar: Callable[[Any], list[dict[str, Any]]]) -> str:
    # De cada llamada, algo que solo puede estar en su resultado.
    turno = {
        pide("analizar_oferta", oferta="o1"): "GCP",
        pide("analizar_oferta", oferta="o99"): "fallo_interno",
        pide("buscar_ofertas", consulta="camarero"): "o10",
    }
    cliente = guion(list(turno), "Hola.")
    con_llamadas, sin_llamadas = (
        cliente.chat.completions.create(model="guion", messages=[]).choices[0].message for _ in range(2)
    )
    try:
        mensajes = contestar(con_llamadas)
    except KeyError as error:
        if error.args != ("o99",):
            raise
        raise Incorrecto("Una llamada pide o99 y su excepción tumba las demás: usa despachar.") from None
    exigir(isinstance(mensajes, list), "Devuelve una lista de mensajes.")
    exigir(len(mensajes) == 3, "Había tres llamadas y cada una necesita su respuesta, también si falla.")
    exigir(
        all(isinstance(m, dict) and m.get("role") == "tool" for m in mensajes),
        "Cada resultado va en un mensaje con el rol tool, como los de mensaje_tool.",
    )
    exigir(
        [m.get("tool_call_id") for m in mensajes] == [ll.id for ll in con_llamadas.tool_calls or []],
        "Cada mensaje lleva en tool_call_id el id de su llamada, en el mismo orden.",
    )
    try:
        resultados = [json.loads(m["content"]) for m in mensajes]
    except (KeyError, TypeError, ValueError):
        raise Incorrecto("content tiene que ser un texto JSON: usa json.dumps.") from None
    exigir(
        all(
            isinstance(r, dict) and sena in str(r) for r, sena in zip(resultados, turno.values(), strict=True)
        ),
        "Cada mensaje lleva lo que despachar devuelve para el nombre y los argumentos de su llamada.",
    )
    try:
        vacia = contestar(sin_llamadas)
    except TypeError:
        vacia = None
    exigir(vacia == [], "Cuando el modelo no pide nada, tool_calls es None: devuelve una lista vacía.")
    return "La segunda llamada falló y la tercera recibió su respuesta de todos modos."


def ejercicio_2(desconocida: Callable[[str, list[str]], dict[str, Any]]) -> str:
    menu = ["ver_nota", "borrar_nota", "contar_palabras", "contar_parrafos"]
    casos = (
        ("contar_palabra", ["contar_palabras"], "el detalle nombra solo la más parecida"),
        ("borar_nota", ["borrar_nota"], "el detalle nombra solo la más parecida"),
        ("enviar_email", menu, "el detalle ofrece el menú entero. Si ninguna se parece, no sugieras una"),
    )
    for nombre, debidas, razon in casos:
        fallo = desconocida(nombre, list(menu))
        exigir(
            isinstance(fallo, dict)
            and fallo.get("hecho") is False
            and fallo.get("error") == "herramienta_desconocida",
            f'Devuelve siempre fallo("herramienta_desconocida", …). Con {nombre} das {fallo!r}.',
        )
        detalle = str(fallo.get("detalle"))
        citadas = [otro for otro in menu if otro in re.findall(r"\w+", detalle)]
        exigir(citadas == debidas, f"Ante {nombre}, {razon}. El tuyo dice «{detalle}».")
    return "La decisión sigue siendo del modelo, y pasará otra vez por todos los controles."
