"""`mutar`: enseña lo que contesta cada corrector a los mutantes de su solución."""

from collections.abc import Sequence
from itertools import groupby

from agente.interfaces import escribir
from taller.errores import Fallo
from taller.lecciones import cuaderno
from taller.lecciones.ejecucion import correr
from taller.lecciones.ejercicios import ejercicios
from taller.lecciones.ruta import Leccion
from taller.pruebas.correctores import Intento, con_respuestas, intentos


def mutar(elegidas: Sequence[Leccion]) -> int:
    """Ninguna prueba sabe si una pista es verdad: aquí salen todas, para leerlas."""
    problemas = []
    for leccion in elegidas:
        original = cuaderno.leer(leccion.cuaderno)
        ejecucion = correr(leccion, con_respuestas(original, leccion.erroneas()), plazo=600)
        if ejecucion.error:
            raise Fallo(f"{leccion.nombre} no llega al final: {ejecucion.error}")
        soluciones = {ejercicio.id: ejercicio.solucion for ejercicio in ejercicios(original)}
        for id, grupo in groupby(intentos(ejecucion.cuaderno), lambda intento: intento.id):
            probados = list(grupo)
            _mostrar(id, soluciones[id], [intento for intento in probados if intento.mutante])
            problemas += [intento.problema for intento in probados if intento.problema]
    print("", *problemas or ["Cada respuesta recibe el veredicto que merece."], sep="\n")
    return 1 if problemas else 0


def _mostrar(id: str, solucion: str, mutantes: Sequence[Intento]) -> None:
    print(f"\nEjercicio {id}: {len(mutantes)} mutantes")
    for n, linea in enumerate(solucion.splitlines(), 1):
        print(f"  L{n:<3}{linea}")
    por_pista: dict[str, list[str]] = {}
    for mutante in mutantes:
        por_pista.setdefault(mutante.salio.removeprefix(f"Ejercicio {id}: "), []).append(mutante.nombre)
    for pista, nombres in por_pista.items():
        print("", *(f"  {nombre}" for nombre in nombres), sep="\n")
        escribir(pista, rotulo="      » ")
