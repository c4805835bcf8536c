"""Decide, por el sitio de una cláusula y por su forma, con cuánta firmeza se pide."""

from enum import IntEnum

from agente.empleo.reglas.lexico.credenciales import permisos, titulos
from agente.empleo.reglas.lexico.fechas import duracion
from agente.empleo.reglas.lexico.habilidades import herramientas
from agente.empleo.reglas.lexico.idiomas import Mencion, leer_idiomas
from agente.empleo.reglas.lexico.texto import Trozo
from agente.empleo.reglas.oferta.clausulas import Clausula
from agente.empleo.reglas.oferta.senales import Cabeza, Marca, Zona, cabezas, empieza_por_cabeza, marcas
from agente.empleo.reglas.oferta.zonas import Frase


class Firmeza(IntEnum):
    NINGUNA = 0
    DEBIL = 1  # Se nombra de paso: nunca bloquea.
    FUERTE = 2  # Tiene forma de requisito, aunque esté fuera de su apartado.
    EXPRESA = 3  # Lo dice una marca o un encabezado.


def puede_pedir(frase: Frase) -> bool:
    """Descarta sin analizarla la frase que no da ninguna señal."""
    trozo, zona = frase
    if zona in (Zona.REQUISITOS, Zona.DESEABLE, Zona.DUDOSA, Zona.AJENA):
        return zona is not Zona.AJENA
    return bool(cabezas(trozo) or marcas(trozo) or leer_idiomas(trozo)) or _es_lista(trozo)


def _es_lista(frase: Trozo) -> bool:
    """Una frase que solo dice «Python, SQL y Docker»."""
    nombradas = sum(len(nombre.palabras) for nombre in herramientas(frase) + frase.buscar("idiomas.nombres"))
    return 2 * nombradas > len(frase.raices()) and not frase.buscar("marcas.presume")


def _declarada(clausula: Clausula, zona: Zona) -> Firmeza | None:
    """La que dan una marca o el apartado; si callan, habrá que mirar la forma."""
    if clausula.marca is Marca.NEGADO or clausula.trozo.buscar("marcas.ruido", "ventaja"):
        return Firmeza.NINGUNA
    if clausula.marca in (Marca.OBLIGATORIO, Marca.DESEABLE) or zona in (Zona.REQUISITOS, Zona.DESEABLE):
        return Firmeza.EXPRESA
    return Firmeza.DEBIL if zona is Zona.DUDOSA else None


def firmeza_de(clausula: Clausula, frase: Frase, con_apartado: bool) -> Firmeza:
    if (declarada := _declarada(clausula, frase.zona)) is not None:
        return declarada
    trozo, buscado = clausula.trozo, clausula.marca is Marca.BUSCA
    medible = bool(duracion(trozo) or titulos(trozo) or permisos(trozo))
    abre_la_frase = empieza_por_cabeza(frase.trozo) and clausula.cabeza not in (Cabeza.NINGUNA, Cabeza.PLAZO)
    if frase.zona is not Zona.LIBRE:  # Entre tareas o ventajas, solo lo que empieza como un requisito.
        if abre_la_frase and medible and not frase.trozo.buscar("marcas.ruido"):
            return Firmeza.FUERTE
        es_saber = frase.zona is Zona.TAREAS and not any(c.plano.endswith("r") for c in cabezas(frase.trozo))
        return Firmeza(abre_la_frase and (es_saber or clausula.cabeza is Cabeza.EXPERIENCIA))
    if not buscado and frase.trozo.entre(frase.trozo.inicio, trozo.fin).buscar("marcas.presume"):
        return Firmeza.NINGUNA
    if clausula.cabeza in (Cabeza.NINGUNA, Cabeza.IDIOMA):  # «Buscamos programador Python»
        pedida = (buscado or _es_lista(frase.trozo)) and herramientas(trozo) and not con_apartado
        return Firmeza.FUERTE if pedida else Firmeza.NINGUNA
    if not (clausula.sigue or empieza_por_cabeza(trozo)) or (clausula.cabeza is Cabeza.PLAZO and not buscado):
        return Firmeza(clausula.cabeza is Cabeza.EXPERIENCIA and (medible or trozo.hay("marcas.vivida")))
    if buscado or abre_la_frase:
        return Firmeza.FUERTE if medible or not con_apartado else Firmeza.DEBIL
    return Firmeza(clausula.cabeza is not Cabeza.SABER or not con_apartado)


def firmeza_de_idioma(grupo: list[Mencion], clausula: Clausula, frase: Frase) -> Firmeza:
    """Un idioma con su nivel se pide casi siempre; sin él, hace falta que la frase trate de eso."""
    if (declarada := _declarada(clausula, frase.zona)) is not None:
        return declarada
    antes, con_nivel = frase.trozo.antes(grupo[0].nombre), any(mencion.senales for mencion in grupo)
    if frase.zona is not Zona.LIBRE:
        anunciado = cabezas(antes, Cabeza.IDIOMA) and not antes.raices()
        return Firmeza.FUERTE if con_nivel or anunciado else Firmeza.NINGUNA
    pedido = clausula.marca is Marca.BUSCA or not antes.raices() or _es_lista(frase.trozo)
    if pedido or (con_nivel and not antes.buscar("marcas.presume")):
        return Firmeza.FUERTE
    return Firmeza(con_nivel or frase.trozo.hay("idiomas.pistas"))
