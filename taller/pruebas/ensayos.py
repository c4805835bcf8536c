"""Las comprobaciones que ejecutan una lección. Cada una da los problemas que encuentra."""

from pathlib import Path

from taller.lecciones import cuaderno
from taller.lecciones.ejecucion import Ejecucion, correr
from taller.lecciones.grabar import sobrantes
from taller.lecciones.ruta import Leccion
from taller.pruebas.convenciones import parametros
from taller.pruebas.correctores import con_respuestas

_PLAZO = 600  # por celda: solo para que un cuelgue no deje las pruebas esperando sin fin


def ensayar(leccion: Leccion) -> list[Ejecucion]:
    """Una pasada de papermill con los parámetros inyectados y todas las respuestas, y otra por variante."""
    original = cuaderno.leer(leccion.cuaderno)
    completo = con_respuestas(original, leccion.erroneas())
    return [
        correr(leccion, completo, parametros=parametros(original), plazo=_PLAZO),
        *(correr(leccion, parametros=variante, plazo=_PLAZO) for variante in leccion.variantes()),
    ]


def mal_grabado(grabacion: Path, ejecuciones: list[Ejecucion]) -> list[str]:
    """Las peticiones que no están grabadas y las respuestas grabadas que nadie pide."""
    problemas = [error for ejecucion in ejecuciones for error in ejecucion.sin_grabar]
    uso = {muestra for ejecucion in ejecuciones for muestra in ejecucion.uso}
    if grabacion.exists() and not any(nombre == grabacion.stem for nombre, _, _ in uso):
        problemas.append(f"nadie usa {grabacion.name}: bórrala")
    elif sobran := sobrantes(grabacion, uso):
        remedio = f"python curso.py grabar {grabacion.stem} --nuevas"
        problemas.append(f"{grabacion.name} tiene respuestas sin usar ({len(sobran)}): «{remedio}» las quita")
    return problemas
