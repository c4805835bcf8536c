"""`python -m taller ORDEN` es `python curso.py ORDEN` en el entorno actual, sin instalar nada."""

import sys
from argparse import Namespace
from pathlib import Path

from agente import EntradaInvalida
from taller import RAIZ
from taller.arranque.ordenes import analizar
from taller.errores import Fallo, atender
from taller.lecciones.ruta import elegir


def _despachar(a: Namespace) -> int:
    """Cada orden importa solo lo suyo: papermill o playwright tardan segundos en cargar."""
    if a.orden in ("probar", "mutar", "grabar") and not (RAIZ / "tests").is_dir():
        raise Fallo("Esta copia se repartió sin las pruebas. Para ver tu avance: python curso.py validar")
    match a.orden:
        case "abrir":
            from taller.lecciones.abrir import abrir

            return abrir(elegir([a.leccion])[0], puerto=a.puerto, navegador=not a.sin_navegador)
        case "agente":
            from agente.interfaces.cli import main

            return main(a.resto)
        case "probar":
            from taller.pruebas.probar import probar

            return probar(a.lecciones, lentas=a.lentas)
        case "modelo":
            from taller.modelo.servir import modelo

            return modelo(a.puerto, pequeno=a.pequeno)
        case "validar":
            return _validar(a)
        case "exportar":
            from taller.clase.exportar import exportar

            return exportar(a.destino)
        case "mutar":
            from taller.pruebas.mutar import mutar

            return mutar(elegir(a.lecciones))
        case "ejecutar":
            from taller.lecciones.ejecutar import ejecutar

            return ejecutar(elegir(a.lecciones))
        case "grabar":
            from taller.lecciones.grabar import grabar

            return grabar(a.lecciones, nuevas=a.nuevas)
        case "libro":
            from taller.libro.construir import construir

            return construir()
        case "capturas":
            from taller.libro.capturas import capturas

            return capturas(elegir(a.lecciones))
        case "enlaces":
            from taller.libro.enlaces import enlaces

            return enlaces(a.url)
    print("El curso está preparado.")
    return 0


def _validar(a: Namespace) -> int:
    from taller.clase.notas import corregir_clase
    from taller.clase.validar import Encargo, validar

    plazo = (1800 if a.vivo else Encargo.plazo) if a.plazo is None else a.plazo
    if a.entregas is None:
        if a.csv or a.nivel is not None:
            raise EntradaInvalida("--csv y --nivel son para una clase: añade --entregas CARPETA.")
        return validar(elegir(a.lecciones), Encargo(a.vivo, a.copia, a.guardar, plazo, a.p, a.json))
    if a.vivo or a.copia or a.guardar or a.p or a.json:
        raise EntradaInvalida("--entregas solo admite, además de las lecciones, --csv, --nivel y --plazo.")
    return corregir_clase(a.entregas, elegir(a.lecciones), a.csv or Path("avance.csv"), plazo, a.nivel)


raise SystemExit(atender(lambda: _despachar(analizar(sys.argv[1:]))))
