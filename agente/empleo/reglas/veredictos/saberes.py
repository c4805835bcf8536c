"""Coteja herramientas, áreas de trabajo y lo que el vocabulario no conoce."""

import re

from agente.empleo.reglas.cv.lineas import Linea
from agente.empleo.reglas.cv.perfil import Perfil
from agente.empleo.reglas.lexico.habilidades import de_otro_sector, es_herramienta, fichas, menciones
from agente.empleo.reglas.lexico.negacion import afirmados_en, estado
from agente.empleo.reglas.lexico.texto import DISYUNCION, Trozo
from agente.empleo.reglas.veredictos.evidencia import Fallo, con_sus_palabras, la_mejor


def cotejar_saber(cita: Trozo, perfil: Perfil, es_nombre: bool) -> Fallo:
    if not (nombres := lo_pedido(cita)):
        return _desconocido(cita, perfil, es_nombre)
    if not (lineas := perfil.con("habilidad", *nombres)):
        return ausente(nombres, cita, perfil)
    if motivo := _reserva(cita, nombres, lineas):
        return Fallo("dudoso", motivo, la_mejor(lineas, nombres))
    # Una herramienta o las mismas palabras lo prueban; un sinónimo de un área es solo una conjetura.
    directas = [linea for linea in lineas if nombres & linea.nombradas]
    probado = any(map(es_herramienta, nombres & perfil.habilidades))
    probado |= any(cita.raices() <= linea.raices for linea in directas)
    motivo = "el CV lo nombra" if directas else "se deduce de lo que nombra el CV"
    return Fallo("cumplido", motivo, la_mejor(lineas, nombres), probado)


def lo_pedido(cita: Trozo) -> set[str]:
    """En «soldadura TIG» no basta con saber soldar; en «un CRM como Salesforce», vale cualquiera."""
    todas = menciones(cita)
    concretas = {mencion.etiqueta for mencion in todas if es_herramienta(mencion.etiqueta)}
    vale_el_area = cita.hay("marcas.abiertas") or {"como", "tipo", "like"} & {*cita.palabras}
    alternativas = len(concretas) == 1 and DISYUNCION.search(todas[0].unir(todas[-1]).plano)
    return concretas if concretas and not (vale_el_area or alternativas) else {m.etiqueta for m in todas}


def _desconocido(cita: Trozo, perfil: Perfil, es_nombre: bool) -> Fallo:
    """Una sola palabra en común no basta, salvo que sea un nombre propio o un «manejo de X»."""
    concreta = es_nombre or len(cita.raices()) > 1 or cita.hay("marcas.cabezas")
    if concreta and (lineas := con_sus_palabras(cita, perfil)):
        return Fallo("cumplido", "el CV lo dice con esas palabras", la_mejor(lineas), probado=es_nombre)
    if lineas := perfil.con("raiz", *cita.raices()):
        return Fallo("dudoso", "el CV solo tiene alguna palabra parecida; compruébalo tú", la_mejor(lineas))
    if es_nombre and not cita.hay("marcas.abiertas"):
        return Fallo("falta", "el CV no lo nombra")
    return Fallo("dudoso", "las reglas no lo encuentran en el CV; compruébalo tú")


def _reserva(cita: Trozo, nombres: set[str], lineas: list[Linea]) -> str:
    """Por qué no basta que el CV lo nombre."""
    sitios = {linea: linea.trozo.buscar("habilidades.sectores", *nombres) for linea in lineas}
    if all(linea.nivel is not None and estado(linea.trozo, suyos) for linea, suyos in sitios.items()):
        return "el CV lo da por pendiente o caducado"
    if cita.hay("marcas.exigentes") and all(_es_somera(linea, suyos) for linea, suyos in sitios.items()):
        return "piden un nivel alto y el CV declara uno básico"
    if "certifica" in cita.plano and not any("certifi" in linea.trozo.plano for linea in lineas):
        return "el CV lo nombra, pero no la certificación"
    return sin_su_especialidad(cita, lineas)


def _es_somera(linea: Linea, sitios: list[Trozo]) -> bool:
    """Si la línea pone «básico» justo al lado de la habilidad."""
    huecos = [sitio.hueco(somera) for sitio in sitios for somera in linea.trozo.buscar("cv.someras")]
    return any(hueco.solo("idiomas.pegamento") and "," not in hueco.plano for hueco in huecos)


def sin_su_especialidad(cita: Trozo, lineas: list[Linea]) -> str:
    """«Ventas de maquinaria» pide más que «ventas»: lo que sigue al área también ha de estar en el CV."""
    if not menciones(cita) or any(map(es_herramienta, lo_pedido(cita))) or DISYUNCION.search(cita.plano):
        return ""
    faltan = lo_pedido(cita).difference(*(linea.habilidades for linea in lineas))
    if {"y", "e", "and"} & {*cita.palabras} and faltan:
        return "el CV solo muestra una parte"
    resto = cita.despues(menciones(cita)[0])
    acota = resto.raices() and re.match(r" (?:del?|al?|en|con|of|in) ", resto.plano)
    consta = any(resto.raices() & linea.raices or lo_pedido(resto) & linea.habilidades for linea in lineas)
    return "el CV muestra el área, pero no esa especialidad" if acota and not consta else ""


def ausente(nombres: set[str], cita: Trozo, perfil: Perfil) -> Fallo:
    """Una herramienta con nombre falta; un saber más amplio, solo si el CV es de otro sector."""
    for linea in perfil.con("mencion", *nombres) if len(nombres) == 1 else []:
        if not nombres & {mencion.etiqueta for mencion in afirmados_en(linea.trozo, menciones)}:
            return Fallo("falta", "el CV dice que no lo tienes", linea.cita, probado=True)
    tipos, sectores = {fichas()[n].tipo for n in nombres}, {fichas()[n].sector for n in nombres}
    if "basicas" in tipos:
        return Fallo("dudoso", "el CV no lo menciona; si lo tienes, añádelo")
    if tipos != {"herramientas"} or cita.hay("marcas.abiertas"):
        cercanas = (nombre for nombre in perfil.habilidades if fichas()[nombre].sector in sectores)
        if lineas := perfil.con("habilidad", *cercanas):
            return Fallo("dudoso", "el CV no lo nombra, aunque tiene algo cercano", la_mejor(lineas))
    if tipos == {"areas"} and not de_otro_sector(nombres, perfil.habilidades):
        return Fallo("dudoso", "el CV no lo nombra con esas palabras; compruébalo tú")
    return Fallo("falta", "el CV no lo nombra")
