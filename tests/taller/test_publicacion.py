"""Los enlaces de Binder, y el índice y el mapa del libro."""

import subprocess
import sys

import pytest
from nbformat.v4 import new_code_cell, new_notebook, new_output

from agente import EntradaInvalida
from taller import RAIZ
from taller.errores import Fallo
from taller.lecciones import cuaderno, fotos
from taller.libro import construir
from taller.libro.enlaces import enlaces
from taller.libro.imprenta import fotos_por_widgets, mapa
from taller.libro.repositorio import repositorio


@pytest.fixture
def readme(leccion, monkeypatch):
    monkeypatch.setenv("CURSO_REPOSITORIO", "")
    subprocess.run(["git", "init", "-q"], cwd=leccion.raiz, check=True)
    (ruta := leccion.raiz / "README.md").write_text("# Curso\n\nTexto.\n", encoding="utf-8")
    return ruta


@pytest.mark.parametrize(
    ("direccion", "origen"),
    [
        ("https://github.com/ana/curso", "gh/ana/curso"),
        ("git@github.com:ana/curso.git", "gh/ana/curso"),
        ("https://ana:secreto@github.com/ana/mi.curso.git/", "gh/ana/mi.curso"),
        ("ssh://git@gitlab.com/aula/ana/curso.git", "gl/aula%2Fana%2Fcurso"),
    ],
)
def test_el_enlace_de_binder(tmp_path, direccion, origen):
    esperado = f"https://mybinder.org/v2/{origen}/HEAD?urlpath=lab%2Ftree%2Fa.ipynb"
    assert repositorio(direccion, tmp_path).binder("a.ipynb") == esperado


@pytest.mark.parametrize(
    "direccion",
    ["/srv/curso", "https://github.com/ana", "https://github.com/a/b/tree/main", "github.com/a/b)"],
)
def test_una_direccion_que_binder_no_abriria(tmp_path, direccion):
    with pytest.raises(EntradaInvalida, match="USUARIO/REPOSITORIO"):
        repositorio(direccion, tmp_path)


def test_con_un_remoto_local_no_se_escribe_nada(readme):
    subprocess.run(["git", "remote", "add", "origin", "../otro"], cwd=readme.parent, check=True)
    with pytest.raises(EntradaInvalida, match="no tiene dirección pública"):
        enlaces(None, readme.parent)
    assert "binder" not in readme.read_text(encoding="utf-8")


def test_los_enlaces_salen_del_remoto_y_se_renuevan_en_su_sitio(readme):
    subprocess.run(["git", "remote", "add", "origin", "git@github.com:ana/a"], cwd=readme.parent, check=True)
    enlaces(None, readme.parent)
    primero = readme.read_text(encoding="utf-8")
    assert primero.count("gh/ana/a/") == 3 and primero.endswith("-->\n\nTexto.\n")
    enlaces("https://github.com/luis/b", readme.parent)
    assert readme.read_text(encoding="utf-8") == primero.replace("ana/a", "luis/b")


def test_el_libro_sigue_el_indice(leccion):
    unica, consulta = construir.indice_del_libro(leccion.raiz)["parts"]
    assert unica["chapters"] == [{"file": "cuadernos/01_uno"}]
    assert {"file": "libro/glosario"} in consulta["chapters"]
    assert "- [**01** Uno *30 min*](../cuadernos/01_uno.ipynb)" in mapa([leccion])


def test_si_sphinx_falla_el_libro_anterior_sigue_ahi(leccion, monkeypatch):
    (leccion.raiz / "sphinx.py").write_text("raise SystemExit(1)")
    (portada := leccion.raiz / "_build/html/index.html").parent.mkdir(parents=True)
    portada.write_text("bueno")
    monkeypatch.setattr(construir, "preparar", lambda *_: sys.executable)
    with pytest.raises(Fallo, match="sigue como estaba"):
        construir.construir(leccion.raiz)
    assert portada.read_text() == "bueno"


@pytest.mark.parametrize("datos", [{}, {cuaderno.WIDGET: {"model_id": "a"}}])
def test_un_widget_ejecutado_y_guardado_sale_en_foto_y_sin_su_estado(leccion, datos):
    salida = new_output("display_data", {"text/plain": "Password(value='ficticia')"} | datos)
    celda = new_code_cell("panel", outputs=[salida], metadata={"tags": ["widget"]})
    nodo = new_notebook(cells=[celda], metadata={"widgets": {"value": "ficticia"}})
    assert not fotos_por_widgets(nodo, leccion)
    (foto := fotos.ruta(leccion, 1)).parent.mkdir(parents=True)
    foto.write_bytes(b"una")
    assert fotos_por_widgets(nodo, leccion) and "ficticia" not in str(nodo)
    assert [salida.data for salida in nodo.cells[0].outputs] == [{"image/png": "dW5h"}]


def test_la_extension_del_libro_no_necesita_lo_que_falta_en_su_entorno():
    codigo = "import sys; sys.modules.update(openai=None, pydantic=None); import taller.libro.imprenta"
    fin = subprocess.run([sys.executable, "-c", codigo], cwd=RAIZ, capture_output=True, encoding="utf-8")
    assert not fin.stderr
