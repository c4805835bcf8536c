"""Saca de una oferta sus requisitos, cada uno con una cita literal."""

import re
from collections.abc import Hashable, Iterator
from typing import NamedTuple

from agente.empleo.reglas.lexico.credenciales import niveles, permisos, ramas, titulos
from agente.empleo.reglas.lexico.fechas import duracion
from agente.empleo.reglas.lexico.habilidades import herramientas, menciones, nombres_de
from agente.empleo.reglas.lexico.idiomas import Mencion, alternativas, leer_idiomas
from agente.empleo.reglas.lexico.texto import Trozo
from agente.empleo.reglas.oferta.citas import CITA_MAXIMA, cerrar, citas_de_habilidad, recortar
from agente.empleo.reglas.oferta.clases import clase_de
from agente.empleo.reglas.oferta.clausulas import Clausula, clausulas_de
from agente.empleo.reglas.oferta.firmeza import Firmeza, firmeza_de, firmeza_de_idioma, puede_pedir
from agente.empleo.reglas.oferta.frases import de_corrido
from agente.empleo.reglas.oferta.marcas import marcar
from agente.empleo.reglas.oferta.puesto import puesto_de
from agente.empleo.reglas.oferta.senales import Cabeza, Marca, Zona, cabezas, marcas
from agente.empleo.reglas.oferta.zonas import Frase, frases_de
from agente.empleo.tipos import Clase, Requisito

NO_ES_UN_SABER = re.compile(r":[ *]*$|\d:\d")  # Un rótulo o una hora.
PUNTO_MAXIMO = {Zona.REQUISITOS: 20, Zona.DESEABLE: 20, Zona.DUDOSA: 8, Zona.LIBRE: 6}  # En palabras.
ANUNCIAN = (Cabeza.SABER, Cabeza.EXPERIENCIA)
TAREA = re.compile(r"\W*\w{2,}(?:(?:[aei]ras|mos|[ae]ndo)\b|[aei]r (?:el|l[ao]s?|una?|al?|con|en|de|y)\b)")


class Hallazgo(NamedTuple):
    trozo: Trozo
    requisito: Requisito
    firmeza: Firmeza


def extraer_requisitos(texto: str) -> list[Requisito]:
    """Los requisitos de una oferta, en orden y sin repetir."""
    return [hallazgo.requisito for hallazgo in hallar(frases_de(de_corrido(texto)), puesto_de(texto))]


def hallar(frases: list[Frase], puesto: str) -> list[Hallazgo]:
    con_apartado = any(frase.zona is Zona.REQUISITOS for frase in frases)
    hallazgos = [h for frase in filter(puede_pedir, frases) for h in _de_la_frase(frase, con_apartado)]
    for hallazgo in hallazgos:
        hallazgo.requisito.puesto = puesto if hallazgo.requisito.clase == "experiencia" else ""
    return _sin_repetir(hallazgos)


def _de_la_frase(frase: Frase, con_apartado: bool) -> Iterator[Hallazgo]:
    marcar(clausulas := clausulas_de(frase.trozo))
    for grupo in alternativas(leer_idiomas(frase.trozo)):
        suyas = [c for c in clausulas if any(c.trozo.pisa(mencion.nombre) for mencion in grupo)]
        for clausula in sorted(suyas, key=lambda c: not c.marca)[:1]:
            yield from _de_un_idioma(grupo, clausula, frase)
    siguen = [clausula.trozo for clausula in clausulas if clausula.sigue]
    regalo, es_lista = False, all(len(t.raices()) <= 3 and not TAREA.match(t.plano) for t in siguen)
    for clausula in clausulas:
        trozo = clausula.trozo
        regalo = bool(trozo.buscar("marcas.ruido", "ventaja") or (regalo and not marcas(trozo)))
        firmeza = firmeza_de(clausula, frase, con_apartado)
        if firmeza and not regalo and (clase := clase_de(trozo)):
            citas = citas_de_habilidad(trozo) if clase == "habilidad" else [recortar(trozo)]
            for cita in (cita for cita in citas if cita.palabras):
                if clase != "otro" or _parece_un_saber(cita, clausula, frase, es_lista):
                    yield _anotar(cita, clase, clausula, frase, firmeza)


def _parece_un_saber(cita: Trozo, clausula: Clausula, frase: Frase, es_lista: bool) -> bool:
    """De lo que el vocabulario no conoce vale lo anunciado («manejo de X») y el punto de una lista."""
    es_tarea = TAREA.match(cita.plano) and not cabezas(cita)  # «Atender el teléfono»
    if es_tarea or NO_ES_UN_SABER.search(frase.trozo.plano) or (clausula.sigue and not es_lista):
        return False
    if clausula.cabeza:
        return len(cita.palabras) <= 14 and (clausula.cabeza in ANUNCIAN or len(cita.raices()) > 1)
    habla_de_otra_cosa = frase.trozo.hay("marcas.ruido", "marcas.voces", "marcas.presume")
    en_su_sitio = len(frase.trozo.palabras) <= PUNTO_MAXIMO.get(frase.zona, 0)
    return en_su_sitio and cita.largo > 2 and not habla_de_otra_cosa


def _anotar(cita: Trozo, clase: Clase, clausula: Clausula, frase: Frase, firmeza: Firmeza) -> Hallazgo:
    preferido = marcas(clausula.trozo.antes(cita), Marca.DESEABLE)  # «SQL (preferiblemente Oracle)»
    valorado = Marca.DESEABLE in (clausula.marca, frase.zona) and clausula.marca is not Marca.OBLIGATORIO
    anunciado = clase != "otro" or clausula.cabeza in ANUNCIAN or bool(clausula.marca and not clausula.sigue)
    seguro = firmeza > Firmeza.DEBIL and anunciado and (clausula.clara or valorado)
    requisito = Requisito(cita=cita.cita, obligatorio=not (valorado or preferido), clase=clase, seguro=seguro)
    return Hallazgo(cita, requisito, firmeza)


def _de_un_idioma(grupo: list[Mencion], clausula: Clausula, frase: Frase) -> Iterator[Hallazgo]:
    if firmeza := firmeza_de_idioma(grupo, clausula, frase):
        cita = grupo[0].trozo.unir(grupo[-1].trozo)
        if cita.largo > CITA_MAXIMA or len(cita.buscar("idiomas.nombres")) > len(grupo) + 2:
            cita = grupo[0].nombre.unir(grupo[-1].nombre)
        for previa in frase.trozo.antes(cita).sueltas()[-1:]:
            cita = cita.unir(previa) if previa.buscar("marcas.matices") else cita
        hallazgo = _anotar(cerrar(cita), "idioma", clausula, frase, firmeza)
        hallazgo.requisito.idiomas = [mencion.idioma() for mencion in grupo]
        yield hallazgo


def _sin_repetir(hallazgos: list[Hallazgo]) -> list[Hallazgo]:
    """De lo que se pide dos veces queda la versión más firme; si una de ellas solo lo valora, hay duda."""
    mejores: dict[Hashable, Hallazgo] = {}
    for hallazgo in sorted(hallazgos, key=_prioridad, reverse=True):
        mejor = mejores.setdefault(_clave(hallazgo), hallazgo).requisito
        if mejor.obligatorio and not hallazgo.requisito.obligatorio and not mejor.idiomas:
            mejor.seguro = False
    if sum(h.requisito.clase == "experiencia" and h.requisito.obligatorio for h in mejores.values()) > 1:
        mejores.pop((frozenset(), None), None)  # «Con experiencia» sobra si luego se detalla.
    return sorted(mejores.values(), key=lambda hallazgo: (hallazgo.trozo.inicio, hallazgo.trozo.fin))


def _prioridad(hallazgo: Hallazgo) -> tuple[object, ...]:
    _, requisito, firmeza = hallazgo
    pedidos = [(not idioma.inferido, idioma.nivel) for idioma in requisito.idiomas if idioma.nivel]
    return firmeza is Firmeza.EXPRESA, requisito.obligatorio, requisito.seguro, pedidos


def _clave(hallazgo: Hallazgo) -> Hashable:
    """Es la misma para dos maneras de pedir lo mismo."""
    trozo, requisito, _ = hallazgo
    if requisito.idiomas:  # «Inglés B2» y «se valora inglés C1» son dos requisitos.
        return frozenset((i.codigo, None if requisito.obligatorio else i.nivel) for i in requisito.idiomas)
    if requisito.clase == "titulo" and titulos(trozo):
        return min(niveles(trozo)), frozenset(ramas(trozo))
    conocidos = {"permiso": permisos(trozo), "habilidad": herramientas(trozo) or menciones(trozo)}
    nombres = {nombre.etiqueta for nombre in conocidos.get(requisito.clase, [])}
    return frozenset(nombres or trozo.raices() | nombres_de(trozo)), duracion(trozo)
