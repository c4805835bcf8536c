import pytest

from agente import EntradaInvalida
from agente.empleo.reglas.lexico import vocabulario


@pytest.mark.parametrize("contenido", [b"", b"formato: 2\nareas: ["])
def test_una_tabla_mal_editada_dice_cual_es(tmp_path, monkeypatch, contenido):
    ruta = tmp_path / "editada.yaml"
    ruta.write_bytes(contenido)
    monkeypatch.setattr(vocabulario, "ruta_de_datos", lambda *_: ruta)
    with pytest.raises(EntradaInvalida, match="editada.yaml"):
        vocabulario.tabla("editada")
