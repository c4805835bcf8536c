"""Saca de una oferta sus requisitos, cada uno con una cita literal."""

import re
from collections.abc import Hashable, Iterator
from enum import IntEnum
from typing import NamedTuple

from agente.empleo.cefr import NIVELES
from agente.empleo.reglas.lexico.credenciales import niveles, permisos, titulos
from agente.empleo.reglas.lexico.fechas import duracion
from agente.empleo.reglas.lexico.habilidades import herramientas, menciones, nombres_de
from agente.empleo.reglas.lexico.idiomas import Mencion, alternativas, leer_idiomas
from agente.empleo.reglas.lexico.texto import Trozo
from agente.empleo.reglas.oferta.citas import CITA_MAXIMA, cerrar, citas_de_habilidad, recortar
from agente.empleo.reglas.oferta.clases import clase_de
from agente.empleo.reglas.oferta.clausulas import Clausula, clausulas_de
from agente.empleo.reglas.oferta.frases import de_corrido
from agente.empleo.reglas.oferta.marcas import marcar
from agente.empleo.reglas.oferta.puesto import puesto_de
from agente.empleo.reglas.oferta.senales import Cabeza, Marca, Zona, cabezas, empieza_por_cabeza, marcas
from agente.empleo.reglas.oferta.zonas import Frase, frases_de
from agente.empleo.tipos import Clase, Requisito

VERBO = re.compile(r"\w{3}(?:[aei]r|[aei]ras|mos)")  # «Atender el teléfono» es una tarea.


class Senal(IntEnum):
    """Cuánto indica el sitio de una cláusula que eso se pide."""

    NINGUNA = 0
    DEBIL = 1  # Se nombra de paso: nunca bloquea.
    FUERTE = 2  # Tiene forma de requisito, aunque esté fuera de su apartado.
    EXPRESA = 3  # Lo dice una marca o un encabezado.


class Hallazgo(NamedTuple):
    trozo: Trozo
    requisito: Requisito
    senal: Senal


def extraer_requisitos(texto: str) -> list[Requisito]:
    """Los requisitos de una oferta, en orden y sin repetir."""
    return [hallazgo.requisito for hallazgo in hallar(frases_de(de_corrido(texto)), puesto_de(texto))]


def hallar(frases: list[Frase], puesto: str) -> list[Hallazgo]:
    con_apartado = any(frase.zona is Zona.REQUISITOS for frase in frases)
    hallazgos: list[Hallazgo] = []
    for frase in frases:
        if not con_apartado and frase.zona is Zona.LIBRE and _es_lista(frase.trozo):
            hallazgos += _de_la_frase(frase, Marca.BUSCA, con_apartado)
        elif _puede_pedir(frase):
            hallazgos += _de_la_frase(frase, Marca.NINGUNA, con_apartado)
    for hallazgo in hallazgos:
        hallazgo.requisito.puesto = puesto if hallazgo.requisito.clase == "experiencia" else ""
    return _sin_repetir(hallazgos)


def _es_lista(frase: Trozo) -> bool:
    """Una frase que solo dice «Python, SQL y Docker»."""
    nombradas = sum(len(nombre.palabras) for nombre in herramientas(frase) + frase.buscar("idiomas.nombres"))
    return 2 * nombradas > len(frase.raices()) and not frase.buscar("marcas.presume")


def _puede_pedir(frase: Frase) -> bool:
    """Descarta sin analizarla la frase que no da ninguna señal."""
    if frase.zona in (Zona.REQUISITOS, Zona.DESEABLE, Zona.AJENA):
        return frase.zona is not Zona.AJENA
    return bool(cabezas(frase.trozo) or marcas(frase.trozo) or leer_idiomas(frase.trozo))


def _de_la_frase(frase: Frase, por_defecto: Marca, con_apartado: bool) -> Iterator[Hallazgo]:
    clausulas = clausulas_de(frase.trozo)
    marcar(clausulas)
    for clausula in clausulas:
        clausula.marca = clausula.marca or por_defecto
    for grupo in alternativas(leer_idiomas(frase.trozo)):
        suyas = [c for c in clausulas if any(c.trozo.pisa(mencion.nombre) for mencion in grupo)]
        for clausula in sorted(suyas, key=lambda c: not c.marca)[:1]:
            yield from _de_un_idioma(grupo, clausula, frase)
    regalo = False  # «Te pagamos el CAP y el ADR»
    for clausula in clausulas:
        regalo = bool(clausula.trozo.buscar("marcas.ruido", "ventaja")) or (
            regalo and not marcas(clausula.trozo)
        )
        senal = _senal(clausula, frase, con_apartado)
        if senal and not regalo and (clase := clase_de(clausula.trozo)):
            for cita in _citas(clausula, clase, frase):
                yield _anotar(cita, clase, clausula, frase, senal)


def _es_expresa(clausula: Clausula, frase: Frase) -> bool:
    return clausula.marca in (Marca.OBLIGATORIO, Marca.DESEABLE) or frase.zona in (
        Zona.REQUISITOS,
        Zona.DESEABLE,
    )


def _senal(clausula: Clausula, frase: Frase, con_apartado: bool) -> Senal:
    trozo = clausula.trozo
    if clausula.marca is Marca.NEGADO:
        return Senal.NINGUNA
    if _es_expresa(clausula, frase):
        return Senal.EXPRESA
    medible = bool(duracion(trozo) or titulos(trozo) or permisos(trozo))
    abre_la_frase = empieza_por_cabeza(frase.trozo) and clausula.cabeza not in (Cabeza.NINGUNA, Cabeza.PLAZO)
    if frase.zona is not Zona.LIBRE:  # Entre tareas o ventajas, solo lo que empieza como un requisito.
        if abre_la_frase and medible and not frase.trozo.buscar("marcas.ruido"):
            return Senal.FUERTE
        sin_medida = (
            frase.zona is Zona.TAREAS and not cabezas(frase.trozo)[0].plano.endswith("r")
            if abre_la_frase
            else False
        )
        return (
            Senal.DEBIL
            if sin_medida or (abre_la_frase and clausula.cabeza is Cabeza.EXPERIENCIA)
            else Senal.NINGUNA
        )
    buscado = clausula.marca is Marca.BUSCA
    if not buscado and frase.trozo.entre(frase.trozo.inicio, trozo.fin).buscar("marcas.presume"):
        return Senal.NINGUNA
    if clausula.cabeza in (Cabeza.NINGUNA, Cabeza.IDIOMA):  # «Buscamos programador Python»
        return Senal.FUERTE if buscado and herramientas(trozo) and not con_apartado else Senal.NINGUNA
    if not (clausula.sigue or empieza_por_cabeza(trozo)) or (clausula.cabeza is Cabeza.PLAZO and not buscado):
        return Senal.DEBIL if cabezas(trozo, Cabeza.EXPERIENCIA) else Senal.NINGUNA
    return Senal.FUERTE if (buscado or abre_la_frase) and (medible or not con_apartado) else Senal.DEBIL


def _citas(clausula: Clausula, clase: Clase, frase: Frase) -> list[Trozo]:
    if clase == "habilidad":
        return [cita for cita in citas_de_habilidad(clausula.trozo) if cita.palabras]
    cita = recortar(clausula.trozo)
    return [cita] if cita.palabras and (clase != "otro" or _parece_un_saber(cita, clausula, frase)) else []


def _parece_un_saber(cita: Trozo, clausula: Clausula, frase: Frase) -> bool:
    """De lo que el vocabulario no conoce vale lo anunciado («manejo de X») y el punto breve de una lista."""
    if (
        VERBO.fullmatch(cita.palabras[0])
        and not cabezas(cita)
        or clausula.trozo.plano.rstrip(" *").endswith(":")
    ):
        return False
    if clausula.cabeza in (Cabeza.SABER, Cabeza.EXPERIENCIA):
        return len(cita.palabras) <= (4 if clausula.sigue else 14)
    breve = len(frase.trozo.palabras) <= 8 and cita.largo > 2
    return breve and not clausula.cabeza and clausula.clara and not frase.trozo.buscar("marcas.ruido")


def _anotar(cita: Trozo, clase: Clase, clausula: Clausula, frase: Frase, senal: Senal) -> Hallazgo:
    preferido = marcas(clausula.trozo.antes(cita), Marca.DESEABLE)  # «SQL (preferiblemente Oracle)»
    valorado = clausula.marca is Marca.DESEABLE or (
        frase.zona is Zona.DESEABLE and clausula.marca is not Marca.OBLIGATORIO
    )
    anunciado = clase != "otro" or bool(clausula.cabeza or clausula.marca)
    seguro = senal > Senal.DEBIL and anunciado and (clausula.clara or valorado)
    requisito = Requisito(cita=cita.cita, obligatorio=not (valorado or preferido), clase=clase, seguro=seguro)
    return Hallazgo(cita, requisito, senal)


def _de_un_idioma(grupo: list[Mencion], clausula: Clausula, frase: Frase) -> Iterator[Hallazgo]:
    if clausula.marca is Marca.NEGADO or clausula.trozo.buscar("marcas.ruido", "ventaja"):
        return
    if senal := _senal_de_idioma(grupo, clausula, frase):
        cita = grupo[0].trozo.unir(grupo[-1].trozo)
        if cita.largo > CITA_MAXIMA or len(cita.buscar("idiomas.nombres")) > len(grupo) + 2:
            cita = grupo[0].nombre.unir(grupo[-1].nombre)
        for previa in frase.trozo.antes(cita).sueltas()[-1:]:
            cita = cita.unir(previa) if previa.buscar("marcas.matices") else cita
        hallazgo = _anotar(cerrar(cita), "idioma", clausula, frase, senal)
        hallazgo.requisito.idiomas = [mencion.idioma() for mencion in grupo]
        yield hallazgo


def _senal_de_idioma(grupo: list[Mencion], clausula: Clausula, frase: Frase) -> Senal:
    """Un idioma con su nivel se pide casi siempre; sin él, hace falta que la frase trate de eso."""
    if _es_expresa(clausula, frase):
        return Senal.EXPRESA
    antes, con_nivel = frase.trozo.antes(grupo[0].nombre), any(mencion.senales for mencion in grupo)
    if frase.zona is not Zona.LIBRE:
        return (
            Senal.FUERTE
            if con_nivel or (cabezas(antes, Cabeza.IDIOMA) and not antes.raices())
            else Senal.NINGUNA
        )
    if clausula.marca is Marca.BUSCA or not antes.raices():
        return Senal.FUERTE
    if con_nivel and not antes.buscar("marcas.presume"):
        return Senal.FUERTE
    return Senal.DEBIL if con_nivel or frase.trozo.buscar("idiomas.pistas") else Senal.NINGUNA


def _sin_repetir(hallazgos: list[Hallazgo]) -> list[Hallazgo]:
    """De lo que se pide dos veces queda la versión más firme; si una de ellas solo lo valora, hay duda."""
    mejores: dict[Hashable, Hallazgo] = {}
    for hallazgo in sorted(hallazgos, key=_firmeza, reverse=True):
        mejor = mejores.setdefault(clave(hallazgo), hallazgo).requisito
        if mejor.obligatorio and not hallazgo.requisito.obligatorio and not mejor.idiomas:
            mejor.seguro = False
    if sum(h.requisito.clase == "experiencia" and h.requisito.obligatorio for h in mejores.values()) > 1:
        mejores.pop((frozenset(), None), None)  # «Con experiencia» sobra si luego se detalla.
    return sorted(mejores.values(), key=lambda hallazgo: (hallazgo.trozo.inicio, hallazgo.trozo.fin))


def _firmeza(hallazgo: Hallazgo) -> tuple[object, ...]:
    requisito = hallazgo.requisito
    pedidos = [
        (not idioma.inferido, NIVELES.index(idioma.nivel)) for idioma in requisito.idiomas if idioma.nivel
    ]
    return hallazgo.senal is Senal.EXPRESA, requisito.obligatorio, requisito.seguro, pedidos


def clave(hallazgo: Hallazgo) -> Hashable:
    """Es la misma para dos maneras de pedir lo mismo."""
    trozo, requisito, _ = hallazgo
    if requisito.idiomas:  # «Inglés B2» y «se valora inglés C1» son dos requisitos.
        return frozenset((i.codigo, None if requisito.obligatorio else i.nivel) for i in requisito.idiomas)
    if requisito.clase == "permiso" and permisos(trozo):
        return frozenset(permiso.etiqueta for permiso in permisos(trozo))
    if requisito.clase == "titulo" and titulos(trozo):
        return min(niveles(trozo)), frozenset(trozo.etiquetas("credenciales.ramas"))
    nombres = (
        {m.etiqueta for m in herramientas(trozo) or menciones(trozo)}
        if requisito.clase == "habilidad"
        else None
    )
    return frozenset(nombres or trozo.raices() | nombres_de(trozo)), duracion(trozo)
