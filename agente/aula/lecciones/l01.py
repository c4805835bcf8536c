"""Lección 01: el mapa del curso, el dibujo de los hilos y los correctores."""

import textwrap
from collections.abc import Callable, Sequence
from copy import deepcopy
from typing import Any

from agente.aula.ejercicios import Incorrecto, exigir
from agente.aula.figuras import COLORES, caja, diagrama, flecha, lienzo, ver_figura
from agente.modelo import Cliente, SinGrabacion, guion

Hilo = list[dict[str, str]]

_RUTA = (
    ("I\nDel RAG\nal agente", "piensa", ("El hilo", "Salida tipada", "RAG de un paso")),
    (
        "II\nEl bucle,\na mano",
        "actua",
        ("Esquemas", "Despachador", "Resultados", "El bucle", "La traza", "Guardarraíles"),
    ),
    ("III\nCriterio\n", "observa", ("Reglas en código", "Carta sin inventar", "La báscula")),
    ("IV\nUn motor, varias\ninterfaces", "gris", ("Interfaces", "El portero", "MCP")),
    ("V\nCompuertas\n", "persona", ("Cuatro piezas", "La compuerta", "Piloto automático")),
)


def mapa() -> None:
    """Las cinco partes del curso, cada una con sus lecciones."""
    figura, eje = diagrama(9, 2.9, xlim=(-0.45, 4.55), ylim=(-6.2, 2.6))
    anterior, numero = None, 0
    for x, (titulo, color, lecciones) in enumerate(_RUTA):
        parte = caja(eje, x, 1.2, titulo, color, weight="bold", size=9.5)
        if anterior:
            flecha(eje, anterior, parte)
        anterior = parte
        for fila, leccion in enumerate(lecciones):
            numero += 1
            rotulo = f"{numero:02}  {leccion}" + (" (estás aquí)" if numero == 1 else "")
            eje.text(x - 0.38, -1.1 - 0.95 * fila, rotulo, color=COLORES[color], size=9)
    partes = (f"{' '.join(titulo.split())}: {', '.join(lecciones)}." for titulo, _, lecciones in _RUTA)
    ver_figura(figura, f"Las cinco partes del curso. {' '.join(partes)}")


def dibujar_hilos(llamadas: dict[str, tuple[Sequence[dict[str, str]], Any]]) -> None:
    """Una columna por llamada: arriba, los mensajes enviados; abajo, la respuesta."""
    figura, _ = lienzo(9, 4.2, columnas=len(llamadas))
    relato = []
    for eje, (titulo, (hilo, respuesta)) in zip(figura.axes, llamadas.items(), strict=True):
        eje.set(xlim=(-1, 1), ylim=(-4.1, 0.5))
        eje.axis("off")
        leidos, dicho = respuesta.usage.prompt_tokens, respuesta.choices[0].message.content
        eje.set_title(f"{titulo}\n{leidos} tokens de entrada", size=10)
        for fila, mensaje in enumerate(hilo):
            ultima = _globo(eje, -fila, mensaje["role"], mensaje["content"])
        flecha(eje, ultima, _globo(eje, -3.55, "respuesta", dicho))
        relato.append(f"{titulo}, {leidos} tokens de entrada: «{dicho}»")
    ver_figura(figura, f"Lo enviado y lo respondido en cada llamada. {'; '.join(relato)}.")


def _globo(eje: Any, y: float, rol: str, texto: str) -> Any:
    color = {"user": "persona", "assistant": "piensa"}.get(rol, "gris")
    return caja(eje, 0, y, textwrap.fill(f"{rol}: {texto}", 36, max_lines=3, placeholder="…"), color, size=9)


def ejercicio_1(charlar: Callable[[Cliente, Hilo, str], str]) -> str:
    charla = {"Soy Ana.": "Hola, Ana.", "¿Cómo me llamo?": "Te llamas Ana.", "Gracias.": "De nada."}
    cliente = guion(*charla.values(), repetir=True)
    hilo: Hilo = []
    debidos: list[tuple[str, str]] = []
    for turno, (texto, respuesta) in enumerate(charla.items(), 1):
        try:
            dicho = charlar(cliente, hilo, texto)
        except SinGrabacion:
            raise Incorrecto("Estás preguntando a la grabación: usa el cliente que recibe charlar.") from None
        exigir(dicho is not None, "charlar no devuelve nada: le falta el return.")
        exigir(len(cliente.peticiones) == turno, "Cada charlar hace una llamada, con el cliente que recibe.")
        exigir(dicho == respuesta, "Devuelve solo el texto de la última respuesta, el que da texto_de.")
        exigir(hilo, "El hilo sigue vacío. `hilo = hilo + [...]` crea otra lista: usa append en la recibida.")
        debidos.append(("user", texto))
        enviados = [(m.get("role"), m.get("content")) for m in cliente.peticiones[-1]["messages"]]
        for rol, contenido in debidos:
            falta = f"En la petición {turno} falta «{contenido}», con el rol {rol}"
            exigir((rol, contenido) in enviados, f"{falta}: {dict(role=rol, content=contenido)}.")
        exigir(enviados == debidos, f"La petición {turno} debería llevar {debidos}, y lleva {enviados}.")
        debidos.append(("assistant", respuesta))
    return "Tu segunda petición llevó tres mensajes; la décima llevaría diecinueve."


def ejercicio_2(recortar: Callable[[Hilo, int], Hilo]) -> str:
    sistema = [{"role": "system", "content": "Sé breve."}]
    charla = [
        {"role": rol, "content": f"{que} {n}"}
        for n in (1, 2, 3)
        for rol, que in (("user", "pregunta"), ("assistant", "respuesta"))
    ]
    casos: list[tuple[str, Hilo, int, Hilo]] = [
        ("Con un mensaje system y tres intercambios", sistema + charla, 2, sistema + charla[2:]),
        ("Con un mensaje system y tres intercambios", sistema + charla, 1, sistema + charla[4:]),
        ("Si cabe todo", sistema + charla, 5, sistema + charla),
        ("Con tres intercambios sin mensaje system", charla, 1, charla[4:]),
        ("Si cabe todo, sin mensaje system", charla, 4, charla),
        ("Con un mensaje system y tres intercambios", sistema + charla, 0, sistema),
        ("Con tres intercambios sin mensaje system", charla, 0, []),
        ("Con el hilo vacío", [], 2, []),
    ]
    for caso, original, n, debido in casos:
        corto = recortar(hilo := deepcopy(original), n)
        exigir(hilo == original, "Has modificado el hilo original: devuelve una lista nueva.")
        mensajes = isinstance(corto, list) and all(mensaje in original for mensaje in corto)
        exigir(mensajes, "Devuelve una lista con mensajes del hilo, enteros y tal como están en él.")
        ojo = " Ojo: lista[-0:] es la lista entera." if n == 0 and corto == original else ""
        exigir(
            corto == debido, f"{caso} (n = {n}), debe quedar {_dice(debido)}, y queda {_dice(corto)}.{ojo}"
        )
        exigir(corto is not hilo, "Devuelve una lista nueva aunque quepa todo, y no el mismo hilo.")
    return "El gasto ya no crece sin fin, pero tiene un precio: lo recortado, para el modelo, nunca ocurrió."


def _dice(hilo: Hilo) -> list[str]:
    return [mensaje["content"] for mensaje in hilo]
