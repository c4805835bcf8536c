"""Lección 07: correctores, el dibujo del bucle y el de los caminos."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from agente.aula.ejercicios import Incorrecto, exigir
from agente.aula.figuras import caja, diagrama, encadenar, ver_figura
from agente.empleo import HERRAMIENTAS, Expediente
from agente.modelo import ErrorDeModelo, guion, pide
from agente.motor import Contexto

Hilo = Sequence[dict[str, Any]]


def dibujar_bucle() -> None:
    figura, eje = diagrama(8, 3.3, xlim=(0, 10), ylim=(0, 4))
    peticion = caja(eje, 0.9, 3.2, "Petición", "persona")
    piensa = caja(eje, 5, 3.2, "PIENSA\nel modelo lee el hilo", "piensa")
    fin = caja(eje, 9, 3.2, "FIN\nsu respuesta", "gris")
    actua = caja(eje, 7.2, 0.7, "ACTÚA\ntu código ejecuta la llamada", "actua")
    observa = caja(eje, 2.8, 0.7, "OBSERVA\nel resultado entra en el hilo", "observa")
    encadenar(eje, [peticion, piensa, fin])
    encadenar(eje, [piensa, actua, observa, piensa])
    for x, y, texto in (
        (7.2, 3.4, "no pide nada"),
        (7.3, 1.95, "pide herramientas"),
        (3.05, 1.95, "otro turno"),
    ):
        eje.text(x, y, texto, ha="center", style="italic")
    ver_figura(
        figura, "El bucle: PIENSA lleva a ACTÚA, a OBSERVA y otra vez a PIENSA; si no pide nada, a FIN."
    )


def dibujar_caminos(hilos: Sequence[Hilo]) -> None:
    """Una fila por hilo, con sus llamadas por orden."""
    caminos = {hilo[0]["content"]: _llamadas(hilo) for hilo in hilos}
    filas, columnas = len(caminos), max(map(len, caminos.values()))
    figura, eje = diagrama(9, 0.95 * filas, xlim=(-0.5, columnas + 0.5), ylim=(-filas + 0.6, 0.6))
    for fila, (peticion, llamadas) in enumerate(caminos.items()):
        eje.text(-0.45, -fila + 0.34, f"«{peticion}»", style="italic", parse_math=False)
        cajas = [
            caja(eje, x, -fila, nombre, "mal" if "(fallo)" in nombre else "actua")
            for x, nombre in enumerate(llamadas)
        ]
        encadenar(eje, [*cajas, caja(eje, len(cajas), -fila, "responde", "piensa")])
    relato = " ".join(f"«{peticion}»: {', '.join(llamadas)}." for peticion, llamadas in caminos.items())
    ver_figura(figura, f"El camino de cada petición. {relato}")


def _llamadas(hilo: Hilo) -> list[str]:
    nombres = [llamada["function"]["name"] for m in hilo for llamada in m.get("tool_calls") or []]
    fallos = ['"hecho": false' in m["content"] for m in hilo if m["role"] == "tool"]
    return [nombre + " (fallo)" * fallo for nombre, fallo in zip(nombres, fallos, strict=True)]


def ejercicio_1(sin_contestar: Callable[[Hilo], Any]) -> str:
    def pedir(*ids: str) -> dict[str, Any]:
        funcion = {"name": "analizar_oferta", "arguments": "{}"}
        llamadas = [{"id": id, "type": "function", "function": funcion} for id in ids]
        return {"role": "assistant", "content": "", "tool_calls": llamadas}

    def contestar(id: str) -> dict[str, Any]:
        return {"role": "tool", "tool_call_id": id, "content": "{}"}

    casos: Mapping[str, tuple[list[dict[str, Any]], list[str]]] = {
        "una llamada sin resultado": ([pedir("a")], ["a"]),
        "un hilo completo": ([pedir("a"), contestar("a"), {"role": "assistant", "content": "Ya."}], []),
        "tres llamadas en un turno y solo la segunda contestada": (
            [pedir("z", "b", "c"), contestar("b")],
            ["z", "c"],
        ),
        "una llamada olvidada en un turno anterior": ([pedir("a"), pedir("b"), contestar("b")], ["a"]),
        "dos turnos contestados y una respuesta con tool_calls en None": (
            [
                pedir("a"),
                contestar("a"),
                pedir("b"),
                contestar("b"),
                {"role": "assistant", "tool_calls": None},
            ],
            [],
        ),
    }
    for caso, (mensajes, esperado) in casos.items():
        try:
            obtenido = sin_contestar([{"role": "user", "content": "Hola"}, *mensajes])
        except KeyError as error:
            if error.args not in (("tool_calls",), ("tool_call_id",), ("content",)):
                raise
            raise Incorrecto(f"No todos los mensajes tienen la clave {error}: léela con get.") from None
        except AttributeError as error:
            if not isinstance(error.obj, dict):
                raise
            raise Incorrecto('En el hilo todo son diccionarios: llamada["id"], no llamada.id.') from None
        except TypeError as error:
            if not any(m.get("tool_calls", []) is None for m in mensajes):
                raise
            raise Incorrecto("Hay servidores que mandan tool_calls con None: añade «or []».") from error
        exigir(obtenido == esperado, f"Con {caso} esperaba {esperado} y devuelves {obtenido}.")
    return "El paquete lleva esa misma lista en estado.pendientes."


def ejercicio_2(hasta: Callable[..., Any]) -> str:
    analizar, comparar = pide("analizar_oferta", oferta="o1"), pide("match_cv", oferta="o1")
    perdida = pide("analizar_oferta", oferta="o99")
    casos: tuple[tuple[str, list[Any], bool, str], ...] = (
        ("match_cv", [analizar, comparar], True, "El modelo analiza y después compara."),
        ("analizar_oferta", [analizar], True, "Esta vez, meta es analizar_oferta."),
        (
            "match_cv",
            [comparar, analizar, comparar],
            True,
            "Si la meta falla, deja que el modelo se recupere.",
        ),
        ("match_cv", [perdida, analizar, comparar], True, "Que falle otra herramienta no acaba el bucle."),
        ("match_cv", [[analizar, comparar]], True, "El modelo pide dos herramientas en un turno."),
        (
            "analizar_oferta",
            [[analizar, comparar]],
            True,
            "La meta es la primera de dos llamadas de un turno.",
        ),
        ("match_cv", [analizar, "Seguro que encajas."], False, "El modelo responde sin llegar a la meta."),
        ("match_cv", [*[analizar] * 7, comparar], True, "La meta llega en el octavo turno, que aún cuenta."),
        ("match_cv", [analizar] * 8, False, "El modelo no llega nunca a la meta: se para a los ocho turnos."),
    )
    for caso in casos:
        _ensayar(hasta, *caso)
    return "Te ahorras un turno, y el veredicto sale de la herramienta y no de la prosa del modelo."


def _ensayar(hasta: Callable[..., Any], meta: str, turnos: list[Any], llega: bool, caso: str) -> None:
    """`hasta` debe gastar justo esos turnos, y dar el resultado de la meta si `llega`."""
    cliente, ctx = guion(*turnos), Contexto(Expediente.de_muestra(con_modelo=False))
    try:
        obtenido = hasta(meta, cliente, [{"role": "user", "content": "¿Encajo?"}], HERRAMIENTAS, ctx)
    except ErrorDeModelo:
        raise Incorrecto(f"{caso} Debías acabar en el turno {len(turnos)}, y pides otro más.") from None
    dados = len(cliente.peticiones)
    exigir(dados == len(turnos), f"{caso} Debías acabar en el turno {len(turnos)}, y paras en el {dados}.")
    roles = [mensaje["role"] for mensaje in cliente.peticiones[-1]["messages"]]
    exigir(
        roles == ["user", *["assistant", "tool"] * (dados - 1)],
        f"En el turno {dados} el modelo debe leer cada llamada y su resultado, pero le llega {roles}.",
    )
    dado = "None" if obtenido is None else f"un {type(obtenido).__name__}"
    if llega:
        guardados = ctx.datos.valoraciones if meta == "match_cv" else ctx.datos.analisis
        exigir("o1" in guardados, f"{caso} No llegas a ejecutar {meta} con el ctx que recibes.")
        exigir(obtenido == guardados["o1"], f"{caso} Devuelve el objeto que dio {meta}, entero, y no {dado}.")
    else:
        exigir(obtenido is None, f"{caso} Devuelve None, y no {dado}.")
