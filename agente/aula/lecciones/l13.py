"""Lección 13: correctores, figuras y lo que hace falta para sacar un agente del cuaderno."""

import inspect
import json
import linecache
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from itertools import accumulate
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import ipywidgets
from fastapi import FastAPI
from IPython.display import display

from agente.aula.ejercicios import Incorrecto, exigir
from agente.aula.figuras import COLORES, caja, diagrama, lienzo, ver_figura
from agente.empleo import Candidatura, Informe
from agente.interfaces.texto import abreviar, describir
from agente.interfaces.web import Servidor
from agente.modelo import guion, pide
from agente.motor import Evento
from agente.motor.traza import tokens_de

_EN_MARCHA = ExitStack()  # los servidores de la última llamada a `servir`


def dibujar_caras() -> None:
    """El motor, las tres interfaces y lo único que cruza entre ellos."""
    figura, eje = diagrama(8, 3, xlim=(0, 10), ylim=(-0.6, 2.9))
    eje.text(1.3, 2.7, "Aquí se decide", ha="center", weight="bold", color=COLORES["piensa"])
    eje.text(8.3, 2.7, "Aquí solo se enseña", ha="center", weight="bold", color=COLORES["persona"])
    caja(eje, 1.3, 1, "\nEl motor\n\nbucle y límites\nherramientas\nreglas del encaje\n", "piensa", size=11)
    caras = ("Terminal\nimprime líneas", "Widget\npinta HTML", "Página web\nrecibe JSON por la red")
    for fila, cara in zip((2, 1, 0), caras, strict=True):
        caja(eje, 8.3, fila, cara, "persona")
    eje.plot([6.85, 6.7, 6.7, 6.85], [2.35, 2.35, -0.35, -0.35], color=COLORES["persona"], lw=1.5)
    cruces = (
        (1.7, "recoger: la petición", "<|-", "gris"),
        (0.9, "enseñar: los eventos y el informe", "-|>", "observa"),
        (0.1, "parar: una señal", "<|-", "mal"),
    )
    for y, texto, punta, color in cruces:
        estilo = {"arrowstyle": punta, "color": COLORES[color], "lw": 1.5}
        eje.annotate("", (6.55, y), (2.6, y), arrowprops=estilo)
        eje.text(4.6, y + 0.12, texto, ha="center", color=COLORES[color])
    ver_figura(
        figura,
        "Un motor, donde se decide, y tres interfaces: terminal, widget y página web. Las tres le pasan la "
        "petición y la señal de parar, y reciben los eventos y el informe.",
    )


def dibujar_gasto(traza: Sequence[Evento], cierre: int) -> None:
    """Los tokens acumulados evento a evento, si nadie para el motor y si se para tras `cierre` eventos."""
    gastado = list(accumulate(map(tokens_de, traza)))
    cierre = max(1, min(cierre, len(traza)))
    pasos, parado = range(1, len(traza) + 1), [min(g, gastado[cierre - 1]) for g in gastado]
    figura, eje = lienzo(8, 3.6)
    eje.fill_between(pasos, parado, gastado, step="post", color=COLORES["mal"], alpha=0.12, lw=0)
    eje.step(pasos, gastado, "--", where="post", color=COLORES["mal"], label="el motor sigue")
    eje.step(pasos, parado, where="post", color=COLORES["bien"], lw=2.5, label="el motor para")
    eje.axvline(cierre + 0.5, color=COLORES["persona"], ls=":", label="se cierra la pestaña")
    eje.set_xticks(pasos, [f"{n}\n{describir(e)[0]}" for n, e in enumerate(traza, 1)], fontsize=8)
    eje.set_ylabel("tokens acumulados")
    eje.set_title(f"{gastado[-1] - parado[-1]} de {gastado[-1]} tokens serían para nadie", loc="left")
    eje.legend(frameon=False, loc="upper left")
    ver_figura(
        figura,
        f"Tokens acumulados por evento. Si el motor para tras el evento {cierre}, el gasto se queda en "
        f"{parado[-1]}; si sigue, llega a {gastado[-1]}.",
    )


@contextmanager
def guardar_celda(funcion: Callable[..., object], nombre: str) -> Iterator[str]:
    """Da una carpeta temporal con un archivo: la celda que define `funcion`."""
    with TemporaryDirectory() as carpeta:
        Path(carpeta, nombre).write_text("".join(linecache.getlines(inspect.getfile(funcion))), "utf-8")
        yield carpeta


def servir(token: str, **paginas: FastAPI) -> None:
    """Arranca cada página en su puerto y enseña sus enlaces. Repetir la celda para las anteriores."""
    _EN_MARCHA.close()
    enlaces = ipywidgets.HTML()  # nace vacío: ni el token ni los puertos se guardan con el cuaderno
    display(enlaces)  # type: ignore[no-untyped-call]
    for nombre, app in paginas.items():
        servidor = _EN_MARCHA.enter_context(Servidor(app))
        por_jupyter = f"{os.environ.get('JUPYTERHUB_SERVICE_PREFIX', '/')}proxy/{servidor.puerto}/"
        enlaces.value += (
            f'<div><b>{nombre}:</b> <a href="{servidor.url}" target="_blank"><u>abrir en este equipo</u></a>'
            f' · <a href="{por_jupyter}" target="_blank"><u>abrir a través de Jupyter</u></a></div>'
        )
    enlaces.value += f"<details><summary>Ver el token</summary><code>{token}</code></details>"


def ejercicio_1(leer_flujo: Callable[[Iterator[str]], Any]) -> str:
    datos = [{"tipo": "inicio"}, {"texto": "una línea\n\ndata: y otra"}, {"tipo": "fin"}]
    mensajes = [f"data: {json.dumps(dato)}\n\n" for dato in datos]
    todo = "".join(mensajes)

    def probar(trozos: Sequence[str], caso: str, consejo: str = "") -> None:
        try:
            leidos = leer_flujo(iter(trozos))
            exigir(leidos is not None, "Tu función no entrega nada: da cada mensaje con yield.")
            leidos = list(leidos)
        except json.JSONDecodeError as error:
            raise Incorrecto(f"{caso}, intentas leer {error.doc!r}, que no es un JSON. {consejo}") from None
        exigir(leidos == datos, f"{caso}, debe salir {datos} y sale {abreviar(repr(leidos), 120)}. {consejo}")

    probar(mensajes, f"Con un mensaje por trozo, como {mensajes[0]!r}")
    probar([todo], "Con los tres mensajes en un solo trozo", "Un trozo puede traer varios: entrégalos todos.")
    guarda = "Un mensaje puede llegar partido: guarda el resto hasta que aparezca su línea en blanco."
    probar(list(todo), "Si el flujo llega letra a letra", guarda)
    probar([todo[:-10], todo[-10:]], "Si un trozo trae dos mensajes y medio", guarda)
    red = iter(mensajes)
    next(iter(leer_flujo(red)))
    exigir(
        list(red) == mensajes[1:],
        "Esperas a tener más trozos para dar el primer mensaje: usa yield en cuanto esté completo.",
    )
    return "Funciona incluso si el flujo llega letra a letra."


def ejercicio_2(retransmitir: Callable[[Candidatura, Callable[[Evento], None]], object]) -> str:
    def probar(aguanta: int) -> tuple[str, int, bool]:
        modelo = guion(pide("no_existe"), pide("tampoco"), "Me rindo.")
        candidatura, recibidos = Candidatura.de_muestra(modelo), list[Evento]()

        def enviar(evento: Evento) -> None:
            if len(recibidos) == aguanta:
                raise ConnectionError
            recibidos.append(evento)

        try:
            informe = retransmitir(candidatura, enviar)
        except ConnectionError:
            raise Incorrecto("Que alguien se vaya no es un error tuyo: captura el ConnectionError.") from None
        if not isinstance(informe, Informe):
            raise Incorrecto("Devuelve candidatura.informe(), se corte o no la conexión.")
        motivo = informe.fin.motivo if informe.fin else ""
        return motivo, len(modelo.peticiones), recibidos == candidatura.estado.traza

    motivo, _, envia_todo = probar(99)
    exigir(
        motivo == "terminado", "Nadie se ha ido y la ejecución no llega al final: recorre todos los pasos."
    )
    exigir(envia_todo, "Si nadie se va, `enviar` debe recibir cada evento una vez, en su orden.")
    for aguanta, hechas in ((2, 1), (0, 0), (5, 2)):
        motivo, llamadas, _ = probar(aguanta)
        exigir(
            llamadas <= hechas,
            f"La conexión se cortó en el evento {aguanta + 1} y después hubo llamadas al modelo: el motor "
            "necesita recibir una señal, y que la levantes en ese momento.",
        )
        exigir(
            motivo == "cancelado",
            "Ya no gastas, pero el informe no dice por qué acabó: levanta la señal y espera al FIN.",
        )
    return "Tras el corte no hay más llamadas, y la traza cuenta por qué."
