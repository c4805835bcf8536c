"""De un JSON Schema cualquiera a uno que acepte un proveedor estricto: sin `$ref` y con `properties`."""

import json
from typing import Any
from urllib.parse import unquote

_HONDO = 12  # referencias una dentro de otra
_DATOS = ("const", "default", "enum", "examples")  # no son esquemas, aunque lo parezcan
_CON_NOMBRES = ("properties", "patternProperties", "dependentSchemas")  # un campo puede llamarse «$ref»
_REFERENCIAS = ("$ref", "$defs", "definitions", "discriminator")


def aplanar(esquema: dict[str, Any], caracteres: int, sin: tuple[str, ...] = ()) -> dict[str, Any]:
    """Copia cada referencia en su sitio y quita las claves de `sin`.

    Unas pocas referencias cruzadas lo harían enorme: si pasa de `caracteres`, las hondas van sin detalle.
    """
    fuera = _REFERENCIAS + sin

    def copiar(nodo: Any, abiertas: tuple[str, ...], hondo: int) -> Any:
        """`abiertas` son las referencias dentro de las que está `nodo`."""
        if isinstance(nodo, list):
            return [copiar(hijo, abiertas, hondo) for hijo in nodo]
        if not isinstance(nodo, dict):
            return nodo
        plano: dict[str, Any] = {}
        for clave, valor in nodo.items():
            if clave in _CON_NOMBRES and isinstance(valor, dict):
                plano[clave] = {campo: copiar(hijo, abiertas, hondo) for campo, hijo in valor.items()}
            elif clave not in fuera:
                plano[clave] = valor if clave in _DATOS else copiar(valor, abiertas, hondo)
        if isinstance(referencia := nodo.get("$ref"), str):
            destino = _buscar(referencia, esquema)
            if referencia in abiertas or len(abiertas) > hondo:
                destino = _sin_detalle(destino, se_repite=referencia in abiertas)
            plano = _unir(copiar(destino, (*abiertas, referencia), hondo), plano)
        return plano if nodo is esquema else _con_propiedades(plano)

    plano = copiar(esquema, ("#",), 1)
    for hondo in range(2, _HONDO + 1):
        mayor = copiar(esquema, ("#",), hondo)
        if mayor == plano or len(json.dumps(mayor)) > caracteres:
            break
        plano = mayor
    return dict(plano)


def _con_propiedades(plano: dict[str, Any]) -> dict[str, Any]:
    tipo = plano.get("type")
    if "object" in (tipo if isinstance(tipo, list) else [tipo]) and "properties" not in plano:
        # Un objeto libre debe seguir pareciéndolo: con `properties` vacío, hay quien solo deja escribir {}.
        return {"properties": {}, "additionalProperties": True} | plano
    return plano


def _buscar(referencia: str, raiz: dict[str, Any]) -> dict[str, Any]:
    """Sigue un puntero como «#/$defs/Nodo». Otra dirección no se descarga: admite cualquier valor."""
    documento, *camino = unquote(referencia).split("/")
    nodo: Any = raiz if documento == "#" else None
    for paso in camino:
        hijos = {str(n): hijo for n, hijo in enumerate(nodo)} if isinstance(nodo, list) else nodo
        nodo = hijos.get(paso.replace("~1", "/").replace("~0", "~")) if isinstance(hijos, dict) else None
    return nodo if isinstance(nodo, dict) else {}


def _sin_detalle(destino: dict[str, Any], se_repite: bool) -> dict[str, Any]:
    corto = {clave: destino[clave] for clave in ("type", "enum", "description") if clave in destino}
    if se_repite:
        corto["description"] = "Se repite la forma del nivel que lo contiene."
    return corto | ({"items": {}} if corto.get("type") == "array" else {})


def _unir(destino: dict[str, Any], propio: dict[str, Any]) -> dict[str, Any]:
    """Lo escrito junto a un `$ref` manda sobre su destino, pero los campos de ambos se suman."""
    unido = destino | propio
    if all(isinstance(lado.get("properties"), dict) for lado in (destino, propio)):
        unido["properties"] = destino["properties"] | propio["properties"]
    if all(isinstance(lado.get("required"), list) for lado in (destino, propio)):
        unido["required"] = destino["required"] + [
            c for c in propio["required"] if c not in destino["required"]
        ]
    return unido
