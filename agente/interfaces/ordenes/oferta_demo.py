"""`agente demo`: la oferta de muestra, a través del bucle."""

import sys
from argparse import ArgumentParser, Namespace

from agente.empleo import Candidatura
from agente.interfaces.ordenes.oferta import opciones, presentar
from agente.interfaces.terminal import escribir
from agente.modelo import conectar, grabacion


def configurar(orden: ArgumentParser) -> None:
    orden.add_argument("--grabacion", action="store_true", help="usa la grabación aunque haya un modelo")
    orden.set_defaults(clasificacion=False)
    opciones(orden)


def ejecutar(argumentos: Namespace) -> int:
    cliente = grabacion("demo") if argumentos.grabacion else conectar("demo")
    escribir("Oferta y CV de muestra: la empresa y la persona son ficticias.", sys.stderr)
    return 0 if presentar(Candidatura.de_muestra(cliente), "o1.txt", argumentos).completo else 1
