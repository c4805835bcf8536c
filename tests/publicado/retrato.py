"""El retrato de una versión: lo que un programa escrito contra ella puede usar.

Al publicar: `python tests/publicado/retrato.py > tests/publicado/COMMIT/retrato.json`.
"""

import argparse
import importlib
import inspect
import json
import pkgutil
from unittest.mock import patch

from pydantic import BaseModel

import agente
from agente.interfaces import cli
from agente.interfaces.web import Portero, crear_app
from taller import ordenes

ESPECIALES = ("__call__", "__enter__", "__exit__", "__getitem__", "__iter__", "__len__")


def firma(funcion):
    """Por parámetro: su nombre, cómo se pasa y su valor por defecto, o `None` si es obligatorio."""

    def defecto(p):
        if p.default is p.empty and p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD):
            return None
        return repr(p.default) if isinstance(p.default, str | int | float | None) else "…"

    try:
        return [[p.name, p.kind.name, defecto(p)] for p in inspect.signature(funcion).parameters.values()]
    except (TypeError, ValueError):
        return None


def miembros(clase):
    """Los atributos públicos que le pone el paquete, sin los que hereda de una biblioteca."""
    propias = [c for c in clase.__mro__ if c.__module__.startswith("agente")]
    nombres = {n for c in propias for n in [*vars(c), *vars(c).get("__annotations__", ())]}
    if issubclass(clase, BaseModel):
        nombres -= set(dir(BaseModel))
    return sorted(n for n in nombres if not n.startswith("_") or n in ESPECIALES)


def nombres():
    hallados = {}
    modulos = [m.name for m in pkgutil.walk_packages(agente.__path__, "agente.") if "__main__" not in m.name]
    for modulo in map(importlib.import_module, ["agente", *modulos]):
        for nombre in getattr(modulo, "__all__", ()):
            valor, ruta = getattr(modulo, nombre), f"{modulo.__name__}:{nombre}"
            hallados[ruta] = firma(valor) if inspect.isclass(valor) or inspect.isfunction(valor) else None
            for miembro in miembros(valor) if inspect.isclass(valor) else ():
                metodo = getattr(valor, miembro, None)
                hallados[f"{ruta}.{miembro}"] = firma(metodo) if inspect.isroutine(metodo) else None
    return hallados


def opciones(analizador, orden):
    """Cada orden, opción y valor admitido, como se teclearía."""
    yield orden
    posicion = 0
    for accion in analizador._actions:
        if isinstance(accion, argparse._SubParsersAction):
            for nombre, suborden in accion.choices.items():
                yield from opciones(suborden, f"{orden} {nombre}")
            continue
        posicion += not accion.option_strings
        for opcion in accion.option_strings or [f"argumento {posicion}"]:
            yield f"{orden} {opcion}" + ("" if accion.nargs == 0 else " VALOR")
            yield from (f"{orden} {opcion} {valor}" for valor in accion.choices or ())


def analizador_de(main):
    with patch.object(argparse.ArgumentParser, "parse_args", autospec=True, side_effect=SystemExit) as espia:
        try:
            main(["abrir"])
        except SystemExit:
            return espia.call_args.args[0]


def retrato():
    rutas = crear_app(Portero()).routes
    return {
        "nombres": nombres(),
        "opciones": [
            *opciones(analizador_de(cli.main), "agente"),
            *opciones(analizador_de(ordenes.analizar), "curso.py"),
        ],
        "rutas": [f"{m} {r.path}" for r in rutas for m in sorted(getattr(r, "methods", None) or ["GET"])],
    }


if __name__ == "__main__":
    actual = retrato()
    firmas = ",\n".join(f"{json.dumps(k)}: {json.dumps(v)}" for k, v in actual.pop("nombres").items())
    print(json.dumps(actual, indent=0).removesuffix("\n}") + f',\n"nombres": {{\n{firmas}\n}}\n}}')
