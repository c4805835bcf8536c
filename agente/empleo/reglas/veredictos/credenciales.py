"""Coteja títulos y permisos."""

import re

from agente.empleo.reglas.cv.lineas import Linea
from agente.empleo.reglas.cv.perfil import Perfil
from agente.empleo.reglas.lexico.credenciales import CLASE, familias, niveles, permisos, titulos
from agente.empleo.reglas.lexico.habilidades import nombres_de, sectores
from agente.empleo.reglas.lexico.idiomas import DISYUNCION
from agente.empleo.reglas.lexico.negacion import afirmados_en, estado
from agente.empleo.reglas.lexico.texto import Trozo
from agente.empleo.reglas.lexico.vocabulario import lista, tabla
from agente.empleo.reglas.veredictos.evidencia import Fallo, con_habilidad, con_sus_palabras, la_mejor

SUPERIORES = 3  # Desde la FP superior, quien tiene el título lo pone en el CV.
CUALQUIER_INGENIERIA = re.compile(r"\b(?:ingenieria|engineering)s?\s*(?:$|[,/]|o |or )")


def cotejar_titulo(cita: Trozo, perfil: Perfil) -> Fallo:
    """Hace falta el nivel (o uno mayor) y, si la oferta la nombra, la rama."""
    pedido, estudios = min(niveles(cita), default=0), perfil.con(("tema", "estudios"))
    bastan = [linea for linea in estudios if (linea.nivel or 0) >= pedido]
    de_la_rama = [linea for linea in bastan if _misma_rama(cita, linea)]
    if acabados := [linea for linea in de_la_rama if not linea.trozo.buscar("cv.sin_acabar")]:
        return Fallo("cumplido", "el CV tiene esos estudios", acabados[0].cita, probado=not _rama(cita))
    if de_la_rama:
        return Fallo("dudoso", "esos estudios figuran sin terminar", de_la_rama[0].cita)
    if not any(linea.nivel for linea in estudios):
        return Fallo("dudoso", "el CV no dice qué estudios tienes")
    if not pedido or cita.buscar("marcas.cabezas", "experiencia"):
        return Fallo("dudoso", "el CV no nombra esa formación; puede valer otra o la experiencia")
    mayor = max(estudios, key=lambda linea: linea.nivel or 0).cita
    afin = any(familias(cita) & familias(linea.trozo) for linea in estudios)
    cercano = afin or bool(sectores(nombres_de(cita)) & sectores(perfil.habilidades) - {"general"})
    abierta = bool(cita.buscar("marcas.abiertas"))
    if bastan and (abierta or cercano or not familias(cita) or not any(familias(x.trozo) for x in bastan)):
        return Fallo("dudoso", "tienes el nivel, pero la rama no es la que nombra", bastan[0].cita)
    if bastan:
        return Fallo("falta", "los estudios del CV son de otra rama", mayor)
    falta = not (abierta and afin) if pedido >= SUPERIORES else bool(familias(cita)) and not cercano
    motivo = "los estudios del CV son de un nivel inferior"
    return Fallo(
        "falta" if falta else "dudoso", motivo, mayor, probado=falta and pedido >= SUPERIORES and not abierta
    )


def _rama(cita: Trozo) -> set[str]:
    """Las raíces que dicen de qué es el título; ninguna en los estudios básicos, que no la tienen."""
    del_nivel = {raiz for titulo in titulos(cita) for raiz in titulo.raices()}
    return (
        set()
        if 1 in niveles(cita)
        else (cita.raices() - del_nivel)
        | cita.etiquetas("credenciales.ramas")
        | {*CUALQUIER_INGENIERIA.findall(cita.plano)}
    )


def _misma_rama(cita: Trozo, estudio: Linea) -> bool:
    if CUALQUIER_INGENIERIA.search(cita.plano) and re.search("ingenier|engineer", estudio.trozo.plano):
        return True
    if ramas := cita.etiquetas("credenciales.ramas"):
        return bool(ramas & (estudio.trozo.etiquetas("credenciales.ramas") | familias(estudio.trozo)))
    pedidas = _rama(cita)
    return 3 * len(pedidas & estudio.raices) >= 2 * len(pedidas) or bool(nombres_de(cita) & estudio.nombradas)


def cotejar_permiso(cita: Trozo, perfil: Perfil) -> Fallo:
    """En «carnets B y C» manda el que peor salga; en «B o C», el que mejor."""
    if not (pedidos := [permiso.etiqueta for permiso in permisos(cita)]):
        lineas = con_sus_palabras(cita, perfil)
        return (
            Fallo("cumplido", "el CV lo nombra", lineas[0].cita)
            if lineas
            else Fallo("dudoso", "el CV no lo nombra")
        )
    son_clases = all(CLASE.fullmatch(pedido.lower()) for pedido in pedidos)
    todos = son_clases and re.search(r",| [yi] | and ", cita.plano) and not DISYUNCION.search(cita.plano)
    return (max if todos else min)(
        (_permiso(pedido, cita, perfil) for pedido in pedidos), key=lambda f: f.gravedad
    )


def _permiso(pedido: str, cita: Trozo, perfil: Perfil) -> Fallo:
    """Un permiso profesional ausente falta; uno que muchos CV callan, como el B, queda en duda."""
    valen = {pedido} | {
        mayor for mayor, otros in tabla("credenciales")["incluye"].items() if pedido in otros.split(", ")
    }
    fallos = [
        _vigencia(permiso, linea, cita)
        for linea in perfil.con(("tema", "permisos"))
        for permiso in permisos(linea.trozo)
        if permiso.etiqueta == pedido
        or (permiso.etiqueta in valen and permiso in afirmados_en(linea.trozo, permisos))
    ]
    if fallos:
        return min(fallos, key=lambda fallo: fallo.gravedad)
    if oficio := con_habilidad(nombres_de(cita), perfil):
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
