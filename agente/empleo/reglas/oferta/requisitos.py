"""Saca de una oferta sus requisitos, cada uno con una cita literal."""

import re
from collections.abc import Hashable, Iterator

from agente.empleo.reglas.lexico.credenciales import niveles, permisos, ramas, titulos
from agente.empleo.reglas.lexico.fechas import duracion, plazos
from agente.empleo.reglas.lexico.habilidades import herramientas, menciones
from agente.empleo.reglas.lexico.idiomas import Mencion, alternativas, leer_idiomas
from agente.empleo.reglas.lexico.texto import Trozo
from agente.empleo.reglas.lexico.vocabulario import lista
from agente.empleo.reglas.oferta.apartados import Frase, frases_de
from agente.empleo.reglas.oferta.clausulas import cabezas, clausulas_de, dice_algo
from agente.empleo.reglas.oferta.puesto import puesto_de
from agente.empleo.tipos import Clase, Requisito

LISTAS = ("requisitos", "deseable", "dudosa")
TAREA = re.compile(r"[€$£]|\d:\d|^\W*\w{2,}(?:[aei]ras|mos|[ae]ndo|[aei]r (?:el|l[ao]s?|una?|al?|en))\b")
FINALIDAD = re.compile(r"\s(?:para|per a)\s(?!conduc)")
Hallazgo = tuple[Trozo, Requisito]


def extraer_requisitos(texto: str) -> list[Requisito]:
    """En orden y sin repetir: de lo que se pide dos veces queda la versión más firme."""
    mejores: dict[Hashable, Hallazgo] = {}
    hallazgos = [hallazgo for frase in frases_de(texto) for hallazgo in _de_la_frase(frase)]
    for trozo, requisito in sorted(hallazgos, key=_firmeza, reverse=True):
        mejor = mejores.setdefault(_clave(trozo, requisito), (trozo, requisito))[1]
        mejor.seguro &= mejor.obligatorio == requisito.obligatorio or bool(mejor.idiomas)
    experiencias = [requisito for _, requisito in mejores.values() if requisito.clase == "experiencia"]
    if sum(requisito.obligatorio for requisito in experiencias) > 1:
        mejores.pop((frozenset(), None), None)  # «Con experiencia» sobra si luego se detalla.
    exigidos = [(cita, r) for cita, r in mejores.values() if r.clase == "titulo" and r.obligatorio]
    con_rama = [requisito for cita, requisito in exigidos if ramas(cita) or "en" in cita.palabras]
    for requisito in con_rama:  # Si son varios, suele bastar uno.
        requisito.seguro &= len(con_rama) == 1
    puesto = puesto_de(texto)
    for requisito in experiencias:
        requisito.puesto = puesto
    return [requisito for _, requisito in sorted(mejores.values(), key=lambda hallazgo: hallazgo[0].inicio)]


def _de_la_frase(frase: Frase) -> Iterator[Hallazgo]:
    entera, zona = frase
    idiomas = alternativas(leer_idiomas(entera))
    clara = zona not in ("opciones", "dudosa") and _es_clara(entera)
    rebajas = entera.buscar("marcas.marcas", "deseable", "negado")
    for trozo, marca in [(entera, "obligatorio")] if zona == "opciones" else clausulas_de(entera):
        hasta_aqui = entera.entre(entera.inicio, trozo.fin)
        expresa = marca in ("obligatorio", "deseable") or zona in LISTAS
        presume = not expresa and marca != "busca" and hasta_aqui.hay("marcas.presume")
        if marca == "negado" or presume or hasta_aqui.buscar("marcas.ruido", "ventaja"):
            continue
        obligatorio = marca == "obligatorio" or "deseable" not in (marca, zona)
        rebajada = not marca and any(r.inicio < trozo.inicio or r.fin == entera.fin for r in rebajas)
        for cita, requisito in _candidatos(trozo, idiomas, entera):
            con_nivel = any(idioma.nivel for idioma in requisito.idiomas)
            con_medida = (duracion(cita) or titulos(cita) or permisos(cita)) and not cita.hay("marcas.ruido")
            con_medida = con_medida and (zona != "ventajas" or cabezas(cita) != plazos(cita))
            firme = expresa or con_nivel or bool(con_medida and _abre_pidiendo(entera))
            # De lo que el vocabulario no conoce vale lo anunciado, y el punto breve de una lista.
            es_punto = expresa and len(cita.palabras) <= 6 and not entera.hay("marcas.ruido")
            conocido = requisito.clase != "otro" or cabezas(trozo) or es_punto
            if conocido and (firme or (zona == "libre" and _lo_parece(trozo, marca, entera))):
                requisito.obligatorio = obligatorio
                requisito.seguro = not obligatorio or (firme and clara and not rebajada)
                yield cita, requisito


def _candidatos(trozo: Trozo, idiomas: list[list[Mencion]], frase: Trozo) -> Iterator[Hallazgo]:
    """Los idiomas se leen con la frase entera, que es la que da su nivel."""
    for grupo in (grupo for grupo in idiomas if trozo.pisa(grupo[0].nombre)):
        cita, pedidos = grupo[0].trozo.unir(grupo[-1].trozo).cerrado(), [m.idioma() for m in grupo]
        for nivel in frase.antes(cita).sueltas()[-1:]:
            cita = cita.unir(nivel) if nivel.hay("marcas.matices") else cita
        yield cita, Requisito(cita=cita.cita, obligatorio=True, clase="idioma", idiomas=pedidos)
    if clase := _clase_de(cita := _recortar(trozo)):
        yield cita, Requisito(cita=cita.cita, obligatorio=True, clase=clase)


def _abre_pidiendo(frase: Trozo) -> bool:
    primeras = cabezas(frase)[:1] + frase.buscar("idiomas.nombres")[:1]
    return any(not frase.antes(primera).raices() for primera in primeras)


def _nombres(trozo: Trozo) -> list[Trozo]:
    return herramientas(trozo) + trozo.buscar("idiomas.nombres")


def _lo_parece(trozo: Trozo, marca: str, frase: Trozo) -> bool:
    """En el texto corrido, sin apartado ni marca que lo exija, hace falta que tenga forma de requisito."""
    en_lista = 2 * len(_nombres(frase)) > len(frase.raices())  # «Python, SQL y Docker»
    anunciado = trozo.buscar("marcas.cabezas", "experiencia") or (marca and cabezas(trozo))
    se_habla = trozo.hay("idiomas.nombres") and frase.hay("idiomas.pistas")
    return bool(_abre_pidiendo(frase) or anunciado or se_habla or (_nombres(trozo) and (marca or en_lista)))


def _es_clara(frase: Trozo) -> bool:
    """Una frase que dice algo más que un nombre puede estar rebajándolo: «Docker y Kafka abren puertas»."""
    resto = frase.entre(max((n.fin for n in _nombres(frase) + permisos(frase)), default=frase.fin), frase.fin)
    sigue = re.match(r" \w+ \w", resto.plano) and not lista("marcas.enlaces") & {*resto.palabras[:1]}
    voces = [v for v in frase.buscar("marcas.voces") if not any(map(v.pisa, frase.buscar("marcas.marcas")))]
    a_elegir = any(frase.antes(nombre).palabras[-1:] in (["entre"], ["among"]) for nombre in _nombres(frase))
    return not (voces or a_elegir) and not (sigue and resto.raices() and not resto.hay("idiomas.niveles"))


def _recortar(trozo: Trozo) -> Trozo:
    """Quita la finalidad («para visitar clientes») y, de los bordes, las marcas y las palabras de enlace."""
    breve = next(trozo.partir(FINALIDAD), trozo)
    trozo = breve if dice_algo(breve) and FINALIDAD.search(trozo.plano) else trozo
    marcas = [marca for marca in trozo.buscar("marcas.marcas") if not cabezas(marca)]

    def sobra(palabra: Trozo) -> bool:
        al_menos = trozo.texto.plano.startswith((" menos", " least"), palabra.fin)
        hace_falta = al_menos or any(map(palabra.pisa, cabezas(trozo)))  # «Carnet A», «un año»
        return any(map(palabra.pisa, marcas)) or (palabra.solo("marcas.sobrantes") and not hace_falta)

    utiles = [palabra for palabra in trozo.sueltas() if not sobra(palabra)]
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
    if not dice_algo(cita) or TAREA.search(cita.plano):
        return None
    es_un_saber = menciones(cita) and len(cita.raices()) <= 4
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
    nombres = {nombre.etiqueta for nombre in permisos(cita) + herramientas(cita)}
    return frozenset(nombres or cita.raices()), duracion(cita)
