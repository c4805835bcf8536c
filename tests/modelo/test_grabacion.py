"""Las cintas de estas pruebas salen del servidor de mentira y no pasan de la carpeta temporal."""

import pytest

from agente import EntradaInvalida
from agente.modelo import ErrorDeModelo, SinGrabacion, conectar, grabacion, grabar, guion, vivo

LARGA = "Hola, " * 20


def preguntar(cliente, texto=LARGA, temperature=0.7, model="x", sigue=()):
    mensajes = [{"role": "user", "content": texto}, *sigue]
    respuesta = cliente.chat.completions.create(model=model, messages=mensajes, temperature=temperature)
    return respuesta.choices[0].message.content


@pytest.fixture
def cinta(servidor, monkeypatch, tmp_path):
    servidor.responder = lambda _: servidor.dice(f"respuesta {len(servidor.recibidas)}")
    monkeypatch.setenv("AGENTE_GRABACIONES", str(tmp_path))
    monkeypatch.setenv("AGENTE_GRABAR", "todo")
    cliente = conectar("una")
    preguntar(cliente), preguntar(cliente)
    monkeypatch.setenv("AGENTE_GRABAR", "")
    return tmp_path / "una.json"


def test_reproduce_las_muestras_por_orden_sin_llamar_a_nadie(cinta, servidor):
    cliente = grabacion("una")
    assert [preguntar(cliente, model="otro") for _ in range(3)] == [
        "respuesta 1",
        "respuesta 2",
        "respuesta 1",
    ]
    assert len(servidor.recibidas) == 2
    assert "grabación de de-prueba" in repr(cliente)


def test_no_guarda_la_clave_ni_la_direccion(cinta):
    assert not any(secreto in cinta.read_text(encoding="utf-8") for secreto in ("sk-secreta", "127.0.0.1"))


@pytest.mark.parametrize(
    ("cambio", "dice"),
    [
        ({"texto": LARGA + "adiós"}, "mensaje 1 .«….*Hola, adiós»"),
        ({"sigue": [{"role": "assistant"}, {"role": "user", "content": "Otra"}]}, "mensaje 3 .«Otra»"),
        ({"temperature": 0}, "temperature"),
    ],
)
def test_una_peticion_sin_grabar_dice_que_cambia(cinta, cambio, dice):
    with pytest.raises(SinGrabacion, match=dice):
        preguntar(grabacion(cinta), **cambio)


@pytest.mark.parametrize(
    ("abrir", "modelo", "dice", "calla"),
    [
        (grabacion, "de-prueba", ["fijado", 'conectar("una")'], "AGENTE_MODELO"),
        (grabacion, "", ["fijado", 'cuaderno, usa `conectar("una")', "AGENTE_MODELO"], "vuelve a ejecutar"),
        (conectar, "", ["AGENTE_MODELO", "vuelve a ejecutar"], "fijado"),
    ],
)
def test_una_peticion_sin_grabar_pide_solo_lo_que_falta(cinta, monkeypatch, abrir, modelo, dice, calla):
    monkeypatch.setenv("AGENTE_MODELO", modelo)
    with pytest.raises(SinGrabacion) as error:
        preguntar(abrir("una"), "Adiós")
    assert all(trozo in str(error.value) for trozo in dice) and calla not in str(error.value)


def test_conectar_va_en_vivo_solo_si_hay_modelo(cinta, monkeypatch):
    assert conectar("una").fuente == "vivo"
    monkeypatch.setenv("AGENTE_MODELO", "")
    assert conectar("una").fuente == "grabacion"


@pytest.mark.parametrize(("modo", "esperada"), [("nuevas", "respuesta 1"), ("todo", "respuesta 3")])
def test_solo_nuevas_aprovecha_lo_que_el_modelo_ya_contesto(cinta, monkeypatch, modo, esperada):
    monkeypatch.setenv("AGENTE_GRABAR", modo)
    assert preguntar(grabacion("otra")) == esperada


def test_una_cinta_no_mezcla_modelos(cinta, servidor, monkeypatch):
    monkeypatch.setenv("AGENTE_GRABAR", "nuevas")
    monkeypatch.setenv("AGENTE_MODELO", "distinto")
    preguntar(grabacion("una"), "Adiós")
    assert servidor.recibidas[-1]["model"] == "de-prueba"


def test_un_formato_posterior_se_rechaza(tmp_path):
    (tmp_path / "f.json").write_text('{"formato": 2, "modelo": "m", "fecha": ""}')
    with pytest.raises(EntradaInvalida, match="formato 1"):
        grabacion(tmp_path / "f.json")


def test_grabar_toma_una_muestra_por_repeticion_y_solo_pide_las_que_faltan(servidor, tmp_path):
    servidor.responder = lambda _: servidor.dice(f"r{len(servidor.recibidas)}")
    ruta = tmp_path / "nueva" / "mia.json"
    for veces in (2, 3):
        cliente = grabar(ruta)
        assert [preguntar(cliente) for _ in range(veces)] == ["r1", "r2", "r3"][:veces]
    cliente = grabacion(ruta)
    assert [preguntar(cliente) for _ in range(3)] == ["r1", "r2", "r3"] and len(servidor.recibidas) == 3


def test_renovar_empieza_de_cero_pero_no_antes_de_tener_una_respuesta(cinta, servidor):
    antes, responder = cinta.read_bytes(), servidor.responder
    servidor.responder, cliente = lambda _: (401, {}), grabar(cinta, vivo("otro"), renovar=True)
    with pytest.raises(ErrorDeModelo):
        preguntar(cliente)
    assert cinta.read_bytes() == antes
    servidor.responder = responder
    preguntar(cliente), preguntar(cliente, "Adiós")
    cliente = grabacion(cinta)
    assert [preguntar(cliente), preguntar(cliente), cliente.modelo] == ["respuesta 4", "respuesta 4", "otro"]
    assert preguntar(cliente, "Adiós") == "respuesta 5"


def test_grabar_no_mezcla_modelos_ni_graba_un_guion_ni_pisa_otro_archivo(cinta, tmp_path):
    (tmp_path / "mio.json").write_text("[1]")
    for ruta, cliente, renovar, dice in [
        (cinta, vivo("otro"), False, "renovar=True"),
        (cinta, guion("Hola"), True, "de verdad"),
        (tmp_path / "mio.json", None, True, "no es una grabación"),
        (tmp_path / "mio", None, False, ".json"),
    ]:
        with pytest.raises(EntradaInvalida, match=dice):
            grabar(ruta, cliente, renovar=renovar)
