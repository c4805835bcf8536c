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
        return "alto" if _pesar(_del_oficio(cotejos))[0] else "medio"
    cumple, duda, falta = _pesar(exigidos)
    if falta >= cumple + duda or _no_muestra_el_oficio(exigidos):
        return "bajo"
    return "alto" if not falta and cumple >= 2 * duda else "medio"


def _pesar(cotejos: Sequence[Cotejo]) -> tuple[float, float, float]:
    """Cuánto se cumple, se duda y falta. Lo que quizá ni se exige pesa la mitad."""
    pesos = {"cumplido": 0.0, "dudoso": 0.0, "falta": 0.0}
    for cotejo in cotejos:
        pesos[cotejo.veredicto] += 1 if cotejo.seguro else 0.5
    return pesos["cumplido"], pesos["dudoso"], pesos["falta"]


def _del_oficio(cotejos: Sequence[Cotejo]) -> list[Cotejo]:
    return [cotejo for cotejo in cotejos if cotejo.clase not in ("idioma", "titulo", "permiso")]


def _no_muestra_el_oficio(exigidos: Sequence[Cotejo]) -> bool:
    """Tener el título, el idioma y el carné no compensa que falte lo que hay que saber hacer."""
    cumple, duda, falta = _pesar(_del_oficio(exigidos))
    de_otro_oficio = any(
        c.clase == "experiencia" and c.veredicto == "falta" and not (c.evidencia or c.probado)
        for c in exigidos
    )
    casi_nada = duda + falta >= 2 + 2 * cumple or (de_otro_oficio and not cumple)
    return casi_nada or (falta >= 2 and falta > cumple)


def zanjados(cotejos: Sequence[Cotejo]) -> tuple[int, int]:
    """Cuántos obligatorios no quedaron en duda, y cuántos hay."""
    veredictos = [cotejo.veredicto for cotejo in cotejos if cotejo.obligatorio]
    return len(veredictos) - veredictos.count("dudoso"), len(veredictos)
