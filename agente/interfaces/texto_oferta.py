"""Cómo se dice el informe de una oferta, igual en la terminal, el widget y la web."""

from agente.empleo import Cotejo, Informe

_SIN_OBLIGATORIOS = "La oferta no pone requisitos obligatorios."


def obligatorios(informe: Informe) -> list[list[str]]:
    """Sus citas, en tres listas: los cumplidos, los que faltan y los dudosos."""
    todos = [r for r in informe.requisitos if r.obligatorio]
    return [[r.cita for r in todos if r.veredicto == cual] for cual in ("cumplido", "falta", "dudoso")]


def titular(informe: Informe) -> str:
    """El encaje y su porqué, en una frase."""
    if informe.encaje is None:
        return "Sin veredicto: la ejecución acabó antes de comparar la oferta con el CV."
    if informe.encaje == "sin_datos":
        return "Encaje: sin datos. No se encontró en la oferta ningún requisito que comparar con el CV."
    cumple, falta, duda = obligatorios(informe)
    total = len(cumple + falta + duda)
    frases = [
        f"Encaje: {informe.encaje}.",
        f"Obligatorios cumplidos: {len(cumple)} de {total}." if total else _SIN_OBLIGATORIOS,
        f"Zanjados: {total - len(duda)} de {total}." if duda else "",
        f"Falta: {'; '.join(falta)}." if falta else "",
        f"Por confirmar: {'; '.join(duda)}." if duda else "",
    ]
    return " ".join(filter(None, [*frases, informe.motivo]))


def porque(cotejo: Cotejo) -> str:
    """La línea del CV y, cuando no se explica sola, el motivo."""
    evidente = cotejo.evidencia and cotejo.veredicto == "cumplido" and cotejo.decide == "reglas"
    inferido = any(idioma.inferido for idioma in cotejo.idiomas)
    citas = [f"«{linea}»" for linea in [cotejo.evidencia, *cotejo.mas_evidencia] if linea]
    return " · ".join(filter(None, [*citas, "" if evidente and not inferido else cotejo.motivo]))


def autoria(informe: Informe) -> str:
    """Quién escribió la carta, y qué se ha comprobado de ella."""
    if informe.origen_carta == "modelo":
        return "origen: modelo; el código comprobó nombres y cifras, y el resto solo lo revisó el modelo"
    return "origen: reglas; cita líneas de tu CV"
