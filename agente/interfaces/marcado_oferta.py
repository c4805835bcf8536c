"""El informe de una oferta en HTML, para su página y su widget."""

from html import escape

from agente.empleo import Candidatura, Cotejo, Informe
from agente.interfaces.marcado import aviso_html, evento_html, nota_html, seguro
from agente.interfaces.texto import abreviar
from agente.interfaces.texto_oferta import autoria, matizar, porque, titular
from agente.interfaces.turno import Suceso

_SIN_COMPARAR = "El modelo dio su trabajo por hecho sin comparar la oferta con el CV. Vuelve a intentarlo."


def desenlace(informe: Informe) -> tuple[str, str]:
    """Cómo acabó la ejecución y, si no acabó bien, por qué. Lo dice el código, diga lo que diga el modelo."""
    if informe.completo or informe.fin is None:
        return "Ha acabado" if informe.completo else "En marcha…", ""
    if informe.fin.motivo == "terminado":
        return "Sin veredicto", _SIN_COMPARAR
    return "Detenida" if informe.fin.motivo == "cancelado" else "No ha podido acabar", informe.fin.texto


def paso_html(evento: Suceso, candidatura: Candidatura) -> str:
    if evento.tipo == "fin" and evento.motivo == "terminado" and not candidatura.informe().completo:
        return '<li class="ag-mal"><b>FIN</b> <span>el modelo acabó sin llegar a un veredicto</span></li>'
    return "" if evento.tipo == "desenlace" else evento_html(matizar(evento))


def informe_html(informe: Informe, *, al_copiar: str = "") -> str:
    """El encaje, los veredictos, la carta y los descartes. `al_copiar` es el JavaScript del botón."""
    encaje, _, explicacion = titular(informe).partition(". " if informe.encaje else ": ")
    explicacion = explicacion[:1].upper() + explicacion[1:]
    partes = [
        f'<div class="ag-encaje ag-{informe.encaje or "sin_datos"}">'
        f"<p>{seguro(informe.puesto or 'Oferta')}</p><h3>{seguro(encaje)}</h3><p>{seguro(explicacion)}</p>"
        f"<small>Fuente: {seguro(informe.etiqueta)}</small></div>",
        aviso_html(desenlace(informe)[1]),
        *map(nota_html, informe.avisos),
    ]
    if informe.requisitos:
        partes.append(f'<ul class="ag-requisitos">{"".join(map(_requisito, informe.requisitos))}</ul>')
    if informe.carta:
        accion = f' onclick="{escape(al_copiar)}"' if al_copiar else ""
        partes.append(
            f'<div class="ag-carta"><h3>Carta</h3><button type="button"{accion}>Copiar</button>'
            f"<small>Léela antes de enviarla ({autoria(informe)}).</small>"
            f"<blockquote>{seguro(informe.carta)}</blockquote></div>"
        )
    elif informe.encaje:
        partes.append("<p>Sin carta: la ejecución acabó antes de redactarla.</p>")
    if informe.descartes:
        descartes = "".join(
            f"<li>{seguro(abreviar(d.motivo, 200))} <small>{seguro(abreviar(d.propuesta, 200))}</small></li>"
            for d in informe.descartes
        )
        partes.append(
            f"<details><summary>Propuestas del modelo que el código descartó: {len(informe.descartes)}"
            f"</summary><ul>{descartes}</ul></details>"
        )
    return f'<div class="ag-informe">{"".join(partes)}</div>'


def _requisito(cotejo: Cotejo) -> str:
    tipo = "obligatorio" if cotejo.obligatorio else "deseable"
    return (
        f'<li class="ag-{cotejo.veredicto}"><b>{cotejo.veredicto}</b> <div>'
        f"<strong>{seguro(cotejo.cita)}</strong> <small>{tipo} · origen: {cotejo.origen}</small>"
        f"<p>{seguro(porque(cotejo))}</p></div></li>"
    )
