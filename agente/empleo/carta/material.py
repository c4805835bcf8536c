"""Con qué se hace una carta, la escriba quien la escriba: a quién va y qué hechos del CV cuenta."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from agente.empleo.carta.texto import frases_de, llano, pista, raices, sin_gritos, tabla, topicos_en
from agente.empleo.reglas import Empleo, Perfil, habilidades_en, lengua_de, nombrados_en
from agente.empleo.tipos import Cotejo, Oferta

MAX_PALABRAS_POR_TAREA = 32
_NOMBRE = r"(?P<nombre>[A-ZÁÉÍÓÚÑ][\w&]+(?: (?:(?:de|del|la|y|&) )?[A-ZÁÉÍÓÚÑ][\w&]*){0,3})"
_PARTES = re.compile(r"[,;|·()]| [-–—] |(?<=\w\w)\. |\s{2,}|\b(?:19|20)\d\d\b")


class Etapa(NamedTuple):
    """Un empleo y las tareas suyas que vienen al caso, con las palabras del CV."""

    cargo: str
    empresa: str
    actual: bool
    tareas: list[str]


def nombre_del_puesto(oferta: Oferta) -> str:
    """Una frase corta, sin referencias ni coletillas; nada si el título es demasiado largo para serlo."""
    puesto = re.sub(r"(?i)^\W*(?:[a-z]*-?\d{4,}\W+|\d+ puestos de )", "", oferta.puesto)
    puesto = re.sub(r"[“”]", "", re.sub(r"\((as?|os?)\)", r"/\1", puesto, flags=re.I))
    corte = r"(?i)[\n(\[{<:;|!?«\"*]|(?<!\b[sj]r)(?<!\baux)(?<!\bdpto)\.(?:\s|$)|,? en general|\bref\b| - "
    puesto = " ".join(re.split(corte, puesto)[0].split()).strip(" ,-")
    return sin_gritos(puesto) if len(puesto.split()) <= 10 and len(puesto) <= 90 else ""


def quien_contrata(oferta: Oferta) -> str:
    """Solo si la oferta lo dice de una forma inequívoca: mejor sin nombre que con uno equivocado."""
    for forma in tabla("es")["contrata"]:
        for hallada in re.finditer(forma.replace("NOMBRE", _NOMBRE), oferta.texto, re.M):
            nombre = hallada["nombre"]
            es_generico = pista("es", "genericas").search(llano(nombre)) or nombre in oferta.puesto
            if not es_generico and all(n.tipo == "area" for n in nombrados_en(nombre)):
                return nombre
    return ""


class Material:
    """Todo sale del CV, salvo el puesto y la empresa. Lo que no se leyó con certeza se queda fuera."""

    def __init__(self, oferta: Oferta, perfil: Perfil, cotejos: Sequence[Cotejo]) -> None:
        self.perfil, self.lengua = perfil, lengua_de(oferta.texto)
        self.puesto, self.empresa = nombre_del_puesto(oferta), quien_contrata(oferta)
        cv = " ".join(perfil.texto.split())
        probados = [c for c in cotejos if c.evidencia and " ".join(c.evidencia.split()) in cv]
        self.cumplidos = [cotejo for cotejo in probados if cotejo.veredicto == "cumplido"]
        self._pedidas = habilidades_en(oferta.texto)
        self._del_anuncio = raices(oferta.texto)

    def _peso(self, linea: str) -> float:
        """Cuántos requisitos muestra una línea; desempatan sus cifras y lo que comparte con la oferta."""
        pruebas = sum(linea in str(cotejo.evidencia) for cotejo in self.cumplidos)
        comunes = len(raices(linea) & self._del_anuncio) + 2 * bool(re.search(r"\d", linea))
        return pruebas + len(habilidades_en(linea) & self._pedidas) + comunes / 10

    def _mejores(self, lineas: Sequence[str], cuantas: int) -> list[str]:
        citables = [x for x in lineas if 3 <= len(x.split()) <= MAX_PALABRAS_POR_TAREA and not topicos_en(x)]
        citables = [x for x in citables if not pista(self.perfil.lengua, "niega").search(llano(x))]
        mejores = sorted(citables, key=self._peso, reverse=True)[:cuantas]
        return [linea.rstrip(".; ") for linea in citables if linea in mejores]

    def resumen(self) -> str:
        """La frase con la que el CV se presenta: «Cocinera con 6 años de experiencia en hoteles»."""
        frases = (frase for linea in self.perfil.lineas[:10] for frase in frases_de(linea))
        resumenes = [
            f for f in frases if pista(self.perfil.lengua, "resumen").match(llano(f)) and f[-1] == "."
        ]
        return "".join(self._mejores(resumenes, 1))

    def etapas(self) -> list[Etapa]:
        """El último empleo y, de los demás, el que más prueba."""

        def peso(empleo: Empleo) -> float:
            return max(map(self._peso, [empleo.cargo, *empleo.tareas]))

        claros = [empleo for empleo in self.perfil.empleos if empleo.cargo]
        claros.sort(key=lambda empleo: (empleo.actual, empleo.periodo.fin), reverse=True)
        elegidos = claros[:1] + sorted(claros[1:], key=peso, reverse=True)[:1]
        return [
            Etapa(
                sin_gritos(empleo.cargo),
                sin_gritos(empleo.empresa, nombre_propio=True),
                empleo.actual,
                self._mejores(empleo.tareas, cuantas),
            )
            for empleo, cuantas in zip(elegidos, (2, 1), strict=False)
        ]

    def sueltas(self) -> list[str]:
        """Para un CV en el que no se reconoce ningún empleo: sus frases que prueban algo."""
        frases = [linea for linea in self.perfil.lineas if len(linea.split()) >= 5 and ":" not in linea]
        return self._mejores([f for f in frases if any(f == c.evidencia for c in self.cumplidos)], 2)

    def herramientas(self) -> list[str]:
        """Como las escribe el CV: las que nombra también la oferta y, si son pocas, las primeras."""
        nombres: dict[str, str] = {}
        for nombrado in nombrados_en(self.perfil.texto):
            if nombrado.tipo == "herramienta":
                nombres.setdefault(nombrado.nombre, nombrado.cita)
        pedidas = [cita for nombre, cita in nombres.items() if nombre in self._pedidas]
        pedidas = _sin_repetir(pedidas)[:6]
        otras = [cita for nombre, cita in nombres.items() if nombre not in self._pedidas]
        return (pedidas + otras)[: max(len(pedidas), 3)]

    def titulo(self) -> str:
        """El primero del CV, que suele ser el más alto, sin el centro ni el año."""
        partes = (parte.strip(" .:-–") for linea in self._acabados() for parte in _PARTES.split(linea))
        return sin_gritos(next(filter(_es_un_titulo, partes), ""))

    def _acabados(self) -> list[str]:
        sin_acabar = pista("es", "sin_acabar")
        return [linea for linea in self.perfil.estudios if not sin_acabar.search(llano(linea))]

    def permisos(self) -> list[str]:
        """Los de las líneas que prueban un permiso pedido."""
        lineas = [str(cotejo.evidencia) for cotejo in self.cumplidos if cotejo.clase == "permiso"]
        nombrados = [nombrado for linea in lineas for nombrado in nombrados_en(linea)]
        return _sin_repetir([n.cita.replace(":", "") for n in nombrados if n.tipo == "permiso"])

    def idiomas(self) -> list[tuple[str, str]]:
        """Los pedidos que se cumplen, con su nivel si el CV da un código: «nativo», «C1» o nada."""
        pedidos = {idioma.codigo for cotejo in self.cumplidos for idioma in cotejo.idiomas}
        nombres, dichos = tabla(self.lengua)["idiomas"], list[tuple[str, str]]()
        for codigo, idioma in self.perfil.idiomas.items():
            if codigo in pedidos and codigo in nombres:
                nivel = "" if idioma.inferido else idioma.nivel or ""
                es_nativo = nivel == "C2" and "C2" not in idioma.linea
                dichos.append((nombres[codigo], "nativo" if es_nativo else nivel))
        return dichos


def _es_un_titulo(parte: str) -> bool:
    """«Técnico en Ventas» también, porque sale de una línea de estudios."""
    return any(n.tipo == "titulo" for n in nombrados_en(parte)) or bool(re.match(r"(?i)t[eé]cn\w+ ", parte))


def _sin_repetir(citas: list[str]) -> list[str]:
    """«Carnet B» sobra junto a «Carnet B y C»."""
    return [
        cita
        for cita in dict.fromkeys(citas)
        if not any(otra.startswith((f"{cita} ", f"{cita},")) for otra in citas)
    ]
