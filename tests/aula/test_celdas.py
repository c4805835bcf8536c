import pytest

from agente.aula import sin_error, tapado
from agente.empleo import HERRAMIENTAS
from agente.modelo import ErrorDeModelo, grabacion, guion
from agente.motor import Agente


def test_una_peticion_sin_grabar_no_pasa_por_una_respuesta():
    with pytest.raises(ErrorDeModelo, match="no está grabada"):
        sin_error(Agente(grabacion("08_la_traza"), HERRAMIENTAS).correr("Otra cosa."))
    assert sin_error(Agente(guion("Hola."), HERRAMIENTAS).correr("Otra cosa.")).fin.texto == "Hola."


def test_lo_tapado_sale_plegado_y_sigue_siendo_texto(monkeypatch, capsys):
    salidas = []
    monkeypatch.setattr("IPython.display.publish_display_data", salidas.append)
    with tapado("¿Y?"):
        print("</details>")
    assert not capsys.readouterr().out
    assert salidas[0]["text/html"] == "<details><summary>¿Y?</summary><pre>&lt;/details&gt;\n</pre></details>"
