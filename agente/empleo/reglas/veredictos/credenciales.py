"""Coteja títulos y permisos."""

import re

from agente.empleo.reglas.cv.lineas import Linea
from agente.empleo.reglas.cv.perfil import Perfil
from agente.empleo.reglas.lexico.credenciales import CLASE, familias, niveles, permisos, ramas, titulos
from agente.empleo.reglas.lexico.negacion import afirmados_en, estado
from agente.empleo.reglas.lexico.texto import DISYUNCION, Trozo
from agente.empleo.reglas.lexico.vocabulario import lista, tabla
from agente.empleo.reglas.veredictos.saberes import Fallo, cotejar_saber

SUPERIORES = 3  # Desde la FP superior, quien tiene el título lo pone en el CV.


def cotejar_titulo(cita: Trozo, perfil: Perfil) -> Fallo:
    """Hace falta el nivel (o uno mayor) y, si la oferta la nombra, la rama."""
    pedido, estudios = min(niveles(cita), default=0), [x for x in perfil.leidas if x.nivel is not None]
    valen = [linea for linea in estudios if (linea.nivel or 0) >= pedido and _misma_rama(cita, linea)]
    if acabados := [linea for linea in valen if not linea.trozo.hay("cv.sin_acabar")]:
        return Fallo("cumplido", "el CV tiene esos estudios", acabados[0].cita)
    if valen:
        return Fallo("dudoso", "esos estudios figuran sin terminar", valen[0].cita)
    mayor = max(estudios, key=lambda linea: linea.nivel or 0, default=None)
    if not (mayor and mayor.nivel and pedido) or cita.buscar("marcas.cabezas", "experiencia"):
        return Fallo("dudoso", "las reglas no ven esa formación en el CV; compruébalo tú")
    if mayor.nivel < pedido:
        falta = pedido >= SUPERIORES
        return Fallo("falta" if falta else "dudoso", "el CV tiene estudios de menos nivel", mayor.cita)
    suyas = {familia for linea in estudios for familia in familias(linea.trozo)}
    falta = bool(suyas and familias(cita)) and not suyas & familias(cita) and not cita.hay("marcas.abiertas")
    return Fallo("falta" if falta else "dudoso", "tienes el nivel, pero en otra rama", mayor.cita)


def _misma_rama(cita: Trozo, estudio: Linea) -> bool:
    """Los estudios básicos no tienen rama."""
    if 1 in niveles(cita):
        return True
    if ramas(cita):
        return bool(ramas(cita) & (ramas(estudio.trozo) | familias(estudio.trozo)))
    genericos = [titulo for titulo in titulos(cita) if not re.search("ingenier|engineer", titulo.plano)]
    return {p.etiqueta for p in cita.con_contenido() if not any(map(p.pisa, genericos))} <= estudio.raices


def cotejar_permiso(cita: Trozo, perfil: Perfil) -> Fallo:
    """En «carnets B y C» manda el que peor salga; en «B o C», el que mejor."""
    if not (pedidos := [permiso.etiqueta for permiso in permisos(cita)]):
        return cotejar_saber(cita, perfil)
    son_clases = all(CLASE.fullmatch(pedido.lower()) for pedido in pedidos)
    todos = son_clases and re.search(r",| [yi] | and ", cita.plano) and not DISYUNCION.search(cita.plano)
    return (max if todos else min)((_permiso(pedido, cita, perfil) for pedido in pedidos), key=Fallo.gravedad)


def _permiso(pedido: str, cita: Trozo, perfil: Perfil) -> Fallo:
    """Un permiso profesional ausente falta; uno que muchos CV callan, como el B, queda en duda."""
    valen = {k for k, otros in tabla("credenciales")["incluye"].items() if pedido in otros.split(", ")}
    suyos = [(suyo, linea) for linea in perfil.leidas for suyo in permisos(linea.trozo)]
    fallos = [_vigencia(permiso, linea, cita) for permiso, linea in suyos if permiso.etiqueta == pedido]
    mayores = (_vigencia(permiso, linea, cita) for permiso, linea in suyos if permiso.etiqueta in valen)
    if fallos := fallos + [fallo for fallo in mayores if fallo.veredicto != "falta"]:
        return min(fallos, key=Fallo.gravedad)
    se_calla = Trozo.de(pedido).palabras[0] in lista("credenciales.se_callan")
    return Fallo("dudoso" if se_calla else "falta", "el CV no lo menciona; si lo tienes, añádelo")


def _vigencia(permiso: Trozo, linea: Linea, cita: Trozo) -> Fallo:
    if permiso not in afirmados_en(linea.trozo, permisos):
        return Fallo("falta", "el CV dice que no lo tienes", linea.cita)
    if como := estado(linea.trozo, [permiso]):
        falta = como != "pendiente" and bool(re.search(r"vigor|vigent|valid", cita.plano))
        return Fallo("falta" if falta else "dudoso", f"el CV lo da por {como}", linea.cita)
    piden, tiene = (re.search(r"(\d{1,3}) ?h", trozo.plano) for trozo in (cita, linea.trozo))
    if piden and tiene and int(tiene[1]) < int(piden[1]):
        return Fallo("dudoso", "el curso del CV es de menos horas", linea.cita)
    return Fallo("cumplido", "el CV lo acredita", linea.cita)
