"""Lo que se puede comprobar de una lección sin ejecutarla. Cada regla da los problemas que encuentra."""

import ast
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from IPython.core.inputtransformer2 import TransformerManager

from taller.lecciones.cuaderno import Cuaderno, con_etiqueta, de_codigo, etiquetas, leer
from taller.lecciones.ejercicios import ejercicios
from taller.lecciones.ruta import Leccion, lecciones
from taller.pruebas.correctores import equivalentes
from taller.pruebas.mutantes import mutantes


def incumplidas(leccion: Leccion) -> list[str]:
    cuaderno = leer(leccion.cuaderno)
    reglas = (_principio_y_final, _salidas, _parametros, _ejercicios, _clientes)
    return [problema for regla in reglas for problema in regla(leccion, cuaderno)]


def desajustes(raiz: Path) -> list[str]:
    """Lo que está en el índice y no en su carpeta, o al revés."""
    todas = lecciones(raiz)
    nombres, numeros = {x.nombre for x in todas}, {x.numero for x in todas}
    problemas = [f"falta el cuaderno de {x.nombre}" for x in todas if not x.cuaderno.exists()]
    grabadas = {ruta.stem for x in todas for ruta in x.grabaciones()}
    for patron, esperados in (
        ("cuadernos/*.ipynb", nombres),
        ("datos/grabaciones/*.json", grabadas | {"demo", "bascula"}),
        ("tests/erroneas/*.yaml", numeros),
        ("tests/variantes/*.yaml", numeros),
    ):
        sueltos = [ruta for ruta in sorted(raiz.glob(patron)) if ruta.stem not in esperados]
        problemas += [f"{ruta.relative_to(raiz).as_posix()} no es de ninguna lección" for ruta in sueltos]
    return problemas


def parametros(cuaderno: Cuaderno) -> dict[str, Any]:
    """Los valores de la celda `parameters`. Da `ValueError` si tiene algo más que `nombre = literal`."""
    valores = {}
    for celda in con_etiqueta(cuaderno, "parameters"):
        for linea in _arbol(celda.source).body:
            match linea:
                case ast.Assign([ast.Name(nombre)], valor) | ast.AnnAssign(
                    ast.Name(nombre), _, ast.expr() as valor
                ):
                    valores[nombre] = ast.literal_eval(valor)
                case _:
                    raise ValueError(ast.unparse(linea))
    return valores


def _arbol(codigo: str) -> ast.Module:
    return ast.parse(TransformerManager().transform_cell(codigo))


def _principio_y_final(leccion: Leccion, cuaderno: Cuaderno) -> Iterator[str]:
    primera, ultima = cuaderno.cells[0], cuaderno.cells[-1]
    if primera.cell_type != "markdown" or not re.match(rf"# {leccion.numero} · \S", primera.source):
        yield f"la primera celda debe empezar por «# {leccion.numero} · Título»"
    if not re.search(r"\b(min|minutos|horas?)\b", primera.source):
        yield "la primera celda debe decir cuánto tiempo lleva la lección"
    if ultima.cell_type != "markdown":
        yield "la última celda debe ser de texto"
    siguiente = next((x for x in lecciones(leccion.raiz) if x.numero > leccion.numero), None)
    if siguiente and f"]({siguiente.cuaderno.name})" not in ultima.source:
        yield f"la última celda debe enlazar con {siguiente.cuaderno.name}"


def _salidas(leccion: Leccion, cuaderno: Cuaderno) -> Iterator[str]:
    """nbval no compara nada de una celda sin ejecutar, así que no puede haberlas."""
    cuentas = [celda.execution_count for celda in de_codigo(cuaderno)]
    if cuentas != list(range(1, len(cuentas) + 1)):
        yield f"hay celdas sin ejecutar o en desorden: usa «python curso.py ejecutar {leccion.numero}»"
    for n, celda in enumerate(cuaderno.cells, 1):
        salidas = celda.get("outputs", [])
        if any(salida.output_type == "error" for salida in salidas):
            yield f"la celda {n} guarda un error"
        marcas = " ".join(etiquetas(celda))
        if re.search(r"nbval|raises-exception|skip-execution", marcas) or re.search(
            r"#\s*(NBVAL_|PYTEST_VALIDATE_)", celda.source
        ):
            yield f"la celda {n} se salta la comparación de nbval"


def _parametros(leccion: Leccion, cuaderno: Cuaderno) -> Iterator[str]:
    celdas = con_etiqueta(cuaderno, "parameters")
    try:
        nombres = set(parametros(cuaderno))
    except ValueError:
        yield "la celda parameters solo admite líneas «nombre = literal»"
        return
    if len(celdas) != 1 or not nombres:
        yield "debe haber una celda parameters, y solo una, con algún valor"
        return
    usados = set()
    for celda in cuaderno.cells[cuaderno.cells.index(celdas[0]) + 1 :]:
        if celda.cell_type == "code":
            nodos = ast.walk(_arbol(celda.source))
            usados |= {n.id for n in nodos if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Load)}
            usados |= set(re.findall(r"[{$](\w+)", "".join(re.findall(r"(?m)^\s*[!%].*", celda.source))))
    for nombre in sorted(nombres - usados):
        yield f"el parámetro {nombre} no se usa"
    for nombre in sorted({nombre for variante in leccion.variantes() for nombre in variante} - nombres):
        yield f"una variante cambia {nombre}, que no es un parámetro"


def _ejercicios(leccion: Leccion, cuaderno: Cuaderno) -> Iterator[str]:
    todos, erroneas = ejercicios(cuaderno), leccion.erroneas()
    if len(todos) < 2:
        yield "debe haber al menos dos celdas con la etiqueta ejercicio"
    for n, ejercicio in enumerate(todos, 1):
        id = f"{leccion.numero}.{n}"
        if ejercicio.id != id:
            yield f'la última línea del ejercicio {id} debe ser comprobar("{id}", …)'
        if cuaderno.cells[ejercicio.lugar - 1].cell_type != "markdown":
            yield f"al ejercicio {id} le falta el enunciado"
        if "<summary>Pista</summary>\n\n" not in ejercicio.ayuda:
            yield f"al ejercicio {id} le falta la pista plegada, con una línea en blanco tras </summary>"
        if not ejercicio.solucion or re.search(r"(?m)^comprobar\(", ejercicio.solucion):
            yield f"al ejercicio {id} le falta la solución plegada: un bloque python, sin comprobar(…)"
        yield from _respuestas(id, ejercicio.solucion, erroneas.get(id, []))
    for id in sorted(set(erroneas) - {ejercicio.id for ejercicio in todos}, key=str):
        yield f"tests/erroneas habla de {id!r}, que no es un ejercicio"


def _respuestas(id: str, solucion: str, datos: list[dict[str, Any]]) -> Iterator[str]:
    formas = [{campo for campo, valor in dato.items() if valor} for dato in datos]
    if {"codigo", "dice"} not in formas:
        yield f"al ejercicio {id} le falta una respuesta errónea, con codigo y dice, en tests/erroneas"
    if {"correcta"} not in formas:
        yield f"al ejercicio {id} le falta otra solución, bajo «correcta», en tests/erroneas"
    if any(forma not in ({"codigo", "dice"}, {"correcta"}, {"equivalentes", "porque"}) for forma in formas):
        yield f"cada entrada de {id} en tests/erroneas lleva codigo y dice, correcta, o equivalentes y porque"
    for nombre in sorted(set(equivalentes(datos)) - {mutante.nombre for mutante in mutantes(solucion)}):
        yield f"la solución de {id} no tiene el mutante «{nombre}»"


def _clientes(leccion: Leccion, cuaderno: Cuaderno) -> Iterator[str]:
    codigo = "\n".join(celda.source for celda in de_codigo(cuaderno))
    if re.search(r"\b(grabacion|conectar)\(", codigo) and not (
        "conectar(" in codigo and con_etiqueta(cuaderno, "en-vivo")
    ):
        yield "una lección que usa un modelo necesita conectar(…) y una celda con la etiqueta en-vivo"
