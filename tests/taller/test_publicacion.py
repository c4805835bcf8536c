"""Los enlaces de Binder, y el índice y el mapa del libro."""

import subprocess
import sys

import pytest

from agente import EntradaInvalida
from taller import RAIZ
from taller.libro.construir import indice_del_libro
from taller.libro.enlaces import enlaces
from taller.libro.imprenta import mapa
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
    unica, consulta = indice_del_libro(leccion.raiz)["parts"]
    assert unica["chapters"] == [{"file": "cuadernos/01_uno"}]
    assert {"file": "libro/glosario"} in consulta["chapters"]
    assert "- [**01** Uno *30 min*](../cuadernos/01_uno.ipynb)" in mapa([leccion])


def test_la_extension_del_libro_no_necesita_lo_que_falta_en_su_entorno():
    codigo = "import sys; sys.modules.update(openai=None, pydantic=None); import taller.libro.imprenta"
    fin = subprocess.run([sys.executable, "-c", codigo], cwd=RAIZ, capture_output=True, encoding="utf-8")
    assert not fin.stderr
