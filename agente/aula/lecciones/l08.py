"""Lección 08: correctores y la figura de los tokens."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from agente.aula.ejecuciones import turnos_de
from agente.aula.ejercicios import Funcion, cotejar, exigir, si_lanza
from agente.aula.figuras import rotulo, ver_figura
from agente.aula.graficos import barras, leyenda
from agente.modelo import Cliente, guion, pide
from agente.motor import Agente, Contexto, Evento, lectura

_TINTAS = {"entrada ya enviada antes": "#d5d9de", "entrada nueva": "piensa", "salida": "actua xxx"}


def dibujar_tokens(traza: Sequence[Evento]) -> None:
    """Una barra por cada turno y por cada herramienta que llamó al modelo, en el orden en que ocurrieron."""
    turnos_de(traza)  # si no hay ninguno, lo explica
    filas, anterior, dentro = [], 0, "dentro de una herramienta"
    for e in traza:
        if e.tipo == "piensa":
            tramos = zip(_TINTAS, (anterior, e.tokens_entrada - anterior, e.tokens_salida), strict=True)
            filas.append((f"turno {e.turno}", list(tramos)))
            anterior = e.tokens_entrada
        elif e.tipo == "observa" and e.tokens:
            filas.append((e.herramienta, [(dentro, e.tokens)]))
    figura, eje = barras(filas, _TINTAS | {dentro: "observa //"}, "tokens")
    totales = [(nombre, sum(tokens for _, tokens in tramos)) for nombre, tramos in filas]
    for y, (_, total) in enumerate(totales):
        rotulo(eje, total, y, f" {total}", ha="left")
    leyenda(figura)
    relato = "; ".join(f"{nombre}, {total}" for nombre, total in totales)
    ver_figura(figura, f"Tokens de cada paso: {relato}. Cada turno reenvía toda la entrada del anterior.")


@lectura
def traducir(ctx: Contexto[None], texto: str) -> str:
    """Traduce un texto."""
    return ctx.preguntar([{"role": "user", "content": texto}]).texto


@lectura
def contar(texto: str) -> int:
    """Cuenta las letras de un texto."""
    return len(texto)


def _pasos(cliente: Cliente) -> Iterator[Evento]:
    return Agente(cliente, [traducir, replace(traducir, nombre="resumir"), contar]).pasos("Traduce y cuenta.")


def ejercicio_1(factura: Funcion) -> str:
    turnos = (pide("traducir", texto="uno"), "one", pide("traducir", texto="dos más"), "two more")
    traza = list(_pasos(guion(*turnos, pide("resumir", texto="one, two more"), "3", "Listo.")))
    bucle = sum(turnos_de(traza))
    primera, segunda, resumen = (e.tokens for e in traza if e.tipo == "observa")
    with si_lanza(TypeError, "Estos eventos no son diccionarios: lee evento.tipo.", con="subscriptable"):
        cuenta = factura(traza)
    exigir(isinstance(cuenta, dict), "Devuelve un diccionario de concepto a tokens.")
    for concepto, debido, razon in (
        ("bucle", bucle, "En «bucle» van la entrada y la salida de todos los turnos"),
        ("traducir", primera + segunda, "La herramienta traducir se llamó dos veces, y suma"),
        ("resumir", resumen, "Cada herramienta va bajo su nombre. La que se llama resumir gastó"),
    ):
        exigir(cuenta.get(concepto) == debido, f"{razon}: {debido}. Tu factura dice {dict(cuenta)}.")
    total = bucle + primera + segunda + resumen
    cotejar(sum(cuenta.values()), total, "La factura suma de más: los tokens de Fin ya son el total.")
    return "Tu factura cuadra con el total del evento Fin."


def ejercicio_2(hasta_el_fallo: Funcion) -> str:
    bien, mal = pide("contar", texto="a"), pide("inventada")
    for turnos, cuantos, razon in (
        ((bien, mal, bien, "Listo."), 7, "Entrega el propio fallo y, tras él, deja de pedir eventos."),
        ((bien, "Listo."), 6, "Si nada falla, la traza debe pasar entera, con su Fin."),
        ((mal, "Listo."), 4, "Si falla la primera llamada, ahí se acaba."),
    ):
        cliente, vistos, pensados = guion(*turnos), [], 0
        entregados = hasta_el_fallo(_pasos(cliente))
        perezoso = isinstance(entregados, Iterator) and not cliente.peticiones
        exigir(perezoso, "Debe ser un generador, que entregue los eventos de uno en uno, con yield.")
        with si_lanza(AttributeError, "Solo los eventos observa tienen ok: mira antes el tipo.", con="'ok'"):
            for evento in entregados:
                vistos.append(evento)
                pensados += evento.tipo == "piensa"
                exigir(len(cliente.peticiones) <= pensados, "Entrega cada evento antes de pedir otro.")
        debidos = list(_pasos(guion(*turnos)))[:cuantos]
        cotejar([e.tipo for e in vistos], [e.tipo for e in debidos], razon)
        exigir(vistos == debidos, "Entrega los eventos tal como los recibes.")
        exigir(len(cliente.peticiones) == pensados, "Tras el fallo el agente sigue: deja de pedirle eventos.")
    return "Has cambiado cuándo se detiene el agente sin tocar su bucle."
