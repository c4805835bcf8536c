"""Una herramienta le pasa un encargo a otro agente, que trabaja por cuenta de quien llama."""

from threading import Event

import pytest

from agente.modelo import guion, pide
from agente.motor import Agente, Compuerta, Contexto, Limites, escritura, lectura


@lectura
def mirar(n: int) -> int:
    """Mira."""
    return n


def jefe(ayudante, **limites):
    @lectura
    def encargar(ctx: Contexto[None]) -> str:
        """Se lo encarga a otro."""
        return ayudante.delegar("Investiga.", ctx)

    return Agente(guion(pide("encargar"), "Hecho."), [encargar], limites=Limites(**limites))


def incansable(al_contestar=lambda: None):
    return guion(lambda p: al_contestar() or pide("mirar", n=len(p["messages"])), repetir=True)


def test_al_hilo_solo_llega_la_respuesta_y_a_la_cuenta_todos_sus_tokens():
    def ayudante():
        return Agente(guion(pide("mirar", n=7), "Es 7."), [mirar])

    suyos = ayudante().correr("Investiga.").fin.tokens
    estado = jefe(ayudante()).correr("Hola")
    del_jefe = sum(e.tokens_entrada + e.tokens_salida for e in estado.traza if e.tipo == "piensa")
    assert (estado.traza[3].texto, estado.traza[3].tokens, len(estado.mensajes)) == ("Es 7.", suyos, 4)
    assert estado.fin.tokens == del_jefe + suyos


def test_los_tokens_de_quien_llama_paran_al_otro():
    cliente = incansable()
    estado = jefe(Agente(cliente, [mirar]), tokens=500).correr("Hola")
    assert (estado.fin.motivo, len(cliente.peticiones), estado.camino) == ("tokens", 3, [])


def test_el_tiempo_de_quien_llama_para_al_otro(monkeypatch):
    ahora = []
    monkeypatch.setattr("agente.motor.contexto.monotonic", lambda: sum(ahora))
    estado = jefe(Agente(incansable(lambda: ahora.append(4)), [mirar]), segundos=10).correr("Hola")
    assert (estado.fin.motivo, estado.gasto.segundos) == ("tiempo", 12)


def test_cancelar_a_quien_llama_cancela_al_otro():
    cancelar = Event()
    cliente = incansable(cancelar.set)
    *_, fin = jefe(Agente(cliente, [mirar])).pasos("Hola", cancelar=cancelar)
    assert (fin.motivo, len(cliente.peticiones)) == ("cancelado", 1)


def test_un_limite_suyo_es_un_fallo_que_lee_el_modelo_y_se_paga():
    estado = jefe(Agente(incansable(), [mirar], limites=Limites(turnos=2))).correr("Hola")
    observa = estado.traza[3]
    assert estado.fin.motivo == "terminado" and not observa.ok and observa.tokens > 0
    assert "límite de turnos (2)" in observa.texto


def test_si_el_otro_se_queda_sin_modelo_paran_los_dos():
    assert jefe(Agente(guion(), [mirar])).correr("Hola").fin.motivo == "error"


def test_no_se_delega_en_quien_escribe():
    @escritura
    def borrar() -> None:
        """Borra."""
        pytest.fail("No debía ejecutarse.")

    cliente = guion(pide("borrar"), "Borrado.")
    observa = (
        jefe(Agente(cliente, [mirar, borrar], compuerta=Compuerta(lambda _: True))).correr("Hola").traza[3]
    )
    assert observa.detalle["error"] == "delegado_escribe" and "borrar" in observa.texto
    assert cliente.peticiones == []
