"""Lo que escribe el código: el sobre de toda carta y, si no hay modelo, también su cuerpo."""

import re
from collections.abc import Sequence

from agente.empleo.carta.texto import tabla, topicos_en
from agente.empleo.reglas import Linea, Perfil, lengua_de
from agente.empleo.reglas.lexico.texto import Trozo
from agente.empleo.tipos import Cotejo, Oferta


def carta_sobria(oferta: Oferta, perfil: Perfil, cotejos: Sequence[Cotejo]) -> str:
    """Cita las líneas del CV que vienen al caso, enteras: lo que no se recompone no se estropea."""
    pruebas = {cotejo.evidencia for cotejo in cotejos if cotejo.veredicto == "cumplido"}
    de_la_oferta = Trozo.de(oferta.texto).raices()

    def peso(linea: Linea) -> int:
        return 5 * (linea.cita in pruebas) + len(linea.raices & de_la_oferta)

    def mejores(lineas: Sequence[Linea], cuantas: int) -> list[Linea]:
        lineas = [x for x in lineas if not {"no", "not"} & {*x.trozo.palabras}]  # «En 2021 no trabajé por…»
        lineas = [x for x in lineas if not x.trozo.hay("cv.negaciones", "cv.deseos", "cv.reservado")]
        citables = [x for x in lineas if not topicos_en(x.cita)]
        elegidas = sorted(citables, key=peso, reverse=True)[:cuantas]
        return [linea for linea in citables if linea in elegidas]

    empleos = sorted(perfil.empleos, key=lambda empleo: empleo.periodo.fin, reverse=True)
    puntos = [
        [empleo.titulo.removeprefix(f"{perfil.nombre} · ")]
        + [linea.cita for linea in mejores(empleo.lineas[empleo.rotulos :], 2)]
        for empleo in empleos[:1] + sorted(empleos[1:], key=lambda e: -max(map(peso, e.lineas)))[:1]
    ]
    resto = [x for x in perfil.leidas[1:] if x not in perfil.empleo_de and not x.es_encabezado]
    titulo = max(resto, key=lambda linea: linea.nivel or 0, default=None)
    utiles = [x for x in resto if x.cita in pruebas or (x is titulo and x.nivel) or (peso(x) and not empleos)]
    puntos += [[linea.cita] for linea in mejores(utiles, 4)]
    frases = tabla(lengua_de(oferta.texto))["frases"]
    lista = ["- " + " ".join(f"{cita.rstrip('.;, ')}." for cita in punto) for punto in puntos]
    return con_sobre("\n".join([frases["citas"], *lista]) if lista else frases["otro_perfil"], oferta, perfil)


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
