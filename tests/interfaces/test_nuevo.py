"""`agente nuevo`: el proyecto que escribe funciona, y también el código de su README."""

import io
import re
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from fastapi.testclient import TestClient

from agente.interfaces.cli import main
from agente.modelo import guion, pide
from agente.motor import Contexto, Llamada, despachar


@pytest.fixture
def proyecto(tmp_path, monkeypatch):
    carpeta = tmp_path / "mis cosas" / "mi agente"
    assert main(["nuevo", str(carpeta)]) == 0
    monkeypatch.chdir(carpeta)
    monkeypatch.syspath_prepend(carpeta)
    yield carpeta
    sys.modules.pop("tienda", None)


def del_readme(texto):
    bloques = re.findall(r"```python\n(.*?)```", Path("README.md").read_text(encoding="utf-8"), re.S)
    return next(bloque for bloque in bloques if texto in bloque)


def test_sus_pruebas_pasan_sin_clave(proyecto):
    pruebas = subprocess.run([sys.executable, "-m", "pytest", "-q"], capture_output=True, text=True)
    assert pruebas.returncode == 0 and "5 passed" in pruebas.stdout, pruebas.stdout
    assert not (proyecto / "tienda.db").exists()


@pytest.mark.parametrize("estorbo", ["tienda.py", ".env"])
def test_no_toca_una_carpeta_que_no_esta_vacia_ni_un_archivo(tmp_path, capsys, estorbo):
    (mio := tmp_path / estorbo).write_text("mío", encoding="utf-8")
    assert (main(["nuevo", str(tmp_path)]), main(["nuevo", str(mio)])) == (2, 2)
    assert re.search("no está vacía.*No se puede usar", capsys.readouterr().err, re.S)
    assert (list(tmp_path.iterdir()), mio.read_text(encoding="utf-8")) == ([mio], "mío")


@pytest.mark.skipif(not shutil.which("git"), reason="hace falta git")
def test_git_no_guarda_la_clave_ni_los_datos(proyecto):
    del_proyecto = sorted(ruta.name for ruta in proyecto.iterdir())
    for nombre in (".env", "tienda.db", "tienda.db-journal", "charla.json"):
        (proyecto / nombre).touch()
    subprocess.run(["git", "init", "-q"], check=True)
    vistos = subprocess.check_output(
        ["git", "ls-files", "-o", "--exclude-per-directory=.gitignore"], text=True
    )
    assert sorted(vistos.split()) == del_proyecto


CONSULTA, CANCELA = "¿Cómo va el pedido 102?", "Cancela el pedido 101."


def test_sin_modelo_se_puede_charlar_y_lo_aprobado_queda_en_el_disco(proyecto, monkeypatch, capsys):
    for lineas in (["Hola.", CONSULTA, CANCELA, "no"], [CANCELA, "sí"], [CANCELA]):
        monkeypatch.setattr(sys, "stdin", io.StringIO("\n".join(lineas) + "\n"))
        assert main(["chat", "tienda:crear"]) == int("no" in lineas)
        errores = capsys.readouterr().err
        assert "guion escrito de antemano" in errores
    tienda = sys.modules["tienda"].Tienda(proyecto)
    assert tienda.pedido(101).estado == "cancelado"
    assert [p.situacion for p in tienda.registro] == ["rechazada", "verificada", "sin_cambios"]


def test_sin_modelo_se_puede_pesar_y_no_toca_los_datos(proyecto):
    assert main(["bascula", "tienda:crear", "--guardar", "antes.json"]) == 0
    assert main(["bascula", "tienda:crear", "--comparar", "antes.json"]) == 0
    assert not (proyecto / "tienda.db").exists()


def test_la_herramienta_del_readme_funciona(proyecto):
    nombres = runpy.run_path("tienda.py")
    exec(del_readme("def pedidos_pendientes"), nombres)
    ctx = Contexto(nombres["Tienda"](proyecto))
    pedidos = despachar(Llamada(nombre="pedidos_pendientes"), [nombres["pedidos_pendientes"]], ctx)
    assert [pedido.numero for pedido in pedidos] == [101]


def test_la_escritura_por_http_del_readme_no_paga_dos_veces_aunque_se_pierda_la_respuesta(proyecto):
    def perder_la_primera(respuesta):
        if respuesta.request.method == "POST" and len(servicio["devoluciones"]) == 1:
            raise TimeoutError

    servicio, cliente = {}, {}
    exec(del_readme("FastAPI()"), servicio)
    exec(del_readme("class ConPagos"), cliente)
    cliente["ConPagos"].pagos = pagos = TestClient(servicio["app"])
    pagos.event_hooks["response"] = [perder_la_primera]

    def devolver(euros):
        modelo = guion(pide("devolver", numero=102, euros=euros), "Listo.")
        return cliente["crear"](modelo, lambda _: "sí", "Ana").correr("Devuelve.").mensajes[-2]["content"]

    assert "incierta" in devolver(10) and "--zanjar 1" in devolver(10)
    assert cliente["crear"](guion(), None, "Ana").compuerta.zanjar(1).situacion == "verificada"
    assert servicio["devolver"](102, 10, next(iter(servicio["devoluciones"]))) == {"recibo": "D-1"}
    assert "D-2" in devolver(5)
    assert "Quedan 30" in devolver(31)
