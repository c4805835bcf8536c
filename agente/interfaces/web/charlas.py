"""Las conversaciones abiertas en un servidor: de quién es cada una, y cuántas caben."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from threading import Lock
from time import monotonic

from agente.interfaces.conversacion import Conversacion, FueraDeTurno
from agente.interfaces.turno import Suceso
from agente.interfaces.web.portero import Rechazo, huella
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
            raise FueraDeTurno("Ese mensaje no se ha enviado: la conversación ya iba por otro.")
        estado = self.conversacion.estado.model_dump(mode="json")
        if self.mensajes >= MAX_MENSAJES or len(json.dumps(estado)) > MAX_BYTES:
            raise Rechazo(413, "Esta conversación ha llegado a su tamaño máximo: empieza otra.")

    def enviar(self, texto: str) -> Iterator[Suceso]:
        sucesos = self.conversacion.enviar(texto)
        self.mensajes += 1
        return sucesos


class Charlas:
    """La clave de cada una lleva la huella de su token: para otro no existe, aunque se llame igual."""

    def __init__(self) -> None:
        self._abiertas: dict[tuple[str, str], Charla] = {}
        self._cerrojo = Lock()

    def buscar(self, token: str, id: str) -> Charla | None:
        if charla := self._abiertas.get((huella(token), id)):
            charla.usada = monotonic()
        return charla

    def abrir(self, token: str, id: str, charla: Charla) -> None:
        """Si no cabe, cierra la que lleve más tiempo sin usarse: una suya, o una abandonada."""
        with self._cerrojo:
            suyas = [clave for clave in self._abiertas if clave[0] == huella(token)]
            if len(suyas) >= POR_TOKEN:
                self._hacer_sitio(suyas)
            elif len(self._abiertas) >= EN_TOTAL:
                viejas = [c for c, otra in self._abiertas.items() if monotonic() - otra.usada > ABANDONO]
                self._hacer_sitio(viejas or suyas)
            self._abiertas[huella(token), id] = charla

    def cerrar(self, token: str, id: str) -> None:
        with self._cerrojo:
            if charla := self._abiertas.pop((huella(token), id), None):
                charla.conversacion.cerrar()

    def cerrar_todas(self) -> None:
        with self._cerrojo:
            while self._abiertas:
                self._abiertas.popitem()[1].conversacion.cerrar()

    def _hacer_sitio(self, candidatas: list[tuple[str, str]]) -> None:
        if not (libres := [clave for clave in candidatas if not self._abiertas[clave].conversacion.ocupada]):
            raise Rechazo(503, "Ahora no cabe otra conversación: vuelve a intentarlo más tarde.")
        self._abiertas.pop(min(libres, key=lambda clave: self._abiertas[clave].usada)).conversacion.cerrar()
