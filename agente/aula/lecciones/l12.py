"""Lección 12: las herramientas de la agenda, las figuras y los correctores."""

from collections.abc import Container, Iterator, Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal
from unittest.mock import patch

from agente import EntradaInvalida
from agente.aula.ejercicios import Funcion, Incorrecto, exigir, probar
from agente.aula.figuras import COLORES, lienzo, rotulo, ver_figura
from agente.aula.graficos import Casilla, tableros
from agente.empleo.bascula import Pesada, cargar_casos, comparar, pesar
from agente.empleo.cefr import NIVELES
from agente.motor import Cambio, Contexto, ErrorDeHerramienta, Vista, escritura, lectura

Fase = Literal["enviada", "entrevista", "descartada"]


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
    casillas = {
        (y, x): Casilla("\n".join(fallo), "mal", llena=True) if fallo else Casilla("✓", "bien")
        for y, ensayos in enumerate(fallos.values())
        for x, fallo in enumerate(ensayos)
    }
    notas = [f"{caso}: {sum(not f for f in ensayos)} de {len(ensayos)}" for caso, ensayos in fallos.items()]
    veces = [f"ensayo {n + 1}" for n in range(max(map(len, fallos.values())))]
    panel = {"En rojo, las comprobaciones que no cumple": casillas}
    figura = tableros(2.6 + 1.1 * len(veces), 0.6 + 0.8 * len(fallos), panel, notas, veces)
    ver_figura(figura, f"Los ensayos que pasa cada caso. {'; '.join(notas)}.")


def dibujar_intervalos(notas: Mapping[tuple[int, int], tuple[float, float]]) -> None:
    """Cada nota, de aciertos y total, como un punto, y su intervalo como una barra."""
    figura, eje = lienzo(7.5, 0.9 + 0.5 * len(notas))
    relato = []
    for y, ((aciertos, total), (bajo, alto)) in enumerate(notas.items()):
        nombre, rango = f"{aciertos} de {total}", f"{100 * bajo:.0f}–{100 * alto:.0f} %"
        eje.barh(nombre, 100 * (alto - bajo), 0.3, 100 * bajo, color=COLORES["piensa"], alpha=0.4)
        eje.plot(100 * aciertos / total, y, "o", color=COLORES["piensa"], clip_on=False)
        rotulo(eje, 100 * bajo - 1.5, y, rango, ha="right")
        relato.append(f"{nombre}, {rango}")
    eje.set(xlim=(0, 100), ylim=(len(notas) - 0.5, -0.5), xlabel="acierto real compatible con la nota (%)")
    ver_figura(figura, f"El intervalo de cada nota: {'; '.join(relato)}.")


def dibujar_pesadas(antes: Pesada, despues: Pesada, destacado: str) -> None:
    """Una casilla por caso, en el mismo sitio en las dos pesadas."""

    def casillas(pesada: Pesada, peores: Container[str]) -> Iterator[tuple[tuple[int, int], Casilla]]:
        for n, nota in enumerate(pesada.notas):
            signo = ("✗", "mal") if nota.caso in peores else ("~", "duda") if nota.fallos else ("✓", "bien")
            yield divmod(n, 10), Casilla(*signo, nota.caso in peores, nota.caso == destacado)

    casos, peores = len(antes.notas), comparar(antes, despues).regresiones
    paneles = {"Antes": dict(casillas(antes, ())), "Con el fallo": dict(casillas(despues, peores))}
    figura = tableros(8, 1.2 + 0.035 * casos, paneles)
    figura.supxlabel(f"✓ sin fallos     ~ con algún fallo previo     ✗ regresión     □ {destacado}", size=10)
    ver_figura(figura, f"Los {casos} casos, como casillas, antes y con el fallo. Empeoran {len(peores)}.")


def ejercicio_1(empeoran: Funcion) -> str:
    dos = {"a": {"tipo"}, "b": {"tipo"}}
    probar(
        empeoran,
        ({"a": set()}, {"a": {"encaje"}}, ["a"], "Un caso limpio que pasa a fallar empeora."),
        ({"a": {"encaje"}}, {"a": {"encaje"}}, [], "Un fallo que ya estaba no es una regresión."),
        ({"a": {"encaje", "tipo"}}, {"a": {"tipo"}}, [], "Perder un fallo es mejorar."),
        ({"a": {"tipo"}}, {"a": {"encaje"}}, ["a"], "Cambiar un fallo por otro también es una regresión."),
        ({"a": {"tipo"}, "b": set()}, {"a": set(), "b": {"tipo"}}, ["b"], "Un caso no compensa a otro."),
        ({"a": {"tipo"}}, {"a": {"tipo", "encaje"}}, ["a"], "Sumar un fallo a los que había es empeorar."),
        ({"a": set(), "b": set()}, dos, ["a", "b"], "Hacen falta todos los que empeoran."),
        ({}, {"a": {"encaje"}}, [], "Un caso recién añadido no tiene con qué compararse."),
        ({"a": {"encaje"}}, {}, [], "Un caso retirado no tiene con qué compararse."),
        como=lambda nombres: sorted(set(nombres)),
    )
    return "Es lo que hace comparar: ninguna mejora tapa una regresión."


def ejercicio_2(texto: str) -> str:
    exigir(isinstance(texto, str), "La respuesta debe ser un texto con el YAML del caso.")
    with TemporaryDirectory() as carpeta:
        ruta = Path(carpeta, "mi_caso.yaml")
        ruta.write_text(texto, encoding="utf-8")
        try:
            casos = cargar_casos(ruta)
        except EntradaInvalida as error:
            raise Incorrecto(str(error).replace(str(ruta), "mi_caso")) from None
    sano = pesar(casos)
    # Con un puesto de otro oficio, las reglas se quedan en «medio»: eso no es lo que aquí se prueba.
    detalles = [fallo.detalle for fallo in sano.notas[0].fallos if fallo.detalle != "encaje medio, y es alto"]
    fallos = "; ".join(dict.fromkeys(detalles))
    exigir(not fallos, f"El agente sano no supera tu caso: {fallos}. Revisa tus etiquetas.")
    peldano = NIVELES.index
    with patch("agente.empleo.cefr.alcanza", lambda tiene, pide: peldano(tiene) - peldano(pide) in (0, 1)):
        regresiones = comparar(sano, pesar(casos)).regresiones
    exigir(regresiones, "El agente averiado también lo supera: el CV debe pasar del nivel por dos o más.")
    return f"Con la avería, tu caso avisa: {'; '.join(regresiones['mi_caso'])}."
