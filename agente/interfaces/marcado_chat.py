"""Una conversación en HTML, para el panel y la página. Sus hojas son charla.css y compuerta.css."""

from agente.interfaces.aprobacion_html import desenlace_html
from agente.interfaces.marcado import aviso_html, espera_html, evento_html, seguro
from agente.interfaces.texto import imprevisto
from agente.interfaces.turno import Suceso


def suceso_html(suceso: Suceso) -> str:
    """Lo que añade a la pantalla. Un trozo no añade nada: el `Piensa` que le sigue trae el texto entero."""
    match suceso.tipo:
        case "inicio":
            return f'<p class="ag-pide"><b>Tú</b>{seguro(suceso.peticion.strip())}</p>'
        case "piensa":
            paso = _paso(evento_html(suceso.model_copy(update={"texto": "", "omitido": ""})))
            omitido = suceso.omitido and f'<p class="ag-nota">{seguro(suceso.omitido)}</p>'
            return omitido + paso + dicho_html(suceso.texto)
        case "actua" | "observa":
            causa = imprevisto(suceso)
            return _paso(evento_html(suceso)) + (causa and aviso_html(causa))
        case "fin":
            return "" if suceso.motivo in ("terminado", "pausa") else _paso(evento_html(suceso))
        case "espera":
            return _paso(espera_html(suceso.texto))
        case "aviso":
            return aviso_html(suceso.texto)
        case "desenlace":
            return desenlace_html(suceso.propuesta)
        case "trozo":
            return ""


def dicho_html(texto: str) -> str:
    """Las palabras del modelo, en un globo que no puede pasar por un mensaje de la compuerta."""
    return f'<p class="ag-dice"><b>Agente</b>{seguro(texto.strip())}</p>' if texto.strip() else ""


def _paso(linea: str) -> str:
    return f'<ol class="ag-traza">{linea}</ol>'
