"""Lo que dice `comprobar` cuando pasa algo que el corrector no esperaba."""

import runpy
import sys

import pytest


@pytest.fixture
def corregir(tmp_path, capsys):
    def corregir(cuerpo, cabecera="empeoran(antes, despues)"):
        celda = tmp_path / "celda.py"
        celda.write_text(
            "from agente.aula import comprobar\n"
            f'def {cabecera}:\n    {cuerpo}\ncomprobar("12.1", empeoran)\n',
            encoding="utf-8",
        )
        runpy.run_path(str(celda), run_name="__main__")
        return " ".join(capsys.readouterr().out.split())

    return corregir


def test_un_error_de_la_respuesta_dice_con_que_datos_y_en_que_linea(corregir):
    dicho = corregir("return [][99]")
    assert "Al probar empeoran({'a': set()}, {'a': {'encaje'}}), tu código lanza IndexError" in dicho
    assert "En la línea: return [][99]" in dicho


def test_un_valor_que_no_se_puede_escribir_se_nombra(corregir):
    assert "que dio un objeto list." in corregir("return [[7], object()]")


def test_un_error_del_corrector_nunca_es_toda_la_pista(corregir):
    assert "no tiene la forma que el corrector espera" in corregir("return []", cabecera="empeoran(antes)")
    assert "Lo último que probó fue empeoran({'a': set()}, {'a': {'encaje'}}), que dio [[7]]." in corregir(
        "return [[7]]"
    )


@pytest.mark.parametrize(
    "bucle",
    [
        "while True: pass",
        "return [n for n in iter(int, 1) if n]",
        "while True:\n        try: 1 / 0\n        except Exception: pass",
    ],
)
def test_un_bucle_sin_fin_se_corta(corregir, bucle):
    antes = sys.gettrace()
    assert "todavía no. empeoran({'a': set()}, {'a': {'encaje'}}) no termina" in corregir(bucle)
    assert sys.gettrace() is antes


def test_salir_no_detiene_el_cuaderno(corregir):
    assert "todavía no" in corregir("raise SystemExit(3)")


def test_un_caso_fallido_nombra_los_argumentos_y_da_su_razon(corregir):
    assert "empeora. Con antes={'a': set()}, despues={'a': {'encaje'}}, esperaba ['a']" in corregir(
        "return []"
    )
    assert "Sobre ese caso: Un caso limpio" in corregir("return 1 / 0")


def test_un_return_olvidado_se_dice(corregir):
    assert "no devuelve nada: le falta el return" in corregir("print(antes)")
