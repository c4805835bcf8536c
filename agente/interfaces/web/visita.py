"""Quien ejecuta algo desde una página: lo paga con su token, y no ve cómo está configurado el modelo."""

from dataclasses import dataclass, field
from itertools import product

from agente.interfaces.turno import Desenlace
from agente.interfaces.web.portero import AVISA, Portero, Rechazo, SinPresupuesto
from agente.interfaces.web.rechazos import CAUSAS, al_anfitrion
from agente.interfaces.web.relevo import Relevo
from agente.modelo import Cliente
from agente.motor import Fin, Observa

# El motor explica estos finales a quien configura el modelo, con su dirección y sus ajustes.
_FINALES = {
    "error": f"No se ha podido obtener una respuesta del modelo. Si se repite, {AVISA}",
    "cortada": "El modelo dejó su respuesta a medias. Vuelve a intentarlo.",
    "vacia": "El modelo no contestó nada. Vuelve a intentarlo.",
    "negativa": "El modelo se negó a responder a lo que le has enviado.",
    "no_cabe": "Lo que has enviado no cabe en el contexto del modelo: acórtalo.",
} | CAUSAS


@dataclass
class Visita:
    portero: Portero
    token: str = field(repr=False)
    finales: dict[str, str] = field(default_factory=_FINALES.copy)
    _cobrada: bool = False
    _causas: set[str] = field(default_factory=set)  # textos de excepciones: pueden llevar rutas o claves
    _rechazos: set[str] = field(default_factory=set)  # los del relevo, que ya hablan para quien visita

    def cobrar(self) -> None:
        """Una ejecución de su cuota, o un 429."""
        self.portero.cobrar(self.token)
        self._cobrada = True

    def devolver(self) -> None:
        if self._cobrada:
            self._cobrada = False
            self.portero.devolver(self.token)

    def a_su_cuenta(self, relevo: Relevo) -> Cliente:
        """Un cliente que gasta de su presupuesto. La ejecución que este no deja acabar no gasta cuota."""

        def al_rechazar(rechazo: Rechazo) -> None:
            self._rechazos.add(str(rechazo))
            if isinstance(rechazo, SinPresupuesto):
                self.devolver()

        return relevo.a_cuenta_de(self.token, al_rechazar)

    def tapar(self, suceso: object) -> None:
        """Le quita lo que es para el anfitrión. Lo cambia en su sitio, porque la traza guarda ese objeto."""
        if isinstance(suceso, Fin) and suceso.motivo in self.finales:
            if suceso.causa == "no_cabe" or suceso.texto not in {*self._rechazos, *self.finales.values()}:
                al_anfitrion(f"Una ejecución acabó mal ({suceso.motivo}): {suceso.texto}")
                suceso.texto = self.finales[suceso.causa or suceso.motivo]
        elif isinstance(suceso, Observa) and isinstance(suceso.detalle, dict) and "hecho" in suceso.detalle:
            if causa := suceso.detalle.pop("causa", None):
                self._causas.add(causa)
                al_anfitrion(f"Falló {suceso.herramienta}: {causa}")
        elif isinstance(suceso, Desenlace):
            for asiento, causa in product(suceso.propuesta.historia, self._causas):
                asiento.motivo = asiento.motivo.replace(causa, "El detalle lo tiene quien aloja el servidor")
