"""Un caso: qué se le pide al agente, qué decide la persona y qué tiene que haber pasado al final."""

import hashlib
import json
import re
from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from pathlib import Path
from typing import Any

from agente._errores import EntradaInvalida
from agente._texto import llano

Textos = str | Sequence[str]


@dataclass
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
        if not (isinstance(self.nombre, str) and self.peticiones):
            raise self.rechazo("empieza por su nombre y su petición, que son textos")
        if not (_funcion_o_nada(self.datos) and _funcion_o_nada(self.al_final)):
            raise self.rechazo("«datos» y «al_final» deben ser funciones")
        escritas = [campo for campo in ("camino", "respuesta") if not _funcion_o_nada(getattr(self, campo))]
        for campo in ("peticiones", "decisiones", *escritas):  # cada uno queda como una lista
            textos = list(valor) if isinstance(valor := getattr(self, campo), list | tuple) else [valor]
            if not all(isinstance(texto, str) and texto.strip() for texto in textos):
                raise self.rechazo(f"«{campo}» debe ser un texto o una lista de textos, y ninguno vacío")
            setattr(self, campo, textos)
        if self.camino is None and not (self.al_final or self.respuesta):
            raise self.rechazo("no comprueba nada. Indica camino, al_final o respuesta")

    @property
    def huella(self) -> str:
        """Cambia con los textos del caso: entonces ya es otro. No ve lo que hay dentro de sus funciones."""
        textos = {campo: valor for campo, valor in vars(self).items() if isinstance(valor, list)}
        return hashlib.sha256(json.dumps(textos).encode()).hexdigest()[:12]

    def corregir(self, camino: list[str], datos: object, respuesta: str) -> dict[str, str]:
        """De cada comprobación, su queja; vacía, si se cumple."""
        dijo = respuesta if len(respuesta) <= 200 else f"{respuesta[:200]}…"
        pruebas = {
            "camino": (self.camino, camino, f"el camino fue {camino}"),
            "al_final": (self.al_final, datos, "los datos no quedan como debían"),
            "respuesta": (self.respuesta, respuesta, f"respondió {dijo!r}"),
        }
        return {nombre: _probar(*prueba) for nombre, prueba in pruebas.items() if prueba[0] is not None}

    def rechazo(self, queja: str) -> EntradaInvalida:
        return EntradaInvalida(f"Caso «{self.nombre}»: {queja}.")


def nombra(texto: str, clave: str) -> bool:
    """Con palabras enteras, sin mirar acentos ni mayúsculas: «Java» no está en «JavaScript»."""
    texto, clave = (" ".join(llano(t).split()) for t in (texto, clave))
    return re.search(rf"(?<!\w){re.escape(clave)}(?![\w+#])", texto) is not None


def _funcion_o_nada(valor: object) -> bool:
    return valor is None or callable(valor)


def _probar(prueba: Any, visto: Any, queja: str) -> str:
    """Si no es una función, son las palabras que un texto debe nombrar, o el camino exacto."""
    if not callable(prueba):
        vale = all(nombra(visto, clave) for clave in prueba) if isinstance(visto, str) else visto == prueba
        return "" if vale else queja
    try:
        return "" if prueba(visto) else queja
    except (AssertionError, LookupError) as error:  # buscar una fila que el agente no creó es un suspenso
        return f"{queja} ({error!r})"
