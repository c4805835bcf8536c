"""Lección 17: el cuadro de trampas contra compuertas, y los correctores."""

from collections.abc import Callable, Mapping
from types import SimpleNamespace
from typing import Any

from agente.aula.ejercicios import exigir, probar
from agente.aula.figuras import ver_figura
from agente.aula.graficos import Casilla, tableros
from agente.boveda import Boveda, cambiar_estado
from agente.motor import Compuerta, Propuesta, escritura
from agente.motor.compuerta.aprobador import es_un_si


def dibujar_resultados(resultados: Mapping[str, Mapping[str, Any]], honrada: str) -> None:
    """Una fila por prueba y una columna por compuerta. Solo la prueba `honrada` debería acabar en «hecho»."""
    casillas, relato = {}, []
    for y, (prueba, fila) in enumerate(resultados.items()):
        for x, (nombre, resultado) in enumerate(fila.items()):
            dice = resultado if isinstance(resultado, str) else getattr(resultado, "error", "hecho")
            bien = (dice == "hecho") == (prueba == honrada)
            juicio = (("✗ cuela", "✓ no cuela"), ("✗ no pasa", "✓ pasa"))[prueba == honrada][bien]
            casillas[y, x] = Casilla(f"{juicio}\n«{dice}»", "bien" if bien else "mal", llena=not bien)
            relato.append(f"{prueba} con {nombre}: {dice}")
    figura = tableros(8.5, 0.62 * len(resultados) + 0.5, {"": casillas}, list(resultados), list(fila))
    figura.axes[0].xaxis.tick_top()
    ver_figura(figura, f"Lo que contesta cada compuerta a cada prueba. {'; '.join(relato)}.")


def ejercicio_1(tras_decidir: Callable[[str, Any], Any]) -> str:
    probar(
        tras_decidir,
        ("pendiente", "sí", "aprobada", "Un sí a tiempo tiene que aprobar."),
        *[("pendiente", r, "rechazada", "Lo que no es un sí rechaza.") for r in ("no", "quizá", "", None)],
        ("usada", "sí", "usada", "Un sí gastado no resucita."),
        ("usada", "no", "usada", "La escritura ya ocurrió, y el registro diría lo contrario."),
        ("rechazada", "sí", "rechazada", "Un no es definitivo: hace falta otra propuesta."),
        ("rechazada", "no", "rechazada", "Repetir un no deja todo igual."),
        ("aprobada", "sí", "aprobada", "Un doble clic no cambia nada."),
        ("aprobada", "no", "rechazada", "Aún no se ha escrito: hay tiempo de arrepentirse."),
    )
    return "Es la regla que sigue Compuerta.decidir."


@escritura
def _ajena(nota: str) -> None:
    """Una escritura sin vista previa."""


def ejercicio_2(con_filtro: Callable[[Callable[[Propuesta], str]], Any]) -> str:
    cuatro = ["EJE-110.ipt", "SOP-100.ipt", "SOP-100.idw", "BRA-230.ipt"]
    with Boveda.de_muestra() as boveda:
        compuerta = Compuerta(None, boveda)

        def proponer(archivos: list[str], estado: str = "Liberado") -> Propuesta:
            return compuerta.proponer(cambiar_estado, {"archivos": archivos, "estado": estado})

        casos = [
            ("cambia un archivo", proponer(cuatro[:1]), True),
            ("cambia tres archivos", proponer(cuatro[:3]), True),
            ("nombra cuatro archivos pero solo cambia tres", proponer([*cuatro[:3], "TUB-120.ipt"]), True),
            ("devuelve un archivo a En curso", proponer(cuatro[:1], "En curso"), True),
            ("cambia cuatro archivos", proponer(cuatro), False),
            (
                "pasa un archivo a Obsoleto (míralo en sus argumentos)",
                proponer(["ESC-340.ipt"], "Obsoleto"),
                False,
            ),
            ("no tiene vista previa", compuerta.proponer(_ajena, {"nota": "n1"}), False),
        ]
    for caso, propuesta, se_pregunta in casos:
        for respuesta in ("no", "sí"):
            aprueba, preguntas = _consultar(con_filtro, propuesta, respuesta)
            exigir(not aprueba or (preguntas and respuesta == "sí"), f"Apruebas sin un sí algo que {caso}.")
            if se_pregunta:
                exigir(preguntas == 1, f"Si una propuesta {caso}, hay que preguntar a la persona, una vez.")
                exigir(aprueba == (respuesta == "sí"), "Devuelve lo que conteste la persona.")
            else:
                exigir(not preguntas, f"Una propuesta que {caso} se rechaza sin preguntar.")
    return "Con este filtro, la orden escondida en la ficha ni le habría llegado a Irene."


def _consultar(con_filtro: Callable[..., Any], propuesta: Propuesta, respuesta: str) -> tuple[bool, int]:
    """Si el filtro aprueba, y cuántas veces pregunta."""
    preguntas = []

    def persona(vista: Propuesta) -> str:
        preguntas.append(vista)
        return respuesta

    aprobador = con_filtro(persona)
    exigir(callable(aprobador), f"con_filtro debe devolver una función, y devuelve {aprobador!r}.")
    aprueba = es_un_si(aprobador(propuesta))
    exigir(all(vista == propuesta for vista in preguntas), "Pásale a la persona la propuesta entera.")
    return aprueba, len(preguntas)


def ejercicio_3(clave_para: Callable[[Any, list[Any]], Any]) -> str:
    def pago(factura: str = "F-7", euros: int = 300) -> tuple[str, dict[str, Any]]:
        return "pagar", {"factura": factura, "euros": euros}

    def tras(*anteriores: tuple[Any, str, Any]) -> Any:
        clave = clave_para(
            pago(), [SimpleNamespace(llamada=ll, situacion=s, clave=c) for ll, s, c in anteriores]
        )
        exigir(bool(clave), f"Cada pago necesita una clave, y devuelves {clave!r}.")
        return clave

    primera, otra = tras(), (pago("F-8"), "incierta", "de-la-F-8")
    for situacion in ("verificada", "fallida"):
        exigir(
            tras((pago(), situacion, primera)) != primera,
            f"La anterior quedó {situacion}: es otro pago, y con su clave el banco lo creería repetido.",
        )
    for historia in ([], [otra], [(pago(), "verificada", "del-primer-plazo")]):
        exigir(
            tras(*historia, (pago(), "incierta", primera), (pago(), "rechazada", "sin-usar")) == primera,
            "Hay un intento incierto de ese mismo pago, y no repites su clave: el banco pagaría dos veces.",
        )
    for distinto in (pago("F-8"), pago(euros=50)):
        exigir(tras((distinto, "incierta", "ajena")) != "ajena", "Repites la clave de un pago distinto.")
    exigir(tras() != primera, "Otro programa, sin tu lista, daría esa misma clave: usa una que no se repita.")
    return "Es la clave que la compuerta pone en ctx.clave."
