"""Del veredicto de cada requisito al encaje de toda la oferta."""

from collections.abc import Sequence

from agente.empleo.tipos import Cotejo, Encaje

__all__ = ["calcular_encaje", "zanjados"]


def calcular_encaje(cotejos: Sequence[Cotejo]) -> Encaje:
    """Deciden los obligatorios: `alto` exige pruebas, y un CV que no muestra casi nada es `bajo`."""
    if not cotejos:
        return "sin_datos"
    exigidos = [cotejo for cotejo in cotejos if cotejo.obligatorio]
    if not exigidos:
        return "alto" if any(cotejo.veredicto == "cumplido" for cotejo in cotejos) else "medio"
    cumple, duda, falta = _pesar(exigidos)
    if falta >= cumple + duda or _no_muestra_el_oficio(exigidos):
        return "bajo"
    return "alto" if not falta and cumple >= 2 * duda else "medio"


def _pesar(cotejos: Sequence[Cotejo]) -> tuple[float, float, float]:
    """Cuánto se cumple, se duda y falta. La duda sobre algo que quizá ni se exige pesa la mitad."""
    veredictos = [cotejo.veredicto for cotejo in cotejos]
    duda = sum(1 if cotejo.seguro else 0.5 for cotejo in cotejos if cotejo.veredicto == "dudoso")
    return veredictos.count("cumplido"), duda, veredictos.count("falta")


def _no_muestra_el_oficio(exigidos: Sequence[Cotejo]) -> bool:
    """Tener el título, el idioma y el carné no compensa que falte lo que hay que saber hacer."""
    cumple, duda, falta = _pesar([c for c in exigidos if c.clase not in ("idioma", "titulo", "permiso")])
    casi_nada = duda + falta >= 3 and duda + falta > 3 * cumple
    return casi_nada or (falta >= 2 and falta > cumple)


def zanjados(cotejos: Sequence[Cotejo]) -> tuple[int, int]:
    """Cuántos obligatorios no quedaron en duda, y cuántos hay."""
    veredictos = [cotejo.veredicto for cotejo in cotejos if cotejo.obligatorio]
    return len(veredictos) - veredictos.count("dudoso"), len(veredictos)
