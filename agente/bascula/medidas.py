"""Cuánto puede uno fiarse de una cifra que sale de pocos casos."""

from math import sqrt
from random import Random
from statistics import fmean, quantiles

from pydantic import BaseModel, computed_field


def wilson(veces: int, total: int) -> tuple[float, float]:
    """El intervalo del 95 % de una proporción. Con 12 de 12 no promete el 100 %: empieza en el 76 %."""
    if not 0 <= veces <= total:
        raise ValueError(f"{veces} de {total} no es una proporción.")
    if total == 0:
        return 0.0, 1.0
    z = 1.96
    centro = (veces + z**2 / 2) / (total + z**2)
    radio = z * sqrt(veces * (total - veces) / total + z**2 / 4) / (total + z**2)
    return (centro - radio if veces else 0.0), (centro + radio if veces < total else 1.0)


class Medida(BaseModel):
    """Cuántas veces ocurrió algo, de cuántas posibles."""

    veces: int
    total: int

    @computed_field  # type: ignore[prop-decorator]
    @property
    def valor(self) -> float:
        return self.veces / self.total if self.total else 0

    @computed_field  # type: ignore[prop-decorator]
    @property
    def intervalo(self) -> tuple[float, float]:
        return wilson(self.veces, self.total)

    def __str__(self) -> str:
        bajo, alto = self.intervalo
        return f"{self.veces}/{self.total} = {100 * self.valor:.0f} % [{100 * bajo:.0f}–{100 * alto:.0f}]"


class Tokens(BaseModel):
    """El gasto. El intervalo de la media por ensayo sale de remuestrear los casos: no es una proporción."""

    total: int
    media: float
    intervalo: tuple[float, float]

    def __str__(self) -> str:
        bajo, alto = self.intervalo
        return f"{self.total} en total, {self.media:.0f} por ensayo [{bajo:.0f}–{alto:.0f}]"


def resumir_tokens(gastos: list[tuple[int, int]]) -> Tokens:
    """De cada caso, sus tokens y en cuántos ensayos los gastó."""
    azar, medias = Random(0), [tokens / ensayos for tokens, ensayos in gastos]
    cortes = quantiles((fmean(azar.choices(medias, k=len(medias))) for _ in range(1000)), n=40)
    return Tokens(total=sum(t for t, _ in gastos), media=fmean(medias), intervalo=(cortes[0], cortes[-1]))
