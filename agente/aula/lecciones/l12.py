"""Lección 12: las herramientas de la agenda, las figuras y los correctores."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import deepcopy
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal
from unittest.mock import patch

from agente import EntradaInvalida
from agente.aula.ejercicios import Incorrecto, exigir
from agente.aula.figuras import COLORES, lienzo, ver_figura
from agente.empleo.bascula import Caso, Pesada, cargar_casos, comparar, pesar
from agente.empleo.cefr import NIVELES, Nivel
from agente.motor import Cambio, Contexto, ErrorDeHerramienta, Vista, escritura, lectura

Fase = Literal["enviada", "entrevista", "descartada"]
Fallos = dict[str, set[str]]
Nota = tuple[int, int]  # aciertos y total
Intervalo = tuple[float, float]
_POR_FILA = 10


class Agenda(dict[str, str]):
    """La fase de cada candidatura, por empresa. Con `releer`, la compuerta comprueba lo que se escribe."""

    def releer(self, empresa: str) -> str | None:
        return self.get(empresa)


@lectura
def ver_fase(ctx: Contexto[Agenda], empresa: str) -> dict[str, str]:
    """Dice en qué fase está la candidatura a una empresa."""
    if empresa not in ctx.datos:
        raise ErrorDeHerramienta("no_existe", f"Las empresas son: {', '.join(ctx.datos)}.")
    return {"fase": ctx.datos[empresa]}


@escritura
def anotar_fase(ctx: Contexto[Agenda], empresa: str, fase: Fase, simular: bool = False) -> Vista:
    """Cambia la fase de la candidatura a una empresa."""
    cambio = Cambio(objeto=empresa, antes=ver_fase.funcion(ctx, empresa)["fase"], despues=fase)
    if not simular:
        ctx.datos[empresa] = fase
    return Vista(cambios=[cambio])


def dibujar_ensayos(fallos: Mapping[str, Sequence[Sequence[str]]]) -> None:
    """Una fila por caso y una casilla por ensayo, con las comprobaciones que no cumple."""
    veces = max(map(len, fallos.values()))
    figura, eje = lienzo(min(9, 2.6 + 1.1 * veces), 0.6 + 0.75 * len(fallos))
    for y, ensayos in enumerate(fallos.values()):
        for x, fallo in enumerate(ensayos, 1):
            color = COLORES["mal" if fallo else "bien"]
            eje.barh(y, 0.92, 0.9, x - 0.46, color=color, alpha=1 if fallo else 0.2)
            letra = {"color": "white", "size": 9} if fallo else {"color": color, "size": 14}
            eje.text(x, y, "\n".join(fallo) or "✓", ha="center", va="center", **letra)
    notas = [f"{caso}: {sum(not f for f in ensayos)} de {len(ensayos)}" for caso, ensayos in fallos.items()]
    eje.set_yticks(range(len(notas)), notas)
    eje.set(xticks=range(1, veces + 1), xlim=(0.5, veces + 0.5), ylim=(len(notas) - 0.5, -0.5))
    eje.set_xlabel("ensayo; en rojo, las comprobaciones que no cumple")
    eje.spines[:].set_visible(False)
    eje.tick_params(length=0)
    ver_figura(figura, f"Los ensayos que pasa cada caso. {'; '.join(notas)}.")


def dibujar_intervalos(notas: Mapping[Nota, Intervalo]) -> None:
    """Cada nota como un punto, y su intervalo como una barra."""
    nombres = [f"{aciertos} de {total}" for aciertos, total in notas]
    figura, eje = lienzo(7.5, 0.9 + 0.5 * len(notas))
    relato = []
    for y, ((aciertos, total), (bajo, alto)) in enumerate(notas.items()):
        rango = f"{100 * bajo:.0f}–{100 * alto:.0f} %"
        eje.plot(
            [100 * bajo, 100 * alto], [y, y], color=COLORES["piensa"], lw=9, alpha=0.4, solid_capstyle="butt"
        )
        eje.plot(100 * aciertos / total, y, "o", color=COLORES["piensa"], clip_on=False)
        eje.text(100 * bajo - 1.5, y, rango, ha="right", va="center")
        relato.append(f"{nombres[y]}, {rango}")
    eje.set_yticks(range(len(notas)), nombres)
    eje.set(xlim=(0, 100), ylim=(len(notas) - 0.5, -0.5), xlabel="acierto real compatible con la nota (%)")
    ver_figura(figura, f"El intervalo de cada nota: {'; '.join(relato)}.")


def dibujar_pesadas(antes: Pesada, despues: Pesada, destacado: str) -> None:
    """Una casilla por caso, en el mismo sitio en las dos pesadas."""
    regresiones = comparar(antes, despues).regresiones
    filas = -(-len(antes.notas) // _POR_FILA)
    figura, ejes = lienzo(8, 1 + 0.38 * filas, columnas=2)
    for eje, pesada, titulo in zip(ejes, (antes, despues), ("Antes", "Con el fallo"), strict=True):
        for n, nota in enumerate(pesada.notas):
            y, x = divmod(n, _POR_FILA)
            signo, color = ("~", "duda") if nota.fallos else ("✓", "bien")
            if pesada is despues and nota.caso in regresiones:
                signo, color = "✗", "mal"
            eje.plot(x, y, "s", ms=20, color=COLORES[color], alpha=1 if color == "mal" else 0.2)
            eje.text(
                x, y, signo, ha="center", va="center", color="white" if color == "mal" else COLORES[color]
            )
            if nota.caso == destacado:
                eje.plot(x, y, "s", ms=24, mfc="none", mec="black", mew=2)
        eje.set(title=titulo, xlim=(-0.8, _POR_FILA - 0.2), ylim=(filas - 0.4, -0.6))
        eje.axis("off")
    figura.supxlabel(f"✓ sin fallos     ~ con algún fallo previo     ✗ regresión     □ {destacado}", size=10)
    ver_figura(
        figura,
        f"Los {len(antes.notas)} casos, como casillas, antes y con el fallo. Empeoran {len(regresiones)}.",
    )


def ejercicio_1(empeoran: Callable[[Fallos, Fallos], Iterable[str]]) -> str:
    dos: Fallos = {"a": {"tipo"}, "b": {"tipo"}}
    casos: tuple[tuple[Fallos, Fallos, set[str], str], ...] = (
        ({"a": set()}, {"a": {"encaje"}}, {"a"}, "Un caso limpio que pasa a fallar empeora."),
        ({"a": {"encaje"}}, {"a": {"encaje"}}, set(), "Un fallo que ya estaba no es una regresión."),
        ({"a": {"encaje", "tipo"}}, {"a": {"tipo"}}, set(), "Perder un fallo es mejorar."),
        ({"a": {"tipo"}}, {"a": {"encaje"}}, {"a"}, "Cambiar un fallo por otro también es una regresión."),
        ({"a": {"tipo"}, "b": set()}, {"a": set(), "b": {"tipo"}}, {"b"}, "Un caso no compensa a otro."),
        ({"a": {"tipo"}}, {"a": {"tipo", "encaje"}}, {"a"}, "Sumar un fallo a los que había es empeorar."),
        ({"a": set(), "b": set()}, dos, {"a", "b"}, "Hacen falta todos los que empeoran."),
        ({}, {"a": {"encaje"}}, set(), "Un caso recién añadido no tiene con qué compararse."),
        ({"a": {"encaje"}}, {}, set(), "Un caso retirado no tiene con qué compararse."),
    )
    for antes, despues, debidos, explicacion in casos:
        try:
            dados = empeoran(deepcopy(antes), deepcopy(despues))
            exigir(isinstance(dados, Iterable), f"Devuelve los nombres de los casos, y no {dados!r}.")
            nombres = set(dados)
        except KeyError:
            raise Incorrecto(f"Buscas un caso que solo está en una de las pesadas. {explicacion}") from None
        visto = f"De {antes} a {despues} esperaba {sorted(debidos)} y das {sorted(nombres)}."
        exigir(nombres == debidos, f"{visto} {explicacion}")
    return "Es lo que hace comparar: ninguna mejora tapa una regresión."


def ejercicio_2(texto: str) -> str:
    exigir(isinstance(texto, str), "La respuesta debe ser un texto con el YAML del caso.")
    casos = _leer(texto)
    sano = pesar(casos)
    # Con un puesto de otro oficio, las reglas se quedan en «medio»: eso no es lo que aquí se prueba.
    detalles = [fallo.detalle for fallo in sano.notas[0].fallos if fallo.detalle != "encaje medio, y es alto"]
    fallos = "; ".join(dict.fromkeys(detalles))
    exigir(not fallos, f"El agente sano no supera tu caso: {fallos}. Revisa tus etiquetas.")
    with patch("agente.empleo.cefr.alcanza", _solo_un_paso):
        regresiones = comparar(sano, pesar(casos)).regresiones
    exigir(regresiones, "El agente averiado también lo supera: el CV debe pasar del nivel por dos o más.")
    return f"Con la avería, tu caso avisa: {'; '.join(regresiones['mi_caso'])}."


def _solo_un_paso(tiene: Nivel, pide: Nivel) -> bool:
    return NIVELES.index(tiene) - NIVELES.index(pide) in (0, 1)


def _leer(texto: str) -> list[Caso]:
    with TemporaryDirectory() as carpeta:
        ruta = Path(carpeta, "mi_caso.yaml")
        ruta.write_text(texto, encoding="utf-8")
        try:
            return cargar_casos(ruta)
        except EntradaInvalida as error:
            raise Incorrecto(str(error).replace(str(ruta), "mi_caso")) from None
