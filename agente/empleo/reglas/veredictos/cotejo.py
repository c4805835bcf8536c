"""Decide si un CV cumple un requisito. Lo que no se puede zanjar es «dudoso», nunca «falta»."""

import re

from agente.empleo import cefr
from agente.empleo.reglas.cv.perfil import Perfil
from agente.empleo.reglas.lexico.credenciales import permisos
from agente.empleo.reglas.lexico.fechas import duracion, plazos
from agente.empleo.reglas.lexico.idiomas import declarados
from agente.empleo.reglas.lexico.texto import Trozo
from agente.empleo.reglas.veredictos.credenciales import cotejar_permiso, cotejar_titulo
from agente.empleo.reglas.veredictos.saberes import Fallo, cotejar_experiencia, cotejar_saber
from agente.empleo.tipos import Cotejo, Idioma, Requisito


def cotejar(requisito: Requisito, perfil: Perfil) -> Cotejo:
    """El veredicto, su motivo y la línea del CV en que se apoya."""
    cita = Trozo.de(re.sub(r"\n(?=\w)", " ", requisito.cita))
    if requisito.idiomas:
        fallo = min((_idioma(idioma, perfil) for idioma in requisito.idiomas), key=Fallo.gravedad)
    elif requisito.clase == "experiencia":
        fallo = cotejar_experiencia(cita, Trozo.de(requisito.puesto), meses_pedidos(requisito), perfil)
    elif requisito.clase == "titulo":
        fallo = cotejar_titulo(cita, perfil)
    elif requisito.clase == "permiso" and permisos(cita):
        fallo = cotejar_permiso(cita, perfil)
    else:
        fallo = cotejar_saber(cita, perfil)
    if fallo.veredicto == "falta" and requisito.obligatorio and not requisito.seguro:
        fallo = Fallo("dudoso", f"{fallo.motivo}, pero no está claro que la oferta lo exija", fallo.evidencia)
    return Cotejo(**requisito.model_dump(include=set(Requisito.model_fields)), **fallo._asdict())


def meses_pedidos(requisito: Requisito) -> int:
    """Los meses de experiencia que pide un requisito; cero si no los dice."""
    cita = Trozo.de(requisito.cita.replace("\n", " "))
    es_claro = len(plazos(cita)) == 1 and not cita.hay("marcas.no_es_experiencia")
    return duracion(cita) if requisito.clase == "experiencia" and es_claro else 0


def _idioma(pide: Idioma, perfil: Perfil) -> Fallo:
    tiene = perfil.idiomas.get(pide.codigo)
    es_la_del_cv = pide.codigo == perfil.lengua and bool(perfil.leidas)
    if es_la_del_cv and pide.codigo == "es" and pide.nivel != "C2" and not (tiene and tiene.nivel):
        return Fallo("cumplido", "el CV está en español", max(perfil.lineas, key=len))
    if tiene is None and (es_la_del_cv or (pide.codigo, perfil.lengua) == ("es", "ca")):
        return Fallo("dudoso", "la lengua del CV lo hace probable, pero no da el nivel")
    if tiene is None and any(i.codigo == pide.codigo for x in perfil.leidas for i in declarados(x.trozo)):
        return Fallo("dudoso", "el CV lo nombra entre lo que buscas")
    if tiene is None:
        return Fallo("falta", "el CV no nombra ese idioma")
    if pide.nivel is None:
        return Fallo("cumplido", "la oferta no fija un nivel", tiene.linea)
    if tiene.nivel is None:
        return Fallo("dudoso", "el CV no dice el nivel", tiene.linea)
    motivo = "tienes {} y piden {}".format(*(f"{x.nivel}{' (inferido)' * x.inferido}" for x in (tiene, pide)))
    probado = not (tiene.inferido or pide.inferido)
    if cefr.alcanza(tiene.nivel, pide.nivel):
        return Fallo("cumplido", motivo, tiene.linea, probado)
    a_un_paso = cefr.NIVELES.index(pide.nivel) - cefr.NIVELES.index(tiene.nivel) == 1
    return Fallo("dudoso" if a_un_paso and not probado else "falta", motivo, tiene.linea, probado)
