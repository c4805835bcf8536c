"""Un correo (.eml) o una página guardada en un solo archivo (.mhtml): los dos son mensajes MIME."""

import re
from collections.abc import Callable
from email import message_from_bytes, policy
from typing import Any

from agente import EntradaInvalida
from agente._lectura import Ilegible, Notas, leyendo, limitar, palabras
from agente._texto import decodificar
from agente.empleo.archivos.pagina import leer_html

_MAX_ADJUNTOS = 3
_CABECERAS = re.compile(rb"(?:From .*\n)?(?:[\w-]+:.*\n(?:[ \t].*\n)*){2,}")
_DE_CORREO = re.compile(rb"(?im)^(?:MIME-Version|Content-Type|Message-ID|Received|From:.*@.*\n[\w-]+):")


def es_correo(contenido: bytes) -> bool:
    cabeceras = _CABECERAS.match(b"\n".join(contenido[:50_000].removeprefix(b"\xef\xbb\xbf").splitlines()))
    return bool(cabeceras and _DE_CORREO.search(cabeceras[0]))


def leer_correo(contenido: bytes, notas: Notas, leer: Callable[..., str]) -> str:
    """El asunto, el cuerpo y los adjuntos que `leer` entienda. Uno ilegible no hace perder lo demás."""
    limitar(max(map(contenido.count, b"\r\n")), 200_000, "líneas")
    lineas = contenido.removeprefix(b"\xef\xbb\xbf").splitlines()
    limitar(sum(linea.startswith(b"--") for linea in lineas), 1000, "partes")
    if b"flowed" not in contenido:  # un espacio final estropea una cabecera o un «=» de corte
        lineas = [linea.rstrip() for linea in lineas]
    mensaje: Any = message_from_bytes(b"\n".join(lineas), policy=policy.default)
    if "To" not in mensaje and mensaje.get_content_type() == "multipart/related":  # la página y sus marcos
        return _cuerpo(mensaje, notas)
    asuntos = (re.sub(r"(?i)^(?:(?:re|rv|fwd?): *)+", "", p["Subject"] or "") for p in mensaje.walk())
    texto, leidos = "\n".join([*filter(None, dict.fromkeys(asuntos)), _cuerpo(mensaje, notas)]), 0
    for parte in filter(_es_adjunto, mensaje.walk()):
        nombre, datos = parte.get_filename() or parte.get_content_type(), parte.get_payload(decode=True)
        if leidos == _MAX_ADJUNTOS or parte.get_content_maintype() == "image" or es_correo(datos):
            notas.omitir("estos adjuntos", nombre)
            continue
        leidos += 1
        try:
            adjunto = leer(datos, nombre, avisar=lambda aviso: notas.avisos.append(f"d{aviso[1:-1]}"))
            with leyendo(nombre, print):
                limitar(len(con_adjunto := f"{texto.rstrip()}\n\n{adjunto}"))
            texto = con_adjunto
            notas.avisos.append(f"he leído también el adjunto «{nombre}»")
        except EntradaInvalida as error:
            notas.avisos.append(f"me salto un adjunto. {error}".removesuffix("."))
    return texto


def _es_adjunto(parte: Any) -> bool:
    es_cuerpo = parte.get_content_subtype().endswith(("html", "plain")) and not parte.get_filename()
    return not (es_cuerpo or parte.is_multipart())


def _cuerpo(parte: Any, notas: Notas) -> str:
    """El texto de un mensaje y el de los que reenvía."""
    if parte.is_multipart():
        textos = [_cuerpo(hija, notas) for hija in parte.get_payload() if not _es_adjunto(hija)]
        if parte.get_content_subtype() != "alternative":
            return "\n".join(texto.rstrip() for texto in textos)
        # Vale la última versión, que es la de HTML, salvo que sea poco más que un «ver en el navegador».
        llano, html = re.sub(r"http\S+", "", "\n".join(textos[:-1])), "".join(textos[-1:])
        texto, otro = (html, llano) if len(palabras(html)) > 0.7 * len(palabras(llano)) else (llano, html)
        vistas = palabras(texto)
        propias = (linea for linea in otro.splitlines() if palabras(linea) - vistas)
        notas.omitir("lo que solo dice la otra versión del correo", *propias)
        return texto
    texto = "" if _es_adjunto(parte) else decodificar(parte.get_payload(decode=True)).replace("\r\n", "\n")
    if parte.get_content_subtype().endswith("html"):
        try:
            return leer_html(texto, notas)
        except Ilegible:
            notas.avisos.append("me salto una parte en HTML, vacía o demasiado grande")
            return ""
    limitar(len(texto))
    # Con `format=flowed`, un espacio al final de la línea dice que el párrafo sigue.
    return re.sub(r"(?<!--) \n", " ", texto) if parte.get_param("format") == "flowed" else texto
