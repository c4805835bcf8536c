"""El archivo de una conversación. Solo se sobrescribe lo que este mismo programa leyó o escribió."""

import json
import os
from contextlib import suppress
from pathlib import Path
from secrets import token_hex
from tempfile import TemporaryFile
from typing import Literal

from pydantic import BaseModel

from agente._archivos import reemplazar
from agente._errores import EntradaInvalida, ErrorClaro
from agente.interfaces.receta import Receta
from agente.motor import Estado, Propuesta


class Guardada(BaseModel):
    """`agente` es su `MÓDULO:crear`, y `propuesta`, la que esperaba una decisión."""

    formato: Literal["conversacion-1"]
    agente: str
    estado: Estado
    propuesta: Propuesta | None


class Archivo:
    """`guardada` es lo que traía, si no es nuevo. Si no se va a poder escribir, falla ahora y no luego."""

    def __init__(self, ruta: str | Path, receta: Receta) -> None:
        self.ruta = ruta = Path(os.path.expanduser(ruta)).absolute()
        self.agente = f"{receta.funcion.__module__}:{receta.nombre}"
        self.al_dia, self._visto = True, b""  # si llegó al disco lo último, y qué hay en él
        try:
            with TemporaryFile(dir=ruta.parent), suppress(FileNotFoundError), ruta.open("r+b") as archivo:
                if not ruta.is_file():
                    raise OSError("Un dispositivo se deja abrir, pero no guarda nada.")
                self._visto = archivo.read()
            self.guardada = Guardada.model_validate(json.loads(self._visto)) if self._visto else None
        except OSError as error:
            raise EntradaInvalida(f"No se puede guardar en {ruta}: revisa la ruta y los permisos.") from error
        except (ValueError, RecursionError) as error:
            raise EntradaInvalida(f"{ruta} no es una conversación de esta versión: no se toca.") from error
        if self.guardada and self.guardada.agente != self.agente:
            raise EntradaInvalida(f"{ruta} es una conversación con {self.guardada.agente}, otro agente.")

    def escribir(self, estado: Estado, propuesta: Propuesta | None) -> None:
        """Si otro programa lo ha cambiado, se conservan las dos versiones y se avisa con un error."""
        guardada = Guardada(formato="conversacion-1", agente=self.agente, estado=estado, propuesta=propuesta)
        anterior, self.al_dia = self.ruta, False
        try:
            texto = json.dumps(guardada.model_dump(mode="json"), ensure_ascii=False) + "\n"
            if anterior.exists() and anterior.read_bytes() not in (self._visto, b""):
                self.ruta = anterior.with_stem(f"{anterior.stem}-{token_hex(3)}")
            self.ruta.touch(0o600)  # si es nuevo, solo para su dueño: lleva todo lo que el agente leyó
            reemplazar(self.ruta, texto)
        except (OSError, ValueError) as error:
            raise EntradaInvalida(f"La conversación no se ha podido guardar: {error}") from error
        self._visto, self.al_dia = texto.encode("utf-8", "backslashreplace"), True
        if self.ruta != anterior:
            raise ErrorClaro(f"Otro programa ha cambiado {anterior}: esta conversación sigue en {self.ruta}.")
