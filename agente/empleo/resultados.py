"""Lo que devuelve cada herramienta de empleo, y lo poco que de ello necesita leer el modelo."""

from typing import Any

from pydantic import BaseModel

from agente.empleo.tipos import Cotejo, Descarte, Encaje, Origen, Requisito
from agente.motor import Resultado


class Analisis(Resultado):
    """`propuestas` es lo que dijo el modelo antes de verificarlo; `None` si no se le preguntó."""

    requisitos: list[Requisito]
    puesto: str = ""
    empresa: str = ""
    propuestas: list[tuple[str, bool]] | None = None
    descartes: list[Descarte] = []
    avisos: list[str] = []

    def resumen(self) -> dict[str, Any]:
        # Basta con los que deciden el encaje; pero una lista vacía diría que la oferta no pide nada.
        if obligatorios := [r.cita for r in self.requisitos if r.obligatorio]:
            return {"requisitos": obligatorios}
        return {"deseables": [r.cita for r in self.requisitos], "siguiente_paso": "match_cv"}


class Valoracion(Resultado):
    encaje: Encaje
    requisitos: list[Cotejo]
    motivo: str = ""
    parecido: float | None = None
    descartes: list[Descarte] = []
    avisos: list[str] = []

    def resumen(self) -> dict[str, Any]:
        faltan = [r.cita for r in self.requisitos if r.obligatorio and r.veredicto == "falta"]
        dudosos = [r.cita for r in self.requisitos if r.obligatorio and r.veredicto == "dudoso"]
        return {"encaje": self.encaje, "faltan": faltan} | ({"dudosos": dudosos} if dudosos else {})


class Carta(Resultado):
    """En `descartes` queda lo que el modelo escribió y no pasó la revisión."""

    texto: str
    origen: Origen
    descartes: list[Descarte] = []

    def resumen(self) -> dict[str, Any]:
        # Sin el texto: si el modelo lo leyera, podría repetirlo con cambios que nadie ha revisado.
        return {"carta_redactada": True}


class Hallazgo(BaseModel):
    id: str
    puesto: str
    puntos: float


class Busqueda(Resultado):
    ofertas: list[Hallazgo]

    def resumen(self) -> dict[str, Any]:
        # El id lleva el nombre del argumento en el que habrá que ponerlo.
        return {"ofertas": [{"oferta": h.id, "puesto": h.puesto} for h in self.ofertas]}
