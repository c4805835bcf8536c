"""El informe de una oferta en texto, y las frases que comparte con el widget y la web."""

from typing import TextIO

from agente.empleo import Cotejo, Informe
from agente.interfaces.terminal import escribir, tabla
from agente.interfaces.texto import abreviar, inofensivo
from agente.interfaces.turno import Nota
from agente.motor import Evento

_SIN_OBLIGATORIOS = "La oferta no pone requisitos obligatorios."


def obligatorios(informe: Informe) -> list[list[str]]:
    """Sus citas, en tres listas: los cumplidos, los que faltan y los dudosos."""
    todos = [r for r in informe.requisitos if r.obligatorio]
    return [[r.cita for r in todos if r.veredicto == cual] for cual in ("cumplido", "falta", "dudoso")]


def titular(informe: Informe) -> str:
    """El encaje y su porqué, en una frase."""
    if informe.encaje is None:
        return "Sin veredicto: la ejecución acabó antes de comparar la oferta con el CV."
    if informe.encaje == "sin_datos":
        return "Encaje: sin datos. No se encontró en la oferta ningún requisito que comparar con el CV."
    cumple, falta, duda = obligatorios(informe)
    total = len(cumple + falta + duda)
    frases = [
        f"Encaje: {informe.encaje}.",
        f"Obligatorios cumplidos: {len(cumple)} de {total}." if total else _SIN_OBLIGATORIOS,
        f"Zanjados: {total - len(duda)} de {total}." if duda else "",
        f"Falta: {'; '.join(falta)}." if falta else "",
        f"Por confirmar: {'; '.join(duda)}." if duda else "",
    ]
    return " ".join(filter(None, [*frases, informe.motivo]))


def porque(cotejo: Cotejo) -> str:
    """La línea del CV y, cuando no se explica sola, el motivo."""
    evidente = cotejo.evidencia and cotejo.veredicto == "cumplido" and cotejo.decide == "reglas"
    inferido = any(idioma.inferido for idioma in cotejo.idiomas)
    citas = [f"«{linea}»" for linea in [cotejo.evidencia, *cotejo.mas_evidencia] if linea]
    return " · ".join(filter(None, [*citas, "" if evidente and not inferido else cotejo.motivo]))


def autoria(informe: Informe) -> str:
    """Quién escribió la carta, y qué se ha comprobado de ella."""
    if informe.origen_carta == "modelo":
        return "origen: modelo; el código comprobó nombres y cifras, y el resto solo lo revisó el modelo"
    return "origen: reglas; cita líneas de tu CV"


def matizar(evento: Evento | Nota) -> Evento | Nota:
    """Las últimas palabras del modelo no pasan por ser el resultado."""
    if evento.tipo == "fin" and evento.motivo == "terminado" and (dijo := evento.texto.strip()):
        return evento.model_copy(update={"texto": f"el modelo añade, sin comprobar, «{dijo}»"})
    return evento


def mostrar_informe(informe: Informe, salida: TextIO | None = None, *, ajustar_carta: bool = True) -> None:
    """El encaje, la tabla de veredictos, lo que se le descartó al modelo y la carta.

    Sin `ajustar_carta`, cada párrafo va en una línea, listo para pegarlo en un correo.
    """
    escribir(f"\n{informe.puesto or 'Oferta'} · fuente: {informe.etiqueta}\n{titular(informe)}\n", salida)
    for aviso in informe.avisos:
        escribir(f"{aviso}\n", salida, rotulo="Aviso: ")
    if informe.requisitos:
        filas = [
            (r.cita, "obligatorio" if r.obligatorio else "deseable", r.veredicto, porque(r), r.origen)
            for r in informe.requisitos
        ]
        tabla(("Requisito", "Tipo", "Veredicto", "En el CV", "Origen"), filas, salida)
    if informe.descartes:
        escribir("\nPropuestas del modelo que el código descartó:", salida)
        for descarte in informe.descartes:
            cita = f"«{abreviar(descarte.propuesta, 60)}»: " if descarte.propuesta else ""
            escribir(cita + abreviar(descarte.motivo, 200), salida, rotulo="- ")
    if informe.carta:
        escribir(f"\nCarta ({autoria(informe)}). Léela antes de enviarla.\n", salida)
        if ajustar_carta:
            escribir(informe.carta, salida)
        else:
            print(inofensivo(informe.carta), file=salida, flush=True)
    elif informe.encaje:
        escribir("\nSin carta: la ejecución acabó antes de redactarla.", salida)
