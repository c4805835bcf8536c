"""Cuánto se acepta, y cómo se dice que no."""

from agente import EntradaInvalida

MB = 1024 * 1024
MAX_BYTES = 10 * MB
MAX_CARACTERES = 200_000
MAX_PAGINAS = 30
MAX_ADJUNTOS = 3
MAX_FILAS = 2_000
MAX_DESCOMPRIMIDO = 50 * MB
MAX_DIBUJO = 5 * MB  # las órdenes de dibujo de un PDF, ya descomprimidas y sin contar las imágenes

RECORTA = "Deja solo el CV o la oferta, sin anexos ni imágenes grandes."
EXPORTA = "Expórtalo de nuevo como PDF o DOCX desde el original, o pega su texto."
SIN_CLAVE = "Guarda una copia sin contraseña y usa esa."


def rechazo(nombre: str, causa: str, remedio: str) -> EntradaInvalida:
    """El error de todos los lectores. El nombre lo elige quien sube el archivo: va sin controles."""
    visible = "".join(letra if letra.isprintable() else "?" for letra in nombre[-200:])
    return EntradaInvalida(f"No puedo leer «{visible}»: {causa}. {remedio}")


def comprobar_largo(caracteres: int, nombre: str) -> None:
    """Rechaza un texto que pasa del límite."""
    if caracteres > MAX_CARACTERES:
        raise rechazo(nombre, f"es demasiado largo (el límite son {MAX_CARACTERES} caracteres)", RECORTA)
