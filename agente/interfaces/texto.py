"""Cómo se dice cada cosa en pantalla, igual en la terminal, el widget y la web."""

import re
from typing import TYPE_CHECKING

if TYPE_CHECKING:  # sin cargar el SDK, `agente --help` responde al instante
    from agente.empleo import Cotejo, Informe
    from agente.motor import Evento

__all__ = ["describir", "titular"]

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def inofensivo(texto: str) -> str:
    """Sin caracteres de control: lo que escriba un modelo o una oferta no manda sobre la terminal."""
    return _CONTROL.sub("\ufffd", texto.replace("\r\n", "\n"))


def abreviar(texto: str, largo: int) -> str:
    """En una sola línea de `largo` caracteres como mucho."""
    linea = " ".join(texto.split())
    return linea if len(linea) <= largo else linea[: largo - 1] + "…"


def describir(evento: "Evento") -> tuple[str, str, str]:
    """El rótulo de un evento, lo que cuenta y lo que costó."""
    match evento.tipo:
        case "inicio":
            return "FUENTE", evento.fuente, ""
        case "piensa":
            decide = f"pide {', '.join(evento.pide)}" if evento.pide else "responde"
            dice = f" «{abreviar(evento.texto, 120)}»" if evento.pide and evento.texto.strip() else ""
            coste = _coste(f"{evento.tokens_entrada} + {evento.tokens_salida}", evento.temperatura)
            return "PIENSA", f"turno {evento.turno}: {decide}{dice}", coste
        case "actua":
            return "ACTÚA", abreviar(f"{evento.herramienta} {evento.argumentos}", 300), ""
        case "observa":
            coste = "por dentro: " + _coste(str(evento.tokens), evento.temperatura) if evento.tokens else ""
            return "OBSERVA", ("" if evento.ok else "fallo: ") + abreviar(evento.texto, 300), coste
        case "fin":
            turnos = f"{evento.turnos} turno{'' if evento.turnos == 1 else 's'}"
            coste = f"{turnos}, {evento.tokens} tokens" if evento.tokens else ""
            return "FIN", f"{evento.motivo}: {evento.texto.strip()}" if evento.texto else evento.motivo, coste


def _coste(tokens: str, temperatura: float | None) -> str:
    return f"{tokens} tokens, T={'la del modelo' if temperatura is None else format(temperatura, 'g')}"


def titular(informe: "Informe") -> str:
    """El encaje y su porqué, en una frase."""
    from agente.empleo.encaje import zanjados

    if informe.encaje is None:
        return "Sin veredicto: la ejecución acabó antes de comparar la oferta con el CV."
    if informe.encaje == "sin_datos":
        return "Encaje: sin datos. No se encontró en la oferta ningún requisito que comparar con el CV."
    veredictos = [r.veredicto for r in informe.requisitos if r.obligatorio]
    if not veredictos:
        return f"Encaje: {informe.encaje}. La oferta no pone ningún requisito obligatorio."
    cumplidos = f"{veredictos.count('cumplido')} de {len(veredictos)}"
    frase = f"Encaje: {informe.encaje}. Obligatorios cumplidos: {cumplidos}."
    decididos, total = zanjados(informe.requisitos)
    if decididos < total:
        frase += f" Zanjados: {decididos} de {total}."
    for rotulo, veredicto in (("Falta", "falta"), ("Por confirmar", "dudoso")):
        if citas := [r.cita for r in informe.requisitos if r.obligatorio and r.veredicto == veredicto]:
            frase += f" {rotulo}: {'; '.join(citas)}."
    return frase


def porque(cotejo: "Cotejo") -> str:
    """La línea del CV y, cuando no se explica sola, el motivo."""
    evidente = cotejo.evidencia and cotejo.veredicto == "cumplido" and cotejo.decide == "reglas"
    inferido = any(idioma.inferido for idioma in cotejo.idiomas)
    partes = [
        f"«{cotejo.evidencia}»" if cotejo.evidencia else "",
        "" if evidente and not inferido else cotejo.motivo,
    ]
    return " · ".join(parte for parte in partes if parte)


def autoria(informe: "Informe") -> str:
    """Quién escribió la carta."""
    if informe.origen_carta == "modelo":
        return "origen: modelo; ha pasado la revisión"
    return "origen: reglas" + ("" if informe.fuente == "reglas" else "; el modelo no dio un borrador válido")
