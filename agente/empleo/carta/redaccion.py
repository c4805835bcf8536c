"""La parte del modelo: escribe el cuerpo de la carta y, en otra petición, coteja cada frase con el CV."""

import re
from collections.abc import Sequence
from itertools import dropwhile, takewhile
from typing import Any

from agente._texto import llano
from agente.empleo.carta.revision import Reparo, revisar_carta
from agente.empleo.carta.sobria import carta_sobria, con_sobre
from agente.empleo.carta.texto import frases_de, tabla
from agente.empleo.juez import Cerrado, pedir_tipado
from agente.empleo.reglas import Perfil, lengua_de
from agente.empleo.resultados import Carta
from agente.empleo.tipos import Cotejo, Descarte, Oferta
from agente.motor import Contexto, RespuestaInservible

COTEJAR = (
    "Di de cada frase numerada de una carta si el CV la respalda. Vale resumir, traducir y sumar fechas. "
    "No la respalda si añade o exagera un hecho, o lo atribuye a otro empleo."
)


class Frase(Cerrado):
    numero: int
    respaldada: bool


class Revision(Cerrado):
    frases: list[Frase]


def encargo_del_cuerpo(oferta: Oferta, perfil: Perfil, cotejos: Sequence[Cotejo]) -> list[dict[str, str]]:
    """El CV entero y, de la oferta, solo el puesto y lo que se cumple: nada le sugiere lo que falta."""
    estilo, lengua = tabla("estilo"), tabla(lengua_de(oferta.texto))["nombre"]
    reglas = [
        f"Escribe en {lengua} el cuerpo de mi carta de presentación: uno o dos párrafos, "
        f"de {estilo['palabras']['objetivo']} palabras como mucho en total.",
        "Sin saludo, despedida ni firma, y sin decir a qué puesto opto: eso ya está escrito.",
        "Elige de mi CV lo que más sirva para ese puesto, y di en qué empleo lo hice.",
        *map(str, estilo["reglas"]),
        "Usa solo mi CV: no añadas habilidades, logros, títulos, empresas ni cifras.",
    ]
    cumplidos = [" ".join(cotejo.cita.split()) for cotejo in cotejos if cotejo.veredicto == "cumplido"]
    datos = [
        f"Hoy es {perfil.hoy}. Opto al puesto de: {oferta.puesto or 'no consta'}",
        f"Lo que piden y mi CV cubre, a su manera: {'; '.join(cumplidos) or 'no consta'}",
        f"\nCV\n{perfil.texto}",
    ]
    return [{"role": "system", "content": "\n".join(reglas)}, {"role": "user", "content": "\n".join(datos)}]


def proponer_carta(ctx: Contexto[Any], oferta: Oferta, perfil: Perfil, cotejos: list[Cotejo]) -> Carta:
    """Tres peticiones como mucho: dos borradores y un cotejo. Si no sale nada digno, la carta sobria."""
    mensajes = encargo = encargo_del_cuerpo(oferta, perfil, cotejos)
    descartes: list[Descarte] = []
    for _ in range(2):
        try:
            cuerpo = _pedir_cuerpo(ctx, mensajes, lengua_de(oferta.texto))
        except RespuestaInservible as inservible:
            descartes.append(Descarte(propuesta="", motivo=f"respuesta {inservible.motivo}"))
            continue
        if not (reparos := revisar_carta(cuerpo, oferta, perfil, cotejos)):
            cuerpo, quitado = _lo_respaldado(ctx, cuerpo, perfil)
            descartes += quitado
            if cuerpo:
                return Carta(texto=con_sobre(cuerpo, oferta, perfil), origen="modelo", descartes=descartes)
            break
        motivo = "; ".join(f"«{r.texto[:60]}»: {r.motivo}" if r.texto else r.motivo for r in reparos[:5])
        descartes.append(Descarte(propuesta=cuerpo, motivo=motivo))
        aviso = f"Rechazo ese texto. {motivo}. Escríbelo otra vez sin eso, solo con lo que dice mi CV."
        mensajes = [*encargo, {"role": "assistant", "content": cuerpo}, {"role": "user", "content": aviso}]
    return Carta(texto=carta_sobria(oferta, perfil, cotejos), origen="reglas", descartes=descartes)


def revisar_frases(ctx: Contexto[Any], texto: str, perfil: Perfil) -> list[Reparo] | Descarte:
    """Las frases que el modelo no da por respaldadas, o un `Descarte` si su respuesta no sirve."""
    frases = dict(enumerate(frases_de(texto), 1))
    lista = "\n".join(f"{n}. {frase}" for n, frase in frases.items())
    pregunta = f"Hoy es {perfil.hoy}.\n\nCV\n{perfil.texto}\n\nFRASES\n{lista}"
    revision = pedir_tipado(ctx, Revision, COTEJAR, pregunta, 100 + 40 * len(frases))
    if isinstance(revision, Descarte):
        return revision
    buenas = {frase.numero for frase in revision.frases if frase.respaldada}
    motivo = "según el modelo, el CV no respalda esa frase"
    return [
        Reparo(clase="frase", texto=frase, motivo=motivo) for n, frase in frases.items() if n not in buenas
    ]


def _lo_respaldado(ctx: Contexto[Any], cuerpo: str, perfil: Perfil) -> tuple[str, list[Descarte]]:
    """El cuerpo sin las frases que el modelo tacha; nada, si son más de una de cada tres."""
    reparos = revisar_frases(ctx, cuerpo, perfil)
    if isinstance(reparos, Descarte):
        return "", [Descarte(propuesta=cuerpo, motivo=f"no se pudo cotejar con el CV: {reparos.motivo}")]
    queda = cuerpo if 3 * len(reparos) <= len(frases_de(cuerpo)) else ""
    for reparo in reparos:
        queda = re.sub(rf"{re.escape(reparo.texto)} *", "", queda)
    parrafos = filter(None, map(str.strip, queda.split("\n")))
    return "\n\n".join(parrafos), [Descarte(propuesta=r.texto, motivo=r.motivo) for r in reparos]


def _pedir_cuerpo(ctx: Contexto[Any], mensajes: Sequence[dict[str, str]], lengua: str) -> str:
    """Si el modelo añade el saludo o la despedida, se le quitan: los pone el código."""

    def es(parte: str, linea: str) -> bool:
        pistas = tabla(lengua)["pistas"][parte]
        return len(linea.split()) <= 8 and bool(re.search(rf"\b(?:{pistas})\b", llano(linea)))

    tope = 3 * int(tabla("estilo")["palabras"]["objetivo"])
    texto = ctx.preguntar(mensajes, 0.7, max_completion_tokens=tope).texto
    lineas = [linea.strip().strip('"') for linea in texto.split("\n") if linea.strip()]
    sin_saludo = dropwhile(lambda linea: es("saludo", linea), lineas)
    return "\n\n".join(takewhile(lambda linea: not es("despedida", linea), sin_saludo))
