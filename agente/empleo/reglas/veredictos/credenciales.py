"""Coteja títulos y permisos."""

import re

from agente.empleo.reglas.cv.lineas import Linea
from agente.empleo.reglas.cv.perfil import Perfil
from agente.empleo.reglas.lexico.credenciales import niveles, permisos, ramas, titulos
from agente.empleo.reglas.lexico.texto import DISYUNCION, Trozo, con_contenido
from agente.empleo.reglas.lexico.vocabulario import tabla
from agente.empleo.reglas.veredictos.saberes import INCISO, Fallo

SUPERIORES = 3  # Desde la FP superior, quien tiene el título lo pone en el CV.


def cotejar_titulo(cita: Trozo, perfil: Perfil) -> Fallo:
    """Hace falta el nivel (o uno mayor) y la rama, si la oferta la nombra y no son estudios básicos."""
    pedido = min(niveles(cita), default=0)
    estudios = {linea: linea.nivel for linea in perfil.leidas if linea.nivel is not None}
    valen = [x for x, nivel in estudios.items() if nivel >= pedido and (pedido == 1 or _misma_rama(cita, x))]
    if acabados := [linea for linea in valen if not linea.trozo.hay("cv.sin_acabar")]:
        return Fallo("cumplido", "el CV tiene esos estudios", acabados[0].cita)
    if valen:
        return Fallo("dudoso", "esos estudios figuran sin terminar", valen[0].cita)
    if not (pedido and perfil.estudios) or cita.buscar("marcas.cabezas", "experiencia"):
        return Fallo("dudoso", "las reglas no ven esa formación en el CV; compruébalo tú")
    mayor = max(estudios, key=estudios.__getitem__)
    if estudios[mayor] < pedido:
        return Fallo("falta" if pedido >= SUPERIORES else "dudoso", "tu título es de menos nivel", mayor.cita)
    suyas, pedidas = _familias(*(linea.trozo for linea in estudios)), _familias(cita)
    falta = suyas and pedidas and not suyas & pedidas and not cita.hay("marcas.abiertas")
    return Fallo("falta" if falta else "dudoso", "tienes el nivel, pero en otra rama", mayor.cita)


def _familias(*trozos: Trozo) -> set[str]:
    nombradas = {rama for trozo in trozos for rama in ramas(trozo)}
    return {familia for familia, suyas in tabla("credenciales")["ramas"].items() if nombradas & suyas.keys()}


def _misma_rama(cita: Trozo, estudio: Linea) -> bool:
    if ramas(cita):
        return bool(ramas(cita) & (ramas(estudio.trozo) | _familias(estudio.trozo)))
    genericos = [titulo for titulo in titulos(cita) if not titulo.hallar("ingenier|engineer")]
    return all(p.etiqueta in estudio.palabras or p.pisa(*genericos) for p in con_contenido(cita))


def cotejar_permiso(cita: Trozo, perfil: Perfil) -> Fallo:
    """En «carnets B y C» manda el que peor salga; en «B o C», el que mejor."""
    todos = cita.hallar(r",| [yi] | and ") and not cita.hallar(DISYUNCION)
    fallos = [_permiso(pedido.etiqueta, cita, perfil) for pedido in permisos(cita)]
    return (max if todos else min)(fallos, key=Fallo.gravedad)


def _permiso(pedido: str, cita: Trozo, perfil: Perfil) -> Fallo:
    """Un permiso profesional ausente falta; uno que muchos CV callan, como el B, queda en duda."""
    mayores = {k for k, otros in tabla("credenciales")["incluye"].items() if pedido in otros.split(", ")}
    suyos = [(suyo, linea) for linea in perfil.leidas for suyo in permisos(linea.trozo)]
    fallos = [_vigencia(suyo, linea, cita) for suyo, linea in suyos if suyo.etiqueta == pedido]
    fallos += [_vigencia(p, x, cita) for p, x in suyos if p.etiqueta in mayores and p in x.afirma(permisos)]
    se_calla = Trozo.de(pedido).hay("credenciales.se_callan")
    ausente = Fallo("dudoso" if se_calla else "falta", "el CV no lo menciona; si lo tienes, añádelo")
    return min(fallos, key=Fallo.gravedad, default=ausente)


def _vigencia(permiso: Trozo, linea: Linea, cita: Trozo) -> Fallo:
    if not permiso.pisa(*linea.hechos):
        return Fallo("dudoso", "el CV lo nombra entre lo que buscas", linea.cita)
    if permiso not in linea.afirma(permisos):
        return Fallo("falta", "el CV dice que no lo tienes", linea.cita)
    for estado in linea.trozo.buscar("cv.estados"):
        # Le toca en «CAP, caducado», pero no en «carnet B, CAP caducado» ni en «carnet B, sacándome el C».
        detras = estado.inicio == permiso.fin + 2 and not estado.sigue(" (?:el|la|los|for|the) ")
        if detras or not estado.hueco(permiso).hallar(INCISO):
            falta = estado.etiqueta != "pendiente" and cita.hallar("vigor|vigent|valid")
            return Fallo("falta" if falta else "dudoso", f"el CV lo da por {estado.etiqueta}", linea.cita)
    piden, tiene = (re.search(r"(\d{1,3}) ?h", trozo.plano) for trozo in (cita, linea.trozo))
    if piden and tiene and int(tiene[1]) < int(piden[1]):
        return Fallo("dudoso", "el curso del CV es de menos horas", linea.cita)
    return Fallo("cumplido", "el CV lo acredita", linea.cita)
