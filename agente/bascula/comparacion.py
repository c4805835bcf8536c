"""Dos pesadas, caso por caso: en una media, un caso que mejora taparía a otro que se rompe."""

from collections import Counter

from pydantic import BaseModel

from agente.bascula.pesada import Nota, Pesada


class Comparacion(BaseModel):
    """Por caso, los fallos que van a más y a menos. `sin_pareja`: faltan en una pesada o se editaron."""

    comunes: list[str]
    sin_pareja: list[str]
    regresiones: dict[str, list[str]]
    mejoras: dict[str, list[str]]

    def __str__(self) -> str:
        lineas = [f"Casos comparados: {len(self.comunes)}. Sin comparar: {len(self.sin_pareja)}."]
        lineas += [f"Mejora {caso}. Antes: {'; '.join(fallos)}" for caso, fallos in self.mejoras.items()]
        peores = [f"REGRESIÓN en {caso}: {'; '.join(fallos)}" for caso, fallos in self.regresiones.items()]
        return "\n".join(lineas + (peores or ["Sin regresiones."]))


def comparar(antes: Pesada, despues: Pesada) -> Comparacion:
    """Hay regresión si un fallo aparece o se vuelve constante, o si un caso cae más que por azar."""
    previas = {(nota.caso, nota.huella): nota for nota in antes.notas}
    pares = {n.caso: (previas[n.caso, n.huella], n) for n in despues.notas if (n.caso, n.huella) in previas}
    return Comparacion(
        comunes=list(pares),
        sin_pareja=sorted({nota.caso for nota in [*antes.notas, *despues.notas]} - pares.keys()),
        regresiones={caso: nuevos for caso, (a, d) in pares.items() if (nuevos := _de_mas(d, a))},
        mejoras={caso: viejos for caso, (a, d) in pares.items() if (viejos := _de_mas(a, d))},
    )


def _de_mas(nota: Nota, otra: Nota) -> list[str]:
    """Los fallos de `nota` que en `otra` son menos graves. El mismo con otras palabras no es uno nuevo."""
    exceso = _gravedad(nota) - _gravedad(otra)
    if "camino" not in otra.cuentas:  # sin modelo no se elige camino: no hay con qué compararlo
        del exceso["camino", ""]
    se_hunde = nota.pasa.intervalo[1] < otra.pasa.intervalo[0]
    aumentan = [f for f in nota.fallos if se_hunde or (f.medida, f.clave) in exceso]
    ineditos = [f for f in aumentan if f not in otra.fallos]
    return list(dict.fromkeys(f.detalle for f in ineditos or aumentan))


def _gravedad(nota: Nota) -> Counter[tuple[str, str]]:
    """De cada fallo: 1 si ocurre a veces, 2 si en todos los ensayos, y más si se repite dentro de ellos."""
    veces = Counter((f.medida, f.clave) for f in nota.fallos)
    return Counter({fallo: 1 + n // nota.pasa.total for fallo, n in veces.items()})
