"""Reconoce el formato por el contenido y llama al lector que toca."""

import re
import warnings
from pathlib import Path

from agente._lectura import CIFRADO, EXPORTA, MAX_BYTES, MB, Avisar, Ilegible, Notas, abrir, leyendo, limitar
from agente._texto import decodificar
from agente.empleo.archivos.correo import es_correo, leer_correo
from agente.empleo.archivos.filas import TABLAS, es_tabla, ofertas_de
from agente.empleo.archivos.json_resume import leer_json_resume
from agente.empleo.archivos.oficina import leer_documento
from agente.empleo.archivos.pagina import es_pagina, leer_html, sin_etiquetas
from agente.empleo.archivos.rtf import leer_rtf
from agente.empleo.archivos.texto import normalizar

_DOCUMENTOS = ".txt .md .pdf .docx .odt .rtf .html .htm .mhtml .mht .eml .json"
EXTENSIONES = (*_DOCUMENTOS.split(), *TABLAS)

_RECHAZOS = {
    # Word guarda un DOCX con contraseña dentro del contenedor de los .doc.
    rb"\xd0\xcf\x11\xe0.*" + "EncryptedPackage".encode("utf-16-le"): CIFRADO,
    rb"\xd0\xcf\x11\xe0": "es un documento antiguo de Office (.doc o .msg). Guárdalo como PDF o DOCX.",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|RIFF....WEBP|....ftyp": "es una imagen. Pega su texto.",
}


def leer_archivo(ruta: str | Path, *, avisar: Avisar = warnings.warn) -> str:
    """El texto limpio de un CV o una oferta guardados en disco. `avisar` recibe lo que no se ha leído."""
    return leer_bytes(abrir(ruta), str(ruta), avisar=avisar)


def leer_bytes(contenido: bytes, nombre: str, *, avisar: Avisar = warnings.warn) -> str:
    """El texto limpio de un archivo subido o recibido por la entrada estándar."""
    with leyendo(nombre, avisar) as notas:
        limitar(len(contenido) / MB, MAX_BYTES // MB, "MB")
        return _terminar(_de_bytes(contenido, nombre, notas), notas)


def limpiar_texto(texto: str, nombre: str, *, avisar: Avisar = warnings.warn) -> str:
    """Un texto pegado, con la misma limpieza y los mismos límites que un archivo."""
    with leyendo(nombre, avisar) as notas:
        limitar(len(texto), MAX_BYTES)
        return _terminar(_de_texto(texto, nombre, notas), notas)


def _de_bytes(contenido: bytes, nombre: str, notas: Notas) -> str:
    if es_correo(contenido):
        return leer_correo(contenido, notas, leer_bytes)
    if es_tabla(contenido, nombre):
        texto, *otras = ofertas_de(contenido, notas).values()
        if otras:
            remedio = "Aquí cabe un solo documento; para una oferta por fila, pásalo a `agente oferta`."
            raise Ilegible(f"es una tabla de {len(otras) + 1} filas. {remedio}")
        return _de_texto(texto, nombre, notas)
    if re.search(rb"%PDF-\d\.\d", contenido[:1024]):
        from agente.empleo.archivos.pdf import leer_pdf  # pdfminer tarda en cargar

        return leer_pdf(contenido, notas)
    if contenido.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return leer_documento(contenido, notas)
    for firma, causa in _RECHAZOS.items():
        if re.match(firma, contenido, re.S):
            raise Ilegible(causa)
    if contenido.strip() and nombre.lower().endswith((".pdf", ".docx", ".odt")):
        raise Ilegible(f"está dañado o no es lo que dice su extensión. {EXPORTA}")
    texto = decodificar(contenido)
    muestra = texto[:5000].rstrip("\0\x1a")
    if len(re.findall("[\0-\x08\x0e-\x1a\ufffd]", muestra)) > max(2, len(muestra) // 50):
        raise Ilegible(f"es un archivo binario. Valen {', '.join(EXTENSIONES)}.")
    return _de_texto(texto, nombre, notas)


def _de_texto(texto: str, nombre: str, notas: Notas) -> str:
    texto, extension = texto.lstrip("\ufeff \t\r\n"), Path(nombre).suffix.lower()
    if texto.startswith("{\\rtf"):
        return leer_rtf(texto, notas)
    if es_pagina(texto) or (texto and extension in (".html", ".htm")):
        return leer_html(texto, notas)
    limitar(len(texto))
    if texto.startswith("<?xml"):
        raise Ilegible("es XML. Pega su texto.")
    if re.match(r'(```json\s*)?(\[\s*)?\{\s*["}]', texto) or (texto and extension == ".json"):
        texto = leer_json_resume(re.sub(r"^```json|```\s*$", "", texto), notas)
    return sin_etiquetas(texto, notas)


def _terminar(texto: str, notas: Notas) -> str:
    limitar(len(texto))
    notas.leido = limpio = normalizar(texto, notas)
    limitar(len(limpio))
    if not any(map(str.isalnum, limpio)):
        raise Ilegible("está vacío. Comprueba que contiene el texto del CV o de la oferta, no su imagen.")
    if re.fullmatch(r"(?:(?:https?://|www\.)\S+\s*)+", limpio):
        raise Ilegible("es solo un enlace, y no entro en internet. Guarda la página, o pega su texto.")
    return limpio
