"""`curso.py` y la preparación del entorno, sin instalar nada de verdad."""

import ast
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path
from types import SimpleNamespace
from zipfile import ZipFile

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from taller import RAIZ
from taller.arranque import instalacion
from taller.arranque.instalacion import preparar, python_de
from taller.arranque.ordenes import analizar
from taller.errores import Fallo


@pytest.fixture
def equipo(tmp_path, monkeypatch):
    """Sustituye a venv y a pip. `preparar()` devuelve los pasos que se dieron."""
    estado = SimpleNamespace(venv=tmp_path / ".venv", requisitos=tmp_path / "requirements.txt", pip=0)
    estado.requisitos.write_text("a==1", encoding="utf-8")
    (tmp_path / "pyproject.toml").touch()
    pasos = []

    def correr(orden, **_):
        if orden[1] == "-c":
            return SimpleNamespace(returncode=0 if Path(orden[0]).exists() else 1)
        pasos.append("venv")
        python_de(estado.venv).parent.mkdir()
        python_de(estado.venv).touch()
        return SimpleNamespace(returncode=0)

    def pip(_, *argumentos, paquetes=0):
        pasos.append("paquete" if "-e" in argumentos else "pip")
        if estado.pip:
            raise Fallo("pip no pudo terminar")

    def dar_pasos():
        pasos.clear()
        preparar(estado.venv, estado.requisitos, tmp_path)
        return list(pasos)

    monkeypatch.setattr(instalacion.subprocess, "run", correr)
    monkeypatch.setattr(instalacion, "pip", pip)
    estado.preparar = dar_pasos
    return estado


def test_solo_instala_cuando_algo_cambia(equipo):
    assert equipo.preparar() == ["venv", "pip", "paquete"]
    assert equipo.preparar() == []
    equipo.requisitos.write_text("a==2", encoding="utf-8")
    assert equipo.preparar() == ["pip", "paquete"]


def test_una_instalacion_a_medias_se_rehace(equipo):
    equipo.pip = 1
    with pytest.raises(Fallo, match="pip no pudo terminar"):
        equipo.preparar()
    (equipo.venv / "a_medias").touch()
    equipo.pip = 0
    assert equipo.preparar() == ["venv", "pip", "paquete"]
    assert not (equipo.venv / "a_medias").exists()


@pytest.mark.parametrize("percance", ["movido", "sin python", "sello roto"])
def test_un_entorno_que_ya_no_sirve_se_rehace(equipo, percance):
    equipo.preparar()
    if percance == "movido":
        equipo.venv = equipo.venv.rename(equipo.venv.with_name("otro"))
    elif percance == "sin python":
        python_de(equipo.venv).unlink()
    else:
        (equipo.venv / "curso.json").write_text("{", encoding="utf-8")
    assert equipo.preparar() == ["venv", "pip", "paquete"]


def test_un_entorno_hecho_a_mano_se_aprovecha(equipo):
    python_de(equipo.venv).parent.mkdir(parents=True)
    python_de(equipo.venv).touch()
    assert equipo.preparar() == ["pip", "paquete"]


def test_una_carpeta_ajena_no_se_borra(equipo):
    equipo.venv.mkdir()
    (equipo.venv / "tesis.docx").touch()
    with pytest.raises(Fallo, match="no se toca"):
        equipo.preparar()
    assert [ruta.name for ruta in equipo.venv.iterdir()] == ["tesis.docx"]


def test_el_python_de_cada_sistema():
    assert python_de(Path("v"), "nt").as_posix() == "v/Scripts/python.exe"
    assert python_de(Path("v"), "posix").as_posix() == "v/bin/python"


def test_pip_muestra_el_avance_y_guarda_el_detalle_para_un_fallo(tmp_path, monkeypatch, capsys):
    for n in range(20):
        with ZipFile(tmp_path / f"p{n}-1-py3-none-any.whl", "w") as rueda:
            rueda.writestr(f"p{n}-1.dist-info/METADATA", f"Metadata-Version: 2.1\nName: p{n}\nVersion: 1\n")
            rueda.writestr(f"p{n}-1.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
            rueda.writestr(f"p{n}-1.dist-info/RECORD", "")
    monkeypatch.delenv("PIP_QUIET", raising=False)
    monkeypatch.setattr(instalacion, "python_de", lambda _: sys.executable)
    orden = ["install", "--no-index", "--find-links", str(tmp_path), "--target", str(tmp_path / "destino")]
    instalacion.pip(tmp_path, *orden, *(f"p{n}" for n in range(20)), paquetes=20)
    avance, final = capsys.readouterr().err.splitlines()
    assert "20 de unos 20" in avance and "desempaquetarlo" in final
    with pytest.raises(Fallo, match=r"(?s)No matching distribution found for p0==2.*pip\.log"):
        instalacion.pip(tmp_path, *orden, "p0==2")
    assert "p0==2" in (tmp_path / "pip.log").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("version", "bits", "dice"),
    [((3, 9, 1), 64, "es el 3.9"), ((3, 16, 0), 64, "es el 3.16"), ((3, 12, 0), 32, "es de 32 bits")],
)
def test_un_python_que_no_sirve_recibe_un_aviso(version, bits, dice):
    fuente = (RAIZ / "curso.py").read_text(encoding="utf-8")
    ast.parse(fuente, feature_version=(3, 4))
    otro = SimpleNamespace(version_info=version, maxsize=2 ** (bits - 1) - 1, exit=sys.exit)
    with pytest.raises(SystemExit, match=f"del 3.11 al 3.15, y este {dice}"):
        exec(fuente.replace("import sys\n", ""), {"sys": otro})


@pytest.mark.parametrize(
    ("argumento", "codigo", "dice"), [("--help", 0, "validar"), ("provar", 2, "elige entre")]
)
def test_arranca_solo_con_la_biblioteca_estandar(tmp_path, argumento, codigo, dice):
    orden = [sys.executable, "-S", str(RAIZ / "curso.py"), argumento]
    fin = subprocess.run(orden, cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert fin.returncode == codigo and dice in fin.stdout + fin.stderr


def test_arranca_aunque_se_haya_roto_el_paquete(tmp_path):
    for carpeta in ("agente", "taller"):
        shutil.copytree(RAIZ / carpeta, tmp_path / carpeta, ignore=shutil.ignore_patterns("__pycache__"))
    (tmp_path / "agente/interfaces/terminal.py").write_text("def (", encoding="utf-8")
    orden = [sys.executable, "-S", shutil.copy(RAIZ / "curso.py", tmp_path), "--help"]
    assert subprocess.run(orden, capture_output=True).returncode == 0


def test_sin_orden_se_abre_la_primera_leccion():
    assert (analizar([]).orden, analizar([]).leccion) == ("abrir", "01")
    assert analizar(["--sin-navegador"]).sin_navegador
    assert analizar(["agente", "oferta", "--cv", "-"]).resto == ["oferta", "--cv", "-"]


def test_requirements_fija_todo_lo_que_pide_pyproject():
    proyecto = tomllib.loads((RAIZ / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    fijados = re.findall(r"(?m)^([\w.-]+)==(\S+)", (RAIZ / "requirements.txt").read_text(encoding="utf-8"))
    for pedido in map(Requirement, proyecto["dependencies"] + proyecto["optional-dependencies"]["curso"]):
        versiones = [version for nombre, version in fijados if nombre == canonicalize_name(pedido.name)]
        assert any(pedido.specifier.filter(versiones)), f"regenera requirements.txt: no cumple {pedido}"
