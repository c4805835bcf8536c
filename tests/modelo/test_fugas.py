"""Una clave solo va al servidor para el que se dio, y lo que es para este equipo no pasa por un proxy."""

import os
from threading import Thread

import pytest

from agente import EntradaInvalida
from agente._red import es_local, proxy_para
from agente.modelo import ErrorDeModelo, vivo
from agente.modelo.vivo import OPENAI, ajuste
from tests.modelo.conftest import Servidor
from tests.modelo.test_proveedores import preguntar

PROXIES = ["HTTP_PROXY", "http_proxy", "HTTPS_PROXY", "https_proxy", "ALL_PROXY", "all_proxy"]


@pytest.fixture(autouse=True)
def _sin_proxies(monkeypatch):
    for nombre in [n for n in os.environ if n.lower().endswith("_proxy")]:
        monkeypatch.delenv(nombre)


@pytest.fixture
def proxy():
    with Servidor() as proxy:
        Thread(target=proxy.serve_forever, args=(0.01,), daemon=True).start()
        yield proxy
        proxy.shutdown()


@pytest.mark.parametrize("equipo", ["127.0.0.1", "localhost"])
def test_un_modelo_local_no_pasa_por_ningun_proxy(servidor, proxy, monkeypatch, equipo):
    for variable in PROXIES:
        monkeypatch.setenv(variable, proxy.url.removesuffix("/v1"))
    preguntar(vivo(url=servidor.url.replace("127.0.0.1", equipo)))
    assert (len(servidor.recibidas), proxy.recibidas) == (1, [])


def test_a_uno_de_fuera_si_se_llega_por_el_proxy(proxy, monkeypatch):
    monkeypatch.setenv("HTTP_PROXY", f"ana:secreto@127.0.0.1:{proxy.server_port}")
    preguntar(vivo("m", url="http://modelo.invalid/v1"))
    assert proxy.rutas == ["http://modelo.invalid/v1/chat/completions"]
    monkeypatch.setenv("HTTP_PROXY", "ftp://ana:secreto@127.0.0.1")
    with pytest.raises(ErrorDeModelo, match="HTTP_PROXY") as error:
        preguntar(vivo("m", url="http://modelo.invalid/v1"))
    assert "secreto" not in str(error.value)


def test_toda_forma_de_escribir_este_equipo():
    locales = "LOCALHOST. a.localhost 127.9.9.9 127.1 2130706433 0x7f.1 0.0.0.0 [::1] [::] [::ffff:127.0.0.1]"
    ajenas = "localhost.example 127.0.0.1.example 10.0.0.1 [2001:db8::1] 127.0.0.1@modelo.example"
    assert [e for e in f"{locales} {ajenas}".split() if es_local(f"http://{e}:80/v1")] == locales.split()


def test_no_proxy_exime_dominios_puertos_y_redes(monkeypatch):
    monkeypatch.setenv("ALL_PROXY", "p:1")
    monkeypatch.setenv("NO_PROXY", "a.test, .b.test,*.c.test,d.test:81,http://e.test,10.0.0.0/8,[fd00::1],")
    exentas = "a.test x.a.test x.b.test x.c.test d.test:81 e.test:1 10.1.2.3 [fd00::1]"
    equipos = f"{exentas} xa.test d.test 11.0.0.1".split()
    assert [e for e in equipos if not proxy_para(f"https://{e}/v1")] == exentas.split()


A, B = "http://127.0.0.1:1/v1", "http://127.0.0.1:2/v1"


@pytest.fixture
def ajustar(monkeypatch, tmp_path):
    """Pone una (clave, dirección) en el entorno, y otra en el `.env` de la carpeta de arriba."""
    (tmp_path / "dentro").mkdir()
    monkeypatch.chdir(tmp_path / "dentro")
    nombres = ("OPENAI_API_KEY", "OPENAI_BASE_URL")

    def ajustar(entorno, archivo):
        for nombre, valor in zip(nombres, entorno, strict=True):
            monkeypatch.delenv(nombre) if valor is None else monkeypatch.setenv(nombre, valor)
        (tmp_path / ".env").write_text(
            "".join(f"{n}={v}\n" for n, v in zip(nombres, archivo, strict=True) if v)
        )

    return ajustar


@pytest.mark.parametrize(
    ("entorno", "archivo", "url", "clave"),
    [
        (("shell", None), (None, A), A, ""),
        (("shell", None), ("archivo", A), A, "archivo"),
        (("shell", None), ("${OPENAI_API_KEY}", A), A, "${OPENAI_API_KEY}"),
        (("shell", None), ("archivo", OPENAI + "/"), OPENAI, "shell"),
        ((None, B), ("archivo", A), B, ""),
        ((None, B), ("archivo", None), B, ""),
        ((None, A), ("archivo", A), A, "archivo"),
        (("", A), ("archivo", A), A, ""),
        (("shell", B), ("archivo", A), B, "shell"),
    ],
)
def test_cada_clave_va_con_su_direccion(ajustar, entorno, archivo, url, clave):
    ajustar(entorno, archivo)
    cliente = vivo("m")
    assert (str(cliente.base_url), cliente.api_key) == (url + "/", clave or "sin-clave")
    assert ajuste("OPENAI_API_KEY") == clave  # es lo que guarda el panel, y lo que heredan los cuadernos
    assert vivo("m", url="http://127.0.0.1:3/v1").api_key == "sin-clave"


def test_la_clave_de_otro_servidor_tampoco_va_a_openai(ajustar):
    ajustar((None, ""), ("archivo", A))
    with pytest.raises(EntradaInvalida, match="otra dirección"):
        vivo("m")


def test_ni_las_demas_credenciales_del_entorno_y_el_rechazo_lo_explica(servidor, ajustar, monkeypatch):
    ajustar(("shell", None), (None, servidor.url))
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "authorization: Bearer shell\nX-Llave: shell")
    monkeypatch.setenv("OPENAI_ORG_ID", "shell")
    enviadas = vivo().chat.completions.with_raw_response.create(model="m", messages=[]).http_request.headers
    assert "shell" not in str(enviadas.raw) and vivo().etiqueta == "modelo en vivo (de-prueba, en 127.0.0.1)"
    servidor.responder = lambda _: (401, {})
    with pytest.raises(ErrorDeModelo, match="solo se envía a la OPENAI_BASE_URL"):
        preguntar(vivo())
