"""Lección 14: correctores, la avalancha de peticiones y las figuras de lo que deja pasar el portero."""

from collections import Counter
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache
from itertools import pairwise
from threading import Barrier, BrokenBarrierError
from typing import Any

from agente.aula.ejercicios import Funcion, exigir, probar
from agente.aula.figuras import rotulo, ver_figura
from agente.aula.graficos import Casilla, barras, carrera, leyenda, tableros
from agente.aula.parametros import entero

_CONTROLES = ("¿Quién eres?", "¿Cabe?", "¿Sirve?", "¿Te queda?")
_DONDE = {401: 0, 413: 1, 400: 2, 422: 2, 429: 3, 200: 4}
Atendida = tuple[int, int | None]  # el código HTTP y lo que esa petición leyó en el contador


def avalancha(atender: Funcion, cuantas: int) -> list[Atendida]:
    """Lanza las peticiones a la vez, con un contador común y un modelo que espera a que lleguen todas."""
    cuantas = entero("A_LA_VEZ", cuantas, 1, 200)  # cada una ocupa un hilo
    # Con plazo: quien meta el modelo dentro del cerrojo deja a las demás sin llegar.
    usadas, todas = Counter[str](), Barrier(cuantas, timeout=10)

    def peticion(_: int) -> Any:
        @cache  # cada petición llega una sola vez
        def llegar() -> None:
            with suppress(BrokenBarrierError):
                todas.wait()

        try:
            return atender(usadas, llegar)
        finally:
            llegar()  # rechazada o rota, también ha llegado

    with ThreadPoolExecutor(cuantas) as hilos:
        return sorted(hilos.map(peticion, range(cuantas)), key=lambda a: (a[0], a[1] or 0))


def dibujar_avalanchas(avalanchas: Mapping[str, Sequence[Atendida]]) -> None:
    """Una casilla por petición, con el número que leyó en el contador."""
    paneles = {}
    for nombre, atendidas in avalanchas.items():
        casillas = [Casilla(str(n), "actua" if c == 200 else "gris", c == 200) for c, n in atendidas]
        titulo = f"{nombre}: pasan {sum(casilla.llena for casilla in casillas)} de {len(casillas)}"
        paneles[titulo] = {divmod(n, 10): casilla for n, casilla in enumerate(casillas)}
    figura = tableros(8, 1.1 + 0.035 * max(map(len, paneles.values())), paneles)
    pie = "Cada casilla es una petición, con el número que leyó. Las rellenas llaman al modelo."
    figura.supxlabel(pie, size=10)
    ver_figura(figura, f"{pie} {'. '.join(paneles)}.")


def dibujar_visitas(visitas: Sequence[tuple[str, int, int]]) -> None:
    """Cada visita, con su código HTTP y sus llamadas al modelo, avanza hasta el control que la para."""
    filas = [(quien, _DONDE[c], f"{c} · {n} llamada{'s' * (n != 1)}") for quien, c, n in visitas]
    figura = carrera(_CONTROLES, (4.2, "el modelo: aquí pagas"), filas)
    resumen = "; ".join(f"{nombre}, {codigo}" for nombre, codigo, _ in visitas)
    ver_figura(figura, f"Cuatro controles antes del modelo, y en cuál se queda cada visita: {resumen}.")


def dibujar_reservas(durante: Sequence[int], despues: Sequence[int], presupuesto: int) -> None:
    """Lo que reserva cada llamada y lo que acaba costando. Si la siguiente ya no cabe, también su reserva."""
    if not despues:
        return
    reserva, gastado, ultima = durante[0], despues[-1], len(despues) + 1
    tintas = {"ya gastado": "gris", "reservado y gastado": "piensa", "reservado y devuelto": "actua //"}
    filas = [
        (f"llamada {n}", list(zip(tintas, (antes, luego - antes, antes + reserva - luego), strict=True)))
        for n, (antes, luego) in enumerate(pairwise([0, *despues]), 1)
    ]
    alt = f"Cada llamada reserva {reserva} tokens y acaba costando {despues[0]}."
    if gastado + reserva > presupuesto:
        filas.append((f"llamada {ultima}", [("ya gastado", gastado), ("no cabe: 429", reserva)]))
        alt += f" Con {gastado} gastados, la reserva de la llamada {ultima} ya no cabe en {presupuesto}."
    figura, eje = barras(filas, tintas | {"no cabe: 429": "mal xx"}, "tokens en la cuenta de Ana")
    eje.axvline(presupuesto, color="black")
    rotulo(eje, presupuesto, 0, f"presupuesto: {presupuesto} ", ha="right")
    leyenda(figura)
    ver_figura(figura, alt)


def ejercicio_1(es_de_fiar: Funcion) -> str:
    def aprueba(llave: str = "llave-de-prueba", **fallos: tuple[int, int]) -> object:
        """Un portero es lo que contesta y lo que gasta con cada clase de token."""
        portero, factura = {"buena": (200, 1), "vacío": (401, 0), "falso": (401, 0)} | fallos, [0]

        def pedir(token: str) -> int:
            codigo, llamadas = portero["buena" if token == llave else "falso" if token else "vacío"]
            factura.append(llamadas)
            return codigo

        dictamen = es_de_fiar(pedir, lambda: sum(factura), llave)
        exigir(dictamen in (True, False), f"Devuelve True o False, y no {dictamen!r}.")
        return dictamen

    bueno = "da 401 sin gastar a quien no trae la llave, y 200, con una llamada al modelo, a quien la trae"
    exigir(aprueba(), f"Suspendes al portero bueno, que {bueno}.")
    exigir(aprueba("otra-llave"), "Cada portero tiene su llave: usa la que recibes en `llave`.")
    for clase in ("falso", "vacío"):
        for fallo, que in (
            ((200, 1), f"deja pasar el token {clase}: prueba a enviarlo"),
            ((401, 1), f"rechaza el token {clase} después de gastar: cuenta las llamadas"),
            ((200, 0), f"responde 200 al token {clase}, con un resultado guardado: mira también el código"),
        ):
            exigir(not aprueba("llave-de-prueba", **{clase: fallo}), f"Apruebas a uno que {que}.")
    exigir(not aprueba(buena=(401, 0)), "Apruebas a uno que no deja pasar a nadie, ni con la llave.")
    return "Tu prueba distingue al portero bueno de siete que lo parecen."


def ejercicio_2(espera: Funcion) -> str:
    probar(
        espera,
        ([], 100, 2, 0, "Sin usos no hay nada que esperar."),
        ([90], 100, 2, 0, "Aún no se ha llegado al tope."),
        ([10, 20, 90], 100, 2, 0, "Lo ocurrido hace más de 60 segundos ya no cuenta."),
        ([50, 90], 100, 2, 10, "El hueco se abre cuando caduca el más antiguo, en el 110."),
        ([58, 59], 61, 2, 57, "Cuentan los últimos 60 segundos, no el minuto del reloj."),
        ([50, 70, 90], 100, 2, 30, "No basta con que caduque un uso: han de caducar dos."),
        ([5, 150, 170, 190], 200, 3, 10, "De los tres que cuentan, el primero caduca en el 210."),
        ([40], 100, 1, 0, "Ese uso acaba de caducar."),
        ([40.5], 100, 1, 0.5, "A ese uso le queda medio segundo."),
    )
    return "El portero del paquete envía ese número con el 429, en la cabecera Retry-After."
