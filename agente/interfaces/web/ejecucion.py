"""Una ejecución, contada a quien visita la página: ni paga el modelo ni puede configurarlo."""

import json
from collections.abc import Callable, Collection, Iterator
from threading import Event

from agente.empleo import Candidatura, Informe
from agente.interfaces.marcado import espera_html
from agente.interfaces.marcado_oferta import desenlace, informe_html, paso_html
from agente.interfaces.web.peticiones import al_anfitrion
from agente.modelo import al_esperar
from agente.motor import Evento

# El motor explica estos finales a quien configura el modelo, con su dirección y sus ajustes.
_FINALES = {
    "error": "El servidor no ha podido completar el análisis; no es por tus textos. Inténtalo más tarde.",
    "cortada": "El modelo dejó su respuesta a medias. Vuelve a intentarlo.",
    "vacia": "El modelo no contestó nada. Vuelve a intentarlo.",
    "negativa": "El modelo se negó a responder. Comprueba que los textos son una oferta y un CV.",
}


def eventos(candidatura: Candidatura, cancelar: Event, publicos: Collection[str] = ()) -> Iterator[Evento]:
    """Sus pasos, sin los detalles del anfitrión. `publicos` son errores que el visitante sí puede leer.

    Cada evento se corrige en su sitio, porque la traza del informe guarda ese mismo objeto.
    """
    for evento in candidatura.pasos(cancelar=cancelar):
        if evento.tipo == "fin" and evento.motivo in _FINALES and evento.texto not in publicos:
            al_anfitrion(f"Un análisis acabó mal ({evento.motivo}): {evento.texto}")
            evento.texto = _FINALES[evento.motivo]
        elif evento.tipo == "observa" and not evento.ok and (causa := evento.detalle.pop("causa", None)):
            al_anfitrion(f"Falló {evento.herramienta}: {causa}")
        yield evento


def flujo(
    candidatura: Candidatura, emitir: Callable[[str], object], cancelar: Event, publicos: Collection[str] = ()
) -> None:
    """Emite los mensajes de `text/event-stream`: los datos, y su HTML ya escapado para la página."""

    def mensaje(**datos: object) -> None:
        emitir(f"data: {json.dumps(datos)}\n\n")

    with al_esperar(lambda texto: mensaje(espera=texto, html=espera_html(texto))):
        for evento in eventos(candidatura, cancelar, publicos):
            mensaje(evento=evento.model_dump(mode="json"), html=paso_html(evento, candidatura))
    informe = candidatura.informe()
    mensaje(informe=como_json(informe), html=informe_html(informe), estado=desenlace(informe)[0])


def como_json(informe: Informe) -> dict[str, object]:
    """Lo mismo que escribe `agente oferta - --json`."""
    return {"archivo": "-"} | informe.model_dump(mode="json")
