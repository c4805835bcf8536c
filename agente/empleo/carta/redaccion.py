"""La parte del modelo: escribe el cuerpo de la carta y, en otra petición, coteja cada frase con el CV."""

import re
from collections.abc import Sequence
from difflib import get_close_matches
from itertools import dropwhile, takewhile
from typing import Any

from agente.empleo.carta.calco import sin_calcar
from agente.empleo.carta.material import Material
from agente.empleo.carta.peticion import encargo_del_cuerpo
from agente.empleo.carta.revision import Reparo, revisar_carta
from agente.empleo.carta.sobria import carta_sobria, con_sobre
from agente.empleo.carta.texto import frases_de, llano, pista, tabla
from agente.empleo.juez import NO_FIABLE, confianza, juzgar_el_cv
from agente.empleo.reglas import Perfil
from agente.empleo.resultados import Carta
from agente.empleo.tipos import Cotejo, Descarte, Oferta
from agente.motor import Contexto, RespuestaInservible

CRITERIO = "Contesta «no» si la frase añade o exagera algo que el CV no dice."
PREGUNTA = "¿Respalda el CV «{}»?"
INVENTADA = "Gané un premio internacional de cetrería."
_PRETERITO = re.compile(r"\b[a-zñ]{6,}[éí]\b")


def proponer_carta(ctx: Contexto[Any], oferta: Oferta, perfil: Perfil, cotejos: list[Cotejo]) -> Carta:
    """Dos borradores como mucho. Si ninguno pasa las dos revisiones, la carta sobria."""
    material, sobria = Material(oferta, perfil, cotejos), carta_sobria(oferta, perfil, cotejos)
    if confianza(ctx).recusado:  # nadie podría cotejar el borrador
        return Carta(texto=sobria, origen="reglas", descartes=[Descarte(propuesta="", motivo=NO_FIABLE)])
    mensajes = encargo = encargo_del_cuerpo(oferta, perfil, cotejos)
    descartes: list[Descarte] = []
    for _ in range(2):
        try:
            cuerpo = _pedir_cuerpo(ctx, mensajes, material)
        except RespuestaInservible as inservible:
            descartes.append(Descarte(propuesta="", motivo=f"respuesta {inservible.motivo}"))
            continue
        carta = con_sobre(cuerpo, material)
        suyas = "\n".join(frase for frase in sin_calcar(cuerpo, material) if frase not in frases_de(sobria))
        reparos = revisar_carta(carta, oferta, perfil, cotejos) or revisar_frases(ctx, suyas, perfil)
        if isinstance(reparos, Descarte):  # sin un juez de fiar, tampoco pasaría otro borrador
            descartes.append(Descarte(propuesta=cuerpo, motivo=reparos.motivo))
            break
        if not reparos:
            return Carta(texto=carta, origen="modelo", descartes=descartes)
        descartes.append(Descarte(propuesta=cuerpo, motivo=_motivos(reparos)))
        aviso = f"Rechazo ese texto. {descartes[-1].motivo}. Escríbelo otra vez sin eso, solo con mis datos."
        mensajes = [*encargo, {"role": "assistant", "content": cuerpo}, {"role": "user", "content": aviso}]
    return Carta(texto=sobria, origen="reglas", descartes=descartes)


def revisar_frases(ctx: Contexto[Any], texto: str, perfil: Perfil) -> list[Reparo] | Descarte:
    """Las frases que, según el modelo, el CV no respalda; o un `Descarte` si falla los controles."""
    frases = frases_de(texto)
    respuestas = juzgar_el_cv(ctx, perfil, CRITERIO, PREGUNTA, frases, INVENTADA)
    if isinstance(respuestas, Descarte):
        return respuestas
    sueltas = [frase for frase, consta in zip(frases, respuestas, strict=True) if not consta]
    return [Reparo(clase="frase", texto=frase, motivo="el CV no respalda esa frase") for frase in sueltas]


def _pedir_cuerpo(ctx: Contexto[Any], mensajes: Sequence[dict[str, str]], material: Material) -> str:
    """Si el modelo añade el saludo o la despedida, se le quitan: los pone el código."""

    def es(parte: str, linea: str) -> bool:
        return len(linea.split()) <= 8 and bool(pista(material.lengua, parte).search(llano(linea)))

    tope, sobre = 3 * tabla("estilo")["palabras"]["objetivo"], con_sobre("", material).split("\n")
    texto = ctx.preguntar(mensajes, 0.7, max_completion_tokens=tope).texto
    lineas = [linea.strip().strip('"') for linea in texto.split("\n") if linea.strip()]
    sin_saludo = dropwhile(lambda linea: es("saludo", linea), lineas)
    cuerpo = [x for x in takewhile(lambda linea: not es("despedida", linea), sin_saludo) if x not in sobre]
    if not cuerpo:
        raise RespuestaInservible("vacia", "El modelo no escribió el cuerpo de la carta.")
    return _sin_erratas("\n\n".join(cuerpo), material.perfil.texto)


def _sin_erratas(texto: str, cv: str) -> str:
    """Un modelo pequeño se come letras al copiar un verbo del CV: «automaté» por «automaticé»."""
    del_cv = set(_PRETERITO.findall(cv.lower()))

    def enmendar(verbo: re.Match[str]) -> str:
        return next(iter(get_close_matches(verbo[0], del_cv, 1, cutoff=0.88)), verbo[0])

    return _PRETERITO.sub(enmendar, texto)


def _motivos(reparos: Sequence[Reparo]) -> str:
    motivos = [f"«{_comienzo(r.texto)}»: {r.motivo}" if r.texto else r.motivo for r in reparos[:5]]
    return "; ".join(dict.fromkeys(motivos))


def _comienzo(texto: str) -> str:
    return texto if len(texto) <= 60 else f"{texto[:60].rsplit(' ', 1)[0]}…"
