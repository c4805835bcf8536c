"""Lección 18: quién hace cada paso de una ejecución, y las comprobaciones del proyecto final."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from functools import partial
from types import SimpleNamespace
from typing import Any

from agente.aula.ejercicios import Incorrecto, exigir, si_lanza
from agente.aula.figuras import COLORES, caja, diagrama, encadenar, ver_figura
from agente.interfaces.aprobacion import texto_de_desenlace
from agente.motor import (
    Cambio,
    Compuerta,
    ConRelectura,
    Contexto,
    ErrorDeHerramienta,
    Estado,
    Herramienta,
    Propuesta,
    Registro,
    Vista,
    escritura,
)
from agente.motor.despachador import validar

_CALLES = {"Persona": "persona", "Modelo": "piensa", "Código": "observa"}


def dibujar_relevos(estado: Estado) -> None:
    """Los pasos de una ejecución con pausa, de arriba abajo, cada uno en la calle de quien lo dio."""
    pasos = list(_relevos(estado))
    figura, eje = diagrama(8.5, 0.58 * len(pasos) + 0.5, xlim=(-0.5, 2.5), ylim=(len(pasos) - 0.4, -1.2))
    for x, (calle, color) in enumerate(_CALLES.items()):
        eje.axvspan(x - 0.48, x + 0.48, color=COLORES[color], alpha=0.06, lw=0)
        eje.text(x, -0.8, calle, ha="center", va="center", weight="bold", color=COLORES[color])
    columnas = list(_CALLES)
    cajas = [caja(eje, columnas.index(c), y, texto, _CALLES[c], size=9) for y, (c, texto) in enumerate(pasos)]
    encadenar(eje, cajas)
    ver_figura(figura, "Quién da cada paso. " + " ".join(f"{calle}: {texto}." for calle, texto in pasos))


def _relevos(estado: Estado) -> Iterator[tuple[str, str]]:
    for evento in estado.traza:
        if evento.tipo == "inicio":
            yield "Persona", "hace la petición"
        elif evento.tipo == "piensa":
            yield "Modelo", f"pide {', '.join(evento.pide)}" if evento.pide else "lo cuenta a su manera"
        elif evento.tipo == "fin" and evento.motivo == "pausa":
            yield "Código", "simula y se detiene"
        elif evento.tipo == "observa" and "propuesta" in evento.detalle:
            decision = Propuesta.model_validate(evento.detalle["propuesta"]).decision
            aprobada = decision is not None and decision.situacion == "aprobada"
            yield "Persona", f"lee la tabla y dice que {'sí' if aprobada else 'no'}"
            yield "Código", "comprueba, escribe y relee" if evento.ok else "devuelve un fallo"
        elif evento.tipo == "observa":
            yield "Código", "aplica las reglas y contesta" if evento.ok else "devuelve un fallo"


def _conexion() -> "closing[sqlite3.Connection]":
    conexion = sqlite3.connect(":memory:")
    conexion.executescript(
        "CREATE TABLE candidaturas (oferta TEXT PRIMARY KEY, fase TEXT NOT NULL);"
        "INSERT INTO candidaturas VALUES ('o1', 'enviada'), ('o2', 'entrevista'), ('o3', 'descartada'),"
        "('o5', 'descartada');"
    )
    return closing(conexion)


def _fases(conexion: sqlite3.Connection) -> dict[str, str]:
    return {fila[0]: fila[1] for fila in conexion.execute("SELECT * FROM candidaturas")}


_FASES = ["enviada", "entrevista", "descartada"]
_SIN_COMMIT = "No confirmes tú con commit ni con «with conexion»: lo hará la compuerta."
_DIEZ = [f"x{n}" for n in range(10)]
# Ofertas, fase y la regla que pone a prueba.
_LOTES = (
    (["o1", "o2", "o9"], "entrevista", "Lo que ya está en esa fase no es un cambio."),
    (["o8", "o2"], "enviada", ""),
    (["o1", "o3", "o8"], "descartada", "Descartar lo ya descartado no es reabrirlo, ni es un cambio."),
    (["o7", "o1", "o7"], "entrevista", "Una oferta repetida en la lista es un solo cambio."),
    (_DIEZ, "enviada", ""),
    (["l'Hospitalet"], "enviada", "Un nombre puede llevar un apóstrofo: pasa los valores con «?»."),
)
_PROHIBIDOS = (
    (["o1", "o9", "o3"], "entrevista", "reabre una descartada"),
    (["o3", "o2"], "enviada", "reabre una descartada"),
    (["o5"], "enviada", "reabre otra descartada, o5,"),
    ([*_DIEZ, "x10"], "enviada", "lleva 11 ofertas"),
    ([*_DIEZ, "o1"], "enviada", "lleva 11 ofertas, aunque solo cambien diez,"),
)


def ejercicio_1(apuntar: Any) -> str:
    exigir(isinstance(apuntar, Herramienta) and apuntar.escribe, "Declárala con @escritura.")
    for ofertas, fase, regla in _LOTES:
        valido = f"Rechazas pasar {ofertas} a {fase}, y es válido: «{{error}}»"
        sin_escapar = sqlite3.Error if "'" in ofertas[0] else ()
        with _conexion() as conexion, si_lanza(ErrorDeHerramienta, valido), si_lanza(sin_escapar, regla):
            _exigir_lote(apuntar, conexion, ofertas, fase, regla)
    for ofertas, fase, caso in _PROHIBIDOS:
        for simular in (True, False):
            with _conexion() as conexion:
                antes = _fases(conexion)
                with suppress(ErrorDeHerramienta):
                    _llamar(apuntar, conexion, ofertas=ofertas, fase=fase, simular=simular)
                    raise Incorrecto(f"Un lote que {caso} debe lanzar ErrorDeHerramienta, se simule o no.")
                exigir(
                    _fases(conexion) == antes,
                    f"Un lote que {caso} deja cambios: comprueba antes de escribir.",
                )
    _exigir_fases(apuntar)
    return "Acotada, idempotente y con vista previa."


def _exigir_fases(apuntar: Herramienta) -> None:
    """Una fase inventada la puede parar el tipo o la función, pero alguno de los dos."""
    if fases := apuntar.parametros["properties"]["fase"].get("enum"):
        exigir(set(fases) == set(_FASES), f"El modelo debe poder elegir entre {_FASES}, y anuncias {fases}.")
        return
    with _conexion() as conexion, suppress(ErrorDeHerramienta):
        validos = validar(apuntar, '{"ofertas": ["o1"], "fase": "contratada"}')
        _llamar(apuntar, conexion, **validos, simular=True)
        raise Incorrecto("El modelo puede inventarse una fase, como «contratada»: dale a fase el tipo Fase.")


def _llamar(apuntar: Herramienta, conexion: sqlite3.Connection, ofertas: list[str], **resto: Any) -> Any:
    return apuntar.ejecutar(Contexto(SimpleNamespace(conexion=conexion)), ofertas=list(ofertas), **resto)


def _exigir_lote(
    apuntar: Herramienta, conexion: sqlite3.Connection, ofertas: list[str], fase: str, regla: str
) -> None:
    llamar, caso = partial(_llamar, apuntar, conexion, ofertas, fase=fase), f"Al pasar {ofertas} a {fase}"
    antes = _fases(conexion)
    despues = antes | dict.fromkeys(ofertas, fase)
    conexion.execute("BEGIN")
    vista = llamar(simular=True)
    exigir(conexion.in_transaction, f"Al simular cierras la transacción. {_SIN_COMMIT}")
    exigir(_fases(conexion) == antes, "La vista previa ha escrito en la tabla.")
    exigir(isinstance(vista, Vista), "Devuelve una Vista, tanto si simulas como si no.")
    cambios = sorted(((c.objeto, c.antes, c.despues) for c in vista.cambios), key=str)
    esperados = sorted(((o, antes.get(o), fase) for o in despues if antes.get(o) != despues[o]), key=str)
    sobran = len(cambios) > len(esperados) and all(cambio in cambios for cambio in esperados)
    exigir(cambios == esperados, f"{caso} esperaba {esperados} y llegan {cambios}. {regla if sobran else ''}")
    hecha = llamar()
    exigir(_fases(conexion) == despues, f"{caso} sin simular, la tabla queda en {_fases(conexion)}.")
    exigir(hecha == vista, "La escritura no devuelve lo mismo que su vista previa.")
    exigir(conexion.in_transaction, _SIN_COMMIT)
    for simular in (True, False):
        with si_lanza(ErrorDeHerramienta, "Repetir una escritura no es un error: da una Vista sin cambios."):
            repetida = llamar(simular=simular)
        exigir(isinstance(repetida, Vista), "Si no hay nada que cambiar, devuelve una Vista sin cambios.")
        exigir(not repetida.cambios and _fases(conexion) == despues, "Repetirla no debe cambiar nada más.")
        exigir(conexion.in_transaction, _SIN_COMMIT)


@escritura
def _enviar(ctx: Contexto[Any], ofertas: list[str], simular: bool = False) -> Vista:
    """Apunta candidaturas enviadas. La oferta «rota» falla después de escribir las anteriores."""
    conexion = ctx.datos.conexion
    cambios = [Cambio(objeto=o, antes=_fases(conexion).get(o), despues="enviada") for o in ofertas]
    for oferta in [] if simular else ofertas:
        conexion.execute(
            "REPLACE INTO candidaturas VALUES (?, ?)", (oferta, None if oferta == "rota" else "enviada")
        )
    return Vista(cambios=cambios)


def ejercicio_2(crear_agenda: Callable[[sqlite3.Connection], Any]) -> str:
    with _conexion() as conexion:
        agenda = crear_agenda(conexion)
        exigir(getattr(agenda, "conexion", None) is conexion, "Guarda la conexión en self.conexion.")
        exigir(isinstance(agenda, ConRelectura), "Sin releer, toda escritura quedará «sin verificar».")
        _exigir_relectura(agenda, conexion)
        exigir(
            isinstance(getattr(agenda, "registro", None), Registro),
            "Falta el atributo registro, con un Registro de agente.motor.",
        )
        exigir(
            agenda.registro.conexion is conexion,
            "Ese registro va aparte, y no puede deshacer medio lote: dale al Registro tu misma conexión.",
        )
        compuerta = Compuerta(lambda _: "sí", agenda)
        desenlace = compuerta.cruzar(_enviar, {"ofertas": ["o8"]})
        exigir(
            desenlace.propuesta.situacion == "verificada",
            f"Una escritura correcta no queda verificada. {texto_de_desenlace(desenlace.propuesta)}",
        )
        compuerta.cruzar(_enviar, {"ofertas": ["o6", "rota"]})
        exigir("o6" not in _fases(conexion), "Un fallo dejó medio lote: deja la transacción a la compuerta.")
    return "Tu agenda relee, deshace un lote roto y lleva su registro."


def _exigir_relectura(agenda: ConRelectura, conexion: sqlite3.Connection) -> None:
    def cotejar(consejo: str, *ofertas: str) -> None:
        for oferta in ofertas:
            fase = _fases(conexion).get(oferta)
            leida = agenda.releer(oferta)
            exigir(leida == fase, f"releer({oferta!r}) debe dar {fase!r}, y da {leida!r}. {consejo}")

    cotejar("", "o1", "o2", "o3")
    cotejar("Lo que no existe se relee como None.", "o8", "o", "o_")
    conexion.execute("UPDATE candidaturas SET fase = 'descartada' WHERE oferta = 'o2'")
    conexion.execute("INSERT INTO candidaturas VALUES ('o4', 'enviada')")
    cotejar("La tabla acaba de cambiar: consúltala cada vez.", "o2", "o4")
    exigir(conexion.in_transaction, "Releer solo mira: no llames a commit ni uses «with conexion».")
    conexion.rollback()
    with si_lanza(sqlite3.Error, "Un apóstrofo rompe tu SQL: pasa los valores con «?»."):
        cotejar("", "l'Hospitalet")
