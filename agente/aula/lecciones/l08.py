"""Lección 08: correctores y la figura de los tokens."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from agente._errores import EntradaInvalida
from agente.aula.ejercicios import Incorrecto, exigir
from agente.aula.figuras import COLORES, lienzo, ver_figura
from agente.modelo import Cliente, guion, pide
from agente.motor import Agente, Contexto, Evento, lectura


def dibujar_tokens(traza: Sequence[Evento]) -> None:
    """Una barra por cada turno y por cada herramienta que llamó al modelo, en el orden en que ocurrieron."""
    filas: list[tuple[str, tuple[int, int, int, int]]] = []
    anterior = 0
    for e in traza:
        if e.tipo == "piensa":
            filas.append((f"turno {e.turno}", (anterior, e.tokens_entrada - anterior, e.tokens_salida, 0)))
            anterior = e.tokens_entrada
        elif e.tipo == "observa" and e.tokens:
            filas.append((e.herramienta, (0, 0, 0, e.tokens)))
    if not filas:
        raise EntradaInvalida(
            "En esa traza el modelo no llegó a contestar: mira por qué en su último evento."
        )
    tramos = (
        ("entrada ya enviada antes", "#d5d9de", ""),
        ("entrada nueva", COLORES["piensa"], ""),
        ("salida", COLORES["actua"], "xxx"),
        ("dentro de una herramienta", COLORES["observa"], "//"),
    )
    figura, eje = lienzo(8, 1.3 + 0.42 * len(filas))
    for n, (rotulo, color, trama) in enumerate(tramos):
        anchos, desde = [t[n] for _, t in filas], [sum(t[:n]) for _, t in filas]
        barras = eje.barh(
            range(len(filas)), anchos, left=desde, label=rotulo, fc=color, ec="white", hatch=trama
        )
    eje.bar_label(barras, [sum(t) for _, t in filas], padding=4)
    eje.set_yticks(range(len(filas)), [nombre for nombre, _ in filas])
    eje.set(xlabel="tokens", xlim=(0, 1.1 * max(sum(t) for _, t in filas)))
    eje.invert_yaxis()
    figura.legend(loc="outside upper center", ncols=4, frameon=False, fontsize=9)
    relato = "; ".join(f"{nombre}, {sum(t)}" for nombre, t in filas)
    ver_figura(figura, f"Tokens de cada paso: {relato}. Cada turno reenvía toda la entrada del anterior.")


@lectura
def traducir(ctx: Contexto[None], texto: str) -> str:
    """Traduce un texto."""
    return ctx.preguntar([{"role": "user", "content": texto}]).texto


@lectura
def resumir(ctx: Contexto[None], texto: str) -> str:
    """Resume un texto."""
    return ctx.preguntar([{"role": "user", "content": f"Resume: {texto}"}]).texto


@lectura
def contar(texto: str) -> int:
    """Cuenta las letras de un texto."""
    return len(texto)


def _pasos(cliente: Cliente) -> Iterator[Evento]:
    return Agente(cliente, [traducir, resumir, contar]).pasos("Traduce y cuenta.")


def ejercicio_1(factura: Callable[[list[Evento]], Any]) -> str:
    turnos = (pide("traducir", texto="uno"), "one", pide("traducir", texto="dos más"), "two more")
    traza = list(_pasos(guion(*turnos, pide("resumir", texto="one, two more"), "3", "Listo.")))
    bucle = sum(e.tokens_entrada + e.tokens_salida for e in traza if e.tipo == "piensa")
    primera, segunda, resumen = (e.tokens for e in traza if e.tipo == "observa")
    conceptos = {
        "bucle": (bucle, "En «bucle» van la entrada y la salida de todos los turnos"),
        "traducir": (primera + segunda, "La herramienta traducir se llamó dos veces, y suma"),
        "resumir": (resumen, "Cada herramienta va bajo su nombre. La que se llama resumir gastó"),
    }
    cuenta = factura(traza)
    exigir(isinstance(cuenta, dict), "Devuelve un diccionario de concepto a tokens.")
    for concepto, (debido, razon) in conceptos.items():
        exigir(cuenta.get(concepto) == debido, f"{razon}: {debido}. Tu factura dice {dict(cuenta)}.")
    exigir(
        sum(cuenta.values()) == sum(debido for debido, _ in conceptos.values()),
        "La factura suma de más. Los tokens de Fin son el total: no los cuentes otra vez.",
    )
    return "Tu factura cuadra con el total del evento Fin."


def ejercicio_2(hasta_el_fallo: Callable[[Iterable[Evento]], Iterable[Evento]]) -> str:
    turnos = (pide("contar", texto="a"), pide("inventada"), pide("contar", texto="b"), "Listo.")
    cliente = guion(*turnos)
    entregados = hasta_el_fallo(_pasos(cliente))
    exigir(
        isinstance(entregados, Iterator) and not cliente.peticiones,
        "Debe ser un generador, que entregue los eventos de uno en uno, con yield.",
    )
    vistos = []
    try:
        for evento in entregados:
            vistos.append(evento)
            exigir(
                len(cliente.peticiones) <= sum(visto.tipo == "piensa" for visto in vistos),
                "El agente va por delante de lo que entregas: entrega cada evento antes de pedir otro.",
            )
    except AttributeError as error:
        if error.name != "ok":
            raise
        raise Incorrecto("Solo los eventos observa tienen ok: mira antes el tipo.") from None
    exigir(
        len(cliente.peticiones) <= 2,
        "Después del fallo el agente siguió preguntando: deja de pedirle eventos.",
    )
    debidos = list(_pasos(guion(*turnos)))[:7]
    exigir(
        vistos == debidos,
        f"Hay que entregar {[e.tipo for e in debidos]}, donde el último es el propio fallo, "
        f"y entregas {[e.tipo for e in vistos]}.",
    )
    for otros, cuantos, razon in (
        ((pide("contar", texto="a"), "Listo."), 6, "Si nada falla, la traza debe pasar entera, con su Fin."),
        ((pide("inventada"), "Listo."), 4, "Si falla la primera llamada, ahí se acaba: son cuatro eventos."),
    ):
        exigir(len(list(hasta_el_fallo(_pasos(guion(*otros))))) == cuantos, razon)
    return "Has cambiado cuándo se detiene el agente sin tocar su bucle."
