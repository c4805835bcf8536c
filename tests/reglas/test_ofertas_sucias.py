"""Las clases de fallo que destapan las ofertas y los CV reales. Personas y empresas son ficticias."""

from datetime import date

import pytest

from agente.empleo.candidatura import Candidatura, puntuar
from agente.empleo.reglas import cotejar, extraer_requisitos, leer_perfil, puesto_de

HOY = date(2026, 12, 1)


def cotejos(oferta, cv):
    return [cotejar(requisito, leer_perfil(cv, HOY)) for requisito in extraer_requisitos(oferta)]


@pytest.mark.parametrize(
    ("oferta", "citas"),
    [
        ("Requisitos: SQL\nCategoría\nInformática y telecomunicaciones - Sistemas", ["SQL"]),
        (
            "Cajera. Requisitos: bachiller. Aplicar Denunciar empleo Ofertas similares Chofer Rutas Andinas"
            " Cali Buscamos persona con experiencia en tractomula y licencia C3",
            ["bachiller"],
        ),
        (
            "Vendedora\nRequerimientos 2 años de experiencia Palabras clave: zapateria, local Hace 2 horas",
            ["2 años de experiencia"],
        ),
        ("Requisitos: Excel\nImprescindible residente en\nEspaña", ["Excel"]),
        ("Requisitos:\n✔ Excel.\n🚫 Importante – Revisa esto antes de escribirnos:", ["Excel"]),
        (
            "Minimum Qualifications\n- Pro Tools\nPhysical Demands\n- Lift 15 kg\nEqual Opportunity Employer",
            ["Pro Tools"],
        ),
        ("Requisitos\nEstudios mínimos\nOtros títulos, certificaciones y carnés", []),
        ("Requisitos: Bachiller Mínimo 6 meses en bodega", ["Bachiller", "Mínimo 6 meses en bodega"]),
        ("Educación mínima: Educación superior - Licenciatura", ["Educación superior - Licenciatura"]),
        ("Requisitos:\nBackend:\n- Java\nFrontend:\n- React", ["Java", "React"]),
        ("Tasks\nRun ad-hoc analyses as required", []),
        ("Requisitos: residir en Playa del Inglés, alemán B1", ["alemán B1"]),
        ("Hotel en la avenida Miguel Alemán. Requisitos: vivir cerca de Puerto Francés", []),
        (
            "Encargado\nSe ofrece: contrato fijo.\n-Formación universitaria en Química o afines.",
            ["Formación universitaria en Química o afines"],
        ),
        (
            "Requisitos: Inglés - Nivel Intermedio\nRequisitos mínimos\nNivel avanzado de inglés",
            ["Nivel avanzado de inglés"],
        ),
    ],
)
def test_saca_lo_que_se_pide_y_nada_mas(oferta, citas):
    assert [requisito.cita for requisito in extraer_requisitos(oferta)] == citas


def test_un_lugar_del_cv_no_es_un_idioma():
    assert leer_perfil("Camarero en Playa del Inglés\nCalle del Francés, 3").idiomas == {}


@pytest.mark.parametrize(
    "frase",
    [
        "- Docker y Kafka dan puntos",
        "- Docker y Kafka abren puertas",
        "- El CAP corre de nuestra cuenta",
        "- Si sabes Rust, nos ganas",
        "Así trabajamos en Faro:\n- Kubernetes",
        "- Docker no es necesario, pero se valora",
        "- Experiencia con Docker y con Kafka, muy valorable",
        "- Lunes a viernes, de 9:00 a 14:00 y de 16:00 a 19:00 h",
        "- L-V 8-15h",
        "- SÁBADOS",
    ],
)
def test_lo_que_quiza_no_se_exige_no_bloquea(frase):
    seguro, *otros = cotejos(f"Requisitos:\n- Java\n{frase}", "Analista con SQL.")
    assert seguro.veredicto == "falta"
    assert not [c for c in otros if c.obligatorio and c.veredicto == "falta"]


@pytest.mark.parametrize(
    ("oferta", "cv"),
    [
        ("Requisitos: experiencia en ventas de maquinaria agrícola.", "Dependienta, ventas, 2019-2025."),
        ("Requisitos: Formación en Administración o afín.", "ESTUDIOS\nBachiller\nOTROS: WhatsApp Business"),
        ("Requisitos: SAP Ariba.", "Compras con SAP."),
        ("Requisitos: Zorblax Studio.", "Uso Zorblax a diario."),
        ("Requisitos: Power Automate.", "Informes en Power BI."),
        ("Requisitos: experiencia como soldador.", "Busco trabajo de soldador.\nCamarero, 2020-2025."),
        ("Requisitos: conocimientos de soldadura.", "Objetivo\nUn puesto de soldador"),
        ("Requisitos: conocimientos de cocina.", "Mi sueño es ser cocinera."),
        ("Requisitos: conocimientos de transformadores.", "Transformación de datos."),
        ("Requisitos: 2 años como jefe/a de obra.", "Peón de obra, 2015-2025."),
        (
            "Requisitos: 3 años con Java y Spring.",
            "Programador en Sur, 01/2018 - 12/2024\n- Java\n"
            "Programador en Norte, 01/2025 - 02/2025\n- Java y Spring",
        ),
        ("Requisitos: Informática.", "Redacto informes de obra."),
        ("Requisitos: SEO y diseño.", "Diseño de cuadros de mando."),
        ("Requisitos: experiencia comercial.", "Analista, 2020-2025. Informes para el director comercial."),
        ("Requisitos: 2 años en ventas.", "Analista de datos en Supermercados Grulla, 2020-2025."),
        ("Requisitos: Programación Java 11 o superior.", "Programo en Python."),
        ("Programador Java\nRequisitos: 2 años de experiencia.", "Contable, 2019-2025. Uso Python."),
        ("Manicuras y pedicuras a domicilio. Experiencia de 12 meses.", "Electricista en Voltia, 2015-2025."),
    ],
)
def test_un_parecido_no_cumple(oferta, cv):
    assert cotejos(oferta, cv)[-1].veredicto != "cumplido"


@pytest.mark.parametrize(
    ("oferta", "cv"),
    [
        ("Requisitos: Grado Superior.", "2015-2017 C.F.G.S. Comercio Internacional\n2015 Bachillerato"),
        ("Requisitos: ser técnico o tecnólogo.", "Técnico en Logística - SENA, 2021\nBachiller, 2019"),
        ("Requisitos: Técnico, tecnólogo o profesional.", "Técnico en Logística - SENA, 2021"),
        ("Requisitos: Educación media superior.", "Preparatoria terminada, 2015."),
        ("Requisitos: Grado.", "Licenciada en Derecho, 2008."),
        ("Requisitos: Lic. en Economía.", "Grado en Economía, 2008."),
        ("Requisitos: manejo de Microsoft Office.", "Excel avanzado y Word."),
        (
            "Analista de datos\nRequisitos: al menos 4 años de experiencia.",
            "Data Analyst en Norte, 01/2024 - 12/2025\nAnalista BI en Sur, 01/2021 - 12/2023",
        ),
    ],
)
def test_lo_mismo_con_otro_nombre_cumple(oferta, cv):
    assert [cotejo.veredicto for cotejo in cotejos(oferta, cv)] == ["cumplido"]


@pytest.mark.parametrize(
    ("oferta", "cv", "encaje"),
    [
        ("Requisitos: conocimientos de palangre, cartas náuticas y artes de cerco.", "Peluquera", "bajo"),
        ("Requisitos: ESO, inglés B1, Git, Java y Spring.", "Bachillerato. Inglés B2. Git.", "bajo"),
        ("Requisitos:\nStruts\nPentaho\nVaadin", "Excel, SQL.", "bajo"),
        ("Requisitos: carnet B, ESO y un año como soldador.", "Cajero, 2018-2025\nESO\nCarnet B", "bajo"),
        ("Requerimientos Educación mínima: Universidad / Carrera Profesional", "Graduado en ESO.", "bajo"),
        ("Requisitos: manejo de Microsoft Office.", "Excel avanzado y PowerPoint.", "medio"),
        ("Electricista. Valorable carnet B.", "Carnet B", "medio"),
        ("Frigorista\nRequisitos: carnet de conducir.", "Camarero, 2018-2025\nCarnet de conducir B", "medio"),
        (
            "Frigorista\nRequisitos: carnet de conducir.",
            "Frigorista, 2018-2025\nCarnet de conducir B",
            "alto",
        ),
        (
            "Programador Zorblax\nRequisitos: Java, SQL, Git y Zorblax.",
            "Programador. Java, SQL, Git.",
            "medio",
        ),
        ("Cajero. Valorable manejo de caja.", "Cajero", "alto"),
    ],
)
def test_el_encaje_ordena_un_monton(oferta, cv, encaje):
    assert Candidatura(oferta, cv, hoy=HOY).correr().encaje == encaje


def test_a_igual_encaje_va_primero_la_oferta_mas_parecida():
    cv, pide = "Camarero de sala, 2018-2025. Atiendo mesas.\nInglés C1", "\nRequisitos: inglés C2 y ESO."
    informes = [
        Candidatura(puesto + pide, cv).correr()
        for puesto in ("Camarero de pisos y museos", "Camarero de sala")
    ]
    assert informes[0].encaje == informes[1].encaje and puntuar(informes[1]) < puntuar(informes[0])


@pytest.mark.parametrize(
    ("titulo", "veredicto"), [("Grado en Enfermería", "cumplido"), ("Bachillerato", "dudoso")]
)
def test_una_lista_de_opciones_es_un_solo_requisito(titulo, veredicto):
    oferta = (
        "Requisitos\nUno de estos títulos:\n- Grado en Medicina\n- Grado en Enfermería\n- Grado en Óptica"
    )
    assert [cotejo.veredicto for cotejo in cotejos(oferta, f"Formación\n{titulo}")] == [veredicto]


def test_un_empleo_futuro_no_cuenta_ni_se_lleva_las_tareas_de_otro():
    cv = """Experiencia
Analista en Banco Sur, incorporación prevista: marzo 2027
Becaria en Datosur, enero 2025 - junio 2025
- Automaticé informes con SQL."""
    [empleo] = leer_perfil(cv, HOY).empleos
    assert [linea.cita[:18] for linea in empleo.lineas()] == ["Becaria en Datosur", "Automaticé informe"]


def test_el_nombre_y_el_puesto_no_son_un_rotulo():
    assert leer_perfil("HOJA DE VIDA\nAna Prueba Ejemplo\nVendedora").nombre == "Ana Prueba Ejemplo"
    assert (
        puesto_de("Perfil Cloud\nBuscamos un perfil con estos conocimientos técnicos: AWS.") == "Perfil Cloud"
    )
    assert (
        puesto_de("** VACANTE: CAJERO NOCTURNO** Cadena de farmacias solicita personal.") == "CAJERO NOCTURNO"
    )
