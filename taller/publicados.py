"""`publicados`: los cuadernos ya publicados, que cada alumno conserva, sobre el paquete de hoy."""

import subprocess
from collections.abc import Iterator, Mapping, Sequence

import nbformat
import yaml

from agente.interfaces import escribir
from taller import RAIZ
from taller.correctores import con_respuestas, mal_corregidos
from taller.ejecucion import Ejecucion, correr
from taller.errores import Fallo
from taller.ruta import Leccion


def versiones() -> list[str]:
    """Los commits publicados: cada uno da nombre a su carpeta de `tests/publicado`."""
    return sorted(ruta.parent.name for ruta in RAIZ.glob("tests/publicado/*/retrato.json"))


def hay_historia() -> bool:
    """Los cuadernos publicados salen de git: no están en un ZIP ni en un clon superficial."""
    return all(_de_git(version, "_toc.yml") for version in versiones())


def correr_publicados(leccion: Leccion, ajustes: Mapping[str, str] | None = None) -> Iterator[Ejecucion]:
    """La lección publicada, con sus soluciones, y después las variantes que ofrecía."""
    for version in versiones() if leccion.raiz == RAIZ else []:
        if not hay_historia():
            raise Fallo("Hace falta un clon de git con toda la historia: prueba con «git fetch --unshallow».")
        if texto := _de_git(version, f"cuadernos/{leccion.cuaderno.name}"):
            original = nbformat.reads(texto, as_version=4)
            resuelta = correr(leccion, con_respuestas(original, {}, mutar=False), ajustes=ajustes, plazo=3600)
            resuelta.error = resuelta.error or "\n".join(mal_corregidos(resuelta.cuaderno))
            yield resuelta
            for variante in yaml.safe_load(_de_git(version, f"tests/variantes/{leccion.numero}.yaml")) or []:
                yield correr(leccion, original, ajustes=ajustes, parametros=variante, plazo=3600)


def problemas(ejecuciones: Sequence[Ejecucion]) -> list[str]:
    """Las celdas que fallan y las peticiones sin grabar, que el bucle convierte en un evento."""
    sin_grabar = [a.error for e in ejecuciones for a in e.llamadas if a.error and a.fuente == "grabacion"]
    return list(dict.fromkeys([*sin_grabar, *(e.error for e in ejecuciones if e.error)]))


def publicados(lecciones: Sequence[Leccion]) -> int:
    rotas = 0
    for leccion in lecciones:
        hallados = problemas(list(correr_publicados(leccion)))
        escribir(f"{leccion.nombre}: {'; '.join(hallados) or 'bien'}")
        rotas += bool(hallados)
    escribir(f"Funcionan {len(lecciones) - rotas} de {len(lecciones)} lecciones de {', '.join(versiones())}.")
    return 1 if rotas else 0


def _de_git(version: str, ruta: str) -> str:
    try:
        fin = subprocess.run(["git", "show", f"{version}:{ruta}"], cwd=RAIZ, capture_output=True)
    except OSError:
        return ""
    return fin.stdout.decode()
