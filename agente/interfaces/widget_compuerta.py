"""La compuerta en un cuaderno: la tabla de antes y después, con Aprobar y Rechazar."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, Self

import ipywidgets as w

from agente._errores import ErrorClaro
from agente.interfaces.aprobacion import negativa
from agente.interfaces.aprobacion_html import desenlace_html, propuesta_html
from agente.interfaces.marcado import aviso_html, estilo, seguro
from agente.interfaces.texto import explicar
from agente.interfaces.widget import Panel
from agente.motor import Agente, Compuerta, Estado, Evento, Herramienta, Propuesta
from agente.motor.compuerta.cambios import POR_DECIDIR


class Pregunta(w.VBox):  # type: ignore[misc]
    """Una vista previa con sus botones, que valen para un clic. `al_decidir` recibe la respuesta."""

    def __init__(self, propuesta: Propuesta, al_decidir: Callable[[object], object]) -> None:
        self.aprobar = w.Button(description="Aprobar", button_style="success")
        self.rechazar = w.Button(description="Rechazar", button_style="danger")
        self.motivo = w.Text(description="Motivo", placeholder="si la rechazas; es opcional")
        mandos = w.HBox([self.aprobar, self.rechazar, self.motivo], layout={"flex_flow": "row wrap"})
        super().__init__([w.HTML(estilo("compuerta") + propuesta_html(propuesta)), mandos])
        self.add_class("ag")
        self._al_decidir = al_decidir
        self.aprobar.on_click(self._pulsar)
        self.rechazar.on_click(self._pulsar)
        self.motivo.observe(lambda _: self.activar(not self.rechazar.disabled), "value")
        self.activar(propuesta.situacion in POR_DECIDIR)

    def activar(self, activa: bool) -> None:
        self.rechazar.disabled = self.motivo.disabled = not activa
        # Quien escribe «solo 10» y aprueba creería haber aprobado otra cosa.
        self.aprobar.disabled = not activa or bool(self.motivo.value.strip())

    def _pulsar(self, boton: w.Button) -> None:
        if not boton.disabled:
            self.activar(False)
            self._al_decidir(boton is self.aprobar or negativa(self.motivo.value))


class PanelDeCompuerta(Panel):
    """`espera` da el id de la propuesta por decidir, si la hay. Tras el clic, `seguir` actúa con ella."""

    def __init__(
        self, compuerta: Compuerta, espera: Callable[[], int | str | None], seguir: Callable[[], object]
    ) -> None:
        super().__init__(max_width="52rem", border="2px solid #7b4ba3", padding="0.5em 1em")
        self._compuerta, self._espera, self._seguir = compuerta, espera, seguir
        if (id := espera()) is None:
            self.children = [w.HTML("No hay ninguna escritura esperando una decisión.")]
        else:
            self._preguntar(int(id))

    @classmethod
    def de_escritura(
        cls, compuerta: Compuerta, herramienta: Herramienta, argumentos: Mapping[str, Any]
    ) -> Self:
        """Propone una escritura, sin modelo, y la aplica si la apruebas."""
        id = compuerta.proponer(herramienta, argumentos).id
        return cls(compuerta, lambda: id, partial(compuerta.aplicar, id, herramienta, argumentos))

    @classmethod
    def de_ejecucion(cls, agente: Agente, estado: Estado) -> Self:
        """Decide la propuesta en que se detuvo un agente con el aprobador `pausar`, y lo reanuda."""

        def ver(evento: Evento) -> None:
            if evento.tipo == "observa":  # el desenlace no espera a lo que diga el modelo
                panel._contar()
                panel._decir("El modelo sigue trabajando…")
            elif evento.tipo == "fin":
                rotulo = "El modelo dice" if evento.motivo == "terminado" else "La ejecución se detuvo"
                panel._decir("" if evento.motivo == "pausa" else f"{rotulo}: {evento.texto}")

        seguir = partial(agente.correr, None, estado, ver=ver)
        panel = cls(agente.compuerta or Compuerta(), lambda: estado.propuesta, seguir)
        return panel

    def _preguntar(self, id: int) -> None:
        # Cada propuesta estrena botones: un doble clic no puede aprobar la siguiente sin verla.
        self._id, self._desenlace = id, w.HTML()
        self._pregunta = pregunta = Pregunta(self._compuerta.registro[id], self._decidir)
        self.aprobar, self.rechazar, self.motivo = pregunta.aprobar, pregunta.rechazar, pregunta.motivo
        self.children = [*self.children[:-1], pregunta, self._desenlace, self.aviso]
        self._contar()

    def _decidir(self, respuesta: object) -> None:
        self._desenlace.value, self.aviso.value = "Un momento…", ""
        try:
            # Si ya se decidió en otro sitio, de seguir se ocupa quien lo hizo.
            if self._compuerta.registro[self._id].situacion in POR_DECIDIR:
                self._compuerta.decidir(self._id, respuesta)
                self._seguir()
        except KeyboardInterrupt:
            self.aviso.value = aviso_html("La ejecución se interrumpió.")
            raise
        except Exception as error:  # Jupyter lo mandaría a un registro que nadie mira
            self.aviso.value = aviso_html(f"Falló: {explicar(error)}")
        finally:
            self._contar()
        if (siguiente := int(self._espera() or self._id)) != self._id:
            self._preguntar(siguiente)

    def _contar(self) -> None:
        """Enseña lo que diga el registro. Mientras el sí no se gaste, se puede volver a pulsar."""
        activa = str(self._espera()) == str(self._id)
        try:
            propuesta = self._compuerta.registro[self._id]
        except ErrorClaro as error:
            self._desenlace.value = aviso_html(f"No se sabe cómo acabó: el registro no se deja leer. {error}")
        else:
            pendiente = propuesta.situacion == "pendiente"
            self._desenlace.value = "" if pendiente else desenlace_html(propuesta, abierto=True)
            activa = activa and propuesta.situacion in POR_DECIDIR
        self._pregunta.activar(activa)

    def _decir(self, texto: str) -> None:
        self.aviso.value = texto and f"<p>{seguro(' '.join(texto.split()))}</p>"
