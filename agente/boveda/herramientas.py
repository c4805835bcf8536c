"""Lo que el agente puede hacer en la bóveda: cinco lecturas y una sola escritura."""

from collections.abc import Callable

from agente._texto import llano
from agente.boveda.almacen import Boveda
from agente.boveda.reglas import dependencias, impedimentos, tras_el_paso
from agente.boveda.tipos import Archivo, Bloqueos, Encontrados, EstadoDeArchivo, Listos, Usos
from agente.motor import Cambio, Contexto, ErrorDeHerramienta, Vista, escritura, lectura
from agente.motor.compuerta.sellos import sello

MAX_LOTE = 100
_MAX_ENCONTRADOS = 50


@lectura
def listos_para_liberar(ctx: Contexto[Boveda], proyecto: str) -> Listos:
    """Da los archivos de un proyecto que están listos para liberar."""
    boveda, bloqueados = ctx.datos, []
    with boveda.transaccion(escribe=False):
        lote = {f.archivo: f for f in boveda.archivos(proyecto) if f.estado == "En revisión"}
        # Sacar una pieza del lote bloquea a su conjunto, y este a su plano: se repite hasta que no cae nadie.
        while caen := [f for f in lote.values() if impedimentos(boveda, f, "Liberado", lote)]:
            bloqueados += [lote.pop(f.archivo) for f in caen]
        motivos = {f.archivo: impedimentos(boveda, f, "Liberado", lote) for f in bloqueados}
    return Listos(listos=list(lote), bloqueados=motivos)


@lectura
def que_bloquea(ctx: Contexto[Boveda], archivo: str) -> Bloqueos:
    """Dice qué impide liberar un archivo, mirando también todo lo que usa."""
    boveda = ctx.datos
    with boveda.transaccion(escribe=False):
        ficha = boveda[archivo]
        rama = [f for f in _recorrer(ficha, boveda.hijos) if f.estado != "Liberado"]
        motivos = {f.archivo: impedimentos(boveda, f, "Liberado") for f in rama}
    bloqueos = {nombre: lista for nombre, lista in motivos.items() if lista}
    return Bloqueos(archivo=ficha.archivo, estado=ficha.estado, bloqueos=bloqueos)


@lectura
def donde_se_usa(ctx: Contexto[Boveda], archivo: str) -> Usos:
    """Dice en qué conjuntos y planos se usa un archivo."""
    boveda = ctx.datos
    with boveda.transaccion(escribe=False):
        ficha, *todos = _recorrer(boveda[archivo], boveda.padres)
        directos = [padre.archivo for padre in boveda.padres(archivo)]
    indirectos = sorted({f.archivo for f in todos} - set(directos))
    return Usos(archivo=ficha.archivo, directos=directos, indirectos=indirectos)


@lectura
def ver_archivo(ctx: Contexto[Boveda], archivo: str) -> Archivo:
    """Da la ficha de un archivo: descripción, estado, revisión, material y quién lo tiene reservado."""
    return ctx.datos[archivo]


@lectura
def buscar_archivos(ctx: Contexto[Boveda], texto: str) -> Encontrados:
    """Busca archivos por palabras de su nombre, descripción, proyecto, tipo, estado, material o reserva."""
    palabras, hallados = llano(texto).split(), []
    for f in ctx.datos.archivos():
        campos = (f.archivo, f.descripcion, f.proyecto, f.tipo, f.estado, f.material, f.reservado_por)
        ficha = llano(" ".join(filter(None, campos)))
        if all(palabra in ficha for palabra in palabras):
            hallados.append((f.archivo, f.estado))
    return Encontrados(total=len(hallados), archivos=dict(hallados[:_MAX_ENCONTRADOS]))


@escritura
def cambiar_estado(
    ctx: Contexto[Boveda], archivos: list[str], estado: EstadoDeArchivo, simular: bool = False
) -> Vista:
    """Cambia el estado de una lista de archivos, por ejemplo a Liberado."""
    boveda = ctx.datos
    if not 1 <= len(archivos) <= MAX_LOTE:
        raise ErrorDeHerramienta("lote_invalido", f"Un lote lleva entre 1 y {MAX_LOTE} archivos.")
    with boveda.transaccion(escribe=not simular):
        lote = {f.archivo: f for f in (boveda[nombre] for nombre in archivos)}
        fichas = [f for f in lote.values() if f.estado != estado]  # lo que ya está así no se toca
        quejas = [f"{f.archivo}: {m}." for f in fichas for m in impedimentos(boveda, f, estado, lote)]
        if quejas:
            raise ErrorDeHerramienta("bloqueado", " ".join(quejas))
        nuevas = [tras_el_paso(f, estado) for f in fichas]
        vista = Vista(
            cambios=[
                Cambio(objeto=f.archivo, antes=f.rotulo, despues=nueva.rotulo)
                for f, nueva in zip(fichas, nuevas, strict=True)
            ],
            depende_de={d.archivo: sello(d) for f in lote.values() for d in dependencias(boveda, f, estado)},
        )
        if not simular:
            orden = "UPDATE archivos SET estado = ?, revision = ? WHERE archivo = ?"
            boveda.conexion.executemany(orden, [(f.estado, f.revision, f.archivo) for f in nuevas])
    return vista


HERRAMIENTAS = (listos_para_liberar, que_bloquea, donde_se_usa, ver_archivo, buscar_archivos, cambiar_estado)


def _recorrer(origen: Archivo, vecinos: Callable[[str], list[Archivo]]) -> list[Archivo]:
    """El origen y todo lo que se alcanza desde él, una vez cada uno."""
    cola, vistos = [origen], {origen.archivo}
    for ficha in cola:
        nuevos = [vecino for vecino in vecinos(ficha.archivo) if vecino.archivo not in vistos]
        vistos.update(vecino.archivo for vecino in nuevos)
        cola += nuevos
    return cola
