"""Del veredicto de cada requisito al encaje de toda la oferta."""

from collections.abc import Sequence

from agente.empleo.reglas import Perfil, cotejar
from agente.empleo.reglas.lexico.texto import Trozo, raices
from agente.empleo.reglas.parecido import parecido
from agente.empleo.resultados import Valoracion
from agente.empleo.tipos import Cotejo, Encaje, Oferta, Requisito

OTRO_OFICIO, MISMO_OFICIO = 0.4, 0.6  # de parecido; entre los dos, no se sabe
POCO_PARECIDO = "La oferta y tu CV tienen pocas palabras en común: parece de otro oficio."


def valorar(oferta: Oferta, requisitos: Sequence[Requisito], perfil: Perfil) -> Valoracion:
    """Los veredictos y el encaje, sin modelo."""
    cotejos, comun = [cotejar(requisito, perfil) for requisito in requisitos], parecido(oferta.texto, perfil)
    encaje = calcular_encaje(cotejos, comun)
    if encaje == "alto" and any(_es_una_duda_seria(cotejo, oferta, perfil) for cotejo in cotejos):
        encaje = "medio"
    motivo = POCO_PARECIDO if comun is not None and comun < OTRO_OFICIO and encaje != "alto" else ""
    return Valoracion(encaje=encaje, requisitos=cotejos, motivo=motivo, parecido=comun)


def _es_una_duda_seria(cotejo: Cotejo, oferta: Oferta, perfil: Perfil) -> bool:
    """Faltaría si fuera seguro que se exige, o es algo del nombre del puesto que el CV ni nombra."""
    if not cotejo.obligatorio or cotejo.veredicto != "dudoso":
        return False
    central = raices(Trozo.de(cotejo.cita)) & raices(Trozo.de(oferta.puesto)) - perfil.raices
    return bool(central) or cotejar(cotejo.model_copy(update={"seguro": True}), perfil).veredicto == "falta"


def calcular_encaje(cotejos: Sequence[Cotejo], parecido: float | None = None) -> Encaje:
    """Deciden los obligatorios: `alto` exige pruebas, y un CV que no muestra casi nada es `bajo`."""
    if not cotejos:
        return "sin_datos"
    ajeno = parecido is not None and parecido < OTRO_OFICIO
    propio = parecido is not None and parecido >= MISMO_OFICIO
    if not (exigidos := [cotejo for cotejo in cotejos if cotejo.obligatorio]):
        return "alto" if _pesar(_del_oficio(cotejos))[0] and not ajeno else "medio"
    cumple, duda, falta = _pesar(exigidos)
    sabe, quiza, no_sabe = _pesar(_del_oficio(exigidos))
    casi_nada = not propio and quiza + no_sabe >= 2 + 2 * sabe
    de_otro_oficio = ajeno and (falta or 0 < quiza >= sabe)
    if falta >= cumple + duda or 2 <= falta > sabe or casi_nada or de_otro_oficio:
        return "bajo"
    con_pruebas = cumple >= duda if propio else cumple >= 2 * duda and (sabe or not quiza)
    return "alto" if con_pruebas and not falta and not ajeno else "medio"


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


def _pesar(cotejos: Sequence[Cotejo]) -> tuple[float, float, float]:
    """Cuánto se cumple, se duda y falta. Lo que quizá ni se exige pesa la mitad."""
    pesos = {"cumplido": 0.0, "dudoso": 0.0, "falta": 0.0}
    for cotejo in cotejos:
        pesos[cotejo.veredicto] += 1 if cotejo.seguro else 0.5
    return pesos["cumplido"], pesos["dudoso"], pesos["falta"]


def _del_oficio(cotejos: Sequence[Cotejo]) -> list[Cotejo]:
    """Tener el título, el idioma y el carné no compensa que falte lo que hay que saber hacer."""
    return [cotejo for cotejo in cotejos if cotejo.clase not in ("idioma", "titulo", "permiso")]


def zanjados(cotejos: Sequence[Cotejo]) -> tuple[int, int]:
    """Cuántos obligatorios no quedaron en duda, y cuántos hay."""
    veredictos = [cotejo.veredicto for cotejo in cotejos if cotejo.obligatorio]
    return len(veredictos) - veredictos.count("dudoso"), len(veredictos)
