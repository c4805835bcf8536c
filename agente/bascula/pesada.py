"""Una pesada: la nota de cada caso, con una fuente de respuestas."""

import json
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Literal, Self

from openai import OpenAI
from pydantic import BaseModel

from agente._archivos import reemplazar
from agente._errores import EntradaInvalida
from agente.bascula.medidas import Medida, Tokens, resumir_tokens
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

    @property
    def pasa(self) -> Medida:
        """Los ensayos sin ningún fallo. Si no se contaron, es que hubo uno solo."""
        veces, total = self.cuentas.get("pasa", (int(not self.fallos), 1))
        return Medida(veces=veces, total=total)

    def contar(self, medida: str, ocurre: bool) -> None:
        veces, total = self.cuentas.get(medida, (0, 0))
        self.cuentas[medida] = (veces + ocurre, total + 1)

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
    notas: Sequence[Nota]

    def __repr__(self) -> str:
        con_fallos = sum(bool(nota.fallos) for nota in self.notas)
        return f"Pesada({len(self.notas)} casos, {con_fallos} con fallos; {self.etiqueta})"

    def __str__(self) -> str:
        lineas = [f"Báscula · fuente: {self.etiqueta}"]
        for nota in self.notas:
            lineas.append(f"{'✗' if nota.fallos else '✓'} {nota.caso}: {nota.pasa}")
            lineas += [f"    {n} × {fallo}" for fallo, n in Counter(f.detalle for f in nota.fallos).items()]
        lineas += [f"Casos que pasan siempre: {self.siempre}", f"Tokens: {self.tokens()}"]
        return "\n".join([*lineas, "Entre corchetes, el intervalo del 95 %."])

    @classmethod
    def de(cls, notas: Sequence[Nota], cliente: OpenAI) -> Self:
        ficha = ficha_de(cliente)
        return cls(formato=1, fuente=ficha.fuente, etiqueta=ficha.etiqueta, notas=notas)

    @property
    def siempre(self) -> Medida:
        """Los casos que pasan todas las veces."""
        return Medida(veces=sum(not nota.fallos for nota in self.notas), total=len(self.notas))

    def medidas(self) -> dict[str, Medida]:
        """Cada medida, sumada sobre los casos. Las que no tuvieron nada que medir no aparecen."""
        medidas = {}
        for nombre in dict.fromkeys(nombre for nota in self.notas for nombre in nota.cuentas):
            cuentas = [nota.cuentas.get(nombre, (0, 0)) for nota in self.notas]
            if total := sum(de for _, de in cuentas):
                medidas[nombre] = Medida(veces=sum(veces for veces, _ in cuentas), total=total)
        return medidas

    def tokens(self) -> Tokens:
        return resumir_tokens([(nota.tokens, nota.pasa.total) for nota in self.notas] or [(0, 1)])

    def guardar(self, ruta: str | Path) -> None:
        """Un JSON con un caso por línea, para que un `diff` diga cuál cambió."""
        cabecera = self.model_dump_json(exclude={"notas"}).removesuffix("}")
        notas = ",\n".join(nota.model_dump_json() for nota in self.notas)
        reemplazar(Path(ruta), f'{cabecera},"notas":[\n{notas}\n]}}\n')

    @classmethod
    def cargar(cls, ruta: str | Path) -> Self:
        try:
            return cls.model_validate(json.loads(Path(ruta).read_bytes()))
        except OSError:
            raise EntradaInvalida(f"No se puede abrir {ruta}: comprueba la ruta y los permisos.") from None
        except (ValueError, RecursionError):
            raise EntradaInvalida(
                f"{ruta} está dañado, es de otro agente o no es una pesada de formato 1. "
                "Crea una con --guardar."
            ) from None
