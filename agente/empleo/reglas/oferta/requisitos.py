"""Saca de una oferta sus requisitos, cada uno con una cita literal."""

import re
from collections.abc import Hashable, Iterator

from agente.empleo.reglas.lexico.credenciales import niveles, permisos, ramas, titulos
from agente.empleo.reglas.lexico.fechas import duracion
from agente.empleo.reglas.lexico.habilidades import herramientas, menciones
from agente.empleo.reglas.lexico.idiomas import Mencion, alternativas, leer_idiomas
from agente.empleo.reglas.lexico.texto import Trozo
from agente.empleo.reglas.lexico.vocabulario import lista
from agente.empleo.reglas.oferta.apartados import Frase, frases_de
from agente.empleo.reglas.oferta.clausulas import cabezas, clausulas_de, dice_algo
from agente.empleo.reglas.oferta.puesto import puesto_de
from agente.empleo.tipos import Clase, Idioma, Requisito

LISTAS = ("requisitos", "deseable", "dudosa")
NO_ES_UN_SABER = re.compile(
    r"[€$£]|\d:\d|^\W*\w{2,}(?:[aei]ras|mos|[ae]ndo|[aei]r (?:el|l[ao]s?|una?|al?|en))\b"
)
FINALIDAD = re.compile(r"\s(?:para|per a)\s(?!conduc)")
Hallazgo = tuple[Trozo, Requisito]


def extraer_requisitos(texto: str) -> list[Requisito]:
    """En orden y sin repetir: de lo que se pide dos veces queda la versión más firme."""
    mejores: dict[Hashable, Hallazgo] = {}
    hallazgos = [hallazgo for frase in frases_de(texto) for hallazgo in _de_la_frase(frase)]
    for trozo, requisito in sorted(hallazgos, key=_firmeza, reverse=True):
        mejor = mejores.setdefault(_clave(trozo, requisito), (trozo, requisito))[1]
        mejor.seguro &= mejor.obligatorio == requisito.obligatorio or bool(mejor.idiomas)
    if (
        sum(requisito.clase == "experiencia" and requisito.obligatorio for _, requisito in mejores.values())
        > 1
    ):
        mejores.pop((frozenset(), None), None)  # «Con experiencia» sobra si luego se detalla.
    puesto = puesto_de(texto)
    for _, requisito in mejores.values():
        requisito.puesto = puesto if requisito.clase == "experiencia" else ""
    return [requisito for _, requisito in sorted(mejores.values(), key=lambda hallazgo: hallazgo[0].inicio)]


def _de_la_frase(frase: Frase) -> Iterator[Hallazgo]:
    entera, zona = frase
    idiomas, clara = (
        alternativas(leer_idiomas(entera)),
        zona not in ("opciones", "dudosa") and _es_clara(entera),
    )
    rebajas = entera.buscar("marcas.marcas", "deseable", "negado")
    for trozo, marca in [(entera, "obligatorio")] if zona == "opciones" else clausulas_de(entera):
        hasta_aqui = entera.entre(entera.inicio, trozo.fin)
        expresa = marca in ("obligatorio", "deseable") or zona in LISTAS
        presume = not expresa and marca != "busca" and hasta_aqui.hay("marcas.presume")
        if marca == "negado" or presume or hasta_aqui.buscar("marcas.ruido", "ventaja"):
            continue
        obligatorio = marca == "obligatorio" or "deseable" not in (marca, zona)
        rebajada = not marca and any(r.inicio < trozo.inicio or r.fin == entera.fin for r in rebajas)
        leidos = [_idioma(grupo, entera) for grupo in idiomas if trozo.pisa(grupo[0].nombre)]
        leidos += [(cita, clase, []) for cita in [_recortar(trozo)] if (clase := _clase_de(cita))]
        for cita, clase, pedidos in leidos:
            medible = any(idioma.nivel for idioma in pedidos) or (
                _abre_pidiendo(entera) and _es_medible(cita)
            )
            if clase == "otro":  # De lo que no se conoce vale lo anunciado, y el punto breve de una lista.
                anunciado = cabezas(trozo) or (len(cita.palabras) <= 6 and not entera.hay("marcas.ruido"))
                vale = anunciado if expresa else cabezas(trozo) and _lo_parece(trozo, clase, marca, frase)
            else:
                vale = expresa or medible or _lo_parece(trozo, clase, marca, frase)
            if vale:
                seguro = not obligatorio or (clara and not rebajada and (expresa or medible))
                yield (
                    cita,
                    Requisito(
                        cita=cita.cita, obligatorio=obligatorio, clase=clase, idiomas=pedidos, seguro=seguro
                    ),
                )


def _idioma(grupo: list[Mencion], frase: Trozo) -> tuple[Trozo, Clase, list[Idioma]]:
    cita = grupo[0].trozo.unir(grupo[-1].trozo).cerrado()
    for nivel in frase.antes(cita).sueltas()[-1:]:
        cita = cita.unir(nivel) if nivel.hay("marcas.matices") else cita
    return cita, "idioma", [mencion.idioma() for mencion in grupo]


def _abre_pidiendo(frase: Trozo) -> bool:
    return any(not frase.antes(cabeza).raices() for cabeza in cabezas(frase)[:1])


def _es_medible(cita: Trozo) -> bool:
    return bool(duracion(cita) or titulos(cita) or permisos(cita)) and not cita.hay("marcas.ruido")


def _lo_parece(trozo: Trozo, clase: Clase, marca: str, frase: Frase) -> bool:
    """En el texto corrido, sin apartado ni marca que lo exija, hace falta que tenga forma de requisito."""
    entera, es_nombre = frase.trozo, bool(herramientas(trozo)) or clase == "idioma"
    en_lista = 2 * len(herramientas(entera) + entera.buscar("idiomas.nombres")) > len(entera.raices())
    anunciado = cabezas(trozo) and (marca or trozo.buscar("marcas.cabezas", "experiencia"))
    con_pista = clase == "idioma" and (
        entera.hay("idiomas.pistas") or entera.palabras[0] in lista("idiomas.nombres")
    )
    pedido = _abre_pidiendo(entera) or anunciado or con_pista or (es_nombre and (marca or en_lista))
    return frase.zona == "libre" and bool(pedido)


def _es_clara(frase: Trozo) -> bool:
    """Una frase que dice algo más que un nombre puede estar rebajándolo: «Docker y Kafka abren puertas»."""
    nombres = sorted(
        herramientas(frase) + permisos(frase) + frase.buscar("idiomas.nombres"), key=lambda n: n.fin
    )
    resto = frase.despues(nombres[-1]) if nombres else frase.entre(0, 0)
    sigue = re.match(r" \w+ \w", resto.plano) and resto.palabras[0] not in lista("marcas.enlaces")
    con_voz = any(
        not any(map(voz.pisa, frase.buscar("marcas.marcas"))) for voz in frase.buscar("marcas.voces")
    )
    return not con_voz and not (sigue and resto.raices() and not resto.hay("idiomas.niveles"))


def _recortar(trozo: Trozo) -> Trozo:
    """Quita la finalidad («para visitar clientes») y, de los bordes, las marcas y las palabras de enlace."""
    if (para := FINALIDAD.search(trozo.plano)) and dice_algo(
        breve := trozo.entre(trozo.inicio, trozo.inicio + para.start())
    ):
        trozo = breve
    marcas = [marca for marca in trozo.buscar("marcas.marcas") if not cabezas(marca)]
    utiles = [
        palabra
        for palabra in trozo.sueltas()
        if not any(map(palabra.pisa, marcas))
        and (
            palabra.etiqueta not in lista("marcas.sobrantes")
            or any(map(palabra.pisa, permisos(trozo)))  # «Carnet A»
            or trozo.texto.plano.startswith((" menos", " least"), palabra.fin)
        )
    ]
    return utiles[0].unir(utiles[-1]).cerrado() if utiles else trozo.entre(0, 0)


def _clase_de(cita: Trozo) -> Clase | None:
    """La primera que le cuadra; ninguna si es una actitud, una condición, una tarea o un idioma."""
    ruido, tipos = cita.hay("marcas.ruido"), cita.etiquetas("marcas.cabezas")
    if cita.hay("marcas.futuro", "idiomas.examenes"):
        return None
    con_anos = 0 < (duracion(cita) or 0) <= 180 and not cita.hay("marcas.no_es_experiencia")
    if titulos(cita) and not (con_anos and "experiencia" in tipos):
        return "titulo"
    if con_anos and ("experiencia" in tipos or not (ruido or tipos & {"permiso", "titulo"})):
        return "experiencia"
    if permisos(cita) and "experiencia" not in tipos:
        return "permiso"
    if herramientas(cita):
        return "habilidad"
    if (ruido and not (menciones(cita) and tipos)) or cita.hay("idiomas.nombres") or cita.hay("cv.unidades"):
        return None
    if "experiencia" in tipos:
        return "experiencia"
    if not dice_algo(cita) or NO_ES_UN_SABER.search(cita.plano):
        return None
    return (
        "titulo"
        if "titulo" in tipos
        else "habilidad"
        if menciones(cita) and len(cita.raices()) <= 4
        else "otro"
    )


def _firmeza(hallazgo: Hallazgo) -> tuple[object, ...]:
    requisito = hallazgo[1]
    pedidos = [(not idioma.inferido, idioma.nivel) for idioma in requisito.idiomas if idioma.nivel]
    return requisito.seguro, requisito.obligatorio, pedidos


def _clave(cita: Trozo, requisito: Requisito) -> Hashable:
    """Es la misma para dos maneras de pedir lo mismo."""
    if requisito.idiomas:  # «Inglés B2» y «se valora inglés C1» son dos requisitos.
        return frozenset((i.codigo, None if requisito.obligatorio else i.nivel) for i in requisito.idiomas)
    if requisito.clase == "titulo" and titulos(cita):
        return min(niveles(cita)), frozenset(ramas(cita))
    nombres = {nombre.etiqueta for nombre in permisos(cita) + herramientas(cita)}
    return frozenset(nombres or cita.raices()), duracion(cita)
