"""`agente bascula`: pesar, guardar la pesada y compararla con otra."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from agente._errores import EntradaInvalida
from agente._rutas import reservar_archivo
from agente.bascula import Caso, Nota, Pesada, comparar
from agente.bascula.ensayo import calificar
from agente.interfaces.receta import cargar
from agente.interfaces.terminal import escribir

# Antes de gastar nada: la pesada aún vacía, la huella de cada caso y sus notas, que se calculan al pedirlas.
Plan = tuple[Pesada, dict[str, str], Iterator[Nota]]


def configurar(orden: ArgumentParser) -> None:
    orden.add_argument("agente", nargs="?", metavar="MÓDULO:crear", help="tu agente; si falta, el de empleo")
    orden.add_argument("--json", action="store_true", help="las notas y las medidas, en una línea de JSON")
    orden.add_argument("--veces", type=int, metavar="K", help="ensayos por caso de tu agente (3)")
    orden.add_argument("--fuente", choices=("reglas", "grabacion", "vivo"), help="del agente de empleo")
    orden.add_argument("--casos", nargs="+", help="solo estos: nombres o, de empleo, carpetas y archivos")
    orden.add_argument("--guardar", type=Path, metavar="ARCHIVO", help="guarda la pesada en un JSON nuevo")
    orden.add_argument("--comparar", nargs="+", metavar="ARCHIVO", help="con esa pesada, o dos entre sí")


def ejecutar(argumentos: Namespace) -> int:
    antes, pesada = _pesadas(argumentos)
    mostrar, cifras = _mostrar, _cifras
    if any(nota.grupo for nota in pesada.notas):  # son los casos de empleo, que tienen sus tablas
        from agente.interfaces.ordenes import bascula_empleo as empleo

        mostrar, cifras = empleo.mostrar, empleo.cifras
        if pesada.fuente == "reglas" and not (antes or argumentos.casos):
            antes = empleo.referencia()
    comparacion = comparar(antes, pesada) if antes else None
    if argumentos.json:
        todo = pesada.model_dump() | cifras(pesada) | {"comparacion": comparacion}
        print(json.dumps(todo, default=dict), flush=True)
    else:
        mostrar(pesada)
    if comparacion:
        cual = argumentos.comparar[0] if argumentos.comparar else "la pesada de referencia"
        escribir(f"\nFrente a {cual}:\n{comparacion}", sys.stderr if argumentos.json else sys.stdout)
    return 1 if comparacion and comparacion.regresiones else 0


def _pesadas(argumentos: Namespace) -> tuple[Pesada | None, Pesada]:
    """La de antes, si se pidió comparar, y la de ahora: recién hecha, o la segunda de `--comparar`."""
    pide_pesar = argumentos.fuente or argumentos.casos or argumentos.guardar or argumentos.veces
    if len(rutas := argumentos.comparar or []) > (1 if pide_pesar else 2):
        raise EntradaInvalida("--comparar admite una pesada o dos. Con dos no se pesa: quita las opciones.")
    antes = Pesada.cargar(rutas[0]) if rutas else None
    if len(rutas) == 2:
        pesada, notas = Pesada.cargar(rutas[1]), None
        huellas = {nota.caso: nota.huella for nota in pesada.notas}
    else:
        pesada, huellas, notas = _planear(argumentos)
    if antes and not any(huellas.get(nota.caso) == nota.huella for nota in antes.notas):
        raise EntradaInvalida("Las pesadas no comparten ningún caso sin editar: pesa los mismos en ambas.")
    if notas:
        _llenar(pesada, notas, len(huellas), argumentos.guardar)
    return antes, pesada


def _planear(argumentos: Namespace) -> Plan:
    if argumentos.agente is None:
        from agente.interfaces.ordenes import bascula_empleo

        return bascula_empleo.planear(argumentos)
    if argumentos.fuente:
        raise EntradaInvalida("--fuente es del agente de empleo. El tuyo usa tu modelo o su sin_modelo().")
    receta = cargar(argumentos.agente)
    casos = receta.junto("CASOS")
    if not (isinstance(casos, list | tuple) and all(isinstance(caso, Caso) for caso in casos)):
        raise EntradaInvalida(f"Junto a «{receta.nombre}» hace falta CASOS, una lista de bascula.Caso.")
    nombres = [caso.nombre for caso in casos]
    if ajenos := [nombre for nombre in argumentos.casos or () if nombre not in nombres]:
        raise EntradaInvalida(f"No hay ningún caso «{ajenos[0]}». Son: {', '.join(nombres)}.")
    casos = [caso for caso in casos if caso.nombre in (argumentos.casos or nombres)]
    cliente = receta.cliente()
    notas = calificar(receta.funcion, casos, cliente, 3 if argumentos.veces is None else argumentos.veces)
    return Pesada.de([], cliente), {caso.nombre: caso.huella for caso in casos}, notas


def _llenar(pesada: Pesada, notas: Iterator[Nota], total: int, destino: Path | None) -> None:
    """Cuenta el avance. Si algo la interrumpe, lo ya pagado se guarda igual."""
    if destino:
        reservar_archivo(destino, "--guardar")
    escribir(f"Casos que pesar: {total}. Fuente: {pesada.etiqueta}.", sys.stderr)
    try:
        for n, nota in enumerate(notas, 1):
            pesada.notas.append(nota)
            escribir(f"[{n}/{total}] {nota.caso}: {'falla' if nota.fallos else 'bien'}", sys.stderr)
    finally:
        if destino and pesada.notas:
            pesada.guardar(destino)
            escribir(f"Casos guardados en {destino}: {len(pesada.notas)} de {total}.", sys.stderr)
        elif destino:
            destino.unlink()


def _cifras(pesada: Pesada) -> dict[str, Any]:
    casos = {nota.caso: nota.pasa for nota in pesada.notas}
    return {"siempre": pesada.siempre, "tokens": pesada.tokens(), "casos": casos}


def _mostrar(pesada: Pesada) -> None:
    escribir(f"\n{pesada}")
