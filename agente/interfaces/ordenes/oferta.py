"""`agente oferta`: sopesa las ofertas una a una, y deja sus informes, sus cartas y su clasificación."""

import glob
import json
import os
import re
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from dataclasses import replace
from itertools import count
from pathlib import Path

from agente._errores import EntradaInvalida
from agente._rutas import reservar_archivo
from agente.empleo import Candidatura, Informe
from agente.empleo.archivos import MAX_BYTES, leer_archivo, leer_bytes
from agente.empleo.archivos.lote import Leida, leer_ofertas, ofertas_en
from agente.interfaces.ordenes.oferta_clasificacion import Fila, como_hoja, mostrar_clasificacion
from agente.interfaces.terminal import escribir, mostrar
from agente.interfaces.texto import inofensivo, tropieza
from agente.interfaces.texto_oferta import matizar, mostrar_informe
from agente.modelo import Cliente, vivo_si_hay

FORMATOS = "texto, PDF, DOCX, ODT, RTF, HTML o JSON Resume"
_OFERTAS = (
    "un documento, una página guardada, un correo, una carpeta o una hoja con una oferta por fila; "
    "con «-», o sin ninguno, la entrada estándar"
)
_LIMITES = ("turnos", "tokens", "segundos")


def configurar(orden: ArgumentParser) -> None:
    orden.add_argument("ofertas", nargs="*", metavar="ARCHIVO", help=_OFERTAS)
    orden.add_argument("--cv", required=True, metavar="ARCHIVO", help=FORMATOS)
    orden.add_argument("--reglas", action="store_true", help="usa solo las reglas aunque haya un modelo")
    orden.add_argument("--clasificacion", action="store_true", help="muestra solo la clasificación")
    orden.add_argument("--csv", type=Path, metavar="ARCHIVO", help="guarda la clasificación en un CSV nuevo")
    orden.add_argument("--cartas", type=Path, metavar="CARPETA", help="guarda cada carta, sin pisar nada")
    opciones(orden)


def opciones(orden: ArgumentParser) -> None:
    """Las que lee `presentar`."""
    orden.add_argument("--json", action="store_true", help="una línea de JSON por oferta")
    orden.add_argument("--traza", type=Path, metavar="ARCHIVO", help="hilo y traza, en un JSON nuevo")
    for limite in _LIMITES:
        orden.add_argument(f"--{limite}", type=_positivo, metavar="N", help="límite por oferta")


def _positivo(texto: str) -> int:
    if not (texto.isdecimal() and 0 < int(texto) <= 10**9):
        raise ArgumentTypeError("debe ser un número entero entre 1 y mil millones")
    return int(texto)


def ejecutar(argumentos: Namespace) -> int:
    nombres = [nombre for patron in argumentos.ofertas for nombre in _expandir(patron)] or ["-"]
    if [*nombres, argumentos.cv].count("-") > 1:
        raise EntradaInvalida("La entrada estándar («-») sirve para un documento: pasa el otro como archivo.")
    curriculum = leer_cv(argumentos.cv)
    lote = [Fila(*leida) for nombre in nombres for leida in _leer_ofertas(nombre)]
    if argumentos.traza and len(lote) > 1:
        raise EntradaInvalida("--traza guarda una sola oferta. Con varias usa --json, que lleva cada traza.")
    cliente = None if argumentos.reglas else vivo_si_hay()
    try:  # las salidas se preparan antes de gastar nada
        if argumentos.cartas:
            argumentos.cartas.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise EntradaInvalida(f"No puedo crear {argumentos.cartas}: elige otra carpeta.") from error
    if argumentos.csv:
        reservar_archivo(argumentos.csv, "--csv")
    try:
        _sopesar(lote, curriculum, cliente, argumentos)
    finally:  # tras un Ctrl+C, lo ya pagado también se clasifica
        if argumentos.csv:
            argumentos.csv.write_bytes(como_hoja(lote))
        if len(lote) > 1 or argumentos.clasificacion:
            mostrar_clasificacion(lote, sys.stderr if argumentos.json else sys.stdout)
    if any(fila.error for fila in lote):
        return 2
    informes = [fila.informe for fila in lote]
    return 0 if all(i and i.encaje and not (i.fin and tropieza(i.fin)) for i in informes) else 1


def _sopesar(lote: list[Fila], cv: str, cliente: Cliente | None, argumentos: Namespace) -> None:
    averia, salto = "", "" if argumentos.clasificacion else "\n"
    for n, fila in enumerate(lote, 1):
        if len(lote) > 1 and not averia:
            escribir(f"{salto}[{n}/{len(lote)}] {fila.nombre}", sys.stderr)
        try:
            candidatura = None if fila.error or averia else Candidatura(fila.texto, cv, cliente)
        except EntradaInvalida as error:
            candidatura, fila.error = None, str(error)
        if candidatura is None:  # un archivo malo no hace perder los demás
            if fila.error:
                escribir(f"Error: {fila.error}", sys.stderr)
            if argumentos.json:
                _en_json(fila.nombre, {"encaje": None, "error": fila.error or averia})
            continue
        fila.informe = informe = presentar(candidatura, fila.nombre, argumentos)
        if argumentos.cartas and informe.carta:
            fila.carta = _guardar_carta(informe.carta, fila.nombre, argumentos.cartas)
        # La primera petición no lleva la oferta: si falla, fallará con todas.
        if cliente and informe.fin and informe.fin.motivo == "error" and not informe.fin.tokens and lote[n:]:
            averia = f"No se intentó, porque el modelo no responde. {informe.fin.texto}"
            escribir("No intento las que quedan. Con --reglas se clasifican sin modelo.", sys.stderr)


def presentar(candidatura: Candidatura, nombre: str, argumentos: Namespace) -> Informe:
    topes = {n: valor for n in _LIMITES if (valor := getattr(argumentos, n))}
    candidatura.limites = replace(candidatura.limites, **topes)
    if argumentos.traza:
        reservar_archivo(argumentos.traza, "--traza")
    sin_carta = argumentos.clasificacion and not (argumentos.cartas or argumentos.json or argumentos.traza)
    try:
        for evento in candidatura.pasos():
            if not argumentos.clasificacion or tropieza(evento):
                mostrar(matizar(evento), sys.stderr)
            if sin_carta and candidatura.expediente.valoraciones:
                break  # no se paga una carta que nadie va a leer
    finally:
        if argumentos.traza:
            candidatura.estado.guardar(argumentos.traza)
    informe = candidatura.informe()
    if argumentos.json:
        _en_json(nombre, informe.model_dump(mode="json"))
    elif not argumentos.clasificacion:
        mostrar_informe(informe, ajustar_carta=sys.stdout.isatty())
    return informe


def _guardar_carta(carta: str, nombre: str, carpeta: Path) -> str:
    sin_extension = re.sub(r"\.\w+(?=:|$)", "", Path(nombre).name)
    base = "-".join(["carta", *re.findall(r"\w+", sin_extension)])[:60]
    rutas = (carpeta / f"{base}{f'_{copia}' if copia > 1 else ''}.txt" for copia in count(1))
    with next(ruta for ruta in rutas if not ruta.exists()).open("x", encoding="utf-8") as archivo:
        archivo.write(inofensivo(carta) + "\n")
    return archivo.name


def _expandir(patron: str) -> list[str]:
    """Las terminales de Windows entregan `ofertas/*.txt` tal cual."""
    return [patron] if os.path.lexists(patron) else sorted(glob.glob(patron)) or [patron]


def leer_cv(nombre: str) -> str:
    if nombre == "-":
        return leer_bytes(_entrada_estandar(), "entrada estándar", avisar=_avisar)
    return leer_archivo(nombre, avisar=_avisar)


def _leer_ofertas(nombre: str) -> list[Leida]:
    if nombre != "-":
        return leer_ofertas(nombre, _avisar)
    try:
        leidas = ofertas_en(_entrada_estandar(), "entrada estándar", _avisar)
    except EntradaInvalida as error:
        return [Leida("-", "", str(error))]
    return [leida._replace(nombre=leida.nombre.replace("entrada estándar", "-")) for leida in leidas]


def _entrada_estandar() -> bytes:
    if sys.stdin is None:
        raise EntradaInvalida("La entrada estándar está cerrada: pasa el documento como archivo.")
    if sys.stdin.isatty():
        escribir("Pega el texto y termina con Ctrl+D (en Windows, Ctrl+Z e Intro).", sys.stderr)
    return sys.stdin.buffer.read(MAX_BYTES + 1)


def _en_json(nombre: str, datos: dict[str, object]) -> None:
    print(json.dumps({"archivo": nombre} | datos), flush=True)


def _avisar(aviso: str) -> None:
    escribir(f"Aviso: {aviso}", sys.stderr)
