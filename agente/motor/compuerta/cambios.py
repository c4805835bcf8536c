"""Lo que pasa por la compuerta: una vista previa, la propuesta que la lleva y su desenlace."""

from datetime import datetime
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel

from agente.motor.compuerta.sellos import iguales, retrato
from agente.motor.resultados import Fallo, Resultado, como_json

# Se copia como JSON al crearlo: lo que se enseñó no cambia aunque cambie el original.
Dato = Annotated[Any, AfterValidator(retrato)]

Situacion = Literal[
    "sin_cambios",  # ya estaba todo como se pide: no hay nada que aprobar
    "pendiente", "aprobada", "rechazada",
    "anulada",  # hubo un sí, pero caducó o ya no cubría lo que se iba a escribir
    "iniciada",  # el sí está gastado; si se queda así, no consta si llegó a escribir
    "fallida", "sin_verificar", "verificada", "discrepancia",
]  # fmt: skip


class Cambio(BaseModel):
    """Un objeto, su valor de ahora y el que tendrá. `None` es que no existe."""

    objeto: str | int
    antes: Dato
    despues: Dato


class Vista(Resultado):
    """Lo que devuelve una escritura, se simule o no. `depende_de` es lo demás que miró para decidir."""

    cambios: list[Cambio]
    depende_de: Annotated[dict[str | int, Any], AfterValidator(retrato)] = {}

    @property
    def efectivos(self) -> list[Cambio]:
        """Los cambios que cambian algo."""
        return [cambio for cambio in self.cambios if not iguales(cambio.antes, cambio.despues)]

    @property
    def valores_de_antes(self) -> dict[str, Any]:
        return {str(cambio.objeto): cambio.antes for cambio in reversed(self.cambios)}

    @property
    def valores_de_despues(self) -> dict[str, Any]:
        return {str(cambio.objeto): cambio.despues for cambio in self.cambios}


class Asiento(BaseModel):
    """Un paso en la historia de una propuesta."""

    momento: datetime
    situacion: Situacion
    quien: str = ""
    motivo: str = ""


class Propuesta(BaseModel):
    """Una escritura concreta y todo lo que le ha pasado. Sin `vista`, su efecto se desconoce."""

    formato: Literal[1] = 1
    id: int
    herramienta: str
    argumentos: dict[str, Dato]
    vista: Vista | None
    historia: list[Asiento] = []
    releido: dict[str, Dato] = {}
    almacen: str = ""  # la marca de aquel para el que se hizo
    a_ciegas: bool = False  # su vista previa no se pudo deshacer ni comprobar

    @property
    def situacion(self) -> Situacion:
        return self.historia[-1].situacion

    @property
    def decision(self) -> Asiento | None:
        """El último sí o no, con quién lo dio y cuándo."""
        return next((a for a in reversed(self.historia) if a.situacion in ("aprobada", "rechazada")), None)


class Hecho(Resultado):
    """Una escritura que cruzó la compuerta. `respuesta` es lo que contestó, si no tiene vista previa."""

    hecho: Literal[True] = True
    propuesta: Propuesta
    respuesta: Annotated[Any, AfterValidator(como_json)] = None

    def resumen(self) -> dict[str, Any]:
        vista, resumen = self.propuesta.vista, dict[str, Any](hecho=True)
        resumen |= {"respuesta": self.respuesta} if vista is None else {"cambiados": len(vista.efectivos)}
        if self.propuesta.situacion == "sin_verificar":
            resumen["aviso"] = "sin verificar"
        return resumen


class NoHecho(Fallo):
    """Una escritura que no cruzó la compuerta, o cuyo efecto no es el aprobado."""

    propuesta: Propuesta

    def resumen(self) -> dict[str, Any]:
        return self.model_dump(include={"hecho", "error", "detalle"}, exclude_none=True)
