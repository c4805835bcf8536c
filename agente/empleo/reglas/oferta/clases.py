"""Decide qué clase de requisito sería un trozo de la oferta."""

import re

from agente.empleo.reglas.lexico.credenciales import permisos, titulos
from agente.empleo.reglas.lexico.fechas import duracion
from agente.empleo.reglas.lexico.habilidades import herramientas, menciones
from agente.empleo.reglas.lexico.texto import Trozo
from agente.empleo.reglas.oferta.citas import sin_finalidad
from agente.empleo.reglas.oferta.senales import Cabeza, cabezas
from agente.empleo.tipos import Clase

PLAZO_MAXIMO = 180  # Más de quince años es una edad, o la antigüedad de la empresa.
DINERO = re.compile(r"[€$£¤]")
TERMINACION_COMUN = re.compile(r"(?:[aeo]s?|[cs]ion|d|[aeo]r|al|il|z|ing|ment|y|tion|ics|sis|ness|ship)$")


def clase_de(trozo: Trozo) -> Clase | None:
    """La primera que le cuadra; ninguna si es una actitud, una condición, una ventaja o un idioma."""
    ruido = sin_finalidad(trozo).etiquetas("marcas.ruido")
    if "ventaja" in ruido or trozo.buscar("idiomas.examenes") or _se_aprendera(trozo):
        return None
    if _pide_anos(trozo, bool(ruido)):
        return "experiencia"
    if titulos(trozo):
        return "titulo"
    if permisos(trozo) and not cabezas(trozo, Cabeza.EXPERIENCIA):
        return "permiso"
    if herramientas(trozo):
        return "habilidad"
    if cabezas(trozo, Cabeza.EXPERIENCIA):
        sin_tema = trozo.buscar("cv.unidades") and not trozo.raices()  # Un portal deja «años de experiencia».
        return None if duracion(trozo) or sin_tema or (ruido and not menciones(trozo)) else "experiencia"
    if trozo.buscar("idiomas.nombres") or DINERO.search(trozo.plano):
        return None
    if ruido:
        return "habilidad" if menciones(trozo) and cabezas(trozo, Cabeza.SABER) else None
    return _sin_senales(trozo)


def _se_aprendera(trozo: Trozo) -> bool:
    return any(trozo.antes(nombre).buscar("marcas.futuro") for nombre in menciones(trozo)[:1])


def _pide_anos(trozo: Trozo, con_ruido: bool) -> bool:
    if not 0 < (duracion(trozo) or 0) <= PLAZO_MAXIMO or trozo.buscar("marcas.no_es_experiencia"):
        return False
    de_otra_cosa = con_ruido or cabezas(trozo, Cabeza.PERMISO, Cabeza.TITULO)
    return bool(cabezas(trozo, Cabeza.EXPERIENCIA)) or not de_otra_cosa


def _sin_senales(trozo: Trozo) -> Clase | None:
    if cabezas(trozo, Cabeza.PERMISO):  # «Los carnés pertinentes» no dice cuál.
        return "permiso" if trozo.raices() else None
    if not trozo.raices() and not menciones(trozo) or cabezas(trozo, Cabeza.IDIOMA) and not trozo.raices():
        return None
    if cabezas(trozo, Cabeza.TITULO):
        return "titulo"
    # Un área nombrada de paso, en una frase sobre otra cosa, no es lo que se pide.
    protagonista = cabezas(trozo, Cabeza.SABER) or len(trozo.raices()) <= 4
    return "habilidad" if (menciones(trozo) and protagonista) or es_nombre_propio(trozo) else "otro"


def es_nombre_propio(trozo: Trozo) -> bool:
    """Una sola palabra escrita como un programa o una norma que el vocabulario no conoce."""
    utiles = [palabra for palabra in trozo.sueltas() if palabra.raices()]
    if len(utiles) != 1 or utiles[0].cita.islower():
        return False
    palabra = utiles[0]
    if palabra.cita.isupper():  # Una sigla, salvo que todo lo de alrededor grite también.
        entorno = trozo.entre(max(0, palabra.inicio - 20), min(palabra.fin + 20, len(trozo.texto.plano)))
        return palabra.largo <= 5 and sum(map(str.islower, entorno.cita)) > 8
    return (
        not palabra.cita.istitle()
        or not TERMINACION_COMUN.search(palabra.etiqueta)
        or bool(re.search("[kw]", palabra.etiqueta))
    )
