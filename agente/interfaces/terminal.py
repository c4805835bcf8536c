"""La traza y el informe como texto, para la terminal y para las celdas de un cuaderno."""

import shutil
import sys
import textwrap
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, TextIO

from agente.interfaces.texto import abreviar, autoria, describir, inofensivo, porque, titular

if TYPE_CHECKING:
    from agente.empleo import Informe
    from agente.empleo.reglas import Empleo, Perfil
    from agente.empleo.tipos import Idioma
    from agente.motor import Evento


def _ancho(salida: TextIO) -> int:
    # Fuera de una terminal es fijo: así un cuaderno da la misma salida en cualquier máquina.
    return max(40, min(shutil.get_terminal_size().columns, 120)) if salida.isatty() else 100


def escribir(texto: str, salida: TextIO | None = None, *, rotulo: str = "") -> None:
    """Un texto cualquiera, inofensivo y ajustado al ancho. Con `rotulo`, sangrado tras él."""
    salida = salida or sys.stdout
    margen = " " * len(rotulo)
    lineas = [
        trozo
        for linea in inofensivo(texto).split("\n")
        for trozo in textwrap.wrap(linea, _ancho(salida) - len(rotulo), break_on_hyphens=False) or [""]
    ]
    print(rotulo + f"\n{margen}".join(lineas), file=salida, flush=True)


def mostrar(evento: "Evento", salida: TextIO | None = None) -> None:
    """Un evento de la traza: `agente.correr(peticion, ver=mostrar)`."""
    rotulo, texto, coste = describir(evento)
    escribir(f"{texto}  [{coste}]" if coste else texto, salida, rotulo=rotulo.ljust(9))


def tabla(cabecera: Sequence[str], filas: Iterable[Sequence[object]], salida: TextIO | None = None) -> None:
    """Una tabla de texto, con las celdas largas partidas en varias líneas."""
    from rich import box
    from rich.console import Console
    from rich.table import Column, Table
    from rich.text import Text

    salida = salida or sys.stdout
    columnas = [Column(Text(inofensivo(titulo)), overflow="fold") for titulo in cabecera]
    cuadro = Table(*columnas, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for fila in filas:
        cuadro.add_row(*(Text(inofensivo(str(celda))) for celda in fila))
    Console(file=salida, width=_ancho(salida), force_jupyter=False, color_system=None).print(cuadro)


def mostrar_informe(informe: "Informe", salida: TextIO | None = None, *, ajustar_carta: bool = True) -> None:
    """El encaje, la tabla de veredictos, lo que se le descartó al modelo y la carta.

    Sin `ajustar_carta`, cada párrafo va en una línea, listo para pegarlo en un correo.
    """
    escribir(f"\n{informe.puesto or 'Oferta'} · fuente: {informe.etiqueta}\n{titular(informe)}\n", salida)
    for aviso in getattr(informe, "avisos", []):
        escribir(f"{aviso}\n", salida, rotulo="Aviso: ")
    if informe.requisitos:
        filas = [
            (r.cita, "obligatorio" if r.obligatorio else "deseable", r.veredicto, porque(r), r.origen)
            for r in informe.requisitos
        ]
        tabla(("Requisito", "Tipo", "Veredicto", "En el CV", "Origen"), filas, salida)
    if informe.descartes:
        escribir("\nPropuestas del modelo que el código descartó:", salida)
        for descarte in informe.descartes:
            cita = f"«{abreviar(descarte.propuesta, 60)}»: " if descarte.propuesta else ""
            escribir(cita + abreviar(descarte.motivo, 200), salida, rotulo="- ")
    if informe.carta:
        escribir(f"\nCarta ({autoria(informe)}). Léela antes de enviarla.\n", salida)
        if ajustar_carta:
            escribir(informe.carta, salida)
        else:
            print(inofensivo(informe.carta), file=salida, flush=True)
    elif informe.encaje:
        escribir("\nSin carta: la ejecución acabó antes de redactarla.", salida)


def mostrar_perfil(perfil: "Perfil", salida: TextIO | None = None) -> None:
    """Lo que las reglas han entendido de un CV, para que quien lo escribió vea qué se les escapa."""
    from agente.empleo.reglas import nombrados_en

    filas = [("Nombre", perfil.nombre or "no lo encuentro: las cartas irán sin firma")]
    filas += [("Empleo", _empleo(empleo)) for empleo in perfil.empleos]
    total = f"{_duracion(perfil.meses)}, sin contar dos veces los solapes"
    filas += [("Experiencia", total if perfil.empleos else "no encuentro ningún empleo con fechas")]
    permisos = [n.cita for n in nombrados_en(perfil.texto) if n.tipo == "permiso"]
    listas = {
        "Estudios": perfil.estudios,
        "Idiomas": [_idioma(idioma) for idioma in perfil.idiomas.values()],
        "Permisos": [", ".join(dict.fromkeys(permisos))],
        "Habilidades": [", ".join(sorted(perfil.habilidades, key=str.lower))],
    }
    filas += [(dato, "\n".join(valores) or "no encuentro nada") for dato, valores in listas.items()]
    tabla(("Dato", "Cómo se ha leído"), filas, salida)
    escribir(
        "\nLas habilidades son las del vocabulario, con las que implican; el resto se busca en el texto.",
        salida,
    )


def _empleo(empleo: "Empleo") -> str:
    from agente.empleo.reglas import meses_de

    cargo = empleo.cargo or f"cargo sin reconocer en «{abreviar(empleo.titulo, 60)}»"
    plazo = _duracion(meses_de([empleo])) + (", hasta hoy" if empleo.actual else "")
    return " · ".join([cargo, empleo.empresa or "empresa sin reconocer", plazo])


def _idioma(idioma: "Idioma") -> str:
    from agente.empleo.carta.texto import tabla as frases

    nombre = frases("es")["idiomas"].get(idioma.codigo, idioma.codigo)
    return f"{nombre}: {idioma.nivel or 'sin nivel'}" + " (deducido de una palabra)" * idioma.inferido


def _duracion(meses: int) -> str:
    partes = zip(divmod(meses, 12), ("año", "mes"), ("años", "meses"), strict=True)
    return (
        " y ".join(f"{n} {uno if n == 1 else varios}" for n, uno, varios in partes if n) or "menos de un mes"
    )
