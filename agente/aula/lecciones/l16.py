"""Lección 16: el dibujo de la bóveda, el de su ciclo de vida y los correctores."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from agente.aula.ejercicios import Incorrecto, exigir, si_lanza
from agente.aula.figuras import COLORES, caja, diagrama, flecha, lienzo, ver_figura
from agente.boveda import Archivo, Boveda, cambiar_estado, listos_para_liberar
from agente.boveda.reglas import PASOS
from agente.motor import Contexto, ErrorDeBase, ErrorDeHerramienta

_COLOR = {"En curso": "piensa", "En revisión": "actua", "Liberado": "bien", "Obsoleto": "gris"}
# Media máquina en sección, de la que se dibuja también el reflejo: rectángulos (x, y, ancho, alto).
_CROQUIS: dict[str, list[tuple[float, float, float, float]]] = {
    "TUB-120.ipt": [(0, 0.75, 2.9, 0.16), (0, -0.91, 2.9, 0.16)],
    "EJE-110.ipt": [(0, -0.17, 4.1, 0.34)],
    "TAP-130.ipt": [(2.35, 0.45, 0.55, 0.3), (2.35, -0.75, 0.55, 0.3)],
    "RDM-6204.ipt": [(2.45, 0.17, 0.35, 0.28), (2.45, -0.45, 0.35, 0.28)],
    "SOP-100.ipt": [(3.45, -1.3, 0.35, 1.9), (3.45, -1.5, 1.3, 0.2)],
    "HUS-140.ipt": [(3.55, 0.6, 0.15, 0.75), (3.4, 1.35, 0.45, 0.16)],
    "TOR-M8.ipt": [(4.25, -1.75, 0.14, 0.45), (4.14, -1.3, 0.36, 0.14)],
}
# Adónde señala cada rótulo y dónde se escribe.
_ROTULOS = {
    "TUB-120.ipt": ((0.6, 0.85), (0.6, 1.5)),
    "EJE-110.ipt": ((0.6, -0.1), (0.6, -1.5)),
    "TAP-130.ipt": ((-2.6, 0.6), (-1.8, 1.5)),
    "RDM-6204.ipt": ((-2.6, -0.3), (-1.8, -1.5)),
    "SOP-100.ipt": ((3.7, -0.6), (5.5, -0.5)),
    "HUS-140.ipt": ((3.65, 1), (5.5, 1)),
    "TOR-M8.ipt": ((-4.35, -1.2), (-5.5, -0.5)),
}


def dibujar_tensor(boveda: Boveda) -> None:
    """El tensor en sección y su árbol de archivos, con el color de su estado."""
    figura, (arriba, abajo) = lienzo(9, 6.6, filas=2, height_ratios=[2, 3])
    _croquis(arriba, boveda)
    ramas = [*_ramas(boveda, boveda["TEN-001.iam"], 0), (0, boveda["PRO-150.ipt"])]
    _arbol(abajo, ramas)
    relato = "; ".join(f"{f.archivo}, {f.descripcion}: {f.estado}" for _, f in ramas)
    ver_figura(figura, f"Un rodillo sobre dos soportes, en sección, y el árbol de sus archivos. {relato}.")


def _croquis(eje: Any, boveda: Boveda) -> None:
    from matplotlib.colors import to_rgb
    from matplotlib.patches import Polygon

    eje.set(xlim=(-6.6, 6.6), ylim=(-1.9, 1.9), aspect="equal")
    eje.axis("off")
    for archivo, trozos in _CROQUIS.items():
        color = COLORES[_COLOR[boveda[archivo].estado]]
        claro = [0.7 + 0.3 * canal for canal in to_rgb(color)]
        for x, y, ancho, alto in trozos:
            tramos = [(x, x + ancho), (-x, -x - ancho)] if x else [(-ancho, ancho)]
            for a, b in tramos:
                eje.add_patch(Polygon([(a, y), (b, y), (b, y + alto), (a, y + alto)], fc=claro, ec=color))
        linea = {"arrowstyle": "-", "color": COLORES["gris"], "shrinkB": 0}
        eje.annotate(archivo, *_ROTULOS[archivo], ha="center", va="center", color=color, arrowprops=linea)


def _ramas(boveda: Boveda, ficha: Archivo, nivel: int) -> Iterator[tuple[int, Archivo]]:
    yield nivel, ficha
    for plano in boveda.padres(ficha.archivo):
        if plano.tipo == "plano":
            yield nivel + 1, plano
    for hijo in boveda.hijos(ficha.archivo):
        yield from _ramas(boveda, hijo, nivel + 1)


def _arbol(eje: Any, ramas: list[tuple[int, Archivo]]) -> None:
    eje.set(xlim=(0, 10), ylim=(len(ramas) - 0.4, -1.5))
    eje.axis("off")
    columnas = {0.1: "Archivo", 2.6: "Qué es", 5.5: "Estado", 7: "Revisión", 8: "Versión", 9: "Reserva"}
    for x, titulo in columnas.items():
        eje.text(x, -1.1, titulo, weight="bold", va="center")
    ultima: dict[int, int] = {}  # la fila más reciente de cada nivel, de la que cuelga la siguiente
    for y, (nivel, f) in enumerate(ramas):
        x, ultima[nivel] = 0.1 + 0.4 * nivel, y
        if nivel:
            trazo = ":" if f.tipo == "plano" else "-"
            ys = [ultima[nivel - 1] + 0.35, y, y]
            eje.plot([x - 0.3, x - 0.3, x - 0.06], ys, trazo, color=COLORES["gris"], lw=1)
        textos = {x: f.archivo, 2.6: f.descripcion, 7.3: f.revision, 8.3: f.version, 9: f.reservado_por or ""}
        for columna, texto in textos.items():
            eje.text(columna, y, texto, va="center", parse_math=False)
        fondo = {"boxstyle": "round,pad=0.2", "fc": COLORES[_COLOR[f.estado]], "lw": 0}
        eje.text(5.55, y, f.estado, va="center", color="white", size=9, bbox=fondo)


def dibujar_ciclo() -> None:
    """Los estados y los pasos que la bóveda permite de verdad."""
    figura, eje = diagrama(8, 2.9, xlim=(0, 10), ylim=(-0.5, 3.9))
    sitios = {
        "En curso": (1.2, 2, "se está diseñando"),
        "En revisión": (5, 2, "espera el visto bueno"),
        "Liberado": (8.8, 2, "se puede fabricar"),
        "Obsoleto": (5, 0, "retirado para siempre"),
    }
    cajas = {e: caja(eje, x, y, f"{e}\n{glosa}", _COLOR[e]) for e, (x, y, glosa) in sitios.items()}
    curvas = {
        ("En curso", "En revisión"): 0.12,
        ("En revisión", "En curso"): 0.12,
        ("Liberado", "En curso"): 0.3,
    }
    for origen, destinos in PASOS.items():
        for destino in destinos:
            flecha(eje, cajas[origen], cajas[destino], curva=curvas.get((origen, destino), 0))
    eje.text(5, 3.6, "reabrir: la revisión pasa de A a B", ha="center", style="italic")
    pasos = " ".join(f"De {e} se puede pasar a: {', '.join(d)}." for e, d in PASOS.items() if d)
    ver_figura(figura, f"El ciclo de vida de un archivo. {pasos} De Obsoleto no se vuelve.")


def ejercicio_1(tandas: Callable[[Boveda, list[str], int], Any]) -> str:
    for maximo, al_reves in ((3, False), (1, False), (1, True), (2, True), (20, False)):
        with Boveda.de_muestra() as boveda:
            boveda.guardar("TAP-130.ipt", "Irene", material="C45")
            boveda.guardar("HUS-140.ipt", "Marta")
            ctx, antes = Contexto(boveda), boveda.archivos()
            lote = sorted(listos_para_liberar.ejecutar(ctx, proyecto="P1").listos, reverse=al_reves)
            with si_lanza((ErrorDeBase, AttributeError), "Usa el nombre: ficha.archivo.", con="'Archivo'"):
                reparto = tandas(boveda, list(lote), maximo)
            exigir(isinstance(reparto, Iterable), f"Devuelve una lista de tandas, no {reparto!r}.")
            reparto = [list(tanda) for tanda in reparto]
            exigir(boveda.archivos() == antes, "Has cambiado la bóveda, y solo había que repartir.")
            todos = sorted(archivo for tanda in reparto for archivo in tanda)
            exigir(todos == sorted(lote), "Cada archivo del lote debe salir en una tanda, y solo en una.")
            exigir(all(0 < len(t) <= maximo for t in reparto), f"Cada tanda lleva de 1 a {maximo} archivos.")
            for tanda in reparto:
                with si_lanza(ErrorDeHerramienta, "Un archivo va antes que algo que usa. {error}"):
                    cambiar_estado.ejecutar(ctx, archivos=tanda, estado="Liberado")
    return "Con la tapa y el husillo arreglados, el tensor sale entero, incluso de archivo en archivo."


def ejercicio_2(poner_material: Callable[..., Any]) -> str:
    with Boveda.de_muestra() as boveda:
        boveda.reservar("EJE-110.ipt", "agente")
        for archivo, material in (("TAP-130.ipt", "C45"), ("PRO-150.ipt", "PVC"), ("EJE-110.ipt", "Latón")):
            _exigir_cambio(poner_material, boveda, archivo, material)
        for archivo, causa in (
            ("TUB-120.ipt", "liberado"),
            ("HUS-140.ipt", "reservado"),
            ("TOR-M6R.ipt", "obsoleto"),
        ):
            try:
                poner_material(boveda, archivo, "PVC", simular=True)
            except Exception:
                continue
            raise Incorrecto(f"La vista previa no avisa de que {archivo} está {causa}: debe lanzar un error.")
    return "La tapa ya tiene material, y tu vista previa falla donde fallaría la escritura."


def _exigir_cambio(poner_material: Callable[..., Any], boveda: Boveda, archivo: str, material: str) -> None:
    antes, ficha = boveda.archivos(), boveda[archivo]
    esperada = {archivo: (ficha.material, material)}
    propia = f"{archivo} lo tiene reservado el propio «agente»: sí se puede guardar."
    with si_lanza(Exception if ficha.reservado_por else (), propia):
        vista = poner_material(boveda, archivo, material, simular=True)
    exigir(boveda.archivos() == antes, "Al simular has cambiado la bóveda.")
    exigir(vista == esperada, f"Esperaba {esperada} y llegó {vista}.")
    hecha = poner_material(boveda, archivo, material)
    guardada = boveda[archivo]
    exigir(
        guardada.material == material,
        f"Sin simular, el material de {archivo} queda en {guardada.material!r}.",
    )
    exigir(hecha == vista, "La escritura no devuelve lo mismo que su vista previa.")
    repetida = poner_material(boveda, archivo, material)
    exigir(boveda[archivo] == guardada, "Repetirla guarda otra versión: no es idempotente.")
    exigir(repetida == {}, "La segunda vez no cambia nada, así que debe devolver {}.")
