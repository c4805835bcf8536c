import json
import re
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from agente import EntradaInvalida
from agente.interfaces.cli import main
from agente.interfaces.web import Portero, Rechazo
from agente.interfaces.web.portero import TOPES, huella

DIA = 86_400


def rechazo(portero, token):
    with pytest.raises(Rechazo) as error:
        portero.cobrar(token)
    return error.value.codigo, error.value.espera


def test_sin_nada_configurado_no_pasa_nadie_ni_se_crea_el_archivo(tmp_path):
    portero = Portero(tmp_path / "t.db")
    assert [rechazo(portero, token) for token in ("", "x", "ñ\ud800")] == [(401, None)] * 3
    assert list(tmp_path.iterdir()) == []


def test_el_ritmo_y_la_cuota_dicen_cuanto_esperar_y_sobreviven_a_un_reinicio(tmp_path):
    def a_las(segundos):
        return Portero(tmp_path / "t.db", reloj=lambda: segundos)

    token = a_las(0).crear("Ana", cuota=3, dias=1, por_minuto=2)
    otro = a_las(0).crear("Bruno", cuota=1)
    a_las(0).cobrar(token)
    a_las(10).cobrar(token)
    assert rechazo(a_las(20), token) == (429, 40)
    a_las(60).cobrar(token)
    assert rechazo(a_las(1000), token) == (429, DIA - 1000)
    a_las(1000).cobrar(otro)
    assert [ficha["usadas"] for ficha in a_las(1000).listar()] == [3, 1]
    a_las(DIA).cobrar(token)
    assert rechazo(a_las(DIA), token) == (429, 10)


def test_crear_listar_y_revocar_desde_la_terminal(tmp_path, capsys):
    ruta = tmp_path / "nueva" / "t.db"
    almacen = ["--tokens", str(ruta)]
    assert main(["token", "crear", "Íñigo", "--cuota", "7", *almacen]) == 0
    token = capsys.readouterr().out.strip()
    assert Portero(ruta).identificar(token) == "Íñigo"
    assert token.encode() not in ruta.read_bytes()
    assert main(["token", "revocar", "Íñigo", *almacen]) == main(["token", "listar", *almacen]) == 0
    assert "0 de 7" in capsys.readouterr().out
    assert rechazo(Portero(ruta), token) == (401, None)
    main(["token", "listar", "--json", *almacen])
    assert json.loads(capsys.readouterr().out) == [
        {
            "nombre": "Íñigo",
            "correo": "",
            "cuota": 7,
            "dias": 30,
            "por_minuto": 5,
            "revocado": True,
            "usadas": 0,
        }
    ]


@pytest.mark.parametrize(
    ("orden", "causa"),
    [
        (["token", "crear", "Ana"], "Ya hay"),
        (["token", "crear", "a'; --"], "El nombre"),
        (["token", "crear", "Eva", "--cuota", "0"], "«cuota» va de 1"),
        (["token", "revocar", "Eva"], "ningún token"),
        (["web", "--puerto", "70000"], "--puerto"),
    ],
)
def test_una_orden_mal_dada_se_explica(orden, causa, capsys):
    main(["token", "crear", "Ana"])
    assert main(orden) == 2
    assert causa in capsys.readouterr().err


def test_la_ayuda_dice_los_topes_que_se_aplican(capsys):
    with pytest.raises(SystemExit):
        main(["token", "crear", "--help"])
    assert re.findall(r"\((\d+)\)", capsys.readouterr().out) == [str(tope) for tope in TOPES.values()]


@pytest.mark.parametrize("estropicio", [None, "CREATE TABLE ajena (x)", "PRAGMA user_version = 99"])
def test_un_archivo_ajeno_o_mas_nuevo_queda_intacto(tmp_path, estropicio):
    ruta = tmp_path / "t.db"
    if estropicio is None:
        ruta.write_text("mis apuntes " * 50, encoding="utf-8")
    else:
        if "version" in estropicio:
            Portero(ruta).crear("Ana")
        with closing(sqlite3.connect(ruta)) as bd:
            bd.execute(estropicio)
    antes = ruta.read_bytes()
    with pytest.raises(EntradaInvalida, match="almacén de tokens"):
        Portero(ruta).crear("Eva")
    assert ruta.read_bytes() == antes


def test_la_cuota_dice_cuantas_quedan_y_cuando_vuelve_una(tmp_path):
    def a_las(segundos):
        return Portero(tmp_path / "t.db", "llave", reloj=lambda: segundos)

    token = a_las(0).crear("Ana", cuota=2, dias=1)
    assert a_las(0).cuota(token) == {"cuota": 2, "quedan": 2, "espera": None}
    a_las(100).cobrar(token)
    a_las(200).cobrar(token)
    assert a_las(300).cuota(token) == {"cuota": 2, "quedan": 0, "espera": DIA - 200}
    assert a_las(DIA + 100).cuota(token) == {"cuota": 2, "quedan": 1, "espera": 100}
    assert a_las(0).cuota("llave")["quedan"] is None


def test_un_nombre_revocado_estrena_token_y_cuota_pero_no_presupuesto(tmp_path):
    portero = Portero(tmp_path / "t.db")
    perdido = portero.crear("Ana", cuota=1)
    portero.cobrar(perdido)
    portero.reservar(perdido, 700)
    portero.revocar("Ana")
    nuevo = portero.crear("Ana", cuota=1, presupuesto=1000)
    portero.cobrar(nuevo)
    assert rechazo(portero, perdido) == (401, None)
    with pytest.raises(Rechazo, match="quedan 300 tokens"):
        portero.reservar(nuevo, 301)


def test_lo_reservado_cuenta_hasta_que_se_liquida_tambien_tras_un_reinicio(tmp_path):
    def arrancar():
        return Portero(tmp_path / "t.db", "llave", reloj=lambda: 0)

    ana, eva = arrancar().crear("Ana", presupuesto=1000), arrancar().crear("Eva", llamadas_por_minuto=1)
    arrancar().presupuestar(1500)
    reserva = arrancar().reservar(ana, 1000)
    for token, cuanto, causa in (
        (ana, 1, "Tu presupuesto"),
        (eva, 501, "de la clase"),
        ("llave", 501, "de la clase"),
    ):
        with pytest.raises(Rechazo, match=causa):
            arrancar().reservar(token, cuanto)
    arrancar().liquidar(reserva, 40)
    arrancar().reservar(ana, 960)
    arrancar().reservar(eva, 100)
    with pytest.raises(Rechazo, match="dentro de 60 s"):
        arrancar().reservar(eva, 100)
    arrancar().reservar("llave", 400)
    gasto = arrancar().gasto()
    assert (gasto["gastado"], [p["gastado"] for p in gasto["personas"]]) == (1500, [1000, 100])


FORMATO_1 = f"""
CREATE TABLE tokens (nombre TEXT PRIMARY KEY, huella TEXT NOT NULL, por_minuto INTEGER NOT NULL,
  cuota INTEGER NOT NULL, dias INTEGER NOT NULL, revocado INTEGER NOT NULL DEFAULT 0);
CREATE TABLE usos (nombre TEXT NOT NULL, instante REAL NOT NULL);
CREATE INDEX usos_por_token ON usos (nombre, instante);
PRAGMA application_id = 1347375700;
PRAGMA user_version = 1;
INSERT INTO tokens VALUES ('Ana', '{huella("a")}', 5, 3, 30, 0), ('Bruno', '{huella("b")}', 5, 20, 30, 1);
INSERT INTO usos VALUES ('Ana', 10), ('Ana', 20), ('Bruno', 30);
"""


def test_un_archivo_de_formato_1_se_lee_sin_tocarlo_y_migra_con_sus_usos_al_escribir(tmp_path):
    ruta = tmp_path / "t.db"
    with closing(sqlite3.connect(ruta)) as bd:
        bd.executescript(FORMATO_1)
    portero, antes = Portero(ruta, reloj=lambda: 100), ruta.read_bytes()
    fichas = portero.listar()
    assert [(f["nombre"], f["usadas"], f["revocado"]) for f in fichas] == [
        ("Ana", 2, False),
        ("Bruno", 1, True),
    ]
    with pytest.raises(Rechazo):  # una escritura que no llega a hacerse tampoco lo deja a medias
        portero.reservar("a", 10**9)
    assert ruta.read_bytes() == antes

    with ThreadPoolExecutor(8) as hilos:
        list(hilos.map(portero.reservar, "a" * 8, [10] * 8))
    with closing(sqlite3.connect(ruta)) as bd:
        assert bd.execute("PRAGMA user_version").fetchone() == (4,)
    assert (portero.listar(), portero.gasto()["gastado"]) == (fichas, 80)
    portero.cobrar("a")
    assert [rechazo(portero, token)[0] for token in "ab"] == [429, 401]


FORMATO_2 = """
ALTER TABLE tokens ADD presupuesto INTEGER NOT NULL DEFAULT 300000;
ALTER TABLE tokens ADD llamadas_por_minuto INTEGER NOT NULL DEFAULT 60;
CREATE TABLE llamadas (id INTEGER PRIMARY KEY, nombre TEXT, instante REAL NOT NULL, gasto INTEGER NOT NULL);
CREATE INDEX llamadas_por_token ON llamadas (nombre, instante, gasto);
CREATE TABLE clase (total INTEGER NOT NULL);
PRAGMA user_version = 2;
INSERT INTO clase VALUES (1000);
INSERT INTO llamadas VALUES (1, 'Ana', 10, 300), (2, NULL, 20, 400);
"""


def test_un_archivo_de_formato_2_conserva_su_gasto(tmp_path):
    with closing(sqlite3.connect(tmp_path / "t.db")) as bd:
        bd.executescript(FORMATO_1 + FORMATO_2)
    portero = Portero(tmp_path / "t.db")
    assert portero.gasto()["gastado"] == 700
    portero.liquidar(portero.reservar("a", 300), 50)
    with pytest.raises(Rechazo, match="quedan 250 tokens"):
        portero.reservar("a", 251)
