"""Cuánto puede uno fiarse de una cifra que sale de pocos casos."""

from math import sqrt
from random import Random
from statistics import fmean, quantiles
from typing import Self

from pydantic import BaseModel


class Medida(BaseModel):
    """Cuántas veces ocurrió algo, de cuántas posibles."""

    veces: int
    total: int
    valor: float
    intervalo: tuple[float, float]

    @classmethod
    def de(cls, veces: int, total: int) -> Self:
        """Con el intervalo de Wilson del 95 %: 12 de 12 no promete el 100 %, sino del 76 % para arriba."""
        z, valor = 1.96, veces / max(total, 1)
        centro = (veces + z**2 / 2) / (total + z**2)
        radio = z * sqrt(veces * (1 - valor) + z**2 / 4) / (total + z**2)
        intervalo = (centro - radio if veces else 0, centro + radio if veces < total else 1)
        return cls(veces=veces, total=total, valor=valor, intervalo=intervalo)

    def __str__(self) -> str:
        bajo, alto = self.intervalo
        return f"{self.veces}/{self.total} = {100 * self.valor:.0f} % [{100 * bajo:.0f}–{100 * alto:.0f}]"


class Tokens(BaseModel):
    """El gasto total, y su media por ensayo."""

    total: int
    media: float
    intervalo: tuple[float, float]

    @classmethod
    def de(cls, total: int, medias: list[float]) -> Self:
        """Con la media de cada caso. No es una proporción: su intervalo sale de remuestrearlos."""
        azar = Random(0)
        cortes = quantiles((fmean(azar.choices(medias, k=len(medias))) for _ in range(1000)), n=40)
        return cls(total=total, media=fmean(medias), intervalo=(cortes[0], cortes[-1]))

    def __str__(self) -> str:
        bajo, alto = self.intervalo
        return f"{self.total} en total, {self.media:.0f} por ensayo [{bajo:.0f}–{alto:.0f}]"
