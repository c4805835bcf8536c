"""Parte un CV en líneas, y anota de cada una su apartado y lo que afirma."""

import re
from collections import Counter
from collections.abc import Callable, Iterator

from agente.empleo.reglas.lexico.credenciales import titulos
from agente.empleo.reglas.lexico.habilidades import con_implicadas, fichas, menciones
from agente.empleo.reglas.lexico.negacion import ORACION, afirmados_en
from agente.empleo.reglas.lexico.texto import Trozo, busqueda, con_contenido, etiquetas

LINEA_MAXIMA = 240  # Una más larga se lee frase a frase.
PUNTO_Y_SEGUIDO = r"(?<=[.;])\s(?!desde |del? \d|\d\d)|•"  # Las fechas se quedan con su empleo.
# Un oficio tras preposición y artículo es el de otra persona: «bajo supervisión del farmacéutico».
CON_ARTICULO = r"\b(?:al|del|(?:a|con|de|para|por) (?:el|la|l[ao]s)|(?:with|to|for|by|and) the(?: \w+)?) $"


class Linea:
    """`seccion` es un apartado de `cv.yaml`, y `nivel`, el de sus estudios: cero si es un curso."""

    def __init__(self, trozo: Trozo, seccion: str, es_encabezado: bool) -> None:
        self.trozo, self.seccion, self.es_encabezado = trozo, seccion, es_encabezado
        self.cita = re.sub(r"^(?:[-•·●▪■►➢✓◦#>\s]|\*\s)+", "", trozo.cita).strip()
        self.hechos = [] if es_encabezado or seccion == "objetivo" else list(_sin_deseos(trozo))
        self.de_otros = [c for c in trozo.buscar("marcas.puestos") if trozo.antes(c).hallar(CON_ARTICULO)]
        saberes = self.afirma(_sin_homonimos)
        self.habilidades, self.palabras = con_implicadas(saberes), etiquetas(self.afirma(con_contenido))
        # Las habilidades que van en un nombre de oficio: quien analiza ventas no es vendedor.
        self.cargos = self.afirma(lambda hecho: hecho.buscar("marcas.puestos"))
        self.oficios = con_implicadas(saber for saber in saberes if saber.pisa(*self.cargos))
        self.nivel = None if es_encabezado or (seccion == "empleos" and self.cargos) else self._nivel()

    def afirma(self, buscar: Callable[[Trozo], list[Trozo]]) -> list[Trozo]:
        """Lo que no se niega, no se desea y no es de otro: informar «al director comercial» no es vender."""
        ajenos = {ajeno.fin + 1 for ajeno in self.trozo.buscar("cv.otras_personas")}
        dichos = (t for hecho in self.hechos for t in afirmados_en(hecho, buscar))
        return [t for t in dichos if t.inicio not in ajenos and not t.pisa(*self.de_otros)]

    def _nivel(self) -> int | None:
        nombrados, estudia = self.afirma(titulos), self.seccion == "estudios"
        if not nombrados and (estudia or self.trozo.hay("cv.centros")):
            nombrados = self.trozo.buscar("credenciales.en_estudios")
        if nombrados and not self.trozo.buscar("cv.estados", "abandonado"):
            return max(int(titulo.etiqueta) for titulo in nombrados)
        return 0 if estudia or self.trozo.buscar("marcas.cabezas", "titulo") else None


@busqueda
def _sin_homonimos(cv: Trozo) -> Iterator[Trozo]:
    """«Redes de pesca» no es saber de redes, si el CV no nombra nada más de ese sector."""
    sectores = Counter(fichas()[nombre].sector for nombre in etiquetas(menciones(cv)))
    for mencion in menciones(cv):
        ficha, ambigua = fichas()[mencion.etiqueta], " " not in mencion.plano and mencion.sigue(" de ")
        if not ambigua or ficha.concreta or sectores[ficha.sector] > 1 or mencion.hay("marcas.puestos"):
            yield mencion


def _sin_deseos(linea: Trozo) -> Iterator[Trozo]:
    """Cada oración, hasta donde empieza a hablar de lo que se quiere o de lo que aún no ha pasado."""
    for oracion in linea.partir(ORACION):
        if not oracion.buscar("cv.deseos", "toda la oracion"):
            yield next(map(oracion.antes, oracion.buscar("cv.deseos")), oracion)


def leer_lineas(cv: str) -> Iterator[Linea]:
    """Un encabezado a solas abre un apartado; «Idiomas: inglés» solo rige su línea, y un objetivo, una."""
    apartado = ""
    for renglon in Trozo.de(cv).partir("\n"):
        for trozo in renglon.partir(PUNTO_Y_SEGUIDO) if len(renglon.plano) > LINEA_MAXIMA else [renglon]:
            seccion, a_solas = _seccion(trozo)
            if a_solas or seccion in ("empleos", "estudios"):
                apartado = seccion
            yield Linea(trozo, seccion or apartado, a_solas)
            if apartado == "objetivo" and not a_solas:
                apartado = "otros"


def _seccion(linea: Trozo) -> tuple[str, bool]:
    """El apartado que nombra una línea, aunque venga e s p a c i a d o, y si no dice nada más."""
    if re.match(r"\W*\w \w", linea.plano):
        linea = Trozo.de(re.sub(r"(?<=\b\w) (?=\w)", "", linea.cita))
    for titulo in linea.buscar("cv.secciones")[:1]:
        a_solas = linea.despues(titulo).solo("cv.colas")
        if not linea.antes(titulo).palabras and (a_solas or titulo.sigue(r"[* ]*:")):
            return titulo.etiqueta, a_solas
    return "", False
