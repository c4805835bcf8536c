"""Pesar al agente de empleo, con un modelo o solo con las reglas."""

from collections.abc import Callable, Iterable, Sequence
from typing import Self, get_args

from openai import OpenAI

from agente import bascula
from agente.bascula.ensayo import exigir_conexion
from agente.empleo.bascula.casos import Caso, Grupo
from agente.empleo.bascula.nota import Nota, corregir
from agente.empleo.candidatura import SIN_MODELO, Candidatura
from agente.modelo import Cliente


class Pesada(bascula.Pesada):
    """La del agente de empleo, que también sabe trabajar sin modelo."""

    notas: Sequence[Nota]

    @classmethod
    def de(cls, notas: Sequence[bascula.Nota], cliente: OpenAI | None) -> Self:
        if cliente is None:
            return cls.model_validate(
                {"formato": 1, "fuente": "reglas", "etiqueta": SIN_MODELO, "notas": notas}
            )
        return super().de(notas, cliente)

    def grupos(self) -> dict[str, Self]:
        """Una pesada por grupo: los casos de ajuste no deben inflar la nota de los nuevos."""
        notas = {grupo: [n for n in self.notas if n.grupo == grupo] for grupo in get_args(Grupo)}
        return {grupo: self.model_copy(update={"notas": suyas}) for grupo, suyas in notas.items() if suyas}

    def sin_ciegos(self) -> Self:
        """Lo que vigila la referencia. Un caso ciego que obligara a retocar el código dejaría de serlo."""
        return self.model_copy(update={"notas": [n for n in self.notas if n.grupo != "sintetico_nuevo"]})


def pesar(
    casos: Iterable[Caso], cliente: Cliente | None = None, *, ver: Callable[[Nota], object] | None = None
) -> Pesada:
    """Corre y corrige cada caso, con ese modelo o solo con las reglas, y le pasa cada nota a `ver`."""
    notas = []
    for caso in casos:
        candidatura = Candidatura(caso.oferta, caso.cv, cliente, hoy=caso.hoy)
        candidatura.correr()
        if cliente is not None:
            exigir_conexion(caso.id, candidatura.estado)
        notas.append(corregir(caso, candidatura))
        if ver:
            ver(notas[-1])
    return Pesada.de(notas, cliente)
