"""Lección 09: correctores y las figuras de dónde corta cada límite y de qué se envía del hilo."""

from collections.abc import Mapping, Sequence
from itertools import accumulate, chain, product
from typing import Any

from agente.aula.ejecuciones import turnos_de
from agente.aula.ejercicios import Funcion, exigir, probar, si_lanza
from agente.aula.figuras import COLOR_DEL_ROL, COLORES, lienzo, rotulo, ver_figura
from agente.aula.graficos import barras, leyenda
from agente.aula.lecciones.l01 import SISTEMA, Hilo, recorte
from agente.empleo import HERRAMIENTAS, Expediente
from agente.modelo import Cliente, guion, pide
from agente.motor import Agente, Estado, Evento, Fin, Limites, Llamada
from agente.motor.hilo import ACORTADO, medir


def dibujar_cortes(traza: Sequence[Evento], cortes: Mapping[str, Fin]) -> None:
    """El gasto acumulado de una ejecución, y el punto en que la detuvo cada límite."""
    gasto = list(accumulate(turnos_de(traza), initial=0))
    figura, eje = lienzo(7.5, 3.6)
    eje.plot(gasto, "o-", color=COLORES["piensa"])
    for nombre, fin in cortes.items():
        eje.plot(fin.turnos, fin.tokens, "X", color=COLORES["mal"], markersize=13)
        rotulo(eje, fin.turnos - 0.15, fin.tokens, f"{nombre}: {fin.tokens} tokens", ha="right", va="bottom")
    eje.set(xlabel="turno", ylabel="tokens acumulados", xticks=range(len(gasto)), ylim=(0, 1.15 * gasto[-1]))
    relato = "; ".join(f"{nombre}, en el turno {fin.turnos}" for nombre, fin in cortes.items())
    ver_figura(figura, f"El gasto acumulado sube en cada turno. Dónde corta cada límite: {relato}.")


def dibujar_recortes(hilos: Mapping[int, Hilo]) -> None:
    """Una fila por tope, con un tramo por mensaje enviado, tan ancho como sus tokens."""
    filas, relato, corto = [], [], "tool acortado"
    for tope, hilo in hilos.items():
        clases = [corto if str(m["content"]).endswith(ACORTADO) else m["role"] for m in hilo]
        filas.append((f"tope {tope}", [(c, medir([m])) for c, m in zip(clases, hilo, strict=True)]))
        relato.append(f"con {tope} tokens, {len(hilo)} mensajes y {clases.count(corto)} de ellos acortados")
    figura, eje = barras(filas, COLOR_DEL_ROL | {corto: "observa //"}, "tokens enviados")
    eje.plot(list(hilos), range(len(hilos)), "|", ms=24, mew=2.5, color=COLORES["mal"], label="tope")
    leyenda(figura)
    ver_figura(figura, f"Lo que se envía del mismo hilo: {'; '.join(relato)}.")


def ejercicio_1(sin_avanzar: Funcion) -> str:
    probar(
        sin_avanzar,
        ([False, False, False], 3, True, "Tres fallos seguidos con tope 3 deben parar el bucle."),
        ([], 3, False, "Si paras antes de ejecutar nada, el agente no llegaría a empezar."),
        ([False, False], 3, False, "Van dos fallos y el tope es tres: todavía puede recuperarse."),
        ([False, True, False, True, False], 3, False, "Un acierto pone la cuenta a cero: no iban seguidos."),
        ([False, False, False, True], 3, False, "La última llamada salió bien: el agente ya se recuperó."),
        ([True, True, False, False], 2, True, "Con tope 2 bastan dos fallos seguidos, aunque empezara bien."),
        ([False, False, False, False], 3, True, "Cuatro fallos seguidos también incluyen los tres últimos."),
        ([True, False, False], 3, False, "De las tres últimas, una salió bien: aún no hay que parar."),
        como=bool,
    )
    return "Este guardarraíl detecta un atasco aunque los argumentos cambien en cada intento."


def ejercicio_2(limites: Limites) -> str:
    def correr(cliente: Cliente) -> Any:
        agente = Agente(cliente, HERRAMIENTAS, Expediente.de_muestra(con_modelo=False), limites=limites)
        return agente.correr("Compara las ofertas o1, o2, o3, o4 y o5.")

    exigir(isinstance(limites, Limites), "La respuesta debe ser un Limites(...).")
    # El corrector también necesita su tope: los guiones que no acaban correrían con los límites que le den.
    exigir(limites.turnos <= 50, "Sobran muchos turnos: un modelo que inventara ids los gastaría todos.")
    pasos = [pide(nombre, oferta=f"o{n}") for n in range(1, 6) for nombre in ("analizar_oferta", "match_cv")]
    fin = correr(guion(pide("match_cv", oferta="o1"), *pasos, "Hecho.")).fin
    remedio = {
        "repeticion": "El match_cv prematuro hay que pedirlo otra vez.",
        "turnos": "Cuenta también el tropiezo y la respuesta final.",
    }.get(fin.motivo, "Sube ese tope.")
    exigir(fin.motivo == "terminado", f"El trabajo legítimo se corta por «{fin.motivo}». {remedio}")
    veces = len(correr(guion(pide("redactar_borrador", oferta="o1"), repetir=True)).camino)
    exigir(veces <= 2, f"Un modelo terco ejecutaría {veces} veces la misma llamada: baja repeticiones.")
    cabe = f"El trabajo cabe en menos de {limites.turnos} turnos"
    exigir(limites.turnos <= fin.turnos, f"{cabe}: los demás solo los gasta un atasco.")
    return "Los límites de fábrica dan más turnos a un atasco: un tope se elige mirando la tarea."


def ejercicio_3(ultimos: Funcion) -> str:
    intercambios = []
    for n, llamadas in enumerate((1, 0, 2)):
        estado = Estado()
        estado.pedir(f"pregunta {n}")
        for k in range(llamadas):
            estado.anotar("", [Llamada(nombre="leer", id=f"{n}.{k}")])
            estado.contestar("leído")
        estado.anotar(f"respuesta {n}", [])
        intercambios.append(estado.mensajes)
    for fijos, n in product(([SISTEMA], Hilo()), (1, 2, 3, 5)):
        hilo, debido = ([*fijos, *chain(*partes)] for partes in (intercambios, intercambios[-n:]))
        with si_lanza(IndexError if n > 3 else (), f"Hay 3 intercambios y n = {n}: deben quedar todos."):
            corto = recorte(ultimos, hilo, n)
        todos, debe, queda = (" ".join(m["role"] for m in h) or "nada" for h in (hilo, debido, corto))
        exigir(corto == debido, f"De «{todos}», con n = {n} debe quedar «{debe}», y queda «{queda}».")
    return "Cortando siempre ante un user, cada resultado viaja con su llamada."
