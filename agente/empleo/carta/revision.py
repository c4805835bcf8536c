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
from agente.empleo.reglas.lexico.texto import Trozo, con_contenido
from agente.empleo.tipos import Cotejo, Oferta

Clase = Literal["habilidad", "idioma", "titulo", "nombre", "cifra", "estilo", "frase"]
Hallazgos = Iterator[tuple[Clase, str, str]]  # con el texto de la carta y el motivo
_HUECO = re.compile(r"\[[^][\n]*\]|\{[^{}\n]*\}|<[^<>\n]+>|_{3,}|\b[Xx]{3,}\b")
_LISTA = re.compile(r"^ *(?:[-*•#]+|\d[.)]) .*|```|\*\*", re.MULTILINE)


class Reparo(BaseModel):
    """Un motivo para no enviar la carta. `texto` queda vacío si el problema es de toda ella."""

    clase: Clase
    texto: str
    motivo: str


def revisar_carta(carta: str, oferta: Oferta, perfil: Perfil, cotejos: Sequence[Cotejo]) -> list[Reparo]:
    """Los reparos al cuerpo de una carta. Que no haya ninguno no prueba que sea cierto."""
    sobre = con_sobre("", oferta, perfil).split("\n")
    cuerpo = "\n".join(x for x in unicodedata.normalize("NFC", carta).split("\n") if x not in sobre)
    hallazgos = [*_saberes(cuerpo, perfil), *_nombres(cuerpo, perfil, cotejos), *_cifras(cuerpo, perfil)]
    reparos: dict[str, Reparo] = {}
    for clase, texto, motivo in [*hallazgos, *_estilo(cuerpo, lengua_de(oferta.texto))]:
        reparos.setdefault(texto or motivo, Reparo(clase=clase, texto=texto, motivo=motivo))
    return list(reparos.values())


def _saberes(cuerpo: str, perfil: Perfil) -> Hallazgos:
    """Una herramienta, un idioma o un título universitario que el CV no tiene."""
    for dicha in afirmados_en(Trozo.de(cuerpo), herramientas):
        if dicha.etiqueta not in perfil.habilidades:
            yield "habilidad", dicha.cita, "el CV no nombra esa habilidad"
    for dicho in idiomas_en(cuerpo):
        tiene = perfil.idiomas.get(dicho.codigo)
        nombre = f"{tabla('es')['idiomas'].get(dicho.codigo, dicho.codigo)} {dicho.nivel or ''}".strip()
        # «Con fluidez» no fija un nivel: a quien tiene un B2 no se le discute.
        nivel = "B2" if dicho.inferido and dicho.nivel == "C1" else dicho.nivel
        if not tiene and dicho.codigo != perfil.lengua:
            yield "idioma", nombre, "el CV no nombra ese idioma"
        elif tiene and nivel and not (tiene.nivel and alcanza(tiene.nivel, nivel)):
            yield "idioma", nombre, f"el CV dice {tiene.nivel}" if tiene.nivel else "el CV no dice el nivel"
    for titulo in afirmados_en(Trozo.de(cuerpo), titulos):
        if int(titulo.etiqueta) > max({3} | niveles(Trozo.de(perfil.texto))):
            yield "titulo", titulo.cita, "el CV no tiene esos estudios"


def _nombres(cuerpo: str, perfil: Perfil, cotejos: Sequence[Cotejo]) -> Hallazgos:
    """Las palabras con mayúscula, salvo en una traducción, que no tiene por qué conservarlas."""
    citas = [cotejo.cita for cotejo in cotejos if cotejo.veredicto == "cumplido"]
    citas += [herramienta.cita for herramienta in herramientas(Trozo.de(cuerpo))]
    sabidas = {palabra[:5] for palabra in Trozo.de(" ".join([perfil.texto, *citas])).palabras}
    for frase in frases_de(cuerpo) if lengua_de(cuerpo) == perfil.lengua else []:
        for palabra in con_contenido(Trozo.de(frase)):
            es_nueva = not {palabra.plano[:5], palabra.plano.removesuffix("s")} & sabidas
            if palabra.inicio > 2 and palabra.cita[0].isupper() and len(palabra.plano) > 2 and es_nueva:
                yield "nombre", palabra.cita, "ese nombre no está en el CV"


def _cifras(cuerpo: str, perfil: Perfil) -> Hallazgos:
    lengua = lengua_de(cuerpo)
    propias = {cifra[:2] for suya in {perfil.lengua, lengua} for cifra in cifras_en(perfil.texto, suya)}
    for valor, unidad, cita in cifras_en(cuerpo, lengua):
        if (valor, unidad) not in propias and unidad != "años":
            yield "cifra", cita, "esa cifra no está en el CV"
        elif (valor, unidad) not in propias and 12 * valor - 6 > perfil.meses:  # vale redondear medio año
            yield "cifra", cita, "las fechas del CV no suman esos años"


def _estilo(cuerpo: str, lengua: str) -> Hallazgos:
    minimo, maximo = (int(tabla("estilo")["palabras"][limite]) for limite in ("minimo", "maximo"))
    if lengua_de(cuerpo) != lengua:
        yield "estilo", "", f"no está en {tabla(lengua)['nombre']}, la lengua de la oferta"
    if not minimo <= (cuantas := len(cuerpo.split())) <= maximo:
        yield "estilo", "", f"tiene {cuantas} palabras y debe tener entre {minimo} y {maximo}"
    yield from (("estilo", hueco, "es un hueco sin rellenar") for hueco in _HUECO.findall(cuerpo))
    if marca := _LISTA.search(cuerpo):
        yield "estilo", marca[0], "una carta no lleva listas ni marcas"
    yield from (("estilo", topico.cita, "es un tópico") for topico in topicos_en(Trozo.de(cuerpo)))
