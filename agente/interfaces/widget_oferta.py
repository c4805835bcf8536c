"""El agente de empleo dentro de un cuaderno: pega o sube, mira la traza y copia la carta."""

from functools import partial
from threading import Event

import ipywidgets as w

from agente._errores import EntradaInvalida
from agente.empleo import Candidatura, Informe
from agente.empleo.candidatura import SIN_MODELO
from agente.interfaces.marcado import aviso_html, estilo, seguro
from agente.interfaces.marcado_oferta import informe_html, paso_html
from agente.interfaces.turno import Turno
from agente.interfaces.widget import Panel
from agente.interfaces.widget_oferta_campo import CampoConSubida
from agente.modelo import Cliente

# El portapapeles es del navegador, no del kernel. Si no deja usarlo, la carta queda seleccionada.
_COPIAR = (
    "const c = this.parentNode.querySelector('blockquote'); getSelection().selectAllChildren(c);"
    "navigator.clipboard?.writeText(c.textContent).then(() => this.textContent = 'Copiada')"
)


class PanelDeOferta(Panel):
    """Sin `cliente` responden las reglas. El último resultado queda en `informe`."""

    def __init__(self, cliente: Cliente | None = None, *, oferta: str = "", cv: str = "") -> None:
        super().__init__(max_width="56rem")
        self.cliente, self.fuente = cliente, cliente.etiqueta if cliente else SIN_MODELO
        self.informe: Informe | None = None
        self._campos = [
            CampoConSubida("oferta", oferta, "Pega aquí la oferta", self._tras_un_cambio),
            CampoConSubida("CV", cv, "Pega aquí tu CV", self._tras_un_cambio),
        ]
        self.oferta, self.cv = (campo.texto for campo in self._campos)
        self.analizar = w.Button(description="Analizar", button_style="primary")
        self.detener = w.Button(description="Detener", disabled=True)
        self.caducado, self.traza, self.resultado = w.HTML(), w.HTML(), w.HTML()
        self._salida = w.VBox([self.traza, self.resultado])
        self._cancelar = Event()
        self._analizado: tuple[str, str] | None = None  # los textos del resultado que está a la vista
        self._pedido = False  # se pulsó Analizar con un archivo de camino
        self.analizar.on_click(self._empezar)
        self.detener.on_click(self._detener)
        partes = [
            w.HTML(f"{estilo('oferta')}<small>Fuente: {seguro(self.fuente)}</small>"),
            w.HBox(self._campos, layout={"flex_flow": "row wrap", "grid_gap": "1rem"}),
            w.HBox([self.analizar, self.detener]),
        ]
        self.children = [*partes, self.aviso, self.caducado, self._salida]

    def esperar(self) -> Informe | None:
        """El informe, cuando acabe la ejecución en curso."""
        return self._hilo.encargar(lambda: self.informe).result()

    def _tras_un_cambio(self, leido: bool) -> None:
        cambiados = (self.oferta.value, self.cv.value) != self._analizado
        self._caducar("has cambiado los textos" if cambiados else "")
        if self._pedido and leido:
            self._empezar()
        elif self._pedido:
            self._rechazar("No se ha analizado nada: hay un archivo sin leer.")

    def _caducar(self, causa: str) -> None:
        if causa and self._analizado:
            self.caducado.value = f'<p class="ag-nota" role="status">Resultado desactualizado: {causa}.</p>'
            self._salida.add_class("ag-caducado")
        else:
            self.caducado.value = ""
            self._salida.remove_class("ag-caducado")

    def _rechazar(self, motivo: str) -> None:
        self._pedido, self.aviso.value = False, aviso_html(motivo)
        self._caducar("el último intento no se ejecutó")

    def _empezar(self, _: object = None) -> None:
        if not self.detener.disabled:  # ya hay una en marcha; el botón no se apaga, para no perder el foco
            return
        self._pedido = any(campo.subiendo is not None for campo in self._campos)
        if self._pedido:
            return
        textos = self.oferta.value, self.cv.value
        try:
            candidatura = Candidatura(*textos, self.cliente)
        except EntradaInvalida as error:
            return self._rechazar(str(error))
        self.aviso.value = self.traza.value = self.resultado.value = ""
        self.informe, self._analizado = None, textos
        self.analizar.description, self.detener.disabled = "Analizando…", False
        self._caducar("")
        self._cancelar.clear()
        self._encargar(partial(self._pintar, candidatura))

    def _detener(self, _: object) -> None:
        self._cancelar.set()
        self.analizar.focus()

    def _pintar(self, candidatura: Candidatura) -> None:
        lineas = ""
        try:
            for suceso in Turno(lambda _: candidatura.pasos(cancelar=self._cancelar)):
                lineas += paso_html(suceso, candidatura)
                self.traza.value = f'<ol class="ag-traza">{lineas}</ol>'
            self.informe = candidatura.informe()
            self.resultado.value = informe_html(self.informe, al_copiar=_COPIAR)
        finally:
            self._cancelar.set()  # si falló el panel, que no siga gastando sin que nadie lo vea
            self.analizar.description, self.detener.disabled = "Analizar", True
