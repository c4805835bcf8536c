"""Del veredicto de cada requisito al encaje de toda la oferta."""

from collections.abc import Sequence

from agente.empleo.tipos import Cotejo, Encaje

__all__ = ["calcular_encaje", "zanjados"]


def calcular_encaje(cotejos: Sequence[Cotejo]) -> Encaje:
    """Solo cuentan los obligatorios: lo que «se valora» nunca baja el encaje."""
    if not cotejos:
        return "sin_datos"
    veredictos = [cotejo.veredicto for cotejo in cotejos if cotejo.obligatorio]
    faltan, dudosos = veredictos.count("falta"), veredictos.count("dudoso")
    if faltan and 2 * faltan >= len(veredictos):
        return "bajo"
    if not faltan and 3 * dudosos <= len(veredictos):
        return "alto"
    return "medio"


def zanjados(cotejos: Sequence[Cotejo]) -> tuple[int, int]:
    """Cuántos obligatorios no quedaron en duda, y cuántos hay."""
    veredictos = [cotejo.veredicto for cotejo in cotejos if cotejo.obligatorio]
    return len(veredictos) - veredictos.count("dudoso"), len(veredictos)
