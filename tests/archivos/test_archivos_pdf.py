"""PDF escritos a mano, orden a orden."""

import zlib

import pytest

from agente import EntradaInvalida
from agente.empleo.archivos import leer_bytes


def texto(x, y, frase, cuerpo=10, antes=""):
    return f"q BT {antes} /F {cuerpo} Tf {x} {800 - y} Td ({frase}) Tj ET Q\n"


def pdf(*paginas, cola=""):
    recursos = "/Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>>>"
    recursos += "/ExtGState<</Cristal<</ca 0>>>>"
    hijas = " ".join(f"{3 + 2 * n} 0 R" for n in range(len(paginas)))
    objetos = [b"<</Type/Catalog/Pages 2 0 R>>", f"<</Type/Pages/Kids[{hijas}]>>".encode()]
    for n, pagina in enumerate(paginas):
        flujo = zlib.compress(pagina.encode("cp1252"))
        objetos += [
            f"<</Type/Page/MediaBox[0 0 600 800]/Resources<<{recursos}>>/Contents {4 + 2 * n} 0 R>>".encode(),
            b"<</Length %d/Filter/FlateDecode>>\nstream\n%s\nendstream" % (len(flujo), flujo),
        ]
    salida, indice = b"%PDF-1.4\n", ""
    for n, objeto in enumerate(objetos, 1):
        indice += f"{len(salida):010} 00000 n \n"
        salida += b"%d 0 obj\n%s\nendobj\n" % (n, objeto)
    final = f"xref\n1 {len(objetos)}\n{indice}trailer\n<</Root 1 0 R{cola}>>\nstartxref\n{len(salida)}\n%%EOF"
    return salida + final.encode()


def leer(*paginas, **opciones):
    return leer_bytes(pdf(*paginas, **opciones), "sin_extension").split("\n")


def columna(x, lineas, arriba=100, paso=14):
    return [texto(x, arriba + paso * n, linea) for n, linea in enumerate(lineas)]


LATERAL = ["Idiomas", "Inglés: B2", "Habilidades", "Excel", "Sage", "Word"]
CENTRAL = ["Experiencia", "Contable en Sol", "- Nóminas", "Auxiliar en Mar", "- Archivo", "- Caja"]


def test_dos_columnas_con_el_nombre_en_la_derecha():
    pagina = "".join([*columna(40, LATERAL), texto(250, 60, "Ana Gil", 20), *columna(250, CENTRAL)])
    assert leer(pagina) == ["Ana Gil", *LATERAL, *CENTRAL]


def test_dos_columnas_dibujadas_a_saltos():
    pares = zip(columna(40, LATERAL), columna(250, CENTRAL, paso=21), strict=True)
    assert leer("".join(a + b for a, b in pares)) == LATERAL + CENTRAL


def test_dos_columnas_dibujadas_fila_a_fila_y_con_los_renglones_alineados():
    pares = zip(columna(40, CENTRAL), columna(400, LATERAL), strict=True)
    assert leer("".join(a + b for a, b in pares)) == CENTRAL + LATERAL


def test_una_columna_sigue_en_la_pagina_siguiente():
    primera = "".join(
        [*columna(40, LATERAL[:4]), *columna(250, CENTRAL[:4]), texto(40, 780, "Página 1 de 2")]
    )
    assert leer(primera, "".join(columna(40, LATERAL[4:]) + columna(250, CENTRAL[4:]))) == LATERAL + CENTRAL


@pytest.mark.parametrize("x_puesto, x_fechas", [(40, 480), (200, 40)])
def test_las_fechas_van_con_su_puesto(x_puesto, x_fechas):
    puestos = columna(x_puesto, ["Contable en Sol", "- Nóminas", "Auxiliar en Mar"])
    fechas = columna(x_fechas, ["mar. 2021 - actualidad", "2018 - 2021"], paso=28)
    assert leer("".join(puestos + fechas)) == [
        "Contable en Sol, mar. 2021 - actualidad",
        "- Nóminas",
        "Auxiliar en Mar, 2018 - 2021",
    ]


def test_cuadricula_europass():
    filas = [
        ["", "Listening", "Reading", "Writing"],
        ["INGLÉS", "C1", "B2", "B2"],
        ["FRANCÉS", "A2", "B1", "A1"],
    ]
    pagina = [texto(40 + 90 * c, 100 + 20 * f, t) for f, fila in enumerate(filas) for c, t in enumerate(fila)]
    assert leer("".join(pagina)) == ["Inglés: B2", "Francés: A2"]


def test_las_lineas_partidas_se_unen():
    lineas = [
        "- Desplegué modelos de demanda y precios en",
        "Google Cloud, todos entrenados con scikit-",
        "learn.",
    ]
    assert leer("".join(columna(40, [*lineas, "Idiomas"]))) == [
        "- Desplegué modelos de demanda y precios en Google Cloud, todos entrenados con scikit-learn.",
        "Idiomas",
    ]


@pytest.mark.parametrize("nombre, antes", [("ANA GIL", "6 Tc"), ("A N A   G I L", "")])
def test_nombre_con_letras_espaciadas(nombre, antes):
    assert leer(texto(40, 60, nombre, 20, antes)) == ["ANA GIL"]


@pytest.mark.parametrize(
    "oculto",
    [
        texto(40, 200, "Rust", antes="3 Tr"),
        texto(40, 200, "Rust", antes="1 g"),
        texto(40, 200, "Rust", antes="0.99 1 1 rg"),
        texto(40, 200, "Rust", antes="0 0 0 0 k"),
        texto(40, 200, "Rust", antes="/Cristal gs"),
        texto(40, 200, "Rust", cuerpo=1),
        texto(900, 200, "Rust"),
        "q 0 g 300 0 300 800 re f Q " + texto(40, 200, "Rust", antes="1 g"),
    ],
)
def test_el_texto_oculto_no_se_lee(oculto):
    with pytest.warns(match="texto oculto: «Rust»"):
        assert leer(oculto + texto(40, 100, "Ana Gil")) == ["Ana Gil"]


@pytest.mark.parametrize("fondo", ["0.1 0.2 0.3 rg 0 0 200 800 re f ", "/Degradado sh "])
def test_el_blanco_sobre_oscuro_si(fondo):
    assert leer(fondo + texto(40, 100, "Excel", antes="1 g")) == ["Excel"]


FOTO = "q 600 0 0 800 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI Q\n"
CLAVE = f"/ID[<00><00>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<{'1' * 64}>/U<{'2' * 64}>>>"
RECHAZOS = [
    ("escaneado", pdf(FOTO)),
    ("escaneado", pdf(FOTO + texto(40, 780, "Hecho con MiEscáner"))),
    ("en blanco", pdf("")),
    ("cifrado", pdf(texto(40, 100, "Ana"), cola=CLAVE)),
    ("30 páginas", pdf(*[texto(40, 100, "Ana")] * 31)),
    ("demasiado grande", pdf(" " * 6_000_000)),
    ("dañado", pdf(texto(40, 100, "Ana"))[:60]),
]


@pytest.mark.parametrize("causa, contenido", RECHAZOS, ids=[causa for causa, _ in RECHAZOS])
def test_rechazos(causa, contenido):
    with pytest.raises(EntradaInvalida, match=f"«cv.pdf».*{causa}"):
        leer_bytes(contenido, "cv.pdf")


@pytest.mark.parametrize("cadena", [f"({'a' * 10_000})", f"<{'61' * 10_000}>"], ids=["literal", "hex"])
def test_un_texto_excesivo_se_rechaza_sin_colocar_sus_letras(monkeypatch, cadena):
    monkeypatch.setattr("agente.empleo.archivos.pdf._Lienzo.render_char", lambda *_: 1 / 0)
    with pytest.raises(EntradaInvalida, match="demasiado largo"):
        leer(*[f"BT /F 10 Tf {cadena} Tj ET"] * 21)


def test_una_pagina_escaneada_se_dice_y_una_corta_con_logotipo_se_lee():
    with pytest.warns(match="la imagen que ocupa la página 2"):
        assert leer(FOTO.replace("600 0 0 800", "60 0 0 80") + texto(40, 100, "Cajera"), FOTO) == ["Cajera"]
    with pytest.warns(match="la imagen que ocupa la página 1"):
        assert leer(FOTO + texto(40, 100, "Ana Gil"), texto(40, 100, "Cajera")) == ["Ana Gil", "Cajera"]


@pytest.mark.parametrize("hora, sobra", [("25/12/26, 9:30", True), ("Ana Gil", False)])
def test_la_cabecera_y_el_pie_de_un_navegador_se_quitan(hora, sobra):
    margenes = [texto(26, 22, hora, 8), texto(250, 22, "Empleos de Java", 8)]
    margenes += [texto(26, 783, "https://empleo.example/java-b2", 8), texto(560, 783, "1/1", 8)]
    contenido, avisos = pdf("".join(margenes + columna(40, CENTRAL, arriba=38))), []
    lectura = leer_bytes(contenido, "o", avisar=avisos.append)
    assert (lectura.split("\n") == CENTRAL) == sobra and "Java" in (avisos[0] if sobra else lectura)


@pytest.mark.parametrize("y_vecina", [100, 106])
@pytest.mark.parametrize(
    "arriba, abajo", [("Power", "BI"), ("Excel, SQL", "Server, Git"), ("scikit-", "learn")]
)
def test_una_habilidad_partida_en_una_celda_se_une(arriba, abajo, y_vecina):
    celdas = [texto(40, 100, arriba), texto(40, 112, abajo), texto(120, y_vecina, "a diario")]
    celdas += [texto(40, 130, "Python"), texto(120, 130, "a veces")]
    entera = f"{arriba} {abajo.split(',')[0]}".replace("- ", "-")
    assert any(entera in linea for linea in leer("".join(celdas)))
