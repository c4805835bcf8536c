"""Lección 04: los dibujos de lo que cuesta un argumento y de lo que se anuncia, y los correctores."""

import json
from collections.abc import Callable
from typing import Any

from agente.aula.ejercicios import Incorrecto, exigir
from agente.aula.figuras import COLORES, caja, diagrama, flecha, lienzo, ver_figura
from agente.empleo import Expediente
from agente.empleo.reglas import extraer_requisitos
from agente.motor import lectura

_NOTAS = {"title", "description", "examples"}  # claves de un esquema que no cambian lo que admite


def dibujar_argumentos(ofertas: dict[str, str]) -> None:
    """Los caracteres que ocupan los argumentos de cada oferta, con su texto entero y con su id."""
    figura, eje = lienzo(9, 3.2)
    con_texto = [len(json.dumps({"texto": texto}, ensure_ascii=False)) for texto in ofertas.values()]
    con_id = [len(json.dumps({"oferta": id})) for id in ofertas]
    eje.bar(list(ofertas), con_texto, color=COLORES["actua"], alpha=0.55, label="con el texto entero")
    eje.bar(list(ofertas), con_id, color=COLORES["piensa"], label=f"con el id ({max(con_id)} como mucho)")
    eje.set(ylabel="Caracteres que debe\nescribir el modelo", xlabel="Oferta")
    eje.tick_params(axis="x", labelsize=7.5)
    eje.margins(x=0.01)
    eje.legend(frameon=False, loc="upper left")
    ver_figura(
        figura,
        f"Los caracteres del argumento para cada oferta. Con el texto entero van de {min(con_texto)} "
        f"a {max(con_texto)}; con el id no pasan de {max(con_id)}.",
    )


def dibujar_anuncio(anuncio: dict[str, Any]) -> None:
    """De qué parte de la función sale cada campo de su anuncio, y qué parte no viaja."""
    funcion = anuncio["function"]
    parametros = "\n".join(
        f"{nombre} ({campo.get('type', 'varios tipos')}) {campo.get('description', '')}".strip()
        for nombre, campo in funcion["parameters"]["properties"].items()
    )
    filas = (
        ("el nombre", "name", funcion["name"]),
        ("el docstring", "description", funcion["description"]),
        ("los parámetros\ny sus tipos", "parameters", parametros),
    )
    figura, eje = diagrama(8, 3.3, xlim=(0, 10), ylim=(-3.5, 0.9))
    for x, titulo in ((1.5, "En tu función"), (7, "Lo que se envía al modelo")):
        eje.text(x, 0.65, titulo, ha="center", weight="bold")
    eje.axvline(3.7, color=COLORES["gris"], ls=":")
    for fila, (parte, campo, valor) in enumerate(filas):
        origen = caja(eje, 1.5, -fila, parte, "actua")
        flecha(eje, origen, caja(eje, 7, -fila, f"{campo}\n{valor}", "piensa", size=9))
    caja(eje, 1.5, -3, "el cuerpo y los\ndatos que usa")
    eje.text(7, -3, "no viajan: se quedan en tu programa", ha="center", va="center", style="italic")
    ver_figura(
        figura,
        "El nombre de la función va a name; el docstring, a description; los parámetros y sus tipos, "
        "a parameters. El cuerpo y los datos que usa no se envían.",
    )


def ejercicio_1(parametros: dict[str, Any]) -> str:
    exigir(
        isinstance(parametros, dict) and parametros.get("type") == "object",
        'Escribe solo lo que va en "parameters": un diccionario con "type": "object".',
    )
    try:
        parametros = json.loads(json.dumps(parametros))
    except TypeError:
        raise Incorrecto("Tiene que poder viajar como JSON: sin conjuntos ni tipos de Python.") from None
    _revisar_campos(parametros.get("properties"))
    exigir(
        _son(parametros.get("required"), "ciudad", "jornada"),
        "En required va solo lo que no tiene valor por defecto, y va todo: una lista con ciudad y jornada.",
    )
    exigir(
        parametros.get("additionalProperties") is False,
        'Tu esquema admite argumentos de más: cierra el objeto con "additionalProperties": False.',
    )
    _sin_sobras("parameters", parametros, "properties", "required", "additionalProperties")
    return "Has escrito a mano lo que anunciar deduce de un Literal y de un valor por defecto."


def _revisar_campos(campos: Any) -> None:
    exigir(
        isinstance(campos, dict)
        and set(campos) == {"ciudad", "jornada", "cuantas"}
        and all(isinstance(campo, dict) for campo in campos.values()),
        'En "properties" van ciudad, jornada y cuantas, cada una con su diccionario.',
    )
    ciudad, jornada, cuantas = campos["ciudad"], campos["jornada"], campos["cuantas"]
    exigir(ciudad.get("type") == "string", 'La ciudad es un texto: "type": "string".')
    exigir(cuantas.get("type") != "number", 'Con "number" valdrían 2,5 ofertas: usa "integer".')
    exigir(cuantas.get("type") == "integer", 'Revisa cuantas: un entero es "type": "integer".')
    exigir(cuantas.get("default", 3) == 3, "El valor por defecto de cuantas es 3: no anuncies otro.")
    exigir(
        _son(jornada.get("enum"), "completa", "parcial"),
        'La jornada debe admitir «completa», «parcial» y nada más: enuméralas en una lista, con "enum".',
    )
    exigir(jornada.get("type", "string") == "string", 'Las dos jornadas son textos: "type": "string".')
    exigir(cuantas.get("minimum", 0) in (0, 1), "Debe poder pedirse una sola oferta: baja ese mínimo.")
    exigir(ciudad.get("minLength", 0) in (0, 1), "Cualquier ciudad vale, por corto que sea su nombre.")
    _sin_sobras("ciudad", ciudad, "minLength")
    _sin_sobras("jornada", jornada, "enum")
    _sin_sobras("cuantas", cuantas, "default", "minimum")


def _son(lista: object, *valores: str) -> bool:
    return isinstance(lista, list) and sorted(map(str, lista)) == sorted(valores)


def _sin_sobras(donde: str, esquema: dict[str, Any], *claves: str) -> None:
    sobran = sorted(set(esquema) - _NOTAS - {"type", *claves})
    exigir(not sobran, f"En {donde} sobra, o está mal escrito, «{', '.join(sobran)}».")


def ejercicio_2(funcion: Callable[..., Any]) -> str:
    funcion = getattr(funcion, "funcion", funcion)  # también vale ya declarada con @lectura
    try:
        herramienta = lectura(funcion)
    except TypeError:
        funcion("o1", "deseables")  # si aún está sin escribir, queda pendiente
        raise Incorrecto("No se puede anunciar: necesita un docstring y un tipo en cada parámetro.") from None
    campos = herramienta.parametros["properties"]
    exigir(list(campos) == ["oferta", "clase"], "Los parámetros son oferta y clase, en ese orden.")
    valores = campos["clase"].get("enum") or campos["clase"].get("const")
    exigir(valores, "Nada limita clase, y el modelo tiene que adivinar los valores. Usa Literal.")
    exigir(
        _son(valores, "deseables", "obligatorios"),
        f"Los valores de clase son obligatorios y deseables, y anuncias {valores!r}.",
    )
    exigir(campos["oferta"].get("type") == "string", "Un id de oferta, como o1, es un texto.")
    exigir(campos["oferta"].get("description"), "Nada le dice al modelo que oferta es un id: descríbelo.")
    for id, oferta in list(Expediente.de_muestra().ofertas.items())[:10]:
        marcas = [requisito.obligatorio for requisito in extraer_requisitos(oferta.texto)]
        for clase, debido in (("obligatorios", marcas.count(True)), ("deseables", marcas.count(False))):
            obtenido = funcion(id, clase)
            pista = " ¿Le pasas a extraer_requisitos el texto, y no el id?" if obtenido == 0 else ""
            exigir(obtenido == debido, f"De {clase}, {id} tiene {debido}, y devuelves {obtenido!r}.{pista}")
    return "El modelo solo tiene que escribir un id y elegir entre dos palabras."
