"""Cómo se dice cada cosa en pantalla, igual en la terminal, el widget y la web."""

import re
from importlib import import_module
from typing import TYPE_CHECKING, Any

from agente._errores import EntradaInvalida, ErrorClaro

if TYPE_CHECKING:  # curso.py importa esto antes de instalar nada
    from agente.interfaces.turno import Nota, Suceso
    from agente.motor import Evento

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def inofensivo(texto: str) -> str:
    """Sin caracteres de control: lo que escriba un modelo o un documento no manda sobre la terminal."""
    return _CONTROL.sub("\ufffd", texto.replace("\r\n", "\n"))


def exigir_utf8(texto: str, que: str) -> str:
    if re.search("[\ud800-\udfff]", texto):  # así llegan los bytes de otra codificación
        raise EntradaInvalida(f"{que} no está en UTF-8: revisa su codificación.")
    return texto


def abreviar(texto: str, largo: int) -> str:
    """En una sola línea de `largo` caracteres como mucho."""
    linea = " ".join(texto.split())
    return linea if len(linea) <= largo else linea[: largo - 1] + "…"


def describir(evento: "Evento | Nota") -> tuple[str, str, str]:
    """El rótulo de un evento, lo que cuenta y lo que costó."""
    match evento.tipo:
        case "inicio":
            return "FUENTE", evento.fuente, ""
        case "piensa":
            decide = f"pide {', '.join(evento.pide)}" if evento.pide else "responde"
            dice = f" «{abreviar(evento.texto, 120)}»" if evento.pide and evento.texto.strip() else ""
            coste = _coste(f"{evento.tokens_entrada} + {evento.tokens_salida}", evento.temperatura)
            omitido = f" · {evento.omitido}" if evento.omitido else ""
            return "PIENSA", f"turno {evento.turno}: {decide}{dice}{omitido}", coste
        case "actua":
            return "ACTÚA", abreviar(f"{evento.herramienta} {evento.argumentos}", 300), ""
        case "observa":
            coste = "por dentro: " + _coste(str(evento.tokens), evento.temperatura) if evento.tokens else ""
            return "OBSERVA", ("" if evento.ok else "fallo: ") + abreviar(evento.texto, 300), coste
        case "fin":
            turnos = f"{evento.turnos} turno{'' if evento.turnos == 1 else 's'}"
            coste = f"{turnos}, {evento.tokens} tokens" if evento.tokens else ""
            return "FIN", f"{evento.motivo}: {evento.texto.strip()}" if evento.texto else evento.motivo, coste
        case _:
            return evento.tipo.upper(), evento.texto, ""


def tropieza(suceso: "Suceso") -> bool:
    """Si es un final que hay que explicar: ni la respuesta del modelo ni una pausa en la compuerta."""
    return suceso.tipo == "fin" and suceso.motivo not in ("terminado", "pausa")


def imprevisto(evento: "Suceso") -> str:
    """La excepción de una herramienta, con el texto que al modelo no se le da. Vacío si no la hubo."""
    fallo = evento.detalle if evento.tipo == "observa" and not evento.ok else {}
    clase = "" if "propuesta" in fallo else f"{fallo.get('detalle')}: "  # una escritura ya la trae
    return abreviar(f"La herramienta lanzó {clase}{fallo['causa']}", 300) if fallo.get("causa") else ""


def explicar(error: BaseException) -> str:
    return str(error) if isinstance(error, ErrorClaro) else f"{type(error).__name__}: {error}"


def _coste(tokens: str, temperatura: float | None) -> str:
    return f"{tokens} tokens, T={'la del modelo' if temperatura is None else format(temperatura, 'g')}"


def __getattr__(nombre: str) -> Any:
    """`titular` es del ejemplo de empleo, que solo se carga si alguien lo pide."""
    if nombre == "titular":
        return import_module("agente.interfaces.texto_oferta").titular
    raise AttributeError(f"{__name__} no tiene «{nombre}».")
