"""Las conversaciones abiertas en un servidor: de quién es cada una, y cuántas caben."""

import json
from threading import Lock
from time import monotonic

from agente.interfaces.conversacion import Conversacion
from agente.interfaces.receta import Crear
from agente.interfaces.web.rechazos import Rechazo
from agente.interfaces.web.visita import Visita
from agente.modelo import Cliente

MAESTRO = "(token maestro)"  # quién es en el registro; ningún otro nombre empieza por un paréntesis
POR_TOKEN, EN_TOTAL = 5, 200  # conversaciones
ABANDONO = 3600  # segundos sin usarse, tras los que una puede ceder su sitio a la de otro token
MAX_MENSAJES, MAX_BYTES = 200, 2 * 2**20  # de una conversación, con su traza


class Charla(Conversacion):
    def __init__(self, crear: Crear, cliente: Cliente | None, visita: Visita) -> None:
        super().__init__(crear, cliente, quien=visita.nombre or MAESTRO)
        self.visita, self.mensajes, self.usada = visita, 0, monotonic()

    def admitir(self, numero: int) -> None:
        """`numero` dice cuántos mensajes cree que van quien escribe: así uno repetido no entra dos veces."""
        if numero != self.mensajes or self.ocupada:
            raise Rechazo(409, "Ese mensaje no se ha enviado: la conversación ya iba por otro.")
        if self.mensajes >= MAX_MENSAJES or len(json.dumps(self.estado.model_dump(mode="json"))) > MAX_BYTES:
            raise Rechazo(413, "Esta conversación ha llegado a su tamaño máximo: empieza otra.")


class Charlas:
    """Cada una va bajo la huella de su token: para otro no existe, aunque se llame igual."""

    def __init__(self) -> None:
        self.abiertas: dict[tuple[str, str], Charla] = {}
        self._cerrojo = Lock()

    def usar(self, visita: Visita, id: str) -> Charla:
        if (charla := self.abiertas.get((visita.huella, id))) is None:
            raise Rechazo(404, "Esa conversación ya se cerró, o es de otro token.")
        charla.usada = monotonic()
        return charla

    def abrir(self, id: str, nueva: Charla) -> Charla:
        """Si no cabe, cierra la que lleve más tiempo sin usarse: una suya, o una abandonada."""
        with self._cerrojo:
            todas = self.abiertas.copy()
            suyas = [clave for clave in todas if clave[0] == nueva.visita.huella]
            viejas = [clave for clave in todas if nueva.usada - todas[clave].usada > ABANDONO]
            if len(suyas) >= POR_TOKEN or len(todas) >= EN_TOTAL:
                ceden = suyas if len(suyas) >= POR_TOKEN else viejas + suyas
                if not (libres := [clave for clave in ceden if not todas[clave].ocupada]):
                    nueva.cerrar()
                    raise Rechazo(503, "Ahora no cabe otra conversación: vuelve a intentarlo más tarde.")
                self.cerrar(min(libres, key=lambda clave: todas[clave].usada))
            self.abiertas[nueva.visita.huella, id] = nueva
        return nueva

    def cerrar(self, *claves: tuple[str, str]) -> None:
        for clave in claves:
            if charla := self.abiertas.pop(clave, None):
                charla.cerrar()
