"""`grabar`: le pregunta al modelo configurado y guarda lo que contesta."""

import shutil
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from types import MappingProxyType

from agente.interfaces import escribir
from agente.modelo.cinta import Cinta
from taller import RAIZ, entorno
from taller.errores import Fallo
from taller.lecciones.ejecucion import Ejecucion, Muestra, correr, correr_orden
from taller.lecciones.ejecutar import guardar_salidas
from taller.lecciones.ruta import Leccion, elegir

# Las grabaciones que no son de una lección, y la orden de `agente` que las usa.
ORDENES = MappingProxyType({"demo": ("demo",), "bascula": ("bascula", "--fuente", "grabacion")})


def grabar(nombres: Sequence[str], *, nuevas: bool = False, raiz: Path = RAIZ) -> int:
    elegidas = [Leccion(n, raiz=raiz) if n in ORDENES else elegir([n], raiz)[0] for n in nombres]
    modelo = entorno.del_modelo()
    for leccion in elegidas:
        escribir(f"Grabando {leccion.nombre} con {modelo['AGENTE_MODELO']}…")
        _grabar_una(leccion, modelo, nuevas)
    escribir("Relee el texto que comenta estas respuestas: puede que ya no diga lo que muestran las salidas.")
    return 0


def sobrantes(ruta: Path, uso: set[Muestra]) -> list[Muestra]:
    """Las respuestas de una grabación que nadie pidió."""
    tomas = Cinta.cargar(ruta).tomas if ruta.exists() else {}
    todas = [(ruta.stem, clave, n) for clave, toma in tomas.items() for n in range(len(toma.respuestas))]
    return [muestra for muestra in todas if muestra not in uso]


def _grabar_una(leccion: Leccion, modelo: Mapping[str, str], nuevas: bool) -> None:
    """Sin `nuevas` se empieza de cero la grabación principal; las demás que use solo se amplían."""
    destino = leccion.grabacion.parent
    destino.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as temporal:
        # Con `nuevas`, cada respuesta se guarda según llega: un fallo no hace perder lo ya pagado.
        carpeta = destino if nuevas else Path(shutil.copytree(destino, Path(temporal, "ensayo")))
        if not nuevas:
            (carpeta / leccion.grabacion.name).unlink(missing_ok=True)
        lugar = {"AGENTE_GRABACIONES": str(carpeta)}
        _recorrer(leccion, {**modelo, **lugar, "AGENTE_GRABAR": "nuevas" if nuevas else "todo"})

        # Nada se sustituye hasta ver que lo grabado basta para repetirlo todo sin modelo.
        repeticiones = _recorrer(leccion, lugar)
        uso = {muestra for repeticion in repeticiones for muestra in repeticion.uso}
        for ruta in sorted({leccion.grabacion, *leccion.grabaciones()}):
            _podar(carpeta / ruta.name, ruta, uso)
    if leccion.nombre not in ORDENES:
        guardar_salidas(leccion, repeticiones[0].cuaderno)


def _recorrer(leccion: Leccion, ajustes: Mapping[str, str]) -> list[Ejecucion]:
    """Todo lo que usa esta grabación. Se detiene en el primer fallo."""
    hechas = []
    for ejecucion in _ejecuciones(leccion, ajustes):
        if causa := next(iter(ejecucion.sin_grabar), ejecucion.error):
            fase = "grabar" if ajustes.get("AGENTE_GRABAR") else "reproducir"
            raise Fallo(f"No se pudo {fase} {leccion.nombre}, y lo que ya había se conserva: {causa}")
        hechas.append(ejecucion)
    return hechas


def _ejecuciones(leccion: Leccion, ajustes: Mapping[str, str]) -> Iterator[Ejecucion]:
    if leccion.nombre in ORDENES:
        yield correr_orden(ORDENES[leccion.nombre], ajustes=ajustes, raiz=leccion.raiz)
        return
    for parametros in [{}, *leccion.variantes()]:
        yield correr(leccion, ajustes=ajustes, parametros=parametros)


def _podar(candidata: Path, destino: Path, uso: set[Muestra]) -> None:
    """Deja en `destino` solo las respuestas usadas. Se sirven en orden, así que sobran las últimas."""
    if not candidata.exists():
        destino.unlink(missing_ok=True)
        escribir(f"{destino.stem} no le pide nada al modelo: no necesita grabación.")
        return
    cinta, sobran = Cinta.cargar(candidata), sobrantes(candidata, uso)
    for _, clave, muestra in sobran:
        del cinta.tomas[clave].respuestas[muestra:]
    cinta.tomas = {clave: toma for clave, toma in cinta.tomas.items() if toma.respuestas}
    cinta.guardar(destino)
    quedan = sum(len(toma.respuestas) for toma in cinta.tomas.values())
    escribir(f"{destino.name}: respuestas guardadas, {quedan}; descartadas por no usarse, {len(sobran)}.")
