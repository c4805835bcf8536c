import inspect
import json
from itertools import count
from threading import Event

import pytest

from agente import EntradaInvalida
from agente.modelo import guion, pide
from agente.motor import (
    Agente,
    Compuerta,
    Contexto,
    Estado,
    Limites,
    Resultado,
    bucle,
    escritura,
    lectura,
    pausar,
)


class Suma(Resultado):
    total: int
    cuentas: str

    def resumen(self):
        return {"total": self.total}


@lectura
def sumar(a: int, b: int) -> Suma:
    """Suma."""
    return Suma(total=a + b, cuentas=f"{a}+{b}")


@lectura
def consultar(ctx: Contexto[None], veces: int) -> str:
    """Pregunta por dentro."""
    return "".join(ctx.preguntar([{"role": "user", "content": "x" * 2000}], 0.7).texto for _ in range(veces))


@lectura
def volcar() -> str:
    """Devuelve mucho."""
    return "x" * 10_000


def agente(cliente, **limites):
    return Agente(cliente, [sumar, consultar, volcar], limites=Limites(**limites))


def incansable():
    return guion(lambda peticion: pide("sumar", a=len(peticion["messages"]), b=1), repetir=True)


def hilo_valido(mensajes):
    pedidas = [c["id"] for m in mensajes for c in m.get("tool_calls", [])]
    return pedidas == [m["tool_call_id"] for m in mensajes if m["role"] == "tool"]


def test_el_bucle_cabe_en_una_pantalla():
    assert len(inspect.getsourcelines(bucle)[0]) <= 42


def test_el_modelo_lee_el_resumen_y_la_traza_guarda_el_detalle():
    cliente = guion(pide("sumar", a=1, b=2), "Son 3.")
    estado = agente(cliente).correr("¿1+2?")
    assert [e.tipo for e in estado.traza] == ["inicio", "piensa", "actua", "observa", "piensa", "fin"]
    assert cliente.peticiones[1]["messages"][-1]["content"] == '{"total": 3}'
    assert estado.traza[3].detalle == {"total": 3, "cuentas": "1+2"}
    assert (estado.fin.motivo, estado.fin.texto, estado.fin.turnos) == ("terminado", "Son 3.", 2)


def test_todas_las_llamadas_de_un_turno_reciben_respuesta():
    cliente = guion([pide("sumar", "{roto"), pide("nadie"), pide("sumar", a=1, b=1)], "Ya.")
    estado = agente(cliente).correr("Hola")
    assert [e.ok for e in estado.traza if e.tipo == "observa"] == [False, False, True]
    enviado = cliente.peticiones[1]["messages"]
    assert hilo_valido(enviado)
    assert enviado[1]["tool_calls"][0]["function"]["arguments"] == "{}"


def test_los_eventos_llegan_antes_de_la_llamada_siguiente():
    cliente = guion(pide("sumar", a=1, b=2), "Ya.")
    vistas = [(e.tipo, len(cliente.peticiones)) for e in agente(cliente).pasos("Hola")]
    assert vistas[:4] == [("inicio", 0), ("piensa", 1), ("actua", 1), ("observa", 1)]


def test_el_limite_de_turnos_conserva_el_trabajo_y_se_puede_reanudar():
    cliente = incansable()
    estado = agente(cliente, turnos=3).correr("Hola")
    assert (estado.fin.motivo, len(cliente.peticiones), estado.camino) == ("turnos", 3, ["sumar"] * 3)
    assert agente(guion("Ya."), turnos=4).correr(None, estado).fin.motivo == "terminado"


def test_los_tokens_de_dentro_cuentan_y_paran_a_media_herramienta():
    cliente = guion(pide("consultar", veces=50), *"a" * 50)
    estado = agente(cliente, tokens=1000).correr("Hola")
    assert (estado.fin.motivo, len(cliente.peticiones)) == ("tokens", 3)


def test_la_traza_reparte_todos_los_tokens():
    estado = agente(guion(pide("consultar", veces=1), "a", "Ya.")).correr("Hola")
    observa = estado.traza[3]
    turnos = sum(e.tokens_entrada + e.tokens_salida for e in estado.traza if e.tipo == "piensa")
    assert observa.tokens > 500 and observa.temperatura == 0.7
    assert estado.fin.tokens == turnos + observa.tokens


def test_cuenta_el_tiempo_de_trabajo_y_no_el_de_quien_mira(monkeypatch):
    ahora = [0.0]
    monkeypatch.setattr("agente.motor.contexto.monotonic", lambda: ahora[0])

    def pasan(segundos):
        ahora[0] += segundos

    lento = guion(lambda p: pasan(4) or pide("sumar", a=len(p["messages"]), b=0), repetir=True)
    estado = agente(lento, segundos=10).correr("Hola", ver=lambda _: pasan(1000))
    assert (estado.fin.motivo, estado.fin.turnos, estado.gasto.segundos) == ("tiempo", 3, 12)


def test_la_repeticion_no_se_esconde_cambiando_el_orden():
    cliente = guion(pide("sumar", a=1, b=2), pide("sumar", '{"b":2,  "a":1}'), repetir=True)
    estado = agente(cliente).correr("Hola")
    assert (estado.fin.motivo, estado.camino) == ("repeticion", ["sumar", "sumar"])


@pytest.mark.parametrize(
    ("avances", "motivo", "lecturas"),
    [([10, 40, 10, 70, 90, 100], "terminado", 6), ([10, 40] + [70] * 4, "repeticion", 4)],
)
def test_una_lectura_se_puede_sondear_mientras_traiga_algo_nuevo(avances, motivo, lecturas):
    restantes = iter(avances)

    @lectura
    def avance() -> int:
        """Por dónde va."""
        return next(restantes)

    estado = Agente(guion(*[pide("avance")] * 6, "Ya."), [avance]).correr("Espera.")
    assert (estado.fin.motivo, len(estado.camino)) == (motivo, lecturas)


def test_una_escritura_repetida_se_para_aunque_su_recibo_cambie():
    recibos = count()

    @escritura
    def pagar() -> int:
        """Paga."""
        return next(recibos)

    terco = guion(pide("pagar"), repetir=True)
    estado = Agente(terco, [pagar], compuerta=Compuerta(lambda _: True)).correr("Paga.")
    assert (estado.fin.motivo, next(recibos)) == ("repeticion", 2)


@pytest.mark.parametrize("ya_aprobada", [False, True])
def test_otra_peticion_retira_la_propuesta_en_pausa_y_lo_dice(ya_aprobada):
    pagos = []

    @escritura
    def pagar() -> None:
        """Paga."""
        pagos.append(1)

    cliente, compuerta = guion(pide("pagar"), "Son las tres."), Compuerta(pausar)
    tienda = Agente(cliente, [pagar], compuerta=compuerta)
    estado = tienda.correr("Paga.")
    id = estado.propuesta
    if ya_aprobada:
        compuerta.decidir(id, "sí")
    tienda.correr("¿Qué hora es?", estado)
    assert [e.tipo for e in estado.traza[3:]] == ["fin", "observa", "inicio", "piensa", "fin"]
    retirada = estado.traza[4]
    assert not retirada.ok and "Se retiró" in retirada.texto
    assert cliente.peticiones[1]["messages"][2]["content"] == retirada.texto

    assert compuerta.decidir(id, "sí").situacion == "anulada"
    tienda.correr(None, estado)
    assert pagos == []


def test_una_pausa_cuyo_registro_ya_no_existe_no_bloquea_la_conversacion():
    @escritura
    def pagar() -> None:
        """Paga."""

    estado = Agente(guion(pide("pagar")), [pagar], compuerta=Compuerta(pausar)).correr("Paga.")
    Agente(guion("Hola."), [pagar], compuerta=Compuerta(pausar)).correr("Hola", estado)
    assert estado.fin.motivo == "terminado" and "Se retiró" in estado.mensajes[2]["content"]


def test_los_limites_de_fabrica_dejan_hacer_un_trabajo_largo():
    """Más que la mayor conversación resuelta de τ-bench: 12 turnos, 73 000 tokens y 6800 caracteres."""

    @lectura
    def vuelos(dia: int) -> str:
        """Los vuelos de un día."""
        return str(dia % 10) * 8_000

    cliente = guion(*(pide("vuelos", dia=n) for n in range(15)), "Este.")
    estado = Agente(cliente, [vuelos], instrucciones="Norma. " * 900).correr("Busca.")
    assert estado.fin.motivo == "terminado" and estado.fin.tokens > 2 * 73_000
    assert {len(e.texto) for e in estado.traza if e.tipo == "observa"} == {8_000}


def test_un_resultado_enorme_se_recorta_solo_para_el_modelo():
    observa = agente(guion(pide("volcar"), "Ya."), caracteres=50).correr("Hola").traza[3]
    assert json.loads(observa.texto) == {"recortado": True, "caracteres": 10_000, "principio": "x" * 50}
    assert len(observa.detalle) == 10_000


def test_cancelar_corta_tambien_dentro_de_una_herramienta():
    cancelar = Event()
    cliente = guion(pide("consultar", veces=5), lambda _: cancelar.set() or "a")
    *_, fin = agente(cliente).pasos("Hola", cancelar=cancelar)
    assert (fin.motivo, len(cliente.peticiones)) == ("cancelado", 2)


def test_una_conexion_caida_dentro_de_una_herramienta_para_el_bucle():
    estado = agente(guion(pide("consultar", veces=1))).correr("Hola")
    assert (estado.fin.motivo, estado.camino) == ("error", [])


def test_una_conversacion_guardada_continua_aunque_parara_a_medias(tmp_path):
    estado = agente(guion(pide("sumar", a=1, b=2), repetir=True)).correr("Hola")
    assert estado.pendientes
    estado.guardar(tmp_path / "t.json")
    cargado = Estado.cargar(tmp_path / "t.json")
    assert cargado == estado
    cliente = guion("De nada.")
    assert agente(cliente).correr("Gracias", cargado).fin.turnos == 1
    enviado = cliente.peticiones[0]["messages"]
    assert hilo_valido(enviado) and enviado[0]["content"] == "Hola"


@pytest.mark.parametrize("contenido", ["", "[]", '{"formato": 2}', '{"formato": 1, "traza": 3}', None])
def test_una_traza_mala_se_rechaza_por_su_nombre(tmp_path, contenido):
    if contenido is not None:
        (tmp_path / "t.json").write_text(contenido)
    with pytest.raises(EntradaInvalida, match="t.json"):
        Estado.cargar(tmp_path / "t.json")


def test_las_instrucciones_van_una_sola_vez_y_sin_herramientas_no_hay_tools():
    cliente = guion("a", "b")
    charla = Agente(cliente, [], instrucciones="Sé breve.")
    charla.correr("Dos", charla.correr("Uno"))
    assert [m["role"] for m in cliente.peticiones[1]["messages"]] == ["system", "user", "assistant", "user"]
    assert "tools" not in cliente.peticiones[1]


def test_un_menu_mal_hecho_se_rechaza_al_crear_el_agente():
    with pytest.raises(TypeError, match="@lectura"):
        Agente(guion(), [len])
    with pytest.raises(ValueError, match="dos herramientas"):
        Agente(guion(), [sumar, sumar])


@pytest.mark.parametrize("texto", ["[" * 100_000, "9" * 5_000], ids=["muy anidado", "cifra enorme"])
def test_un_json_que_python_no_puede_leer_no_es_una_traza(tmp_path, texto):
    ruta = tmp_path / "traza.json"
    ruta.write_text(texto, encoding="utf-8")
    with pytest.raises(EntradaInvalida, match="no es una traza"):
        Estado.cargar(ruta)


def test_un_estado_con_texto_mal_codificado_se_guarda_y_se_abre(tmp_path):
    estado = Estado()
    estado.pedir("año \ud800")
    estado.guardar(tmp_path / "traza.json")
    assert Estado.cargar(tmp_path / "traza.json") == estado


def test_un_disco_lleno_no_destruye_el_estado_guardado(tmp_path):
    resource = pytest.importorskip("resource")
    ruta, estado = tmp_path / "t.json", Estado()
    estado.guardar(ruta)
    estado.pedir("x" * 100_000)
    antes = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1000, antes[1]))
    try:
        with pytest.raises(OSError, match=r"t\.json"):
            estado.guardar(ruta)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, antes)
    assert Estado.cargar(ruta) == Estado() and list(tmp_path.iterdir()) == [ruta]


@pytest.mark.parametrize(
    ("texto", "motivo"),
    [
        ('Voy: {"name": "sumar", "arguments": {"a": 1, "b": 2}}', "error"),
        ("```python\nsumar(a=1, b=2)\n```", "error"),
        ("<function=sumar>", "error"),
        ('{"tool": "sumar", "args": {"a": 1, "b": 2}}', "error"),
        ('{"name": "inventada", "arguments": {}}', "error"),
        ("Usé sumar(1, 2), y da 3.", "terminado"),
        ('{"name": "Ana", "total": 3}', "terminado"),
    ],
)
def test_una_llamada_escrita_como_texto_no_es_un_final(texto, motivo):
    assert agente(guion(texto)).correr("Hola").fin.motivo == motivo
