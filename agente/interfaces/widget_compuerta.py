"""La compuerta en un cuaderno: la tabla de antes y después, con Aprobar y Rechazar."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, Self

import ipywidgets as w

from agente._errores import ErrorClaro
from agente.interfaces.aprobacion import negativa
from agente.interfaces.aprobacion_html import desenlace_html, propuesta_html
from agente.interfaces.marcado import aviso_html, estilo, seguro
from agente.motor import Agente, Compuerta, Estado, Herramienta, Propuesta

_POR_DECIDIR = ("pendiente", "aprobada")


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
        self.activar(propuesta.situacion in _POR_DECIDIR)

    def activar(self, activa: bool) -> None:
        self.rechazar.disabled = self.motivo.disabled = not activa
        # Quien escribe «solo 10» y aprueba creería haber aprobado otra cosa.
        self.aprobar.disabled = not activa or bool(self.motivo.value.strip())

    def _pulsar(self, boton: w.Button) -> None:
        if not boton.disabled:
            self.activar(False)
            self._al_decidir(boton is self.aprobar or negativa(self.motivo.value))


class PanelDeCompuerta(w.VBox):  # type: ignore[misc]
    """Enseña la propuesta `id`. Tras el clic llama a `seguir`, que da el id de la siguiente, si la hay."""

    def __init__(self, compuerta: Compuerta, id: int | str | None, seguir: Callable[[], str | None]) -> None:
        super().__init__(layout={"max_width": "52rem", "border": "2px solid #7b4ba3", "padding": "0.5em 1em"})
        self.add_class("ag")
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
            panel._pregunta.activar(compuerta.registro[id].situacion in _POR_DECIDIR)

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
        self._pregunta = pregunta = Pregunta(propuesta, partial(self._decidir, propuesta.id))
        self.aprobar, self.rechazar, self.motivo = pregunta.aprobar, pregunta.rechazar, pregunta.motivo
        self._desenlace = w.HTML("" if propuesta.situacion == "pendiente" else _desenlace(propuesta))
        self.children = [*self.children[:-1], pregunta, self._desenlace, self._pie]

    def _decidir(self, id: int, respuesta: object) -> None:
        self._desenlace.value, self._pie.value, self._contado = "Un momento…", "", False
        try:
            # Si ya se decidió en otro sitio, de seguir se ocupa quien lo hizo.
            if self._compuerta.registro[id].situacion in _POR_DECIDIR:
                self._compuerta.decidir(id, respuesta)
                if (siguiente := self._seguir()) is not None:
                    self._consultar(id)
                    self._preguntar(self._compuerta.registro[siguiente])
        except KeyboardInterrupt:
            self._pie.value = aviso_html("La ejecución se interrumpió.")
            raise
        except Exception as error:  # Jupyter lo mandaría a un registro que nadie mira
            tipo = "" if isinstance(error, ErrorClaro) else f"{type(error).__name__}: "
            self._pie.value = aviso_html(f"Falló: {tipo}{error}")
        finally:
            self._consultar(id)

    def _contar(self, resultado: Mapping[str, Any]) -> None:
        """Enseña lo que contestó la compuerta: un `Hecho` o un `Fallo`, como JSON."""
        propuesta = Propuesta(**resultado["propuesta"]) if "propuesta" in resultado else None
        sin_tocar = propuesta is None or propuesta.situacion == "aprobada"
        aviso = aviso_html(f"No se ha aplicado. {resultado.get('detalle') or ''}") if sin_tocar else ""
        self._desenlace.value, self._contado = aviso + (_desenlace(propuesta) if propuesta else ""), True

    def _consultar(self, id: int) -> None:
        """Si la compuerta no llegó a contestar, lo que diga el registro. Sin gastar, se puede reintentar."""
        if self._contado:
            return
        try:
            propuesta = self._compuerta.registro[id]
        except ErrorClaro as error:
            self._desenlace.value = aviso_html(f"No se sabe cómo acabó: el registro no se deja leer. {error}")
            self._pregunta.activar(True)
        else:
            self._desenlace.value = _desenlace(propuesta)
            self._pregunta.activar(propuesta.situacion in _POR_DECIDIR)
        self._contado = True

    def _decir(self, texto: str) -> None:
        self._pie.value = texto and f"<p>{seguro(' '.join(texto.split()))}</p>"


_desenlace = partial(desenlace_html, abierto=True)
