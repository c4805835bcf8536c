"""Lección 07: correctores, el dibujo del bucle y el de los caminos."""

from collections.abc import Sequence
from typing import Any

from agente.aula.ejercicios import Funcion, cotejar, exigir, si_lanza
from agente.aula.figuras import caja, diagrama, encadenar, rotulo, ver_figura
from agente.aula.graficos import cadenas
from agente.empleo import HERRAMIENTAS, Expediente
from agente.modelo import ErrorDeModelo, guion, pide
from agente.motor import Contexto


def dibujar_bucle() -> None:
    figura, eje = diagrama(8, 3.3, xlim=(0, 10), ylim=(0, 4))
    piensa = caja(eje, 5, 3.2, "PIENSA\nel modelo lee el hilo", "piensa")
    actua = caja(eje, 7.2, 0.7, "ACTÚA\ntu código ejecuta la llamada", "actua")
    observa = caja(eje, 2.8, 0.7, "OBSERVA\nel resultado entra en el hilo", "observa")
    peticion, fin = caja(eje, 0.9, 3.2, "Petición", "persona"), caja(eje, 9, 3.2, "FIN\nsu respuesta")
    encadenar(eje, [peticion, piensa, actua, observa, piensa, fin])
    for nota in ((7.2, 3.45, "no pide nada"), (7.3, 2, "pide herramientas"), (3.05, 2, "otro turno")):
        rotulo(eje, *nota, style="italic")
    alt = "El bucle: PIENSA lleva a ACTÚA, a OBSERVA y otra vez a PIENSA; si no pide nada, a FIN."
    ver_figura(figura, alt)


def dibujar_caminos(hilos: Sequence[Sequence[dict[str, Any]]]) -> None:
    """Una fila por hilo, con sus llamadas por orden."""
    caminos, relato = {}, []
    for hilo in hilos:
        nombres = [llamada["function"]["name"] for m in hilo for llamada in m.get("tool_calls") or []]
        fallos = ['"hecho": false' in m["content"] for m in hilo if m["role"] == "tool"]
        pasos = [(f"{n} (fallo)", "mal") if f else (n, "actua") for n, f in zip(nombres, fallos, strict=True)]
        caminos[f"«{hilo[0]['content']}»"] = [*pasos, ("responde", "piensa")]
        relato.append(f"«{hilo[0]['content']}»: {', '.join(texto for texto, _ in pasos)}.")
    ver_figura(cadenas(caminos)[0], f"El camino de cada petición. {' '.join(relato)}")


def ejercicio_1(sin_contestar: Funcion) -> str:
    def pedir(*ids: str) -> dict[str, Any]:
        funcion = {"name": "analizar_oferta", "arguments": "{}"}
        llamadas = [{"id": id, "type": "function", "function": funcion} for id in ids]
        return {"role": "assistant", "content": "", "tool_calls": llamadas}

    a, b = ({"role": "tool", "tool_call_id": id, "content": "{}"} for id in "ab")
    final: dict[str, Any] = {"role": "assistant", "content": "Ya."}
    nulo, claves = final | {"tool_calls": None}, "'(tool_calls|tool_call_id)'"
    for caso, mensajes, debido in (
        ("una llamada sin resultado", [pedir("a")], ["a"]),
        ("un hilo completo", [pedir("a"), a, final], []),
        ("tres llamadas en un turno y solo la segunda contestada", [pedir("z", "b", "c"), b], ["z", "c"]),
        ("una llamada olvidada en un turno anterior", [pedir("a"), pedir("b"), b], ["a"]),
        ("dos turnos contestados y un tool_calls en None", [pedir("a"), a, pedir("b"), b, nulo], []),
    ):
        with (
            si_lanza(KeyError, "No todos los mensajes tienen la clave {error}: léela con get.", con=claves),
            si_lanza(AttributeError, 'Aquí todo son diccionarios: llamada["id"], no llamada.id.', con="dict"),
            si_lanza(TypeError if nulo in mensajes else (), "tool_calls puede traer None: añade «or []»."),
        ):
            dados = sin_contestar([{"role": "user", "content": "Hola"}, *mensajes])
        exigir(dados == debido, f"Con {caso} esperaba {debido} y devuelves {dados}.")
    return "El paquete lleva esa misma lista en estado.pendientes."


def ejercicio_2(hasta: Funcion) -> str:
    lee, compara = pide("analizar_oferta", oferta="o1"), pide("match_cv", oferta="o1")
    perdida = pide("analizar_oferta", oferta="o99")
    for meta, turnos, llega, caso in (
        ("match_cv", [lee, compara], True, "El modelo analiza y después compara."),
        ("analizar_oferta", [lee], True, "Esta vez, meta es analizar_oferta."),
        ("match_cv", [compara, lee, compara], True, "Si la meta falla, deja que el modelo se recupere."),
        ("match_cv", [perdida, lee, compara], True, "Que falle otra herramienta no acaba el bucle."),
        ("match_cv", [[lee, compara]], True, "El modelo pide dos herramientas en un turno."),
        ("analizar_oferta", [[lee, compara]], True, "La meta es la primera de dos llamadas de un turno."),
        ("match_cv", [lee, "Seguro que encajas."], False, "El modelo responde sin llegar a la meta."),
        ("match_cv", [*[lee] * 7, compara], True, "La meta llega en el octavo turno, que aún cuenta."),
        ("match_cv", [lee] * 8, False, "El modelo no llega nunca a la meta: se para a los ocho turnos."),
    ):
        _ensayar(hasta, meta, turnos, llega, caso)
    return "Te ahorras un turno, y el veredicto sale de la herramienta y no de la prosa del modelo."


def _ensayar(hasta: Funcion, meta: str, turnos: Any, llega: bool, caso: str) -> None:
    """`hasta` debe gastar justo esos turnos, y dar el resultado de la meta si `llega`."""
    cliente, ctx = guion(*turnos), Contexto(Expediente.de_muestra(con_modelo=False))
    debias = f"{caso} Debías acabar en el turno {len(turnos)}"
    with si_lanza(ErrorDeModelo, f"{debias}, y pides otro más."):
        obtenido = hasta(meta, cliente, [{"role": "user", "content": "¿Encajo?"}], HERRAMIENTAS, ctx)
    exigir(len(cliente.peticiones) == len(turnos), f"{debias}, y paras en el {len(cliente.peticiones)}.")
    roles = [mensaje["role"] for mensaje in cliente.peticiones[-1]["messages"]]
    debidos = ["user", *["assistant", "tool"] * (len(turnos) - 1)]
    cotejar(roles, debidos, f"En el turno {len(turnos)} el modelo debe leer cada llamada y su resultado.")
    dado = "None" if obtenido is None else f"un {type(obtenido).__name__}"
    if llega:
        guardados = ctx.datos.valoraciones if meta == "match_cv" else ctx.datos.analisis
        exigir("o1" in guardados, f"{caso} No llegas a ejecutar {meta} con el ctx que recibes.")
        exigir(obtenido == guardados["o1"], f"{caso} Devuelve el objeto que dio {meta}, entero, y no {dado}.")
    else:
        exigir(obtenido is None, f"{caso} Devuelve None, y no {dado}.")
