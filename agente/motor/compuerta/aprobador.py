"""Un aprobador es una función que le enseña la propuesta a una persona. Aquí se entiende lo que contesta."""

import unicodedata
from typing import NoReturn

from agente._errores import ErrorClaro
from agente.motor.compuerta.cambios import Asiento, Propuesta
from agente.motor.guardarrailes import Parada


class NadieDecide(ErrorClaro):
    """La lanza un aprobador que no llegó a oír a una persona. Es un no, pero no se le atribuye a nadie."""


def pausar(propuesta: Propuesta) -> NoReturn:
    """Un aprobador que deja la ejecución en pausa hasta que alguien llame a `decidir`."""
    raise Parada("pausa", f"La propuesta {propuesta.id} espera la decisión de una persona.")


def es_un_si(respuesta: object) -> bool:
    """Solo `True`, «sí» o «si». Para Python también «no» es verdadero, así que no vale un `if`."""
    if isinstance(respuesta, str):
        return unicodedata.normalize("NFC", respuesta).strip().lower() in ("sí", "si")
    return respuesta is True


def decision(respuesta: object, quien: str) -> Asiento:
    """Un sí, un no con su motivo o, si lo que dio fue un error, un no de nadie."""
    if es_un_si(respuesta):
        return Asiento(situacion="aprobada", quien=quien)
    if isinstance(respuesta, NadieDecide):
        return Asiento(situacion="rechazada", quien="nadie", motivo=str(respuesta))
    if isinstance(respuesta, BaseException):
        motivo = f"El aprobador falló ({type(respuesta).__name__}): nadie llegó a decidir."
        return Asiento(situacion="rechazada", quien="nadie", motivo=motivo, causa=str(respuesta))
    motivo = respuesta.strip() if isinstance(respuesta, str) else ""
    a_secas = motivo.lower().strip(".,¡!") in ("no", "n")
    return Asiento(situacion="rechazada", quien=quien, motivo="" if a_secas else motivo)
