"""Lo que pasa por la compuerta: una vista previa, la propuesta que la lleva y su historia."""

from datetime import UTC, datetime
from operator import not_
from typing import Annotated, Any, Literal, cast

from pydantic import AfterValidator, BaseModel, Field

from agente.motor.compuerta.sellos import retrato, sello
from agente.motor.resultados import Resultado

# Se copia como JSON al crearlo: lo que se enseñó no cambia aunque cambie el original.
Dato = Annotated[Any, AfterValidator(retrato)]

Situacion = Literal[
    "sin_cambios",  # ya estaba todo como se pide: no hay nada que aprobar
    "pendiente", "aprobada", "rechazada",
    "anulada",  # se retiró, caducó o ya no cubría lo que se iba a escribir
    "incierta",  # el sí está gastado, y no se sabe si la escritura llegó a hacerse
    "fallida", "sin_verificar", "verificada",
]  # fmt: skip
POR_DECIDIR = ("pendiente", "aprobada")  # un sí se puede retirar mientras no se gaste
SIN_EMPEZAR = (*POR_DECIDIR, "rechazada", "anulada")
HECHAS = ("sin_cambios", "sin_verificar", "verificada")
_DEL_FORMATO_1 = {"iniciada": "incierta", "discrepancia": "fallida"}


def ahora() -> datetime:
    return datetime.now(UTC)


class Cambio(BaseModel):
    """Un objeto, su valor de ahora y el que tendrá. `None` es que no existe."""

    objeto: str | int
    antes: Dato
    despues: Dato


class Vista(Resultado):
    """Lo que devuelve una escritura, se simule o no."""

    cambios: list[Cambio]
    depende_de: Annotated[dict[str | int, Any], AfterValidator(retrato)] = {}  # lo demás que miró
    recibo: Any = Field(default=None, exclude_if=lambda r: r is None)  # lo que solo se sabe al escribir
    aviso: str = Field(default="", exclude_if=not_)  # para leerlo antes que los cambios

    @property
    def efectivos(self) -> list[Cambio]:
        """Los cambios que cambian algo."""
        return [cambio for cambio in self.cambios if sello(cambio.antes) != sello(cambio.despues)]

    @property
    def valores_de_antes(self) -> dict[str, Any]:
        return {str(cambio.objeto): cambio.antes for cambio in reversed(self.cambios)}

    @property
    def valores_de_despues(self) -> dict[str, Any]:
        return {str(cambio.objeto): cambio.despues for cambio in self.cambios}

    @property
    def huella(self) -> str:
        """Sin el recibo ni el orden de los cambios, que puede salir de recorrer un conjunto."""
        return sello(sorted(self.cambios, key=lambda cambio: str(cambio.objeto)), self.depende_de, self.aviso)


class Asiento(BaseModel):
    """Un paso en la historia de una propuesta. Sin `quien`, lo dio la compuerta."""

    situacion: Situacion | Literal["iniciada", "discrepancia"]  # una historia antigua no se reescribe
    momento: datetime = Field(default_factory=lambda: ahora())
    quien: str = ""
    motivo: str = ""
    causa: str = Field(default="", exclude=True)  # de una excepción: puede llevar secretos, y no viaja

    @property
    def de_nadie(self) -> bool:
        return self.quien.partition(":")[0] == "nadie"


class Propuesta(BaseModel):
    """Una escritura concreta y todo lo que le ha pasado. Sin `vista`, su efecto se desconoce."""

    formato: Literal[1, 2] = 2
    id: int = 0
    herramienta: str
    argumentos: dict[str, Dato]
    vista: Vista | None
    historia: list[Asiento] = []
    releido: dict[str, Dato] = {}
    almacen: str = ""  # la identidad de aquel para el que se hizo
    a_ciegas: bool = False  # no se pudo comprobar que su vista previa no escribiera
    clave: str = ""  # de idempotencia: la herramienta la recibe en `ctx.clave`
    recibo: Dato = None
    inciertas: list[int] = []  # las que estaban sin zanjar, sobre los mismos objetos, cuando se propuso
    reintenta: int | None = None  # cuál de ellas era esta misma llamada

    @property
    def situacion(self) -> Situacion:
        ultima = self.historia[-1].situacion
        return cast(Situacion, _DEL_FORMATO_1.get(ultima, ultima))

    @property
    def pedida_por(self) -> str:
        return self.historia[0].quien

    @property
    def decision(self) -> Asiento | None:
        """El último sí o no: quién lo dio, cuándo y por qué."""
        decisiones = [a for a in self.historia if a.situacion in ("aprobada", "rechazada") and a.quien]
        return decisiones[-1] if decisiones else None

    @property
    def aviso(self) -> str:
        """Lo que hay que saber antes de leer su vista previa."""
        suyo = self.vista.aviso if self.vista else ""
        if not self.inciertas:
            return suyo
        cuales = " ni ".join(f"la propuesta {id}" for id in self.inciertas)
        repite = f"Esta es un reintento de la {self.reintenta}." if self.reintenta else "Esta puede sumarse."
        return f"No se sabe si llegó a hacerse {cuales}. {repite} {suyo}".strip()

    @property
    def sin_escribir(self) -> str:
        """Lo que se puede asegurar si no llega a escribirse."""
        if self.inciertas:
            return f"Esta no se ha aplicado, pero antes quedó incierta la propuesta {self.inciertas[0]}."
        if self.a_ciegas:
            return "No se ha aplicado, si su código respeta «simular»: el almacén no permite comprobarlo."
        return "No se ha cambiado nada."
