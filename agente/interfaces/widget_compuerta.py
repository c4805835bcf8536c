"""La compuerta en un cuaderno: la tabla de antes y después, con Aprobar y Rechazar."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from html import escape
from typing import Any, Self

import ipywidgets as w

from agente._errores import ErrorClaro
from agente.interfaces._cambios import a_la_vista
from agente.interfaces.aprobacion import cotejo, diffs, filas, llamada, recuento, texto_de_desenlace
from agente.motor import Agente, Compuerta, Estado, Herramienta, Propuesta

__all__ = ["PanelDeCompuerta"]

_CELDA = (
    'style="text-align:left;padding:.1em 1.5em .1em 0;border-bottom:1px solid #8886;white-space:pre-wrap"'
)
_FONDOS = {"+": "#2da44e33", "-": "#cf222e33"}


class PanelDeCompuerta(w.VBox):  # type: ignore[misc]
    """Enseña la propuesta `id`. Tras el clic llama a `seguir`, que da el id de la siguiente, si la hay."""

    def __init__(self, compuerta: Compuerta, id: int | str | None, seguir: Callable[[], str | None]) -> None:
        super().__init__(layout={"max_width": "52rem", "border": "2px solid #7b4ba3", "padding": "0.5em 1em"})
        self._compuerta, self._seguir = compuerta, seguir
        self._pie = w.HTML()
        self._contado = False  # si ya se ve el desenlace del último clic
        if id is None:
            self.children = [w.HTML("No hay ninguna escritura esperando una decisión.")]
        else:
            self._preguntar(compuerta.registro[id])

    def __repr__(self) -> str:
        return "PanelDeCompuerta (se ve al ejecutar el cuaderno)"

    @classmethod
    def de_escritura(
        cls, compuerta: Compuerta, herramienta: Herramienta, argumentos: Mapping[str, Any]
    ) -> Self:
        """Propone una escritura, sin modelo, y la aplica si la apruebas."""
        id = compuerta.proponer(herramienta, argumentos).id

        def seguir() -> None:
            panel._contar(compuerta.aplicar(id, herramienta, argumentos).model_dump(mode="json"))

        panel = cls(compuerta, id, seguir)
        return panel

    @classmethod
    def de_ejecucion(cls, agente: Agente, estado: Estado) -> Self:
        """Decide la propuesta en que se detuvo un agente con el aprobador `pausar`, y lo reanuda."""

        def seguir() -> str | None:
            for evento in agente.pasos(None, estado):
                if evento.tipo == "observa" and not panel._contado:  # antes de que el modelo siga
                    panel._contar(evento.detalle)
                    panel._decir("El modelo sigue trabajando…")
                elif evento.tipo == "fin":
                    rotulo = "El modelo dice" if evento.motivo == "terminado" else "La ejecución se detuvo"
                    panel._decir("" if evento.motivo == "pausa" else f"{rotulo}: {evento.texto}")
                    return estado.propuesta if evento.motivo == "pausa" else None
            return None

        panel = cls(agente.compuerta or Compuerta(), estado.propuesta, seguir)
        return panel

    def _preguntar(self, propuesta: Propuesta) -> None:
        # Cada propuesta estrena botones: un doble clic no puede aprobar la siguiente sin verla.
        self.aprobar = w.Button(description="Aprobar", button_style="success")
        self.rechazar = w.Button(description="Rechazar", button_style="danger")
        self.aprobar.on_click(partial(self._decidir, propuesta.id, True))
        self.rechazar.on_click(partial(self._decidir, propuesta.id, False))
        self._desenlace = w.HTML()
        if propuesta.situacion != "pendiente":
            self._activar(False)
            self._desenlace.value = _desenlace(propuesta)
        botones = w.HBox([self.aprobar, self.rechazar])
        self.children = [*self.children[:-1], w.HTML(_vista(propuesta)), botones, self._desenlace, self._pie]

    def _decidir(self, id: int, respuesta: bool, boton: w.Button) -> None:
        if boton.disabled:
            return
        self._activar(False)
        self._desenlace.value, self._pie.value, self._contado = "Un momento…", "", False
        try:
            # Si ya se decidió en otro sitio, de seguir se ocupa quien lo hizo.
            if self._compuerta.registro[id].situacion in ("pendiente", "aprobada"):
                self._compuerta.decidir(id, respuesta)
                if (siguiente := self._seguir()) is not None:
                    self._consultar(id)
                    self._preguntar(self._compuerta.registro[siguiente])
        except KeyboardInterrupt:
            self._decir("La ejecución se interrumpió.", alerta=True)
            raise
        except Exception as error:  # Jupyter lo mandaría a un registro que nadie mira
            tipo = "" if isinstance(error, ErrorClaro) else f"{type(error).__name__}: "
            self._decir(f"Falló: {tipo}{error}", alerta=True)
        finally:
            self._consultar(id)

    def _contar(self, resultado: Mapping[str, Any]) -> None:
        """Enseña lo que contestó la compuerta: un `Hecho` o un `Fallo`, como JSON."""
        propuesta = Propuesta(**resultado["propuesta"]) if "propuesta" in resultado else None
        sin_tocar = propuesta is None or propuesta.situacion == "aprobada"
        aviso = _parrafo(f"No se ha aplicado. {resultado.get('detalle') or ''}", True) if sin_tocar else ""
        self._desenlace.value, self._contado = aviso + (_desenlace(propuesta) if propuesta else ""), True

    def _consultar(self, id: int) -> None:
        """Si la compuerta no llegó a contestar, lo que diga el registro. Sin gastar, se puede reintentar."""
        if self._contado:
            return
        try:
            propuesta = self._compuerta.registro[id]
        except ErrorClaro as error:
            self._desenlace.value = _parrafo(
                f"No se sabe cómo acabó: el registro no se deja leer. {error}", True
            )
            self._activar(True)
        else:
            self._desenlace.value = _desenlace(propuesta)
            self._activar(propuesta.situacion in ("pendiente", "aprobada"))
        self._contado = True

    def _activar(self, activos: bool) -> None:
        self.aprobar.disabled = self.rechazar.disabled = not activos

    def _decir(self, texto: str, *, alerta: bool = False) -> None:
        self._pie.value = texto and _parrafo(texto, alerta)


def _parrafo(texto: str, alerta: bool) -> str:
    papel = ' role="alert"' if alerta else ""
    return f"<p{papel}>{escape(a_la_vista(' '.join(texto.split())))}</p>"


def _vista(propuesta: Propuesta) -> str:
    cuadro = _tabla(("Qué", "Antes", "Después"), filas(propuesta)) if filas(propuesta) else ""
    largos = "".join(_diff(titulo, lineas) for titulo, lineas in diffs(propuesta))
    return (
        f"<p><code>{escape(llamada(propuesta))}</code></p>{cuadro}{largos}<p><b>{recuento(propuesta)}</b></p>"
    )


def _diff(titulo: str, lineas: Sequence[str]) -> str:
    cuerpo = "".join(f'<div style="background:{_FONDOS.get(x[0], "none")}">{escape(x)}</div>' for x in lineas)
    estilo = "font-family:monospace;line-height:1.4;white-space:pre-wrap;overflow-wrap:anywhere"
    return f'<p>{escape(titulo)}</p><div style="{estilo}">{cuerpo}</div>'


def _desenlace(propuesta: Propuesta) -> str:
    releido = [(objeto, ahora) for objeto, _, _, ahora in cotejo(propuesta)]
    cuadro = _tabla(("Qué", "Releído"), releido) if releido else ""
    asientos = [
        (f"{a.momento:%H:%M:%S}", a.situacion.replace("_", " "), a_la_vista(a.quien))
        for a in propuesta.historia
    ]
    historia = _tabla(("Hora (UTC)", "Situación", "Quién"), asientos)
    return (
        f'<p role="status"><b>{escape(texto_de_desenlace(propuesta))}</b></p>{cuadro}'
        f"<details open><summary>Su historia en el registro</summary>{historia}</details>"
    )


def _tabla(cabecera: Sequence[str], cuerpo: Iterable[Sequence[str]]) -> str:
    def fila(etiqueta: str, celdas: Sequence[str]) -> str:
        return f"<tr>{''.join(f'<{etiqueta} {_CELDA}>{escape(c)}</{etiqueta}>' for c in celdas)}</tr>"

    lineas = fila("th", cabecera) + "".join(fila("td", celdas) for celdas in cuerpo)
    return f'<table style="border-collapse:collapse">{lineas}</table>'
