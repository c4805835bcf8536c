"""Qué se le cuenta de un fallo a quien visita. El detalle es para quien aloja el servidor."""

import logging

from agente._errores import ErrorClaro
from agente.interfaces.conversacion import FueraDeTurno
from agente.interfaces.texto import inofensivo
from agente.interfaces.web.almacen import AlmacenInservible

AVISA = "avisa a quien aloja este servidor."
CAUSAS = {
    "clave": f"El proveedor del modelo no acepta la clave de este servidor, que no es tu token: {AVISA}",
    "saldo": f"La cuenta compartida no tiene saldo o cuota en su proveedor: {AVISA}",
    "conexion": f"El modelo no responde: {AVISA}",
    "ritmo": "El modelo está saturado: vuelve a intentarlo dentro de un minuto.",
    "no_cabe": "Lo que has enviado no cabe en el contexto del modelo: acórtalo.",
}
_CLAVES = {401: "invalid_api_key", 404: "not_found", 413: "request_too_large", 429: "insufficient_quota"}


class Rechazo(ErrorClaro):
    """Una petición que no pasa: su código HTTP, la espera que lo arregla y su `code` para OpenAI."""

    def __init__(self, codigo: int, motivo: str, espera: int | None = None, clave: str = "") -> None:
        super().__init__(inofensivo(motivo))
        self.codigo, self.espera = codigo, espera
        self.cabeceras = {"WWW-Authenticate": "Bearer"} if codigo == 401 else {}
        if espera:
            self.cabeceras["Retry-After"], clave = str(espera), "rate_limit_exceeded"
        if not clave:  # repetirla no serviría de nada
            self.cabeceras["x-should-retry"] = "false"
            clave = "server_error" if codigo >= 500 else _CLAVES.get(codigo, "invalid_request")
        error = {"message": str(self), "type": "agente_clase", "code": clave, "param": None}
        self.como_openai = {"error": error}


class SinPresupuesto(Rechazo):
    """La reserva de una llamada no cabe en lo que queda."""


def al_anfitrion(detalle: object) -> None:
    """A la terminal del servidor: direcciones, rutas y quejas del proveedor no son asunto del visitante."""
    logging.getLogger("agente.web").error("%s", inofensivo(str(detalle)))


def como_rechazo(error: Exception) -> Rechazo:
    """Lo que se le puede contar al visitante de un error previsto."""
    if isinstance(error, Rechazo):
        return error
    if isinstance(error, AlmacenInservible):
        al_anfitrion(error)
        return Rechazo(503, f"No se pueden consultar los tokens: {AVISA}")
    return Rechazo(409 if isinstance(error, FueraDeTurno) else 422, str(error))
