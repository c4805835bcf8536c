"""Quien ejecuta algo desde una página: lo paga con su token, y no ve cómo está configurado el modelo."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from agente.interfaces.web.portero import AVISA, Portero, Rechazo, SinPresupuesto
from agente.interfaces.web.rechazos import al_anfitrion
from agente.interfaces.web.relevo import Relevo
from agente.modelo import Cliente
from agente.motor import Evento

# El motor explica estos finales a quien configura el modelo, con su dirección y sus ajustes.
_FINALES = {
    "error": f"No se ha podido obtener una respuesta del modelo. Si se repite, {AVISA}",
    "cortada": "El modelo dejó su respuesta a medias. Vuelve a intentarlo.",
    "vacia": "El modelo no contestó nada. Vuelve a intentarlo.",
    "negativa": "El modelo se negó a responder a lo que le has enviado.",
}


@dataclass
class Visita:
    portero: Portero
    token: str = field(repr=False)
    _cobrada: bool = False
    _rechazo: str = ""  # el último del relevo, que ya habla para quien visita

    def cobrar(self) -> None:
        """Una ejecución de su cuota, o un 429."""
        self.portero.cobrar(self.token)
        self._cobrada = True

    def a_su_cuenta(self, relevo: Relevo) -> Cliente:
        """Un cliente que gasta de su presupuesto."""
        return relevo.a_cuenta_de(self.token, self._al_rechazar)

    def contar(self, eventos: Iterable[Evento]) -> Iterator[Evento]:
        """Sin los detalles del anfitrión. Cada uno se corrige en su sitio, porque la traza lo guarda."""
        for evento in eventos:
            if evento.tipo == "fin" and evento.motivo in _FINALES:
                if self._rechazo and self._rechazo in evento.texto:
                    evento.texto = self._rechazo
                else:
                    al_anfitrion(f"Una ejecución acabó mal ({evento.motivo}): {evento.texto}")
                    evento.texto = _FINALES[evento.motivo]
            elif evento.tipo == "observa" and not evento.ok and (causa := evento.detalle.pop("causa", None)):
                al_anfitrion(f"Falló {evento.herramienta}: {causa}")
            yield evento

    def _al_rechazar(self, rechazo: Rechazo) -> None:
        self._rechazo = str(rechazo)
        if isinstance(rechazo, SinPresupuesto) and self._cobrada:  # lo que no se deja acabar no se cobra
            self._cobrada = False
            self.portero.devolver(self.token)
