"""Reconoce el formato por el contenido y llama al lector que toca."""

import re
import warnings
from collections.abc import Callable
from pathlib import Path

from agente._texto import decodificar
from agente.empleo.archivos.filas import TABLAS, es_tabla, ofertas_de
from agente.empleo.archivos.json_resume import leer_json_resume
from agente.empleo.archivos.limites import (
    EXPORTA,
    MAX_ADJUNTOS,
    MAX_BYTES,
    MB,
    RECORTA,
    SIN_CLAVE,
    comprobar_largo,
    rechazo,
)
from agente.empleo.archivos.tablas import unir_celdas
from agente.empleo.archivos.texto import normalizar

Avisar = Callable[[str], object]

_DOCUMENTOS = ".txt .md .pdf .docx .odt .rtf .html .htm .mhtml .mht .eml .json"
EXTENSIONES = (*_DOCUMENTOS.split(), *TABLAS)

_OFFICE_ANTIGUO = b"\xd0\xcf\x11\xe0"
_IMAGEN = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|RIFF....WEBP|....ftyp", re.S)
_CABECERAS = re.compile(rb"(?:From .*\n)?(?:[\w-]+:.*\n(?:[ \t].*\n)*){2,}")
_DE_CORREO = re.compile(
    rb"^(?:MIME-Version|Content-Type|Message-ID|Received|From:.*@.*\n[\w-]+):", re.I | re.M
)
_HTML = re.compile(
    r"(?:<[?!][^>]*>\s*)*<(?:html|head|body|meta|title|div|section|article|main|table|h1|p|ul)\b", re.I
)


def leer_archivo(ruta: str | Path, *, avisar: Avisar = warnings.warn) -> str:
    """El texto limpio de un CV o una oferta guardados en disco. `avisar` recibe lo que no es seguro."""
    return leer_bytes(abrir(ruta), str(ruta), avisar=avisar)


def abrir(ruta: str | Path) -> bytes:
    nombre = str(ruta)
    try:
        archivo = Path(ruta).expanduser()
        if archivo.is_dir():
            raise rechazo(nombre, "es una carpeta", "Indica un archivo de los que contiene.")
        with archivo.open("rb") as abierto:
            return _comprobar_peso(abierto.read(MAX_BYTES + 1), nombre)
    except (FileNotFoundError, NotADirectoryError, RuntimeError):
        raise rechazo(nombre, "no existe", "Revisa la ruta y el nombre.") from None
    except OSError as error:
        causa = f"el sistema no deja abrirlo ({error.strerror})"
        raise rechazo(nombre, causa, "Revisa sus permisos y ciérralo en otros programas.") from None


def leer_bytes(contenido: bytes, nombre: str, *, avisar: Avisar = warnings.warn) -> str:
    """El texto limpio de un archivo subido o recibido por la entrada estándar."""
    if es_tabla(_comprobar_peso(contenido, nombre), nombre):
        (_, texto), *otras = ofertas_de(contenido, nombre, avisar)
        if otras:
            remedio = (
                "Aquí cabe un solo documento; para una oferta por fila, pasa el archivo a `agente oferta`."
            )
            raise rechazo(nombre, f"es una tabla de {len(otras) + 1} filas", remedio)
        return limpiar_texto(texto, nombre)
    cabeceras = _CABECERAS.match(b"\n".join(contenido[:50_000].splitlines()))
    if cabeceras and _DE_CORREO.search(cabeceras[0]):
        return _terminar(_correo(contenido, nombre, avisar), nombre)
    if re.search(rb"%PDF-\d\.\d", contenido[:1024]):
        from agente.empleo.archivos.pdf import leer_pdf

        return _terminar(leer_pdf(contenido, nombre), nombre)
    if contenido.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        from agente.empleo.archivos.word import leer_documento

        return _terminar(leer_documento(contenido, nombre), nombre)
    _rechazar_otros_formatos(contenido, nombre)
    texto = decodificar(contenido)
    muestra = texto[:5000].rstrip("\0\x1a")
    if len(re.findall("[\0-\x08\x0e-\x1a\ufffd]", muestra)) > max(2, len(muestra) // 50):
        raise rechazo(nombre, "es un archivo binario", f"Valen {', '.join(EXTENSIONES)}.")
    return limpiar_texto(texto, nombre)


def limpiar_texto(texto: str, nombre: str) -> str:
    """Un texto pegado, con la misma limpieza y los mismos límites que un archivo."""
    texto, extension = texto.lstrip("\ufeff \t\r\n"), Path(nombre).suffix.lower()
    if len(texto) <= MAX_BYTES and texto.startswith("{\\rtf"):
        return _terminar(_rtf(texto, nombre), nombre)
    if len(texto) <= MAX_BYTES and (_es_html(texto) or (texto and extension in (".html", ".htm"))):
        from agente.empleo.archivos.pagina import leer_html

        return _terminar(leer_html(texto, nombre), nombre)
    comprobar_largo(len(texto), nombre)
    if texto.startswith("<?xml"):
        raise rechazo(nombre, "es XML", EXPORTA)
    if texto.startswith("```json"):  # copiado de un chat o de un README
        texto = texto.removeprefix("```json").strip().removesuffix("```")
    if re.match(r'(\[\s*)?\{\s*["}]', texto) or (texto and extension == ".json"):
        texto = leer_json_resume(texto, nombre)
    return _terminar(texto, nombre)


def _es_html(texto: str) -> bool:
    """Un Markdown puede abrir con una etiqueta, pero no acaba con otra."""
    return bool(_HTML.match(texto)) and (texto.rstrip().endswith(">") or "<html" in texto[:2000].lower())


def _correo(contenido: bytes, nombre: str, avisar: Avisar) -> str:
    from agente.empleo.archivos.correo import leer_correo

    texto, adjuntos = leer_correo(contenido, nombre)
    for datos, adjunto in adjuntos[:MAX_ADJUNTOS]:
        if datos.startswith((b"%PDF", b"PK", b"{\\rtf")):
            texto += "\n\n" + leer_bytes(datos, f"{nombre}, adjunto {adjunto}", avisar=avisar)
            avisar(f"De «{nombre}» he leído también el adjunto «{adjunto}».")
    return texto


def _rtf(texto: str, nombre: str) -> str:
    from striprtf.striprtf import rtf_to_text

    # La biblioteca no conoce el texto oculto (\\v) ni el borrado, y cierra cada celda con una barra.
    texto = re.sub(r"\{(?:\\\w+ ?)*\\(?:v|deleted)\b[^{}]*\}", "", texto)
    try:
        lineas = rtf_to_text(texto, errors="replace").split("\n")  # type: ignore[no-untyped-call]
    except (ValueError, LookupError, TypeError, OverflowError):
        raise rechazo(nombre, "el RTF está dañado", EXPORTA) from None
    return "\n".join(unir_celdas(linea.split("|" if linea.endswith("|") else "\t")) for linea in lineas)


def _comprobar_peso(contenido: bytes, nombre: str) -> bytes:
    if len(contenido) > MAX_BYTES:
        raise rechazo(nombre, f"es demasiado grande (el límite son {MAX_BYTES // MB} MB)", RECORTA)
    return contenido


def _terminar(texto: str, nombre: str) -> str:
    comprobar_largo(len(texto), nombre)
    limpio = normalizar(texto)
    comprobar_largo(len(limpio), nombre)
    if not any(letra.isalnum() for letra in limpio):
        raise rechazo(nombre, "está vacío", "Comprueba que contiene el texto del CV o de la oferta.")
    if re.fullmatch(r"(?:(?:https?://|www\.)\S+\s*)+", limpio):
        remedio = "Pega el texto de la página, o guárdala desde el navegador y usa ese archivo."
        raise rechazo(nombre, "es solo un enlace, y no entro en internet", remedio)
    return limpio


def _rechazar_otros_formatos(contenido: bytes, nombre: str) -> None:
    if contenido.startswith(_OFFICE_ANTIGUO):
        # Word guarda un DOCX con contraseña dentro del contenedor de los .doc.
        if "EncryptedPackage".encode("utf-16-le") in contenido:
            raise rechazo(nombre, "está cifrado con contraseña", SIN_CLAVE)
        raise rechazo(nombre, "es un documento antiguo de Office (.doc, .xls o .msg)", EXPORTA)
    if _IMAGEN.match(contenido):
        raise rechazo(nombre, "es una imagen, sin texto que leer", EXPORTA)
    if contenido.strip() and nombre.lower().endswith((".pdf", ".docx", ".odt")):
        causa = "está dañado o no es lo que dice su extensión"
        raise rechazo(nombre, causa, f"{EXPORTA} Si es texto, cambia la extensión a .txt.")
