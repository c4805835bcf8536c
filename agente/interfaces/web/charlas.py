"""Las conversaciones abiertas en un servidor: de quién es cada una, y cuántas caben."""

import json
from dataclasses import dataclass, field
from threading import Lock
from time import monotonic

from agente.interfaces.conversacion import Conversacion
from agente.interfaces.web.rechazos import Rechazo
from agente.interfaces.web.visita import Visita

POR_TOKEN, EN_TOTAL = 5, 200  # conversaciones
ABANDONO = 3600  # segundos sin usarse, tras los que una puede ceder su sitio a la de otro token
MAX_MENSAJES, MAX_BYTES = 200, 2 * 2**20  # de una conversación, con su traza


@dataclass
class Charla:
    conversacion: Conversacion
    visita: Visita
    mensajes: int = 0
    usada: float = field(default_factory=monotonic)

    def admitir(self, numero: int) -> None:
        """`numero` dice cuántos mensajes cree que van quien escribe: así uno repetido no entra dos veces."""
        if numero != self.mensajes or self.conversacion.ocupada:
            raise Rechazo(409, "Ese mensaje no se ha enviado: la conversación ya iba por otro.")
        estado = self.conversacion.estado.model_dump(mode="json")
        if self.mensajes >= MAX_MENSAJES or len(json.dumps(estado)) > MAX_BYTES:
            raise Rechazo(413, "Esta conversación ha llegado a su tamaño máximo: empieza otra.")


class Charlas(dict[tuple[str, str], Charla]):
    """Por la huella de su token y su id: para otro token no existe, aunque se llame igual."""

    _cerrojo = Lock()

    def usar(self, visita: Visita, id: str) -> Charla:
        if (charla := self.get((visita.huella, id))) is None:
            raise Rechazo(404, "Esa conversación ya se cerró, o es de otro token.")
        charla.usada = monotonic()
        return charla

    def abrir(self, id: str, nueva: Charla) -> Charla:
        """Si no cabe, cierra la que lleve más tiempo sin usarse: una suya, o una abandonada."""
        with self._cerrojo:
            todas = sorted(self.copy().items(), key=lambda abierta: abierta[1].usada)
            suyas = [(clave, charla) for clave, charla in todas if clave[0] == nueva.visita.huella]
            viejas = [(clave, charla) for clave, charla in todas if monotonic() - charla.usada > ABANDONO]
            if len(suyas) >= POR_TOKEN or len(todas) >= EN_TOTAL:
                ceden = suyas if len(suyas) >= POR_TOKEN else viejas + suyas
                if not (libres := [clave for clave, charla in ceden if not charla.conversacion.ocupada]):
                    nueva.conversacion.cerrar()
                    raise Rechazo(503, "Ahora no cabe otra conversación: vuelve a intentarlo más tarde.")
                self.cerrar(libres[0])
            self[nueva.visita.huella, id] = nueva
        return nueva

    def cerrar(self, *claves: tuple[str, str]) -> None:
        for clave in claves:
            if charla := self.pop(clave, None):
                charla.conversacion.cerrar()
