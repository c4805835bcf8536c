"""Saca de una oferta sus requisitos, cada uno con una cita literal."""

import re
from collections.abc import Hashable, Iterator

from agente.empleo.reglas.lexico.credenciales import niveles, permisos, ramas, titulos
from agente.empleo.reglas.lexico.fechas import duracion, plazos
from agente.empleo.reglas.lexico.habilidades import herramientas, menciones
from agente.empleo.reglas.lexico.idiomas import alternativas
from agente.empleo.reglas.lexico.texto import Trozo, etiquetas, raices
from agente.empleo.reglas.oferta.apartados import INSEGURAS, frases_de
from agente.empleo.reglas.oferta.clausulas import cabezas, clausulas_de
from agente.empleo.reglas.oferta.puesto import puesto_de
from agente.empleo.tipos import Clase, Idioma, Requisito

TAREA = re.compile(r"[€$£]|\d:\d|^\W*\w{2,}(?:[aei]ras|mos|[ae]ndo|[aei]r (?:el|l[ao]s?|una?|al?|en))\b")
FINALIDAD = r"\s(?:para|per a)\s(?!conduc)"
Hallazgo = tuple[Trozo, Requisito]


def extraer_requisitos(texto: str) -> list[Requisito]:
    """En orden y sin repetir: de lo que se pide dos veces queda la versión más firme."""
    mejores: dict[Hashable, Hallazgo] = {}
    hallazgos = [hallazgo for frase, zona in frases_de(texto) for hallazgo in _de_la_frase(frase, zona)]
    for cita, requisito in sorted(hallazgos, key=_firmeza, reverse=True):
        mejor = mejores.setdefault(_clave(cita, requisito), (cita, requisito))[1]
        mejor.seguro &= mejor.obligatorio == requisito.obligatorio
    if sum(r.clase == "experiencia" and r.obligatorio for _, r in mejores.values()) > 1:
        mejores.pop((frozenset(), 0), None)  # «Con experiencia» sobra si luego se detalla.
    con_rama = [requisito for cita, requisito in mejores.values() if ramas(cita) or "en" in cita.palabras]
    titulaciones = [r for r in con_rama if r.clase == "titulo" and r.obligatorio]
    puesto = puesto_de(texto)
    for _, requisito in mejores.values():
        requisito.puesto = puesto if requisito.clase == "experiencia" else ""
        requisito.seguro &= len(titulaciones) < 2 or requisito not in titulaciones  # Suele bastar una.
    return [requisito for _, requisito in sorted(mejores.values(), key=lambda hallazgo: hallazgo[0].inicio)]


def _de_la_frase(frase: Trozo, zona: str) -> Iterator[Hallazgo]:
    conversa = any(not voz.pisa(*frase.buscar("marcas.marcas")) for voz in frase.buscar("marcas.voces"))
    clara = zona not in INSEGURAS and not conversa and _es_clara(frase)
    es_lista = not (conversa or frase.sigue("!") or frase.hay("marcas.ruido"))
    rebajas = frase.buscar("marcas.marcas", "deseable", "negado")
    for trozo, marca in ({frase: "obligatorio"} if zona == "opciones" else clausulas_de(frase)).items():
        hasta_aqui = frase.entre(frase.inicio, trozo.fin)
        expresa = marca in ("obligatorio", "deseable") or zona in ("requisitos", "deseable", "dudosa")
        presume = not expresa and not marca and hasta_aqui.hay("marcas.presume")
        if marca == "negado" or presume or hasta_aqui.buscar("marcas.ruido", "ventaja"):
            continue
        obligatorio = marca == "obligatorio" or "deseable" not in (marca, zona)
        rebajada = not marca and any(r.inicio < trozo.inicio or r.fin == frase.fin for r in rebajas)
        for cita, clase, idiomas in _candidatos(trozo, frase):
            # Un plazo a secas, entre lo que se ofrece, es el del contrato.
            con_plazo = plazos(cita) and (zona != "ventajas" or cabezas(cita) != plazos(cita))
            con_medida = bool(con_plazo or titulos(cita) or permisos(cita)) and _abre_pidiendo(frase)
            firme = expresa or con_medida or any(idioma.nivel for idioma in idiomas)
            # De lo que el vocabulario no conoce vale lo anunciado, y el punto breve de una lista.
            es_punto = expresa and len(cita.palabras) <= 6 and es_lista
            conocido = clase != "otro" or cabezas(trozo) or es_punto
            if conocido and (firme or (zona == "libre" and _lo_parece(trozo, marca, frase))):
                requisito = Requisito(cita=cita.cita, obligatorio=obligatorio, clase=clase, idiomas=idiomas)
                requisito.seguro = not obligatorio or (firme and clara and not rebajada)
                yield cita, requisito


def _candidatos(trozo: Trozo, frase: Trozo) -> Iterator[tuple[Trozo, Clase, list[Idioma]]]:
    """Los idiomas se leen con la frase entera, que es la que da su nivel."""
    for grupo in alternativas(frase) if trozo.hay("idiomas.nombres", "idiomas.examenes") else []:
        if trozo.pisa(grupo[0].nombre):
            cita = grupo[0].trozo.unir(grupo[-1].trozo).cerrado()
            cita = next(map(cita.unir, frase.antes(cita).hallar(r"\b(?:nivell?|level) $")), cita)
            yield cita, "idioma", [mencion.idioma() for mencion in grupo]
    if clase := _clase_de(cita := _recortar(trozo)):
        yield cita, clase, []


def _abre_pidiendo(frase: Trozo) -> bool:
    return any(not raices(frase.antes(x)) for x in cabezas(frase) + frase.buscar("idiomas.nombres"))


def _nombres(trozo: Trozo) -> list[Trozo]:
    return herramientas(trozo) + trozo.buscar("idiomas.nombres")


def _lo_parece(trozo: Trozo, marca: str, frase: Trozo) -> bool:
    """En el texto corrido, sin apartado ni marca que lo exija, hace falta que tenga forma de requisito."""
    en_lista = 2 * len(_nombres(frase)) > len(raices(frase))  # «Python, SQL y Docker»
    anunciado = trozo.buscar("marcas.cabezas", "experiencia") or (marca and cabezas(trozo))
    se_habla = trozo.hay("idiomas.nombres") and frase.hay("idiomas.pistas")
    return bool(_abre_pidiendo(frase) or anunciado or se_habla or (_nombres(trozo) and (marca or en_lista)))


def _es_clara(frase: Trozo) -> bool:
    """Una frase que dice algo más que un nombre puede estar rebajándolo: «Docker y Kafka abren puertas»."""
    resto = frase.entre(max((n.fin for n in _nombres(frase) + permisos(frase)), default=frase.fin), frase.fin)
    sigue = re.match(r" \w+ \w", resto.plano) and not resto.sueltas[0].solo("marcas.enlaces")
    return not (sigue and raices(resto) and not resto.hay("idiomas.niveles"))


def _recortar(trozo: Trozo) -> Trozo:
    """Quita la finalidad («para visitar clientes») y, de los bordes, las marcas y las palabras de enlace."""
    trozo = next(filter(raices, map(trozo.antes, trozo.hallar(FINALIDAD)[:1])), trozo)
    precisas = cabezas(trozo) + trozo.hallar(r"\b(?:al menos|at least)")  # «Carnet A», «un año»
    sobran = trozo.buscar("marcas.marcas") + trozo.buscar("marcas.sobrantes")
    utiles = [palabra for palabra in trozo.sueltas if palabra.pisa(*precisas) or not palabra.pisa(*sobran)]
    return utiles[0].unir(utiles[-1]).cerrado() if utiles else trozo.entre(0, 0)


def _clase_de(cita: Trozo) -> Clase | None:
    """La primera que le cuadra; ninguna si es una actitud, una condición, una tarea o un idioma."""
    ruido, tipos = cita.hay("marcas.ruido"), etiquetas(cita.buscar("marcas.cabezas"))
    con_anos = 0 < duracion(cita) <= 180 and not cita.hay("marcas.no_es_experiencia")
    if cita.hay("marcas.futuro", "idiomas.examenes"):
        return None
    if con_anos and ("experiencia" in tipos or not (ruido or titulos(cita) or tipos & {"permiso", "titulo"})):
        return "experiencia"
    if titulos(cita):
        return "titulo"
    if permisos(cita) and "experiencia" not in tipos:
        return "permiso"
    if herramientas(cita):
        return "habilidad"
    if ruido or cita.hay("idiomas.nombres", "cv.unidades"):
        return None
    if "experiencia" in tipos:
        return "experiencia"
    if not raices(cita) or TAREA.search(cita.plano):
        return None
    es_un_saber = menciones(cita) and len(raices(cita)) <= 4
    return "titulo" if "titulo" in tipos else "habilidad" if es_un_saber else "otro"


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
    return frozenset(etiquetas(permisos(cita) + herramientas(cita)) or raices(cita)), duracion(cita)
