"""Todo lo que hace falta para seguir una ejecución, en un objeto que se guarda como JSON."""

import json
from collections.abc import Sequence
from functools import cached_property
from operator import not_
from pathlib import Path
from typing import Any, Literal, Self
from zlib import crc32

from pydantic import BaseModel, Field

from agente._archivos import reemplazar
from agente._errores import EntradaInvalida
from agente.motor.resultados import Fallo
from agente.motor.traza import Evento, Fin


class Llamada(BaseModel):
    """Lo que el modelo pide ejecutar. Los argumentos son texto: aún no sabemos si es JSON."""

    nombre: str
    argumentos: str = "{}"
    id: str = ""

    def objeto(self) -> dict[str, Any] | None:
        """Los argumentos como diccionario, o `None` si no son un objeto JSON."""
        try:
            valor = json.loads(self.argumentos)
        except (ValueError, RecursionError):
            return None
        return valor if isinstance(valor, dict) else None

    def para_el_hilo(self) -> dict[str, Any]:
        argumentos = self.argumentos if self.objeto() else "{}"  # Ollama rechaza el hilo si son ilegibles
        return {"id": self.id, "type": "function", "function": {"name": self.nombre, "arguments": argumentos}}

    @cached_property
    def huella(self) -> str:
        """Igual para dos llamadas que solo se distinguen en espacios o en el orden de los argumentos."""
        return f"{self.nombre} {json.dumps(self.objeto(), sort_keys=True)}"


class Gasto(BaseModel):
    """Lo consumido por la petición en curso."""

    turnos: int = 0
    tokens: int = 0
    segundos: float = 0
    llamadas: dict[str, int] = {}  # cuántas veces se ha hecho cada una sin obtener nada nuevo
    lecturas: dict[str, int] = Field(default={}, exclude_if=not_)  # la suma de control de su último resultado

    def contar(self, llamada: Llamada, leido: str | None = None) -> None:
        """Una vez más. Una lectura que trae algo nuevo no se repite: espera, y su cuenta vuelve a empezar."""
        huella = llamada.huella
        veces = self.llamadas.get(huella, 0)
        if leido is not None:
            suma = crc32(ascii(leido).encode())
            veces = veces if self.lecturas.get(huella, suma) == suma else 0
            self.lecturas[huella] = suma
        self.llamadas[huella] = veces + 1


class Estado(BaseModel):
    """El hilo, las llamadas aún sin respuesta, el gasto y la traza."""

    formato: Literal[1] = 1
    mensajes: list[dict[str, Any]] = []
    pendientes: list[Llamada] = []
    gasto: Gasto = Field(default_factory=Gasto)
    traza: list[Evento] = []
    propuesta: str | None = None  # el id de la escritura que espera en la compuerta
    rechazada: bool = False  # una persona dijo que no, y eso vale para toda la petición
    averia: str = Field(default="", exclude_if=not_)  # el motivo, si ese no fue de un aprobador roto
    cabe: int = Field(default=0, exclude_if=not_)  # los tokens que admite el servidor, si ya se quejó

    @property
    def fin(self) -> Fin | None:
        """El último evento, si la ejecución llegó a detenerse."""
        return self.traza[-1] if self.traza and isinstance(self.traza[-1], Fin) else None

    @property
    def camino(self) -> list[str]:
        """Las herramientas que se llamaron, por orden."""
        return [evento.herramienta for evento in self.traza if evento.tipo == "observa"]

    def pedir(self, peticion: str) -> None:
        """Añade una petición nueva, con el gasto a cero."""
        while self.pendientes:  # la API no acepta un hilo con llamadas sin contestar
            self.contestar(json.dumps(Fallo(error="no_ejecutada").resumen()))
        self.mensajes.append({"role": "user", "content": peticion})
        self.gasto, self.propuesta, self.rechazada, self.averia = Gasto(), None, False, ""

    def anotar(self, texto: str, llamadas: list[Llamada], adjuntos: Sequence[dict[str, Any]] = ()) -> None:
        """Añade el turno del modelo, con lo que el servidor le adjuntó, y deja pendientes sus llamadas."""
        for n, llamada in enumerate(llamadas):
            if not llamada.id or any(otra.id == llamada.id for otra in llamadas[:n]):
                llamada.id = f"llamada_{len(self.mensajes)}_{n}"
        mensaje: dict[str, Any] = {"role": "assistant", "content": texto}
        pedidas = [llamada.para_el_hilo() for llamada in llamadas]
        for parte, adjunto in zip([mensaje, *pedidas], adjuntos, strict=False):
            parte.update(adjunto)
        self.mensajes.append(mensaje | ({"tool_calls": pedidas} if pedidas else {}))
        self.pendientes = list(llamadas)
        self.gasto.turnos += 1

    def contestar(self, texto: str) -> None:
        """Añade el resultado de la primera llamada pendiente."""
        self.mensajes.append({"role": "tool", "tool_call_id": self.pendientes.pop(0).id, "content": texto})

    def guardar(self, ruta: str | Path) -> None:
        texto = json.dumps(self.model_dump(mode="json"), indent=1, ensure_ascii=False)
        reemplazar(Path(ruta), texto + "\n")

    @classmethod
    def cargar(cls, ruta: str | Path) -> Self:
        try:
            datos = json.loads(Path(ruta).read_bytes())
            if isinstance(datos, dict) and datos.get("formato") == 1:
                return cls.model_validate(datos)
        except OSError as error:
            raise EntradaInvalida(f"No se puede abrir {ruta}: comprueba la ruta y los permisos.") from error
        except (ValueError, RecursionError) as error:
            raise EntradaInvalida(f"{ruta} no es una traza, o está dañada.") from error
        raise EntradaInvalida(f"{ruta} no es una traza de formato 1, el que lee esta versión.")
