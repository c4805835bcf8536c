"""Decide si un CV cumple un requisito. Lo que no se puede zanjar es «dudoso», nunca «falta»."""

from collections.abc import Sequence
from itertools import pairwise

from agente.empleo import cefr
from agente.empleo.reglas.credenciales import cotejar_permiso, cotejar_titulo, es_afin
from agente.empleo.reglas.evidencia import (
    DE_MEJOR_A_PEOR,
    Fallo,
    con_habilidad,
    con_palabras,
    la_mejor,
    raices_afirmadas,
)
from agente.empleo.reglas.fechas import contar_meses, duracion, en_palabras
from agente.empleo.reglas.habilidades import (
    afirmadas,
    con_implicadas,
    con_vecinos,
    es_herramienta,
    fichas,
    menciones,
    nombres_de,
    sectores,
)
from agente.empleo.reglas.idiomas import DISYUNCION
from agente.empleo.reglas.negacion import estado
from agente.empleo.reglas.perfil import Empleo, Linea, Perfil
from agente.empleo.reglas.texto import Trozo
from agente.empleo.tipos import Cotejo, Idioma, Requisito


def cotejar(requisito: Requisito, perfil: Perfil, empleos: Sequence[Empleo] | None = None) -> Cotejo:
    """El veredicto sobre un requisito, con su motivo y la línea del CV en que se apoya."""
    cita = Trozo.de(requisito.cita.replace("\n", " "))
    if requisito.idiomas:
        fallos = [_idioma(idioma, perfil) for idioma in requisito.idiomas]
        fallo = min(fallos, key=lambda f: (DE_MEJOR_A_PEOR.index(f.veredicto), f.evidencia is None))
        fallo = fallo._replace(probado=fallo.veredicto != "dudoso")
    elif empleos is not None and (pedidos := meses_pedidos(requisito)):
        meses = contar_meses(empleo.periodo for empleo in empleos)
        motivo = f"el CV suma {en_palabras(meses)} y piden {en_palabras(pedidos)}"
        fallo = Fallo(
            "cumplido" if meses >= pedidos else "falta", motivo, next((e.titulo for e in empleos), None)
        )
    elif requisito.clase == "experiencia":
        fallo = _experiencia(cita, Trozo.de(requisito.puesto), perfil)
    elif requisito.clase == "titulo":
        fallo = cotejar_titulo(cita, perfil)
    elif requisito.clase == "permiso":
        fallo = cotejar_permiso(cita, perfil)
    else:
        fallo = _habilidad(cita, perfil, con_nombre=requisito.clase == "habilidad")
    return Cotejo(**requisito.model_dump(include=set(Requisito.model_fields)), **fallo._asdict())


def meses_pedidos(requisito: Requisito) -> int | None:
    """Los meses de experiencia que pide un requisito, si los dice."""
    return duracion(Trozo.de(requisito.cita)) if requisito.clase == "experiencia" else None


def _idioma(pide: Idioma, perfil: Perfil) -> Fallo:
    tiene = perfil.idiomas.get(pide.codigo)
    if (tiene is None or tiene.nivel is None) and pide.codigo == perfil.lengua and perfil.leidas:
        if pide.codigo == "es" and pide.nivel != "C2":
            return Fallo(
                "cumplido", "el CV está escrito en español", tiene.linea if tiene else la_mejor(perfil.leidas)
            )
        if tiene is None:
            return Fallo("dudoso", "el CV está escrito en ese idioma, pero no da el nivel")
    if tiene is None:
        if (pide.codigo, perfil.lengua) == ("es", "ca"):
            return Fallo("dudoso", "el CV, escrito en catalán, no nombra el español")
        return Fallo("falta", "el CV no nombra ese idioma")
    if pide.nivel is None:
        return Fallo("cumplido", "la oferta no fija un nivel", tiene.linea)
    if tiene.nivel is None:
        return Fallo("dudoso", "el CV no dice el nivel", tiene.linea)
    niveles = [f"{idioma.nivel}{' (inferido)' * idioma.inferido}" for idioma in (tiene, pide)]
    motivo = "tienes {} y piden {}".format(*niveles)
    if cefr.alcanza(tiene.nivel, pide.nivel):
        return Fallo("cumplido", motivo, tiene.linea)
    a_un_paso = cefr.NIVELES.index(pide.nivel) - cefr.NIVELES.index(tiene.nivel) == 1
    return Fallo(
        "dudoso" if a_un_paso and (tiene.inferido or pide.inferido) else "falta", motivo, tiene.linea
    )


def _habilidad(cita: Trozo, perfil: Perfil, con_nombre: bool) -> Fallo:
    nombres = _lo_concreto(cita)
    if lineas := con_habilidad(nombres, perfil):
        if all(_sin_lograr(linea, nombres) for linea in lineas):
            return Fallo("dudoso", "el CV lo da por pendiente o caducado", lineas[0].cita)
        nombrada = any(nombres & linea.nombradas for linea in lineas)
        if cita.buscar("marcas.exigentes") and all(_es_somera(linea, nombres) for linea in lineas):
            return Fallo("dudoso", "piden un nivel alto y el CV declara uno básico", lineas[0].cita)
        if "certifica" in cita.plano and not any("certifi" in linea.trozo.plano for linea in lineas):
            return Fallo("dudoso", "el CV lo nombra, pero no la certificación", la_mejor(lineas, nombres))
        motivo = "el CV lo nombra" if nombrada else "se deduce de lo que nombra el CV"
        return Fallo("cumplido", motivo, la_mejor(lineas, nombres), probado=True)
    # De «alta tensión» solo cuenta «tensión», que no la distingue de la baja.
    a_medias = len(cita.raices()) == 1 and any(len(mencion.palabras) > 1 for mencion in menciones(cita))
    comparable = not a_medias and not any(map(es_herramienta, nombres))
    if comparable and (lineas := con_palabras(cita.raices(), perfil, 0.66)):
        return Fallo("cumplido", "el CV lo dice con palabras parecidas", la_mejor(lineas))
    if not nombres:
        if con_nombre and not cita.buscar("marcas.abiertas"):
            return Fallo("falta", "el CV no lo nombra")
        return Fallo("dudoso", "las reglas no lo encuentran en el CV; compruébalo tú")
    return _ausente(nombres, cita, perfil)


def _lo_concreto(cita: Trozo) -> set[str]:
    """En «soldadura TIG» no basta con saber soldar; en «un CRM como Salesforce», vale cualquiera."""
    nombres = nombres_de(cita)
    for area, herramienta in pairwise(menciones(cita)):
        pegada = area.hueco(herramienta).plano.strip() in ("", "con", "en", "amb", "with")
        concreta = es_herramienta(herramienta.etiqueta) and not es_herramienta(area.etiqueta)
        if pegada and concreta and not cita.buscar("marcas.abiertas"):
            nombres.discard(area.etiqueta)
    return nombres


def _sin_lograr(linea: Linea, nombres: set[str]) -> bool:
    """Si la línea solo nombra la habilidad en un curso o un certificado que hoy no se tiene."""
    es_titulo = linea.seccion == "estudios" or linea.trozo.buscar("marcas.cabezas", "titulo")
    return bool(es_titulo and estado(linea.trozo, linea.trozo.buscar("habilidades.sectores", *nombres)))


def _es_somera(linea: Linea, nombres: set[str]) -> bool:
    """Si la línea pone «básico» justo al lado de la habilidad."""
    halladas = linea.trozo.buscar("habilidades.sectores", *nombres)
    huecos = [h.hueco(somera) for h in halladas for somera in linea.trozo.buscar("cv.someras")]
    return any(hueco.solo("idiomas.pegamento") and "," not in hueco.plano for hueco in huecos)


def _ausente(nombres: set[str], cita: Trozo, perfil: Perfil) -> Fallo:
    """Una herramienta con nombre falta; un saber más amplio, solo si el CV es de otro sector."""
    if any(fichas()[nombre].tipo == "basicas" for nombre in nombres):
        return Fallo("dudoso", "el CV no lo menciona; si lo tienes, añádelo")
    cercanas = [linea for linea in perfil.leidas if sectores(nombres) & sectores(linea.nombradas)]
    if cercanas and (cita.buscar("marcas.abiertas") or not all(map(es_herramienta, nombres))):
        return Fallo("dudoso", "el CV no lo nombra, aunque tiene algo cercano", la_mejor(cercanas))
    propios = sectores(perfil.habilidades) - {"general"}
    if not any(map(es_herramienta, nombres)) and (not propios or con_vecinos(propios) & sectores(nombres)):
        return Fallo("dudoso", "el CV no lo nombra con esas palabras; compruébalo tú")
    return Fallo("falta", "el CV no lo nombra")


def _experiencia(cita: Trozo, puesto: Trozo, perfil: Perfil) -> Fallo:
    """Solo cuentan los empleos que muestran lo pedido o, si no se dice en qué, los del mismo oficio."""
    plazo = duracion(cita)
    tema = cita if cita.raices() or nombres_de(cita) else puesto
    nombres = nombres_de(tema)
    if tema is cita:
        nombres = set(filter(es_herramienta, nombres)) or nombres
    lineas = con_habilidad(nombres, perfil) if nombres else con_palabras(tema.raices(), perfil, 0.6)
    if not nombres and not tema.raices():
        lineas = [empleo.lineas[0] for empleo in perfil.empleos]
        la_nombran = [linea for linea in perfil.leidas if linea.trozo.buscar("marcas.cabezas", "experiencia")]
        lineas += la_nombran[1:]
        lineas += [linea for linea in perfil.leidas if duracion(linea.trozo)]
    lineas = [linea for linea in lineas if linea.seccion != "estudios"] or lineas
    if not lineas:
        if nombres and tema is cita:
            return _ausente(nombres, cita, perfil)
        oficio = {nombre for nombre in nombres if not es_herramienta(nombre)}
        if (
            oficio
            and (plazo or len(cita.palabras) > 2)
            and _ausente(oficio, cita, perfil).veredicto == "falta"
        ):
            return Fallo("falta", "los empleos del CV son de otro oficio")
        if plazo and perfil.empleos and perfil.meses + max(12, plazo // 5) < plazo:
            return Fallo("falta", f"todos los empleos del CV suman {en_palabras(perfil.meses)}")
        return Fallo("dudoso", "ningún empleo del CV parece de ese tipo")
    if plazo:
        return _contar(plazo, lineas, perfil, del_puesto=tema is not cita and bool(tema.raices()))
    if all(linea.seccion == "estudios" for linea in lineas):
        if cita.buscar("marcas.cabezas", "titulo") and DISYUNCION.search(cita.plano):
            return Fallo("cumplido", "vale la formación, y el CV la tiene", lineas[0].cita)
        return Fallo("dudoso", "aparece en los estudios, no en un empleo", lineas[0].cita)
    return Fallo("cumplido", "el CV muestra esa experiencia", la_mejor(lineas, nombres))


def _contar(pedidos: int, lineas: list[Linea], perfil: Perfil, del_puesto: bool) -> Fallo:
    trozos = {linea.trozo for linea in lineas}
    empleos = [e for e in perfil.empleos if any(linea.trozo in trozos for linea in e.lineas)]
    en_empleos = {linea.trozo for empleo in empleos for linea in empleo.lineas}
    meses = contar_meses(empleo.periodo for empleo in empleos)
    motivo = f"el CV suma {en_palabras(meses)} y piden {en_palabras(pedidos)}"
    evidencia = next((linea.cita for linea in lineas if linea.trozo in en_empleos), la_mejor(lineas))
    if empleos and meses >= pedidos:
        return Fallo("cumplido", motivo, evidencia)
    declarados = [(plazo, linea.cita) for linea in lineas if (plazo := duracion(linea.trozo))]
    if declarados and max(declarados)[0] >= pedidos:
        return Fallo("cumplido", f"el CV declara {en_palabras(max(declarados)[0])}", max(declarados)[1])
    if not empleos:
        if declarados and 1.25 * sum(cuantos for cuantos, _ in declarados) < pedidos:
            return Fallo("falta", f"el CV declara {en_palabras(max(declarados)[0])}", max(declarados)[1])
        return Fallo("dudoso", "el CV lo nombra, pero sin fechas que contar", evidencia)
    margen = pedidos // 5 if all(empleo.periodo.exacto for empleo in empleos) else 12
    # Lo que también figura fuera de los empleos pudo usarse en otros que no lo detallan.
    techo = perfil.meses if del_puesto or trozos - en_empleos else meses
    return Fallo("dudoso" if techo + margen >= pedidos else "falta", motivo, evidencia)


def respalda(requisito: Requisito, linea: str, perfil: Perfil) -> bool:
    """Si la línea que cita un modelo basta para dar por cumplido un requisito dudoso."""
    cita, citada = Trozo.de(requisito.cita), Trozo.de(linea)
    if requisito.idiomas or requisito.clase in ("idioma", "permiso") or duracion(cita) or not citada.raices():
        return False
    buscada = f" {' '.join(citada.palabras)} "
    enteras = [propia.trozo for propia in perfil.leidas if buscada in f" {' '.join(propia.trozo.palabras)} "]
    if not enteras or any(e.buscar("cv.negaciones") or e.buscar("cv.sin_acabar") for e in enteras):
        return False
    if requisito.clase == "titulo":
        return bool(cita.buscar("marcas.abiertas")) and es_afin(cita, enteras[0])
    tema = cita if cita.raices() else Trozo.de(requisito.puesto)
    pedidas, mostradas = nombres_de(tema), con_implicadas(afirmadas(citada))
    if pedidas and all(map(es_herramienta, pedidas)):  # Solo «o similar» deja cambiarla por una hermana.
        hermanas = con_implicadas(pedidas) & mostradas - {"programación"}
        return bool(cita.buscar("marcas.abiertas") and hermanas)
    del_sector = sectores(pedidas) & sectores(mostradas) - {"general"}
    return bool(del_sector or pedidas & mostradas or tema.raices() & raices_afirmadas(citada))
