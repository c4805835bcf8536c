"""Coteja herramientas, áreas de trabajo y lo que el vocabulario no conoce."""

from agente.empleo.reglas.cv.lineas import Linea
from agente.empleo.reglas.cv.perfil import Perfil
from agente.empleo.reglas.lexico.habilidades import (
    con_vecinos,
    es_herramienta,
    fichas,
    herramientas,
    menciones,
    nombres_de,
    sectores,
)
from agente.empleo.reglas.lexico.idiomas import DISYUNCION
from agente.empleo.reglas.lexico.negacion import afirmados_en, estado
from agente.empleo.reglas.lexico.texto import Trozo
from agente.empleo.reglas.lexico.vocabulario import lista
from agente.empleo.reglas.veredictos.evidencia import (
    Fallo,
    con_alguna_raiz,
    con_habilidad,
    con_sus_palabras,
    la_mejor,
)


def cotejar_saber(cita: Trozo, perfil: Perfil, es_nombre: bool = False) -> Fallo:
    nombres = lo_pedido(cita)
    if lineas := con_habilidad(nombres, perfil):
        return _reserva(cita, nombres, lineas) or _nombrado(cita, nombres, lineas)
    if negadas := _lineas_que_niegan(nombres, perfil):
        return Fallo("falta", "el CV dice que no lo tienes", negadas[0].cita, probado=True)
    # De «alta tensión» solo cuenta «tensión», que no la distingue de la baja.
    comparable = not herramientas(cita) and (
        len(cita.raices()) > 1 or all(len(m.palabras) == 1 for m in menciones(cita))
    )
    if (
        comparable
        and not perfil.con(*(("mencion", nombre) for nombre in nombres))
        and (lineas := con_sus_palabras(cita, perfil))
    ):
        return Fallo(
            "cumplido",
            "el CV lo dice con palabras parecidas",
            la_mejor(lineas),
            probado=es_nombre and not nombres,
        )
    if nombres:
        return ausente(nombres, cita, perfil)
    if lineas := con_alguna_raiz(cita, perfil):
        return Fallo("dudoso", "el CV solo tiene alguna palabra parecida; compruébalo tú", la_mejor(lineas))
    if es_nombre and not cita.buscar("marcas.abiertas"):
        return Fallo("falta", "el CV no lo nombra")
    return Fallo("dudoso", "las reglas no lo encuentran en el CV; compruébalo tú")


def lo_pedido(cita: Trozo) -> set[str]:
    """En «soldadura TIG» no basta con saber soldar; en «un CRM como Salesforce», vale cualquiera."""
    concretas = herramientas(cita)
    vale_el_area = cita.buscar("marcas.abiertas") or {"como", "tipo", "like"} & {*cita.palabras}
    alternativas = len(concretas) == 1 and DISYUNCION.search(cita.plano)
    return (
        {m.etiqueta for m in concretas}
        if concretas and not (vale_el_area or alternativas)
        else nombres_de(cita)
    )


def _lineas_que_niegan(nombres: set[str], perfil: Perfil) -> list[Linea]:
    lineas = perfil.con(*(("mencion", nombre) for nombre in nombres)) if len(nombres) == 1 else []
    return [
        linea for linea in lineas if not nombres & {m.etiqueta for m in afirmados_en(linea.trozo, menciones)}
    ]


def _nombrado(cita: Trozo, nombres: set[str], lineas: list[Linea]) -> Fallo:
    """Una herramienta o las mismas palabras lo prueban; un sinónimo de un área es solo una conjetura."""
    concreta = any(
        es_herramienta(nombre) and nombre in linea.habilidades for linea in lineas for nombre in nombres
    )
    literal = any(nombres & linea.nombradas and cita.raices() <= linea.raices for linea in lineas)
    motivo = (
        "el CV lo nombra"
        if any(nombres & linea.nombradas for linea in lineas)
        else "se deduce de lo que nombra el CV"
    )
    return Fallo("cumplido", motivo, la_mejor(lineas, nombres), probado=concreta or literal)


def _reserva(cita: Trozo, nombres: set[str], lineas: list[Linea]) -> Fallo | None:
    """Por qué no basta que el CV lo nombre."""
    if all(_sin_lograr(linea, nombres) for linea in lineas):
        motivo = "el CV lo da por pendiente o caducado"
    elif cita.buscar("marcas.exigentes") and all(_es_somera(linea, nombres) for linea in lineas):
        motivo = "piden un nivel alto y el CV declara uno básico"
    elif "certifica" in cita.plano and not any("certifi" in linea.trozo.plano for linea in lineas):
        motivo = "el CV lo nombra, pero no la certificación"
    elif not con_su_especialidad(cita, lineas):
        motivo = "el CV muestra el área, pero no esa especialidad"
    else:
        return None
    return Fallo("dudoso", motivo, la_mejor(lineas, nombres))


def con_su_especialidad(cita: Trozo, lineas: list[Linea]) -> bool:
    """«Ventas de maquinaria» pide más que «ventas»: lo que sigue al área también ha de estar en el CV."""
    if herramientas(cita) or DISYUNCION.search(cita.plano) or not menciones(cita):
        return True
    resto = cita.despues(menciones(cita)[0])
    if not resto.raices() or resto.palabras[0] not in lista("marcas.preposiciones"):
        return True
    return any(resto.raices() & linea.raices or nombres_de(resto) & linea.habilidades for linea in lineas)


def _sin_lograr(linea: Linea, nombres: set[str]) -> bool:
    """Si la línea solo nombra la habilidad en un curso o un certificado que hoy no se tiene."""
    return linea.nivel is not None and bool(
        estado(linea.trozo, linea.trozo.buscar("habilidades.sectores", *nombres))
    )


def _es_somera(linea: Linea, nombres: set[str]) -> bool:
    """Si la línea pone «básico» justo al lado de la habilidad."""
    halladas = linea.trozo.buscar("habilidades.sectores", *nombres)
    huecos = [h.hueco(somera) for h in halladas for somera in linea.trozo.buscar("cv.someras")]
    return any(hueco.solo("idiomas.pegamento") and "," not in hueco.plano for hueco in huecos)


def ausente(nombres: set[str], cita: Trozo, perfil: Perfil) -> Fallo:
    """Una herramienta con nombre falta; un saber más amplio, solo si el CV es de otro sector."""
    if any(fichas()[nombre].tipo == "basicas" for nombre in nombres):
        return Fallo("dudoso", "el CV no lo menciona; si lo tienes, añádelo")
    if all(map(es_herramienta, nombres)) and not cita.buscar("marcas.abiertas"):
        return Fallo("falta", "el CV no lo nombra")
    if cercanas := {nombre for nombre in perfil.habilidades if fichas()[nombre].sector in sectores(nombres)}:
        return Fallo(
            "dudoso",
            "el CV no lo nombra, aunque tiene algo cercano",
            la_mejor(con_habilidad(cercanas, perfil)),
        )
    propios = sectores(perfil.habilidades) - {"general"}
    if not any(map(es_herramienta, nombres)) and (not propios or con_vecinos(propios) & sectores(nombres)):
        return Fallo("dudoso", "el CV no lo nombra con esas palabras; compruébalo tú")
    return Fallo("falta", "el CV no lo nombra")
