"""De la lista de una clase a sus tokens, y de ahí a su gasto."""

import csv
import io
import json
import sqlite3
import zipfile
from contextlib import closing

import pytest

from agente import EntradaInvalida
from agente.interfaces.cli import main
from agente.interfaces.web import Portero
from agente.interfaces.web.lista import leer_lista

ANA, INIGO = "Ana Muñoz", "Íñigo O'Neill"
MOODLE = (
    "Nombre,Apellido(s),Número de ID,Dirección de correo\nAna,Muñoz,1,ana@example.org\nÍñigo,O'Neill,2,\n"
)
EXCEL = f"Grupo 2.º B;;\r\n;;\r\nN.º;Nombre y apellidos;Nota\r\n1; {ANA} ;7,5\r\n2;{INIGO};8\r\n;;\r\n"


def ods(*filas):
    celda = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    cuerpo = "".join(
        f"<table:table-row>{''.join(map(celda.format, fila))}</table:table-row>" for fila in filas
    )
    hoja = f'<office:spreadsheet><table:table table:name="Hoja">{cuerpo}</table:table></office:spreadsheet>'
    espacios = " ".join(
        f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in ("office", "text", "table")
    )
    with zipfile.ZipFile(salida := io.BytesIO(), "w") as archivo:
        archivo.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archivo.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        archivo.writestr(
            "content.xml", f"<office:document-content {espacios}>{hoja}</office:document-content>"
        )
    return salida.getvalue()


@pytest.fixture
def token(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def orden(*argumentos, lista=None):
        if lista is not None:
            (tmp_path / "lista").write_bytes(lista if isinstance(lista, bytes) else lista.encode())
        return main(["token", *argumentos, "--tokens", "t.db"]), *capsys.readouterr()

    return orden


def repartidos(texto):
    return {fila["Nombre"]: fila["Token"] for fila in csv.DictReader(io.StringIO(texto), delimiter=";")}


@pytest.mark.parametrize(
    "lista",
    [
        MOODLE.encode("utf-8-sig"),
        MOODLE.replace(",", "\t").encode("utf-16"),
        EXCEL.encode("cp1252"),
        f"sep=;\nAlumno/a;Grupo\n{ANA};A\n{INIGO};B",
        f"Ana\u00a0Mun\u0303oz\u200b\r\r{INIGO}\r",
        ods(("Apellidos", "Nombre"), ("Muñoz", "Ana"), ("O'Neill", "Íñigo")),
    ],
    ids=["aula virtual", "utf-16", "excel con título", "sep=", "sin cabecera", "ods"],
)
def test_se_guarde_como_se_guarde_salen_los_mismos_nombres(token, tmp_path, lista):
    codigo, salida, _ = token("clase", "lista", lista=lista)
    tokens = repartidos(salida)
    assert (codigo, list(tokens)) == (0, [ANA, INIGO])
    assert [Portero(tmp_path / "t.db").identificar(t) for t in tokens.values()] == [ANA, INIGO]


def test_repetir_la_orden_solo_da_token_a_quien_llega_nuevo(token, tmp_path):
    token("clase", "lista", "--salida", "tokens.csv", lista=MOODLE)
    primeros = (tmp_path / "tokens.csv").read_text(encoding="utf-8-sig")
    assert f"{ANA};ana@example.org;ag_" in primeros
    _, salida, resumen = token("clase", "lista", lista=MOODLE + "Ana,Muñoz,3,otra@example.org\n,,4,\n")
    assert list(repartidos(salida)) == [f"{ANA} (2)"]
    assert "Ya tenían uno: 2" in resumen and "La fila 5 no tiene nombre" in resumen
    assert Portero(tmp_path / "t.db").identificar(repartidos(primeros)[ANA]) == ANA


@pytest.mark.parametrize(
    ("lista", "opciones", "causa"),
    [
        (None, (), "no existe"),
        ("Nombre\n", (), "entre 1 y"),
        ("1;Ana;7\n2;Eva;8\n", (), "qué columna"),
        ("Ana <a@x.es>;Grupo A\nEva <e@x.es>;Grupo B", (), "qué columna"),
        ("Nombre\nAna\n=A1+1\n", (), "fila 3. El nombre «=A1+1» no sirve"),
        ("Nombre,Correo\nGil, Ana,a@example.org\nEva,e@example.org\n", (), "la fila 2 tiene más celdas"),
        ("Nombre\n" + "Ana\n" * 3000, (), "2000 filas"),
        (b"PK\x03\x04roto", (), "dañado"),
        (MOODLE, ("--salida", "lista"), "ya existe"),
        (MOODLE, ("--presupuesto", "-1"), "va de 0"),
    ],
)
def test_si_algo_falla_no_se_crea_ningun_token(token, tmp_path, lista, opciones, causa):
    codigo, salida, error = token("clase", "lista", *opciones, lista=lista)
    assert (codigo, salida, causa in " ".join(error.split())) == (2, "", True)
    assert Portero(tmp_path / "t.db").listar() == []


def test_el_gasto_se_ve_y_el_presupuesto_se_cambia(token, tmp_path):
    portero = Portero(tmp_path / "t.db")
    portero.reservar(repartidos(token("clase", "lista", lista=MOODLE)[1])[INIGO], 1234)
    portero.crear("Eva")
    assert token("presupuesto", "9000")[0] == token("presupuesto", "2000", INIGO)[0] == 0
    assert "1234 de 9000" in token("gasto")[1]
    inigo, ana, eva = json.loads(token("gasto", "--json")[1])["personas"]
    assert inigo == {"nombre": INIGO, "llamadas": 1, "gastado": 1234, "presupuesto": 2000}
    assert ana["presupuesto"] == eva["presupuesto"]  # la terminal y Python tienen el mismo por defecto
    assert token("presupuesto", "5", "Nadie")[0] == 2


def alta(token, lista):
    """El nombre y el correo de cada token nuevo, y lo que se le dice a quien da la clase."""
    codigo, salida, dicho = token("clase", "lista", lista=lista)
    assert codigo == 0, dicho
    return [tuple(fila[:2]) for fila in csv.reader(io.StringIO(salida), delimiter=";")][1:], " ".join(
        dicho.split()
    )


@pytest.mark.parametrize(
    ("lista", "personas", "aviso"),
    [
        ("Nombre del alumno;Apellidos del alumno\nAna;Gil\nAna;Paz", [("Ana Gil", ""), ("Ana Paz", "")], ""),
        (
            "Nombre\nGil Ruiz, Ana\nPaz, Luis\nSanz, Eva",
            [("Gil Ruiz, Ana", ""), ("Paz, Luis", ""), ("Sanz, Eva", "")],
            "",
        ),
        (
            "Nombre;Apellidos del tutor;Correo del tutor;Correo del alumno\nAna;Paz;t@x.es;a@x.es",
            [("Ana", "a@x.es")],
            "",
        ),
        ("Nombre;Email de la madre\nAna;m@x.es", [("Ana", "")], ""),
        ('Nombre;N\nAna "Ani" Gil;1\n"Pepe" Paz;2', [('Ana "Ani" Gil', ""), ("“Pepe” Paz", "")], ""),
        ("Nombre;Correo\nAna;a@x.es\n;\nTotal: 1;", [("Ana", "a@x.es")], "fila 4, «Total: 1»"),
        ('Student,ID\n"  Points Possible",\n"Gil, Ana",1\n"Student, Test",9', [("Gil, Ana", "")], "fila 4"),
        ("Nombre;Correo\nAna;a@x.es\nANA;A@x.es", [("Ana", "a@x.es")], "fila 3 repite"),
        ("Nombre;Correo\nAna;casa@x.es\nEva;casa@x.es", [("Ana", "casa@x.es"), ("Eva", "casa@x.es")], ""),
        ("Nombre;Correo\nAna;a@x.es\nFirma;", [("Ana", "a@x.es"), ("Firma", "")], "personas: «Firma»"),
        ("Ana Gil <a@x.es>\nEva <e@x.es>", [("Ana Gil", "a@x.es"), ("Eva", "e@x.es")], ""),
        ('"Gil, Ana" <a@x.es>,\nPaz, Eva <e@x.es>', [("Gil, Ana", "a@x.es"), ("Paz, Eva", "e@x.es")], ""),
        ("Gil, Ana <a@x.es>; Luis <l@x.es>", [("Gil, Ana", "a@x.es"), ("Luis", "l@x.es")], ""),
        ("Ana <a@x.es>, e@x.es", [("Ana", "a@x.es"), ("e@x.es", "e@x.es")], ""),
        ("Alumnos\nGil, Ana <a@x.es>\nEva", [("Gil, Ana", "a@x.es"), ("Eva", "")], "personas: «Eva»"),
        ("Grupo;Nombre\nA;Ana <a@x.es>", [("Ana", "a@x.es")], ""),
        ("Nombre;Correo\nAna Gil;Ani <a@x.es>", [("Ana Gil", "a@x.es")], ""),
        ("Nombre\nAna\nAna", [("Ana", ""), ("Ana (2)", "")], "otra persona"),
    ],
)
def test_cada_persona_recibe_un_token_y_solo_uno(token, lista, personas, aviso):
    nuevas, dicho = alta(token, lista)
    assert nuevas == personas and aviso in dicho
    assert alta(token, lista)[0] == []


ANTES = "Nombre;Correo\nAna Gil;b@x.es\nEva Sanz;e@x.es\n"
DESPUES = "Nombre;Correo\nAna Gil;a@x.es\nAna Gil;b@x.es\nSANZ MORA, EVA;E@x.es\n"


def test_una_tocaya_nueva_recibe_su_token_y_quien_cambia_de_nombre_no(token):
    alta(token, ANTES)
    nuevas, dicho = alta(token, DESPUES)
    assert nuevas == [("Ana Gil (2)", "a@x.es")] and "ya figura como «Eva Sanz»" in dicho


def test_a_quien_se_le_revoco_solo_se_le_da_otro_a_proposito(token, tmp_path):
    alta(token, ANTES)
    token("revocar", "Ana Gil")
    nuevas, dicho = alta(token, ANTES)
    assert nuevas == [] and "«Ana Gil» está revocado" in dicho
    assert token("crear", "Ana Gil")[0] == 0
    assert alta(token, DESPUES)[0] == [("Ana Gil (2)", "a@x.es")]


def test_un_almacen_de_formato_3_aprende_los_correos_y_hasta_entonces_no_adivina(token, tmp_path):
    de_ana = repartidos(token("clase", "lista", lista=ANTES)[1])["Ana Gil"]
    with closing(sqlite3.connect(tmp_path / "t.db")) as bd:
        bd.executescript("ALTER TABLE tokens DROP correo; PRAGMA user_version = 3")
    codigo, _, dicho = token("clase", "lista", lista=DESPUES)
    assert codigo == 2 and "filas 2, 3" in " ".join(dicho.split())
    assert alta(token, ANTES)[0] == []
    assert alta(token, DESPUES)[0] == [("Ana Gil (2)", "a@x.es")]
    assert Portero(tmp_path / "t.db").identificar(de_ana) == "Ana Gil"


def test_dos_listas_lado_a_lado_no_pierden_la_segunda(tmp_path):
    (ruta := tmp_path / "lista.csv").write_text("Nº;Alumno;Nº;Alumno\n1;Ana Gil;2;Eva Sanz", "utf-8")
    with pytest.raises(EntradaInvalida, match="varias columnas «Alumno»"):
        leer_lista(ruta, print)
