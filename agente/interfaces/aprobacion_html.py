"""Una propuesta y su desenlace en HTML, para las páginas y los widgets. Su hoja es compuerta.css."""

from collections.abc import Iterable, Sequence

from agente.interfaces._cambios import a_la_vista
from agente.interfaces.aprobacion import cotejo, diffs, filas, llamada, recuento, texto_de_desenlace
from agente.interfaces.marcado import seguro
from agente.motor import Asiento, Propuesta

_LINEAS = {"+": "ag-pone", "-": "ag-quita"}
_TONOS = {"verificada": "ag-bien", "incierta": "ag-duda", "sin_verificar": "ag-duda", "fallida": "ag-mal"}


def propuesta_html(propuesta: Propuesta) -> str:
    """Todo lo que se aprueba: el aviso, si lo hay, la llamada exacta y el antes y el después."""
    aviso = seguro(a_la_vista(propuesta.aviso))
    aviso = aviso and f'<p class="ag-nota" role="alert"><b>Atención.</b> {aviso}</p>'
    cuadro = _tabla(("Qué", "Antes", "Después"), filas(propuesta))
    largos = "".join(_diff(titulo, lineas) for titulo, lineas in diffs(propuesta))
    return (
        f'<div class="ag-compuerta">{aviso}<p><code>{seguro(llamada(propuesta))}</code></p>'
        f"{cuadro}{largos}<p><b>{recuento(propuesta)}</b></p></div>"
    )


def desenlace_html(propuesta: Propuesta, *, abierto: bool = False) -> str:
    """Cómo acabó, lo releído y su historia. `abierto` es para su dueño: la despliega y da la causa."""
    causa = f" {a_la_vista(propuesta.historia[-1].causa)}".rstrip() if abierto else ""
    cuadro = _tabla(("Qué", "Releído"), [(objeto, ahora) for objeto, _, _, ahora in cotejo(propuesta)])
    tono = _TONOS.get(propuesta.situacion, "")
    asientos = [(f"{a.momento:%H:%M:%S}", _paso(a), a_la_vista(a.quien)) for a in propuesta.historia]
    return (
        f'<div class="ag-compuerta"><p class="ag-desenlace {tono}" role="status">'
        f"{seguro(texto_de_desenlace(propuesta) + causa)}</p>{cuadro}"
        f"<details{' open' * abierto}><summary>Su historia en el registro</summary>"
        f"{_tabla(('Hora (UTC)', 'Situación', 'Quién'), asientos)}</details></div>"
    )


def _paso(asiento: Asiento) -> str:
    gasta = asiento.situacion == "incierta" and not asiento.motivo
    return "incierta (se gasta el sí)" if gasta else asiento.situacion.replace("_", " ")


def _diff(titulo: str, lineas: Sequence[str]) -> str:
    cuerpo = "".join(f'<div class="{_LINEAS.get(x[0], "")}">{seguro(x)}</div>' for x in lineas)
    return f'<p>{seguro(titulo)}</p><div class="ag-diff">{cuerpo}</div>'


def _tabla(cabecera: Sequence[str], cuerpo: Iterable[Sequence[str]]) -> str:
    def fila(etiqueta: str, celdas: Sequence[str]) -> str:
        return f"<tr>{''.join(f'<{etiqueta}>{seguro(c)}</{etiqueta}>' for c in celdas)}</tr>"

    lineas = "".join(fila("td", celdas) for celdas in cuerpo)
    return lineas and f"<table>{fila('th', cabecera)}{lineas}</table>"
