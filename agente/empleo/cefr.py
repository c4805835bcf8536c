"""La escala de niveles de idioma del Marco Común Europeo (CEFR, o MCER en español)."""

from typing import Literal, get_args

Nivel = Literal["A1", "A2", "B1", "B2", "C1", "C2"]
NIVELES: tuple[Nivel, ...] = get_args(Nivel)


def alcanza(tiene: Nivel, pide: Nivel) -> bool:
    """Un nivel igual o superior al que se pide lo cumple."""
    return NIVELES.index(tiene) >= NIVELES.index(pide)
