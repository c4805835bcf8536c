"""Aquí no hay modelo, sino guiones: respuestas escritas a mano. Prueban tu código, sin clave ni red."""

import pytest
from tienda import Tienda, crear

from agente.modelo import guion, pide


def correr(carpeta, llamada, respuesta):
    """El guion pide esa llamada, y Ana, que es ficticia, contesta `respuesta`. Da lo que lee el modelo."""
    agente = crear(guion(llamada, "Listo."), lambda propuesta: respuesta, "Ana", Tienda(carpeta))
    estado = agente.correr("Una petición cualquiera: un guion no la lee.")
    return next(evento for evento in estado.traza if evento.tipo == "observa")


def test_la_lectura_cuenta_lo_que_hay(tmp_path):
    assert "Escalera" in correr(tmp_path, pide("ver_pedido", numero=102), None).texto


def test_un_pedido_inventado_es_un_fallo_que_el_modelo_puede_leer(tmp_path):
    assert "No hay ningún pedido 999" in correr(tmp_path, pide("ver_pedido", numero=999), None).texto


@pytest.mark.parametrize(
    ("respuesta", "estado", "desenlace"),
    [("sí", "cancelado", "verificada"), ("no", "pendiente", "rechazada")],
)
def test_solo_un_si_cancela_y_queda_anotado(tmp_path, respuesta, estado, desenlace):
    correr(tmp_path, pide("cancelar_pedido", numero=101), respuesta)
    en_el_disco = Tienda(tmp_path)  # otra conexión, que solo ve lo confirmado
    assert en_el_disco.pedido(101).estado == estado
    assert [(p.situacion, p.decision.quien) for p in en_el_disco.registro] == [(desenlace, "Ana")]


def test_lo_enviado_no_se_cancela_ni_con_un_si(tmp_path):
    assert "ya se envió" in correr(tmp_path, pide("cancelar_pedido", numero=102), "sí").texto
    assert Tienda(tmp_path).pedido(102).estado == "enviado"
