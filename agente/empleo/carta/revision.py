"""Lo que el código puede probar de una carta: que nombra algo que el CV no nombra, o que falta al estilo."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import Literal

from pydantic import BaseModel

from agente.empleo.carta.cifras import cifras_en
from agente.empleo.carta.sobria import con_sobre
from agente.empleo.carta.texto import frases_de, tabla, topicos_en
from agente.empleo.cefr import alcanza
from agente.empleo.reglas import Perfil, idiomas_en, lengua_de
from agente.empleo.reglas.lexico.credenciales import niveles, titulos
from agente.empleo.reglas.lexico.habilidades import herramientas
from agente.empleo.reglas.lexico.negacion import afirmados_en
from agente.empleo.reglas.lexico.texto import Trozo
from agente.empleo.tipos import Cotejo, Oferta

ClaseDeReparo = Literal["habilidad", "idioma", "titulo", "nombre", "cifra", "estilo", "frase"]
Hallazgos = Iterator[tuple[str, str]]  # el texto de la carta y el motivo
_HUECO = re.compile(r"\[[^][\n]*\]|\{[^{}\n]*\}|<[^<>\n]+>|_{3,}|\b[Xx]{3,}\b")
_DIA_O_MES = re.compile(r"\b(?:\d\d?[/.]){1,2}(?=\d{4})|(?<=\d{4})(?:-\d\d\b)+")  # «03/2020» no es un 3
_LISTA = re.compile(r"^ *(?:[-*•#]+|\d[.)]) .*|```|\*\*", re.MULTILINE)


class Reparo(BaseModel):
    """Un motivo para no enviar la carta. `texto` queda vacío si el problema es de toda ella."""

    clase: ClaseDeReparo
    texto: str
    motivo: str


def revisar_carta(carta: str, oferta: Oferta, perfil: Perfil, cotejos: Sequence[Cotejo]) -> list[Reparo]:
    """Los reparos al cuerpo de una carta. Que no haya ninguno no prueba que sea cierto."""
    sobre = con_sobre("", oferta, perfil).split("\n")
    cuerpo = "\n".join(x for x in unicodedata.normalize("NFC", carta).split("\n") if x not in sobre)
    hallazgos: dict[ClaseDeReparo, Hallazgos] = {
        "habilidad": _habilidades(cuerpo, perfil),
        "idioma": _idiomas(cuerpo, perfil),
        "titulo": _titulos(cuerpo, perfil),
        "nombre": _nombres(cuerpo, perfil, cotejos),
        "cifra": _cifras(cuerpo, perfil),
        "estilo": _estilo(cuerpo, lengua_de(oferta.texto)),
    }
    reparos: dict[str, Reparo] = {}
    for clase, hallados in hallazgos.items():
        for texto, motivo in hallados:
            reparos.setdefault(texto or motivo, Reparo(clase=clase, texto=texto, motivo=motivo))
    return list(reparos.values())


def _habilidades(cuerpo: str, perfil: Perfil) -> Hallazgos:
    for dicha in afirmados_en(Trozo.de(cuerpo), herramientas):
        if dicha.etiqueta not in perfil.habilidades:
            yield dicha.cita, "el CV no nombra esa habilidad"


def _idiomas(cuerpo: str, perfil: Perfil) -> Hallazgos:
    for dicho in idiomas_en(cuerpo):
        tiene = perfil.idiomas.get(dicho.codigo)
        nombre = f"{tabla('es')['idiomas'].get(dicho.codigo, dicho.codigo)} {dicho.nivel or ''}".strip()
        # «Con fluidez» no fija un nivel: a quien tiene un B2 no se le discute.
        nivel = "B2" if dicho.inferido and dicho.nivel == "C1" else dicho.nivel
        if not tiene and dicho.codigo != perfil.lengua:
            yield nombre, "el CV no nombra ese idioma"
        elif tiene and nivel and not (tiene.nivel and alcanza(tiene.nivel, nivel)):
            yield nombre, f"el CV dice {tiene.nivel}" if tiene.nivel else "el CV no dice el nivel"


def _titulos(cuerpo: str, perfil: Perfil) -> Hallazgos:
    """Un título universitario de más nivel que cualquiera de los que nombra el CV."""
    mayor = max(niveles(Trozo.de(perfil.texto)), default=0)
    for dicho in afirmados_en(Trozo.de(cuerpo), titulos):
        if int(dicho.etiqueta) > max(mayor, 3):
            yield dicho.cita, "el CV no tiene esos estudios"


def _nombres(cuerpo: str, perfil: Perfil, cotejos: Sequence[Cotejo]) -> Hallazgos:
    """Las palabras con mayúscula, salvo en una traducción, que no tiene por qué conservarlas."""
    cumplidos = [cotejo.cita for cotejo in cotejos if cotejo.veredicto == "cumplido"]
    conocido = Trozo.de(
        " ".join([perfil.texto, *cumplidos, *(h.cita for h in herramientas(Trozo.de(cuerpo)))])
    )
    sabidas = {palabra[:5] for palabra in conocido.palabras}
    for frase in frases_de(cuerpo) if lengua_de(cuerpo) == perfil.lengua else []:
        for palabra in Trozo.de(frase).con_contenido():
            es_nueva = not {palabra.plano[:5], palabra.plano.removesuffix("s")} & sabidas
            if palabra.inicio > 2 and palabra.cita[0].isupper() and palabra.largo > 2 and es_nueva:
                yield palabra.cita, "ese nombre no está en el CV"


def _cifras(cuerpo: str, perfil: Perfil) -> Hallazgos:
    cv, cuerpo = (_DIA_O_MES.sub(" ", texto) for texto in (perfil.texto, cuerpo))
    lengua = lengua_de(cuerpo)
    propias = {cifra[:2] for suya in {perfil.lengua, lengua} for cifra in cifras_en(cv, suya)}
    for cifra in (cifra for cifra in cifras_en(cuerpo, lengua) if cifra[:2] not in propias):
        if cifra.unidad != "años":
            yield cifra.cita, "esa cifra no está en el CV"
        elif 12 * cifra.valor - 6 > perfil.meses:  # se admite redondear medio año
            yield cifra.cita, "las fechas del CV no suman esos años"


def _estilo(cuerpo: str, lengua: str) -> Hallazgos:
    limites = tabla("estilo")["palabras"]
    if lengua_de(cuerpo) != lengua:
        yield "", f"no está en {tabla(lengua)['nombre']}, la lengua de la oferta"
    if not limites["minimo"] <= (cuantas := len(cuerpo.split())) <= limites["maximo"]:
        yield "", f"tiene {cuantas} palabras y debe tener entre {limites['minimo']} y {limites['maximo']}"
    yield from ((hueco, "es un hueco sin rellenar") for hueco in _HUECO.findall(cuerpo))
    yield from ((marca, "una carta no lleva listas ni marcas") for marca in _LISTA.findall(cuerpo)[:1])
    yield from ((topico, "es un tópico") for topico in topicos_en(cuerpo))
