"""Las comprobaciones de las lecciones pasan con una buena y fallan con cada defecto."""

import subprocess
import sys

import pytest
from nbformat.v4 import new_code_cell, new_notebook, new_output

from agente import EntradaInvalida
from agente.modelo.cinta import Cinta, Toma
from taller import RAIZ
from taller.lecciones import cuaderno, fotos
from taller.lecciones.ejecucion import Ejecucion
from taller.lecciones.ruta import elegir
from taller.lecciones.sonda import Apunte
from taller.libro.imprenta import conservar_textos_alternativos
from taller.pruebas import convenciones, correctores, ensayos, vinculos

ERROR = new_output("error", ename="ValueError", evalue="", traceback=[])


def test_una_leccion_buena_cumple(leccion):
    assert convenciones.incumplidas(leccion) == []
    assert vinculos.rotos(leccion.cuaderno, leccion.raiz) == []


@pytest.mark.parametrize(
    ("lugar", "campos", "queja"),
    [
        (0, {"source": "# Uno, 30 minutos"}, "debe empezar por"),
        (0, {"source": "# 01 · Uno"}, "cuánto tiempo"),
        (-1, {"source": "Fin."}, "enlazar con 02_dos.ipynb"),
        (2, {"execution_count": None}, "sin ejecutar"),
        (2, {"execution_count": 9}, "en desorden"),
        (2, {"outputs": [ERROR]}, "guarda un error"),
        (2, {"metadata": {"tags": ["nbval-ignore-output"]}}, "se salta"),
        (2, {"source": "# NBVAL_SKIP\nN"}, "se salta"),
        (1, {"metadata": {}}, "una celda parameters"),
        (1, {"source": "N = len('ab')"}, "nombre = literal"),
        (1, {"source": "N = 2\nM = 3"}, "M no se usa"),
        (4, {"source": "r = ..."}, "la última línea"),
        (4, {"metadata": {}}, "al menos dos"),
        (4, {"source": 'comprobar("01.7", ...)'}, "no es un ejercicio"),
        (5, {"source": "Sin ayuda."}, "la pista"),
        (5, {"source": "<summary>Pista</summary>\n\n"}, "la solución"),
        (2, {"source": "grabacion('01_uno'), N"}, "en-vivo"),
    ],
)
def test_cada_convencion_puede_fallar(leccion, editar, lugar, campos, queja):
    editar(lugar, **campos)
    assert queja in "\n".join(convenciones.incumplidas(leccion))


def test_un_ejercicio_necesita_una_respuesta_erronea(leccion):
    (leccion.raiz / "tests/erroneas/01.yaml").unlink()
    assert "respuesta errónea" in convenciones.incumplidas(leccion)[0]


def test_el_indice_y_las_carpetas_pueden_discrepar(leccion):
    (leccion.raiz / "cuadernos/suelto.ipynb").touch()
    (leccion.raiz / "datos/grabaciones/vieja.json").touch()
    (leccion.raiz / "datos/grabaciones/01_uno_3b.json").touch()
    assert convenciones.desajustes(leccion.raiz) == [
        "falta el cuaderno de 02_dos",
        "cuadernos/suelto.ipynb no es de ninguna lección",
        "datos/grabaciones/vieja.json no es de ninguna lección",
    ]


@pytest.mark.parametrize(
    ("texto", "rotos"),
    [
        ("[a](cuadernos/01_uno.ipynb) [b](#qué-es) [c](https://example.org/x) `[d](no.md)`", 0),
        ("[a](cuadernos/03_tres.ipynb)", 1),
        ('![a](foto.png) <img src="otra.png">', 2),
        ("[a](#qué-no-es) [b](cuadernos/01_uno.ipynb#nada)", 2),
        ("| a |\n|---|\n| [b][c] |\n\n[c]: no.md", 1),
        ("[fuera del curso](..)", 1),
    ],
)
def test_enlaces(leccion, texto, rotos):
    (pagina := leccion.raiz / "pagina.md").write_text(f"# Qué es\n\n{texto}", encoding="utf-8")
    assert len(vinculos.rotos(pagina, leccion.raiz)) == rotos


def test_una_grabacion_puede_tener_de_mas_o_de_menos(leccion):
    def quejas(*muestras, llamadas=()):
        ejecucion = Ejecucion(uso={("01_uno", "k", n) for n in muestras}, llamadas=list(llamadas))
        return " ".join(ensayos.mal_grabado(leccion.grabacion, [ejecucion]))

    Cinta(modelo="m", fecha="", tomas={"k": Toma(peticion={}, respuestas=[{}, {}])}).guardar(
        leccion.grabacion
    )
    assert quejas(0, 1) == ""
    assert "sin usar (1)" in quejas(0)
    assert "nadie usa" in quejas()
    assert "no está grabada" in quejas(0, 1, llamadas=[Apunte("grabacion", error="no está grabada")])


def test_nbval_nota_una_salida_distinta_y_no_ve_el_modelo_de_quien_prueba(leccion, editar, monkeypatch):
    monkeypatch.setenv("AGENTE_MODELO", "de-pago")
    editar(1, source="import os\nN = 2\nassert not os.environ['AGENTE_MODELO']")
    editar(7, outputs=[new_output("stream", name="stdout", text="otra cosa\n")])
    orden = [sys.executable, "-m", "pytest", "-c", "pyproject.toml", "--noconftest", str(leccion.cuaderno)]
    informe = subprocess.run(orden, cwd=RAIZ, capture_output=True, encoding="utf-8").stdout
    assert "otra cosa" in informe and "1 failed, 3 passed" in informe


def test_el_ensayo_nota_cada_correccion_equivocada_y_nombra_la_celda_que_falla(leccion, editar):
    erroneas = """
    "01.1": [{codigo: r = 2, dice: No vale}, {codigo: r = 0; resto = 2, dice: otras palabras}]
    "01.2": [{codigo: r = 0, dice: No vale}]
    """
    (leccion.raiz / "tests/erroneas/01.yaml").write_text(erroneas, encoding="utf-8")
    # La solución del segundo solo valdría si viera lo que dejó una respuesta anterior.
    editar(8, source="<summary>Solución</summary>\n\n```python\nr = globals().get('resto')\n```")
    editar(7, source='r = 2\ncomprobar("01.2", r)')
    editar(9, cell_type="code", source="1 / 0", outputs=[], execution_count=None)
    (ensayo,) = ensayos.ensayar(leccion)
    assert "«1 / 0»): ZeroDivisionError" in ensayo.error
    assert [queja.partition(" y salió")[0] for queja in correctores.mal_corregidos(ensayo.cuaderno)] == [
        "01.1, errónea 1: se esperaba «todavía no» con «No vale»",
        "01.1, errónea 2: se esperaba «todavía no» con «otras palabras»",
        "01.2, sin resolver: se esperaba «pendiente»",
        "01.2, la solución: se esperaba «correcto»",
    ]


def test_limpiar_da_siempre_lo_mismo(leccion):
    def ejecutado(trozos, azar):
        salidas = [new_output("stream", name="stdout", text=trozo) for trozo in trozos]
        datos = {"text/plain": "Button()", cuaderno.WIDGET: {"model_id": azar}}
        salidas.append(new_output("display_data", datos))
        celda = new_code_cell("x", outputs=salidas, metadata={"tags": ["widget"], "papermill": {"t": azar}})
        return cuaderno.limpiar(new_notebook(cells=[celda, new_code_cell("x")], metadata={"otro": azar}))

    nodo = ejecutado(["a", "b\n"], "1")
    assert nodo == ejecutado(["ab\n"], "2") and nodo.cells[0].id != nodo.cells[1].id

    (foto,) = fotos.poner(nodo, leccion)
    foto.parent.mkdir(parents=True)
    for contenido, en_base64 in ((b"una", "dW5h"), (b"dos", "ZG9z")):
        foto.write_bytes(contenido)
        assert fotos.poner(nodo, leccion) == []
        datos = nodo.cells[0].outputs[1].data
        assert (datos["text/plain"], datos["image/png"]) == ("Button()", en_base64)
        assert datos["text/html"].startswith('<img alt="Foto fija') and en_base64 in datos["text/html"]
    conservar_textos_alternativos(nodo)
    assert nodo.cells[0].metadata["mystnb"]["image"]["alt"].startswith("Foto fija")


@pytest.mark.parametrize(("pedida", "queja"), [("9", "van de la 01 a la 02"), ("2", "Falta cuadernos/02")])
def test_elegir_explica_lo_que_no_hay(leccion, pedida, queja):
    with pytest.raises(EntradaInvalida, match=queja):
        elegir([pedida], leccion.raiz)


@pytest.mark.parametrize("contenido", [b"", b"[]", b"{}", b"\xff", b'{"nbformat": 4}', b"<<<<<<< HEAD"])
def test_un_cuaderno_estropeado_se_explica(leccion, contenido):
    leccion.cuaderno.write_bytes(contenido)
    with pytest.raises(EntradaInvalida, match="no se puede leer"):
        cuaderno.leer(leccion.cuaderno)
