"""`agente bascula`: pesar, guardar la pesada y compararla con otra."""

import json
import sys
from argparse import Namespace
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from agente._errores import EntradaInvalida
from agente._rutas import reservar_archivo
from agente.interfaces.terminal import escribir

if TYPE_CHECKING:
    from agente.bascula import Comparacion, Nota, Pesada

P = TypeVar("P", bound="Pesada")


def configurar(ordenes: Any) -> None:
    orden = ordenes.add_parser("bascula", help="evalúa un agente con casos fijos y avisa si empeora")
    orden.add_argument(
        "agente", nargs="?", metavar="MÓDULO:crear", help="tu agente, con sus CASOS; si falta, el de empleo"
    )
    orden.add_argument("--json", action="store_true", help="las notas y las medidas, en una línea de JSON")
    orden.add_argument("--veces", type=int, metavar="K", help="ensayos por caso; 3 si no lo indicas")
    orden.add_argument(
        "--fuente",
        choices=("reglas", "grabacion", "vivo"),
        help="para el de empleo; si no la indicas, vivo cuando hay un modelo configurado y reglas cuando no",
    )
    orden.add_argument(
        "--casos", nargs="+", help="solo estos: nombres o, en el de empleo, carpetas y archivos"
    )
    orden.add_argument("--guardar", type=Path, metavar="ARCHIVO", help="guarda la pesada en un JSON nuevo")
    orden.add_argument(
        "--comparar",
        nargs="+",
        metavar="ARCHIVO",
        help="con una pesada guardada, pesa y compara con ella; con dos, compara la segunda con la primera",
    )
    orden.set_defaults(ejecutar=_bascula)


def _bascula(argumentos: Namespace) -> int:
    if argumentos.agente is None:
        from agente.interfaces.ordenes import bascula_empleo

        return bascula_empleo.ejecutar(argumentos)
    from agente.bascula import Pesada, comparar

    if argumentos.fuente:
        raise EntradaInvalida("--fuente es del agente de empleo. El tuyo usa tu modelo o su sin_modelo().")
    antes, pesada = guardadas(argumentos, Pesada)
    pesada = pesada or _pesar_receta(argumentos, antes)
    if not argumentos.json:
        escribir(f"\n{pesada}")
    resumen = {"siempre": pesada.siempre.model_dump(), "tokens": pesada.tokens().model_dump()}
    resumen["casos"] = {nota.caso: nota.pasa.model_dump() for nota in pesada.notas}
    return informar(argumentos, pesada.model_dump() | resumen, comparar(antes, pesada) if antes else None)


def _pesar_receta(argumentos: Namespace, antes: "Pesada | None") -> "Pesada":
    from agente.bascula import Caso, Pesada, pesar
    from agente.interfaces.receta import cargar

    receta = cargar(argumentos.agente)
    casos = receta.junto("CASOS")
    if not (casos and isinstance(casos, list | tuple) and all(isinstance(caso, Caso) for caso in casos)):
        raise EntradaInvalida(
            f"Junto a «{receta.nombre}» hace falta CASOS, una lista de agente.bascula.Caso."
        )
    nombres = [caso.nombre for caso in casos]
    if ajenos := [nombre for nombre in argumentos.casos or () if nombre not in nombres]:
        raise EntradaInvalida(f"No hay ningún caso «{ajenos[0]}». Son: {', '.join(nombres)}.")
    casos = [caso for caso in casos if caso.nombre in (argumentos.casos or nombres)]
    cliente, huellas = receta.cliente(), [(caso.nombre, caso.huella) for caso in casos]
    veces = 3 if argumentos.veces is None else argumentos.veces
    tarea = partial(pesar, receta.funcion, casos, cliente, veces=veces)
    return pesar_y_guardar(tarea, huellas, antes, Pesada.de([], cliente), argumentos.guardar)


def guardadas(argumentos: Namespace, clase: type[P]) -> tuple[P | None, P | None]:
    """Las pesadas de `--comparar`: la de antes y, si no hay que pesar, la de después."""
    rutas = argumentos.comparar or []
    if len(rutas) > 2:
        raise EntradaInvalida("--comparar admite una pesada o dos.")
    if len(rutas) < 2:
        return clase.cargar(rutas[0]) if rutas else None, None
    if argumentos.fuente or argumentos.casos or argumentos.guardar or argumentos.veces:
        raise EntradaInvalida("Con dos pesadas no se pesa: quita --fuente, --casos, --veces y --guardar.")
    antes, despues = map(clase.cargar, rutas)
    _exigir_comunes(antes, [(nota.caso, nota.huella) for nota in despues.notas])
    return antes, despues


def pesar_y_guardar(
    pesar: Callable[..., P], huellas: list[tuple[str, str]], antes: P | None, vacia: P, destino: Path | None
) -> P:
    """Llama a `pesar(ver=…)` y cuenta el avance. Si algo la interrumpe, lo ya pagado se guarda en `vacia`."""
    notas: list[Nota] = []

    def avanzar(nota: "Nota") -> None:
        notas.append(nota)
        escribir(
            f"[{len(notas)}/{len(huellas)}] {nota.caso}: {'falla' if nota.fallos else 'bien'}", sys.stderr
        )

    if antes:
        _exigir_comunes(antes, huellas)
    if destino:
        reservar_archivo(destino, "--guardar")
    escribir(f"Casos que pesar: {len(huellas)}. Fuente: {vacia.etiqueta}.", sys.stderr)
    try:
        return pesar(ver=avanzar)
    finally:
        if destino and notas:
            vacia.model_copy(update={"notas": notas}).guardar(destino)
            escribir(f"Casos guardados en {destino}: {len(notas)} de {len(huellas)}.", sys.stderr)
        elif destino:
            destino.unlink()


def informar(argumentos: Namespace, resumen: dict[str, Any], comparacion: "Comparacion | None") -> int:
    """Escribe el JSON, si se pidió, y la comparación, si la hay. Devuelve el código de salida."""
    if argumentos.json:
        print(json.dumps(resumen | {"comparacion": comparacion and comparacion.model_dump()}), flush=True)
    if comparacion is None:
        return 0
    salida = sys.stderr if argumentos.json else sys.stdout
    nombre = argumentos.comparar[0] if argumentos.comparar else "la pesada de referencia"
    escribir(f"\nCasos comparados con {nombre}: {len(comparacion.comunes)}.", salida)
    if comparacion.sin_pareja:
        escribir(f"Sin comparar, por faltar en una o haberse editado: {len(comparacion.sin_pareja)}.", salida)
    for caso, fallos in comparacion.mejoras.items():
        escribir(f"Mejora {caso}. Antes: {'; '.join(fallos)}", salida)
    for caso, fallos in comparacion.regresiones.items():
        escribir(f"REGRESIÓN en {caso}: {'; '.join(fallos)}", salida)
    if not comparacion.regresiones:
        escribir("Sin regresiones.", salida)
    return 1 if comparacion.regresiones else 0


def _exigir_comunes(antes: "Pesada", huellas: list[tuple[str, str]]) -> None:
    if not any((nota.caso, nota.huella) in huellas for nota in antes.notas):
        raise EntradaInvalida(
            "Las dos pesadas no comparten ningún caso sin editar: pesa los mismos en ambas."
        )
