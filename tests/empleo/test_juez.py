"""Lo que el código le verifica al modelo. Las respuestas son de guion, y las personas, ficticias."""

import json
import re
from datetime import date

import pytest

from agente.empleo import Candidatura, Expediente, analizar_oferta, match_cv
from agente.empleo.contacto import sin_contacto
from agente.empleo.examen import NO_FIABLE
from agente.empleo.juez import citar
from agente.modelo import guion, pide
from agente.motor import Contexto
from taller.pruebas.jueces import EXAMEN, terco

HOY = date(2026, 12, 1)
PASOS = [pide(nombre, oferta="o1") for nombre in ("analizar_oferta", "match_cv", "redactar_borrador")]
CONTACTO = ["12345678Z", "612 345 678", "ana@example.com", "Calle del Olmo, 12"]
CV = f"""Ana Gil Mora
{" | ".join(CONTACTO)}
Programadora en Banco Sur, 01/2020 - 12/2022
- Mantuve el núcleo en Cobol.
Programadora en Caja Norte, 01/2023 - 12/2025
- Migré procesos de Cobol a Java.
Técnica en Farmacia. Inglés B2."""


def lectura(cita, clase="otro"):
    pedidos = [{"cita": cita, "clase": clase, "obligatorio": True}]
    return json.dumps({"puesto": "analista", "empresa": "Inventada", "requisitos": pedidos})


def juicio(veredicto="cumplido", citas=("Cobol",), periodos=(), encaje="medio"):
    dictamen = {"requisito": 1, "citas": citas, "periodos": periodos, "motivo": "", "veredicto": veredicto}
    return json.dumps({"dictamenes": [dictamen], "motivo": "Porque sí.", "encaje": encaje})


def valorar(oferta, cliente):
    """Cada herramienta con su contexto, como por MCP."""
    expediente = Expediente(CV, hoy=HOY)
    expediente.agregar(f"Analista\nRequisitos: {oferta}")
    analizar_oferta.funcion(Contexto(expediente, cliente), "o1")
    return match_cv.funcion(Contexto(expediente, cliente), "o1")


def sopesar(cita, clase="otro", **dicho):
    return valorar(cita, guion(json.dumps(EXAMEN), lectura(cita, clase), juicio(**dicho)))


@pytest.mark.parametrize("dice", [True, False])
def test_a_quien_falla_la_prueba_no_se_le_pregunta_mas_y_el_informe_lo_dice(dice):
    cliente, oferta = terco(dice=dice), "Cobol, Docker e inglés C1"
    valoracion = valorar(oferta, cliente)
    assert valoracion == valorar(oferta, None).model_copy(update={"avisos": [NO_FIABLE]})
    assert len(cliente.peticiones) == 1 and "Ana" not in str(cliente.peticiones)


@pytest.mark.parametrize(("fallos", "se_le_cree"), [(1, True), (2, False)])
def test_la_prueba_admite_un_fallo(fallos, se_le_cree):
    examen = EXAMEN | dict.fromkeys([p for p, buena in EXAMEN.items() if buena != "falta"][:fallos], "falta")
    assert (not valorar("Cobol", guion(json.dumps(examen), lectura("Cobol"), juicio())).avisos) == se_le_cree


def test_seis_peticiones_como_mucho_con_los_textos_enteros_y_sin_datos_de_contacto():
    cuerpo = (
        "En Banco Sur mantuve el núcleo en Cobol durante tres años, y en Caja Norte migré procesos a Java"
    )
    cuerpo += " como programadora."
    cotejo = json.dumps({"frases": [{"numero": 1, "respaldada": True}]})
    turnos = [PASOS[0], json.dumps(EXAMEN), lectura("Cobol"), PASOS[1], juicio(encaje="alto"), PASOS[2]]
    cliente, oferta = (
        guion(*turnos, "Domino Docker.", cuerpo, cotejo, "Ya."),
        "Se busca Analista de banca con Cobol.",
    )
    informe = Candidatura(oferta, CV, cliente, hoy=HOY).correr()
    assert (informe.encaje, informe.origen_carta, informe.puesto) == ("alto", "modelo", "Analista")
    assert informe.motivo == "Según el modelo: Porque sí." and "Inventada" not in informe.carta
    por_dentro = [p["messages"][1]["content"] for p in cliente.peticiones if "tools" not in p]
    assert len(por_dentro) == 6 and oferta in por_dentro[2] and "2026-12-01" in por_dentro[2]
    assert all(CV.split("\n", 2)[2] in texto for texto in por_dentro[2:])
    assert not [dato for dato in CONTACTO if dato in str(cliente.peticiones)]


@pytest.mark.parametrize(
    "cita",
    [
        "Cobol, con experiencia mínima 5 años",
        "Uno de estos:\n- Grado en Medicina\n- Técnica en Farmacia\n- Óptica",
    ],
)
def test_lo_que_cita_el_modelo_no_se_trocea(cita):
    [cotejo] = sopesar(cita).requisitos
    assert (cotejo.cita, cotejo.veredicto, cotejo.origen, cotejo.decide) == (
        cita,
        "cumplido",
        "modelo",
        "modelo",
    )


def test_si_todo_lo_que_cita_es_inventado_leen_las_reglas():
    valoracion = valorar("Cobol", guion(json.dumps(EXAMEN), lectura("Rust"), juicio()))
    assert [(cotejo.cita, cotejo.origen) for cotejo in valoracion.requisitos] == [("Cobol", "reglas")]


@pytest.mark.parametrize(
    ("cita", "hallada"), [("ingles b2", "Inglés\nB2+"), ("R", ""), ("", ""), ("C", ""), ("B2 inglés", "")]
)
def test_una_cita_son_palabras_enteras_y_seguidas(cita, hallada):
    assert citar(cita, "Requisitos: C++ e Inglés\nB2+.") == hallada


def test_un_cumplido_necesita_citas_del_cv_y_puede_llevar_varias():
    [cotejo] = sopesar("Banca", citas=["Banco Sur", "Dirigí un banco", "Caja Norte"]).requisitos
    assert [linea[:21] for linea in [cotejo.evidencia, *cotejo.mas_evidencia]] == [
        "Programadora en Banco",
        "Programadora en Caja ",
    ]
    valoracion = sopesar("Banca", citas=["Dirigí un banco"])
    assert valoracion.requisitos[0].veredicto == "dudoso" and valoracion.descartes


@pytest.mark.parametrize(
    ("pide", "dice", "queda"),
    [
        ("Inglés C1", "cumplido", "falta"),
        ("Inglés B1", "falta", "cumplido"),
        ("Inglés alto", "cumplido", "cumplido"),
    ],
)
def test_dos_niveles_explicitos_los_compara_el_codigo(pide, dice, queda):
    assert sopesar(pide, "idioma", veredicto=dice).requisitos[0].veredicto == queda


@pytest.mark.parametrize(
    ("dice", "periodos", "queda"),
    [
        ("cumplido", ["01/2020 - 12/2022", "01/2023 - 12/2025"], "cumplido"),
        ("cumplido", ["01/2020 - 12/2022", "01/2020 - 12/2022"], "falta"),
        ("cumplido", ["01/2010 - 12/2022"], "dudoso"),
        ("cumplido", [], "dudoso"),
        ("falta", ["01/2020 - 12/2022", "01/2023 - 12/2025"], "dudoso"),
        ("falta", [], "falta"),
    ],
)
def test_el_modelo_cita_las_fechas_y_el_codigo_las_suma(dice, periodos, queda):
    valoracion = sopesar("5 años con Cobol", "experiencia", veredicto=dice, periodos=periodos)
    assert valoracion.requisitos[0].veredicto == queda


@pytest.mark.parametrize(
    ("clase", "veredicto", "dice", "queda"),
    [
        ("habilidad", "falta", "alto", "bajo"),
        ("habilidad", "dudoso", "alto", "medio"),
        ("habilidad", "cumplido", "bajo", "medio"),
        ("permiso", "cumplido", "bajo", "bajo"),  # tener el carné no es saber el oficio
    ],
)
def test_el_encaje_no_contradice_los_veredictos(clase, veredicto, dice, queda):
    valoracion = sopesar("Algo", clase, veredicto=veredicto, encaje=dice)
    assert (valoracion.encaje, bool(valoracion.descartes), bool(valoracion.motivo)) == (
        queda,
        dice != queda,
        dice == queda,
    )


@pytest.mark.parametrize(
    "dato",
    [
        *CONTACTO,
        "DNI: 12.345.678-Z",
        "NIE X1234567L",
        "C.C. 1.023.456.789",
        "RUT 12.345.678-5",
        "CURP GIMA900101MDFLRN09",
        "Pasaporte n.º AB123456",
        "Tel.: (011) 4567-8901",
        "+34 612.345.678",
        "+52 (55) 1998-2014",
        "612345678/912345678",
        "4567-8901",
        "Correo: ana.gil+cv@correo.example.org",
        "linkedin.com/in/ana-gil",
        "Dirección: Olmo 12, 3º B",
        "C/ Mayor, 5, 2º A",
        "Fecha de nacimiento: 01/02/1990",
        "Fecha de nacimiento\n01/02/1990",
        "F. Nac. 01-02-90",
        "Nacida en Vigo el 1 de febrero de 1990",
        "Born February 1, 1990",
        "Dirección\nLos Olmos 234",
        "Domicilio Los Olmos 234",
        "Gran Vía 45, 3ºA",
        "Av. Corrientes 1980, piso 4",
        "Carrera 15A # 93B-60",
        "Pasaje O'Higgins 1234",
        "612–34–56–78",
        "curp gima900101mdflrn09",
        "ana-gil.github.io",
        "ana-gil (at) correo.example.org",
        "655/123/456",
    ],
)
def test_los_datos_de_contacto_se_quitan(dato):
    assert not re.search(r"[\d@]|ana-gil", limpio := sin_contacto(f"Ana Gil | {dato} | Lugo\n{dato}"))
    assert limpio.startswith("Ana Gil | Lugo")


@pytest.mark.parametrize(
    "linea",
    [
        "2012-2014 Cajera, 01.03.2020 - 31.08.2020, 2019-03 - 2021-04",
        "Gestioné 12.500.000 € y $ 150.000.000 con ISO 9001 14001",
        "Atendí a 12.000.000 de usuarios",
        "Recepcionista en Hotel Plaza Mayor, 2019 - 2021",
        "Teleoperadora 2018-2020. Telefónica, 03/2020 - 04/2021",
        "Altas en Seguridad Social 2014 - 2019",
        "Dirección de obra y ASP.NET/C#",
        "Ayuda a domicilio: Cuidasur, 2018 - 2023",
        "Atención domiciliaria: aseo de 6 personas",
        "Dirección: Hotel Sol, 2015 - 2020",
        "Desarrollador móvil 03/2019 - 06/2021",
        "Dependienta en Plaza Norte 2, 2019–2021",
        "Cuidados del recién nacido, 01/03/2008 - 30/06/2012",
        "Entregas en domicilio de 80 paquetes",
        "Dirección\nenero 2019 - marzo 2021",
        "Premio Nacional 2019, 2º puesto",
        "Cajera | 01/03/2005 | 30/06/2009",
    ],
)
def test_lo_demas_se_queda(linea):
    assert sin_contacto(linea) == linea


def test_la_fecha_de_nacimiento_sin_rotulo_se_quita_y_las_demas_no():
    resto = "Carné B\n03/04/2009"
    assert sin_contacto(f"Ana Gil\n01/02/1990 · Lugo\n{resto}") == f"Ana Gil\nLugo\n{resto}"


def test_una_direccion_no_se_lleva_el_resto_del_parrafo():
    assert "Cajera, 2019 - 2021" in sin_contacto("Ana Gil. Dirección: Olmo 12. Cajera, 2019 - 2021")


@pytest.mark.parametrize(
    ("cita", "dice", "queda"),
    [
        ("Inglés C1 o haber vivido en Irlanda", "cumplido", "dudoso"),
        ("Inglés B2 hablado y C1 escrito", "falta", "dudoso"),
        ("Inglés C1 o superior", "cumplido", "falta"),
    ],
)
def test_la_escala_solo_desmiente_al_modelo_si_no_se_pide_otra_cosa(cita, dice, queda):
    assert sopesar(cita, "idioma", veredicto=dice).requisitos[0].veredicto == queda
