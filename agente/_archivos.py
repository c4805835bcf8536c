"""Guardar sin perder lo que había."""

import os
import shutil
from pathlib import Path
from secrets import token_hex


def reemplazar(ruta: Path, texto: str) -> None:
    """Escribe al lado y renombra: ni una interrupción ni un disco lleno dejan el archivo a medias."""
    datos = texto.encode("utf-8", "backslashreplace")
    if ruta.exists() and not ruta.is_file():  # /dev/stdout o una tubería: no hay nada que conservar
        ruta.write_bytes(datos)
        return
    ruta = ruta.resolve()  # un enlace sigue siendo un enlace
    provisional = ruta.with_name(f".{token_hex(8)}.tmp")
    try:
        with provisional.open("xb") as archivo:
            if ruta.exists():
                shutil.copymode(ruta, provisional)
            archivo.write(datos)
            archivo.flush()
            os.fsync(archivo.fileno())
        provisional.replace(ruta)
    except OSError as error:  # el nombre del provisional no le dice nada a nadie
        raise OSError(error.errno, error.strerror, str(ruta)) from None
    finally:
        provisional.unlink(missing_ok=True)
