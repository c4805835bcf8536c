"""Lo que escribe el código: el sobre de toda carta y, si no hay modelo, también su cuerpo."""

import re
from collections.abc import Sequence

from agente.empleo.carta.texto import tabla, topicos_en
from agente.empleo.reglas import Perfil, lengua_de
from agente.empleo.reglas.cv.lineas import Linea
from agente.empleo.reglas.lexico.texto import Trozo, raices
from agente.empleo.tipos import Cotejo, Oferta


def carta_sobria(oferta: Oferta, perfil: Perfil, cotejos: Sequence[Cotejo]) -> str:
    """Cita las líneas del CV que vienen al caso, enteras: lo que no se recompone no se estropea."""
    pruebas = {cotejo.evidencia for cotejo in cotejos if cotejo.veredicto == "cumplido"}
    de_la_oferta = raices(Trozo.de(oferta.texto))

    def peso(linea: Linea) -> int:
        return 5 * (linea.cita in pruebas) + len(raices(linea.trozo) & de_la_oferta)

    def mejores(lineas: Sequence[Linea], cuantas: int) -> list[Linea]:
        citables = [x for x in lineas if x.hechos and _se_puede_citar(x.trozo)]
        elegidas = sorted(citables, key=peso, reverse=True)[:cuantas]
        return [linea for linea in citables if linea in elegidas]

    empleos = sorted(perfil.empleos, key=lambda empleo: empleo.periodo.fin, reverse=True)
    otro = sorted(empleos[1:], key=lambda empleo: -max(map(peso, empleo.lineas())))[:1]
    puntos = [
        [empleo.titulo.removeprefix(f"{perfil.nombre} · "), *(x.cita for x in mejores(empleo.tareas, 2))]
        for empleo in empleos[:1] + otro
    ]
    resto = [linea for linea in perfil.sueltas if linea is not perfil.leidas[0]]
    titulo = max(resto, key=lambda linea: linea.nivel or 0, default=None)
    utiles = [x for x in resto if x.cita in pruebas or (x is titulo and x.nivel) or (peso(x) and not empleos)]
    puntos += [[linea.cita] for linea in mejores(utiles, 4)]
    frases = tabla(lengua_de(oferta.texto))["frases"]
    lista = ["- " + " ".join(f"{cita.rstrip('.;, ')}." for cita in punto) for punto in puntos]
    return con_sobre("\n".join([frases["citas"], *lista]) if lista else frases["otro_perfil"], oferta, perfil)


def _se_puede_citar(linea: Trozo) -> bool:
    """Si no niega ni desea nada, no es un tópico y no cuenta lo que una carta calla, como un despido."""
    niega = linea.hallar(r"\bnot?\b") or linea.hay("cv.negaciones", "cv.deseos")
    return not (niega or linea.hay("cv.reservado") or topicos_en(linea))


def con_sobre(cuerpo: str, oferta: Oferta, perfil: Perfil) -> str:
    """Pone a un cuerpo el saludo, el puesto al que se opta, el cierre y la firma, o un hueco para ella."""
    frases, puesto = tabla(lengua_de(oferta.texto))["frases"], " ".join(oferta.puesto.split())
    # Un titular («Gran convocatoria de mozos en Getafe») no es el nombre de un puesto: va entre comillas.
    es_titular = len(puesto.split()) > 7 or re.search(r"[|:!(]| - |\d{3}", puesto)
    apertura = "apertura_con_titular" if es_titular else "apertura" if puesto else "apertura_sin_puesto"
    parrafos = [
        frases["saludo_a" if oferta.empresa else "saludo"].format(empresa=" ".join(oferta.empresa.split())),
        frases[apertura].format(puesto=puesto),
        cuerpo,
        frases["cierre"],
        f"{frases['despedida']}\n{perfil.nombre or frases['firma']}",
    ]
    return "\n\n".join(parrafos)
