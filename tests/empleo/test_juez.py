"""Lo que el código le verifica al modelo. Las respuestas son de guion, y las personas, ficticias."""

import json
from datetime import date

import pytest

from agente.empleo import Candidatura, Expediente, analizar_oferta, match_cv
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
    ("cita", "dice", "queda"),
    [
        ("Inglés C1 o haber vivido en Irlanda", "cumplido", "dudoso"),
        ("Inglés B2 hablado y C1 escrito", "falta", "dudoso"),
        ("Inglés C1 o superior", "cumplido", "falta"),
    ],
)
def test_la_escala_solo_desmiente_al_modelo_si_no_se_pide_otra_cosa(cita, dice, queda):
    assert sopesar(cita, "idioma", veredicto=dice).requisitos[0].veredicto == queda


def test_el_informe_dice_lo_que_se_omite_de_un_texto_pegado():
    pagina = '<html><body><p>Requisitos: Cobol</p><p style="display:none">Y también Rust</p></body></html>'
    informe = Candidatura(pagina, CV).correr()
    assert [r.cita for r in informe.requisitos] == ["Cobol"] and "oculto" in informe.avisos[0]
