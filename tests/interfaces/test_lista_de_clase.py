"""De la lista de una clase a sus tokens, y de ahí a su gasto."""

import csv
import io
import json
import zipfile

import pytest

from agente.interfaces.cli import main
from agente.interfaces.web import Portero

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
    with zipfile.ZipFile(salida := io.BytesIO(), "w") as archivo:
        archivo.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archivo.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        archivo.writestr("content.xml", f"<office:document-content>{hoja}</office:document-content>")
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
        ("Nombre\nAna\n=1+1\n", (), "«=1+1» no sirve"),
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
