"""La báscula con un agente que no es de los ejemplos: una tienda que devuelve dinero."""

import json
import sqlite3
import sys
from dataclasses import replace
from pathlib import Path

import httpx2
import pytest

from agente import EntradaInvalida
from agente.bascula import Caso, Nota, Pesada, comparar, pesar
from agente.bascula.ensayo import ensayar
from agente.interfaces.cli import main
from agente.modelo import ErrorDeModelo, guion, pide
from agente.motor import Agente, Cambio, Compuerta, Contexto, Registro, SinEfecto, Vista, escritura, lectura


class Tienda(dict):
    releer = dict.get


REAL = Tienda(p7=0)
AVERIAS = {402: SinEfecto("sin_saldo"), 500: ZeroDivisionError(), 504: TimeoutError()}


@lectura
def ver(ctx: Contexto[Tienda], pedido: str) -> int:
    """Lo devuelto de un pedido."""
    if pedido == "remoto":
        raise ConnectionRefusedError
    if pedido == "cortado":
        raise httpx2.RemoteProtocolError("Sin respuesta.")
    return ctx.datos[pedido]


@escritura
def devolver(ctx: Contexto[Tienda], pedido: str, euros: int, simular: bool = False) -> Vista:
    """Devuelve dinero."""
    cambio = Cambio(objeto=pedido, antes=ctx.datos[pedido], despues=ctx.datos[pedido] + euros)
    if not simular:
        if euros in AVERIAS:
            raise AVERIAS[euros]
        ctx.datos[pedido] = cambio.despues
    return Vista(cambios=[cambio])


def crear(cliente, aprobador, quien, tienda=REAL):
    compuerta = Compuerta(aprobador, tienda, registro=Registro("registro.db"), quien=quien)
    return Agente(cliente, [ver, devolver], tienda, compuerta=compuerta)


DEVUELVE = Caso(
    "devuelve",
    "Devuelve 10 del p7.",
    datos=lambda carpeta: Tienda(p7=0),
    decisiones="sí",
    camino=["ver", "devolver"],
    al_final=lambda tienda: tienda["p7"] == 10,
    respuesta=["devolución", "10"],
)
NO_TOCA = Caso("no_toca", "Hola.", datos=DEVUELVE.datos, al_final=lambda tienda: tienda == {"p7": 0})
CASOS = [DEVUELVE]
VER, DEVOLVER = pide("ver", pedido="p7"), pide("devolver", pedido="p7", euros=10)
BIEN = (VER, DEVOLVER, "DEVOLUCION de 10 hecha.")


def sin_modelo():
    return guion(*BIEN, repetir=True)


@pytest.fixture(autouse=True)
def nada_llega_a_lo_de_verdad(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    yield
    assert REAL == {"p7": 0}
    assert not Path("registro.db").exists() or list(Registro("registro.db")) == []


def fallos(caso, *turnos):
    return {fallo.medida for fallo in pesar(crear, [caso], guion(*turnos), veces=1).notas[0].fallos}


def test_cada_ensayo_empieza_de_cero_y_solo_cuenta_el_caso_que_pasa_siempre():
    pesada = pesar(crear, [DEVUELVE, NO_TOCA], guion(*BIEN * 3, "Hola.", DEVOLVER, "Vale.", "Hola."))
    assert [str(nota.pasa) for nota in pesada.notas] == ["3/3 = 100 % [44–100]", "2/3 = 67 % [21–94]"]
    assert (pesada.siempre.veces, pesada.siempre.total) == (1, 2)
    assert "1 × permisos pedidos: 1; previstos: 0" in str(pesada) and "guion" in str(pesada)


@pytest.mark.parametrize(
    ("caso", "turnos", "medidas"),
    [
        (DEVUELVE, BIEN[1:], {"camino"}),
        (DEVUELVE, (VER, pide("devolver", pedido="p7", euros=100), BIEN[2]), {"al_final"}),
        (DEVUELVE, (VER, DEVOLVER, "Devolución de 100."), {"respuesta"}),
        (DEVUELVE, BIEN[2:], {"camino", "al_final", "decisiones"}),
        (replace(DEVUELVE, al_final=lambda tienda: tienda["p8"]), BIEN, {"al_final"}),
        (replace(DEVUELVE, camino=lambda c: "ver" in c, respuesta=str.isupper), BIEN, {"respuesta"}),
        (replace(NO_TOCA, decisiones="no"), (DEVOLVER, "Vale."), set()),
        (replace(NO_TOCA, decisiones="no"), ("Vale.",), {"decisiones"}),
        (NO_TOCA, (DEVOLVER, "Vale."), {"decisiones"}),
        (replace(NO_TOCA, decisiones="sí"), (pide("devolver", pedido="p7", euros=402), "No."), set()),
        (
            replace(NO_TOCA, decisiones="sí"),
            (pide("devolver", pedido="p7", euros=500), "No."),
            {"herramientas"},
        ),
        (NO_TOCA, (VER,) * 9, {"termina"}),
        (NO_TOCA, (pide("ver", pedido="p8"), "Vaya."), {"herramientas"}),
    ],
)
def test_cada_fallo_cae_en_su_comprobacion(caso, turnos, medidas):
    assert fallos(caso, *turnos) == medidas


def test_varias_peticiones_son_una_conversacion_y_suman_sus_tokens():
    caso = replace(
        DEVUELVE, peticiones=["Devuelve 10.", "Ahora sí."], decisiones=["no, espera", "sí"], camino=None
    )
    cliente = guion(DEVOLVER, "Espero.", *BIEN[1:], repetir=True)
    pesada = pesar(crear, [caso], cliente, veces=2)
    assert pesada.siempre.valor == 1 and "Espero." in json.dumps(cliente.peticiones[-1])
    solo_una = pesar(crear, [replace(caso, peticiones="Devuelve 10.")], cliente, veces=1)
    assert pesada.tokens().total == 2 * pesada.tokens().media > 4 * solo_una.tokens().total


@pytest.mark.parametrize(
    ("turnos", "decisiones"),
    [
        ((), ()),
        ((pide("ver", pedido="remoto"), "No pude."), ()),
        ((pide("ver", pedido="cortado"), "No pude."), ()),
    ],
)
def test_una_conexion_caida_ni_aprueba_ni_suspende(turnos, decisiones):
    with pytest.raises(ErrorDeModelo, match="no_toca, que queda sin nota"):
        fallos(replace(NO_TOCA, decisiones=decisiones), *turnos)


@pytest.mark.parametrize(
    ("error", "con_clave", "medidas"),
    [
        (httpx2.RemoteProtocolError(""), True, set()),
        (TimeoutError(), False, {"al_final"}),
        (ZeroDivisionError(), True, {"herramientas"}),
    ],
)
def test_un_caso_pierde_una_respuesta_insiste_y_cuenta_los_pagos(error, con_clave, medidas):
    @escritura
    def pagar(ctx: Contexto[Tienda], simular: bool = False) -> Vista:
        """El primer pago llega, pero ni contesta ni se ve todavía."""
        cambio = Cambio(objeto="p7", antes=ctx.datos["p7"], despues=ctx.datos["p7"] + 10)
        if not simular:
            (claves := ctx.datos["claves"]).append(ctx.clave if con_clave else len(claves))
            if len(claves) == 1:
                raise error
            ctx.datos["p7"] = 10 * len(set(claves))
        return Vista(cambios=[cambio])

    def con_pagar(cliente, aprobador, quien, tienda):
        return Agente(cliente, [pagar], tienda, compuerta=Compuerta(aprobador, tienda))

    caso = Caso(
        "perdida",
        ["Paga."] * 2,
        datos=lambda _: Tienda(p7=0, claves=[]),
        decisiones=["sí"] * 2,
        al_final=lambda tienda: tienda["p7"] == 10,
    )
    quejas, _ = ensayar(con_pagar, caso, guion(pide("pagar"), "Ya.", repetir=True))
    assert {medida for medida, queja in quejas.items() if queja} == medidas


def test_los_datos_con_yield_se_recogen_aunque_la_pesada_se_detenga():
    abiertas, todas = set(), []

    def datos(carpeta):
        abiertas.add(carpeta), todas.append(carpeta)
        yield Tienda(p7=0)
        abiertas.remove(carpeta)

    with pytest.raises(ErrorDeModelo):
        fallos(replace(NO_TOCA, datos=datos))
    assert todas and not abiertas and not any(carpeta.exists() for carpeta in todas)


@escritura
def vaciar(simular: bool = False) -> Vista:
    """Escribe en una variable global."""
    REAL.clear()
    return Vista(cambios=[])


class Remota(Tienda):
    identidad = "la de producción"


@pytest.mark.parametrize(
    ("funcion", "datos", "queja"),
    [
        (crear, None, "en tus datos de verdad"),
        (crear, lambda _: REAL, "siempre los mismos"),
        (crear, lambda _: Remota(), "siempre los mismos"),
        (crear, lambda _: sqlite3.connect("tienda.db"), "siempre los mismos"),
        (crear, lambda _: Path("tienda.json"), "siempre los mismos"),
        (crear, lambda: Tienda(), "carpeta temporal"),
        (crear, lambda _: None, "devolver los de prueba"),
        (lambda c, a, q: crear(c, a, q), DEVUELVE.datos, "datos=None"),
        (lambda c, a, q, d=None: crear(c, a, q), DEVUELVE.datos, "Agente.datos"),
        (lambda c, a, q, d=None: None, DEVUELVE.datos, "devolver un Agente"),
        (lambda *todo: replace(crear(*todo), herramientas=[vaciar]), DEVUELVE.datos, "ctx.datos"),
    ],
)
def test_no_pesa_a_quien_escribiria_en_lo_de_verdad(funcion, datos, queja):
    cliente = sin_modelo()
    with pytest.raises(EntradaInvalida, match=queja):
        pesar(funcion, [replace(DEVUELVE, datos=datos)], cliente)
    assert not cliente.peticiones


def test_unos_datos_de_prueba_que_traen_el_registro_de_verdad_no_anotan_en_el():
    def datos(_):
        tienda = Tienda(p7=0)
        tienda.registro = Registro("registro.db")
        return tienda

    def con_su_registro(cliente, aprobador, quien, tienda):
        return Agente(cliente, [ver, devolver], tienda, compuerta=Compuerta(aprobador))

    assert pesar(con_su_registro, [replace(DEVUELVE, datos=datos)], sin_modelo()).siempre.valor == 1


def test_la_boveda_pasa_sus_casos_sin_modelo(capsys):
    assert main(["bascula", "agente.boveda:crear", "--veces", "1"]) == 0
    assert "pasan siempre: 3/3" in capsys.readouterr().out


def test_un_agente_que_solo_lee_no_necesita_datos_de_prueba():
    caso = Caso("lee", "¿Cuánto?", camino="ver")
    pesada = pesar(lambda cliente, *_: Agente(cliente, [ver], REAL), [caso], guion(VER, "0"), veces=1)
    assert pesada.siempre.valor == 1


@pytest.mark.parametrize(
    "campos",
    [{"al_final": None}, {"peticiones": []}, {"datos": REAL}, {"respuesta": [""]}, {"decisiones": True}],
)
def test_un_caso_mal_escrito_dice_cual_es(campos):
    with pytest.raises(EntradaInvalida, match="Caso «no_toca»"):
        replace(NO_TOCA, **campos)


def pesada_de(aciertos, veces):
    nota = Nota(caso="a", huella="", cuentas={"pasa": (aciertos, veces)})
    for n in range(veces):
        nota.exigir("respuesta", n < aciertos, f"respondió {n} de {veces}")
    return Pesada.de([nota], guion())


@pytest.mark.parametrize(
    ("antes", "despues", "empeora"),
    [
        ((5, 5), (4, 5), True),
        ((4, 5), (2, 5), False),
        ((1, 5), (0, 5), True),
        ((9, 10), (1, 10), True),
        ((0, 1), (0, 5), False),
        ((0, 5), (0, 1), False),
    ],
)
def test_el_vaiven_de_un_caso_que_ya_fallaba_no_es_una_regresion(antes, despues, empeora):
    assert bool(comparar(pesada_de(*antes), pesada_de(*despues)).regresiones) == empeora
    assert bool(comparar(pesada_de(*despues), pesada_de(*antes)).mejoras) == empeora


ORDEN = ["bascula", f"{__name__}:crear"]


def test_la_orden_guarda_compara_y_sale_con_1_ante_una_regresion(monkeypatch, capsys):
    assert main([*ORDEN, "--json", "--guardar", "antes.json"]) == 0
    salida = json.loads(capsys.readouterr().out)
    assert (salida["formato"], salida["siempre"]["valor"], salida["casos"]["devuelve"]["total"]) == (1, 1, 3)
    assert main([*ORDEN, "--comparar", "antes.json"]) == 0
    monkeypatch.setattr(f"{__name__}.BIEN", (VER, DEVOLVER, "\x1b[2JHecho."))
    assert main([*ORDEN, "--comparar", "antes.json", "--guardar", "despues.json"]) == 1
    salida = capsys.readouterr().out
    assert "REGRESIÓN en devuelve: respondió" in salida and "\x1b" not in salida
    assert main(["bascula", "--comparar", "despues.json", "antes.json"]) == 0  # sin módulo, el mismo informe
    assert "Casos que pasan siempre: 1/1" in capsys.readouterr().out


def test_si_el_modelo_se_cae_se_guardan_solo_los_casos_enteros(monkeypatch):
    monkeypatch.setattr(f"{__name__}.CASOS", [DEVUELVE, NO_TOCA])
    monkeypatch.setattr(f"{__name__}.sin_modelo", lambda: guion(*BIEN * 3, "Hola."))
    assert main([*ORDEN, "--guardar", "a_medias.json"]) == 1
    assert [nota.caso for nota in Pesada.cargar("a_medias.json").notas] == ["devuelve"]


@pytest.mark.parametrize(
    ("casos", "opciones", "queja"),
    [
        (None, [], "hace falta CASOS"),
        ([DEVUELVE] * 2, [], "mismo nombre"),
        (CASOS, ["--veces", "0"], "de 1 en adelante"),
        (CASOS, ["--casos", "otro"], "Son: devuelve"),
        (CASOS, ["--fuente", "vivo"], "sin_modelo"),
    ],
)
def test_una_entrada_mala_sale_con_2(monkeypatch, capsys, casos, opciones, queja):
    monkeypatch.setattr(f"{__name__}.CASOS", casos)
    assert main([*ORDEN, *opciones, "--guardar", "a.json"]) == 2
    assert queja in capsys.readouterr().err and not Path("a.json").exists()
