import pytest

from agente import EntradaInvalida
from agente.aula.parametros import entero, numero, opcion, si_o_no, texto


@pytest.mark.parametrize(
    ("leer", "escrito", "limites", "valor"),
    [
        (opcion, " b2", (["B1", "B2"],), "B2"),
        (opcion, "2", ([1, 2],), 2),
        (opcion, "que  pide o1", (["¿Qué pide o1?", "Otra."],), "¿Qué pide o1?"),
        (numero, (0, 7), (0, 2), 0.7),
        (numero, "1,2", (0, 2), 1.2),
        (numero, 2, (0, 2), 2.0),
        (entero, "4", (1, 5), 4),
        (entero, 1.0, (1, 5), 1),
        (si_o_no, "False", (), False),
        (si_o_no, "Sí", (), True),
        (texto, " Hola\n", (), "Hola"),
    ],
)
def test_un_valor_descuidado_se_entiende(leer, escrito, limites, valor):
    leido = leer("X", escrito, *limites)
    assert (leido, type(leido)) == (valor, type(valor))


@pytest.mark.parametrize(
    ("leer", "escrito", "limites", "queja"),
    [
        (opcion, 4, ([1, 2, 3],), "1, 2 o 3, y vale 4"),
        (opcion, None, (["a"],), '"a", y vale None'),
        (numero, "mucho", (0, 2), "un número entre 0 y 2"),
        (numero, float("nan"), (0, 2), "un número entre 0 y 2"),
        (numero, (0, 7, 1), (0, 2), "un número entre 0 y 2"),
        (entero, 1.5, (1, 5), "un número entero entre 1 y 5"),
        (entero, True, (1, 5), "un número entero"),
        (entero, 0, (1, 5), "un número entero"),
        (si_o_no, "quizá", (), "True o False"),
        (texto, " ", (), "un texto"),
        (texto, ["x"] * 999, (), "un texto"),
    ],
)
def test_lo_que_no_vale_se_dice_en_una_frase(leer, escrito, limites, queja):
    with pytest.raises(EntradaInvalida, match=f"^X debe ser {queja}") as error:
        leer("X", escrito, *limites)
    assert len(error.value._render_traceback_()) == 1 and len(str(error.value)) < 300
