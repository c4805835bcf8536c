"""Una conversación en HTML, para el panel y la página. Sus hojas son charla.css y compuerta.css."""

from agente.interfaces.aprobacion_html import desenlace_html
from agente.interfaces.marcado import aviso_html, evento_html, nota_html, seguro
from agente.interfaces.texto import imprevisto, tropieza
from agente.interfaces.turno import Suceso

_PASO = '<ol class="ag-traza">{}</ol>'.format


def suceso_html(suceso: Suceso) -> str:
    """Lo que añade a la pantalla. Un trozo no añade nada: el `Piensa` que le sigue trae el texto entero."""
    match suceso.tipo:
        case "inicio":
            return f'<p class="ag-pide"><b>Tú</b>{seguro(suceso.peticion.strip())}</p>'
        case "piensa":
            paso = evento_html(suceso.model_copy(update={"texto": "", "omitido": ""}))
            return nota_html(suceso.omitido) + _PASO(paso) + dicho_html(suceso.texto)
        case "actua" | "observa" | "espera":
            return _PASO(evento_html(suceso)) + aviso_html(imprevisto(suceso))
        case "fin" if tropieza(suceso):
            return _PASO(evento_html(suceso))
        case "aviso":
            return aviso_html(suceso.texto)
        case "desenlace":
            return desenlace_html(suceso.propuesta)
    return ""


def dicho_html(texto: str) -> str:
    """Las palabras del modelo, en un globo que no puede pasar por un mensaje de la compuerta."""
    return f'<p class="ag-dice"><b>Agente</b>{seguro(texto.strip())}</p>' if texto.strip() else ""
