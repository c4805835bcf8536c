"""Los archivos de casos: los del curso son coherentes, y uno malo se rechaza con su archivo y su campo."""

import pytest

from agente import EntradaInvalida
from agente.bascula.caso import nombra
from agente.empleo.bascula import cargar_casos

CASO = """\
formato: 1
hoy: 2026-12-01
oferta: "Requisitos: SQL"
cv: Sé SQL
requisitos:
  - {clave: SQL, obligatorio: true, veredicto: cumplido}
encaje: alto
"""


def test_el_curso_trae_sus_casos_marcados():
    casos = {caso.id: caso for caso in cargar_casos()}
    del_curso = [caso for caso in casos.values() if caso.grupo != "propio"]
    assert len(del_curso) >= 40
    assert {caso.etiquetas for caso in del_curso} == {"etiquetado por un modelo"}
    bug = casos["of_bug_cefr_b2"]
    assert "Inglés B2" in bug.oferta and "Inglés: C1" in bug.cv
    assert (bug.encaje, bug.grabado) == ("alto", True)


def test_el_encaje_etiquetado_se_sigue_de_los_veredictos_etiquetados():
    for caso in cargar_casos():
        exigidos = [r.veredicto for r in caso.requisitos if r.obligatorio]
        faltan, dudosos = exigidos.count("falta"), exigidos.count("dudoso")
        if not caso.requisitos:
            encaje = "sin_datos"
        elif faltan:
            encaje = "bajo" if 2 * faltan >= len(exigidos) else "medio"
        else:
            encaje = "alto" if 3 * dudosos <= len(exigidos) else "medio"
        assert caso.encaje == encaje, caso.id


@pytest.mark.parametrize(
    ("texto", "clave", "esta"),
    [
        ("NIVEL DE INGLES", "inglés", True),
        ("dos\naños", "dos años", True),
        ("Go, R y C++.", "C++", True),
        ("JavaScript", "Java", False),
        ("C++, C# y CSS", "C", False),
        ("15 años", "5 años", False),
    ],
)
def test_una_clave_se_busca_por_palabras_enteras(texto, clave, esta):
    assert nombra(texto, clave) is esta


@pytest.mark.parametrize("codificacion", ["utf-8", "utf-8-sig", "utf-16"])
def test_un_caso_propio_lee_el_cv_que_tiene_al_lado(tmp_path, codificacion):
    (tmp_path / "lucia.txt").write_text("Otra Lucía", encoding="utf-8")
    texto = CASO.replace("cv: Sé SQL", "archivo_cv: lucia.txt\nnota: año")
    (tmp_path / "mio.yml").write_text(texto, encoding=codificacion)
    [caso] = cargar_casos(tmp_path)
    assert (caso.id, caso.grupo, caso.cv, caso.nota) == ("mio", "propio", "Otra Lucía", "año")


@pytest.mark.parametrize(
    ("bueno", "malo", "queja"),
    [
        ("formato: 1", "formato: 2", "«formato» debe ser 1"),
        (CASO, "", "«formato» debe ser 1"),
        ("encaje: alto", "", "«encaje» falta"),
        ("encaje:", "encage:", "«encage» no existe"),
        ("encaje: alto", "encaje: alto\nprohibido: Java", "«prohibido» debe ser una lista"),
        ("cumplido", "vale", "«requisitos.1.veredicto» debe ser 'cumplido', 'falta' o 'dudoso'"),
        ("true", "quizá", "«requisitos.1.obligatorio» debe ser true o false"),
        ("clave: SQL", "clave: Java", "«requisitos.1.clave» no está en la oferta"),
        ("clave: SQL", "clave: ''", "«requisitos.1.clave» debe ser un texto"),
        ("2026-12-01", "2026-13-45", "«hoy» debe ser una fecha"),
        ("cv: Sé SQL", "", "«cv» debe llevar el texto"),
        ("cv: Sé SQL", "cv: ''", "«cv» debe llevar el texto"),
        ("cv: Sé SQL", "cv: [SQL]", "«cv» debe llevar el texto"),
        ("cv: Sé SQL", "cv: SQL\narchivo_cv: lucia.txt", "«cv» debe llevar el texto"),
        ("cv: Sé SQL", "archivo_cv: nadie.txt", "nadie.txt.*no existe"),
        ('"Requisitos: SQL"', "Requisitos: SQL", "no es YAML válido: revisa la línea 3"),
        pytest.param("Sé SQL", "x" * 1_000_001, "pasa de 1 MB", id="enorme"),
    ],
)
def test_un_caso_malo_se_rechaza_con_su_archivo_y_su_campo(tmp_path, bueno, malo, queja):
    (tmp_path / "roto.yaml").write_text(CASO.replace(bueno, malo), encoding="utf-8")
    with pytest.raises(EntradaInvalida, match=f"roto.yaml.*{queja}"):
        cargar_casos(tmp_path)


def test_una_carpeta_sin_casos_y_un_nombre_repetido_se_rechazan(tmp_path):
    with pytest.raises(EntradaInvalida, match="No hay casos"):
        cargar_casos(tmp_path)
    for nombre in ("mio.yaml", "mio.yml"):
        (tmp_path / nombre).write_text(CASO, encoding="utf-8")
    with pytest.raises(EntradaInvalida, match="se llama igual"):
        cargar_casos(tmp_path)
