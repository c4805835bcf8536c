"""Mide lo que se tarda sin modelo: mil ofertas corrientes, y cuánto crece el coste con la longitud.

Uso: python -m bancos.reglas. Cada oferta hace el camino entero: limpiar los textos, leer el CV, sacar
los requisitos, cotejarlos y redactar la carta. Cuenta tiempo de CPU, y sale con 1 si diez veces más
entrada cuesta bastante más que diez veces más. Los segundos dependen de la máquina y solo se informan.
"""

import sys
import time
from itertools import cycle, islice

from agente import ruta_de_datos
from agente.empleo.candidatura import Candidatura
from bancos.pares import valorar
from taller.pruebas.jueces import Etiqueta, de_etiquetas

OFERTAS = 1000
LONGITUD_CORRIENTE = 1000
RAZON_MAXIMA = 13  # Diez, más el ruido de la medida.
REPETIDOS = ["a", "1 ", "inglés B2 o ", "Python, ", "se valora ", "Requisitos: ", "2 años y ", "C ", "no "]


def segundos(ofertas: list[str], cv: str) -> float:
    inicio = time.process_time()
    for oferta in ofertas:
        if not Candidatura(oferta, cv).correr().carta:
            sys.exit(f"Una oferta se quedó sin carta: {oferta[:60]!r}")
    return time.process_time() - inicio


def razon(unidad: str, cv: str) -> tuple[float, float]:
    """Lo que tardan 100.000 caracteres, y cuántas veces más que 10.000; el mejor de tres intentos."""
    larga = (unidad * (100_000 // len(unidad) + 1))[:100_000]
    cortas = [larga[: 10_000 - n] for n in range(30)]  # Todas distintas, para que ninguna caché ayude.
    intentos = [(segundos([larga[: 100_000 - n]], cv), segundos(cortas[n::3], cv) / 10) for n in range(3)]
    total, corta = map(min, zip(*intentos, strict=True))
    return total, total / max(corta, 0.001)


def con_juez(oferta: str, cv: str, veces: int) -> float:
    """Lo que cuesta valorar con un juez de guion un CV repetido tantas veces; el mejor de tres intentos."""
    etiquetas = [Etiqueta(cita, "cumplido") for cita in ("previsión de demanda", "supermercados", "Docker")]
    tiempos = []
    for intento in range(3):  # cada intento con otro texto, para que ninguna caché ayude
        largo = "\n".join(cv.replace("Datos", f"Datos {intento}-{n}") for n in range(veces))
        inicio = time.process_time()
        valorar(oferta, largo, de_etiquetas(etiquetas))
        tiempos.append(time.process_time() - inicio)
    return min(tiempos)


def main() -> int:
    cv = ruta_de_datos("cv", "lucia.txt").read_text(encoding="utf-8")
    muestras = [ruta.read_text(encoding="utf-8") for ruta in sorted(ruta_de_datos("ofertas").glob("*.txt"))]
    segundos(muestras, cv)  # Carga el vocabulario.
    # Una oferta real ronda los mil caracteres: cada muestra se alarga con las siguientes hasta llegar.
    corrientes = ["\n".join((muestras[i:] + muestras) * 5)[:LONGITUD_CORRIENTE] for i in range(len(muestras))]
    pocas, total = (segundos(list(islice(cycle(corrientes), n)), cv) for n in (OFERTAS // 10, OFERTAS))
    print(f"{OFERTAS} ofertas con su carta: {total:.1f} s, {total / pocas:.1f} veces lo de {OFERTAS // 10}")
    corto, largo = (con_juez(corrientes[0], cv, veces) for veces in (10, 100))
    razones = [total / pocas, largo / corto]
    print(f"Con juez, un CV diez veces más largo: {largo:.2f} s, {largo / corto:.1f} veces más")
    for nombre, unidad in [("ofertas", corrientes[0]), *((repr(trozo), trozo) for trozo in REPETIDOS)]:
        largo, veces = razon(unidad, cv)
        razones.append(veces)
        print(f"{nombre:>16} hasta 100.000 caracteres: {largo:5.2f} s, {veces:4.1f} veces lo de 10.000")
    return int(max(razones) > RAZON_MAXIMA)


if __name__ == "__main__":
    sys.exit(main())
