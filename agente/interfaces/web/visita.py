"""Quien llega con un token: paga lo que ejecuta, y no ve cómo está configurado el modelo."""

from typing import Annotated

from fastapi import Depends, Request

from agente.interfaces.turno import Suceso
from agente.interfaces.web.portero import Portero, huella
from agente.interfaces.web.rechazos import AVISA, CAUSAS, Rechazo, SinPresupuesto, al_anfitrion

# El motor explica estos finales a quien configura el modelo, con su dirección y sus ajustes.
_FINALES = CAUSAS | {
    "error": f"No se ha podido obtener una respuesta del modelo. Si se repite, {AVISA}",
    "cortada": "El modelo dejó su respuesta a medias. Vuelve a intentarlo.",
    "vacia": "El modelo no contestó nada. Vuelve a intentarlo.",
    "negativa": "El modelo se negó a responder a lo que le has enviado.",
}


class Visita:
    """Si el token no vale, crearla da un 401."""

    def __init__(self, peticion: Request) -> None:
        # X-Token va primero: detrás de Jupyter, Authorization puede ser la de Jupyter.
        esquema, _, portador = peticion.headers.get("authorization", "").partition(" ")
        portador = portador.strip() if esquema.lower() == "bearer" else ""
        self.token = peticion.headers.get("x-token") or portador
        self.portero: Portero = peticion.app.portero
        self.nombre, self.huella = self.portero.identificar(self.token), huella(self.token)
        self.finales = _FINALES.copy()
        self._uso: int | None = None
        self._rechazos: set[str] = set()

    def cobrar(self) -> None:
        """Una ejecución de su cuota, o un 429."""
        self._uso = self.portero.cobrar(self.token)

    def devolver(self) -> None:
        if self._uso:
            self.portero.devolver(self._uso)
            self._uso = None

    def anotar(self, rechazo: Rechazo) -> None:
        """Uno del relevo, que ya habla para ella. La ejecución que para un presupuesto no gasta cuota."""
        self._rechazos.add(str(rechazo))
        if isinstance(rechazo, SinPresupuesto):
            self.devolver()

    def tapar(self, suceso: Suceso) -> Suceso:
        """Le quita lo que es para el anfitrión. Lo cambia en su sitio, porque la traza guarda ese objeto."""
        if suceso.tipo == "fin" and suceso.motivo in self.finales:
            if suceso.causa == "no_cabe" or suceso.texto not in {*self._rechazos, *self.finales.values()}:
                al_anfitrion(f"Una ejecución acabó mal ({suceso.motivo}): {suceso.texto}")
                suceso.texto = self.finales[suceso.causa or suceso.motivo]
        elif suceso.tipo == "observa" and isinstance(suceso.detalle, dict):
            causa = "hecho" in suceso.detalle and suceso.detalle.pop("causa", None)
            if causa:
                al_anfitrion(f"Falló {suceso.herramienta}: {causa}")
        return suceso


Quien = Annotated[Visita, Depends()]  # en una ruta va antes que el cuerpo, que así no se lee en balde
