"""Los límites que detienen un bucle que no se detiene solo."""

from dataclasses import dataclass

from agente._errores import ErrorClaro
from agente.motor.estado import Gasto, Llamada
from agente.motor.traza import Motivo


class Parada(ErrorClaro):
    """Detiene la ejecución, con su motivo. El estado conserva lo hecho hasta aquí."""

    def __init__(self, motivo: Motivo, texto: str) -> None:
        super().__init__(texto)
        self.motivo = motivo


@dataclass(frozen=True)
class Limites:
    """Topes por petición. Se miran antes de cada llamada; el de tiempo, también mientras dura."""

    turnos: int = 25
    tokens: int = 250_000
    segundos: float = 900
    repeticiones: int = 2  # veces que se permite la misma llamada, si no trae nada nuevo
    caracteres: int = 12_000  # de cada resultado que se añade al hilo
    respuesta: int = 1_000  # tokens que puede escribir el modelo en un turno, sin contar los de razonar
    hilo: int = 16_000  # tokens que se le envían en un turno, con el menú: este no para, recorta

    def vigilar_turno(self, gasto: Gasto) -> None:
        if gasto.turnos >= self.turnos:
            raise Parada("turnos", f"Se alcanzó el límite de turnos ({self.turnos}).")

    def vigilar_tokens(self, gasto: Gasto) -> None:
        if gasto.tokens >= self.tokens:
            raise Parada("tokens", f"Van {gasto.tokens} tokens y el límite es {self.tokens}.")

    def vigilar_tiempo(self, gasto: Gasto) -> None:
        if gasto.segundos >= self.segundos:
            raise Parada("tiempo", f"Se alcanzó el límite de tiempo ({self.segundos:g} s).")

    def vigilar_repeticion(self, gasto: Gasto, llamada: Llamada) -> None:
        if gasto.llamadas.get(llamada.huella, 0) >= self.repeticiones:
            raise Parada("repeticion", f"El modelo insiste en {llamada.nombre} con los mismos argumentos.")
