"""Lo que comparten los paneles de un cuaderno."""

from collections.abc import Callable
from concurrent.futures import Future

import ipywidgets as w

from agente.interfaces._hilo import Hilo
from agente.interfaces.marcado import aviso_html
from agente.interfaces.texto import explicar


class Panel(w.VBox):  # type: ignore[misc]
    """Lo lento lo hace en otro hilo: mientras el kernel está ocupado no atiende clics, ni el de Detener."""

    def __init__(self, **aspecto: str) -> None:
        super().__init__(layout=aspecto)
        self.add_class("ag")
        self.aviso, self._hilo = w.HTML(), Hilo()

    def __repr__(self) -> str:
        return f"{type(self).__name__} (se ve al ejecutar el cuaderno)"

    def esperar(self) -> object:
        """Hasta que acabe lo que tenga en marcha."""
        return self._hilo.encargar(lambda: None).result()

    def _encargar(self, tarea: Callable[[], object]) -> None:
        self._hilo.encargar(tarea).add_done_callback(self._avisar_si_falla)

    def _avisar_si_falla(self, hecha: Future[object]) -> None:
        if error := hecha.exception():  # en un hilo, nadie más lo enseñaría
            self.aviso.value = aviso_html(f"El panel falló: {explicar(error)}")
