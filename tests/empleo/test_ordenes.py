import csv
import io
import json
import socket
from itertools import product
from pathlib import Path

import pytest

from agente import ruta_de_datos
from agente.interfaces.cli import main
from agente.motor import Estado

OFERTA, CV = str(ruta_de_datos("ofertas", "o1.txt")), str(ruta_de_datos("cv", "lucia.txt"))
NIVELES = ["A1", "A2", "B1", "B2", "C1", "C2"]


@pytest.fixture
def archivo(tmp_path):
    def crear(nombre, texto):
        (tmp_path / nombre).write_text(texto, encoding="utf-8")
        return str(tmp_path / nombre)

    return crear


def lineas(capsys):
    return [json.loads(linea) for linea in capsys.readouterr().out.splitlines()]


def test_en_la_demo_un_modelo_grabado_elige_las_tres_herramientas(capsys):
    assert main(["demo", "--json"]) == 0
    [informe] = lineas(capsys)
    pedidas = [evento["pide"] for evento in informe["traza"] if evento["tipo"] == "piensa"]
    assert pedidas == [["analizar_oferta", "match_cv", "redactar_borrador"], []]
    assert (informe["fuente"], informe["encaje"]) == ("grabacion", "alto")
    [ingles] = [r for r in informe["requisitos"] if r["idiomas"]]
    assert (ingles["cita"], ingles["veredicto"], ingles["evidencia"]) == (
        "Inglés B2",
        "cumplido",
        "Inglés: C1",
    )
    assert "Data Scientist" in informe["carta"] and not informe["avisos"] + informe["descartes"]


def test_un_guardarrail_sale_con_1_y_guarda_la_traza(capsys, tmp_path):
    assert main(["demo", "--turnos", "1", "--traza", str(tmp_path / "t.json")]) == 1
    assert "Encaje: alto" in capsys.readouterr().out
    assert Estado.cargar(tmp_path / "t.json").fin.motivo == "turnos"


def test_la_traza_no_pisa_un_archivo(archivo):
    mio = archivo("cv.txt", "Python")
    assert main(["oferta", OFERTA, "--cv", mio, "--traza", mio]) == 2
    with open(mio) as intacto:
        assert intacto.read() == "Python"


@pytest.mark.parametrize(("tiene", "pide"), list(product(range(6), repeat=2)))
def test_los_36_pares_de_niveles(archivo, capsys, tiene, pide):
    oferta = archivo("o.txt", f"Recepcionista\nRequisitos: inglés {NIVELES[pide]}.")
    main(["oferta", oferta, "--cv", archivo("cv.txt", f"Ana Sol\nInglés: {NIVELES[tiene]}"), "--json"])
    [requisito] = lineas(capsys)[0]["requisitos"]
    assert requisito["veredicto"] == ("cumplido" if tiene >= pide else "falta")


def test_un_lote_conserva_el_orden_sobrevive_a_un_archivo_malo_y_clasifica(archivo, capsys):
    mala, vacia = archivo("mala.txt", "Requisitos: Java y Kotlin."), archivo("vacia.txt", "")
    assert main(["oferta", mala, vacia, OFERTA, "--cv", CV, "--json"]) == 2
    salida, progreso = capsys.readouterr()
    informes = [json.loads(linea) for linea in salida.splitlines()]
    assert [i["encaje"] for i in informes] == ["bajo", None, "alto"]
    assert "vacia.txt" in informes[1]["error"] and "[3/3]" in progreso
    clasificacion = progreso.split("Clasificación")[1]
    assert clasificacion.index(" alto ") < clasificacion.index(" bajo ")


def test_lee_la_entrada_estandar(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO("Se pide inglés B2.".encode("cp1252"))))
    assert main(["oferta", "--cv", CV, "--json"]) == 0
    assert lineas(capsys)[0]["encaje"] == "alto"


def test_el_texto_ajeno_no_manda_sobre_la_terminal(archivo, capsys):
    cv = archivo("cv.txt", "Ana Sol\nPython [bold]a diario[/bold] \x1b]0;hola\x07")
    assert main(["oferta", OFERTA, "--cv", cv]) == 0
    salida = "".join(capsys.readouterr())
    assert "[bold]" in salida and "\x1b" not in salida


def test_un_error_de_uso_se_dice_en_espanol(capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["oferta", OFERTA])
    assert "Error: falta: --cv" in capsys.readouterr().err


def test_una_entrada_estandar_cerrada_se_explica(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", None)
    assert main(["oferta", "--cv", CV]) == 2
    assert "está cerrada" in capsys.readouterr().err


def test_un_disco_lleno_se_explica(monkeypatch, capsys):
    class Lleno(io.StringIO):
        def write(self, _):
            raise OSError(28, "sin espacio")

    monkeypatch.setattr("sys.stdout", Lleno())
    assert main(["oferta", OFERTA, "--cv", CV]) == 1
    assert "sin espacio" in capsys.readouterr().err


def test_expande_los_comodines_que_la_terminal_deja_pasar(archivo, tmp_path, capsys):
    b, a, literal = (archivo(nombre, "Se pide inglés B2.") for nombre in ("b.txt", "a.txt", "[a].txt"))
    ninguno = str(tmp_path / "*.pdf")
    assert main(["oferta", str(tmp_path / "?.txt"), literal, ninguno, "--cv", CV, "--json"]) == 2
    assert [linea["archivo"] for linea in lineas(capsys)] == [a, b, literal, ninguno]


def test_redirigida_la_carta_sale_sin_partir_sus_parrafos(capsys):
    main(["oferta", OFERTA, "--cv", CV, "--json"])
    carta = lineas(capsys)[0]["carta"]
    main(["oferta", OFERTA, "--cv", CV])
    assert max(map(len, carta.splitlines())) > 100 and carta in capsys.readouterr().out


def test_una_hoja_de_ofertas_da_clasificacion_csv_y_cartas(archivo, tmp_path, capsys):
    hoja = archivo("mias.csv", "puesto;requisitos\n=Programador Java;Java y Kotlin\nAnalista;Python y SQL\n")
    (tmp_path / "cartas").mkdir()
    mia = archivo("cartas/carta-mias-3.txt", "retocada a mano")
    salidas = ["--csv", str(tmp_path / "orden.csv"), "--cartas", str(tmp_path / "cartas")]
    assert main(["oferta", hoja, "--cv", CV, "--clasificacion", *salidas]) == 0
    salida = capsys.readouterr().out
    assert (
        salida.strip().startswith("Clasificación") and "Atentamente" not in salida and "sin modelo" in salida
    )
    with open(tmp_path / "orden.csv", encoding="utf-8-sig", newline="") as escrito:
        buena, mala = csv.DictReader(escrito, delimiter=";")
    assert (buena["Archivo"], buena["Encaje"], buena["Cumplidos"]) == (f"{hoja}:3", "alto", "2")
    assert (mala["Puesto"], mala["Encaje"]) == ("'=Programador Java", "bajo")
    assert "puesto de Analista" in Path(buena["Carta"]).read_text(encoding="utf-8")
    assert Path(mia).read_text() == "retocada a mano"
    assert main(["oferta", hoja, "--cv", CV, *salidas]) == 2  # el CSV ya existe


def test_un_lote_en_vivo_no_insiste_si_el_modelo_no_responde(monkeypatch, capsys):
    with socket.socket() as mudo:  # reservado y sin escuchar: rechaza toda conexión
        mudo.bind(("127.0.0.1", 0))
        monkeypatch.setenv("AGENTE_MODELO", "cualquiera")
        monkeypatch.setenv("OPENAI_API_KEY", "clave")
        monkeypatch.setenv("OPENAI_BASE_URL", f"http://127.0.0.1:{mudo.getsockname()[1]}/v1")
        assert main(["oferta", OFERTA, OFERTA, OFERTA, "--cv", CV, "--json"]) == 1
    primera, *otras = lineas(capsys)
    assert primera["fin"]["motivo"] == "error"
    assert [otra["error"].startswith("No se intentó") for otra in otras] == [True, True]


def test_para_clasificar_no_se_pide_la_carta(monkeypatch, capsys):
    monkeypatch.setattr("agente.empleo.herramientas.carta_sobria", pytest.fail)
    assert main(["oferta", OFERTA, "--cv", CV, "--clasificacion"]) == 0
    assert "4 de 4" in capsys.readouterr().out


def test_se_puede_ver_como_se_ha_leido_el_cv(archivo, capsys):
    cv = "Ana Gil\nCajera en Almacenes Brisa, 03/2019 - 04/2021\nGraduado en ESO\nInglés medio\nUso Excel"
    assert main(["cv", archivo("cv.txt", cv)]) == 0
    leido = " ".join(capsys.readouterr().out.split())
    assert "Nombre Ana Gil Empleo Cajera en Almacenes Brisa, 03/2019 - 04/2021 · 2 años y 2 meses" in leido
    assert "Estudios Graduado en ESO Idiomas inglés: B1 (deducido" in leido
    assert "Permisos no encuentro nada" in leido and "Excel" in leido


def test_un_cv_guardado_en_un_mac_antiguo_se_lee_igual(tmp_path, capsys):
    cv = "Ana Sol\nTécnica de almacén\nInglés: B2\n"
    (tmp_path / "cv.txt").write_bytes(cv.encode("mac_roman"))
    assert main(["cv", str(tmp_path / "cv.txt"), "--texto"]) == 0
    assert capsys.readouterr().out == cv
