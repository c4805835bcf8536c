"""DOCX: tablas, cabeceras, cuadros de texto y texto oculto."""

import io
import zipfile

import docx
import pytest
from docx.enum.style import WD_STYLE_TYPE
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from agente import EntradaInvalida
from agente.empleo.archivos import leer_bytes


def leer(documento, avisar=str):
    documento.save(memoria := io.BytesIO())
    return [linea for linea in leer_bytes(memoria.getvalue(), "cv", avisar=avisar).split("\n") if linea]


def con_xml(interior):
    documento = docx.Document()
    mc = 'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"'
    documento.element.body.insert(0, parse_xml(f"<w:p {nsdecls('w')} {mc}>{interior}</w:p>"))
    return documento


def tramo(texto, formato=""):
    return f"<w:r><w:rPr>{formato}</w:rPr><w:t>{texto}</w:t></w:r>"


def con_tabla(*filas):
    documento = docx.Document()
    tabla = documento.add_table(len(filas), len(filas[0]))
    for f, fila in enumerate(filas):
        for c, texto in enumerate(fila):
            tabla.cell(f, c).text = texto
    return documento


def test_cabecera_vinetas_tabuladores_y_pie():
    documento = docx.Document()
    documento.sections[0].header.paragraphs[0].text = "Ana Gil"
    documento.sections[0].footer.paragraphs[0].text = "Permiso B"
    documento.add_paragraph("Cocinera en Sol\t2019 - 2021")
    documento.add_paragraph("Paellas", style="List Bullet")
    assert leer(documento) == ["Ana Gil", "Cocinera en Sol, 2019 - 2021", "- Paellas", "Permiso B"]


def test_tablas_de_datos_y_de_maquetacion():
    documento = con_tabla(
        ["2019 - 2021", "Cocinera en Sol\nPaellas"],
        ["Inglés", "B2"],
        ["Habilidades\nExcel", "Formación\nESO"],
    )
    esperado = [
        "Cocinera en Sol, 2019 - 2021",
        "Paellas",
        "Inglés: B2",
        "Habilidades",
        "Excel",
        "Formación",
        "ESO",
    ]
    assert leer(documento) == esperado


def test_cuadricula_europass():
    documento = con_tabla(
        ["Lengua materna", "Español", "", "", "", ""],
        ["", "Comprensión auditiva", "Comprensión de lectura", "Interacción oral", "Hablar", "Escribir"],
        ["inglés", "C1", "C1", "B2", "B2", "B1"],
    )
    assert leer(documento) == ["Español: nativo", "Inglés: B2"]


def test_un_cuadro_de_texto_se_lee_una_vez():
    cuadro = f"<w:pict><w:txbxContent><w:p>{tramo('Excel')}</w:p></w:txbxContent></w:pict>"
    copias = f"<mc:Choice>{cuadro}</mc:Choice><mc:Fallback>{cuadro}</mc:Fallback>"
    assert leer(con_xml(f"<w:r><mc:AlternateContent>{copias}</mc:AlternateContent></w:r>")) == ["Excel"]


BLANCO = '<w:color w:val="FFFFFF"/>'


@pytest.mark.parametrize(
    "oculto",
    [
        tramo("Rust", "<w:vanish/>"),
        tramo("Rust", '<w:sz w:val="2"/>'),
        tramo("Rust", BLANCO),
        f"<w:del>{tramo('Rust')}</w:del>",
        f"<w:moveFrom>{tramo('Rust')}</w:moveFrom>",
    ],
)
def test_el_texto_oculto_no_se_lee(oculto):
    assert leer(con_xml(f"<w:ins>{tramo('Excel')}</w:ins>{oculto}")) == ["Excel"]


def test_los_comentarios_y_lo_borrado_se_citan():
    documento, avisos = con_xml("<w:del><w:r><w:delText>Rust</w:delText></w:r></w:del>"), []
    documento.add_comment(documento.add_paragraph().add_run("Excel"), "Go")
    assert leer(documento, avisos.append) == ["Excel"] and "«Rust Go»" in avisos[0]


def test_el_blanco_sobre_oscuro_si():
    assert leer(con_xml('<w:pPr><w:shd w:fill="112233"/></w:pPr>' + tramo("Excel", BLANCO))) == ["Excel"]


def test_el_texto_alternativo_de_una_imagen_se_lee_o_se_cita():
    dibujo = f'<wp:inline {nsdecls("wp")}><wp:extent/><wp:docPr descr="Inglés C1"/></wp:inline>'
    imagen, avisos = f"<w:r><w:drawing>{dibujo}</w:drawing></w:r>", []
    assert leer(con_xml(tramo("Idiomas:") + imagen)) == ["Idiomas: Inglés C1"]
    assert leer(con_xml(imagen + tramo("Ana Gil")), avisos.append) == ["Ana Gil"]
    assert "«Inglés C1»" in avisos[0]
    forma = f'<w:shape alt="Cuadro"><w:txbxContent><w:p>{tramo("Excel")}</w:p></w:txbxContent></w:shape>'
    assert leer(con_xml(f"<w:r><w:pict>{forma}</w:pict></w:r>")) == ["Excel"]


def test_oculto_por_un_estilo_heredado():
    documento = docx.Document()
    padre, hijo = (documento.styles.add_style(n, WD_STYLE_TYPE.PARAGRAPH) for n in ("Padre", "Hijo"))
    padre.font.hidden, hijo.base_style = True, padre
    documento.add_paragraph("Rust", style=hijo).add_run("Excel").font.hidden = False
    assert leer(documento) == ["Excel"]


def test_lo_oculto_se_dice_y_las_notas_al_pie_se_leen():
    con_xml(tramo("Excel") + tramo("Rust", BLANCO)).save(memoria := io.BytesIO())
    with zipfile.ZipFile(memoria, "a") as paquete:
        nota = f"<w:footnote><w:p>{tramo('Carné B')}</w:p></w:footnote>"
        notas = f"<w:footnotes {nsdecls('w')}>{nota}</w:footnotes>"
        paquete.writestr("word/footnotes.xml", notas)
    with pytest.warns(match="texto oculto: «Rust»"):
        assert leer_bytes(memoria.getvalue(), "cv") == "Excel\nCarné B"


def test_un_docx_sin_texto():
    with pytest.raises(EntradaInvalida, match="vacío"):
        leer(docx.Document())


@pytest.mark.parametrize(
    "parte, megas, causa",
    [
        ("word/document.xml", 11, "descomprimido"),
        ("word/document.xml", 0, "dañado"),
        ("otro.xml", 0, "no es un DOCX"),
    ],
)
def test_paquetes_que_no_sirven(parte, megas, causa):
    with zipfile.ZipFile(memoria := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as paquete:
        paquete.writestr(parte, bytes(megas * 1024 * 1024))
    with pytest.raises(EntradaInvalida, match=f"«cv.docx».*{causa}"):
        leer_bytes(memoria.getvalue(), "cv.docx")
