"""Un correo (.eml) o una página guardada en un solo archivo (.mhtml): los dos son mensajes MIME."""

import re
from email import message_from_bytes, policy
from email.message import MIMEPart

from agente._texto import decodificar
from agente.empleo.archivos.limites import EXPORTA, rechazo
from agente.empleo.archivos.pagina import leer_html

_REENVIO = re.compile(
    r"^[-> ]*(?:(?:forwarded|original) message|mensaje (?:reenviado|original))\W*\n"
    r"|^[> ]*(?:de|from):.*\n(?:[> ]*(?:para|to|cc|fecha|date|enviado(?: el)?|sent|asunto|subject):.*\n){2,}",
    re.I | re.M,
)


def leer_correo(contenido: bytes, nombre: str) -> tuple[str, list[tuple[bytes, str]]]:
    """El asunto con el cuerpo, y el contenido y el nombre de cada documento adjunto."""
    con_relleno = b"flowed" not in contenido  # un espacio final estropea una cabecera o un «=» de corte
    lineas = [linea.rstrip() if con_relleno else linea for linea in contenido.splitlines()]
    try:
        mensaje = message_from_bytes(b"\n".join(lineas), policy=policy.default)
        cuerpo = mensaje.get_body(("html", "plain"))
        es_pagina = "Snapshot-Content-Location" in mensaje or (mensaje.is_multipart() and "To" not in mensaje)
        asunto = re.sub(r"(?i)^(?:(?:re|rv|fwd?): *)+", "", str(mensaje["Subject"] or ""))
        adjuntos = [(_bytes(parte), parte.get_filename() or "") for parte in mensaje.walk()]
    except Exception as error:  # una cabecera rota falla de muchas maneras dentro de `email`
        raise rechazo(nombre, "el correo está dañado", EXPORTA) from error
    texto = _texto(cuerpo) if cuerpo else ""
    if cuerpo and cuerpo.get_content_subtype() == "html" and texto.strip():
        texto = leer_html(texto, nombre)
    texto = texto if es_pagina else f"{asunto}\n{_REENVIO.sub('', texto)}"
    return texto, [a for a in adjuntos if a[1].lower().endswith((".pdf", ".docx", ".odt", ".rtf"))]


def _bytes(parte: MIMEPart) -> bytes:
    carga = parte.get_payload(decode=True)
    return carga if isinstance(carga, bytes) else b""


def _texto(parte: MIMEPart) -> str:
    texto = decodificar(_bytes(parte)).replace("\r\n", "\n")
    # Con `format=flowed`, un espacio al final de la línea dice que el párrafo sigue.
    return re.sub(r"(?<!--) \n", " ", texto) if parte.get_param("format") == "flowed" else texto
