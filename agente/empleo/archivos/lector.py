"""Reconoce el formato por el contenido y llama al lector que toca."""

import re
import warnings
from math import ceil
from pathlib import Path

from agente._texto import decodificar
from agente.empleo.archivos.correo import es_correo, leer_correo
from agente.empleo.archivos.filas import TABLAS, es_tabla, ofertas_de
from agente.empleo.archivos.json_resume import leer_json_resume
from agente.empleo.archivos.limites import (
    CIFRADO,
    EXPORTA,
    MAX_BYTES,
    MB,
    Avisar,
    Ilegible,
    Notas,
    leyendo,
    limitar,
)
from agente.empleo.archivos.oficina import leer_documento
from agente.empleo.archivos.pagina import es_pagina, leer_html, sin_etiquetas
from agente.empleo.archivos.rtf import leer_rtf
from agente.empleo.archivos.texto import normalizar

_DOCUMENTOS = ".txt .md .pdf .docx .odt .rtf .html .htm .mhtml .mht .eml .json"
EXTENSIONES = (*_DOCUMENTOS.split(), *TABLAS)

_IMAGEN = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|RIFF....WEBP|....ftyp", re.S)


def leer_archivo(ruta: str | Path, *, avisar: Avisar = warnings.warn) -> str:
    """El texto limpio de un CV o una oferta guardados en disco. `avisar` recibe lo que no se ha leído."""
    return leer_bytes(abrir(ruta), str(ruta), avisar=avisar)


def leer_bytes(contenido: bytes, nombre: str, *, avisar: Avisar = warnings.warn) -> str:
    """El texto limpio de un archivo subido o recibido por la entrada estándar."""
    with leyendo(nombre, avisar) as notas:
        limitar(ceil(len(contenido) / MB), MAX_BYTES // MB, "MB")
        if es_correo(contenido):
            return _terminar(leer_correo(contenido, notas, _de_bytes), notas)
        return _de_bytes(contenido, nombre, notas)


def limpiar_texto(texto: str, nombre: str, *, avisar: Avisar = warnings.warn) -> str:
    """Un texto pegado, con la misma limpieza y los mismos límites que un archivo."""
    with leyendo(nombre, avisar) as notas:
        limitar(len(texto), MAX_BYTES)
        return _terminar(_de_texto(texto, nombre, notas), notas)


def abrir(ruta: str | Path) -> bytes:
    with leyendo(str(ruta), warnings.warn):
        try:
            if (archivo := Path(ruta).expanduser()).is_dir():
                raise Ilegible("es una carpeta", "Indica un archivo de los que contiene.")
            with archivo.open("rb") as abierto:
                return abierto.read(MAX_BYTES + 1)
        except (FileNotFoundError, NotADirectoryError, RuntimeError):
            raise Ilegible("no existe", "Revisa la ruta y el nombre.") from None
        except OSError as error:
            causa = f"el sistema no deja abrirlo ({error.strerror})"
            raise Ilegible(causa, "Revisa sus permisos y ciérralo en otros programas.") from None


def _de_bytes(contenido: bytes, nombre: str, notas: Notas) -> str:
    if es_tabla(contenido, nombre):
        (_, texto), *otras = ofertas_de(contenido, nombre, notas)
        if otras:
            remedio = "Aquí cabe un solo documento; para una oferta por fila, pásalo a `agente oferta`."
            raise Ilegible(f"es una tabla de {len(otras) + 1} filas", remedio)
        texto = _de_texto(texto, nombre, notas)
    elif re.search(rb"%PDF-\d\.\d", contenido[:1024]):
        from agente.empleo.archivos.pdf import leer_pdf  # pdfminer tarda en cargar

        texto = leer_pdf(contenido, notas)
    elif contenido.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        texto = leer_documento(contenido, notas)
    else:
        texto = _de_texto(_como_texto(contenido, nombre), nombre, notas)
    return _terminar(texto, notas)


def _como_texto(contenido: bytes, nombre: str) -> str:
    if contenido.startswith(b"\xd0\xcf\x11\xe0"):
        # Word guarda un DOCX con contraseña dentro del contenedor de los .doc.
        if "EncryptedPackage".encode("utf-16-le") in contenido:
            raise Ilegible(*CIFRADO)
        raise Ilegible("es un documento antiguo de Office (.doc, .xls o .msg)")
    if _IMAGEN.match(contenido):
        raise Ilegible("es una imagen, sin texto que leer")
    if contenido.strip() and nombre.lower().endswith((".pdf", ".docx", ".odt")):
        remedio = f"{EXPORTA} Si es texto, cambia la extensión a .txt."
        raise Ilegible("está dañado o no es lo que dice su extensión", remedio)
    texto = decodificar(contenido)
    muestra = texto[:5000].rstrip("\0\x1a")
    if len(re.findall("[\0-\x08\x0e-\x1a\ufffd]", muestra)) > max(2, len(muestra) // 50):
        raise Ilegible("es un archivo binario", f"Valen {', '.join(EXTENSIONES)}.")
    return texto


def _de_texto(texto: str, nombre: str, notas: Notas) -> str:
    texto, extension = texto.lstrip("\ufeff \t\r\n"), Path(nombre).suffix.lower()
    if texto.startswith("{\\rtf"):
        return leer_rtf(texto, notas)
    if es_pagina(texto) or (texto and extension in (".html", ".htm")):
        return leer_html(texto, notas)
    limitar(len(texto))
    if texto.startswith("<?xml"):
        raise Ilegible("es XML")
    if texto.startswith("```json"):  # copiado de un chat o de un README
        texto = texto.removeprefix("```json").strip().removesuffix("```")
    if re.match(r'(\[\s*)?\{\s*["}]', texto) or (texto and extension == ".json"):
        texto = leer_json_resume(texto, notas)
    return sin_etiquetas(texto, notas)


def _terminar(texto: str, notas: Notas) -> str:
    limitar(len(texto))
    notas.leido = limpio = normalizar(texto)
    limitar(len(limpio))
    if not any(letra.isalnum() for letra in limpio):
        raise Ilegible("está vacío", "Comprueba que contiene el texto del CV o de la oferta, no su imagen.")
    if re.fullmatch(r"(?:(?:https?://|www\.)\S+\s*)+", limpio):
        remedio = "Pega el texto de la página, o guárdala desde el navegador y usa ese archivo."
        raise Ilegible("es solo un enlace, y no entro en internet", remedio)
    return limpio
