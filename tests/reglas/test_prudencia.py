"""Sin modelo, lo que no es seguro no se afirma. Las personas y las empresas son ficticias."""

import pytest

from agente.empleo import Candidatura


@pytest.mark.parametrize(
    ("pide", "cv", "nunca"),
    [
        ("experiencia como camarero", "Mozo en Sur, 2019-2024\nPuesto deseado: camarero", "cumplido"),
        ("3 años con Java y Spring", "Programador con 8 años en Java y 2 meses en Spring", "cumplido"),
        ("Un idioma entre francés, inglés y alemán", "Inglés B2", "falta"),
        ("Excel. Duración: 10 meses.", "Cajera en Sur, 01/2024 - 03/2024\nExcel", "falta"),
    ],
)
def test_no_da_un_veredicto_equivocado(pide, cv, nunca):
    requisitos = Candidatura(f"Puesto\nRequisitos:\n{pide}", f"Eva Sanz\n{cv}").correr().requisitos
    assert requisitos and nunca not in [requisito.veredicto for requisito in requisitos]


def carta(cv):
    return Candidatura("Enfermera\nRequisitos: experiencia en hospital", cv).correr().carta


def test_la_carta_calla_lo_reservado_y_firma_con_el_nombre_delante():
    texto = carta(
        "Apellidos: Vidal Pons\nNombre: Rosa\nExperiencia\nEnfermera en Clínica Sur, 2019-2024\n"
        "Motivo de salida: despido\nSueldo: 1.400 €\nEstuve de baja en 2022."
    )
    assert "Clínica Sur, 2019-2024.\n" in texto and texto.endswith("\nRosa Vidal Pons")


def test_el_nombre_no_es_parte_del_primer_empleo():
    assert carta("Rosa Vidal\nMatrona, Hospital del Sur, 2020 - hoy").count("Rosa Vidal") == 1
