"""Lee qué idiomas nombra una frase y con qué nivel: un código, un certificado o una palabra."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import reduce
from itertools import pairwise
from typing import cast

from agente.empleo.cefr import Nivel
from agente.empleo.reglas.lexico.habilidades import menciones
from agente.empleo.reglas.lexico.negacion import ORACION, afirmados_en
from agente.empleo.reglas.lexico.texto import DISYUNCION, INICIO, Trozo, etiquetas, raices
from agente.empleo.reglas.lexico.vocabulario import lexico, tabla
from agente.empleo.tipos import Idioma

FUERZA = {"codigo": 3, "certificado": 2, "nota": 2, "nativo": 1, "palabra": 1, "vaga": 0}
CONJUNCION = r"[;|]|,(?! or? )|\b(?:y|e|i|and)\b(?!/o| (?:written|spoken|verbal|oral|hablado|escrito))"
RELLENO = ("idiomas.relleno", "marcas.enlaces")


@dataclass
class Mencion:
    """Un idioma nombrado y las señales de nivel que le tocan, etiquetadas como «B2 codigo»."""

    nombre: Trozo
    senales: list[Trozo]

    @property
    def trozo(self) -> Trozo:
        return reduce(Trozo.unir, self.senales, self.nombre)

    def idioma(self) -> Idioma:
        """Un código manda sobre una palabra, y de un intervalo vale el extremo inferior."""
        leidas = sorted(senal.etiqueta.split()[:2] for senal in self.senales)
        nivel, tipo = max(leidas, key=lambda leida: FUERZA[leida[1]], default=(None, ""))
        inferido = tipo in ("palabra", "vaga", "nota")
        return Idioma(codigo=self.nombre.etiqueta, nivel=cast(Nivel | None, nivel), inferido=inferido)

    def declarado(self) -> Idioma:
        """En un CV, «B2/C1» no descarta el C1."""
        idioma = self.idioma()
        idioma.inferido |= len({s.etiqueta[:2] for s in self.senales if s.etiqueta[3] == "c"}) > 1
        return idioma


def leer_idiomas(frase: Trozo) -> list[Mencion]:
    """Cada idioma de la frase con su nivel, propio o compartido con el idioma de al lado."""
    halladas = [Mencion(nombre, []) for nombre in _nombres(frase)]
    for senal in [*frase.buscar("idiomas.niveles"), *_notas(frase)]:
        if duena := _duena(senal, halladas):
            duena.senales.append(senal)
    seguidas = [(a, b) for a, b in pairwise(halladas) if a.nombre.hueco(b.nombre).solo("idiomas.conectores")]
    # En «castellano, catalán e inglés B1» el nivel es solo del último.
    if frase.hallar(DISYUNCION) or not any("," in a.nombre.hueco(b.nombre).plano for a, b in seguidas):
        for a, b in seguidas + seguidas[::-1]:  # «Nivel alto de inglés y francés»
            a.senales, b.senales = a.senales or b.senales, b.senales or a.senales
    return halladas


def _nombres(frase: Trozo) -> list[Trozo]:
    """«Clases de inglés y francés» o «German market» no son saber un idioma; «DELF B2» sí."""
    pistas, nombres = frase.buscar("idiomas.falsos_amigos"), []
    for nombre in frase.buscar("idiomas.nombres"):
        suyas = [pista for pista in pistas if (pista.etiqueta == "despues") == (pista.inicio > nombre.inicio)]
        es_falso = any(pista.hueco(nombre).plano in (" ", "'", " y ", " e ", " and ") for pista in suyas)
        if (es_falso or _es_un_apellido(nombre, frase)) and not nombre.sigue(" (?:nativ|[abc][12])"):
            pistas.append(nombre)
        else:
            nombres.append(nombre)
    examenes = [e for e in frase.buscar("idiomas.examenes") if e.etiqueta not in etiquetas(nombres)]
    return sorted(nombres + examenes, key=INICIO)


def _es_un_apellido(nombre: Trozo, frase: Trozo) -> bool:
    """«Ana Gil Alemán»: sigue a una palabra desconocida, con mayúscula, y no se habla de niveles."""
    previas = [p for p in frase.antes(nombre).hallar(r"\w+(?= $)") if raices(p) and not menciones(p)]
    propias = (p for p in previas if p.unir(nombre).cita.istitle() and not p.hay("idiomas.nombres"))
    return any(propias) and not frase.hay("idiomas.niveles", "idiomas.pistas")


def _notas(frase: Trozo) -> Iterator[Trozo]:
    """El nivel que da la nota de un examen: «IELTS 6.5»."""
    for examen in frase.buscar("idiomas.examenes"):
        if nota := examen.sigue(r"[^\d,;\n]{0,22}(\d{1,3}(?:[.,]\d)?)\b"):
            cortes, valor = tabla("idiomas")["notas"].get(examen.palabras[0], {}), nota[1].replace(",", ".")
            if pasados := [nivel for nivel in cortes if float(valor) >= float(cortes[nivel])]:
                yield examen.entre(examen.inicio, nota.end(), f"{max(pasados)} nota")


def _duena(senal: Trozo, halladas: list[Mencion]) -> Mencion | None:
    """En «B2 inglés C1 francés» cada nivel va delante de su idioma; en «inglés B2 francés C1», detrás."""
    _, tipo, *propio = senal.etiqueta.split()
    posibles = [m for m in halladas if not propio or m.nombre.etiqueta in propio]
    previa = [m for m in posibles if m.nombre.inicio <= senal.inicio][-1:]
    la_espera = any(m.trozo.inicio == m.nombre.inicio and _a_mano(m.trozo.hueco(senal)) for m in previa)
    abre_otra = senal.sigue(" (?:de|en|in) ")
    for siguiente in [m for m in posibles if m.nombre.inicio > senal.inicio][:1]:
        if _a_mano(senal.hueco(siguiente.nombre)) and (not la_espera or abre_otra):
            return siguiente
    for mencion in previa:  # No es suyo el de «inglés y Excel avanzado», ni el de «inglés, mejor si C1».
        hueco = mencion.trozo.hueco(senal)
        ajena = menciones(hueco) or hueco.hay("idiomas.no_es_nivel") or ("," in hueco.plano and abre_otra)
        cerca = hueco.solo(*RELLENO) or len(raices(hueco)) < (5 if tipo == "codigo" else 1)
        if cerca and not ajena and not hueco.buscar("marcas.marcas", "deseable"):
            return mencion
    return None


def _a_mano(hueco: Trozo) -> bool:
    return hueco.solo(*RELLENO) and not hueco.hallar(CONJUNCION)


def alternativas(frase: Trozo) -> list[list[Mencion]]:
    """Los idiomas de una frase, juntos aquellos de los que basta uno: «francés, alemán o italiano»."""
    grupos: list[list[Mencion]] = []
    for mencion in reversed(leer_idiomas(frase)):
        hueco = mencion.nombre.hueco(grupos[0][0].nombre) if grupos else frase.antes(frase)
        if (hueco.hallar(DISYUNCION) and _a_mano(hueco)) or (hueco.plano == ", " and len(grupos[0]) > 1):
            grupos[0].insert(0, mencion)
        else:
            grupos.insert(0, [mencion])
    return grupos


def declarados(trozo: Trozo) -> list[Idioma]:
    halladas = [mencion for oracion in trozo.partir(ORACION) for mencion in leer_idiomas(oracion)]
    afirmados = set(afirmados_en(trozo, _nombres))
    return [mencion.declarado() for mencion in halladas if mencion.nombre in afirmados]


def idiomas_en(texto: str) -> list[Idioma]:
    """Los idiomas, con su nivel, que un texto dice tener; los negados no cuentan."""
    return declarados(Trozo.de(texto))


def lengua_de(texto: str) -> str:
    """La lengua de un texto («es», «en» o «ca»), por sus palabras más corrientes; ante la duda, español."""
    palabras = Trozo.de(texto).palabras
    return max(("es", "en", "ca"), key=lambda x: sum(p in lexico(f"idiomas.comunes_{x}") for p in palabras))
