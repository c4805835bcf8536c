"""`ejecutar`: renueva las salidas guardadas en los cuadernos."""

from collections.abc import Sequence

from agente.interfaces import escribir
from taller.lecciones import cuaderno, fotos
from taller.lecciones.cuaderno import Cuaderno
from taller.lecciones.ejecucion import correr
from taller.lecciones.ruta import Leccion


def ejecutar(elegidas: Sequence[Leccion]) -> int:
    """Siempre con las grabaciones. El cuaderno que falla se queda como estaba."""
    fallos = 0
    for leccion in elegidas:
        ejecucion = correr(leccion)
        if ejecucion.error:
            fallos += 1
            escribir(f"{leccion.nombre}: FALLA y no se guarda; {ejecucion.error}")
            continue
        guardar_salidas(leccion, ejecucion.cuaderno)
        escribir(f"{leccion.nombre}: salidas guardadas ({ejecucion.segundos:.0f} s).")
        if ejecucion.sin_grabar:
            escribir(f"  Ojo: {ejecucion.sin_grabar[0]}")
    return 1 if fallos else 0


def guardar_salidas(leccion: Leccion, ejecutado: Cuaderno) -> None:
    limpio = cuaderno.limpiar(ejecutado)
    if fotos.poner(limpio, leccion):
        escribir(f"Hay un widget sin foto para el libro: «python curso.py capturas {leccion.numero}».")
    cuaderno.guardar(limpio, leccion.cuaderno)
