"""Una conversación dentro de un cuaderno, con los botones de la compuerta."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from threading import Timer
from typing import Any

import anywidget
import ipywidgets as w
from openai import OpenAI
from traitlets import Bool

from agente._errores import ErrorClaro
from agente.interfaces.conversacion import Conversacion
from agente.interfaces.marcado import ESTATICO, aviso_html, estilo, seguro
from agente.interfaces.marcado_chat import dicho_html, suceso_html
from agente.interfaces.receta import Crear
from agente.interfaces.turno import Suceso
from agente.interfaces.widget import Panel
from agente.interfaces.widget_compuerta import Pregunta

_DOBLE_CLIC = 0.7  # segundos
_TRABAJANDO = '<small role="status">Trabajando…</small>'


class _Caja(anywidget.AnyWidget):
    _esm = (ESTATICO / "mensaje.js").read_text(encoding="utf-8")
    ocupada = Bool(False).tag(sync=True)


class PanelDeChat(Panel):
    """Sin `cliente` usa el modelo configurado. Con `archivo`, guarda la conversación o la sigue."""

    def __init__(
        self,
        crear: Crear,
        cliente: OpenAI | None = None,
        *,
        quien: str = "",
        archivo: str | Path | None = None,
    ) -> None:
        super().__init__(max_width="52rem")
        self.conversacion = Conversacion(crear, cliente, quien=quien, archivo=archivo)
        self._turnos, self._pregunta = w.VBox().add_class("ag-charla"), w.VBox()
        self._caja = _Caja()
        self._caja.on_msg(self._recibir)
        ejemplos = self.conversacion.receta.junto("EJEMPLOS", ())
        botones = [w.Button(description=ejemplo, layout={"width": "auto"}) for ejemplo in ejemplos]
        for boton in botones:
            boton.on_click(self._elegir)
        self._ejemplos = w.HBox(botones, layout={"flex_flow": "row wrap"})
        fuente = f"{estilo('charla', 'compuerta')}<small>Fuente: {seguro(self.conversacion.fuente)}</small>"
        ventana = w.VBox([self._turnos]).add_class("ag-ventana")
        self.children = [w.HTML(fuente), ventana, self._pregunta, self.aviso, self._ejemplos, self._caja]
        self._empezar(self.conversacion.historia)

    def enviar(self, texto: str) -> None:
        """Como escribirlo y pulsar Enviar."""
        if not self._empezar(self.conversacion.enviar, texto):
            self._caja.send({"devuelto": texto})

    def _elegir(self, boton: w.Button) -> None:
        if self._ejemplos.children:  # en el segundo clic de un doble clic ya no están
            self._ejemplos.children = ()
            self.enviar(boton.description)

    def _recibir(self, _: object, mensaje: dict[str, Any], __: object) -> None:
        if "enviar" in mensaje:
            self.enviar(mensaje["enviar"])
        else:
            self.conversacion.turno.cancelar.set()

    def _empezar(self, turno: Callable[..., Iterable[Suceso]], *argumentos: object) -> bool:
        try:
            self._encargar(partial(self._pintar, turno(*argumentos)))
        except ErrorClaro as error:
            self.aviso.value = aviso_html(str(error))
            return False
        return True

    def _pintar(self, sucesos: Iterable[Suceso]) -> None:
        """Cada turno va en su widget, y el texto a medias en otro: un trozo no reenvía todo lo anterior."""
        self._caja.ocupada, self.aviso.value, self._pregunta.children = True, "", ()
        hecho, a_medias, texto = w.HTML(), w.HTML(), ""
        self._turnos.children += (hecho, a_medias)
        try:
            for suceso in sucesos:
                texto = texto + suceso.texto if suceso.tipo == "trozo" else ""
                a_medias.value, self._ejemplos.children = dicho_html(texto) or _TRABAJANDO, ()
                hecho.value += suceso_html(suceso)
            if propuesta := self.conversacion.propuesta:
                decidir = partial(self._empezar, self.conversacion.decidir, propuesta.id)
                pregunta = Pregunta(propuesta, decidir)
                pregunta.activar(False)  # puede nacer bajo el ratón, entre los dos clics de un doble clic
                self._pregunta.children = (pregunta.add_class("ag-pregunta"),)
                Timer(_DOBLE_CLIC, pregunta.activar, [True]).start()
        finally:
            self._caja.ocupada, a_medias.value = False, ""
