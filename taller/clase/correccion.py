"""Corregir los ejercicios de un cuaderno, pase lo que pase en las celdas que no necesitan."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from agente import EntradaInvalida
from agente.interfaces.texto import abreviar
from taller.clase.sin_modelo import necesitan_modelo
from taller.lecciones import cuaderno, en_el_kernel
from taller.lecciones.cuaderno import Celda, Cuaderno
from taller.lecciones.ejecucion import correr, describir
from taller.lecciones.ejercicios import ejercicios
from taller.lecciones.ruta import Leccion
from taller.lecciones.sonda import Apunte

VEREDICTOS = ("sin entregar", "sin llegar", "pendiente", "todavía no", "correcto")  # de peor a mejor
_PASADAS = 3
_EN_EL_KERNEL = f"__import__('runpy').run_path({en_el_kernel.__file__!r})"


@dataclass
class Correccion:
    """Por ejercicio, su mejor veredicto y lo que explicó el corrector. `fallos` son los de las celdas."""

    veredictos: dict[str, str]
    pistas: dict[str, str] = field(default_factory=dict)
    fallos: list[str] = field(default_factory=list)
    sin_comprobar: list[str] = field(default_factory=list)  # celdas que necesitan un modelo: no son fallos
    llamadas: list[Apunte] = field(default_factory=list)
    segundos: float = 0
    cuaderno: Cuaderno = None

    def anotar(self, id: str, veredicto: str, pista: str) -> None:
        if id in self.veredictos and VEREDICTOS.index(veredicto) >= VEREDICTOS.index(self.veredictos[id]):
            self.veredictos[id], self.pistas[id] = veredicto, pista


def sin_corregir(leccion: Leccion) -> dict[str, str]:
    return {ejercicio.id: "sin llegar" for ejercicio in ejercicios(cuaderno.leer(leccion.cuaderno))}


def sin_remedio(error: str) -> str:
    """Una petición sin grabar aconseja conectar un modelo, y aquí eso no cambiaría nada."""
    return error.partition(" Deshaz el cambio")[0]


def revisar_plazo(plazo: int) -> None:
    if plazo <= 0:
        raise EntradaInvalida("--plazo debe ser un número de segundos mayor que cero.")


def corregir(
    leccion: Leccion,
    original: Cuaderno,
    plazo: int,
    *,
    ajustes: Mapping[str, str] | None = None,
    parametros: Mapping[str, Any] | None = None,
    avance: Callable[[int, int], object] | None = None,
    carpeta: Path | None = None,
) -> Correccion:
    """Si una celda no acaba o tumba el kernel, repite el cuaderno sin ella, y ya sin gastar en un modelo."""
    hecha = Correccion(sin_corregir(leccion))
    with TemporaryDirectory(ignore_cleanup_errors=True) as temporal:
        (dichos := Path(temporal, "dichos.jsonl")).touch()
        nodo = _vigilado(leccion, original, dichos)
        for _ in range(_PASADAS):
            opciones: dict[str, Any] = {"parametros": parametros, "avance": avance, "carpeta": carpeta}
            ejecucion = correr(leccion, nodo, ajustes=ajustes, plazo=plazo, seguir=True, **opciones)
            hecha.llamadas += ejecucion.llamadas
            hecha.segundos += ejecucion.segundos
            hecha.cuaderno, ajustes = ejecucion.cuaderno, None
            if not ejecucion.error:
                break
            hecha.fallos.append(_apartar(nodo, ejecucion.ultima, ejecucion.error))
        for linea in dichos.read_text(encoding="utf-8").splitlines():
            hecha.anotar(*json.loads(linea))
    if hecha.cuaderno:
        hecha.cuaderno.cells = [c for c in hecha.cuaderno.cells if "añadida" not in cuaderno.etiquetas(c)]
        _revisar_celdas(hecha)
    return hecha


def _vigilado(leccion: Leccion, original: Cuaderno, dichos: Path) -> Cuaderno:
    """Del original quedan los textos y la celda de parámetros: ni salidas ni lo que añada otro editor."""
    celdas = []
    for lugar, celda in enumerate(original.cells):
        nueva: Callable[..., Celda] = new_code_cell if celda.cell_type == "code" else new_markdown_cell
        marcas = ["parameters"] * ("parameters" in cuaderno.etiquetas(celda))
        celdas.append(nueva(celda.source, metadata={"lugar": lugar, "tags": marcas}))
    del_curso = ejercicios(cuaderno.leer(leccion.cuaderno))
    repasos = [_anadida(f"['repasar'](globals(), {e.comprobacion!r})") for e in del_curso]
    return new_notebook(cells=[_anadida(f"['vigilar'](get_ipython(), {str(dichos)!r})"), *celdas, *repasos])


def _anadida(llamada: str) -> Celda:
    return new_code_cell(_EN_EL_KERNEL + llamada, metadata={"tags": ["añadida"]})


def _apartar(nodo: Cuaderno, culpable: Celda, causa: str) -> str:
    """Deja esa celda de `nodo` como texto, y la nombra."""
    if culpable is None or culpable.id == nodo.cells[0].id:  # la que vigila no es de nadie
        return causa
    texto = f"Sin ejecutar: {causa}.\n\n```python\n{culpable.source}\n```"
    apartada = new_markdown_cell(texto, metadata={"tags": cuaderno.etiquetas(culpable)})
    nodo.cells = [apartada if celda.id == culpable.id else celda for celda in nodo.cells]
    if "lugar" not in culpable.metadata:
        return f"al corregir un ejercicio: {causa}"
    return describir(culpable.metadata.lugar, culpable.source, causa)


def _revisar_celdas(hecha: Correccion) -> None:
    sin_respuesta = {llamada.celda for llamada in hecha.llamadas if llamada.falta_modelo}
    dudosas = necesitan_modelo(hecha.cuaderno, sin_respuesta)
    for celda in cuaderno.de_codigo(hecha.cuaderno):
        nombrar = partial(describir, celda.metadata.get("lugar", 0), celda.source)
        errores = [_causa(salida) for salida in celda.outputs if salida.output_type == "error"]
        if celda.id in sin_respuesta:
            hecha.sin_comprobar.append(nombrar("pide en vivo algo que no está grabado"))
        elif celda.id in dudosas:
            hecha.sin_comprobar += [nombrar(f"depende de una celda en vivo, y da {e}") for e in errores]
        else:
            hecha.fallos += map(nombrar, errores)


def _causa(error: Any) -> str:
    if error.ename == "StdinNotImplementedError":
        return "pide un dato por teclado, y aquí nadie contesta"
    return f"{error.ename}: {abreviar(sin_remedio(error.evalue), 300)}"
