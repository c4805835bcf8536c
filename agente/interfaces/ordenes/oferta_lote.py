"""Lo que queda de un lote de ofertas: su clasificación, en pantalla o en CSV, y sus cartas."""

import re
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, TextIO

from agente._errores import EntradaInvalida
from agente._hojas import como_csv
from agente._rutas import reservar_archivo
from agente.interfaces.terminal import escribir, tabla
from agente.interfaces.texto import abreviar, inofensivo

if TYPE_CHECKING:
    from agente.empleo import Informe

_COLUMNAS = "Orden,Archivo,Puesto,Encaje,Obligatorios,Cumplidos,Sin zanjar,Falta,Por confirmar,Fuente,Carta"


class Lote:
    """Prepara sus archivos de salida al crearse, antes de gastar nada. Cada oferta es su posición."""

    def __init__(self, nombres: list[str], *, csv: Path | None, cartas: Path | None) -> None:
        self.nombres, self.csv, self.cartas = nombres, csv, cartas
        self.informes: dict[int, Informe] = {}
        self.ilegibles: set[int] = set()
        self._guardadas: dict[int, Path] = {}
        try:
            if cartas:
                cartas.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise EntradaInvalida(f"No puedo crear la carpeta {cartas}: elige otra para --cartas.") from error
        if csv:
            reservar_archivo(csv, "--csv")

    def anotar(self, n: int, informe: "Informe") -> None:
        self.informes[n] = informe
        if self.cartas and informe.carta:
            base = re.sub(r"\.\w+(?=:|$)", "", Path(self.nombres[n]).name)
            base = "-".join(["carta", *re.findall(r"\w+", base)])[:60]
            rutas = (self.cartas / f"{base}{f'_{copia}' if copia > 1 else ''}.txt" for copia in count(1))
            ruta = self._guardadas[n] = next(ruta for ruta in rutas if not ruta.exists())
            with ruta.open("x", encoding="utf-8") as archivo:
                archivo.write(inofensivo(informe.carta) + "\n")

    def _filas(self) -> list[dict[str, object]]:
        """De mejor a peor; al final, las que no tienen informe."""
        from agente.empleo.candidatura import puntuar

        filas: list[list[object]] = []
        for orden, (n, informe) in enumerate(sorted(self.informes.items(), key=lambda p: puntuar(p[1])), 1):
            obligatorios = [r for r in informe.requisitos if r.obligatorio]
            cumple, falta, duda = (
                [r.cita for r in obligatorios if r.veredicto == v] for v in ("cumplido", "falta", "dudoso")
            )
            fila = [orden, self.nombres[n], informe.puesto, informe.encaje or "sin veredicto"]
            fila += [len(obligatorios), len(cumple), len(duda), "; ".join(falta), "; ".join(duda)]
            filas.append([*fila, informe.etiqueta, str(self._guardadas.get(n, ""))])
        for n in (n for n in range(len(self.nombres)) if n not in self.informes):
            estado = "no se pudo leer" if n in self.ilegibles else "sin intentar"
            filas.append(["", self.nombres[n], "", estado, *[""] * 7])
        return [dict(zip(_COLUMNAS.split(","), fila, strict=True)) for fila in filas]

    def mostrar(self, salida: TextIO) -> None:
        filas = [
            (
                *(f[columna] for columna in ("Orden", "Archivo", "Puesto", "Encaje")),
                f"{f['Cumplidos']} de {f['Obligatorios']}" if f["Orden"] else "",
                f["Sin zanjar"] or "",
                abreviar(str(f["Falta"]), 80),
            )
            for f in self._filas()
        ]
        escribir("\nClasificación, de mejor a peor encaje\n", salida)
        tabla(("", "Archivo", "Puesto", "Encaje", "Cumple", "Dudas", "Falta"), filas, salida)
        informes = self.informes.values()
        for fuente in dict.fromkeys(informe.etiqueta for informe in informes):
            escribir(f"\nFuente: {fuente}", salida)
        avisos = [aviso for informe in informes for aviso in dict.fromkeys(informe.avisos)]
        for aviso in dict.fromkeys(avisos):
            escribir(aviso, salida, rotulo=f"Aviso en {avisos.count(aviso)} de {len(informes)}: ")

    def guardar_csv(self) -> None:
        if self.csv:
            self.csv.write_bytes(como_csv([_COLUMNAS.split(","), *(list(f.values()) for f in self._filas())]))
