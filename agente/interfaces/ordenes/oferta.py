"""Las opciones de `agente demo`, `agente oferta` y `agente cv`. Lo que hacen está en oferta_lote.py."""

from argparse import ArgumentTypeError, Namespace
from pathlib import Path
from typing import Any

_FORMATOS = "texto, PDF, DOCX, ODT, RTF, HTML o JSON Resume"
_OFERTAS = (
    "un documento, una página guardada, un correo, una carpeta o una hoja con una oferta por fila; "
    "con «-», o sin ninguno, la entrada estándar"
)


def configurar(ordenes: Any) -> None:
    demo = ordenes.add_parser("demo", help="la oferta de muestra, a través del bucle")
    demo.add_argument("--grabacion", action="store_true", help="usa la grabación aunque haya un modelo")
    demo.set_defaults(ejecutar=_ejecutar, orden="demo", clasificacion=False)
    oferta = ordenes.add_parser("oferta", help="sopesa ofertas frente a tu CV y redacta la carta")
    oferta.add_argument("ofertas", nargs="*", metavar="ARCHIVO", help=_OFERTAS)
    oferta.add_argument("--cv", required=True, metavar="ARCHIVO", help=_FORMATOS)
    oferta.add_argument("--reglas", action="store_true", help="usa solo las reglas aunque haya un modelo")
    oferta.add_argument("--clasificacion", action="store_true", help="muestra solo la clasificación")
    oferta.add_argument("--csv", type=Path, metavar="ARCHIVO", help="guarda la clasificación en un CSV nuevo")
    oferta.add_argument("--cartas", type=Path, metavar="CARPETA", help="guarda cada carta, sin pisar nada")
    oferta.set_defaults(ejecutar=_ejecutar, orden="oferta")
    cv = ordenes.add_parser("cv", help="enseña cómo se ha leído tu CV")
    cv.add_argument("cv", metavar="ARCHIVO", help=_FORMATOS)
    cv.add_argument("--texto", action="store_true", help="solo el texto que se ha sacado del archivo")
    cv.set_defaults(ejecutar=_ejecutar, orden="cv")
    for orden in (demo, oferta):
        orden.add_argument("--json", action="store_true", help="una línea de JSON por oferta")
        orden.add_argument("--traza", type=Path, metavar="ARCHIVO", help="hilo y traza, en un JSON nuevo")
        for limite in ("turnos", "tokens", "segundos"):
            orden.add_argument(f"--{limite}", type=_positivo, metavar="N", help="límite por oferta")


def _positivo(texto: str) -> int:
    if not (texto.isdecimal() and 0 < int(texto) <= 10**9):
        raise ArgumentTypeError("debe ser un número entero entre 1 y mil millones")
    return int(texto)


def _ejecutar(argumentos: Namespace) -> int:
    from agente.interfaces.ordenes import oferta_lote  # carga el SDK, que `--help` no necesita

    return int(getattr(oferta_lote, argumentos.orden)(argumentos))
