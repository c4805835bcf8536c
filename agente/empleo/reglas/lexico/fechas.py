"""Lee plazos («3 años») y periodos («marzo 2022 - actualidad»), y los cuenta en meses."""

import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from functools import cache
from typing import NamedTuple

from agente.empleo.reglas.lexico.texto import Trozo, busqueda
from agente.empleo.reglas.lexico.vocabulario import lexico, tabla
from agente.empleo.tipos import Veredicto


class Periodo(NamedTuple):
    """Meses desde el año cero, sin incluir `fin`. No es exacto si el CV solo da el año."""

    inicio: int
    fin: int
    exacto: bool


@busqueda
def plazos(texto: Trozo) -> Iterator[Trozo]:
    """Los plazos, con sus meses por etiqueta; de «3-5 años» o «3 años y 2 meses» valen los 3 años."""
    numeros = lexico("cv.numeros")
    numero = rf"\d{{1,2}}(?:[.,]\d)?|{'|'.join(numeros)}"
    patron = re.compile(
        rf"(?<![\w.,])(?!(?:(?<=anos )|(?<=anos y )|(?<=years ))\d+ m)\+?({numero})(?: ?\(\d\d?\))?"
        rf"(?: ?(?:-|/|a|y|o|to|and) ?(?:{numero}))? ?[+-]? ?(?:o mas |or more )?[a-z]+( y medio)?\Z"
    )
    for unidad in texto.buscar("cv.unidades"):  # Es más barato que probar el patrón en cada letra.
        if plazo := patron.search(texto.texto.plano, max(0, unidad.inicio - 30), unidad.fin):
            cifra = numeros[plazo[1]][""] if plazo[1].isalpha() else plazo[1].replace(",", ".")
            meses = float(cifra) * int(unidad.etiqueta) + 6 * bool(plazo[2])
            yield texto.entre(*plazo.span(), str(round(meses)))


def duracion(trozo: Trozo) -> int:
    """Los meses del primer plazo de un trozo; cero si no hay ninguno."""
    return next((int(plazo.etiqueta) for plazo in plazos(trozo)), 0)


@cache
def _periodo() -> re.Pattern[str]:
    mes = rf"(?:{'|'.join(lexico('cv.meses'))})"
    fecha = (
        rf"(?:\b(?:\d\d?(?: de |[ /-]))?(?!des ?de){mes}\.?,? {{0,3}}(?:de |del |/|-|\d\d?, )?"
        r"|\b(?:\d\d?[/.-])?\d\d? ?[/.-] ?)?\b(?:19|20)\d\d\b"
        r"(?:[/.-](?:0[1-9]|1[0-2])\b(?![/.]\d{4})(?:[/.-]\d\d\b)?)?"
    )
    hasta = r"\s{0,3}(?:-{1,2}|a|al|hasta|to|fins a|fins|until|/|→)\s{0,3}(?:la |el |l')?"
    ahora = "|".join(frase.strip() for frase in tabla("cv")["ahora"].split(","))
    return re.compile(
        rf"(?P<de>{fecha}|\b(?!des ?de){mes}\b\.?)(?:{hasta}|\s)(?:(?P<a>{fecha})|(?:{ahora})\b)"
        rf"|\b(?:desde|since|des de) (?:el )?(?P<desde>{fecha})(?!{hasta}(?:\d|{mes}\b|{ahora}))"
    )


def periodo(linea: Trozo, hoy: date) -> Periodo | None:
    """El periodo que da una línea, sin pasar de hoy."""
    if not re.search(r"\d{4}", linea.plano) or not (hallado := _periodo().search(linea.plano)):
        return None
    # El día va delante, salvo que una de las dos fechas lo impida: «9/1/2018 - 1/31/2021».
    mes_delante = bool(re.search(r"\b\d\d?[/.-](?:1[3-9]|[23]\d)[/.-]\d{4}", hallado[0]))
    ano, mes = _fecha(hallado["de"] or hallado["desde"], mes_delante)
    ano_fin, mes_fin = _fecha(hallado["a"], mes_delante) if hallado["a"] else (hoy.year, hoy.month)
    # Sin mes, se toma la mitad del año: así el error no pasa de seis meses por cada extremo.
    inicio = (ano or ano_fin) * 12 + (mes or 7) - 1
    fin = min(max(ano_fin * 12 + (mes_fin or 6), inicio + 1), hoy.year * 12 + hoy.month)
    return Periodo(inicio, fin, bool(mes and mes_fin)) if inicio < fin else None


def _fecha(texto: str, mes_delante: bool) -> tuple[int, int]:
    """Año y mes; cero el que no conste."""
    cifras = [int(cifra) for cifra in re.findall(r"\d+", texto)] or [0]
    nombrados = [int(mes.etiqueta) for mes in Trozo.de(texto).buscar("cv.meses")]
    ano, meses = max(cifras) if max(cifras) > 1900 else 0, nombrados or [c for c in cifras if c <= 12]
    return ano, meses[0 if mes_delante or cifras[0] == ano else -1] if meses else 0


def meses_de(periodos: Iterable[Periodo]) -> int:
    """Dos periodos a la vez no cuentan doble."""
    return len({mes for suyo in periodos for mes in range(suyo.inicio, suyo.fin)})


def sumar(periodos: Sequence[Periodo], pedidos: int) -> tuple[Veredicto, str]:
    """Quedarse corto en una quinta parte, o en un año si las fechas no dan el mes, es solo una duda."""
    meses, margen = meses_de(periodos), max(pedidos // 5, 0 if all(p.exacto for p in periodos) else 12)
    cuenta = f"las fechas suman {en_palabras(meses)} y piden {en_palabras(pedidos)}"
    return "cumplido" if meses >= pedidos else "dudoso" if meses + margen >= pedidos else "falta", cuenta


def en_palabras(meses: int) -> str:
    anos, resto = divmod(meses, 12)
    partes = {f"{anos} año{'s' * (anos != 1)}": anos, f"{resto} mes{'es' * (resto != 1)}": resto or not anos}
    return " y ".join(parte for parte, va in partes.items() if va)
