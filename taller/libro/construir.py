"""`libro`: un sitio estático con las lecciones, tal como están guardadas, y la documentación."""

import os
import shutil
import subprocess
from pathlib import Path
from typing import Any

import yaml

from agente.interfaces import escribir
from taller import RAIZ
from taller.arranque.instalacion import preparar
from taller.entorno import ajuste_del_curso
from taller.errores import Fallo
from taller.lecciones.ruta import indice
from taller.libro.repositorio import repositorio


def construir() -> int:
    """Sphinx vive en su propio entorno, para que quien solo sigue el curso no tenga que instalarlo."""
    obra = RAIZ / "_build"
    publico = repositorio(ajuste_del_curso("CURSO_REPOSITORIO"), RAIZ)
    python = preparar(obra / "entorno", RAIZ / "libro" / "requirements.txt")
    (obra / "_toc.yml").write_text(yaml.safe_dump(indice_del_libro(RAIZ)), encoding="utf-8")
    for anterior in ("html", "doctrees"):  # desde cero: si no, los avisos de la otra vez no se repetirían
        shutil.rmtree(obra / anterior, ignore_errors=True)
    orden = [str(python), "-m", "sphinx", "-q", "-W", "--keep-going", "-c", "libro", "-d", "_build/doctrees"]
    variables = {**os.environ, "CURSO_REPOSITORIO": publico.url if publico else "", "PYTHONPATH": str(RAIZ)}
    if subprocess.run([*orden, ".", "_build/html"], cwd=RAIZ, env=variables).returncode:
        raise Fallo("El libro tiene avisos, que cuentan como errores. Están justo encima.")
    escribir(f"Libro construido. Ábrelo en el navegador: {(obra / 'html' / 'index.html').as_uri()}")
    return 0


def indice_del_libro(raiz: Path) -> dict[str, Any]:
    """Las partes de `_toc.yml`, con las lecciones ya escritas, y al final las páginas de consulta."""
    toc = indice(raiz)
    for parte in toc["parts"]:
        parte["chapters"] = [c for c in parte["chapters"] if (raiz / f"{c['file']}.ipynb").exists()]
    consulta = [{"file": "README", "title": "Instalar y empezar"}, {"file": "libro/glosario"}]
    for ruta in [*sorted(raiz.glob("docs/*.md")), *raiz.glob("datos/README.md")]:
        consulta.append({"file": ruta.relative_to(raiz).with_suffix("").as_posix()})
    partes = [parte for parte in toc["parts"] if parte["chapters"]]
    return toc | {"parts": [*partes, {"caption": "Consulta", "chapters": consulta}]}
