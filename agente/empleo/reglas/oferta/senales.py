"""Las señales con que se lee una oferta. Sus valores son las etiquetas de `marcas.yaml`."""

from enum import StrEnum

from agente.empleo.reglas.lexico.credenciales import permisos, titulos
from agente.empleo.reglas.lexico.fechas import plazos
from agente.empleo.reglas.lexico.habilidades import menciones
from agente.empleo.reglas.lexico.texto import Trozo


class Zona(StrEnum):
    """El apartado en que cae una frase."""

    LIBRE = "libre"
    REQUISITOS = "requisitos"
    DESEABLE = "deseable"
    DUDOSA = "dudosa"  # Sigue a los requisitos, bajo un título que no se entiende.
    TAREAS = "tareas"
    VENTAJAS = "ventajas"
    AJENA = "ajena"  # El pie de un portal, lo que no se pide o una orden dirigida a una IA.


class Marca(StrEnum):
    """Cuánto pesa algo según su frase. Si hay varias, manda la que va antes aquí."""

    DESEABLE = "deseable"
    NEGADO = "negado"
    OBLIGATORIO = "obligatorio"
    BUSCA = "busca"
    NINGUNA = ""


class Cabeza(StrEnum):
    """La palabra que anuncia qué se pide: «experiencia en», «carnet de», «manejo de»."""

    EXPERIENCIA = "experiencia"
    TITULO = "titulo"
    PERMISO = "permiso"
    IDIOMA = "idioma"
    SABER = "saber"
    PLAZO = "plazo"
    NINGUNA = ""


def marcas(trozo: Trozo, *cuales: Marca) -> list[Trozo]:
    return trozo.buscar("marcas.marcas", *cuales)


def cabezas(trozo: Trozo, *cuales: Cabeza) -> list[Trozo]:
    return trozo.buscar(_cabezas, *cuales)


def _cabezas(entero: Trozo) -> list[Trozo]:
    otras = {Cabeza.PERMISO: permisos(entero), Cabeza.TITULO: titulos(entero), Cabeza.PLAZO: plazos(entero)}
    halladas = [Trozo(t.texto, t.inicio, t.fin, tipo) for tipo, trozos in otras.items() for t in trozos]
    return sorted(entero.buscar("marcas.cabezas") + halladas, key=lambda cabeza: cabeza.inicio)


def nombres(trozo: Trozo) -> list[Trozo]:
    """Todo lo que el vocabulario reconoce como algo que se puede pedir, en orden."""
    return sorted(menciones(trozo) + cabezas(trozo) + trozo.buscar("idiomas.nombres"), key=lambda t: t.inicio)


def empieza_por_cabeza(trozo: Trozo) -> bool:
    return any(not trozo.antes(cabeza).raices() for cabeza in cabezas(trozo)[:1])
