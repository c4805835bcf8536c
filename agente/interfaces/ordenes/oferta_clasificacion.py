"""La clasificación de un lote de ofertas, en pantalla y en CSV."""

from collections import Counter
from dataclasses import dataclass
from typing import TextIO

from agente._hojas import como_csv
from agente.empleo import Informe
from agente.empleo.candidatura import puntuar
from agente.interfaces.terminal import escribir, tabla
from agente.interfaces.texto import abreviar
from agente.interfaces.texto_oferta import obligatorios

_COLUMNAS = "Orden,Archivo,Puesto,Encaje,Obligatorios,Cumplidos,Sin zanjar,Falta,Por confirmar,Fuente,Carta"


@dataclass
class Fila:
    """Una oferta, o por qué no se pudo leer, y lo que ha salido de ella. `carta` es su ruta."""

    nombre: str
    texto: str
    error: str
    informe: Informe | None = None
    carta: str = ""


def _clasificar(lote: list[Fila]) -> list[list[object]]:
    """Las `_COLUMNAS` de cada una, de mejor a peor; al final, las que no tienen informe."""
    juzgadas = sorted([(f.informe, f) for f in lote if f.informe], key=lambda par: puntuar(par[0]))
    filas: list[list[object]] = []
    for orden, (informe, fila) in enumerate(juzgadas, 1):
        cumple, falta, duda = obligatorios(informe)
        cuentas = len(cumple + falta + duda), len(cumple), len(duda), "; ".join(falta), "; ".join(duda)
        encaje = informe.encaje or "sin veredicto"
        filas.append([orden, fila.nombre, informe.puesto, encaje, *cuentas, informe.etiqueta, fila.carta])
    for fila in (fila for fila in lote if not fila.informe):
        filas.append(["", fila.nombre, "", "no se pudo leer" if fila.error else "sin intentar", *[""] * 7])
    return filas


def como_hoja(lote: list[Fila]) -> bytes:
    return como_csv([_COLUMNAS.split(","), *_clasificar(lote)])


def mostrar_clasificacion(lote: list[Fila], salida: TextIO) -> None:
    filas = [
        (n, archivo, puesto, encaje, n and f"{cumple} de {total}", dudas or "", abreviar(str(falta), 80))
        for n, archivo, puesto, encaje, total, cumple, dudas, falta, *_ in _clasificar(lote)
    ]
    escribir("\nClasificación, de mejor a peor encaje\n", salida)
    tabla(("", "Archivo", "Puesto", "Encaje", "Cumple", "Dudas", "Falta"), filas, salida)
    informes = [fila.informe for fila in lote if fila.informe]
    for fuente in dict.fromkeys(informe.etiqueta for informe in informes):
        escribir(f"\nFuente: {fuente}", salida)
    for aviso, veces in Counter(aviso for i in informes for aviso in dict.fromkeys(i.avisos)).items():
        escribir(aviso, salida, rotulo=f"Aviso en {veces} de {len(informes)}: ")
