"""Las clases de fallo que destapan las ofertas y los CV reales. Personas y empresas son ficticias."""

from datetime import date

import pytest

from agente.empleo.encaje import calcular_encaje, zanjados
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
        ("Requerimientos Educación mínima: Bachillerato años de experiencia Edad: 30", ["Bachillerato"]),
        ("Requisitos: Bachiller Mínimo 6 meses en bodega", ["Bachiller", "Mínimo 6 meses en bodega"]),
        ("Educación mínima: Educación superior - Licenciatura", ["Educación superior - Licenciatura"]),
        ("Requisitos:\nBackend:\n- Java\nFrontend:\n- React", ["Java", "React"]),
        ("Requisitos:\n- Manejo de SAP, asegurando un uso ágil y eficiente", ["Manejo de SAP"]),
        ("Tasks\nRun ad-hoc analyses as required", []),
        ("Ofrecemos:\n- Las herramientas necesarias: portátil y móvil", []),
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
        "- Haber llevado cuentas de grandes distribuidores del norte durante varias campañas seguidas",
    ],
)
def test_lo_que_quiza_no_se_exige_sale_como_candidato_y_no_bloquea(frase):
    seguro, *candidatos = cotejos(f"Requisitos:\n- SQL\n{frase}", "Analista con SQL.")
    assert seguro.seguro and seguro.probado
    assert candidatos and {(c.seguro, c.veredicto, c.probado) for c in candidatos} == {
        (False, "dudoso", False)
    }


@pytest.mark.parametrize(
    ("oferta", "cv"),
    [
        ("Requisitos: experiencia en ventas de maquinaria agrícola.", "Dependienta, ventas, 2019-2025."),
        ("Requisitos: Formación en Administración o afín.", "ESTUDIOS\nBachiller\nOTROS: WhatsApp Business"),
        ("Requisitos: Informática.", "Redacto informes de obra."),
        ("Requisitos: SEO y diseño.", "Diseño de cuadros de mando."),
        ("Requisitos: experiencia comercial.", "Analista, 2020-2025. Informes para el director comercial."),
        ("Requisitos: 2 años en ventas.", "Analista de datos en Supermercados Grulla, 2020-2025."),
        ("Requisitos: experiencia en contabilidad y atención al cliente.", "Camarero, 2020-2025."),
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
        ("Dependiente. Valorable manejo de caja.", "Cajero", "alto"),
    ],
)
def test_el_encaje_ordena_un_monton(oferta, cv, encaje):
    assert calcular_encaje(cotejos(oferta, cv)) == encaje


def test_solo_esta_probado_lo_que_no_depende_de_entender():
    oferta = "Requisitos: SQL, Docker, inglés C1, atención al cliente y manejo de palangre. Se valora Git."
    leidos = cotejos(oferta, "Camarera. PostgreSQL. Inglés B1.")
    assert [(c.veredicto, c.probado) for c in leidos[:5]] == [
        ("cumplido", True),
        ("falta", False),
        ("falta", True),
        ("cumplido", False),
        ("dudoso", False),
    ]
    assert zanjados(leidos) == (4, 5)


def test_quien_juzga_elige_los_empleos_y_el_codigo_los_suma():
    perfil = leer_perfil("Marinero, 01/2020 - 12/2022\nRedero, 01/2023 - 12/2023", HOY)
    [pide] = extraer_requisitos("Requisitos: 3 años de experiencia en pesca de altura")
    elegidos = (None, perfil.empleos[:1], perfil.empleos[1:], [])
    assert [cotejar(pide, perfil, e).veredicto for e in elegidos] == ["dudoso", "cumplido", "falta", "falta"]


def test_la_cita_de_un_modelo_se_lee_con_las_palabras_de_la_oferta():
    oferta = "Nos vendría de perlas alguien de Python y SQL, con Inglés B2 y proactividad."
    assert [r.cita for r in requisitos_de("python y sql", True, oferta)] == ["Python", "SQL"]
    assert [r.idiomas[0].nivel for r in requisitos_de("ingles", True, oferta)] == ["B2"]
    assert requisitos_de("proactividad", True, oferta) == requisitos_de("Java", True, oferta) == []


@pytest.mark.parametrize(
    ("cv", "empleos"),
    [
        (
            "Empresa: Tienda Luz\nCargo: Vendedora\nPeriodo: Enero de 2020 a la fecha",
            [("Vendedora", "Tienda Luz")],
        ),
        (
            "EXPERIENCIA\n2018 - Actualidad TALLERES ROBLEDO S.L. Contable",
            [("Contable", "TALLERES ROBLEDO S.L.")],
        ),
        ("2014 - 2019 GESTORÍA MIRLO Auxiliar contable", [("Auxiliar contable", "GESTORÍA MIRLO")]),
        ("Analista BI — Consultora Avefría\n2021 – 2022", [("Analista BI", "Consultora Avefría")]),
        (
            "Experiencia\n- Mozo de almacen en Naves Sur. Desde 03/2020 hasta hoy. "
            + "Cargo y descargo camiones con la transpaleta. " * 6
            + "\n- Camarero en Bar Sol, 01/2017 - 02/2020.",
            [("Mozo de almacen", "Naves Sur"), ("Camarero", "Bar Sol")],
        ),
    ],
)
def test_lee_el_cargo_y_la_empresa(cv, empleos):
    assert [(empleo.cargo, empleo.empresa) for empleo in leer_perfil(cv, HOY).empleos] == empleos


def test_un_empleo_futuro_no_cuenta_ni_se_lleva_las_tareas_de_otro():
    cv = """Experiencia
Analista en Banco Sur, incorporación prevista: marzo 2027
Becaria en Datosur, enero 2025 - junio 2025
- Automaticé informes con SQL."""
    [empleo] = leer_perfil(cv, HOY).empleos
    assert (empleo.empresa, empleo.tareas) == ("Datosur", ["Automaticé informes con SQL."])


def test_el_nombre_y_el_puesto_no_son_un_rotulo():
    assert leer_perfil("HOJA DE VIDA\nAna Prueba Ejemplo\nVendedora").nombre == "Ana Prueba Ejemplo"
    assert (
        puesto_de("Perfil Cloud\nBuscamos un perfil con estos conocimientos técnicos: AWS.") == "Perfil Cloud"
    )
    assert (
        puesto_de("** VACANTE: CAJERO NOCTURNO** Cadena de farmacias solicita personal.") == "CAJERO NOCTURNO"
    )
