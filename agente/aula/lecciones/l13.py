"""Lección 13: correctores, figuras y lo que hace falta para sacar un agente del cuaderno."""

import inspect
import json
import linecache
import os
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from itertools import accumulate
from pathlib import Path
from tempfile import TemporaryDirectory

import ipywidgets
from fastapi import FastAPI
from IPython.display import display

from agente.aula.ejercicios import Funcion, Incorrecto, cotejar, exigir, si_lanza
from agente.aula.figuras import COLORES, caja, diagrama, lienzo, mensaje, rotulo, ver_figura
from agente.empleo import Candidatura, Informe
from agente.interfaces.texto import describir
from agente.interfaces.web import Servidor
from agente.modelo import guion, pide
from agente.motor import Evento
from agente.motor.traza import tokens_de

_EN_MARCHA = ExitStack()  # los servidores de la última llamada a `servir`


def dibujar_caras() -> None:
    """El motor, las tres interfaces y lo único que cruza entre ellos."""
    figura, eje = diagrama(8, 3, xlim=(0, 10), ylim=(-0.6, 2.9))
    rotulo(eje, 1.3, 2.75, "Aquí se decide", "piensa", weight="bold")
    rotulo(eje, 8.3, 2.75, "Aquí solo se enseña", "persona", weight="bold")
    caja(eje, 1.3, 1, "\nEl motor\n\nbucle y límites\nherramientas\nreglas del encaje\n", "piensa", size=11)
    caras = ("Terminal\nimprime líneas", "Widget\npinta HTML", "Página web\nrecibe JSON por la red")
    for fila, cara in zip((2, 1, 0), caras, strict=True):
        caja(eje, 8.3, fila, cara, "persona")
    eje.plot([6.85, 6.7, 6.7, 6.85], [2.35, 2.35, -0.35, -0.35], color=COLORES["persona"], lw=1.5)
    mensaje(eje, 6.55, 2.6, 1.7, "recoger: la petición", "gris")
    mensaje(eje, 2.6, 6.55, 0.9, "enseñar: los eventos y el informe", "observa")
    mensaje(eje, 6.55, 2.6, 0.1, "parar: una señal", "mal")
    alt = "Un motor, donde se decide, y tres interfaces: terminal, widget y página web. Las tres le pasan la "
    ver_figura(figura, alt + "petición y la señal de parar, y reciben los eventos y el informe.")


def dibujar_gasto(traza: Sequence[Evento], cierre: int) -> None:
    """Los tokens acumulados evento a evento, si nadie para el motor y si se para tras `cierre` eventos."""
    gastado = list(accumulate(map(tokens_de, traza)))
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
    gastos = f"el gasto se queda en {parado[-1]}; si sigue, llega a {gastado[-1]}"
    ver_figura(figura, f"Tokens acumulados por evento. Si el motor para tras el evento {cierre}, {gastos}.")


@contextmanager
def guardar_celda(funcion: Funcion, nombre: str) -> Iterator[str]:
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


def ejercicio_1(leer_flujo: Funcion) -> str:
    datos = [{"tipo": "inicio"}, {"texto": "una línea\n\ndata: y otra"}, {"tipo": "fin"}]
    mensajes = [f"data: {json.dumps(dato)}\n\n" for dato in datos]
    todo = "".join(mensajes)
    guarda = "Un mensaje puede llegar partido: guarda el resto hasta que aparezca su línea en blanco."
    for trozos, caso in (
        (mensajes, f"De {mensajes[0]!r} debe salir su diccionario. Quita solo el primer «data: »."),
        ([todo], "Un solo trozo puede traer los tres mensajes: entrégalos todos."),
        (list(todo), f"El flujo llega letra a letra. {guarda}"),
        ([todo[:-10], todo[-10:]], f"Un trozo trae dos mensajes y medio. {guarda}"),
    ):
        try:
            cotejar(list(leer_flujo(iter(trozos))), datos, caso)
        except json.JSONDecodeError as error:
            raise Incorrecto(f"{caso} Intentas leer {error.doc!r}, que no es un JSON.") from None
    next(iter(leer_flujo(red := iter(mensajes))))
    exigir(list(red) == mensajes[1:], "Esperas a más trozos: usa yield en cuanto un mensaje esté completo.")
    return "Funciona incluso si el flujo llega letra a letra."


def ejercicio_2(retransmitir: Funcion) -> str:
    def ensayar(aguanta: int) -> tuple[str, int, bool]:
        modelo = guion(pide("no_existe"), pide("tampoco"), "Me rindo.")
        candidatura, recibidos = Candidatura.de_muestra(modelo), list[Evento]()

        def enviar(evento: Evento) -> None:
            if len(recibidos) == aguanta:
                raise ConnectionError
            recibidos.append(evento)

        with si_lanza(ConnectionError, "Que alguien se vaya no es un error tuyo: captura ConnectionError."):
            informe = retransmitir(candidatura, enviar)
        exigir(isinstance(informe, Informe), "Devuelve candidatura.informe(), se corte o no la conexión.")
        motivo = informe.fin.motivo if informe.fin else ""
        return motivo, len(modelo.peticiones), recibidos == candidatura.estado.traza

    motivo, _, envia_todo = ensayar(99)
    exigir(motivo == "terminado", "Nadie se ha ido y no llegas al final: recorre todos los pasos.")
    exigir(envia_todo, "Si nadie se va, `enviar` debe recibir cada evento una vez, en su orden.")
    for aguanta, hechas in ((2, 1), (0, 0), (5, 2)):
        motivo, llamadas, _ = ensayar(aguanta)
        gastas = f"La conexión se cortó en el evento {aguanta + 1} y después hubo llamadas al modelo"
        exigir(llamadas <= hechas, f"{gastas}: pásale al motor una señal, y levántala en ese momento.")
        exigir(motivo == "cancelado", "El informe no dice por qué acabó: levanta la señal y espera al FIN.")
    return "Tras el corte no hay más llamadas, y la traza cuenta por qué."
