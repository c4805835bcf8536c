"""`libro`: un sitio estático con las lecciones, tal como están guardadas, y la documentación."""

import os
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import yaml

from agente.interfaces import escribir
from taller import RAIZ
from taller.arranque.instalacion import preparar
from taller.entorno import ajuste_del_curso
from taller.errores import Fallo
from taller.lecciones.ruta import indice
from taller.libro.repositorio import repositorio


def construir(raiz: Path = RAIZ) -> int:
    """Sphinx vive en su propio entorno, para que quien solo sigue el curso no tenga que instalarlo."""
    obra = raiz / "_build"
    publico = repositorio(ajuste_del_curso("CURSO_REPOSITORIO"), raiz)
    python = preparar(obra / "entorno", raiz / "libro" / "requirements.txt")
    (obra / "_toc.yml").write_text(yaml.safe_dump(indice_del_libro(raiz)), encoding="utf-8")
    variables = {**os.environ, "CURSO_REPOSITORIO": publico.url if publico else "", "PYTHONPATH": str(raiz)}
    # Desde cero, para que se repitan los avisos de la otra vez, y aparte, para no perder un libro bueno.
    with TemporaryDirectory(dir=obra) as nuevo:
        orden = [str(python), "-m", "sphinx", "-M", "html", ".", nuevo, "-q", "-W", "-c", "libro"]
        if subprocess.run(orden, cwd=raiz, env=variables).returncode:
            raise Fallo("Los avisos de arriba cuentan como errores. Si ya había un libro, sigue como estaba.")
        shutil.rmtree(obra / "html", ignore_errors=True)
        Path(nuevo, "html").rename(obra / "html")
    escribir(f"Libro construido. Ábrelo en el navegador: {(obra / 'html' / 'index.html').as_uri()}")
    return 0


def indice_del_libro(raiz: Path) -> dict[str, Any]:
    """Las partes de `_toc.yml`, con las lecciones ya escritas, y al final las páginas de consulta."""
    toc = indice(raiz)
    for parte in toc["parts"]:
        parte["chapters"] = [c for c in parte["chapters"] if (raiz / f"{c['file']}.ipynb").exists()]
    consulta = [{"file": "README", "title": "Instalar y empezar"}, {"file": "libro/glosario"}]
    for ruta in [*sorted(raiz.glob("docs/*.md")), *raiz.glob("datos/README.md"), *raiz.glob("CAMBIOS.md")]:
        consulta.append({"file": ruta.relative_to(raiz).with_suffix("").as_posix()})
    partes = [parte for parte in toc["parts"] if parte["chapters"]]
    return toc | {"parts": [*partes, {"caption": "Consulta", "chapters": consulta}]}
