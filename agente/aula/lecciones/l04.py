"""Lección 04: los dibujos de lo que cuesta un argumento y de lo que se anuncia, y los correctores."""

import json
from typing import Any

from agente.aula.ejercicios import Funcion, Incorrecto, exigir, si_lanza
from agente.aula.figuras import COLORES, lienzo, rotulo, ver_figura
from agente.aula.graficos import columnas, leyenda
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
    eje.set(ylabel="Caracteres que debe\nescribir el modelo", xlabel="Oferta", xmargin=0.01)
    eje.tick_params(axis="x", labelsize=7.5)
    leyenda(figura)
    rangos = f"van de {min(con_texto)} a {max(con_texto)}; con el id no pasan de {max(con_id)}"
    ver_figura(figura, f"Los caracteres del argumento para cada oferta. Con el texto entero {rangos}.")


def dibujar_anuncio(anuncio: dict[str, Any]) -> None:
    """De qué parte de la función sale cada campo de su anuncio, y qué parte no viaja."""
    campos = dict(anuncio["function"])
    campos["parameters"] = "\n".join(
        f"{nombre} ({campo.get('type', 'varios tipos')}) {campo.get('description', '')}".strip()
        for nombre, campo in campos["parameters"]["properties"].items()
    )
    partes = {"name": "el nombre", "description": "el docstring", "parameters": "los parámetros\ny sus tipos"}
    filas = [[(parte, "actua"), (f"{campo}\n{campos[campo]}", "piensa")] for campo, parte in partes.items()]
    titulos = {"En tu función": 0.15, "Lo que se envía al modelo": 0.7}
    figura, eje = columnas(8, 3.3, titulos, [*filas, [("el cuerpo y los\ndatos que usa", "gris")]])
    eje.axvline(0.35, color=COLORES["gris"], ls=":")
    rotulo(eje, 0.7, 3, "no viajan: se quedan en tu programa", style="italic")
    viajan = "va a name; el docstring, a description; los parámetros y sus tipos, a parameters"
    ver_figura(figura, f"El nombre de la función {viajan}. El cuerpo y los datos que usa no se envían.")


def ejercicio_1(esquema: Any) -> str:
    objeto = isinstance(esquema, dict) and esquema.get("type") == "object"
    exigir(objeto, 'Escribe solo lo que va en "parameters": un diccionario con "type": "object".')
    with si_lanza(TypeError, "Tiene que poder viajar como JSON: sin conjuntos ni tipos de Python."):
        esquema = json.loads(json.dumps(esquema))
    match esquema.get("properties"):
        case {"ciudad": dict(ciudad), "jornada": dict(jornada), "cuantas": dict(cuantas), **mas} if not mas:
            _revisar_campos(ciudad, jornada, cuantas)
        case _:
            raise Incorrecto('En "properties" van ciudad, jornada y cuantas, cada una con su diccionario.')
    exigidos = _son(esquema.get("required"), "ciudad", "jornada")
    exigir(exigidos, "En required va solo lo que no tiene valor por defecto: una lista con ciudad y jornada.")
    cerrado = esquema.get("additionalProperties") is False
    exigir(cerrado, 'Tu esquema admite argumentos de más: ciérralo con "additionalProperties": False.')
    _sin_sobras("parameters", esquema, "properties", "required", "additionalProperties")
    return "Has escrito a mano lo que anunciar deduce de un Literal y de un valor por defecto."


def _revisar_campos(ciudad: dict[str, Any], jornada: dict[str, Any], cuantas: dict[str, Any]) -> None:
    exigir(ciudad.get("type") == "string", 'La ciudad es un texto: "type": "string".')
    exigir(cuantas.get("type") != "number", 'Con "number" valdrían 2,5 ofertas: usa "integer".')
    exigir(cuantas.get("type") == "integer", 'Revisa cuantas: un entero es "type": "integer".')
    exigir(cuantas.get("default", 3) == 3, "El valor por defecto de cuantas es 3: no anuncies otro.")
    cerrada = _son(jornada.get("enum"), "completa", "parcial")
    exigir(cerrada, 'La jornada admite «completa», «parcial» y nada más: ponlas en una lista, con "enum".')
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


def ejercicio_2(funcion: Funcion) -> str:
    funcion = getattr(funcion, "funcion", funcion)  # también vale ya declarada con @lectura
    try:
        campos = lectura(funcion).parametros["properties"]
    except TypeError:
        funcion("o1", "deseables")  # si aún está sin escribir, queda pendiente
        raise Incorrecto("No se puede anunciar: necesita un docstring y un tipo en cada parámetro.") from None
    exigir(list(campos) == ["oferta", "clase"], "Los parámetros son oferta y clase, en ese orden.")
    valores = campos["clase"].get("enum") or campos["clase"].get("const")
    exigir(valores, "Nada limita clase, y el modelo tiene que adivinar los valores. Usa Literal.")
    debidos = _son(valores, "deseables", "obligatorios")
    exigir(debidos, f"Los valores de clase son obligatorios y deseables, y anuncias {valores!r}.")
    exigir(campos["oferta"].get("type") == "string", "Un id de oferta, como o1, es un texto.")
    exigir(campos["oferta"].get("description"), "Nada le dice al modelo que oferta es un id: descríbelo.")
    for id, oferta in list(Expediente.de_muestra().ofertas.items())[:10]:
        marcas = [requisito.obligatorio for requisito in extraer_requisitos(oferta.texto)]
        for clase, debido in (("obligatorios", marcas.count(True)), ("deseables", marcas.count(False))):
            obtenido = funcion(id, clase)
            pista = " ¿Le pasas a extraer_requisitos el texto, y no el id?" if obtenido == 0 else ""
            exigir(obtenido == debido, f"De {clase}, {id} tiene {debido}, y devuelves {obtenido!r}.{pista}")
    return "El modelo solo tiene que escribir un id y elegir entre dos palabras."
