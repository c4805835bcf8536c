"""`agente conexion`, contra un servidor local."""

import io

import pytest

from agente.interfaces.cli import main
from taller.servidores import puerto_libre
from tests.conexion.modelo_de_prueba import CLAVE, en_marcha


@pytest.fixture
def orden(modelo, env, capsys):
    env.write_text(f"OPENAI_BASE_URL={modelo.url}\nOPENAI_API_KEY={CLAVE}\n", encoding="utf-8")

    def correr(*argumentos):
        codigo = main(["conexion", *argumentos])
        return codigo, " ".join("".join(capsys.readouterr()).split())

    return correr


def test_un_modelo_que_sirve_pasa_las_tres(orden, modelo):
    codigo, salida = orden()
    assert codigo == 0 and salida.count(" bien ") == 3 and "Probando de-prueba" in salida
    assert [m["role"] for m in modelo.cuerpos[2]["messages"]][-3:] == ["user", "assistant", "tool"]


@pytest.mark.parametrize(
    ("respuesta", "valor", "dice"),
    [
        ("ante_herramientas", {"content": "La 731."}, "Herramientas FALLA No llega a llamar"),
        ("tras_el_resultado", "La 12.", "Herramientas FALLA Llama a la herramienta, pero no usa"),
        ("tipada", '{"nombre": "Ana"}', "Salida tipada FALLA"),
    ],
)
def test_dice_que_falla_y_que_hacer(orden, modelo, respuesta, valor, dice):
    setattr(modelo, respuesta, valor)
    codigo, salida = orden()
    assert codigo == 1 and dice in salida and "otro modelo" in salida and salida.count(" bien ") == 2


def test_una_clave_mala_se_dice_una_vez_y_sin_repetirla(orden, modelo):
    modelo.clave = "otra"
    codigo, salida = orden()
    assert codigo == 1 and salida.count("FALLA") == 1 and "no acepta la clave" in salida
    assert CLAVE not in salida


def test_un_servidor_apagado(orden):
    codigo, salida = orden("--url", f"http://127.0.0.1:{puerto_libre()}")
    assert codigo == 1 and "Comprueba que está en marcha" in salida


def test_con_varios_modelos_hay_que_elegir(orden, modelo):
    modelo.nombres = ["uno", "dos"]
    codigo, salida = orden()
    assert codigo == 2 and "dos, uno" in salida and not modelo.cuerpos
    assert orden("--modelo", "dos")[0] == 0 and modelo.cuerpos[0]["model"] == "dos"


def test_un_servidor_que_no_dice_sus_modelos_tambien_vale(orden, modelo):
    modelo.nombres = []
    assert orden()[0] == 0


@pytest.mark.parametrize("final", ["", "/", "/v1/", "/v1/chat/completions", "/v1 "])
def test_a_otro_servidor_va_la_clave_que_se_teclea_y_no_la_guardada(orden, monkeypatch, final):
    with en_marcha() as otro:
        otro.clave, url = "token-de-clase", otro.url.removesuffix("/v1") + final
        assert orden("--url", url)[0] == 1
        monkeypatch.setattr("sys.stdin", io.StringIO("token-de-clase\n"))
        assert orden("--url", url, "--pedir-clave")[0] == 0
        assert CLAVE not in otro.claves


@pytest.mark.parametrize(("url", "dice"), [("", "Falta la dirección"), ("127.0.0.1:1", "como http://")])
def test_una_direccion_que_no_lo_es(orden, modelo, url, dice):
    codigo, salida = orden("--url", url)
    assert codigo == 2 and dice in salida and not modelo.claves


def test_sin_nada_configurado(capsys):
    assert main(["conexion"]) == 2 and "ningún modelo que probar" in capsys.readouterr().err
