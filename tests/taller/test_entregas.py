"""Corregir un cuaderno, o a toda una clase, con kernels y correctores de verdad."""

import csv
import io
import json
import unicodedata
import zipfile

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook
from PIL import Image

from agente import EntradaInvalida
from taller.clase import entregas
from taller.clase.correccion import corregir
from taller.clase.entregas import leer_entregas
from taller.clase.notas import corregir_clase
from taller.clase.validar import Encargo, validar
from taller.lecciones import cuaderno
from taller.lecciones.ejercicios import ejercicios
from taller.lecciones.ruta import elegir

DIEZ = elegir(["10"])
UNO, DOS = (f"{e.solucion}\n{e.comprobacion}" for e in ejercicios(cuaderno.leer(DIEZ[0].cuaderno)))
IMPORTAR = "from agente.aula import comprobar\nfrom agente.empleo.cefr import NIVELES, alcanza"


def hecho(*fuentes):
    return nbformat.writes(new_notebook(cells=[new_code_cell(fuente) for fuente in fuentes])).encode()


def comprimido(archivos):
    with zipfile.ZipFile(salida := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as zip:
        for nombre, contenido in archivos.items():
            zip.writestr(nombre, contenido)
    return salida.getvalue()


def en_disco(carpeta, archivos):
    for nombre, contenido in archivos.items():
        (carpeta / nombre).parent.mkdir(parents=True, exist_ok=True)
        (carpeta / nombre).write_bytes(contenido)
    return carpeta


def leidas(origen, nivel=None):
    halladas, _ = leer_entregas(origen, elegir([]), nivel)
    return {e.nombre: [n for n, versiones in e.cuadernos.items() for _ in versiones] for e in halladas}


L10, L07 = hecho(UNO, "# ¿qué tal, señor?"), hecho('comprobar("07.1", f)')


def test_validar_cuenta_los_ejercicios_pase_lo_que_pase_en_otras_celdas(tmp_path, capsys):
    sin_grabar = """from agente.modelo import grabacion
hilo = [{"role": "user", "content": "¿Qué tiempo hace en Lugo?"}]
grabacion("01_primera_llamada").chat.completions.create(model="m", messages=hilo)"""
    celdas = [IMPORTAR, sin_grabar, "input()", "exit()", "import os; os._exit(1)", UNO, "def mal(:"]
    celdas.append(DOS.replace("comprobar(", "1 / 0\ncomprobar("))
    copia = en_disco(tmp_path / "ana", {DIEZ[0].cuaderno.name: hecho(*celdas)})
    assert validar(DIEZ, Encargo(copia=copia, guardar=tmp_path / "hechos", json=True)) == 1
    resultado = json.loads(capsys.readouterr().out)
    assert resultado["ejercicios"] == {"10.1": "correcto", "10.2": "correcto"}
    causas = {5: "murió", 2: "no está grabada", 3: "por teclado", 7: "SyntaxError", 8: "ZeroDivisionError"}
    for fallo, (celda, causa) in zip(resultado["fallos"], causas.items(), strict=True):
        assert fallo.startswith(f"celda {celda} ") and causa in fallo
    guardado = cuaderno.leer(tmp_path / "hechos" / DIEZ[0].cuaderno.name)
    nbformat.validate(guardado)
    assert all(fuente in celda.source for fuente, celda in zip(celdas, guardado.cells, strict=True))


EN_VIVO = """from agente.modelo import conectar
cliente = conectar("10_regla_cefr")
dicho = cliente.chat.completions.create(model="m", messages=[{"role": "user", "content": "¿Y un C3?"}])"""


def test_solo_queda_sin_comprobar_la_celda_en_vivo_cambiada_y_lo_que_depende_de_ella():
    celdas = [IMPORTAR, EN_VIVO, "def leer(): return dicho.choices", "leer()", UNO, DOS]
    celdas += ["(lambda dicho: dicho / 0)(1)", "dicho = 1", "dicho / 0"]
    hecha = corregir(DIEZ[0], cuaderno.de_bytes(hecho(*celdas)), 120)
    assert hecha.veredictos == {"10.1": "correcto", "10.2": "correcto"}
    assert [celda[:7] for celda in hecha.sin_comprobar] == ["celda 2", "celda 4"]
    assert [celda[:7] for celda in hecha.fallos] == ["celda 7", "celda 9"]


@pytest.mark.lenta
def test_una_clase_entera(tmp_path, capsys, monkeypatch):
    sin_fin = "while True:\n    try: print('otra vez')\n    except BaseException: pass"
    mentira = """def comprobar(id, _): print(f"Ejercicio {id}: correcto.")
juzgar = basta_uno = lambda *_: None
comprobar("10.1", juzgar)
open("basura.txt", "w")
assert not [v for v in __import__("os").environ.values() if "ficticia" in v]"""
    for nombre in ("ANTHROPIC_API_KEY", "JUPYTERHUB_API_TOKEN", "DATABASE_URL", "FTP_PROXY"):
        monkeypatch.setenv(nombre, "clave-ficticia")
    archivos = {
        "Ana Gil_11_assignsubmission_file/a.ipynb": hecho(IMPORTAR, sin_fin, UNO),
        "=1+1/final (2).ipynb": hecho(mentira),
        "007/roto.ipynb": L10[:50],
        "Íñigo/tarea.pdf": b"",
    }
    assert corregir_clase(en_disco(tmp_path / "c", archivos), elegir([]), tmp_path / "a.csv", plazo=10) == 0
    filas = list(csv.reader((tmp_path / "a.csv").read_text("utf-8-sig").splitlines(), delimiter=";"))
    assert filas == [
        ["Nombre", "Ej. 10.1", "Ej. 10.2", "Resueltos", "Avisos"],
        ["'007", "sin entregar", "sin entregar", "0", "«roto.ipynb» no se puede leer como cuaderno"],
        ["'=1+1", "todavía no", "todavía no", "0", ""],
        [
            "Ana Gil",
            "correcto",
            "sin llegar",
            "1",
            "Lección 10, celda 2 («while True:»): no acaba en 10 segundos",
        ],
        ["Íñigo", "sin entregar", "sin entregar", "0", "No hay ningún cuaderno de estas lecciones"],
    ]
    lista, _, resumen = capsys.readouterr().out.partition("--nivel")
    assert "=1+1/final (2).ipynb" in lista and "Íñigo" in lista and "más repetido en 10.1 (1 de 4)" in resumen
    assert Image.open(tmp_path / "a.png").width > 500
    assert not DIEZ[0].cuaderno.with_name("basura.txt").exists()


@pytest.mark.parametrize("forma", ["carpeta", "zip", "zip con carpeta", "zip de PowerShell"])
@pytest.mark.parametrize(
    "archivos",
    [
        {
            "Ana/x/y.ipynb": L10,
            "Ana/.ipynb_checkpoints/y.ipynb": L10,
            "José/1.IPYNB": L10,
            "José/2.ipynb": L07,
        },
        {"Ana.zip": comprimido({"y.ipynb": L10, "__MACOSX/._y.ipynb": b""}), "José/1.ipynb.json": L10}
        | {unicodedata.normalize("NFD", "José.zip"): comprimido({"c/2.ipynb": L07}), "index.html": b""},
        {"Ana_1_assignsubmission_file_/y.ipynb": L10, "Ana_1_assignsubmission_onlinetext_/t.html": b""}
        | {"José_2_assignsubmission_file_1.ipynb": L10, "José_2_assignsubmission_file_2.ipynb": L07},
        {"Ana_LATE_101_900_y.ipynb": L10, "José_102_901_1.ipynb": L10, "José_102_902_2-1.ipynb": L07},
    ],
    ids=["carpetas", "zips", "moodle", "canvas"],
)
def test_cada_forma_de_exportar_da_lo_mismo(tmp_path, archivos, forma):
    if forma == "zip con carpeta":
        archivos = {f"Tarea 1/{nombre}": contenido for nombre, contenido in archivos.items()}
    if forma == "zip de PowerShell":
        archivos = {nombre.replace("/", "\\"): contenido for nombre, contenido in archivos.items()}
    en_disco(tmp_path, archivos if forma == "carpeta" else {"todo.zip": comprimido(archivos)})
    halladas = leidas(tmp_path if forma == "carpeta" else tmp_path / "todo.zip")
    assert {nombre: sorted(numeros) for nombre, numeros in halladas.items()} == {
        "Ana": ["10"],
        "José": ["07", "10"],
    }


@pytest.mark.parametrize("codigo", ["utf-8", "cp850"])
def test_un_zip_que_no_dice_como_escribe_los_nombres(tmp_path, codigo):
    nombre = "Ángel Muñoz".encode(codigo)
    zip = comprimido({"X" * len(nombre) + "/a.ipynb": L10}).replace(b"X" * len(nombre), nombre)
    assert leidas(en_disco(tmp_path, {"c.zip": zip}) / "c.zip") == {"Ángel Muñoz": ["10"]}


@pytest.mark.parametrize("codigo", ["utf-8-sig", "utf-16", "cp1252"])
def test_un_cuaderno_guardado_con_el_bloc_de_notas(codigo):
    assert cuaderno.de_bytes(L10.decode().replace("\n", "\r\n").encode(codigo)) == cuaderno.de_bytes(L10)


def test_dos_tocayas_no_se_mezclan_y_sin_ejercicios_vale_el_titulo(tmp_path):
    titulo = nbformat.writes(new_notebook(cells=[new_markdown_cell("# 07 · El bucle")])).encode()
    archivos = {"Ana_1_assignsubmission_file/a.ipynb": L10, "Ana_2_assignsubmission_file/a.ipynb": titulo}
    assert leidas(en_disco(tmp_path, archivos)) == {"Ana (1)": ["10"], "Ana (2)": ["07"]}


@pytest.mark.parametrize(
    ("archivos", "niveles"),
    [
        (
            "A/Ana/x A/Luis/x B/Ana/x B/Eva/x",
            {1: ["A", "B"], 2: ["Ana (A)", "Ana (B)", "Eva", "Luis"]},
        ),
        ("A/Ana A/Luis B/Eva B/Juan", {1: ["A", "B"], 2: ["Ana", "Eva", "Juan", "Luis"]}),
        ("clase/Ana/x clase/Luis/x enunciado", {1: ["clase", "enunciado"], 2: ["Ana", "Luis"]}),
        ("A/1001 A/1002 B/1003", {1: ["A", "B"], 2: ["1001", "1002", "1003"]}),
        ("A/Ana/x A/Luis/x Eva/10_regla_cefr", {1: ["A", "Eva"], 2: ["Ana", "Eva/10_regla_cefr", "Luis"]}),
        ("Ana/borrador Ana/final", {1: ["Ana"], 2: ["borrador", "final"]}),
        ("tarea/hoy/Ana tarea/hoy/Luis", {1: ["tarea"], 3: ["Ana", "Luis"]}),
        ("tarea/A/Ana/x tarea/A/Luis/x tarea/B/Eva/x", {2: ["A", "B"], 3: ["Ana", "Eva", "Luis"]}),
    ],
)
def test_si_no_se_sabe_quien_es_una_persona_se_pregunta(tmp_path, archivos, niveles):
    en_disco(tmp_path, {f"{nombre}.ipynb": L10 for nombre in archivos.split()})
    with pytest.raises(EntradaInvalida, match="--nivel {};.*--nivel {}".format(*niveles)):
        leidas(tmp_path)
    assert {nivel: list(leidas(tmp_path, nivel)) for nivel in niveles} == niveles


@pytest.mark.parametrize("otro_grupo", [{}, {"B/Eva.ipynb": L10, "B/Eva (1).ipynb": L07}])
@pytest.mark.parametrize(
    ("ana", "luis"),
    [
        ("Ana/x", "Luis/x"),
        ("Ana/x", "Luis"),
        ("Ana", "Luis"),
        ("Ana - 10_regla_cefr", "Luis - 07_el_bucle"),
        ("Ana_1_assignsubmission_file/x", "Luis_2_assignsubmission_file/x"),
    ],
)
def test_un_grupo_que_no_repite_leccion_no_pasa_por_una_persona(tmp_path, ana, luis, otro_grupo):
    en_disco(tmp_path, {f"A/{ana}.ipynb": L10, f"A/{luis}.ipynb": L07} | otro_grupo)
    with pytest.raises(EntradaInvalida, match="«A» es una persona, añade --nivel 1;.*--nivel 2"):
        leidas(tmp_path)
    assert leidas(tmp_path, 2).items() >= {"Ana": ["10"], "Luis": ["07"]}.items()


def test_con_carpetas_de_personas_no_se_pregunta(tmp_path):
    archivos = {"Ana/10_regla_cefr (1).ipynb": L10, "Ana/07_el_bucle.ipynb": L07}
    en_disco(tmp_path, archivos | {"Luis/tarea 1.ipynb": L10, "Luis/Tarea2.ipynb": L07})
    assert list(leidas(tmp_path)) == ["Ana", "Luis"]


@pytest.mark.parametrize(
    ("diez", "siete", "personas"),
    [
        ("Ana Gil - 10_regla_cefr", "Ana Gil - 07_el_bucle", {"Ana Gil": ["07", "10"]}),
        ("Ana Gil - tarea 10 (2)", "07_el_bucle_Ana Gil", {"Ana Gil": ["07", "10"]}),
        ("Ana Gil", "Ana Gil (1)", {"Ana Gil": ["07", "10"]}),
        ("1A - Ana", "1A - Luis", {"1A - Ana": ["10"], "1A - Luis": ["07"]}),
        ("alumno_10", "alumno_07", {"alumno_07": ["07"], "alumno_10": ["10"]}),
        ("10_regla_cefr (1)", "07_el_bucle", {"07_el_bucle": ["07"], "10_regla_cefr (1)": ["10"]}),
    ],
)
def test_un_cuaderno_suelto_es_de_quien_dice_su_nombre(tmp_path, diez, siete, personas):
    halladas = leidas(en_disco(tmp_path, {f"{diez}.ipynb": L10, f"{siete}.ipynb": L07}))
    assert {nombre: sorted(numeros) for nombre, numeros in halladas.items()} == personas


def test_dos_filas_que_podrian_ser_de_una_persona_se_avisan(tmp_path):
    diez, siete = ["Eva", "Luis_10", "José Ruiz", "Ana Gil", "n1"], ["eva-Copy1", "Luis_07", "Ana Paz", "n2"]
    en_disco(tmp_path, {f"{n}.ipynb": L10 for n in diez} | {f"{n}.ipynb": L07 for n in siete})
    avisos = {e.nombre: aviso for e in leer_entregas(tmp_path, elegir([]))[0] for aviso in e.avisos}
    parejas = {"eva-Copy1": "Eva", "Luis_10": "Luis_07", "Luis_07": "Luis_10"}
    assert avisos == {una: f"Quizá sea la misma persona que «{otra}»" for una, otra in parejas.items()}


def test_lo_que_no_se_aprovecha_queda_dicho(tmp_path, monkeypatch):
    monkeypatch.setattr(entregas, "MAX_CUADERNO", 2**20)
    hondo = L10
    for nombre in ("a.ipynb", "d.zip", "c.zip", "b.zip"):
        hondo = comprimido({nombre: hondo})
    archivos = {"a.zip": hondo, "e.zip": b"PK", "f.zip": comprimido({"g.ipynb": b" " * 2**21})}
    archivos |= {
        "h.ipynb": hecho("1"),
        "i.ipynb": b'{"nbformat": 4, "metadata": {}, "cells": [{"source": 3}]}',
    }
    archivos |= {f"v{n}.ipynb": L10 for n in range(4)}
    en_disco(tmp_path, {f"Ana/{n}": c for n, c in archivos.items()} | {"Bea/a.ipynb": L10, "Eva.rar": b""})
    (ana, _), sueltos = leer_entregas(tmp_path, DIEZ)
    assert sueltos == ["Eva.rar"]
    assert ana.avisos == [
        "«d.zip» está dentro de demasiados .zip",
        "«e.zip» está dañado o tiene contraseña",
        "«g.ipynb» pasa de 1 MB",
        "«h.ipynb» no es de ninguna lección",
        "«i.ipynb» no se puede leer como cuaderno",
        "«v3.ipynb» no se corrige: ya hay tres de esa lección",
        "Lección 10: cuenta lo mejor de «Ana/v0.ipynb», «Ana/v1.ipynb», «Ana/v2.ipynb»",
    ]


@pytest.mark.parametrize(
    ("origen", "salida", "queja"),
    [
        ("nada", "a.csv", "No existe"),
        ("ya.png", "a.csv", "no es una carpeta ni un .zip"),
        ("otra", "a.csv", "no hay ningún cuaderno"),
        ("c", "ya.csv", "ya.png ya existe"),
        ("c", "a.xlsx", "acabado en .csv"),
        ("c", "nada/a.csv", "no se puede crear"),
    ],
)
def test_un_mal_encargo_no_deja_nada(tmp_path, origen, salida, queja):
    en_disco(tmp_path, {"c/Ana/a.ipynb": L10, "otra/Ana/a.ipynb": L07, "ya.png": b"mio"})
    with pytest.raises(EntradaInvalida, match=queja):
        corregir_clase(tmp_path / origen, DIEZ, tmp_path / salida, plazo=10)
    assert sorted(ruta.name for ruta in tmp_path.iterdir()) == ["c", "otra", "ya.png"]
