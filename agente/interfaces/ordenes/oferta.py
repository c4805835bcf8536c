"""`agente demo`, `agente oferta` y `agente cv`."""

import glob
import json
import os
import sys
from argparse import ArgumentTypeError, Namespace
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from agente._errores import EntradaInvalida
from agente._rutas import reservar_archivo
from agente.interfaces.ordenes.oferta_lote import Lote
from agente.interfaces.terminal import escribir, mostrar
from agente.interfaces.texto import inofensivo

if TYPE_CHECKING:
    from agente.empleo import Candidatura, Informe
    from agente.empleo.archivos.lote import Leida
    from agente.modelo import Cliente

_FORMATOS = "texto, PDF, DOCX, ODT, RTF, HTML o JSON Resume"


def configurar(ordenes: Any) -> None:
    demo = ordenes.add_parser("demo", help="la oferta de muestra, a través del bucle")
    demo.add_argument("--grabacion", action="store_true", help="usa la grabación aunque haya un modelo")
    demo.set_defaults(ejecutar=_demo, clasificacion=False)
    oferta = ordenes.add_parser("oferta", help="sopesa ofertas frente a tu CV y redacta la carta")
    oferta.add_argument(
        "ofertas",
        nargs="*",
        metavar="ARCHIVO",
        help="un documento, una página guardada, un correo, una carpeta o una hoja con una oferta por fila; "
        "con «-», o sin ninguno, la entrada estándar",
    )
    oferta.add_argument("--cv", required=True, metavar="ARCHIVO", help=_FORMATOS)
    oferta.add_argument("--reglas", action="store_true", help="usa solo las reglas aunque haya un modelo")
    oferta.add_argument("--clasificacion", action="store_true", help="muestra solo la clasificación")
    oferta.add_argument("--csv", type=Path, metavar="ARCHIVO", help="guarda la clasificación en un CSV nuevo")
    oferta.add_argument(
        "--cartas", type=Path, metavar="CARPETA", help="guarda ahí cada carta, sin pisar nada"
    )
    oferta.set_defaults(ejecutar=_oferta)
    cv = ordenes.add_parser("cv", help="enseña cómo se ha leído tu CV")
    cv.add_argument("cv", metavar="ARCHIVO", help=_FORMATOS)
    cv.add_argument("--texto", action="store_true", help="solo el texto que se ha sacado del archivo")
    cv.set_defaults(ejecutar=_cv)
    for orden in (demo, oferta):
        orden.add_argument("--json", action="store_true", help="una línea de JSON por oferta")
        orden.add_argument(
            "--traza", type=Path, metavar="ARCHIVO", help="guarda el hilo y la traza en un JSON nuevo"
        )
        orden.add_argument("--turnos", type=positivo, metavar="N", help="límite de turnos por oferta")
        orden.add_argument("--tokens", type=positivo, metavar="N", help="límite de tokens por oferta")
        orden.add_argument("--segundos", type=positivo, metavar="N", help="límite de tiempo por oferta")


def positivo(texto: str) -> int:
    if not (texto.isdecimal() and 0 < int(texto) <= 10**9):
        raise ArgumentTypeError("debe ser un número entero entre 1 y mil millones")
    return int(texto)


def _demo(argumentos: Namespace) -> int:
    from agente.empleo import Candidatura
    from agente.modelo import conectar, grabacion

    cliente = grabacion("demo") if argumentos.grabacion else conectar("demo")
    escribir("Oferta y CV de muestra: la empresa y la persona son ficticias.", sys.stderr)
    return 0 if _presentar(Candidatura.de_muestra(cliente), "o1.txt", argumentos).completo else 1


def _cv(argumentos: Namespace) -> int:
    from agente.empleo.reglas import leer_perfil
    from agente.interfaces.terminal_oferta import mostrar_perfil

    texto = _leer_cv(argumentos.cv)
    if argumentos.texto:
        print(inofensivo(texto))
    else:
        mostrar_perfil(leer_perfil(texto))
    return 0


def _oferta(argumentos: Namespace) -> int:
    from agente.modelo import vivo_si_hay

    nombres = [nombre for patron in argumentos.ofertas for nombre in _expandir(patron)] or ["-"]
    if [*nombres, argumentos.cv].count("-") > 1:
        raise EntradaInvalida(
            "La entrada estándar («-») solo sirve para un documento: pasa el otro como archivo."
        )
    cv = _leer_cv(argumentos.cv)
    ofertas = [oferta for nombre in nombres for oferta in _leer_ofertas(nombre)]
    if argumentos.traza and len(ofertas) > 1:
        raise EntradaInvalida(
            "--traza guarda una sola oferta. Con varias usa --json, que incluye cada traza."
        )
    cliente = None if argumentos.reglas else vivo_si_hay()
    lote = Lote([oferta.nombre for oferta in ofertas], csv=argumentos.csv, cartas=argumentos.cartas)
    try:
        _sopesar(ofertas, cv, cliente, lote, argumentos)
    finally:  # tras un Ctrl+C, lo ya pagado también se clasifica
        lote.guardar_csv()
        if len(ofertas) > 1 or argumentos.clasificacion:
            lote.mostrar(sys.stderr if argumentos.json else sys.stdout)
    if lote.ilegibles:
        return 2
    acabados = [i.completo or (i.encaje and i.fin is None) for i in lote.informes.values()]
    return 0 if all(acabados) and len(acabados) == len(ofertas) else 1


def _sopesar(
    ofertas: "list[Leida]", cv: str, cliente: "Cliente | None", lote: Lote, argumentos: Namespace
) -> None:
    from agente.empleo import Candidatura

    averia = ""
    for n, (nombre, texto, error) in enumerate(ofertas):
        if len(ofertas) > 1 and not averia:
            salto = "" if argumentos.clasificacion else "\n"
            escribir(f"{salto}[{n + 1}/{len(ofertas)}] {nombre}", sys.stderr)
        if not (error or averia):
            try:
                candidatura = Candidatura(texto, cv, cliente)
            except EntradaInvalida as rechazo:
                error = str(rechazo)
        if error:  # un archivo malo no hace perder los demás
            lote.ilegibles.add(n)
            escribir(f"Error: {error}", sys.stderr)
        if error or averia:
            if argumentos.json:
                print(json.dumps({"archivo": nombre, "encaje": None, "error": error or averia}), flush=True)
            continue
        informe = _presentar(candidatura, nombre, argumentos)
        lote.anotar(n, informe)
        # La primera petición no lleva la oferta: si falla, fallará con todas.
        if cliente and informe.fin and informe.fin.motivo == "error" and not informe.fin.tokens:
            averia = f"No se intentó, porque el modelo no responde. {informe.fin.texto}"
            if n + 1 < len(ofertas):
                escribir("No intento las que quedan. Con --reglas se clasifican sin modelo.", sys.stderr)


def _expandir(patron: str) -> list[str]:
    """Las terminales de Windows entregan `ofertas/*.txt` tal cual."""
    return [patron] if os.path.lexists(patron) else sorted(glob.glob(patron)) or [patron]


def _avisar(aviso: str) -> None:
    escribir(f"Aviso: {aviso}", sys.stderr)


def _leer_cv(nombre: str) -> str:
    from agente.empleo.archivos import leer_archivo, leer_bytes

    if nombre == "-":
        return leer_bytes(_entrada_estandar(), "entrada estándar", avisar=_avisar)
    return leer_archivo(nombre, avisar=_avisar)


def _leer_ofertas(nombre: str) -> "list[Leida]":
    from agente.empleo.archivos.lote import Leida, leer_ofertas, ofertas_en

    if nombre != "-":
        return leer_ofertas(nombre, _avisar)
    try:
        ofertas = ofertas_en(_entrada_estandar(), "entrada estándar", _avisar)
    except EntradaInvalida as error:
        return [Leida("-", "", str(error))]
    return [oferta._replace(nombre=oferta.nombre.replace("entrada estándar", "-")) for oferta in ofertas]


def _entrada_estandar() -> bytes:
    from agente.empleo.archivos import MAX_BYTES

    if sys.stdin is None:
        raise EntradaInvalida("La entrada estándar está cerrada: pasa el documento como archivo.")
    if sys.stdin.isatty():
        escribir("Pega el texto y termina con Ctrl+D (en Windows, Ctrl+Z e Intro).", sys.stderr)
    return sys.stdin.buffer.read(MAX_BYTES + 1)


def _presentar(candidatura: "Candidatura", nombre: str, argumentos: Namespace) -> "Informe":
    from agente.interfaces.terminal_oferta import mostrar_informe

    topes = {n: valor for n in ("turnos", "tokens", "segundos") if (valor := getattr(argumentos, n))}
    candidatura.limites = replace(candidatura.limites, **topes)
    if argumentos.traza:
        reservar_archivo(argumentos.traza, "--traza")
    sin_carta = argumentos.clasificacion and not (argumentos.cartas or argumentos.json or argumentos.traza)
    try:
        for evento in candidatura.pasos():
            if not argumentos.clasificacion or (evento.tipo == "fin" and evento.motivo != "terminado"):
                mostrar(evento, sys.stderr)
            if sin_carta and candidatura.expediente.valoraciones:
                break  # no se paga una carta que nadie va a leer
    finally:
        if argumentos.traza:
            candidatura.estado.guardar(argumentos.traza)
    informe = candidatura.informe()
    if argumentos.json:
        print(json.dumps({"archivo": nombre} | informe.model_dump(mode="json")), flush=True)
    elif not argumentos.clasificacion:
        mostrar_informe(informe, ajustar_carta=sys.stdout.isatty())
    return informe
