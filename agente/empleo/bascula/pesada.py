"""Una pesada: las notas de unos casos con una fuente de respuestas."""

import json
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Literal, Self, get_args

from pydantic import BaseModel

from agente._errores import EntradaInvalida
from agente.empleo.bascula.casos import Caso, Grupo
from agente.empleo.bascula.medidas import CRUDAS, VERIFICADAS, Medida, Tokens, resumir_tokens
from agente.empleo.bascula.nota import Nota, corregir
from agente.empleo.candidatura import SIN_MODELO, Candidatura, Fuente
from agente.modelo import Cliente, ErrorDeModelo


class Pesada(BaseModel):
    """Se guardan las notas, no los porcentajes: así dos pesadas se comparan caso por caso."""

    formato: Literal[1]
    fuente: Fuente
    etiqueta: str
    notas: list[Nota]

    def __repr__(self) -> str:
        con_fallos = sum(bool(nota.fallos) for nota in self.notas)
        return f"Pesada({len(self.notas)} casos, {con_fallos} con fallos; {self.etiqueta})"

    @classmethod
    def de(cls, notas: list[Nota], cliente: Cliente | None) -> Self:
        if cliente is None:
            return cls(formato=1, fuente="reglas", etiqueta=SIN_MODELO, notas=notas)
        return cls(formato=1, fuente=cliente.fuente, etiqueta=cliente.etiqueta, notas=notas)

    def grupos(self) -> dict[str, Self]:
        """Una pesada por grupo: los casos de ajuste no deben inflar la nota de los nuevos."""
        notas = {grupo: [n for n in self.notas if n.grupo == grupo] for grupo in get_args(Grupo)}
        return {grupo: self.model_copy(update={"notas": suyas}) for grupo, suyas in notas.items() if suyas}

    def sin_ciegos(self) -> Self:
        """Lo que vigila la referencia. Un caso ciego que obligara a retocar el código dejaría de serlo."""
        return self.model_copy(update={"notas": [n for n in self.notas if n.grupo != "sintetico_nuevo"]})

    def medidas(self) -> dict[str, Medida]:
        """Cada medida, sumada sobre los casos. Las que no tuvieron nada que medir no aparecen."""
        medidas = {}
        for nombre in VERIFICADAS | CRUDAS:
            cuentas = [nota.cuentas.get(nombre, (0, 0)) for nota in self.notas]
            if total := sum(de for _, de in cuentas):
                medidas[nombre] = Medida(veces=sum(veces for veces, _ in cuentas), total=total)
        return medidas

    def tokens(self) -> Tokens:
        return resumir_tokens([nota.tokens for nota in self.notas] or [0])

    def guardar(self, ruta: str | Path) -> None:
        """Un JSON con un caso por línea, para que un `diff` diga cuál cambió."""
        cabecera = self.model_dump_json(exclude={"notas"}).removesuffix("}")
        notas = ",\n".join(nota.model_dump_json() for nota in self.notas)
        Path(ruta).write_text(f'{cabecera},"notas":[\n{notas}\n]}}\n', encoding="utf-8", newline="\n")

    @classmethod
    def cargar(cls, ruta: str | Path) -> Self:
        try:
            return cls.model_validate(json.loads(Path(ruta).read_bytes()))
        except OSError:
            raise EntradaInvalida(f"No se puede abrir {ruta}: comprueba la ruta y los permisos.") from None
        except (ValueError, RecursionError):
            raise EntradaInvalida(
                f"{ruta} está dañado o no es una pesada de formato 1. Crea una con --guardar."
            ) from None


def pesar(
    casos: Iterable[Caso], cliente: Cliente | None = None, *, ver: Callable[[Nota], object] | None = None
) -> Pesada:
    """Corre y corrige cada caso, con ese modelo o solo con las reglas, y le pasa cada nota a `ver`."""
    notas = []
    for caso in casos:
        candidatura = Candidatura(caso.oferta, caso.cv, cliente, hoy=caso.hoy)
        fin = candidatura.correr().fin
        if cliente is not None and fin is not None and fin.motivo == "error":
            # Una conexión caída no dice nada del modelo: puntuarla falsearía la pesada.
            raise ErrorDeModelo(f"La pesada se detuvo en el caso {caso.id}. {fin.texto}")
        notas.append(corregir(caso, candidatura))
        if ver:
            ver(notas[-1])
    return Pesada.de(notas, cliente)
