"""Comprueba las reglas de estilo de `datos/carta/estilo.yaml`."""

import re
from collections import Counter
from collections.abc import Iterator

from agente.empleo.carta.material import nombre_del_puesto
from agente.empleo.carta.texto import palabras, pista, raices, tabla, topicos_en
from agente.empleo.reglas import Perfil, lengua_de, plano
from agente.empleo.tipos import Oferta

_HUECO = re.compile(
    r"\[[^][\n]*\]|\{[^{}\n]*\}|<[^<>\n]+>|_{3,}|\b[Xx]{3,}\b|\((?:[Tt]u |[Ss]u )?[Nn]ombre[^()]*\)"
)
_LISTA = re.compile(r"^ *(?:[-*•#]+|\d[.)]) .*|```|\*\*", re.M)
_REPETICION = 7  # palabras seguidas


def faltas_de_estilo(carta: str, oferta: Oferta, perfil: Perfil) -> Iterator[tuple[str, str]]:
    """El texto y el motivo de cada falta; el texto queda vacío si el problema es de toda la carta."""
    lengua, escrita, limites = lengua_de(oferta.texto), lengua_de(carta), tabla("estilo")["palabras"]
    if escrita != lengua:
        yield "", f"no está en {tabla(lengua)['nombre']}, la lengua de la oferta"
    if not limites["minimo"] <= (cuantas := len(carta.split())) <= limites["maximo"]:
        yield "", f"tiene {cuantas} palabras y debe tener entre {limites['minimo']} y {limites['maximo']}"
    yield from _partes_que_faltan(carta, escrita, oferta, perfil)
    yield from ((hueco, "es un hueco sin rellenar") for hueco in _HUECO.findall(carta))
    yield from ((marca, "una carta no lleva listas ni marcas") for marca in _LISTA.findall(carta)[:1])
    yield from ((topico, "es un tópico") for topico in topicos_en(carta))
    # El encargo va en español sea cual sea la lengua de la carta.
    ecos = [eco for cual in ("es", escrita) for eco in pista(cual, "eco").findall(plano(carta))]
    yield from ((eco, "repite el encargo o habla de él") for eco in ecos[:1])
    yield from ((frase, "se repite") for frase in _repetidas(carta, oferta)[:1])


def _partes_que_faltan(carta: str, lengua: str, oferta: Oferta, perfil: Perfil) -> Iterator[tuple[str, str]]:
    """Las pone el código en sus cartas, pero `revisar_carta` también recibe las de otros."""
    dichas, puesto, firma = palabras(carta), nombre_del_puesto(oferta), palabras(perfil.nombre)[:1]
    if 3 * len(raices(puesto) & raices(carta)) < 2 * len(raices(puesto)):
        yield puesto, "no nombra el puesto"
    if not pista(lengua, "saludo").search(" ".join(dichas[:12])):
        yield "", "no empieza con un saludo"
    elif firma and dichas[1:2] == firma:
        yield perfil.nombre, "se dirige a quien firma"
    if not pista(lengua, "despedida").search(" ".join(dichas[-30:])):
        yield "", "no acaba con una despedida"
    if not set(firma) <= set(dichas[-15:]):
        yield perfil.nombre, "falta la firma"


def _repetidas(carta: str, oferta: Oferta) -> list[str]:
    """Frases enteras o tiras largas de palabras; nombrar el puesto dos veces no cuenta."""
    texto = plano(carta).replace(plano(nombre_del_puesto(oferta)) or "puesto", "puesto")
    frases = [" ".join(frase.split()) for frase in re.split(r"[.!?\n]", texto) if len(frase.split()) > 2]
    dichas = palabras(texto)
    tiras = [" ".join(dichas[i : i + _REPETICION]) for i in range(len(dichas) - _REPETICION + 1)]
    return [tira for grupo in (frases, tiras) for tira, veces in Counter(grupo).items() if veces > 1]
