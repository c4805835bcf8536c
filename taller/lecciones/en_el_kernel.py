"""Lo que el taller ejecuta dentro del kernel de un cuaderno. Se carga por su ruta, con `runpy`."""

import io
import json
import linecache
from contextlib import redirect_stdout, suppress
from typing import Any

from IPython.display import publish_display_data

DICHOS = "application/vnd.curso.dichos+json"


def probar(nombres: dict[str, Any], codigos: list[str]) -> None:
    """Ejecuta cada código sobre su copia de los `nombres` del cuaderno, y publica lo que escribió."""
    dichos = []
    for n, codigo in enumerate(codigos):
        archivo, fijo = f"intento_{n}", list[object]()
        linecache.cache[archivo] = (len(codigo), None, codigo.splitlines(keepends=True), archivo)
        with redirect_stdout(io.StringIO()) as salida:
            try:
                exec(compile(codigo, archivo, "exec"), nombres | {"_fijo": fijo})
            except Exception as error:
                print(f"La celda falla antes de corregirse: {type(error).__name__}: {error}")
        dichos.append({"texto": " ".join(salida.getvalue().split()), "fijo": bool(fijo)})
    publish_display_data({DICHOS: dichos})  # type: ignore[no-untyped-call]


def vigilar(terminal: Any, destino: str) -> None:
    """Desde ahora, cada corrección deja una línea en `destino`. Lo que el cuaderno imprima no cuenta."""
    from agente.aula import ejercicios

    def corregir(id: str, *respuestas: object) -> tuple[str, str]:
        dicho = de_verdad(id, *respuestas)
        with open(destino, "a", encoding="utf-8") as archivo:
            print(json.dumps([id, *dicho]), file=archivo)
        return dicho

    de_verdad, vars(ejercicios)["_corregir"] = ejercicios._corregir, corregir
    terminal.ask_exit = lambda: None  # un exit() se llevaría el kernel unas celdas más tarde


def repasar(nombres: dict[str, Any], comprobacion: str) -> None:
    """La última línea de un ejercicio, por si en el cuaderno se borró o no llegó a ejecutarse."""
    from agente.aula.ejercicios import comprobar

    with suppress(NameError):
        exec(comprobacion, nombres | {"comprobar": comprobar})
