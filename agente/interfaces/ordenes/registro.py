"""`agente registro`: lo que anotó la compuerta de cualquier agente, y cómo zanjar lo que quedó incierto."""

import json
import sys
from argparse import ArgumentParser, Namespace
from typing import Any

from agente._errores import EntradaInvalida
from agente._rutas import usuario
from agente.interfaces.aprobacion import mostrar_desenlace, mostrar_registro
from agente.interfaces.receta import cargar
from agente.interfaces.terminal import escribir
from agente.interfaces.texto import exigir_utf8
from agente.modelo import guion, vivo_si_hay
from agente.motor import Compuerta, Propuesta, pausar
from agente.motor.compuerta.sellos import retrato


def configurar(orden: ArgumentParser) -> None:
    orden.add_argument("agente", metavar="MÓDULO:crear", help="por ejemplo, tienda:crear")
    opciones(orden, orden)


def ejecutar(argumentos: Namespace) -> int:
    validar(argumentos)
    receta = cargar(argumentos.agente)
    # No se le pregunta nada, pero `crear` puede elegir sus datos según el cliente: va el del chat.
    cliente = vivo_si_hay() or receta.junto("sin_modelo", guion)()
    agente = receta.crear(cliente, pausar, argumentos.quien or usuario())
    if compuerta := agente.compuerta:
        compuerta.adoptar(agente.datos)
    if not (compuerta and compuerta.registro.ruta):
        raise EntradaInvalida(
            "Este agente no guarda su registro en disco: dale a su Compuerta registro=Registro(ruta)."
        )
    return atender(compuerta, argumentos)


def opciones(orden: ArgumentParser, accion: Any) -> None:
    """Las que lee `atender`. `accion` es el grupo en que va --zanjar."""
    accion.add_argument("--zanjar", type=int, metavar="N", help="aclara una propuesta que quedó incierta")
    orden.add_argument("--hecha", choices=["sí", "si", "no"], help="tu palabra, si al zanjar no basta releer")
    orden.add_argument("--quien", default="", metavar="NOMBRE", help="para el registro (tu usuario)")
    orden.add_argument("--json", action="store_true", help="el resultado, en JSON")


def validar(argumentos: Namespace) -> None:
    exigir_utf8(argumentos.quien, "--quien")
    if argumentos.hecha and argumentos.zanjar is None:
        raise EntradaInvalida("--hecha va con --zanjar: --zanjar 3 --hecha no.")


def atender(compuerta: Compuerta, argumentos: Namespace) -> int:
    """Enseña el registro o, con --zanjar, cómo queda esa propuesta. Da 1 si sigue incierta."""
    zanja, hecha = argumentos.zanjar is not None, argumentos.hecha and argumentos.hecha != "no"
    propuestas = (
        [compuerta.zanjar(argumentos.zanjar, hecha, argumentos.quien)] if zanja else list(compuerta.registro)
    )
    if argumentos.json:
        print(json.dumps([en_json(propuesta) for propuesta in propuestas]))
    elif zanja:
        mostrar_desenlace(propuestas[0])
    elif propuestas:
        mostrar_registro(propuestas, horas=True)
    else:
        escribir("El registro está vacío: nadie ha propuesto aún ninguna escritura.")
    if sigue := zanja and propuestas[0].situacion == "incierta":
        escribir("Releer no lo aclara. Si tú lo sabes, añade --hecha sí o --hecha no.", sys.stderr)
    return int(sigue)


def en_json(propuesta: Propuesta) -> dict[str, Any]:
    return dict(retrato(propuesta)) | {"situacion": propuesta.situacion}
