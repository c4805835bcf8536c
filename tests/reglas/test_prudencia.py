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


LARGO = "Programador en Sur, 01/2018 - 12/2025\n- Java\n"


@pytest.mark.parametrize(
    ("pide", "cv", "veredicto"),
    [
        ("Experiencia como cartero", "Gestor en Sur, 2015-2025. Llevo la cartera de clientes.", "dudoso"),
        ("Experiencia como cartera", "Gestora en Sur, 2015-2025. Cartera de clientes.", "dudoso"),
        ("Experiencia en cartera", "Cartero en Correos, 2015-2025", "dudoso"),
        ("Conocimientos de redes", "Reparo redes de pesca.", "dudoso"),
        ("Conocimientos de redes", "Monto redes de oficina con Linux.", "cumplido"),
        ("Conocimientos de puertos", "Instalo puertas.", "dudoso"),
        ("Formación en transformadores", "Curso de transformación digital", "dudoso"),
        ("Experiencia como cartero", "Cartero en Correos, 2015-2025", "cumplido"),
        ("Experience as a welder", "Waiter at Sol, 2015-2025\nI hope to work as a welder.", "dudoso"),
        ("Experience as a welder", "Waiter at Sol, 2015-2025\nWelding is my dream job.", "dudoso"),
        ("Experience as a welder", "Waiter at Sol, 2015-2025\nDesired position: welder", "dudoso"),
        ("Docker", "My goal is to work with Docker.", "dudoso"),
        ("Docker", "I'd love to use Docker.", "dudoso"),
        ("Docker", "Docker specialist seeking a new role.", "cumplido"),
        ("3 años con Spring", f"{LARGO}- Spring (2 meses)", "dudoso"),
        ("3 años con Java y Spring", f"{LARGO}- Usé Spring los últimos meses.", "dudoso"),
        ("3 years of Spring", f"{LARGO}- A two-month project with Spring", "dudoso"),
        ("3 años con Spring", f"{LARGO}- En 2025 pasamos a Spring.", "dudoso"),
        ("3 años con Java", f"{LARGO}- Spring (2 meses)", "cumplido"),
        ("3 años con Java", "Programador Java, 01/2018 - 02/2024 (6 años y 2 meses)", "cumplido"),
        ("Alemán", "Referencias: Ana Gil Alemán", "falta"),
        ("Experience as a nurse", "Teacher, 2015-2025\n- Liaised with the school nurse.", "dudoso"),
        ("Experiencia como enfermera", "Auxiliar de enfermería en Sur, 2015-2025", "dudoso"),
        ("Excel avanzado", "Excel intermedio y Word avanzado", "dudoso"),
        ("Excel avanzado", "Excel avanzado y Word básico", "cumplido"),
        ("Mantenimiento preventivo y correctivo", "Hago mantenimiento preventivo y correctivo", "cumplido"),
        ("Lectura e interpretación de planos\n¡Apúntate ya!", "Mozo", "dudoso"),
        ("Java para nuestro equipo y el departamento", "Java", "cumplido"),
    ],
)
def test_un_homonimo_un_deseo_o_un_plazo_corto_no_prueban_nada(pide, cv, veredicto):
    [cotejo] = Candidatura(f"Puesto\nRequisitos:\n{pide}", f"Eva Sanz\n{cv}").correr().requisitos
    assert cotejo.veredicto == veredicto


def carta(cv):
    return Candidatura("Enfermera\nRequisitos: experiencia en hospital", cv).correr().carta


def test_la_carta_calla_lo_reservado_y_firma_con_el_nombre_delante():
    texto = carta(
        "Apellidos: Vidal Pons\nNombre: Rosa\nExperiencia\nEnfermera en Clínica Sur, 2019-2024\n"
        "Motivo de salida: despido\nSueldo: 1.400 €\nEstuve de baja en 2022."
    )
    assert "Clínica Sur, 2019-2024.\n" in texto and texto.endswith("\nRosa Vidal Pons")


def test_lo_que_sigue_a_un_encabezado_no_es_el_nombre_del_puesto():
    oferta = "Sexador de aves\nDescripción del puesto:\nIntroducción"
    assert Candidatura(oferta, "Eva Sanz").oferta.puesto == "Sexador de aves"


def test_un_parrafo_largo_se_cita_por_frases_enteras():
    frase = "Atiendo en el hospital a pacientes, familias y visitas, y ordeno la planta."
    assert f"\n- {frase}\n" in carta("Rosa Vidal\n" + "Me gusta leer, andar y nadar. " * 19 + frase)


def test_el_nombre_no_es_parte_del_primer_empleo():
    assert carta("Rosa Vidal\nMatrona, Hospital del Sur, 2020 - hoy").count("Rosa Vidal") == 1
