from datetime import date

import pytest

from agente import ruta_de_datos
from agente.empleo.encaje import calcular_encaje
from agente.empleo.reglas import cotejar, extraer_requisitos, habilidades_en, leer_perfil
from agente.empleo.reglas.lexico.habilidades import fichas
from agente.empleo.tipos import Cotejo


def requisito(texto, puesto=""):
    [unico] = extraer_requisitos(f"{puesto}\nRequisitos:\n- {texto}")
    return unico


@pytest.mark.parametrize(
    ("quien", "pide", "veredicto"),
    [
        ("programador", "GCP", "cumplido"),
        ("programador", "SQL", "cumplido"),
        ("programador", "AWS o GCP", "cumplido"),
        ("programador", "AWS", "falta"),
        ("programador", "AWS o similar", "dudoso"),
        ("programador", "Terraform", "falta"),
        ("programador", "C", "falta"),
        ("programador", "R", "cumplido"),
        ("programador", "5 años de experiencia con Python", "cumplido"),
        ("programador", "6 años de experiencia con Java", "dudoso"),
        ("programador", "15 años de experiencia", "falta"),
        ("programador", "3 años de experiencia con React", "dudoso"),
        ("programador", "Grado en Ingeniería Informática", "cumplido"),
        ("programador", "Grado en Matemáticas o afín", "dudoso"),
        ("programador", "Grado en Enfermería", "falta"),
        ("programador", "Doctorado", "falta"),
        ("programador", "Bachillerato", "cumplido"),
        ("programador", "Carnet de conducir", "dudoso"),
        ("camarera", "2 años de experiencia en hostelería", "cumplido"),
        ("camarera", "2 años de experiencia como electricista", "dudoso"),
        ("camarera", "Experiencia en atención al cliente", "cumplido"),
        ("camarera", "Coctelería", "dudoso"),
        ("camarera", "Carné de manipulador de alimentos", "cumplido"),
        ("camarera", "Vehículo propio", "cumplido"),
        ("camarera", "Carnet C", "falta"),
        ("electricista", "Permiso de conducir B", "cumplido"),
        ("electricista", "Carnet C+E", "falta"),
        ("electricista", "FP de electricidad", "cumplido"),
        ("electricista", "PRL de 60 horas", "dudoso"),
        ("electricista", "Conocimientos de baja tensión", "cumplido"),
        ("administrativa", "Excel", "cumplido"),
        ("administrativa", "Paquete Office", "cumplido"),
        ("administrativa", "Excel avanzado", "dudoso"),
        ("administrativa", "Grado en Derecho", "dudoso"),
        ("administrativa", "CFGS en Administración", "cumplido"),
        ("administrativa", "Carnet de conducir", "falta"),
    ],
)
def test_veredicto(perfiles, quien, pide, veredicto):
    assert cotejar(requisito(pide), perfiles[quien]).veredicto == veredicto


@pytest.mark.parametrize(
    ("cv", "pide", "veredicto"),
    [
        ("Permisos: B, C", "Carnet C", "cumplido"),
        ("Permisos: B, C", "Carnets B y C", "cumplido"),
        ("Carnet B", "Carnets B y C", "falta"),
        ("Carnet B", "Permisos: B, C", "falta"),
        ("Carnet B", "Carnet B o C", "cumplido"),
        ("Carnet C", "Permiso de conducir B, C y D", "falta"),
        ("Vehículo propio: no", "Vehículo propio", "falta"),
        ("Docker - ninguna experiencia", "Docker", "falta"),
        ("Busco empleo de chófer, con carnet C", "Carnet C", "dudoso"),
        ("Docker: no. SQL: sí.", "Docker", "falta"),
        ("Formación\nBachillerato", "Bachillerato o FP de segundo grado", "cumplido"),
        ("Formación\nCurso de jardinería", "Experiencia en jardinería", "dudoso"),
        ("Reparé líneas de media tensión.", "Alta tensión", "dudoso"),
        ("Sé de neumática.", "Hidráulica", "dudoso"),
    ],
)
def test_veredicto_con_un_cv_breve(cv, pide, veredicto):
    assert cotejar(requisito(pide), leer_perfil(cv)).veredicto == veredicto


def test_la_experiencia_sin_tema_es_la_del_puesto(perfiles):
    pide = requisito("3 años de experiencia", puesto="Electricista")
    assert cotejar(pide, perfiles["electricista"]).veredicto == "cumplido"
    ajeno = cotejar(pide, perfiles["camarera"])
    assert (ajeno.veredicto, ajeno.evidencia) == ("dudoso", None)


def test_la_muestra():
    oferta = ruta_de_datos("ofertas", "o1.txt").read_text(encoding="utf-8")
    perfil = leer_perfil(ruta_de_datos("cv", "lucia.txt").read_text(encoding="utf-8"))
    cotejos = [cotejar(r, perfil) for r in extraer_requisitos(oferta)]
    assert [c.veredicto for c in cotejos] == ["cumplido"] * 4 + ["falta"]
    assert (cotejos[3].evidencia, calcular_encaje(cotejos)) == ("Inglés: C1", "alto")


def test_un_logro_gana_a_una_lista(perfiles):
    assert cotejar(requisito("Python"), perfiles["programador"]).evidencia.startswith("Built REST APIs")


def test_nombres(perfiles):
    assert [p.nombre for p in perfiles.values()] == [
        "MARTA RUIZ SOLER",
        "Jorge Paz",
        "Sam Ortega",
        "Ana Gil Mora",
    ]
    assert leer_perfil("L U Z   V E G A\nCocinera").nombre == "LUZ VEGA"
    assert leer_perfil("Analista de datos\nPython y SQL").nombre == ""


@pytest.mark.parametrize(
    ("cv", "meses"),
    [
        ("Mozo, enero 2020 - diciembre 2020\nCajero, 07/2020 - 06/2021", 18),
        ("Mozo, desde marzo de 2026", 10),
        ("Mozo, 2026-01 - actualidad", 12),
        ("Mozo, 01/03/2020 – 31/08/2020", 6),
        ("Mozo, 2020/03/01 - 2020/08/31", 6),
        ("Mozo, 3/1/2020 - 8/31/2020", 6),
        ("Mozo, 1 Mar 2020 - 31 Aug 2020", 6),
        ("Mozo, March 1, 2020 - August 31, 2020", 6),
        ("Mozo, del 1 de marzo de 2020 al 31 de agosto de 2020", 6),
        ("Mozo, junio - agosto 2020", 3),
        ("Mozo, de marzo de 2020 a mayo de 2020", 3),
        ("Mozo, 2018-2020", 24),
        ("MOZO DESDE 2017 HASTA HOY", 114),
        ("Mosso des de 2025 fins avui", 18),
        ("Grado en Física, 2015 - 2019", 0),
        ("E DUCACIÓN\nFísica, 2015 - 2019\nE XPERIENCIA\nMozo, 01/2020 - 03/2020", 3),
        ("Mozo, 2030 - 2035", 0),
    ],
)
def test_meses_de_experiencia(cv, meses):
    assert leer_perfil(cv, date(2026, 12, 1)).meses == meses


@pytest.mark.parametrize(
    ("texto", "nombres"),
    [
        ("Uso JavaScript", {"JavaScript"}),
        ("Uso C++, C# y .NET", {"C++", "C#", ".NET"}),
        ("Trabajé con Google Cloud y k8s", {"GCP", "Kubernetes"}),
        ("Carnet C. Vivo en C/ Mayor. Departamento de R&D. Firma José R. Gómez. I go far", set()),
        ("Sin experiencia en Docker, Helm ni AWS, pero domino SQL", {"SQL"}),
        ("Docker: sin experiencia. Quiero aprender Rust.", set()),
        ("Aunque no he usado Docker, manejo Linux", {"Linux"}),
        ("Migré sin caídas a Kubernetes", {"Kubernetes"}),
    ],
)
def test_habilidades_afirmadas(texto, nombres):
    assert habilidades_en(texto) == nombres


def test_toda_implicacion_nombra_una_habilidad_del_vocabulario():
    assert {otra for ficha in fichas().values() for otra in ficha.implica} <= set(fichas())


@pytest.mark.parametrize(
    ("obligatorios", "encaje"),
    [("", "medio"), ("ccd", "alto"), ("cd", "medio"), ("ccf", "medio"), ("cf", "bajo"), ("f", "bajo")],
)
def test_encaje(obligatorios, encaje):
    veredictos = {"c": "cumplido", "d": "dudoso", "f": "falta"}
    cotejos = [Cotejo(cita="x", obligatorio=True, veredicto=veredictos[letra]) for letra in obligatorios]
    assert calcular_encaje([*cotejos, Cotejo(cita="y", obligatorio=False, veredicto="falta")]) == encaje


def test_sin_requisitos_no_hay_encaje():
    assert calcular_encaje([]) == "sin_datos"
