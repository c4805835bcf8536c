"""Las lecturas, el ciclo de vida y el archivo de la bóveda."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from agente import EntradaInvalida
from agente.boveda import (
    Boveda,
    buscar_archivos,
    cambiar_estado,
    donde_se_usa,
    listos_para_liberar,
    que_bloquea,
    ver_archivo,
)
from agente.interfaces.receta import cargar
from agente.motor import Compuerta, Contexto, ErrorDeHerramienta


@pytest.fixture
def ctx():
    with Boveda.de_muestra() as boveda:
        yield Contexto(boveda)


def test_lo_listo_se_puede_liberar_y_despues_no_queda_nada(ctx):
    for proyecto, cuantos in (("P1", 3), ("p2", 4)):
        listos = listos_para_liberar.ejecutar(ctx, proyecto=proyecto).listos
        assert len(cambiar_estado.ejecutar(ctx, archivos=listos, estado="Liberado").cambios) == cuantos
        assert listos_para_liberar.ejecutar(ctx, proyecto=proyecto).listos == []


def test_la_muestra_cumple_sus_propias_reglas(ctx):
    liberados = [f for f in ctx.datos.archivos() if f.estado == "Liberado"]
    assert all(h.estado == "Liberado" for f in liberados for h in ctx.datos.hijos(f.archivo))
    assert all(f.revisor and not f.reservado_por for f in liberados)


@pytest.mark.parametrize(
    ("archivo", "estado", "motivo"),
    [
        ("TAP-130.ipt", "Liberado", "no tiene material"),
        ("HUS-140.ipt", "En curso", "reservado Marta"),
        ("EJE-200.idw", "Liberado", "nadie ha firmado"),
        ("EJE-110.idw", "Liberado", "la versión 5 de EJE-110.ipt"),
        ("CUB-005.iam", "Liberado", "TOR-M6R.ipt, que está Obsoleto"),
        ("SOP-100.idw", "Liberado", "SOP-100.ipt, que está En revisión"),
        ("PRO-150.ipt", "Liberado", "de En curso no se pasa"),
        ("TOR-M6R.ipt", "En curso", "de Obsoleto no se pasa"),
        ("TOR-M8.ipt", "Obsoleto", "todavía lo usa BAS-006.iam"),
        ("x' OR '1'='1", "Liberado", "No existe"),
        ("\ud83d", "Liberado", "No existe"),
    ],
)
def test_un_archivo_que_no_puede_para_el_lote_entero(ctx, archivo, estado, motivo):
    antes = ctx.datos.archivos()
    with pytest.raises(ErrorDeHerramienta, match=motivo):
        cambiar_estado.ejecutar(ctx, archivos=["BRA-230.ipt", archivo], estado=estado)
    assert ctx.datos.archivos() == antes


@pytest.mark.parametrize("cuantos", [0, 101])
def test_el_lote_tiene_limites(ctx, cuantos):
    with pytest.raises(ErrorDeHerramienta, match="entre 1 y 100"):
        cambiar_estado.ejecutar(ctx, archivos=["SOP-100.ipt"] * cuantos, estado="Liberado")


@pytest.mark.parametrize(("antes", "despues"), [("A", "B"), ("Z", "AA"), ("AZ", "BA")])
def test_reabrir_sube_la_revision(ctx, antes, despues):
    ctx.datos.conexion.execute("UPDATE archivos SET revision = ?", (antes,))
    cambiar_estado.ejecutar(ctx, archivos=["ESC-340.ipt"], estado="En curso")
    assert ver_archivo.ejecutar(ctx, archivo="ESC-340.ipt").revision == despues


def test_arreglar_las_causas_desbloquea_el_conjunto(ctx):
    bloqueos = que_bloquea.ejecutar(ctx, archivo="TEN-001.iam").bloqueos
    assert set(bloqueos) == {"TEN-001.iam", "ROD-002.iam", "TAP-130.ipt", "HUS-140.ipt"}
    ctx.datos.guardar("TAP-130.ipt", "Julián", material="C45")
    ctx.datos.guardar("HUS-140.ipt", "Marta")
    ctx.datos.guardar("EJE-110.idw", "Julián")
    assert listos_para_liberar.ejecutar(ctx, proyecto="P1").bloqueados == {}


def test_donde_se_usa_sube_hasta_arriba_y_no_se_pierde_en_un_ciclo(ctx):
    ctx.datos.conexion.execute("INSERT INTO usos VALUES ('ROD-002.iam', 'BAN-000.iam', 1)")
    usos = donde_se_usa.ejecutar(ctx, archivo="tap-130.ipt")
    assert (usos.directos, usos.indirectos) == (["ROD-002.iam"], ["BAN-000.iam", "TEN-001.iam"])


def test_buscar_no_distingue_tildes_ni_mayusculas(ctx):
    assert buscar_archivos.ejecutar(ctx, texto="PLANO revision p1").archivos.keys() == {
        "EJE-110.idw",
        "SOP-100.idw",
    }
    with pytest.raises(ErrorDeHerramienta, match="COM, P1, P2, P3"):
        listos_para_liberar.ejecutar(ctx, proyecto="P9")


def test_un_colega_no_guarda_lo_liberado_ni_lo_que_reservo_otro(ctx):
    for archivo, motivo in (("TUB-120.ipt", "solo lectura"), ("HUS-140.ipt", "Marta")):
        with pytest.raises(ErrorDeHerramienta, match=motivo):
            ctx.datos.guardar(archivo, "Julián")
    with pytest.raises(EntradaInvalida):
        ctx.datos.guardar("SOP-100.ipt", "Julián", estado="Liberado")


def test_varios_hilos_comparten_una_boveda(ctx):
    compuerta = Compuerta(lambda _: True, ctx.datos)
    llamadas = [
        {"archivos": [a], "estado": "Liberado"} for a in ("SOP-100.ipt", "EJE-110.ipt", "BRA-230.ipt")
    ]
    with ThreadPoolExecutor(3) as hilos:
        assert all(
            d.hecho for d in hilos.map(lambda llamada: compuerta.cruzar(cambiar_estado, llamada), llamadas)
        )


def sql(ruta, orden):
    with closing(sqlite3.connect(ruta)) as conexion:
        conexion.executescript(orden)


@pytest.mark.parametrize(
    ("estropear", "dice"),
    [
        (lambda r: r.write_bytes(b""), "no es una bóveda"),
        (lambda r: r.write_bytes(b"Mis apuntes\n" * 50), "no es una bóveda"),
        (
            lambda r: (r.unlink(), sql(r, "PRAGMA journal_mode = WAL; CREATE TABLE archivos (a)")),
            "no es una bóveda",
        ),
        (lambda r: sql(r, "PRAGMA user_version = 2"), "versión 2"),
        (lambda r: sql(r, "DROP TABLE usos"), "dañada"),
        (lambda r: r.write_bytes(r.read_bytes()[:5000]), "dañada"),
    ],
)
def test_lo_que_no_es_una_boveda_de_esta_version_no_se_toca(tmp_path, estropear, dice):
    ruta = tmp_path / "mía #1.db"
    Boveda.de_muestra(ruta).cerrar()
    estropear(ruta)
    antes = ruta.read_bytes()
    with pytest.raises(EntradaInvalida, match=dice):
        Boveda.de_muestra(ruta)
    assert ruta.read_bytes() == antes and list(tmp_path.iterdir()) == [ruta]


def test_abrir_no_crea_y_la_copia_temporal_se_borra(tmp_path):
    with pytest.raises(EntradaInvalida, match="no existe"):
        Boveda(tmp_path / "nada.db")
    with pytest.raises(EntradaInvalida, match="No se puede crear"):
        Boveda.de_muestra(tmp_path / "sin" / "carpeta.db")
    with Boveda.de_muestra() as boveda:
        assert len(boveda.archivos()) == 40
    assert not boveda.ruta.parent.exists() and not list(tmp_path.iterdir())


def test_sin_modelo_cada_agente_estrena_boveda():
    receta = cargar("agente.boveda:crear")
    for respuesta, final in [("sí", "verificada"), ("no", "rechazada"), ("sí", "verificada")]:
        agente = receta.crear(receta.cliente(), lambda _, r=respuesta: r, "Ana")
        assert agente.correr(receta.junto("EJEMPLOS")[0]).fin.motivo == "terminado"
        assert [(p.pedida_por, p.situacion) for p in agente.datos.registro] == [("Ana", final)]
