"""Guardar una conexión en `.env` sin perder nada de lo que ya dice."""

import io
import os
from collections.abc import Mapping
from pathlib import Path

from dotenv.parser import parse_stream

from agente._archivos import reemplazar
from agente._errores import EntradaInvalida
from agente.modelo.vivo import texto_del_env

# Las variables con que arrancó el proceso, antes de que ningún panel las cambie.
_HEREDADAS = dict(os.environ)


def guardar_ajustes(ajustes: Mapping[str, str]) -> Path:
    """Van al final. El valor al que sustituyen queda comentado: puede ser la única copia de una clave."""
    for nombre, valor in ajustes.items():
        if _HEREDADAS.get(nombre, valor).strip() != valor:  # una clave de fuera iría a la dirección guardada
            raise EntradaInvalida(
                f"No se ha guardado: tienes una variable de entorno {nombre}, que mandaría sobre .env. "
                "Quítala y abre el curso de nuevo, o conéctate en cada cuaderno."
            )
    ruta = _carpeta() / ".env"
    try:
        ruta.touch(0o600)
        texto = _sin(ajustes, texto_del_env(ruta))
        ruta.chmod(0o600)
        reemplazar(ruta, texto + "".join(f"{nombre}={_citado(v)}\n" for nombre, v in ajustes.items()))
    except OSError as error:
        raise EntradaInvalida(f"No se puede escribir en {ruta}: {error.strerror}.") from error
    return ruta


def _carpeta() -> Path:
    """La más cercana que tenga ya un `.env` o que sea la del curso."""
    aqui = Path.cwd()
    marcas = (carpeta / nombre for carpeta in (aqui, *aqui.parents) for nombre in (".env", ".env.ejemplo"))
    return next((marca.parent for marca in marcas if marca.is_file()), aqui)


def _sin(ajustes: Mapping[str, str], texto: str) -> str:
    lineas = []
    for entrada in parse_stream(io.StringIO(texto, newline=None)):
        suyas = entrada.original.string.splitlines()
        if entrada.key is None or entrada.key not in ajustes:
            lineas += suyas
        elif entrada.value and entrada.value != ajustes[entrada.key]:
            lineas += [f"#{linea}" if linea else "" for linea in suyas]
    return "".join(f"{linea}\n" for linea in lineas)


def _citado(valor: str) -> str:
    return "'" + valor.replace("\\", "\\\\").replace("'", "\\'") + "'"
