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
    """Igual solo si los retratos lo son. Para él, 80 y 80.0 son lo mismo; 1 y `True`, no."""
    datos = json.loads(json.dumps(retrato(valores)), parse_float=_numero)
    return hashlib.sha256(json.dumps(datos, sort_keys=True).encode()).hexdigest()


def _numero(texto: str) -> float:
    return int(numero) if (numero := float(texto)).is_integer() else numero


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
    if isinstance(valor, float):  # 0.1 + 0.2 es 0.3
        return float(f"{valor:.15g}")
    if isinstance(valor, Mapping):
        return {clave: _destapar(dato) for clave, dato in valor.items()}
    if isinstance(valor, set | frozenset):  # su orden cambia de un proceso a otro
        return sorted(map(retrato, valor), key=json.dumps)
    return [_destapar(dato) for dato in valor] if isinstance(valor, list | tuple) else valor
