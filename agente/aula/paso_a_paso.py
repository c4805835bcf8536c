"""Recorrer una traza evento a evento, viendo cómo estaba el hilo en cada momento."""

import json

import ipywidgets as w

from agente._errores import EntradaInvalida
from agente.aula.fichas import ficha, fichas_del_hilo, textos_fuera_del_hilo, ventana
from agente.interfaces.texto import abreviar, describir
from agente.motor import Estado, Evento
from agente.motor.traza import tokens_de

_ROL_QUE_ANADE = {"inicio": "user", "piensa": "assistant", "observa": "tool"}


class PasoAPaso(w.VBox):  # type: ignore[misc]
    """A un lado la traza hasta el paso elegido; al otro, lo que el modelo podía leer entonces."""

    def __init__(self, estado: Estado) -> None:
        if not estado.traza:
            raise EntradaInvalida("Ese estado no tiene traza: pásale el que devuelve `correr`.")
        self._estado = estado.model_copy(deep=True)
        self._largos = _largos_del_hilo(estado)
        self.paso = w.IntSlider(1, min=1, max=len(estado.traza), description="Paso")
        self.anterior, self.siguiente = w.Button(description="Anterior"), w.Button(description="Siguiente")
        columna = {"flex": "1 1 20em", "min_width": "0"}
        self.traza, self.hilo = w.HTML(layout=columna), w.HTML(layout=columna)
        self.cuenta, self.detalle = w.HTML(), w.HTML()

        self.paso.observe(self._pintar, "value")
        self.anterior.on_click(lambda _: self._mover(-1))
        self.siguiente.on_click(lambda _: self._mover(+1))
        fila = {"flex_flow": "row wrap"}
        mandos = w.HBox([self.anterior, self.siguiente, self.paso], layout=fila)
        super().__init__([mandos, self.cuenta, w.HBox([self.traza, self.hilo], layout=fila), self.detalle])
        self._pintar()

    def __repr__(self) -> str:
        return f"Traza de {self.paso.max} eventos: ejecuta esta celda en JupyterLab para recorrerla."

    def _mover(self, pasos: int) -> None:
        self.paso.value += pasos  # el deslizador no deja salirse de sus topes

    def _pintar(self, _: object = None) -> None:
        n = self.paso.value
        vistos, largo = self._estado.traza[:n], self._largos[n]
        self.anterior.disabled, self.siguiente.disabled = n == 1, n == self.paso.max
        self.cuenta.value = f"Evento {n} de {self.paso.max} · tokens gastados: {sum(map(tokens_de, vistos))}"
        eventos = "".join(_ficha_de(evento, destacada=i == n) for i, evento in enumerate(vistos, 1))
        mensajes = fichas_del_hilo(self._estado.mensajes[:largo], nuevos=largo - self._largos[n - 1])
        self.traza.value = ventana("La traza: lo que ves tú", eventos)
        self.hilo.value = ventana("El hilo: lo que ve el modelo", mensajes)
        self.detalle.value = _detalle(vistos[-1])


def _largos_del_hilo(estado: Estado) -> list[int]:
    """Cuántos mensajes había al principio y tras cada evento."""
    roles, largos = [mensaje.get("role") for mensaje in estado.mensajes], [0]
    for evento in estado.traza:
        rol, largo = _ROL_QUE_ANADE.get(evento.tipo), largos[-1]
        largos.append(roles.index(rol, largo) + 1 if rol in roles[largo:] else largo)
    return largos


def _ficha_de(evento: Evento, destacada: bool) -> str:
    rotulo, texto, coste = describir(evento)
    color: str = evento.tipo if evento.tipo in ("piensa", "actua", "observa") else "gris"
    if evento.tipo == "observa" and not evento.ok:
        color = "mal"
    return ficha(rotulo, abreviar(texto, 300) + (f" [{coste}]" if coste else ""), color, destacada=destacada)


def _detalle(evento: Evento) -> str:
    if evento.tipo != "observa":
        return ""
    completo = ficha("detalle", json.dumps(evento.detalle, ensure_ascii=False, indent=2))
    return (
        "<details><summary>El resultado entero, que se queda en la traza</summary>"
        f"{textos_fuera_del_hilo(evento)}"
        f'<div style="max-height:20em;overflow:auto">{completo}</div></details>'
    )
