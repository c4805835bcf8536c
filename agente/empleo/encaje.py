"""Del veredicto de cada requisito al encaje de toda la oferta."""

from collections import Counter
from collections.abc import Sequence

from agente.empleo.reglas import Perfil, cotejar
from agente.empleo.resultados import Valoracion
from agente.empleo.tipos import Cotejo, Encaje, Oferta, Requisito


def valorar(oferta: Oferta, requisitos: Sequence[Requisito], perfil: Perfil) -> Valoracion:
    cotejos = [cotejar(requisito, perfil) for requisito in requisitos]
    return Valoracion(encaje=calcular_encaje(cotejos), requisitos=cotejos)


def contradiccion(encaje: Encaje, cotejos: Sequence[Cotejo]) -> tuple[Encaje, str] | None:
    """Si el encaje que propone un modelo choca con los veredictos, el más cercano que no choca y por qué."""
    exigidos = [cotejo for cotejo in cotejos if cotejo.obligatorio]
    veredictos = {cotejo.veredicto for cotejo in exigidos or cotejos}
    if exigidos and veredictos == {"falta"} and encaje != "bajo":
        return "bajo", "faltan todos los obligatorios"
    if encaje == "alto" and exigidos and "falta" in veredictos:
        return "medio", "falta un obligatorio"
    if encaje == "alto" and exigidos and "cumplido" not in veredictos:
        return "medio", "no consta que se cumpla ningún obligatorio"
    if encaje == "bajo" and veredictos == {"cumplido"} and _del_oficio(exigidos):
        return "medio", "se cumplen todos los obligatorios"
    return None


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
