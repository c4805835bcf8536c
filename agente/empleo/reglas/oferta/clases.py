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
COMUN = re.compile(r"[^kw]*(?:[aeo]s?|[cst]ion|d|[aeo]r|[ai]l|z|ing|ment|y|ics|sis|ness|ship)")


def clase_de(trozo: Trozo) -> Clase | None:
    """La primera que le cuadra; ninguna si es una actitud, una condición, una ventaja o un idioma."""
    ruido, tipos = sin_finalidad(trozo).etiquetas("marcas.ruido"), {c.etiqueta for c in cabezas(trozo)}
    se_aprendera = any(trozo.antes(nombre).hay("marcas.futuro") for nombre in menciones(trozo)[:1])
    if "ventaja" in ruido or se_aprendera or trozo.hay("idiomas.examenes"):
        return None
    con_anos = 0 < (duracion(trozo) or 0) <= PLAZO_MAXIMO and not trozo.hay("marcas.no_es_experiencia")
    if con_anos and (Cabeza.EXPERIENCIA in tipos or not (ruido or tipos & {"permiso", "titulo"})):
        return "experiencia"
    if titulos(trozo):
        return "titulo"
    if permisos(trozo) and Cabeza.EXPERIENCIA not in tipos:
        return "permiso"
    if herramientas(trozo):
        return "habilidad"
    if Cabeza.EXPERIENCIA in tipos:
        sin_tema = trozo.buscar("cv.unidades") and not trozo.raices()  # Un portal deja «años de experiencia».
        return None if duracion(trozo) or sin_tema or (ruido and not menciones(trozo)) else "experiencia"
    if ruido or trozo.hay("idiomas.nombres") or DINERO.search(trozo.plano):
        return "habilidad" if ruido and menciones(trozo) and Cabeza.SABER in tipos else None
    return _por_su_forma(trozo, tipos) if trozo.raices() or menciones(trozo) else None


def _por_su_forma(trozo: Trozo, tipos: set[str]) -> Clase:
    if tipos & {Cabeza.PERMISO, Cabeza.TITULO}:
        return "permiso" if Cabeza.PERMISO in tipos else "titulo"
    # Un área nombrada de paso, en una frase sobre otra cosa, no es lo que se pide.
    protagonista = Cabeza.SABER in tipos or len(trozo.raices()) <= 4
    return "habilidad" if (menciones(trozo) and protagonista) or _es_nombre_propio(trozo) else "otro"


def _es_nombre_propio(trozo: Trozo) -> bool:
    """Una sola palabra escrita como un programa o una norma que el vocabulario no conoce."""
    palabra, *otras = trozo.con_contenido()
    if otras or palabra.cita.islower() or not palabra.cita.isascii():
        return False
    if palabra.cita.isupper():  # Una sigla, salvo que todo lo de alrededor grite también.
        return palabra.largo <= 6 and sum(map(str.islower, palabra.entorno(20).cita)) > 8
    return not palabra.cita.istitle() or not COMUN.fullmatch(palabra.plano)
