import json
from html import unescape

import pytest

from agente import EntradaInvalida
from agente.aula.tu_eres_el_modelo import TuEresElModelo
from agente.empleo import HERRAMIENTAS, Expediente
from agente.motor import escritura, lectura


@pytest.fixture
def juego():
    return TuEresElModelo("¿Encajo en la oferta o1?", HERRAMIENTAS, Expediente.de_muestra(con_modelo=False))


def llamar(juego, nombre, argumentos='{"oferta": "o1"}'):
    juego.herramienta.value = nombre
    juego.argumentos.value = argumentos
    juego.llamar.click()
    return juego.ctx.estado.mensajes[-1]["content"]


def test_una_partida_pasa_por_el_despachador_y_termina_al_responder(juego):
    assert json.loads(llamar(juego, "match_cv"))["siguiente_paso"] == "analizar_oferta"
    assert "Inglés B2" in llamar(juego, "analizar_oferta")
    assert json.loads(llamar(juego, "match_cv"))["encaje"] == "alto"
    juego.respuesta.value = "Encajas."
    juego.responder.click()
    assert "match_cv (fallo) → analizar_oferta → match_cv" in juego.aviso.value
    assert juego.llamar.disabled and juego.responder.disabled


@pytest.mark.parametrize(
    ("argumentos", "error"),
    [
        ("{oferta", "json_roto"),
        ('{"oferta": 1}', "argumentos_invalidos"),
        ('{"oferta": ""}', "oferta_desconocida"),
    ],
)
def test_unos_argumentos_malos_vuelven_como_fallo_y_se_sigue_jugando(juego, argumentos, error):
    assert json.loads(llamar(juego, "analizar_oferta", argumentos))["error"] == error
    assert "Turno 2" in juego.aviso.value and not juego.llamar.disabled
    assert f"analizar_oferta {argumentos}" in unescape(juego.hilo.value)


def test_la_carta_se_ve_pero_fuera_del_hilo(juego):
    for nombre in ("analizar_oferta", "match_cv", "redactar_borrador", "match_cv"):
        llamar(juego, nombre)
    carta = juego.ctx.datos.cartas["o1"].texto
    assert carta in unescape(juego.fuera.value) and carta not in unescape(juego.hilo.value)
    juego.empezar.click()
    assert not juego.fuera.value


def test_al_cambiar_de_herramienta_propone_sus_argumentos(juego):
    juego.herramienta.value = "buscar_ofertas"
    assert json.loads(juego.argumentos.value) == {"consulta": ""}


def test_empezar_de_nuevo_olvida_lo_analizado_y_toma_la_nueva_peticion(juego):
    llamar(juego, "analizar_oferta")
    juego.peticion.value = "Otra cosa"
    juego.empezar.click()
    assert juego.ctx.estado.mensajes == [{"role": "user", "content": "Otra cosa"}]
    assert '"siguiente_paso": "analizar_oferta"' in llamar(juego, "match_cv")


def test_una_respuesta_vacia_no_termina_la_partida(juego):
    juego.responder.click()
    assert "Escribe tu respuesta" in juego.aviso.value and len(juego.ctx.estado.mensajes) == 1


def test_el_texto_sigue_siendo_texto():
    @lectura
    def eco(texto: str) -> str:
        """Repite <i>lo que sea</i>."""
        return texto

    juego = TuEresElModelo("<i>hola</i>", [eco])
    llamar(juego, "eco", '{"texto": "<i>eco</i>"}')
    juego.respuesta.value = "<i>adiós</i>"
    juego.responder.click()
    html = juego.children[1].value + juego.hilo.value
    assert "<i>" not in html and html.count("&lt;i&gt;") == 5


def test_una_escritura_no_se_ejecuta():
    borrados = []

    @escritura
    def borrar(nombre: str, simular: bool) -> None:
        """Borra."""
        borrados.append(nombre)

    assert "sin_compuerta" in llamar(TuEresElModelo("Borra a.", [borrar]), "borrar", '{"nombre": "a"}')
    assert not borrados


def test_un_menu_vacio_se_explica():
    with pytest.raises(EntradaInvalida, match="al menos una herramienta"):
        TuEresElModelo("Hola", [])
