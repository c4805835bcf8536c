"""Un caso: qué se le pide al agente, qué decide la persona y qué tiene que haber pasado al final."""

import hashlib
import json
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass
from pathlib import Path
from typing import Any

from agente._errores import EntradaInvalida
from agente._texto import llano

Textos = str | Sequence[str]


@dataclass(frozen=True)
class Caso:
    """`datos(carpeta)` crea los de prueba. `camino`, `al_final` y `respuesta` son las comprobaciones."""

    nombre: str
    peticiones: Textos
    _: KW_ONLY
    datos: Callable[[Path], object] | None = None
    decisiones: Textos = ()  # una por propuesta, por orden: «sí», «no», «no, solo 10»
    camino: Textos | Callable[[list[str]], object] | None = None
    al_final: Callable[[Any], object] | None = None
    respuesta: Textos | Callable[[str], object] | None = None

    def __post_init__(self) -> None:
        if not isinstance(self.nombre, str):
            raise EntradaInvalida("Un caso empieza por su nombre, que es un texto.")
        for campo in ("datos", "al_final"):
            if not (getattr(self, campo) is None or callable(getattr(self, campo))):
                raise self.rechazo(f"«{campo}» debe ser una función")
        for campo, textos in self._textos().items():
            if not (isinstance(textos, list) and all(isinstance(t, str) and t.strip() for t in textos)):
                raise self.rechazo(f"«{campo}» debe ser un texto o una lista de textos, y ninguno vacío")
        if not self.peticiones:
            raise self.rechazo("le falta la petición")
        if self.camino is None and not (self.al_final or self.respuesta):
            raise self.rechazo("no comprueba nada. Indica camino, al_final o respuesta")

    @property
    def huella(self) -> str:
        """Cambia con los textos del caso: entonces ya es otro. No ve lo que hay dentro de sus funciones."""
        return hashlib.sha256(json.dumps(self._textos()).encode()).hexdigest()[:12]

    def corregir(self, camino: list[str], datos: object, respuesta: str) -> Iterator[tuple[str, str]]:
        """Cada comprobación, con su queja; vacía, si se cumple."""
        if self.camino is not None:
            prueba = self.camino if callable(self.camino) else lista(self.camino).__eq__
            yield "camino", _probar(prueba, camino, f"el camino fue {camino}")
        if self.al_final:
            yield "al_final", _probar(self.al_final, datos, "los datos no quedan como debían")
        if self.respuesta:
            dijo = respuesta if len(respuesta) <= 200 else f"{respuesta[:200]}…"
            yield "respuesta", _probar(self._vale_la_respuesta, respuesta, f"respondió {dijo!r}")

    def rechazo(self, queja: str) -> EntradaInvalida:
        return EntradaInvalida(f"Caso «{self.nombre}»: {queja}.")

    def _vale_la_respuesta(self, texto: str) -> object:
        if callable(self.respuesta):
            return self.respuesta(texto)
        return all(nombra(texto, palabras) for palabras in lista(self.respuesta or ()))

    def _textos(self) -> dict[str, object]:
        campos: dict[str, Any] = {"peticiones": self.peticiones, "decisiones": self.decisiones}
        for campo, valor in (("camino", self.camino), ("respuesta", self.respuesta)):
            if not (valor is None or callable(valor)):
                campos[campo] = valor
        return {campo: lista(v) if isinstance(v, Sequence) else v for campo, v in campos.items()}


def lista(textos: Textos) -> list[str]:
    return [textos] if isinstance(textos, str) else list(textos)


def nombra(texto: str, clave: str) -> bool:
    """Con palabras enteras, sin mirar acentos ni mayúsculas: «Java» no está en «JavaScript»."""
    texto, clave = (" ".join(llano(t).split()) for t in (texto, clave))
    return re.search(rf"(?<!\w){re.escape(clave)}(?![\w+#])", texto) is not None


def _probar(prueba: Callable[[Any], object], valor: object, queja: str) -> str:
    try:
        return "" if prueba(valor) else queja
    except (AssertionError, LookupError) as error:  # buscar una fila que el agente no creó es un suspenso
        return f"{queja} ({error!r})"
