"""Recuperar ofertas por sus palabras, con BM25."""

import re
from collections.abc import Sequence
from functools import cache

import snowballstemmer

from agente._rutas import ruta_de_datos
from agente._texto import llano
from agente.empleo.resultados import Hallazgo
from agente.empleo.tipos import Oferta


@cache
def palabras_vacias() -> frozenset[str]:
    return frozenset(ruta_de_datos("palabras_vacias.txt").read_text(encoding="utf-8").split())


def raices(texto: str) -> list[str]:
    """Las palabras con contenido, sin tildes y reducidas a su raíz: «camareras» y «camarero» coinciden."""
    palabras = [p for p in re.findall(r"\w+[+#]*", llano(texto)) if p not in palabras_vacias()]
    return list(snowballstemmer.stemmer("spanish").stemWords(palabras))


def buscar(consulta: str, ofertas: Sequence[Oferta], cuantas: int = 3) -> list[Hallazgo]:
    """Las ofertas que más se parecen a la consulta. Las que no comparten ninguna palabra no salen."""
    from rank_bm25 import BM25Plus  # arrastra numpy, y solo la búsqueda lo necesita

    documentos = [raices(oferta.texto) for oferta in ofertas]
    if not any(documentos):
        return []
    # Con pocas ofertas, el BM25 clásico da peso negativo a las palabras frecuentes; esta variante no.
    puntos = BM25Plus(documentos, delta=0).get_scores(raices(consulta))
    orden = sorted(zip(puntos, ofertas, strict=True), key=lambda par: -round(par[0], 6))
    return [
        Hallazgo(id=o.id, puesto=o.puesto, puntos=round(float(p), 2)) for p, o in orden[:cuantas] if p > 0
    ]
