"""Lección 09: correctores y las figuras de dónde corta cada límite y de qué se envía del hilo."""

from collections.abc import Callable, Mapping, Sequence
from itertools import accumulate, chain, product
from typing import Any

from agente._errores import EntradaInvalida
from agente.aula.ejercicios import exigir
from agente.aula.figuras import COLORES, lienzo, ver_figura
from agente.empleo import HERRAMIENTAS, Expediente
from agente.modelo import Cliente, guion, pide
from agente.motor import Agente, Estado, Evento, Fin, Limites, Llamada
from agente.motor.hilo import ACORTADO, Mensaje, medir


def dibujar_cortes(traza: Sequence[Evento], cortes: Mapping[str, Fin]) -> None:
    """El gasto acumulado de una ejecución, y el punto en que la detuvo cada límite."""
    gasto = list(accumulate(e.tokens_entrada + e.tokens_salida for e in traza if e.tipo == "piensa"))
    if not gasto:
        raise EntradaInvalida(
            "En esa traza el modelo no llegó a contestar: mira por qué en su último evento."
        )
    figura, eje = lienzo(7.5, 3.6)
    turnos = range(1, len(gasto) + 1)
    eje.plot([0, *turnos], [0, *gasto], "o-", color=COLORES["piensa"])
    for nombre, fin in cortes.items():
        eje.plot(fin.turnos, fin.tokens, "X", color=COLORES["mal"], markersize=13)
        rotulo = f"{nombre}: {fin.tokens} tokens"
        eje.annotate(rotulo, (fin.turnos, fin.tokens), (-10, 8), textcoords="offset points", ha="right")
    eje.set(xlabel="turno", ylabel="tokens acumulados", xticks=turnos, ylim=(0, 1.15 * gasto[-1]))
    relato = "; ".join(f"{nombre}, en el turno {fin.turnos}" for nombre, fin in cortes.items())
    ver_figura(figura, f"El gasto acumulado sube en cada turno. Dónde corta cada límite: {relato}.")


def dibujar_recortes(hilos: Mapping[int, Sequence[Mensaje]]) -> None:
    """Una fila por tope, con un tramo por mensaje enviado, tan ancho como sus tokens."""
    figura, eje = lienzo(8, 1.2 + 0.55 * len(hilos))
    colores = {"system": "gris", "user": "persona", "assistant": "piensa", "tool": "observa"}
    leyenda, relato = {}, []
    for fila, (tope, hilo) in enumerate(hilos.items()):
        for n, mensaje in enumerate(hilo):
            rol, acortado = mensaje["role"], str(mensaje["content"]).endswith(ACORTADO)
            estilo = {"fc": COLORES[colores.get(rol, "gris")], "ec": "white", "hatch": "//" * acortado}
            tramo = eje.barh(fila, medir([mensaje]), 0.6, medir(hilo[:n]), **estilo)
            leyenda[f"{rol} acortado" if acortado else rol] = tramo
        leyenda["tope"] = eje.vlines(tope, fila - 0.45, fila + 0.45, COLORES["mal"], lw=2.5)
        acortados = sum(str(mensaje["content"]).endswith(ACORTADO) for mensaje in hilo)
        relato.append(f"con {tope} tokens, {len(hilo)} mensajes y {acortados} de ellos acortados")
    eje.set_yticks(range(len(hilos)), [f"tope {tope}" for tope in hilos])
    eje.set(xlabel="tokens enviados")
    eje.invert_yaxis()
    rotulos = sorted(leyenda, key="tope".__eq__)
    figura.legend([leyenda[r] for r in rotulos], rotulos, loc="outside upper center", ncols=6, frameon=False)
    ver_figura(figura, f"Lo que se envía del mismo hilo: {'; '.join(relato)}.")


def ejercicio_1(sin_avanzar: Callable[[list[bool], int], Any]) -> str:
    casos: tuple[tuple[list[bool], int, bool, str], ...] = (
        ([False, False, False], 3, True, "Tres fallos seguidos con tope 3 deben parar el bucle."),
        ([], 3, False, "Si paras antes de ejecutar nada, el agente no llegaría a empezar."),
        ([False, False], 3, False, "Van dos fallos y el tope es tres: todavía puede recuperarse."),
        ([False, True, False, True, False], 3, False, "Un acierto pone la cuenta a cero: no iban seguidos."),
        ([False, False, False, True], 3, False, "La última llamada salió bien: el agente ya se recuperó."),
        ([True, True, False, False], 2, True, "Con tope 2 bastan dos fallos seguidos, aunque empezara bien."),
        ([False, False, False, False], 3, True, "Cuatro fallos seguidos también incluyen los tres últimos."),
        ([True, False, False], 3, False, "De las tres últimas, una salió bien: aún no hay que parar."),
    )
    for aciertos, tope, debe_parar, explicacion in casos:
        obtenido = sin_avanzar(list(aciertos), tope)
        exigir(
            bool(obtenido) == debe_parar, f"Con {aciertos} y tope {tope} devuelves {obtenido}. {explicacion}"
        )
    return "Este guardarraíl detecta un atasco aunque los argumentos cambien en cada intento."


def ejercicio_2(limites: Limites) -> str:
    exigir(isinstance(limites, Limites), "La respuesta debe ser un Limites(...).")
    # El corrector también necesita su tope: los guiones que no acaban correrían con los límites que le den.
    exigir(limites.turnos <= 50, "Sobran muchos turnos: un modelo que inventara ids los gastaría todos.")

    def correr(cliente: Cliente) -> tuple[Estado, str]:
        agente = Agente(cliente, HERRAMIENTAS, Expediente.de_muestra(con_modelo=False), limites=limites)
        estado = agente.correr("Compara las ofertas o1, o2, o3, o4 y o5.")
        return estado, estado.fin.motivo if estado.fin else ""

    pasos = [pide(nombre, oferta=f"o{n}") for n in range(1, 6) for nombre in ("analizar_oferta", "match_cv")]
    hecho, motivo = correr(guion(pide("match_cv", oferta="o1"), *pasos, "Hecho."))
    exigir(
        motivo != "repeticion",
        "El trabajo legítimo se corta por «repeticion»: el match_cv prematuro hay que pedirlo otra vez.",
    )
    remedio = "Cuenta también el tropiezo y la respuesta final." if motivo == "turnos" else "Sube ese tope."
    exigir(motivo == "terminado", f"El trabajo legítimo se corta por «{motivo}». {remedio}")
    terco, _ = correr(guion(pide("redactar_borrador", oferta="o1"), repetir=True))
    exigir(
        len(terco.camino) <= 2,
        f"Un modelo terco ejecutaría {len(terco.camino)} veces la misma llamada: baja repeticiones.",
    )
    exigir(
        limites.turnos <= hecho.gasto.turnos,
        f"El trabajo cabe en menos de {limites.turnos} turnos: los demás solo los gasta un atasco.",
    )
    return "Los límites de fábrica dan más turnos a un atasco: un tope se elige mirando la tarea."


def ejercicio_3(ultimos: Callable[[list[Mensaje], int], Any]) -> str:
    sistema, intercambios = [{"role": "system", "content": "Sé breve."}], []
    for n, llamadas in enumerate((1, 0, 2)):
        estado = Estado()
        estado.pedir(f"pregunta {n}")
        for k in range(llamadas):
            estado.anotar("", [Llamada(nombre="leer", id=f"{n}.{k}")])
            estado.contestar("leído")
        estado.anotar(f"respuesta {n}", [])
        intercambios.append(estado.mensajes)
    for fijos, n in product((sistema, []), (1, 2, 3, 5)):
        hilo, debido = ([*fijos, *chain(*partes)] for partes in (intercambios, intercambios[-n:]))
        corto = ultimos(copia := list(hilo), n)
        exigir(copia == hilo, "Has modificado el hilo original: recorta lo que envías, no lo que guardas.")
        mensajes = isinstance(corto, list) and all(mensaje in hilo for mensaje in corto)
        exigir(mensajes, "Devuelve una lista con mensajes del hilo, tal como están en él.")
        todos, debe, queda = (" ".join(m["role"] for m in h) or "nada" for h in (hilo, debido, corto))
        exigir(corto == debido, f"De «{todos}», con n = {n} debe quedar «{debe}», y queda «{queda}».")
    return "Cortando siempre ante un user, cada resultado viaja con su llamada."
