"""Lo que el taller ejecuta dentro del kernel de un cuaderno. Se carga por su ruta, con `runpy`."""

import io
import linecache
from contextlib import redirect_stdout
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
