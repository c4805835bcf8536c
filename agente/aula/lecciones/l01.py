"""Lección 01: el mapa del curso, el dibujo de los hilos y los correctores."""

from collections.abc import Sequence
from copy import deepcopy
from itertools import count, product
from textwrap import fill
from typing import Any

from agente.aula.ejercicios import Funcion, cotejar, exigir, si_lanza
from agente.aula.figuras import COLOR_DEL_ROL, caja, diagrama, encadenar, flecha, rotulo, ver_figura
from agente.modelo import SinGrabacion, guion

Hilo = list[dict[str, Any]]
SISTEMA = {"role": "system", "content": "Sé breve."}
_RUTA = {
    "I\nDel RAG\nal agente": "El hilo, Salida tipada, RAG de un paso",
    "II\nEl bucle,\na mano": "Esquemas, Despachador, Resultados, El bucle, La traza, Guardarraíles",
    "III\nCriterio\n": "Reglas en código, Carta sin inventar, La báscula",
    "IV\nUn motor, varias\ninterfaces": "Interfaces, El portero, MCP",
    "V\nCompuertas\n": "Cuatro piezas, La compuerta, Piloto automático",
}


def mapa() -> None:
    """Las cinco partes del curso, cada una con sus lecciones."""
    figura, eje = diagrama(9, 2.7, xlim=(-0.45, 4.55), ylim=(0, 1))
    colores, numeros = ("piensa", "actua", "observa", "gris", "persona"), count(1)
    encadenar(eje, [caja(eje, x, 0.85, t, colores[x], weight="bold", size=9.5) for x, t in enumerate(_RUTA)])
    for x, lecciones in enumerate(_RUTA.values()):
        lista = "\n".join(f"{next(numeros):02}  {leccion}" for leccion in lecciones.split(", "))
        lista = lista.replace("El hilo", "El hilo (estás aquí)")
        rotulo(eje, x - 0.38, 0.64, lista, colores[x], ha="left", va="top", size=9, linespacing=2)
    partes = (f"{' '.join(titulo.split())}: {lecciones}." for titulo, lecciones in _RUTA.items())
    ver_figura(figura, f"Las cinco partes del curso. {' '.join(partes)}")


def dibujar_hilos(llamadas: dict[str, tuple[Sequence[dict[str, str]], Any]]) -> None:
    """Una columna por llamada: arriba, los mensajes enviados; abajo, la respuesta."""
    figura, eje = diagrama(8, 4.2, xlim=(-0.5, len(llamadas) - 0.5), ylim=(4.1, -1.1))
    relato = []

    def globo(x: int, y: float, rol: str, texto: str) -> Any:
        breve = fill(f"{rol}: {texto}", 42, max_lines=3, placeholder="…")
        return caja(eje, x, y, breve, COLOR_DEL_ROL.get(rol, "gris"), size=9)

    for x, (titulo, (hilo, respuesta)) in enumerate(llamadas.items()):
        leidos, dicho = respuesta.usage.prompt_tokens, respuesta.choices[0].message.content
        rotulo(eje, x, -0.8, f"{titulo}\n{leidos} tokens de entrada", weight="bold")
        enviados = [globo(x, y, mensaje["role"], mensaje["content"]) for y, mensaje in enumerate(hilo)]
        flecha(eje, enviados[-1], globo(x, 3.55, "respuesta", dicho))
        relato.append(f"{titulo}, {leidos} tokens de entrada: «{dicho}»")
    ver_figura(figura, f"Lo enviado y lo respondido en cada llamada. {'; '.join(relato)}.")


def ejercicio_1(charlar: Funcion) -> str:
    charla = {"Soy Ana.": "Hola, Ana.", "¿Cómo me llamo?": "Te llamas Ana.", "Gracias.": "De nada."}
    cliente, hilo, debidos = guion(*charla.values(), repetir=True), Hilo(), []
    for turno, (texto, respuesta) in enumerate(charla.items(), 1):
        with si_lanza(SinGrabacion, "Estás preguntando a la grabación: usa el cliente que recibe charlar."):
            dicho = charlar(cliente, hilo, texto)
        exigir(dicho is not None, "charlar no devuelve nada: le falta el return.")
        exigir(len(cliente.peticiones) == turno, "Cada charlar hace una llamada, con el cliente que recibe.")
        exigir(dicho == respuesta, "Devuelve solo el texto de la última respuesta, el que da texto_de.")
        exigir(hilo, "El hilo sigue vacío. `hilo = hilo + [...]` crea otra lista: usa append en la recibida.")
        exigir(str not in map(type, hilo), 'Al hilo no van textos sueltos, sino {"role": …, "content": …}.')
        debidos.append(("user", texto))
        enviados = [(m.get("role"), m.get("content")) for m in cliente.peticiones[-1]["messages"]]
        for rol, contenido in debidos:
            falta = f"En la petición {turno} falta «{contenido}», con el rol {rol}"
            exigir((rol, contenido) in enviados, f"{falta}: {dict(role=rol, content=contenido)}.")
        cotejar(enviados, debidos, f"La petición {turno} debe llevar cada mensaje una vez, y por orden.")
        debidos.append(("assistant", respuesta))
    return "Tu segunda petición llevó tres mensajes; la décima llevaría diecinueve."


def ejercicio_2(recortar: Funcion) -> str:
    roles = {"user": "pregunta", "assistant": "respuesta"}
    tres = [{"role": rol, "content": f"{roles[rol]} {n}"} for n in (1, 2, 3) for rol in roles]
    for charla, fijos, n in product((tres, Hilo()), ([SISTEMA], Hilo()), (2, 1, 5, 4, 0)):
        hilo, debido = fijos + charla, fijos + (charla[-2 * n :] if n else [])
        corto = recorte(recortar, hilo, n)
        caso = f"{'Si cabe todo, con' if debido == hilo else 'Con'} {len(charla) // 2} intercambios"
        caso += f" {'tras un' if fijos else 'sin'} mensaje system (n = {n})"
        ojo = " Ojo: lista[-0:] es la lista entera." if n == 0 and corto == hilo else ""
        debe, queda = ([mensaje["content"] for mensaje in h] for h in (debido, corto))
        exigir(corto == debido, f"{caso}, debe quedar {debe}, y queda {queda}.{ojo}")
        exigir(recortar(hilo, n) is not hilo, "Devuelve una lista nueva aunque quepa todo.")
    return "El gasto ya no crece sin fin, pero tiene un precio: lo recortado, para el modelo, nunca ocurrió."


def recorte(recortar: Funcion, hilo: Hilo, n: int) -> Hilo:
    """Lo que deja `recortar`, si son mensajes del hilo y no lo ha tocado. Sirve también en la lección 09."""
    corto = recortar(copia := deepcopy(hilo), n)
    exigir(copia == hilo, "Has modificado el hilo original: devuelve una lista nueva.")
    mensajes = isinstance(corto, list) and all(mensaje in hilo for mensaje in corto)
    exigir(mensajes, "Devuelve una lista con mensajes del hilo, enteros y tal como están en él.")
    return list(corto)
