"""La copia que se reparte no lleva soluciones ni nada privado."""

import subprocess
import zipfile

import pytest

from agente import EntradaInvalida
from taller import RAIZ
from taller.clase.exportar import exportar
from taller.lecciones import cuaderno
from taller.lecciones.ejercicios import ejercicios
from taller.lecciones.ruta import lecciones
from taller.pruebas import vinculos


@pytest.fixture(scope="module")
def copia(tmp_path_factory):
    if not (RAIZ / ".git").exists():
        pytest.skip("Solo se exporta desde un clon de git.")
    exportar(destino := tmp_path_factory.mktemp("reparto") / "curso")
    return destino


def lineas(codigo):
    return {linea.strip() for linea in codigo.splitlines() if len(linea.strip()) > 8}


def test_ningun_archivo_lleva_una_solucion(copia):
    textos = {
        ruta: "\n".join(c.source for c in cuaderno.leer(ruta).cells)
        if ruta.suffix == ".ipynb"
        else ruta.read_text(encoding="utf-8", errors="replace")
        for ruta in copia.rglob("*")
        if ruta.is_file()
    }
    filtradas = []
    for leccion in lecciones():
        nodo = cuaderno.leer(leccion.cuaderno)
        for ejercicio in ejercicios(nodo):
            propias = lineas(ejercicio.solucion) - lineas(nodo.cells[ejercicio.lugar].source)
            filtradas += [
                (ejercicio.id, ruta.name)
                for ruta, texto in textos.items()
                if sum(linea in texto for linea in propias) > 0.75 * len(propias)
            ]
    assert filtradas == []


def test_lo_demas_sigue_igual_y_sin_enlaces_rotos(copia):
    for original, repartida in zip(lecciones(), lecciones(copia), strict=True):
        en_git = subprocess.check_output(["git", "show", f":./cuadernos/{original.cuaderno.name}"], cwd=RAIZ)
        antes, despues = cuaderno.de_bytes(en_git), cuaderno.leer(repartida.cuaderno)
        assert cuaderno.de_codigo(antes) == cuaderno.de_codigo(despues)
        assert all("<summary>Pista" in e.ayuda and "Solución" not in e.ayuda for e in ejercicios(despues))
    paginas = [*copia.glob("*.md"), *copia.glob("docs/*.md"), *copia.glob("cuadernos/*")]
    assert [roto for pagina in paginas for roto in vinculos.rotos(pagina, copia)] == []
    assert (copia / "postBuild").stat().st_mode == (RAIZ / "postBuild").stat().st_mode


@pytest.fixture
def raiz(leccion):
    (leccion.raiz / "cuadernos/02_dos.ipynb").write_bytes(leccion.cuaderno.read_bytes())
    return leccion.raiz


def git_add(carpeta):
    for orden in ("init", "add ."):
        subprocess.run(["git", *orden.split()], cwd=carpeta, check=True, capture_output=True)


def test_el_zip_solo_lleva_los_archivos_del_curso_y_sin_tus_cambios(raiz, editar, capsys):
    def escribir(nombres, texto=""):
        for nombre in nombres.split():
            (raiz / nombre).parent.mkdir(parents=True, exist_ok=True)
            (raiz / nombre).write_text(texto)

    escribir("agente/a.py datos/cv/lucía.txt")
    with pytest.raises(EntradaInvalida, match="Sin git"):
        exportar(raiz / "copia", raiz)
    git_add(raiz)
    editar(4, source="mi respuesta, con mi clave")
    escribir(
        ".env cuadernos/mio.ipynb datos/tokens.csv datos/cv/mío.txt docs/notas.md datos/cv/lucía.txt", "x"
    )
    exportar(raiz / "otoño.2.zip", raiz)
    with zipfile.ZipFile(raiz / "otoño.2.zip") as archivo:
        nombres = {n.removeprefix("otoño.2/") for n in archivo.namelist() if not n.endswith("/")}
        assert archivo.read("otoño.2/datos/cv/lucía.txt") == b""
        assert b"mi clave" not in archivo.read("otoño.2/cuadernos/01_uno.ipynb")
    cuadernos = {"cuadernos/01_uno.ipynb", "cuadernos/02_dos.ipynb"}
    assert nombres == {"_toc.yml", "agente/a.py", "datos/cv/lucía.txt", *cuadernos}
    fuera = capsys.readouterr().out
    assert all(nombre in fuera for nombre in ("datos/tokens.csv", "datos/cv/lucía.txt", "01_uno.ipynb"))


def test_no_sobrescribe_ni_reparte_un_ejercicio_resuelto(raiz, editar):
    with pytest.raises(EntradaInvalida, match="ya existe"):
        exportar(raiz / "datos", raiz)
    editar(4, source='r = 2\ncomprobar("01.1", r)')
    git_add(raiz)
    with pytest.raises(EntradaInvalida, match="01.1 ya no está en blanco"):
        exportar(raiz / "copia", raiz)
    assert not (raiz / "copia").exists()
