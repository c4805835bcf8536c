"""Páginas, correos, ODT, RTF, hojas de cálculo y carpetas: todos dan el texto del archivo limpio."""

import csv
import io
import json
import struct
import zipfile
from email.message import EmailMessage

import pytest

from agente import EntradaInvalida
from agente._hojas import como_csv, leer_tabla
from agente._lectura import leyendo
from agente.empleo.archivos import leer_bytes, limpiar_texto
from agente.empleo.archivos.lote import leer_ofertas

OFERTA = "Técnica de almacén\nRequisitos:\n- Power BI y C#\n- Inglés B2"
CUERPO = "<h1>Técnica de\n almac&eacute;n</h1><p>Requisitos:<ul><li><p>Power <b>BI</b> y C#<li>Inglés B2</ul>"
PORTAL = f"""<!DOCTYPE html><html><head><title>Portal</title><style>p {{}}</style></head><body>
<header><nav><a>Empleos de Java</a></nav></header>
<form><main>{CUERPO}<p style="display: none">Se exige Rust</p><p hidden>Go</p>
<!-- Kotlin --><script>var a = "Scala"</script><button>Inscribirme</button>
<section><h2>Ofertas similares</h2><p>Se exige PHP</p></section></main></form><div id="cookies">Aceptar</div>
<footer>Aviso legal</footer>{"<i></i>" * 400}</body></html>"""


def filas_de(contenido, nombre):
    with leyendo(nombre, pytest.fail) as notas:
        return list(leer_tabla(contenido, notas, bool).values())


def correo(texto, subtipo="plain", asunto="Fwd: RE: Técnica de almacén", **opciones):
    mensaje = EmailMessage()
    mensaje["From"], mensaje["To"], mensaje["Subject"] = "rrhh@example.com", "ana@example.com", asunto
    mensaje.set_content(texto, subtipo, **opciones)
    return mensaje


def mhtml():
    pagina = EmailMessage()
    pagina["From"], pagina["Subject"] = "<Saved by Blink>", "Portal de empleo"
    pagina.set_content(PORTAL, "html", cte="quoted-printable")
    pagina.add_related(b"\x89PNG", "image", "png")
    return bytes(pagina)


def opendocument(tipo, cuerpo, estilos=""):
    espacios = " ".join(
        f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"'
        for n in ("office", "text", "style", "table")
    )
    salida = io.BytesIO()
    with zipfile.ZipFile(salida, "w") as paquete:
        paquete.writestr("mimetype", f"application/vnd.oasis.opendocument.{tipo}")
        paquete.writestr("META-INF/manifest.xml", "<manifest/>")
        paquete.writestr(
            "content.xml",
            f"<office:document-content {espacios}>{estilos}<office:body><office:{tipo}>{cuerpo}"
            f"</office:{tipo}></office:body></office:document-content>",
        )
    return salida.getvalue()


ODT = opendocument(
    "text",
    "<text:h>Técnica de<text:s/>almacén</text:h><text:p>Requisitos:<office:annotation><text:p>Rust</text:p>"
    '</office:annotation><text:span text:style-name="T1">Go</text:span></text:p><text:list><text:list-item>'
    "<text:p>Power <text:span>BI</text:span> y C#</text:p></text:list-item>"
    "<text:list-item><text:p>Inglés B2</text:p></text:list-item></text:list>",
    '<style:style style:name="T1"><style:text-properties text:display="none"/></style:style>',
)
RTF = (
    rb"{\rtf1\ansi\ansicpg1252{\fonttbl{\f0 Arial;}}\f0 "
    rb"T\'e9cnica de almac\u233?n\par Requisitos:{\v Rust}\par"
    rb"\bullet\tab Power {\b BI} y C#\par\bullet\tab Ingl\'e9s B2\par}"
)
SIN_TITULO = OFERTA.partition("\n")[2]
ANUNCIO = {"@type": "JobPosting", "title": "Técnica de almacén", "description": CUERPO.partition("</h1>")[2]}
FORMATOS = {
    "portal": PORTAL.encode(),
    "portal en latin-1": PORTAL.encode("cp1252"),
    "fragmento": CUERPO.encode(),
    "JavaScript": f'<html><script type="application/ld+json">{json.dumps([ANUNCIO])}</script>'.encode(),
    "mhtml": mhtml(),
    "correo": bytes(correo(SIN_TITULO, charset="iso-8859-1", cte="quoted-printable")),
    "correo en base64": bytes(correo(CUERPO.partition("</h1>")[2], "html", cte="base64")).replace(
        b"\n", b"\r\n"
    ),
    "mhtml retocado": mhtml().replace(b"\n", b"  \r"),
    "odt": ODT,
    "rtf": RTF,
}


@pytest.mark.parametrize("formato", FORMATOS)
def test_cada_formato_da_la_oferta_y_nada_mas(formato):
    assert leer_bytes(FORMATOS[formato], "sin_extension", avisar=str) == OFERTA


@pytest.mark.parametrize("formato", FORMATOS)
def test_un_archivo_cortado_da_texto_o_un_rechazo(formato):
    contenido = FORMATOS[formato][:1500]
    for corte in range(5, len(contenido), 37):
        try:
            assert leer_bytes(contenido[:corte], "roto", avisar=str)
        except EntradaInvalida as error:
            assert "«roto»" in str(error)


def test_un_cv_en_html_conserva_su_columna_lateral_y_sus_tablas():
    cv = "<html><aside>Excel</aside><main><h1>Ana Gil</h1><table><tr><td>Inglés<td>B2</table></main></html>"
    assert limpiar_texto(cv, "cv") == "Excel\nAna Gil\nInglés: B2"


def test_el_adjunto_de_un_correo_se_lee_y_se_dice():
    mensaje, avisos = correo("Te la adjunto.", asunto="Oferta"), []
    mensaje.add_attachment(ODT, "application", "octet-stream", filename="oferta.odt")
    assert leer_bytes(bytes(mensaje), "c.eml", avisar=avisos.append) == f"Oferta\nTe la adjunto.\n\n{OFERTA}"
    assert "oferta.odt" in avisos[0]


def test_una_oferta_con_rotulos_no_es_un_correo():
    texto = "Puesto: Cajera\nEmpresa: Sol\nContacto: eva@example.com\nRequisitos: caja"
    assert leer_bytes(texto.encode(), "o.txt") == texto


@pytest.mark.parametrize("codigo", ["mac_roman", "cp850", "cp1252"])
@pytest.mark.parametrize("texto", [OFERTA, "Se pide inglés B2.", "MECÁNICO CON CARNÉ Y DOS AÑOS"])
def test_una_codificacion_antigua_se_acierta(codigo, texto):
    assert leer_bytes(texto.encode(codigo), "o.txt") == texto


FILAS = [
    ["URL", "Descripción", "Empresa", "Título"],
    ["https://empleo.example/1", 'Se pide: caja, TPV; y "Excel".\nInglés B2', "Sol", "Cajera"],
    ["", "", "", ""],
    ["https://empleo.example/2", "Carné C, CAP, ADR", "", "Chófer"],
]
LEIDAS = ['Cajera\nEmpresa: Sol\nSe pide: caja, TPV; y "Excel".\nInglés B2', "Chófer\nCarné C, CAP, ADR"]


@pytest.mark.parametrize("codigo", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("separador", ",;\t|")
@pytest.mark.parametrize("encima", [[], [["Ofertas de marzo"], []]])
def test_un_csv_da_una_oferta_por_fila(tmp_path, separador, codigo, encima):
    with (tmp_path / "o.csv").open("w", encoding=codigo, newline="") as archivo:
        csv.writer(archivo, delimiter=separador).writerows(encima + FILAS)
    ofertas = leer_ofertas(tmp_path / "o.csv", str if encima else pytest.fail)
    assert [oferta.texto for oferta in ofertas] == LEIDAS
    assert ofertas[1].nombre.endswith(f"o.csv:{4 + len(encima)}")


@pytest.mark.parametrize(
    "texto, filas",
    [
        (
            "oferta\nCaja, TPV\nCarné C, CAP, ADR\nExcel",
            [["oferta"], ["Caja, TPV"], ["Carné C, CAP, ADR"], ["Excel"]],
        ),
        ('sep=;\n"Gil, Ana";3\n', [["Gil, Ana", "3"]]),
        ("```csv\nAna;3\n```\n", [["Ana", "3"]]),
        ("Gil, Ana;3\nPaz, Eva;4\n", [["Gil, Ana", "3"], ["Paz, Eva", "4"]]),
    ],
)
def test_una_coma_de_la_prosa_no_es_un_separador(texto, filas):
    assert filas_de(texto.encode(), "t.csv") == filas


def test_unas_comillas_sin_cerrar_no_se_tragan_las_filas():
    with pytest.raises(EntradaInvalida, match="comillas sin cerrar"):
        filas_de(b'puesto,texto\nCajera,"caja\nMozo,carga\n', "t.csv")


def test_una_hoja_de_libreoffice():
    celdas = (
        '<table:table-cell office:value-type="string"><text:p>Ana</text:p></table:table-cell>'
        '<table:table-cell office:value-type="float" office:value="7"/>'
    )
    hoja = f'<table:table table:name="A"><table:table-row>{celdas}</table:table-row></table:table>'
    assert filas_de(opendocument("spreadsheet", hoja), "clase.ods") == [["Ana", "7"]]


def test_donde_cabe_un_documento_una_tabla_se_rechaza():
    with pytest.raises(EntradaInvalida, match="tabla de 2 filas"):
        leer_bytes(b"puesto;texto\nCajera;caja\nMozo;carga", "entrada")


def test_el_csv_escrito_no_lleva_formulas():
    escrito = como_csv([["=1+1", " @a", "-2", "a,+b", 'ñ; "x"', -2]])
    assert filas_de(escrito, "t.csv") == [["'=1+1", "' @a", "'-2", "a,'+b", 'ñ; "x"', "-2"]]


def test_una_carpeta_va_en_orden_y_dice_lo_que_no_lee(tmp_path):
    for nombre, contenido in {
        "o10.rtf": RTF,
        "o2.odt": ODT,
        "o3.txt": b"",
        "foto.png": b"",
        ".oculto": b"",
    }.items():
        (tmp_path / nombre).write_bytes(contenido)
    (tmp_path / "o1_files").mkdir()
    avisos = []
    ofertas = leer_ofertas(tmp_path, avisos.append)
    assert [(o.nombre[-5:], o.texto) for o in ofertas] == [
        ("2.odt", OFERTA),
        ("3.txt", ""),
        ("0.rtf", OFERTA),
    ]
    assert "vacío" in ofertas[1].error and avisos[0].endswith(": foto.png.")
    assert "ninguna oferta" in leer_ofertas(tmp_path / "o1_files", print)[0].error


def leido(contenido, nombre="o"):
    avisos = []
    contenido = contenido.encode() if isinstance(contenido, str) else bytes(contenido)
    return leer_bytes(contenido, nombre, avisar=avisos.append), " ".join(avisos)


def json_ld(**campos):
    return f'<script type="application/ld+json">{json.dumps({"@type": ["JobPosting"]} | campos)}</script>'


@pytest.mark.parametrize(
    "html, texto, aviso",
    [
        ('<noscript><iframe style="display:none"></iframe></noscript><svg hidden></svg>', "", ""),
        ("<aside><h3>Idiomas</h3>Inglés</aside>", "Idiomas\nInglés", ""),
        ("<h1>Requisitos</h1>TPV<h1>Ofrecemos</h1>", "Requisitos\nTPV\nOfrecemos", ""),
        ("<p><span>Excel</span><span>SQL</span> <a class=tag>git</a>", "Excel, SQL, git", ""),
        ("<p><span>Ex</span><span>cel</span> y <b>S</b><i>QL</i>", "Excel y SQL", ""),
        ("<button>Requisitos</button><p>TPV</p><button>Ver más</button>", "Requisitos\nTPV", ""),
        ('<div style="font-size:0"><p style="font-size:13px">TPV</div>', "TPV", ""),
        ('<div style="font-size:0"><p>Rust</div>', "", "texto oculto: «Rust»"),
        ("<div class=requisitos-recomendados>TPV</div>", "TPV", ""),
        ("<footer>Requisitos: TPV</footer><footer>Legal</footer>", "Requisitos: TPV", "«Legal»"),
        ("Caja<div class=cookie-wrapper><p>Usamos cookies<ul><li>TPV", "Caja\n\nUsamos cookies\n- TPV", ""),
        ("<form class=consent><p>TPV", "TPV", ""),
        ('<img alt="Inglés B2"><ul><li><img alt=TPV><li>SAP <img alt=FI>', "Inglés B2\n- TPV\n- SAP, FI", ""),
        ("<h2><img alt=Icono> Idiomas</h2><ul><li><img alt=Sí>Inglés", "Idiomas\n- Inglés", "«Icono Sí»"),
        ("<table><tr><td><img alt=Icono><td>Inglés<td><img alt=''>B2</table>", "Inglés: B2", "«Icono»"),
        ("<svg><title>Icono</title></svg><svg><g><text>TPV</text></g></svg>", "TPV", ""),
        ("<img hidden alt=Rust src=pixel.gif>", "", ""),
        ("<section><div><h2>Ofertas similares</h2></div><h2>SAP</h2></section>TPV", "TPV", "otras ofertas"),
        ("<h2>Otras ofertas</h2><h3>SAP</h3><h2>Idiomas</h2>", "Idiomas", "«Otras ofertas SAP»"),
        ("<p><a>Más ofertas</a></p><p>TPV", "Más ofertas\nTPV", ""),
        ('<iframe src="https://example.org/7"></iframe>', "", "example.org/7"),
        (json_ld(description="Inglés") + "Ingle\u0301s \x1b[1mB2\x1b[0m", "Inglés B2", ""),
        ("</body></html><p>TPV", "TPV", ""),
        ("<x-a><template shadowrootmode=open>TPV</template></x-a><template>{{a}}</template>", "TPV", ""),
        ("<input readonly value=TPV><input value=Buscar><input type=hidden readonly value=7>", "TPV", ""),
        ("<noscript><ul><li>TPV</ul></noscript><noscript>Activa JavaScript</noscript>", "", "«TPV»"),
        ("<x-a><template shadowmode=open>TPV</template></x-a>", "TPV", ""),
        ("<div role=navigation>Idiomas<a>Inglés</a></div>", "Idiomas", "el menú: «Inglés»"),
        ("TPV ~~SAP~~", "TPV", "lo borrado: «~~SAP~~»"),
        ("<main><nav><a>TPV</a></nav></main>", "TPV", ""),
        ("TPV" + "<div>" * 3000 + "SAP", "TPV", "demasiado anidadas"),
        (
            json_ld(title="Cajera", description="TPV") + "<p hidden>TPV</p>Inglés",
            "Inglés\n\nDescripción:\nTPV",
            "",
        ),
        (
            json_ld(skills=["TPV"], experienceRequirements={"monthsOfExperience": 6}),
            "\nConocimientos necesarios:\n- TPV\n\nRequisitos:\n- 6 meses de experiencia",
            "",
        ),
    ],
    ids=lambda valor: valor[:40],
)
def test_de_una_pagina_se_conserva_lo_dudoso_y_se_dice_lo_que_se_quita(html, texto, aviso):
    lectura, avisos = leido(f'<html><nav role="navigation"></nav><h1>Cajera</h1>{html}')
    assert lectura == f"Cajera\n{texto}".strip()
    assert aviso in avisos and bool(aviso) == bool(avisos)


def test_el_titulo_de_un_portal_va_primero_aunque_la_pagina_se_guardara_oculta():
    pagina = "<html><nav></nav><header><h1>Portal</h1></header><div hidden><h1>Cajera</h1>TPV</div>"
    assert leido(pagina) == ("Cajera\nPortal\nTPV", "")


def test_de_un_correo_se_lee_o_se_nombra_cada_parte():
    mensaje = correo("Se pide manejar la caja y el TPV", asunto="Cajera")
    mensaje.add_alternative("<p>Ver online</p>", "html")
    mensaje.add_attachment(b"%PDF-1.4 roto", "application", "pdf", filename="folleto.pdf")
    mensaje.add_attachment("Inglés B2", filename="oferta.txt")
    mensaje.add_attachment(b"\x89PNG", "image", "png", filename="cartel.png")
    mensaje.add_attachment(correo("Carné B", asunto="Fwd: Tienda"))
    texto, avisos = leido(mensaje)
    assert texto == "Cajera\nTienda\nSe pide manejar la caja y el TPV\nCarné B\n\nInglés B2"
    assert all(nombre in avisos for nombre in ("folleto.pdf", "oferta.txt", "cartel.png"))


def test_se_cita_lo_que_solo_dice_una_version_del_correo():
    comun = "Buscamos a alguien para la caja de nuestra tienda de Lugo"
    mensaje = correo(f"{comun}\nAlemán C1\nhttps://example.org/7")
    mensaje.add_alternative(f'<p>{comun}</p><img src="cid:requisitos">', "html")
    assert leido(mensaje)[1].endswith("«Alemán C1».")


@pytest.mark.parametrize(
    "tabla, ofertas, aviso",
    [
        ("Puesto;Cajera\nEmpresa;Sol\nIdiomas;Inglés", ["Cajera\nEmpresa: Sol\nIdiomas: Inglés"], "columna"),
        ("Cajera;Experiencia con TPV\nMozo;SAP", ["Cajera\nExperiencia con TPV", "Mozo\nSAP"], "fila entera"),
        ("Puesto;Idiomas\nCajera;\n;Inglés", ["Cajera", "Idiomas: Inglés"], "sin puesto: 3"),
        ("Puesto;Sueldo\n;€/año\nMozo;9\nTotal;9", ["Mozo\nSueldo: 9"], "«2: €/año 4: Total 9»"),
        ("Marzo\nPuesto;Sueldo\nTotal Rewards;9", ["Total Rewards\nSueldo: 9"], "cabecera: «Marzo»"),
        ("Puesto,Texto,URL\nA,TPV,SAP,u\nB,SQL,Go,C,u", ["A\nTPV, SAP", "B\nSQL, Go, C"], ""),
    ],
    ids=["tumbada", "sin cabecera", "celdas combinadas", "totales", "título", "comas sin comillas"],
)
def test_una_hoja_con_otra_forma(tmp_path, tabla, ofertas, aviso):
    (ruta := tmp_path / "o.csv").write_text(tabla, "utf-8")
    avisos = []
    assert [oferta.texto for oferta in leer_ofertas(ruta, avisos.append)] == ofertas
    assert aviso in " ".join(avisos)


def test_un_rtf_da_sus_cabeceras_y_sus_cuadros_pero_no_lo_oculto():
    rtf = r"{\rtf1{\header Ana Gil\par}Caja \v Rust\v0 y TPV{\shp{\*\shpinst{\shptxt Ingl\'e9s}}}\par Excel}"
    assert leido(rtf) == ("Ana Gil\nCaja y TPV\nExcel\nInglés", "De «o» no leo el texto oculto: «Rust».")


def test_de_un_rtf_y_un_odt_se_citan_los_comentarios_y_lo_borrado():
    forma = r"{\shp{\sp{\sn wzDescription}{\sv Foto}}{\sp{\sn gtextUNICODE}{\sv Ingl\'e9s}}}"
    texto, avisos = leido(r"{\rtf1 \u-10187?\u-9214?aja{\deleted Go}{\*\annotation\plain Rust}" + forma + "}")
    assert texto == "Caja\nInglés" and "borrado: «Go Rust»" in avisos and "imágenes: «Foto»" in avisos
    assert "borrado: «Rust»" in leido(ODT)[1]


def test_una_seccion_oculta_de_un_odt():
    cuerpo = '<text:p>Caja</text:p><text:section text:display="none"><text:p>Rust</text:p></text:section>'
    assert leido(opendocument("text", cuerpo)) == ("Caja", "De «o» no leo el texto oculto: «Rust».")


def test_el_logotipo_no_pasa_por_el_titulo():
    assert leido("<html><p><img alt=Sol></p><h1>Cajera</h1>") == (
        "Cajera",
        "De «o» no leo la descripción de las imágenes: «Sol».",
    )


def test_el_texto_alternativo_de_un_odt_y_de_un_markdown():
    imagen = '<svg:desc xmlns:svg="urn:oasis:names:tc:opendocument:xmlns:svg-compatible:1.0">TPV</svg:desc>'
    odt = opendocument("text", f"<text:p>Caja</text:p><text:p>{imagen}</text:p>")
    assert leido(odt) == leido("Caja\n[![TPV](tpv.svg)](https://example.org)") == ("Caja\nTPV", "")


def test_una_celda_con_html_es_texto_y_una_columna_desconocida_no_es_un_requisito():
    celda = "<h3>Requisitos</h3><ul><li>List<T></li><li>TPV</li></ul>"
    texto, avisos = leido(
        f"Puesto;Descripción;Ciudad;Cliente;Idiomas\nCajera;{celda};Vigo;SAP;Inglés", "o.csv"
    )
    assert texto == "Cajera\nCiudad: Vigo\nRequisitos\n- List<T>\n- TPV\nIdiomas: Inglés"
    assert "«Cliente»" in avisos


def xlsx(**hojas):
    """Cada hoja, con su estado y el sitio y el texto de sus celdas."""
    base = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    with zipfile.ZipFile(salida := io.BytesIO(), "w") as paquete:
        fichas = enlaces = ""
        for nombre, (estado, celdas) in hojas.items():
            fichas += f'<sheet name="{nombre}" state="{estado}" r:id="{nombre}"/>'
            enlaces += (
                f'<Relationship Id="{nombre}" Type="{base}/worksheet" Target="worksheets/{nombre}.xml"/>'
            )
            filas = "".join(f'<row><c r="{s}" t="str"><v>{t}</v></c></row>' for s, t in celdas.items())
            paquete.writestr(
                f"xl/worksheets/{nombre}.xml", f"<worksheet><sheetData>{filas}</sheetData></worksheet>"
            )
        libro = f'<Relationship Id="l" Type="{base}/officeDocument" Target="xl/workbook.xml"/>'
        paquete.writestr("_rels/.rels", f"<Relationships>{libro}</Relationships>")
        paquete.writestr(
            "xl/workbook.xml", f'<workbook xmlns:r="{base}"><sheets>{fichas}</sheets></workbook>'
        )
        paquete.writestr("xl/_rels/workbook.xml.rels", f"<Relationships>{enlaces}</Relationships>")
    return salida.getvalue()


def xlsb(celdas):
    """Una hoja con un texto en cada (fila, columna)."""

    def registro(tipo, datos=b""):
        return bytes([tipo] if tipo < 128 else [tipo & 127 | 128, tipo >> 7]) + bytes([len(datos)]) + datos

    def cadena(texto):
        return struct.pack("<I", len(texto)) + texto.encode("utf-16-le")

    hoja = registro(148, bytes(16)) + registro(145)
    for (fila, columna), texto in celdas.items():
        hoja += registro(0, struct.pack("<I21x", fila))
        hoja += registro(6, struct.pack("<I4x", columna) + cadena(texto))
    origen = zipfile.ZipFile(io.BytesIO(xlsx(A=("visible", {}))))
    with zipfile.ZipFile(salida := io.BytesIO(), "w") as paquete:
        for nombre in ("_rels/.rels", "xl/_rels/workbook.xml.rels"):
            paquete.writestr(nombre.replace(".xml", ".bin"), origen.read(nombre).replace(b".xml", b".bin"))
        fichas = registro(156, bytes(8) + cadena("A") * 2) + registro(144)
        paquete.writestr("xl/workbook.bin", fichas + registro(132))
        paquete.writestr("xl/worksheets/A.bin", hoja + registro(146))
    return salida.getvalue()


def xls(celdas):
    """Lo mismo en BIFF8, dentro de un contenedor OLE con su tabla de sectores, su índice y un solo flujo."""

    def registro(tipo, datos=b""):
        return struct.pack("<HH", tipo, len(datos)) + datos

    def entrada(nombre, tipo, hija, sector, largo):
        nombre = f"{nombre}\0".encode("utf-16-le")
        return struct.pack("<64sHBx3i36xiQ", nombre, len(nombre), tipo, -1, -1, hija, sector, largo)

    libro = registro(0x809, struct.pack("<HH12x", 0x600, 5)) + registro(
        0x85, struct.pack("<I2xBxc", 37, 1, b"A")
    )
    libro += registro(10) + registro(0x809, struct.pack("<HH12x", 0x600, 16))
    for sitio, texto in celdas.items():
        libro += registro(0x204, struct.pack("<HH2xHB", *sitio, len(texto), 1) + texto.encode("utf-16-le"))
    firma = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
    cabecera = struct.pack("<8s16x5H10x9i", firma, 62, 3, 0xFFFE, 9, 6, 1, 1, 0, 4096, -2, 0, -2, 0, 0)
    sectores = struct.pack("<10i", -3, -2, *range(3, 10), -2)
    indice = entrada("Root Entry", 5, 1, -2, 0) + entrada("Workbook", 2, -1, 2, 4096)
    tablas = cabecera.ljust(512, b"\xff") + sectores.ljust(512, b"\xff") + indice.ljust(512, b"\0")
    return tablas + (libro + registro(10)).ljust(4096, b"\0")


@pytest.mark.parametrize("formato", [xls, xlsb])
def test_los_libros_binarios_de_excel(formato):
    libro = formato({(0, 0): "Puesto", (0, 1): "Idiomas", (1, 0): "Cajera", (1, 1): "Inglés"})
    assert leido(libro, f"o.{formato.__name__}") == ("Cajera\nIdiomas: Inglés", "")


def test_de_un_libro_se_lee_la_hoja_visible_y_se_nombran_las_demas():
    libro = xlsx(
        Listas=("hidden", {"A1": "Puesto"}),
        Portada=("visible", {"A1": "Marzo"}),
        Ofertas=("visible", {"A1": "Oferta", "A2": "Caja"}),
    )
    assert leido(libro, "o.xlsx") == (
        "Caja",
        "De «o.xlsx» solo leo la hoja «Ofertas», no «Portada», «Listas».",
    )


def repetida(filas, columnas, texto="a"):
    return opendocument(
        "spreadsheet",
        f'<table:table table:name="A"><table:table-row table:number-rows-repeated="{filas}">'
        f'<table:table-cell table:number-columns-repeated="{columnas}" office:value-type="string">'
        f"<text:p>{texto}</text:p></table:table-cell></table:table-row></table:table>",
    )


EXCESOS = {
    "repetida.ods": (repetida(10**6, 10**4), "celdas"),
    "larga.ods": (repetida(1000, 100, "a" * 9999), "celdas"),
    "espacios.ods": (repetida(1, 1, '<text:s text:c="4000000000"/>'), "celdas"),
    "lejana.xlsx": (xlsx(A=("visible", {"A1": "a", "Z1048576": "b"})), "muy lejos"),
    "lejana.xlsb": (xlsb({(0, 0): "a", (1048575, 25): "b"}), "muy lejos"),
    "lejana.xls": (xls({(0, 0): "a", (65535, 255): "b"}), "muy lejos"),
    "celdas.csv": (b"a,b\n" * 300_000, "celdas"),
    "hermanos.html": (b"<p>" * 200_000, "etiquetas"),
    "parrafos.odt": (opendocument("text", "<text:p/>" * 200_000), "etiquetas"),
}


@pytest.mark.parametrize("nombre", EXCESOS)
def test_lo_desmesurado_se_rechaza_antes_de_desplegarlo(nombre):
    with pytest.raises(EntradaInvalida, match=EXCESOS[nombre][1]):
        leer_bytes(EXCESOS[nombre][0], nombre)


def test_un_fallo_imprevisto_de_un_lector_no_para_el_lote(tmp_path, monkeypatch):
    monkeypatch.setattr("agente.empleo.archivos.lector.leer_rtf", lambda *_: 1 / 0)
    (tmp_path / "a.rtf").write_bytes(RTF)
    (tmp_path / "b.txt").write_text("Caja")
    assert [(o.texto, bool(o.error)) for o in leer_ofertas(tmp_path, print)] == [("", True), ("Caja", False)]
