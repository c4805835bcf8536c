"""Cómo se dice el informe de una oferta, igual en la terminal, el widget y la web."""

from agente.empleo import Cotejo, Informe
from agente.empleo.encaje import zanjados


def titular(informe: Informe) -> str:
    """El encaje y su porqué, en una frase."""
    if informe.encaje is None:
        return "Sin veredicto: la ejecución acabó antes de comparar la oferta con el CV."
    if informe.encaje == "sin_datos":
        return "Encaje: sin datos. No se encontró en la oferta ningún requisito que comparar con el CV."
    veredictos = [r.veredicto for r in informe.requisitos if r.obligatorio]
    if not veredictos:
        return (
            f"Encaje: {informe.encaje}. La oferta no pone requisitos obligatorios. {informe.motivo}".strip()
        )
    cumplidos = f"{veredictos.count('cumplido')} de {len(veredictos)}"
    frase = f"Encaje: {informe.encaje}. Obligatorios cumplidos: {cumplidos}."
    decididos, total = zanjados(informe.requisitos)
    if decididos < total:
        frase += f" Zanjados: {decididos} de {total}."
    for rotulo, veredicto in (("Falta", "falta"), ("Por confirmar", "dudoso")):
        if citas := [r.cita for r in informe.requisitos if r.obligatorio and r.veredicto == veredicto]:
            frase += f" {rotulo}: {'; '.join(citas)}."
    return f"{frase} {informe.motivo}".strip()


def porque(cotejo: Cotejo) -> str:
    """La línea del CV y, cuando no se explica sola, el motivo."""
    evidente = cotejo.evidencia and cotejo.veredicto == "cumplido" and cotejo.decide == "reglas"
    inferido = any(idioma.inferido for idioma in cotejo.idiomas)
    partes = [
        *(f"«{linea}»" for linea in [cotejo.evidencia, *cotejo.mas_evidencia] if linea),
        "" if evidente and not inferido else cotejo.motivo,
    ]
    return " · ".join(parte for parte in partes if parte)


def autoria(informe: Informe) -> str:
    """Quién escribió la carta, y qué se ha comprobado de ella."""
    if informe.origen_carta == "modelo":
        return "origen: modelo; el código comprobó nombres y cifras, y el resto solo lo revisó el modelo"
    return "origen: reglas; cita líneas de tu CV"
