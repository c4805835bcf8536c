"""Mide el encaje y los obligatorios, sin el bucle, en ofertas que no se pueden guardar como casos del curso.

Cada línea de PARES.jsonl es un par de oferta y CV, etiquetado:

  {"id": "p1", "oferta": "texto…", "cv": "archivo_vecino.txt", "encaje": "medio",
   "obligatorios": [{"cita": "Oracle", "veredicto": "falta"}], "bloqueos_permitidos": ["oracle"]}

Un «falta» cuya cita no contiene ningún bloqueo permitido es un bloqueo falso. Un requisito corresponde a una
etiqueta si las palabras de uno están todas en el otro. El juez son las reglas, el modelo vivo o un guion
que contesta siempre sí, siempre no o lo que digan las etiquetas.
"""

import argparse
import json
from collections import Counter
from datetime import date
from pathlib import Path
from typing import Any

from agente._texto import llano
from agente.empleo import Expediente, Valoracion, analizar_oferta, leer_archivo, match_cv, redactar_borrador
from agente.interfaces import escribir
from agente.modelo import Cliente, vivo
from agente.motor import Contexto, Limites
from taller.pruebas.jueces import Etiqueta, de_etiquetas, etiqueta_de, terco

HOY = date(2026, 12, 1)


def elegir(juez: str, etiquetas: list[Etiqueta]) -> Cliente | None:
    if juez in ("si", "no"):
        return terco(dice=juez == "si")
    return de_etiquetas(etiquetas) if juez == "etiquetas" else vivo() if juez == "vivo" else None


def valorar(oferta: str, cv: str, cliente: Cliente | None) -> Contexto[Expediente]:
    """Las dos herramientas que deciden el encaje, sin el bucle ni la carta. La oferta es o1."""
    ctx = Contexto(Expediente(cv, hoy=HOY), cliente, limites=Limites(segundos=3_600))
    id = ctx.datos.agregar(oferta).id
    analizar_oferta.funcion(ctx, id)
    match_cv.funcion(ctx, id)
    return ctx


def redactar(ctx: Contexto[Expediente]) -> Counter[str]:
    """Escribe la carta en pantalla: si se podría enviar solo se sabe leyéndola."""
    carta = redactar_borrador.funcion(ctx, "o1")
    for descarte in carta.descartes:
        escribir(descarte.motivo, rotulo="  rechazo: ")
    escribir(f"{carta.texto}\n", rotulo=f"  {carta.origen}: ")
    return Counter({"cartas del modelo": int(carta.origen == "modelo")})


def contar(par: dict[str, Any], etiquetas: list[Etiqueta], valoracion: Valoracion) -> Counter[str]:
    exigidos = [cotejo for cotejo in valoracion.requisitos if cotejo.obligatorio]
    leidos = [Etiqueta(cotejo.cita, cotejo.veredicto) for cotejo in exigidos]
    permitidos = [llano(palabra) for palabra in par["bloqueos_permitidos"]]
    bloqueos = [llano(leido.cita) for leido in leidos if leido.veredicto == "falta"]
    parejas = [(etiqueta, etiqueta_de(etiqueta.cita, leidos)) for etiqueta in etiquetas]
    return Counter(
        {
            "pares": 1,
            "encaje acertado": valoracion.encaje == par["encaje"],
            "alto por bajo, o al revés": {valoracion.encaje, par["encaje"]} == {"alto", "bajo"},
            "con un bloqueo falso": any(not any(p in cita for p in permitidos) for cita in bloqueos),
            "obligatorios etiquetados": len(etiquetas),
            "salen como su etiqueta": sum(bool(x and x.veredicto == e.veredicto) for e, x in parejas),
            "obligatorios que sobran": sum(not etiqueta_de(leido.cita, etiquetas) for leido in leidos),
        }
    )


def main() -> None:
    opciones = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    opciones.add_argument("pares", type=Path)
    opciones.add_argument("--juez", choices=["reglas", "vivo", "etiquetas", "si", "no"], default="reglas")
    opciones.add_argument("--detalle", action="store_true", help="cada requisito, con su etiqueta")
    opciones.add_argument("--cartas", action="store_true", help="redacta y muestra también cada carta")
    args = opciones.parse_args()
    total: Counter[str] = Counter()
    peticiones = []
    for par in map(json.loads, args.pares.read_text(encoding="utf-8").splitlines()):
        etiquetas = [Etiqueta(o["cita"], o["veredicto"]) for o in par["obligatorios"]]
        cliente = elegir(args.juez, etiquetas)
        ctx = valorar(par["oferta"], leer_archivo(args.pares.with_name(par["cv"])), cliente)
        valoracion = ctx.datos.valoraciones["o1"]
        total.update(contar(par, etiquetas, valoracion))
        peticiones.append(len(cliente.peticiones) if cliente else 0)
        if args.detalle:
            print(par["id"], f"es {par['encaje']}, sale {valoracion.encaje}", *valoracion.avisos, flush=True)
            for c in (c for c in valoracion.requisitos if c.obligatorio):
                suya = etiqueta_de(c.cita, etiquetas)
                print(f"  {suya.veredicto if suya else 'sobra':9}{c.veredicto:9}{c.decide:7}{c.cita!r}")
        if args.cartas:
            total.update(redactar(ctx))
    for medida, veces in total.items():
        print(f"{veces:4d}  {medida}")
    if any(peticiones):  # un cliente en vivo no las guarda
        print(f"{max(peticiones):4d}  peticiones por oferta, como mucho")


if __name__ == "__main__":
    main()
