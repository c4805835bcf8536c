"""Guardar una conexión en `.env` sin tocar sus demás ajustes."""

import io
import os
from collections.abc import Mapping
from pathlib import Path

from dotenv.parser import parse_stream

from agente._archivos import reemplazar
from agente._errores import EntradaInvalida
from agente._texto import decodificar
from agente.modelo.vivo import HEREDADAS, OPENAI, apunta_a


def guardar_ajustes(ajustes: Mapping[str, str]) -> Path:
    """Van al final. Del valor al que sustituyen no queda copia: puede ser una clave."""
    mandan = {} if ajustes.get("AGENTE_MODELO") == "" else dict(HEREDADAS)  # desconectar nunca se niega
    if mandan.get("OPENAI_API_KEY") and not apunta_a(mandan, ajustes.get("OPENAI_BASE_URL") or OPENAI):
        del mandan["OPENAI_API_KEY"]  # es para otro servidor, así que no estorba
    for nombre, valor in ajustes.items():
        if mandan.get(nombre, valor).strip() != valor:
            raise EntradaInvalida(
                f"No se ha guardado: tienes una variable de entorno {nombre}, que mandaría sobre .env. "
                "Quítala y abre el curso de nuevo, o conéctate en cada cuaderno."
            )
    ruta = _carpeta() / ".env"
    try:
        ruta.touch(0o600)
        texto = _sin(ajustes, decodificar(ruta.read_bytes()))
        ruta.chmod(0o600)
        reemplazar(ruta, texto + "".join(f"{nombre}={_citado(v)}\n" for nombre, v in ajustes.items()))
    except OSError as error:
        raise EntradaInvalida(f"No se puede escribir en {ruta}: {error.strerror}.") from error
    return ruta


def volver_a_lo_guardado() -> None:
    """Deshace `configurar`, que taparía en este proceso lo que se guarde después desde otro."""
    for nombre in ("AGENTE_MODELO", "OPENAI_BASE_URL", "OPENAI_API_KEY", "AGENTE_API"):
        os.environ.pop(nombre, None)
        if nombre in HEREDADAS:
            os.environ[nombre] = HEREDADAS[nombre]


def _carpeta() -> Path:
    """La más cercana que tenga ya un `.env` o que sea la del curso."""
    aqui = Path.cwd()
    marcas = (carpeta / nombre for carpeta in (aqui, *aqui.parents) for nombre in (".env", ".env.ejemplo"))
    return next((marca.parent for marca in marcas if marca.is_file()), aqui)


def _sin(ajustes: Mapping[str, str], texto: str) -> str:
    """El texto sin esos ajustes, ni las copias comentadas que dejaba este mismo panel."""
    entradas = parse_stream(io.StringIO(texto, newline=None))
    lineas = [linea for e in entradas if e.key not in ajustes for linea in e.original.string.splitlines()]
    copias = tuple(f"#{nombre}='" for nombre in ajustes)
    return "".join(f"{linea}\n" for linea in lineas if not linea.startswith(copias))


def _citado(valor: str) -> str:
    return "'" + valor.replace("\\", "\\\\").replace("'", "\\'") + "'"
