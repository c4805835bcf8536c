"""`enlaces`: escribe en el README los enlaces que abren el curso en Binder."""

import re
from pathlib import Path

from agente import EntradaInvalida
from agente.interfaces import escribir
from taller import RAIZ
from taller.entorno import ajuste_del_curso
from taller.lecciones.ruta import lecciones
from taller.libro.repositorio import repositorio

_INICIO, _FIN = "<!-- binder -->", "<!-- /binder -->"


def enlaces(url: str | None, raiz: Path = RAIZ) -> int:
    """Van entre dos marcas, que la primera vez se ponen bajo el título. Repetirlo no cambia nada más."""
    publico = repositorio(url or ajuste_del_curso("CURSO_REPOSITORIO"), raiz)
    if publico is None:
        raise EntradaInvalida(
            "El curso no tiene dirección pública, y un enlace sin ella no llevaría a nada. Súbelo a GitHub "
            "o GitLab y repite, o indícala: python curso.py enlaces https://github.com/USUARIO/REPOSITORIO"
        )
    destinos = {x.numero: publico.binder(f"cuadernos/{x.cuaderno.name}") for x in lecciones(raiz)}
    insignia = f"[![Abrir en Binder](https://mybinder.org/badge_logo.svg)]({next(iter(destinos.values()))})"
    sueltas = " ·\n".join(f"[{numero}]({destino})" for numero, destino in destinos.items())
    bloque = f"{_INICIO}\n{insignia}\nO ve directo a una lección, sin instalar nada:\n{sueltas}\n{_FIN}"
    readme = raiz / "README.md"
    texto = readme.read_text(encoding="utf-8")
    texto, cambios = re.subn(f"{_INICIO}.*?{_FIN}", lambda _: bloque, texto, count=1, flags=re.S)
    if not cambios:
        titulo, _, resto = texto.partition("\n")
        texto = f"{titulo}\n\n{bloque}\n{resto}"
    readme.write_text(texto, encoding="utf-8", newline="\n")
    escribir(f"README.md ya enlaza con {publico.url} en Binder. Funcionará si el repositorio es público.")
    return 0
