"""Un correo (.eml) o una página guardada en un solo archivo (.mhtml): los dos son mensajes MIME."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from email import message_from_bytes, policy
from typing import Any

from agente import EntradaInvalida
from agente._texto import decodificar
from agente.empleo.archivos.limites import Ilegible, Notas, leyendo, limitar, palabras
from agente.empleo.archivos.pagina import leer_html

_MAX_ADJUNTOS = 3
_CABECERAS = re.compile(rb"(?:From .*\n)?(?:[\w-]+:.*\n(?:[ \t].*\n)*){2,}")
_DE_CORREO = re.compile(rb"(?im)^(?:MIME-Version|Content-Type|Message-ID|Received|From:.*@.*\n[\w-]+):")
_REENVIO = re.compile(
    r"^[-> ]*(?:(?:forwarded|original) message|mensaje (?:reenviado|original))\W*\n"
    r"|^[> ]*(?:de|from):.*\n(?:[> ]*(?:para|to|cc|fecha|date|enviado(?: el)?|sent|asunto|subject):.*\n){2,}",
    re.I | re.M,
)


def es_correo(contenido: bytes) -> bool:
    cabeceras = _CABECERAS.match(b"\n".join(contenido[:50_000].removeprefix(b"\xef\xbb\xbf").splitlines()))
    return bool(cabeceras and _DE_CORREO.search(cabeceras[0]))


def leer_correo(contenido: bytes, notas: Notas, leer: Callable[[bytes, str, Notas], str]) -> str:
    """El asunto, el cuerpo y los adjuntos que `leer` entienda. Uno ilegible no hace perder lo demás."""
    limitar(max(contenido.count(b"\n"), contenido.count(b"\r")), 200_000, "líneas")
    con_relleno = b"flowed" not in contenido  # un espacio final estropea una cabecera o un «=» de corte
    lineas = [linea.rstrip() if con_relleno else linea for linea in contenido.splitlines()]
    limitar(sum(linea.startswith(b"--") for linea in lineas), 1000, "partes")
    mensaje = message_from_bytes(b"\n".join(lineas).removeprefix(b"\xef\xbb\xbf"), policy=policy.default)
    if "To" not in mensaje and mensaje.get_content_type() == "multipart/related":  # la página y sus marcos
        marcos = [parte for parte in mensaje.walk() if parte.get_content_type() == "text/html"]
        return "\n".join(_cuerpo(parte, notas) for parte in marcos)
    textos, leidos = [re.sub(r"(?i)^(?:(?:re|rv|fwd?): *)+", "", str(mensaje["Subject"] or ""))], 0
    for parte in _partes(mensaje):
        nombre, datos = parte.get_filename() or parte.get_content_type(), parte.get_payload(decode=True)
        if not parte.get_filename() and parte.get_content_subtype() in ("alternative", "html", "plain"):
            textos.append(_REENVIO.sub("", _cuerpo(parte, notas)))
        elif leidos == _MAX_ADJUNTOS or parte.get_content_maintype() == "image" or es_correo(datos):
            notas.omitir("estos adjuntos", nombre)
        else:
            leidos += 1
            try:
                with leyendo(nombre, lambda aviso: notas.avisos.append(f"d{aviso[1:-1]}")) as suyas:
                    limitar(len(texto := leer(datos, nombre, suyas)) + len("\n\n".join(textos)) + 2)
                textos.append(f"\n{texto}")
                notas.avisos.append(f"he leído también el adjunto «{nombre}»")
            except EntradaInvalida as error:
                notas.avisos.append(f"me salto un adjunto. {error}".removesuffix("."))
    return "\n".join(texto.rstrip() for texto in textos)


def _partes(parte: Any) -> Iterator[Any]:
    """Las de un mensaje y las de los que reenvía. Las versiones de un mismo texto cuentan como una."""
    if parte.get_content_type() == "multipart/alternative":
        yield parte
        yield from (hoja for hoja in parte.walk() if hoja.get_filename() and not hoja.is_multipart())
    elif parte.is_multipart():
        yield from (hoja for hija in parte.get_payload() for hoja in _partes(hija))
    else:
        yield parte


def _cuerpo(parte: Any, notas: Notas) -> str:
    if parte.is_multipart():  # vale el HTML, salvo que sea poco más que un «ver en el navegador»
        hojas = [hoja for hoja in parte.walk() if not hoja.get_filename()]
        html, llano = (
            "\n".join(_cuerpo(hoja, notas) for hoja in hojas if hoja.get_content_type() == tipo)
            for tipo in ("text/html", "text/plain")
        )
        sin_enlaces = re.sub(r"http\S+", "", llano)
        texto, otro = (
            (html, sin_enlaces) if len(palabras(html)) > 0.7 * len(palabras(sin_enlaces)) else (llano, html)
        )
        vistas = palabras(texto)
        propias = (linea for linea in otro.splitlines() if palabras(linea) - vistas)
        notas.omitir("lo que solo dice la otra versión del correo", " ".join(propias))
        return texto
    texto = decodificar(parte.get_payload(decode=True)).replace("\r\n", "\n")
    if parte.get_content_subtype() == "html":
        with suppress(Ilegible):
            return leer_html(texto, notas)
        notas.avisos.append("me salto una parte en HTML, vacía o demasiado grande")
        return ""
    limitar(len(texto))
    # Con `format=flowed`, un espacio al final de la línea dice que el párrafo sigue.
    return re.sub(r"(?<!--) \n", " ", texto) if parte.get_param("format") == "flowed" else texto
