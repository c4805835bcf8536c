"""Una pesada: la nota de cada caso, con una fuente de respuestas."""

from collections import Counter
from operator import not_
from pathlib import Path
from typing import Literal, Self

from openai import OpenAI
from pydantic import BaseModel, Field

from agente._archivos import reemplazar
from agente._errores import EntradaInvalida
from agente._texto import decodificar
from agente.bascula.medidas import Medida, Tokens
from agente.motor import ficha_de


class Yerro(BaseModel):
    """Un fallo. `medida` y `clave` lo identifican de una pesada a otra; `detalle` lo cuenta."""

    medida: str
    clave: str = ""
    detalle: str


class Nota(BaseModel):
    """Cómo le fue a un caso, sumando sus ensayos. `cuentas` guarda, por medida, las veces y el total."""

    caso: str
    huella: str
    tokens: int = 0
    cuentas: dict[str, tuple[int, int]] = {}
    fallos: list[Yerro] = []
    grupo: str = Field(default="", exclude_if=not_)

    @property
    def pasa(self) -> Medida:
        """Los ensayos sin ningún fallo. Si no se contaron, es que hubo uno solo."""
        return Medida.de(*self.cuentas.get("pasa", (not self.fallos, 1)))

    def contar(self, medida: str, veces: int, total: int = 1) -> None:
        antes = self.cuentas.get(medida, (0, 0))
        self.cuentas[medida] = (antes[0] + veces, antes[1] + total)

    def exigir(self, medida: str, acierta: bool, detalle: str, clave: str = "") -> None:
        """Cuenta un acierto, o apunta el fallo."""
        self.contar(medida, acierta)
        if not acierta:
            self.fallos.append(Yerro(medida=medida, clave=clave, detalle=detalle))


class Pesada(BaseModel):
    """Se guardan las notas, no los porcentajes: así dos pesadas se comparan caso por caso."""

    formato: Literal[1]
    fuente: Literal["vivo", "grabacion", "guion", "reglas"]
    etiqueta: str
    notas: list[Nota] = Field(repr=False)

    def __str__(self) -> str:
        lineas = [f"Báscula · fuente: {self.etiqueta}"]
        for nota in self.notas:
            lineas.append(f"{'✗' if nota.fallos else '✓'} {nota.caso}: {nota.pasa}")
            lineas += [f"    {n} × {fallo}" for fallo, n in Counter(f.detalle for f in nota.fallos).items()]
        lineas += [f"Casos que pasan siempre: {self.siempre}", f"Tokens: {self.tokens()}"]
        return "\n".join([*lineas, "Entre corchetes, el intervalo del 95 %."])

    @classmethod
    def de(cls, notas: list[Nota], cliente: OpenAI) -> Self:
        ficha = ficha_de(cliente)
        return cls(formato=1, fuente=ficha.fuente, etiqueta=ficha.etiqueta, notas=notas)

    @property
    def siempre(self) -> Medida:
        """Los casos que pasan todas las veces."""
        return Medida.de(sum(not nota.fallos for nota in self.notas), len(self.notas))

    def medidas(self) -> dict[str, Medida]:
        """Cada medida, sumada sobre los casos. Las que no tuvieron nada que medir no aparecen."""
        suma = Nota(caso="", huella="")
        for nota in self.notas:
            for medida, cuenta in nota.cuentas.items():
                suma.contar(medida, *cuenta)
        return {medida: Medida.de(veces, total) for medida, (veces, total) in suma.cuentas.items() if total}

    def tokens(self) -> Tokens:
        medias = [nota.tokens / nota.pasa.total for nota in self.notas]
        return Tokens.de(sum(nota.tokens for nota in self.notas), medias or [0])

    def grupos(self) -> dict[str, Self]:
        """Una pesada por grupo: los casos con que se afinó el código no deben inflar la nota de los demás."""
        return {
            grupo: self.model_copy(update={"notas": [nota for nota in self.notas if nota.grupo == grupo]})
            for grupo in sorted({nota.grupo for nota in self.notas})
        }

    def guardar(self, ruta: str | Path) -> None:
        """Un JSON con un caso por línea, para que un `diff` diga cuál cambió."""
        cabecera = self.model_dump_json(exclude={"notas"}).removesuffix("}")
        notas = ",\n".join(nota.model_dump_json() for nota in self.notas)
        reemplazar(Path(ruta), f'{cabecera},"notas":[\n{notas}\n]}}\n')

    @classmethod
    def cargar(cls, ruta: str | Path) -> Self:
        try:
            return cls.model_validate_json(decodificar(Path(ruta).read_bytes()))
        except OSError:
            raise EntradaInvalida(f"No se puede abrir {ruta}: comprueba la ruta y los permisos.") from None
        except ValueError:
            raise EntradaInvalida(f"{ruta} no es una pesada de formato 1: crea una con --guardar.") from None
