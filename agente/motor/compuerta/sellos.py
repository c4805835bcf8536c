"""Lo que se enseña, se guarda y se compara de un valor: entero, e igual en cualquier proceso."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from typing import Any

from pydantic import BaseModel, RootModel, Secret, SecretBytes, SecretStr

from agente.motor.resultados import como_json


def retrato(valor: object) -> Any:
    """Como `como_json`, pero sin campos ocultos y con los conjuntos en orden."""
    return como_json(_destapar(valor))


def sello(*valores: object) -> str:
    """Igual solo para valores con el mismo retrato: a diferencia de `==`, distingue 1 de `True`."""
    return hashlib.sha256(json.dumps(retrato(valores), sort_keys=True).encode()).hexdigest()


def iguales(uno: Any, otro: Any) -> bool:
    """Para dos retratos: 80 y 80.0 son lo mismo; 1 y `True`, no."""
    if isinstance(uno, dict) and isinstance(otro, dict):
        return uno.keys() == otro.keys() and all(iguales(uno[clave], otro[clave]) for clave in uno)
    if isinstance(uno, list) and isinstance(otro, list):
        return len(uno) == len(otro) and all(map(iguales, uno, otro))
    return bool(uno == otro) and isinstance(uno, bool) == isinstance(otro, bool)


def _destapar(valor: Any) -> Any:
    if isinstance(valor, RootModel):
        return _destapar(valor.root)
    if isinstance(valor, BaseModel):  # campo a campo: al serializarse se saltaría los `exclude=True`
        alias = {nombre: campo.serialization_alias for nombre, campo in type(valor).model_fields.items()}
        return {alias.get(nombre) or nombre: _destapar(dato) for nombre, dato in valor}
    if is_dataclass(valor) and not isinstance(valor, type):
        return {campo.name: _destapar(getattr(valor, campo.name)) for campo in fields(valor)}
    if isinstance(valor, Secret | SecretStr | SecretBytes):  # no se enseña, pero dos distintos se distinguen
        huella = hashlib.pbkdf2_hmac("sha256", ascii(valor.get_secret_value()).encode(), b"compuerta", 50_000)
        return f"(secreto {huella[:4].hex()})"
    if isinstance(valor, Mapping):
        return {clave: _destapar(dato) for clave, dato in valor.items()}
    if isinstance(valor, set | frozenset):  # su orden cambia de un proceso a otro
        return sorted(map(retrato, valor), key=json.dumps)
    return [_destapar(dato) for dato in valor] if isinstance(valor, list | tuple) else valor
