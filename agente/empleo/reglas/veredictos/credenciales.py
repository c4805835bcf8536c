"""Coteja títulos y permisos."""

import re

from agente.empleo.reglas.cv.lineas import Linea
from agente.empleo.reglas.cv.perfil import Perfil
from agente.empleo.reglas.lexico.credenciales import CLASE, familias, niveles, permisos, ramas, titulos
from agente.empleo.reglas.lexico.habilidades import de_otro_sector, nombres_de
from agente.empleo.reglas.lexico.negacion import afirmados_en, estado
from agente.empleo.reglas.lexico.texto import DISYUNCION, Trozo
from agente.empleo.reglas.lexico.vocabulario import lista, tabla
from agente.empleo.reglas.veredictos.evidencia import Fallo, con_sus_palabras, la_mejor

SUPERIORES = 3  # Desde la FP superior, quien tiene el título lo pone en el CV.
CUALQUIER_INGENIERIA = re.compile(r"\b(?:ingenieria|engineering)s?\s*(?:$|[,/]|o |or )")


def cotejar_titulo(cita: Trozo, perfil: Perfil) -> Fallo:
    """Hace falta el nivel (o uno mayor) y, si la oferta la nombra, la rama."""
    pedido, estudios = min(niveles(cita), default=0), perfil.con("tema", "estudios")
    bastan = [linea for linea in estudios if (linea.nivel or 0) >= pedido]
    de_la_rama = [linea for linea in bastan if _misma_rama(cita, linea)]
    if acabados := [linea for linea in de_la_rama if not linea.trozo.hay("cv.sin_acabar")]:
        probado = not _rama(cita) or bool(pedido and ramas(cita) & ramas(acabados[0].trozo))
        return Fallo("cumplido", "el CV tiene esos estudios", acabados[0].cita, probado)
    if de_la_rama:
        return Fallo("dudoso", "esos estudios figuran sin terminar", de_la_rama[0].cita)
    if not any(linea.nivel for linea in estudios):
        return Fallo("dudoso", "el CV no dice qué estudios tienes")
    if not pedido or cita.buscar("marcas.cabezas", "experiencia"):
        return Fallo("dudoso", "el CV no nombra esa formación; puede valer otra o la experiencia")
    return _otro_titulo(cita, pedido, estudios, perfil)


def _otro_titulo(cita: Trozo, pedido: int, estudios: list[Linea], perfil: Perfil) -> Fallo:
    """El CV tiene estudios, pero no esos: falta si son claramente de otra rama o de menos nivel."""
    mayor, abierta = max(estudios, key=lambda linea: linea.nivel or 0), cita.hay("marcas.abiertas")
    afin = any(familias(cita) & familias(linea.trozo) for linea in estudios)
    ajena = bool(familias(cita)) and not afin
    ajena &= not nombres_de(cita) or de_otro_sector(nombres_de(cita), perfil.habilidades)
    if (mayor.nivel or 0) >= pedido:
        falta = ajena and not abierta and any(familias(linea.trozo) for linea in estudios)
        return Fallo("falta" if falta else "dudoso", "tienes el nivel, pero en otra rama", mayor.cita)
    falta = not (abierta and afin) if pedido >= SUPERIORES else ajena
    probado = pedido >= SUPERIORES and not abierta
    return Fallo("falta" if falta else "dudoso", "el CV tiene estudios de menos nivel", mayor.cita, probado)


def _rama(cita: Trozo) -> set[str]:
    """Las raíces que dicen de qué es el título; ninguna en los estudios básicos, que no la tienen."""
    propias = cita.raices().difference(*(titulo.raices() for titulo in titulos(cita))) | ramas(cita)
    return set() if 1 in niveles(cita) else propias | {*CUALQUIER_INGENIERIA.findall(cita.plano)}


def _misma_rama(cita: Trozo, estudio: Linea) -> bool:
    if CUALQUIER_INGENIERIA.search(cita.plano) and re.search("ingenier|engineer", estudio.trozo.plano):
        return True
    if ramas(cita):
        return bool(ramas(cita) & (ramas(estudio.trozo) | familias(estudio.trozo)))
    pedidas = _rama(cita)
    return 3 * len(pedidas & estudio.raices) >= 2 * len(pedidas) or bool(nombres_de(cita) & estudio.nombradas)


def cotejar_permiso(cita: Trozo, perfil: Perfil) -> Fallo:
    """En «carnets B y C» manda el que peor salga; en «B o C», el que mejor."""
    if not (pedidos := [permiso.etiqueta for permiso in permisos(cita)]):
        linea = la_mejor(con_sus_palabras(cita, perfil))
        return Fallo("cumplido", "el CV lo nombra", linea) if linea else Fallo("dudoso", "el CV no lo nombra")
    son_clases = all(CLASE.fullmatch(pedido.lower()) for pedido in pedidos)
    todos = son_clases and re.search(r",| [yi] | and ", cita.plano) and not DISYUNCION.search(cita.plano)
    return (max if todos else min)((_permiso(pedido, cita, perfil) for pedido in pedidos), key=Fallo.gravedad)


def _permiso(pedido: str, cita: Trozo, perfil: Perfil) -> Fallo:
    """Un permiso profesional ausente falta; uno que muchos CV callan, como el B, queda en duda."""
    valen = {k for k, otros in tabla("credenciales")["incluye"].items() if pedido in otros.split(", ")}
    suyos = [(suyo, linea) for linea in perfil.con("tema", "permisos") for suyo in permisos(linea.trozo)]
    fallos = [_vigencia(permiso, linea, cita) for permiso, linea in suyos if permiso.etiqueta == pedido]
    mayores = (_vigencia(permiso, linea, cita) for permiso, linea in suyos if permiso.etiqueta in valen)
    if fallos := fallos + [fallo for fallo in mayores if fallo.veredicto != "falta"]:
        return min(fallos, key=Fallo.gravedad)
    if oficio := perfil.con("habilidad", *nombres_de(cita)):
        return Fallo("dudoso", "el CV muestra el oficio, pero no el carné", la_mejor(oficio))
    if Trozo.de(pedido).palabras[0] in lista("credenciales.se_callan"):
        return Fallo("dudoso", "el CV no lo menciona; si lo tienes, añádelo")
    return Fallo("falta", "el CV no lo menciona")


def _vigencia(permiso: Trozo, linea: Linea, cita: Trozo) -> Fallo:
    if permiso not in afirmados_en(linea.trozo, permisos):
        return Fallo("falta", "el CV dice que no lo tienes", linea.cita, probado=True)
    if como := estado(linea.trozo, [permiso]):
        falta = como != "pendiente" and bool(re.search(r"vigor|vigent|valid", cita.plano))
        return Fallo("falta" if falta else "dudoso", f"el CV lo da por {como}", linea.cita, probado=falta)
    piden, tiene = (re.search(r"(\d{1,3}) ?h", trozo.plano) for trozo in (cita, linea.trozo))
    if piden and tiene and int(tiene[1]) < int(piden[1]):
        return Fallo("dudoso", "el curso del CV es de menos horas", linea.cita)
    return Fallo("cumplido", "el CV lo acredita", linea.cita, probado=True)
