"""El modelo propone, el código verifica: qué pide una oferta."""

from typing import Any

from agente.empleo.juez import Cerrado, citar, pedir_tipado
from agente.empleo.reglas import extraer_requisitos
from agente.empleo.reglas.lexico.idiomas import alternativas
from agente.empleo.reglas.lexico.texto import Trozo
from agente.empleo.resultados import Analisis
from agente.empleo.tipos import Clase, Descarte, Oferta, Requisito
from agente.motor import Contexto

LEER = """Lee entera esta oferta de empleo.
puesto: el nombre del puesto, copiado de ella, sin lugar, referencia ni reclamos. Vacío si no lo dice.
empresa: el nombre propio de quien contrata, copiado de ella. Vacío si no lo dice o es una agencia.
requisitos: lo que pide a la persona y un CV podría mostrar: estudios, experiencia, saberes, herramientas, \
idiomas, carnés. No lo son las tareas del puesto, las actitudes y cualidades personales, la edad, la \
residencia, la disponibilidad, el horario ni lo que la empresa ofrece. Si no pide nada, deja la lista vacía.
- cita: un fragmento seguido de la oferta, literal y breve, que se entienda solo, con su nivel o sus años.
- Un requisito por cada cosa que pide, sin repetirla. Las alternativas («A, B o C», «uno de estos») son un \
solo requisito: cítalas juntas.
- obligatorio: falso si solo se valora, se prefiere o es «no excluyente», aunque otra \
parte de la oferta lo exija."""


class Pedido(Cerrado):
    cita: str
    clase: Clase
    obligatorio: bool


class Lectura(Cerrado):
    puesto: str
    empresa: str
    requisitos: list[Pedido]


def proponer_requisitos(ctx: Contexto[Any], oferta: Oferta) -> Analisis:
    """El modelo lee la oferta entera y el código busca en ella cada cita."""
    lectura = pedir_tipado(ctx, Lectura, LEER, oferta.texto, min(4_000, 500 + len(oferta.texto)))
    if isinstance(lectura, Descarte):
        return Analisis(requisitos=extraer_requisitos(oferta.texto), descartes=[lectura])
    requisitos, descartes = {}, []
    for pedido in lectura.requisitos:
        if cita := citar(pedido.cita, oferta.texto):
            requisitos[cita] = _requisito(cita, pedido)
        else:
            descartes.append(Descarte(propuesta=pedido.cita, motivo="no está en la oferta"))
    todo_inventado = descartes and not requisitos
    return Analisis(
        requisitos=extraer_requisitos(oferta.texto) if todo_inventado else list(requisitos.values()),
        puesto=citar(lectura.puesto, oferta.texto),
        empresa=citar(lectura.empresa, oferta.texto),
        propuestas=[(pedido.cita, pedido.obligatorio) for pedido in lectura.requisitos],
        descartes=descartes,
    )


def _requisito(cita: str, pedido: Pedido) -> Requisito:
    grupos = alternativas(Trozo.de(cita.replace("\n", " "))) if pedido.clase == "idioma" else []
    # Si pide varios idiomas a la vez, la escala no lo zanja.
    idiomas = [mencion.idioma() for mencion in grupos[0]] if len(grupos) == 1 else []
    return Requisito(
        cita=cita, obligatorio=pedido.obligatorio, clase=pedido.clase, idiomas=idiomas, origen="modelo"
    )
