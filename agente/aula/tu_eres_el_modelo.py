"""«Tú eres el modelo»: el bucle de verdad, con una persona en el paso PIENSA."""

import json
from collections.abc import Sequence
from copy import deepcopy
from typing import Any

import ipywidgets as w

from agente._errores import EntradaInvalida
from agente.aula.fichas import ficha, fichas_del_hilo, textos_fuera_del_hilo, ventana
from agente.motor import Contexto, Herramienta, Llamada, observar


class TuEresElModelo(w.VBox):  # type: ignore[misc]
    """Enseña el menú y el hilo, y despacha lo que elijas. Cada partida usa una copia de `datos`."""

    def __init__(self, peticion: str, herramientas: Sequence[Herramienta], datos: Any = None) -> None:
        if not herramientas:
            raise EntradaInvalida("El menú está vacío: pásale al menos una herramienta.")
        self._herramientas, self._datos = {h.nombre: h for h in herramientas}, datos
        ancho = {"flex": "1 1 16em", "width": "auto"}
        self.peticion = w.Text(peticion, description="Petición", layout=ancho)
        self.herramienta = w.Dropdown(options=list(self._herramientas), description="Llamar a")
        self.argumentos = w.Text(description="con", layout=ancho)
        self.respuesta = w.Text(description="O decir", placeholder="Tu respuesta final", layout=ancho)
        self.empezar = w.Button(description="Empezar de nuevo")
        self.llamar = w.Button(description="Llamar", button_style="primary")
        self.responder = w.Button(description="Responder")
        self.hilo, self.aviso, self.fuera = w.HTML(), w.HTML(), w.HTML()

        self.herramienta.observe(self._proponer_argumentos, "value")
        self.empezar.on_click(self._empezar)
        self.llamar.on_click(self._llamar)
        self.responder.on_click(self._responder)
        fila = {"flex_flow": "row wrap"}
        super().__init__(
            [
                w.HBox([self.peticion, self.empezar], layout=fila),
                w.HTML("<b>El menú</b>" + "".join(map(_anuncio, herramientas))),
                self.hilo,
                self.aviso,
                w.HBox([self.herramienta, self.argumentos, self.llamar], layout=fila),
                w.HBox([self.respuesta, self.responder], layout=fila),
                self.fuera,
            ],
            layout={"max_width": "60em"},
        )
        self._empezar()

    def __repr__(self) -> str:
        return "Tú eres el modelo: ejecuta esta celda en JupyterLab para jugar."

    def _empezar(self, _: object = None) -> None:
        self.ctx = Contexto(deepcopy(self._datos))
        self.ctx.estado.pedir(self.peticion.value)
        self._camino: list[str] = []
        self.herramienta.index, self.respuesta.value, self.fuera.value = 0, "", ""
        self._proponer_argumentos()
        self._pintar("Lee el hilo y decide: llama a una herramienta o responde.")

    def _proponer_argumentos(self, _: object = None) -> None:
        parametros = self._herramientas[self.herramienta.value].parametros
        self.argumentos.value = json.dumps(
            dict.fromkeys(parametros.get("required", []), ""), ensure_ascii=False
        )

    def _llamar(self, _: object) -> None:
        estado = self.ctx.estado
        llamada = Llamada(nombre=self.herramienta.value, argumentos=self.argumentos.value)
        estado.anotar("", [llamada])
        # El estado cambia por {} los argumentos rotos, para el servidor. Aquí tienes que ver los tuyos.
        estado.mensajes[-1]["tool_calls"][0]["function"]["arguments"] = llamada.argumentos
        # Un contexto recién hecho en cada turno: lo que tardes en pensar no agota el límite de tiempo.
        observacion = observar(llamada, list(self._herramientas.values()), Contexto(self.ctx.datos))
        estado.contestar(observacion.texto)
        if textos := textos_fuera_del_hilo(observacion):
            self.fuera.value = "<b>Fuera del hilo: lo ve tu programa, y el modelo no</b>" + textos
        self._camino.append(llamada.nombre + ("" if observacion.ok else " (fallo)"))
        pista = "Ya tienes el resultado en el hilo." if observacion.ok else "La llamada falló: lee por qué."
        self._pintar(f"{pista} ¿Qué haces ahora?", nuevos=2)

    def _responder(self, _: object) -> None:
        if not self.respuesta.value.strip():
            self._pintar("Escribe tu respuesta antes de pulsar «Responder».")
            return
        self.ctx.estado.anotar(self.respuesta.value, [])
        camino = " → ".join(self._camino) or "ninguna herramienta"
        otra = "Para jugar otra vez, pulsa arriba «Empezar de nuevo»."
        self._pintar(f"No pides nada más, así que el bucle termina. Tu camino: {camino}. {otra}", nuevos=1)

    def _pintar(self, aviso: str, nuevos: int = 0) -> None:
        estado = self.ctx.estado
        terminado = estado.mensajes[-1]["role"] == "assistant"
        self.hilo.value = ventana("El hilo", fichas_del_hilo(estado.mensajes, nuevos))
        self.aviso.value = ficha("FIN" if terminado else f"Turno {estado.gasto.turnos + 1}", aviso)
        for control in (self.herramienta, self.argumentos, self.llamar, self.respuesta, self.responder):
            control.disabled = terminado


def _anuncio(herramienta: Herramienta) -> str:
    argumentos = ", ".join(herramienta.parametros.get("properties", {}))
    return ficha(f"{herramienta.nombre}({argumentos})", herramienta.descripcion, "actua")
