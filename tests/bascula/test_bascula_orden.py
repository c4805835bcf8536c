"""`agente bascula`, como la usa una persona."""

import json
import shutil

import pytest

from agente import ruta_de_datos
from agente.empleo import cefr
from agente.empleo.bascula import Pesada, cargar_casos
from agente.interfaces.cli import main
from agente.modelo import guion

BUG = str(ruta_de_datos("bascula", "of_bug_cefr_b2.yaml"))


@pytest.fixture(autouse=True)
def sin_modelo_ni_casos_propios(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("AGENTE_CARPETA", str(tmp_path))
    monkeypatch.setenv("AGENTE_MODELO", "")
    monkeypatch.setenv("OPENAI_API_KEY", "")


def reponer_el_bug(monkeypatch):
    """Los niveles vuelven a compararse como texto, la importe quien la importe."""
    monkeypatch.setattr(cefr.alcanza, "__code__", (lambda tiene, pide: tiene == pide).__code__)


def test_sin_modelo_pesa_las_reglas_y_suma_los_casos_propios(tmp_path, capsys):
    (tmp_path / "bascula").mkdir()
    texto = ruta_de_datos("bascula", "of_bug_cefr_b2.yaml").read_text(encoding="utf-8")
    (tmp_path / "bascula" / "mio.yaml").write_text(texto.replace("grupo: ajuste", ""), encoding="utf-8")
    assert main(["bascula", "--json"]) == 0
    salida = capsys.readouterr()
    pesada = json.loads(salida.out)
    assert (pesada["fuente"], pesada["grupos"]["ajuste"]["modelo"]) == ("reglas", {})
    assert pesada["grupos"]["propio"]["verificado"]["encaje"]["valor"] == 1
    assert "mio: bien" in salida.err


def test_el_bug_repuesto_falla_contra_la_referencia(monkeypatch, capsys):
    reponer_el_bug(monkeypatch)
    assert main(["bascula"]) == 1
    salida = capsys.readouterr().out
    assert "REGRESIÓN en of_bug_cefr_b2: encaje medio, y es alto; bloqueo falso" in salida
    vigilados = sum(caso.grupo == "ajuste" for caso in cargar_casos())
    assert f"de referencia:\nCasos comparados: {vigilados}." in salida and "REGRESIÓN en nuevo_" not in salida


def test_guardar_y_comparar_dos_pesadas(monkeypatch):
    assert main(["bascula", "--casos", BUG, "--guardar", "antes.json"]) == 0
    reponer_el_bug(monkeypatch)
    assert main(["bascula", "--casos", BUG, "--guardar", "despues.json", "--comparar", "antes.json"]) == 1
    assert main(["bascula", "--comparar", "antes.json", "despues.json"]) == 1
    assert main(["bascula", "--comparar", "despues.json", "antes.json"]) == 0


def test_con_la_grabacion_solo_se_pesan_los_casos_grabados(monkeypatch, capsys):
    def cinta(nombre):
        assert nombre == "bascula"
        cliente = guion("No.", repetir=True)
        cliente.fuente = "grabacion"
        return cliente

    monkeypatch.setattr("agente.interfaces.ordenes.bascula_empleo.grabacion", cinta)
    assert main(["bascula", "--fuente", "grabacion", "--json"]) == 0
    salida, grabados = capsys.readouterr(), [caso.id for caso in cargar_casos() if caso.grabado]
    assert [nota["caso"] for nota in json.loads(salida.out)["notas"]] == grabados
    assert f"Solo están grabados {len(grabados)} de" in salida.err


def test_con_un_modelo_configurado_lo_pesa_y_lo_muestra_aparte(monkeypatch, capsys):
    monkeypatch.setattr("agente.interfaces.ordenes.bascula_empleo.vivo_si_hay", lambda: guion("No."))
    assert main(["bascula", "--casos", BUG]) == 0
    salida = capsys.readouterr().out
    assert "El modelo, sin ayuda" in salida and "Tokens:" in salida and "ninguna herramienta" in salida


def test_si_el_modelo_se_cae_se_guarda_lo_ya_pesado(monkeypatch):
    monkeypatch.setattr("agente.interfaces.ordenes.bascula_empleo.vivo_si_hay", lambda: guion("No.", "No."))
    assert main(["bascula", "--guardar", "a_medias.json"]) == 1
    assert len(Pesada.cargar("a_medias.json").notas) == 2


@pytest.mark.parametrize(
    ("opciones", "queja"),
    [
        (["--casos", "roto.yaml"], "roto.yaml: el campo «oferta»"),
        (["--casos", "no_existe"], "No hay casos"),
        (["--guardar", "roto.yaml"], "ya existe"),
        (["--guardar", "no_existe/a.json"], "no se puede crear"),
        (["--comparar", "roto.yaml"], "no es una pesada"),
        (["--comparar", "a", "b", "c"], "una pesada o dos"),
        (["--comparar", "a", "b", "--fuente", "reglas"], "Con dos no se pesa"),
        (["--casos", "otro.yaml", "--comparar", str(ruta_de_datos("bascula", "referencia.json"))], "ningún"),
        (["--fuente", "vivo"], "AGENTE_MODELO"),
    ],
)
def test_una_entrada_mala_sale_con_2_sin_tocar_nada(tmp_path, capsys, opciones, queja):
    shutil.copy(BUG, "otro.yaml")
    (tmp_path / "roto.yaml").write_text("formato: 1", encoding="utf-8")
    assert main(["bascula", *opciones]) == 2
    assert queja in capsys.readouterr().err
    assert (tmp_path / "roto.yaml").read_text(encoding="utf-8") == "formato: 1"
