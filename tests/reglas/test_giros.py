"""Muchas maneras de decir lo mismo: que algo solo se valora, que no se pide o que ya no se tiene."""

import pytest

from agente.empleo.reglas import cotejar, extraer_requisitos, leer_perfil


def citas(texto):
    return " | ".join("?" * (not r.obligatorio) + r.cita for r in extraer_requisitos(texto))


@pytest.mark.parametrize(
    "frase",
    [
        "Docker será un plus para el equipo",
        "Docker y Kafka suman puntos",
        "Sin ser excluyente, Docker y Kafka",
        "Tendremos en cuenta el manejo de Sage",
        "Docker is helpful for this role",
        "Es tindrà en compte l'anglès",
    ],
)
def test_lo_que_solo_se_valora_no_bloquea(frase):
    requisitos = extraer_requisitos(f"Requisitos:\n- {frase}")
    assert requisitos and not any(r.obligatorio for r in requisitos)


@pytest.mark.parametrize(
    "frase",
    [
        "You don't need a university degree to apply",
        "No pedimos título, experiencia ni inglés",
        "El inglés no lo pedimos",
        "No cal tenir titulació ni experiència",
        "1.900 €/mes",
        "Sou segons conveni",
        "Te pagamos el CAP y el ADR",
        "Se dará formación en SAP",
        "We use Figma",
        "Ganas de aprender Kubernetes",
    ],
)
def test_lo_negado_y_lo_que_pone_la_empresa_no_se_pide(frase):
    assert citas(f"Requisitos:\n- SQL\n- {frase}") == "SQL"


@pytest.mark.parametrize(
    ("titulo", "esperado"),
    [
        ("Se valorará experiencia en:", "SQL | ?Docker"),
        ("**Y si además...**", "SQL | ?Docker"),
        ("Conocimientos que suman", "SQL | ?Docker"),
        ("Not required, but nice", "SQL | ?Docker"),
        ("Lo que no te pedimos:", "SQL"),
        ("Lo que te llevas", "SQL"),
        ("Ofertas similares", "SQL"),
    ],
)
def test_un_titulo_rige_su_lista(titulo, esperado):
    assert citas(f"Requisitos:\n- SQL\n\n{titulo}\n- Docker") == esperado


@pytest.mark.parametrize(
    ("oferta", "esperado"),
    [
        ("Requisitos\na) Excel\nb) Sage", "Excel | Sage"),
        ("Requisitos: (i) Excel; (ii) entre 3 y 5 años con Sage", "Excel | entre 3 y 5 años con Sage"),
        ("Requisitos:\n✅ CAP\n⭐ Valorable ADR\n💶 Buen sueldo", "CAP | ?ADR"),
        ("Requisitos: no se requiere experiencia, solo carnet B", "carnet B"),
        ("Requirements\nThorough understanding of Linux", "Thorough understanding of Linux"),
        ("Nuestro equipo habla inglés. El manual está en alemán.", ""),
    ],
)
def test_lee_el_giro(oferta, esperado):
    assert citas(oferta) == esperado


def test_un_renglon_partido_se_lee_de_corrido_y_se_cita_tal_cual():
    [requisito] = extraer_requisitos("Para este puesto necesitas conocimientos de Power\nBI. Hay jardín.")
    assert requisito.cita.endswith("Power\nBI")
    assert cotejar(requisito, leer_perfil("Informes en Power BI")).veredicto == "cumplido"


@pytest.mark.parametrize(
    ("pide", "cv", "veredicto"),
    [
        ("CAP en vigor", "CAP caducado en 2024", "falta"),
        ("CAP", "CAP (pendiente de renovar)", "dudoso"),
        ("CAP en vigor", "Sacándome el CAP", "dudoso"),
        ("CAP en vigor", "CAP en vigor, ADR caducado", "cumplido"),
        ("Carnet B", "Carnet B, sacándome el C", "cumplido"),
        ("Licencia de armas", "Sin TIP ni licencia de armas", "falta"),
        ("Grado en Derecho", "Grado en Derecho (abandonado)\nBachillerato", "falta"),
        ("Grado en Derecho", "Grado en Derecho, a falta del TFG", "dudoso"),
        ("Certificación AWS", "Preparando la certificación AWS", "dudoso"),
        ("Excel", "Preparando informes en Excel", "cumplido"),
        ("Soldadura TIG", "Soldadura con electrodo", "falta"),
    ],
)
def test_lo_que_hoy_no_se_tiene_no_cumple(pide, cv, veredicto):
    [requisito] = extraer_requisitos(f"Requisitos: {pide}")
    assert cotejar(requisito, leer_perfil(cv)).veredicto == veredicto
