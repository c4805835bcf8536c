"""`curso.py modelo`, con el cliente de Hugging Face contra un servidor local. Ollama y torch se imitan."""

import hashlib
import socket
import sys
from contextlib import nullcontext
from types import SimpleNamespace

import pytest
from huggingface_hub import constants

from agente import EntradaInvalida, ruta_de_datos
from taller import RAIZ
from taller.errores import Fallo, SinDescarga
from taller.modelo import descarga, gguf
from taller.modelo import servir as modelo
from taller.modelo.ollama import Ollama, conseguir
from taller.modelo.servir import PUERTO, Receta
from taller.servidores import puerto_libre, servidor

GRANDE, PEQUENO = Receta.del_curso(pequeno=False), Receta.del_curso(pequeno=True)
# En lugar del de llama.cpp, y con sus argumentos: su «GGUF» es la lista de los pesos que encuentra.
CONVERSOR = """import os, sys
_, pesos, _, tipo, _, salida = sys.argv
open(salida, "w").write(" ".join([tipo, *sorted(os.listdir(pesos))]))"""


@pytest.fixture
def equipo(servir_http, monkeypatch, tmp_path):
    """`servir(receta)` da el GGUF que recibe Ollama. Cada archivo del servidor contiene su propia ruta."""
    estado = SimpleNamespace(negados=(), pedidos=[], ficha={}, libres=100e9, conversor=tmp_path / "c.py")
    estado.conversor.write_text(CONVERSOR, encoding="utf-8")
    importados = []

    def responder(peticion):
        estado.pedidos.append(ruta := peticion.path)
        if any(f"/{origen.repositorio}/" in ruta for origen in estado.negados):
            return 403, {}, b""
        huella = hashlib.sha256(ruta.encode()).hexdigest()
        return 200, {"X-Repo-Commit": ruta.split("/")[4], "ETag": huella}, ruta.encode()

    def crear(_, nombre, obra):
        assert (obra / "Modelfile").read_text(encoding="utf-8").startswith("FROM ./modelo.gguf")
        importados.append((obra / "modelo.gguf").read_text(encoding="utf-8"))

    def servir(receta):
        with modelo.servir(receta, puerto_libre()) as (ollama, _):
            assert not list(ollama.carpeta.glob("obra*"))
        return importados.pop() if importados else None

    url = servir_http(responder)
    for nombre, valor in {
        "ENDPOINT": url,
        "HUGGINGFACE_CO_URL_TEMPLATE": url + "/{repo_id}/resolve/{revision}/{filename}",
        "HF_HUB_CACHE": str(tmp_path / "cache"),
        "HF_HUB_OFFLINE": False,
        "HF_HUB_DISABLE_TELEMETRY": True,
        "HF_HUB_DISABLE_IMPLICIT_TOKEN": True,
    }.items():
        monkeypatch.setattr(constants, nombre, valor)
    monkeypatch.setattr(descarga.shutil, "disk_usage", lambda _: SimpleNamespace(free=estado.libres))
    monkeypatch.setattr(gguf, "preparar", lambda *_: sys.executable)
    monkeypatch.setattr(gguf, "_traer_el_conversor", lambda _: estado.conversor)
    monkeypatch.setattr(modelo, "conseguir", lambda _: "ollama")
    monkeypatch.setattr(Ollama, "en_marcha", lambda _: nullcontext())
    monkeypatch.setattr(Ollama, "ficha", lambda *_: estado.ficha)
    monkeypatch.setattr(Ollama, "crear", crear)
    estado.servir = servir
    return estado


@pytest.mark.parametrize("receta", [GRANDE, PEQUENO], ids=["grande", "pequeño"])
def test_si_hay_un_gguf_hecho_no_se_descarga_nada_mas(equipo, receta):
    ruta = f"/{receta.gguf.repositorio}/resolve/{receta.gguf.revision}/{receta.gguf.archivos[0]}"
    assert equipo.servir(receta) == ruta and set(equipo.pedidos) == {ruta}


def test_si_niegan_el_gguf_se_convierten_los_pesos(equipo, capsys):
    equipo.negados = [GRANDE.gguf]
    assert equipo.servir(GRANDE).split() == ["q8_0", *sorted(GRANDE.pesos.archivos)]
    assert "responde 403" in " ".join(capsys.readouterr().out.split())


def test_si_lo_niegan_todo_se_dice(equipo):
    equipo.negados = [GRANDE.gguf, GRANDE.pesos]
    with pytest.raises(SinDescarga, match=f"{GRANDE.pesos.repositorio}: el servidor responde 403"):
        equipo.servir(GRANDE)


def test_una_descarga_por_xet_que_falla_se_explica(equipo, servir_http, monkeypatch, tmp_path):
    def responder(peticion):
        if peticion.command == "HEAD":
            xet = {"X-Xet-Hash": "a" * 64, "X-Xet-Refresh-Route": f"{url}/permiso"}
            return 200, {"X-Repo-Commit": PEQUENO.gguf.revision, "ETag": "b" * 64} | xet, b"GGUF"
        permiso = {"X-Xet-Cas-Url": url, "X-Xet-Access-Token": "ficticio", "X-Xet-Token-Expiration": 2**32}
        return (200, permiso, b"{}") if peticion.path == "/permiso" else (403, {}, b"")

    url = servir_http(responder)
    monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", url + "/{repo_id}/{revision}/{filename}")
    monkeypatch.setattr(constants, "HF_HUB_DISABLE_XET", False)
    monkeypatch.setenv("HF_XET_CACHE", str(tmp_path / "xet"))
    with pytest.raises(SinDescarga, match="por Xet.*403.*HF_HUB_DISABLE_XET=1"):
        PEQUENO.gguf.descargar(tmp_path)


def test_una_conversion_fallida_no_se_importa_ni_obliga_a_descargar_otra_vez(equipo):
    equipo.negados = [GRANDE.gguf]
    equipo.conversor.write_text(CONVERSOR.replace("tipo, *", "'a medias', *") + "\n1 / 0", encoding="utf-8")
    with pytest.raises(Fallo, match="convertir.log"):
        equipo.servir(GRANDE)
    equipo.conversor.write_text(CONVERSOR, encoding="utf-8")
    equipo.pedidos.clear()
    assert equipo.servir(GRANDE).startswith("q8_0")
    assert not any(GRANDE.pesos.repositorio in ruta for ruta in equipo.pedidos)


def test_sin_sitio_no_se_empieza_a_descargar(equipo):
    equipo.libres = 5e9
    with pytest.raises(Fallo, match="6,6 GB libres"):
        equipo.servir(GRANDE)
    assert not equipo.pedidos


@pytest.mark.parametrize(
    ("cambio", "se_crea"), [({}, False), ({"template": "otra"}, True), ({"parameters": ""}, True)]
)
def test_un_modelo_ya_creado_solo_se_rehace_si_ha_cambiado(equipo, cambio, se_crea):
    plantilla = ruta_de_datos(PEQUENO.modelfile).read_text(encoding="utf-8").split('"""')[1]
    equipo.ficha = {
        "template": plantilla,
        "parameters": 'num_ctx     8192\nstop        "<|im_end|>"',
    } | cambio
    assert bool(equipo.servir(PEQUENO)) == bool(equipo.pedidos) == se_crea


def test_sin_ollama_ni_micromamba_se_dice_como_conseguirlo(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(SinDescarga, match="ollama.com/download"):
        conseguir(tmp_path / "ollama")


def test_un_puerto_ocupado_se_explica(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as ocupado:
        ollama = Ollama("ollama", tmp_path, ocupado.getsockname()[1])
        with pytest.raises(EntradaInvalida, match="--puerto"), ollama.en_marcha():
            pass


def test_un_servidor_que_muere_al_arrancar_se_explica():
    url = f"http://127.0.0.1:{puerto_libre()}"
    with pytest.raises(Fallo, match="no arranca"), servidor([sys.executable, "-c", ""], url, "no arranca"):
        pass


def test_el_env_de_ejemplo_y_el_panel_coinciden_con_las_recetas():
    url, ejemplo = f"http://127.0.0.1:{PUERTO}/v1", (RAIZ / ".env.ejemplo").read_text(encoding="utf-8")
    assert (
        f"#AGENTE_MODELO={GRANDE.nombre}\n#OPENAI_BASE_URL={url}\n" in ejemplo and PEQUENO.nombre in ejemplo
    )
    assert url in ruta_de_datos("proveedores.yaml").read_text(encoding="utf-8")
    assert (PEQUENO.nombre, PUERTO) == ("smollm2-1.7b-q8", 11435)  # están en los .env ya escritos
