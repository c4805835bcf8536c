import json
from typing import Annotated, Literal

import pytest
from pydantic import BaseModel, Field

from agente.motor import Contexto, ErrorDeHerramienta, Fallo, Llamada, despachar, escritura, lectura


class Libro(BaseModel):
    title: str
    tapa: Literal["dura", "blanda"] = "blanda"


@lectura
def pedir(
    ctx: Contexto[str], libro: Libro, copias: Annotated[int, Field(description="Cuántas.", ge=1)] = 1
) -> str:
    """Pide un libro
    a la tienda.

    Este párrafo es para quien lee el código.
    """
    if libro.title == "agotado":
        raise ErrorDeHerramienta("agotado", siguiente_paso="reservar")
    if libro.title == "roto":
        raise KeyError("/ruta/secreta")
    return f"{copias} de {libro.title} en {ctx.datos}"


def llamar(argumentos, nombre="pedir"):
    return despachar(Llamada(nombre=nombre, argumentos=argumentos), [pedir], Contexto("Lugo"))


def test_el_esquema_es_plano_y_no_muestra_el_contexto():
    anuncio = pedir.esquema["function"]
    assert anuncio["description"] == "Pide un libro a la tienda."
    assert anuncio["parameters"]["required"] == ["libro"]
    assert anuncio["parameters"]["properties"] == {
        "libro": {
            "type": "object",
            "required": ["title"],
            "properties": {
                "title": {"type": "string"},
                "tapa": {"type": "string", "enum": ["dura", "blanda"], "default": "blanda"},
            },
        },
        "copias": {"type": "integer", "description": "Cuántas.", "minimum": 1, "default": 1},
    }


def test_un_tipo_que_se_contiene_a_si_mismo_se_anuncia_una_vez_y_se_valida_entero():
    class Nodo(BaseModel):
        hijos: list["Nodo"]

    @lectura
    def arbol(raiz: Nodo):
        "Algo."

    assert (
        "Se repite" in arbol.parametros["properties"]["raiz"]["properties"]["hijos"]["items"]["description"]
    )
    llamada = Llamada(nombre="arbol", argumentos='{"raiz": {"hijos": [{"hijos": 3}]}}')
    assert despachar(llamada, [arbol]).error == "argumentos_invalidos"


def test_una_funcion_mal_declarada_se_rechaza_con_su_causa():
    def sin_texto(a: int): ...

    def sin_tipo(a):
        "Algo."

    for funcion, causa in ((sin_texto, "docstring"), (sin_tipo, "con tipo")):
        with pytest.raises(TypeError, match=causa):
            lectura(funcion)


def test_la_funcion_recibe_objetos_validados_y_su_contexto():
    assert llamar('{"libro": {"title": "Niebla"}, "copias": 2}') == "2 de Niebla en Lugo"


@pytest.mark.parametrize(
    ("argumentos", "error", "detalle"),
    [
        ('{"libro": ', "json_roto", "objeto JSON"),
        ("[1]", "json_roto", "objeto JSON"),
        pytest.param("[" * 100_000, "json_roto", "objeto JSON", id="anidado"),
        ("", "argumentos_invalidos", "Falta «libro»"),
        ('{"libro": {"title": "a"}, "ctx": 1}', "argumentos_invalidos", "Sobra «ctx»"),
        ('{"libro": {"title": "a"}, "copias": "tres"}', "argumentos_invalidos", '"type": "integer"'),
        ('{"libro": {"title": "a"}, "copias": 0}', "argumentos_invalidos", '"minimum": 1'),
        ('{"libro": {}}', "argumentos_invalidos", "«libro» debe cumplir"),
    ],
)
def test_unos_argumentos_malos_vuelven_como_fallo(argumentos, error, detalle):
    fallo = llamar(argumentos)
    assert (fallo.hecho, fallo.error) == (False, error)
    assert detalle in fallo.detalle


def test_un_nombre_desconocido_recibe_el_menu():
    assert llamar("{}", "borrar") == Fallo(
        error="herramienta_desconocida", detalle="Usa una de estas: pedir."
    )


def test_un_fallo_previsto_dice_el_siguiente_paso():
    resumen = llamar('{"libro": {"title": "agotado"}}').resumen()
    assert resumen == {"hecho": False, "siguiente_paso": "reservar"}


def test_el_texto_de_una_excepcion_no_llega_al_modelo():
    fallo = llamar('{"libro": {"title": "roto"}}')
    assert "secreta" in fallo.causa
    assert "secreta" not in json.dumps(fallo.resumen())


def test_el_despachador_no_ejecuta_una_escritura_sin_compuerta():
    hechas = []

    @escritura
    def borrar() -> None:
        "Borra."
        hechas.append(1)

    assert despachar(Llamada(nombre="borrar"), [borrar]).error == "sin_compuerta"
    assert hechas == []


def test_un_valor_por_defecto_se_anuncia_entero():
    niebla = Libro(title="Niebla")

    @lectura
    def leer(libro: Libro = niebla, default: Libro | None = None) -> str:
        """Lee un libro."""

    campos = leer.parametros["properties"]
    assert campos["libro"]["default"] == {"title": "Niebla", "tapa": "blanda"}
    assert "title" not in campos["default"] and "$ref" not in json.dumps(campos)
