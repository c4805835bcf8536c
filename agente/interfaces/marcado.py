"""La traza en HTML, para las páginas y los widgets. Todo texto ajeno pasa por `seguro`."""

from html import escape
from pathlib import Path

from agente.interfaces.texto import describir, inofensivo, tropieza
from agente.interfaces.turno import Nota
from agente.motor import Evento

ESTATICO = Path(__file__).parent / "web" / "estatico"


def seguro(texto: str) -> str:
    """Un texto que, puesto en una página, sigue siendo texto."""
    return escape(inofensivo(texto))


def estilo(*hojas: str) -> str:
    """La hoja de estilo de la traza y las demás que se pidan, para quien no puede enlazarlas."""
    css = [(ESTATICO / f"{hoja}.css").read_text(encoding="utf-8") for hoja in ("traza", *hojas)]
    return f"<style>{''.join(css)}</style>"


def aviso_html(texto: str) -> str:
    return texto and f'<p class="ag-aviso" role="alert">{seguro(texto)}</p>'


def nota_html(texto: str) -> str:
    return texto and f'<p class="ag-nota">{seguro(texto)}</p>'


def evento_html(evento: Evento | Nota) -> str:
    """Una línea de la traza, para una lista `<ol class="ag-traza">`."""
    rotulo, texto, coste = map(seguro, describir(evento))
    clase = "mal" if tropieza(evento) or (evento.tipo == "observa" and not evento.ok) else evento.tipo
    return f'<li class="ag-{clase}"><b>{rotulo}</b> <span>{texto}&ensp;<small>{coste}</small></span></li>'
