"""`validar --entregas`: corrige a toda una clase, y deja una tabla y una figura de cómo va."""

import os
import sys
from collections import Counter
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from agente import EntradaInvalida
from agente._hojas import como_csv
from agente._rutas import reservar_archivo
from agente.aula.figuras import COLORES, lienzo
from agente.interfaces import escribir, tabla
from agente.interfaces.texto import abreviar
from taller.clase.correccion import VEREDICTOS, Correccion, corregir, revisar_plazo, sin_corregir
from taller.clase.entregas import Entrega, leer_entregas
from taller.lecciones.cuaderno import Cuaderno
from taller.lecciones.ruta import Leccion

_SIN_COMPROBAR = "cambió una celda en vivo, que sin modelo queda sin comprobar (no es un fallo)"
_TINTAS = {  # el fondo de cada tramo y el color de su cifra
    "correcto": (COLORES["bien"], "white"),
    "todavía no": ("#f2b36b", "black"),
    "pendiente": (COLORES["gris"], "white"),
    "sin llegar": (COLORES["mal"], "white"),
    "sin entregar": ("#e6e8eb", "black"),
}


def corregir_clase(
    origen: Path, elegidas: Sequence[Leccion], csv: Path, plazo: int, nivel: int | None = None
) -> int:
    """Solo tienen columna las lecciones que alguien ha entregado."""
    revisar_plazo(plazo)
    if nivel is not None and nivel < 1:
        raise EntradaInvalida("--nivel es 1 si las personas cuelgan de --entregas, 2 si van por grupos…")
    if csv.suffix.lower() != ".csv":
        raise EntradaInvalida(f"--csv necesita un nombre acabado en .csv, y no {csv}.")
    entregas, sueltos = leer_entregas(origen, elegidas, nivel)
    lecciones = [x for x in elegidas if any(x.numero in entrega.cuadernos for entrega in entregas)]
    if not lecciones:
        avisos = "".join(f" {aviso}." for aviso in [a for e in entregas for a in e.avisos][:3])
        raise EntradaInvalida(f"En {origen} no hay ningún cuaderno de esas lecciones.{avisos}")
    figura = csv.with_suffix(".png")
    with ExitStack() as deshacer:
        for ruta in (csv, figura):
            reservar_archivo(ruta, "--csv")
            deshacer.callback(ruta.unlink)
        _pasar_lista(entregas, sueltos)
        notas = _corregir_todas(entregas, lecciones, plazo)
        csv.write_bytes(como_csv(_filas(entregas, notas)))
        deshacer.pop_all()
    recuentos = {id: Counter(nota.veredictos[id] for nota in notas) for id in notas[0].veredictos}
    _dibujar(recuentos, len(notas), figura)
    _mostrar(recuentos, entregas, notas)
    escribir(f"\nEntregas: {len(entregas)}. La tabla está en {csv} y la figura, en {figura}.")
    return 0


def _pasar_lista(entregas: Sequence[Entrega], sueltos: Sequence[str]) -> None:
    """Antes de corregir, para poder parar si los archivos no son de quien parece."""
    rutas = [", ".join(ruta for versiones in e.cuadernos.values() for ruta in versiones) for e in entregas]
    filas = [(e.nombre, abreviar(suyas, 200) or "ninguno") for e, suyas in zip(entregas, rutas, strict=True)]
    tabla(("Persona", "Cuadernos"), filas)
    for entrega in entregas:
        for aviso in entrega.avisos:
            escribir(f"{entrega.nombre}: {aviso}")
    if sueltos:
        escribir(f"No son de nadie, y se ignoran: {abreviar(', '.join(sueltos), 300)}")
    escribir("Si alguna fila no es una persona, para con Ctrl+C e indica su hondura con --nivel.\n")


def _corregir_todas(
    entregas: Sequence[Entrega], lecciones: Sequence[Leccion], plazo: int
) -> list[Correccion]:
    """Una nota por entrega. De varias versiones de un cuaderno, cada ejercicio se queda con la mejor."""
    ids = [id for leccion in lecciones for id in sin_corregir(leccion)]
    notas = [Correccion(dict.fromkeys(ids, "sin entregar"), fallos=list(e.avisos)) for e in entregas]
    nucleos = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    hilos = ThreadPoolExecutor(min(nucleos, 8))  # cada hilo solo espera a su kernel
    try:
        tareas = [
            (entrega, nota, leccion, hilos.submit(_corregir_uno, leccion, nodo, plazo))
            for entrega, nota in zip(entregas, notas, strict=True)
            for leccion in lecciones
            for nodo in entrega.cuadernos.get(leccion.numero, {}).values()
        ]
        for n, (entrega, nota, leccion, tarea) in enumerate(tareas, 1):
            escribir(f"[{n}/{len(tareas)}] {entrega.nombre}, lección {leccion.numero}", sys.stderr)
            hecha = tarea.result()
            for id, veredicto in hecha.veredictos.items():
                nota.anotar(id, veredicto, hecha.pistas.get(id, ""))
            otras = f" (y {len(hecha.fallos) - 1} más)" * (len(hecha.fallos) > 1)
            nota.fallos += [f"Lección {leccion.numero}, {fallo}{otras}" for fallo in hecha.fallos[:1]]
            if hecha.sin_comprobar:
                nota.fallos.append(f"Lección {leccion.numero}: {_SIN_COMPROBAR}")
    finally:
        hilos.shutdown(cancel_futures=True)
    for entrega, nota in zip(entregas, notas, strict=True):
        if not (entrega.cuadernos or nota.fallos):
            nota.fallos.append("No hay ningún cuaderno de estas lecciones")
    return notas


def _corregir_uno(leccion: Leccion, nodo: Cuaderno, plazo: int) -> Correccion:
    """En una carpeta vacía, para que lo que escriba un cuaderno no acabe en el curso ni lo vea otro."""
    try:
        with TemporaryDirectory(ignore_cleanup_errors=True) as carpeta:
            return replace(corregir(leccion, nodo, plazo, carpeta=Path(carpeta)), cuaderno=None)
    except Exception as error:  # ningún cuaderno, por raro que sea, deja sin nota a los demás
        return Correccion(sin_corregir(leccion), fallos=[f"no se pudo ejecutar: {abreviar(str(error), 200)}"])


def _filas(entregas: Sequence[Entrega], notas: Sequence[Correccion]) -> list[list[object]]:
    # Una hoja de cálculo haría un número o una fecha de «07.1», y de quien se llame «00123».
    filas: list[list[object]] = [
        ["Nombre", *(f"Ej. {id}" for id in notas[0].veredictos), "Resueltos", "Avisos"]
    ]
    for entrega, nota in zip(entregas, notas, strict=True):
        nombre, dichos = "'" * entrega.nombre[:1].isdigit() + entrega.nombre, list(nota.veredictos.values())
        filas.append([nombre, *dichos, dichos.count("correcto"), " | ".join(nota.fallos)])
    return filas


def _mostrar(
    recuentos: Mapping[str, Counter[str]], entregas: Sequence[Entrega], notas: Sequence[Correccion]
) -> None:
    columnas = VEREDICTOS[::-1]
    filas = [(id, *(cuantos[dicho] for dicho in columnas)) for id, cuantos in recuentos.items()]
    tabla(("Ejercicio", *map(str.capitalize, columnas)), filas)
    for id in recuentos:
        pistas = Counter(nota.pistas[id] for nota in notas if nota.veredictos[id] == "todavía no")
        for pista, veces in pistas.most_common(1):
            escribir(f"\nEl tropiezo más repetido en {id} ({veces} de {len(notas)}): {abreviar(pista, 300)}")
    avisos = [(e.nombre, fallo) for e, nota in zip(entregas, notas, strict=True) for fallo in nota.fallos]
    if avisos:
        print()
        tabla(("Nombre", "Aviso"), avisos)


def _dibujar(recuentos: Mapping[str, Counter[str]], personas: int, ruta: Path) -> None:
    """Una barra por ejercicio, repartida entre sus veredictos."""
    figura, eje = lienzo(7.5, 1.6 + 0.32 * len(recuentos))
    desde = [0] * len(recuentos)
    for veredicto, (fondo, tinta) in _TINTAS.items():
        anchos = [cuantos[veredicto] for cuantos in recuentos.values()]
        barras = eje.barh(list(recuentos), anchos, left=desde, color=fondo, ec="white", label=veredicto)
        eje.bar_label(barras, [str(ancho or "") for ancho in anchos], label_type="center", color=tinta)
        desde = [inicio + ancho for inicio, ancho in zip(desde, anchos, strict=True)]
    eje.set(xlim=(0, personas), ylim=(len(recuentos) - 0.5, -0.5), xlabel="personas", ylabel="ejercicio")
    eje.set_title("Dónde se atasca la clase", loc="left")
    eje.locator_params("x", integer=True)
    figura.legend(loc="outside lower center", ncols=len(_TINTAS), frameon=False)
    figura.savefig(ruta, dpi=130, facecolor="white")
