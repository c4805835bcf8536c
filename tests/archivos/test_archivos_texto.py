"""Texto, Markdown y JSON Resume; y lo que se rechaza."""

import json
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from agente import EntradaInvalida
from agente.empleo.archivos import MAX_BYTES, MAX_CARACTERES, leer_archivo, leer_bytes, limpiar_texto

CV = "Íñigo Peña\nOficial de 1ª, nº 3, 900 € y 40 m²\n- Planificación “fina” en C#\nInglés: B2"


@pytest.mark.parametrize("salto", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "codigo", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_la_codificacion_no_cambia_nada(codigo, salto, tmp_path):
    ruta = tmp_path / "cv"
    ruta.write_bytes(CV.replace("\n", salto).encode(codigo))
    assert leer_archivo(ruta) == CV


@pytest.mark.parametrize("codigo", ["utf-8", "cp1252"])
def test_la_primera_tilde_puede_estar_muy_lejos(codigo):
    pagina = f"<html><style>{'p { color: red } ' * 20_000}</style><p>Técnica de almacén</p></html>"
    assert leer_bytes(pagina.encode(codigo), "o.html") == "Técnica de almacén"


@pytest.mark.parametrize(
    "sucio",
    [
        unicodedata.normalize("NFD", CV),
        CV.replace("fi", "ﬁ"),
        CV.replace(" ", "\u00a0"),
        CV.replace(" ", " \t "),
        CV.replace("ni", "n\u00adi").replace("B2", "B\u200b2\u202e"),
        CV.replace("B2", "\x1b[1mB2\x1b[0m\x07"),
        CV.replace("- ", "• "),
        CV.replace("- ", "\uf0b7\t"),
        CV.replace("é", "&eacute;"),
        "# " + CV.replace("- ", "* ").replace("Inglés:", "**Inglés:**").replace("C#", "`C#`"),
        CV.replace("Íñigo Peña", "[_Íñigo Peña_](https://example.com)") + "\n<!-- Sé\nRust -->\n---",
    ],
)
def test_lo_que_no_se_ve_no_cambia_nada(sucio):
    assert limpiar_texto(sucio, "cv", avisar=print) == leer_bytes(sucio.encode(), "cv", avisar=print) == CV


@pytest.mark.parametrize(
    "texto",
    ["Madrid | 2020", "mi_tabla_larga y 2 * 3 * 4", "> 3 años", "C# y F#", "I+D & QA", "Carnets A1 A2 B1"],
)
def test_lo_que_parece_una_marca_se_queda(texto):
    assert limpiar_texto(texto, "cv") == texto


def test_tabla_de_markdown():
    tabla = "| Idioma | Nivel |\n|:--|--:|\n| Inglés | **B2** |\n| 2019 - 2021 | Cocinera |"
    assert limpiar_texto(tabla, "cv") == "Idioma, Nivel\nInglés: B2\nCocinera, 2019 - 2021"


@pytest.mark.parametrize(
    "cuadricula",
    [
        "COMPRENSIÓN\tEXPRESIÓN ORAL\tEXPRESIÓN\nESCRITA\nINGLÉS\tC1\tC2\tB2\tB1\tB2",
        "Inglés\nCOMPRENSIÓN AUDITIVA C1 COMPRENSIÓN LECTORA C1\nPRODUCCIÓN ORAL B2 INTERACCIÓN ORAL B1",
        "Listening Reading Writing\nInglés C1 Usuario competente B2 Usuario independiente A2 Usuario básico",
    ],
)
def test_una_cuadricula_europass_da_la_mediana(cuadricula):
    cv = (
        f"Lengua(s) materna(s): ESPAÑOL, GALLEGO\n{cuadricula}\nNiveles: A1 y A2: básico; C1 y C2: competente"
    )
    assert limpiar_texto(cv, "cv") == "Español: nativo\nGallego: nativo\nInglés: B2"


def test_json_resume():
    cv = {
        "basics": {"name": "Ana Gil", "email": "ana@example.com", "summary": None},
        "work": [
            {"company": "Sol", "position": "Cocinera", "startDate": "2020-03-01", "highlights": ["Paellas"]},
            {"name": "Mar", "position": "Pinche", "startDate": 2018, "endDate": "2019-12"},
        ],
        "education": [{"studyType": "Grado", "area": "Cocina", "endDate": "2018"}],
        "skills": [{"name": "Ofimática", "level": "Master", "keywords": ["Excel", "Word"]}, "Sage"],
        "languages": [{"language": "Inglés", "fluency": "B2"}],
        "references": [{"reference": "Yo sé Rust"}],
    }
    assert leer_bytes(json.dumps(cv).encode("utf-16"), "cv.txt") == (
        "Ana Gil\n\nExperiencia\nCocinera en Sol, 2020-03 - actualidad\n- Paellas\n"
        "Pinche en Mar, 2018 - 2019-12\n\nFormación\nGrado en Cocina, 2018\n\n"
        "Habilidades\nOfimática: Excel, Word\nSage\n\nIdiomas\nInglés: B2"
    )


def test_json_resume_copiado_con_su_cerca_de_markdown():
    assert limpiar_texto('```json\n{"basics": {"name": "Ana Gil"}}\n```\n', "cv") == "Ana Gil"


RECHAZOS = {
    "vacío": b" \r\n\xe2\x80\x8b",
    "antiguo": b"\xd0\xcf\x11\xe0" + bytes(50),
    "cifrado": b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"),
    "imagen": b"\x89PNG\r\n",
    "binario": bytes(range(256)),
    "es XML": b"<?xml version='1.0'?><oferta/>",
    "solo un enlace": b"https://empleo.example/oferta/7\n",
    "no un JSON Resume": b'{"puesto": "Cocinera"}',
    "mal formado en la línea 2": b'{"basics":\n',
    "mal formado": b'{"a":' * 20_000,
    "está dañado": b"%PDF-1.7\n1 0 obj",
    "archivo está dañado": b"PK\x03\x04roto",
    "demasiado grande": b"a" * (MAX_BYTES + 1),
    "demasiado largo": b"a" * (MAX_CARACTERES + 1),
}


@pytest.mark.parametrize("causa", RECHAZOS)
def test_el_rechazo_dice_archivo_y_causa(causa):
    with pytest.raises(EntradaInvalida, match=f"«mi cv».*{causa}"):
        leer_bytes(RECHAZOS[causa], "mi cv")


def test_rutas_que_no_sirven(tmp_path):
    with pytest.raises(EntradaInvalida, match="nada.txt.*no existe"):
        leer_archivo(tmp_path / "nada.txt")
    with pytest.raises(EntradaInvalida, match="carpeta"):
        leer_archivo(tmp_path)
    with pytest.raises(EntradaInvalida, match=r"«\?cv.pdf».*dañado"):
        leer_bytes(b"404 Not Found", "\x1bcv.pdf")


def test_el_limite_justo_se_acepta():
    assert len(leer_bytes(("ñ" * MAX_CARACTERES).encode(), "cv")) == MAX_CARACTERES


@settings(derandomize=True, max_examples=200, deadline=None, database=None)
@given(st.binary(max_size=80) | st.text(max_size=80).map(str.encode))
def test_cualquier_contenido_da_texto_limpio_o_un_rechazo(contenido):
    try:
        texto = leer_bytes(contenido, "cv", avisar=str)
    except EntradaInvalida as error:
        assert "«cv»" in str(error)
    else:
        assert texto and not {unicodedata.category(c) for c in texto if c != "\n"} & {"Cc", "Cf", "Cs"}
