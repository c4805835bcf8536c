"""El archivo de una conversación. Solo se sobrescribe lo que este mismo programa leyó o escribió."""

import json
from pathlib import Path
from secrets import token_hex
from typing import Literal

from pydantic import BaseModel

from agente._archivos import reemplazar
from agente._errores import EntradaInvalida, ErrorClaro
from agente.motor import Estado, Propuesta


class Guardada(BaseModel):
    """`agente` es su `MÓDULO:crear`, y `propuesta`, la que esperaba una decisión."""

    formato: Literal["conversacion-1"] = "conversacion-1"
    agente: str
    estado: Estado
    propuesta: Propuesta | None


class Archivo:
    def __init__(self, ruta: Path) -> None:
        self.ruta = ruta.absolute()
        self.al_dia = True  # si llegó al disco lo último que se quiso guardar
        self._visto = b""

    def leer(self, agente: str) -> Guardada | None:
        """Su conversación o, si es nuevo, nada. Si no se va a poder escribir, falla ahora y no luego."""
        try:
            self._visto = self._contenido()
            if not self._visto:
                return None
            guardada = Guardada.model_validate(json.loads(self._visto))
        except OSError as error:
            raise EntradaInvalida(
                f"No se puede usar {self.ruta}: comprueba la ruta y los permisos."
            ) from error
        except (ValueError, RecursionError) as error:
            raise EntradaInvalida(
                f"{self.ruta} no es una conversación que esta versión sepa leer, así que no se toca."
            ) from error
        if guardada.agente != agente:
            raise EntradaInvalida(f"{self.ruta} es una conversación con {guardada.agente}, no con {agente}.")
        return guardada

    def escribir(self, guardada: Guardada) -> None:
        """Si otro programa lo ha cambiado, se conservan las dos versiones y se avisa con un error."""
        texto = json.dumps(guardada.model_dump(mode="json"), indent=1, ensure_ascii=False) + "\n"
        anterior, self.al_dia = self.ruta, False
        try:
            if self._contenido() not in (self._visto, b""):
                self.ruta = anterior.with_stem(f"{anterior.stem}-{token_hex(3)}")
                self._contenido()
            reemplazar(self.ruta, texto)
        except OSError as error:
            raise ErrorClaro(
                f"La conversación no se ha podido guardar en {self.ruta}: {error.strerror}."
            ) from error
        self._visto, self.al_dia = texto.encode("utf-8", "backslashreplace"), True
        if self.ruta != anterior:
            raise ErrorClaro(f"Otro programa ha cambiado {anterior}: esta conversación sigue en {self.ruta}.")

    def _contenido(self) -> bytes:
        """Si no existe lo crea vacío, y solo para su dueño: guardará todo lo que el agente lea."""
        if not self.ruta.exists():
            self.ruta.touch(0o600)
        with self.ruta.open("r+b") as archivo:
            return archivo.read()
