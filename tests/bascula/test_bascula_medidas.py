"""La báscula cuenta bien: cada medida se pone a prueba con un fallo provocado."""

import json
from datetime import date

import pytest

from agente import EntradaInvalida, ruta_de_datos
from agente.bascula import Medida
from agente.empleo.bascula import Caso, Esperado, Pesada, cargar_casos, comparar, pesar
from agente.empleo.bascula.nota import emparejar
from agente.modelo import ErrorDeModelo, guion, pide
from taller.pruebas.jueces import EXAMEN

ETIQUETAS = [("Python", True, "cumplido"), ("SQL", True, "cumplido"), ("Docker", False, "falta")]


def esperados(filas):
    return [Esperado(clave=c, obligatorio=o, veredicto=v) for c, o, v in filas]


def caso(filas=ETIQUETAS, **cambios):
    datos = {
        "id": "prueba",
        "oferta": "Analista\n\nRequisitos:\n- Python\n- SQL\n\nSe valora:\n- Docker",
        "cv": "Ana Ficticia\nAutomaticé informes con Python y SQL.",
        "hoy": date(2026, 12, 1),
        "requisitos": esperados(filas),
        "encaje": "alto",
    }
    return Caso(**datos | cambios)


def cifras(pesada):
    return {nombre: (medida.veces, medida.total) for nombre, medida in pesada.medidas().items()}


@pytest.mark.parametrize(
    ("veces", "total", "intervalo"),
    [(5, 10, (0.2366, 0.7634)), (12, 12, (0.7575, 1)), (0, 20, (0, 0.1611)), (0, 0, (0, 1))],
)
def test_wilson(veces, total, intervalo):
    assert Medida.de(veces, total).intervalo == pytest.approx(intervalo, abs=1e-4)


def test_una_cita_vale_por_un_solo_requisito():
    python, sql, _ = todos = esperados(ETIQUETAS)
    assert len(emparejar(todos, ["Python, SQL y Docker"])) == 1
    assert emparejar(todos, ["Python y SQL", "Saber mucho de Python"]) == {0: sql, 1: python}


def test_un_caso_acertado_no_tiene_fallos_y_las_reglas_no_puntuan_como_modelo():
    pesada = pesar([caso()])
    assert pesada.notas[0].fallos == []
    assert cifras(pesada)["veredictos"] == (3, 3)
    assert not [nombre for nombre in cifras(pesada) if nombre.startswith(("modelo", "camino"))]


def test_cada_fallo_cae_en_su_medida():
    filas = [("Python", False, "cumplido"), ("Docker", False, "dudoso"), ("Analista", True, "falta")]
    medidas = cifras(pesar([caso(filas, encaje="bajo", prohibido=["Python"])]))
    assert medidas["precision"] == medidas["exhaustividad"] == (2, 3)
    assert medidas["tipo"] == medidas["veredictos"] == (1, 3)
    assert medidas["encaje"] == (0, 1)
    assert medidas["cartas_prohibido"] == (1, 1)


@pytest.mark.parametrize(
    ("sql", "bloqueos"),
    [
        ([("SQL", True, "falta")], 0),
        ([("SQL", True, "dudoso")], 1),
        ([("SQL", False, "falta")], 1),
        ([], 1),
    ],
)
def test_un_bloqueo_es_falso_salvo_que_la_etiqueta_tambien_bloquee(sql, bloqueos):
    pesada = pesar([caso([ETIQUETAS[0], *sql], cv="Ana Ficticia\nProgramo en Python.")])
    assert cifras(pesada)["bloqueos_falsos"] == (bloqueos, 1)


def test_lo_que_arreglan_las_reglas_no_se_le_apunta_al_modelo():
    pedidos = [{"cita": cita, "clase": "habilidad", "obligatorio": True} for cita in ("Cobol", "Python")]
    modelo = guion(
        pide("analizar_oferta", oferta="o1"),
        json.dumps(EXAMEN),
        json.dumps({"puesto": "", "empresa": "", "requisitos": pedidos}),
        pide("match_cv", oferta="o1"),
        "Pues depende.",
        pide("redactar_borrador", oferta="o1"),
        "Domino Docker desde hace 20 años.",
        "Domino Docker desde hace 20 años.",
        "Hecho.",
    )
    pesada = pesar([caso(prohibido=["Docker"])], modelo)
    medidas = cifras(pesada)
    assert (medidas["exhaustividad"], medidas["modelo_exhaustividad"]) == ((1, 3), (1, 3))
    assert (medidas["precision"], medidas["modelo_precision"]) == ((1, 1), (1, 2))
    assert (medidas["cartas_prohibido"], medidas["modelo_prohibido"]) == ((0, 1), (2, 2))
    assert (medidas["modelo_tipo"], medidas["modelo_cartas"], medidas["camino"]) == ((1, 3), (0, 2), (1, 1))
    assert pesada.fuente == "guion" and pesada.tokens().total > 0


def test_una_carta_inflada_cae_en_las_dos_pruebas(monkeypatch):
    monkeypatch.setattr("agente.empleo.herramientas.carta_sobria", lambda *_: "Domino Docker.")
    medidas = cifras(pesar([caso(prohibido=["Docker"])]))
    assert medidas["cartas_sin_respaldo"] == medidas["cartas_prohibido"] == (1, 1)


def test_un_modelo_que_no_hace_nada_saca_un_cero():
    medidas = cifras(pesar([caso()], guion("Encajas.")))
    assert medidas["camino"] == medidas["encaje"] == medidas["terminados"] == (0, 1)
    assert medidas["veredictos"] == medidas["modelo_exhaustividad"] == (0, 3)


def test_quedarse_sin_respuestas_es_un_error_y_no_una_mala_nota():
    with pytest.raises(ErrorDeModelo, match="se detuvo en el caso prueba"):
        pesar([caso()], guion())


def test_los_grupos_se_miden_aparte():
    pesada = pesar([caso(grupo="ajuste"), caso(id="otro", grupo="sintetico_nuevo", encaje="bajo")])
    encajes = {nombre: cifras(grupo)["encaje"] for nombre, grupo in pesada.grupos().items()}
    assert encajes == {"ajuste": (1, 1), "sintetico_nuevo": (0, 1)}


def test_una_mejora_no_tapa_una_regresion():
    a, b = caso(id="a"), caso(id="b")
    bien, mal = pesar([a, b]).notas, pesar([a, b], guion("No.", repetir=True)).notas
    antes, despues = Pesada.de([bien[0], mal[1]], guion()), Pesada.de([mal[0], bien[1]], guion())
    assert cifras(antes) == cifras(despues)
    comparacion = comparar(antes, despues)
    assert (list(comparacion.regresiones), list(comparacion.mejoras)) == (["a"], ["b"])
    assert "no lee «SQL»" in comparacion.regresiones["a"]


def test_un_caso_editado_o_nuevo_no_se_compara():
    comparacion = comparar(pesar([caso()]), pesar([caso(encaje="bajo"), caso(id="nuevo")]))
    assert (comparacion.comunes, comparacion.regresiones) == ([], {})
    assert comparacion.sin_pareja == ["nuevo", "prueba"]


def test_una_pesada_se_guarda_con_su_formato(tmp_path):
    pesada, ruta = pesar([caso(), caso(id="otro", encaje="bajo")]), tmp_path / "pesada.json"
    pesada.guardar(ruta)
    assert Pesada.cargar(ruta) == pesada
    ruta.write_bytes(ruta.read_bytes().replace(b'"formato":1', b'"formato":2'))
    with pytest.raises(EntradaInvalida, match="formato 1"):
        Pesada.cargar(ruta)


def test_las_reglas_no_empeoran_respecto_a_la_referencia():
    """Si editas un caso o las reglas mejoran, renueva la referencia como explica docs/bascula.md."""
    referencia = Pesada.cargar(ruta_de_datos("bascula", "referencia.json")).grupos()["ajuste"]
    comparacion = comparar(referencia, pesar(c for c in cargar_casos() if c.grupo == "ajuste"))
    assert comparacion.regresiones == {}
    assert set(comparacion.comunes) == {nota.caso for nota in referencia.notas}
    assert next(nota for nota in referencia.notas if nota.caso == "of_bug_cefr_b2").fallos == []
