"""Qué se le cuenta de un fallo a quien visita. El detalle es para quien aloja el servidor."""

import logging
import math

from agente.interfaces.texto import inofensivo
from agente.interfaces.web.almacen import AlmacenInservible
from agente.interfaces.web.pedido import Json
from agente.interfaces.web.portero import AVISA, Rechazo
from agente.modelo import ErrorDeModelo
from agente.modelo.errores import LLAMADA_MAL_HECHA

_CODIGOS = {401: "invalid_api_key", 404: "not_found", 413: "request_too_large"}
CAUSAS = {
    "clave": f"El proveedor del modelo no acepta la clave de este servidor, que no es tu token: {AVISA}",
    "saldo": f"La cuenta compartida no tiene saldo o cuota en su proveedor: {AVISA}",
    "conexion": f"El modelo no responde: {AVISA}",
    "ritmo": "El modelo está saturado: vuelve a intentarlo dentro de un minuto.",
}
# Generaciones fallidas, que se pagan. Con su código, el cliente del curso sabe cómo repetirlas.
FALLIDAS = {
    LLAMADA_MAL_HECHA: ("tool_use_failed", "El modelo escribió mal una llamada: repite la petición."),
    "json_validate_failed|output limit was reached": (
        "json_validate_failed",
        "El modelo no llegó a terminar su respuesta: pide algo más corto.",
    ),
}


def al_anfitrion(detalle: object) -> None:
    """A la terminal del servidor: direcciones, rutas y quejas del proveedor no son asunto del visitante."""
    logging.getLogger("agente.web").error("%s", inofensivo(str(detalle)))


def como_rechazo(error: Exception) -> Rechazo:
    """Lo que se le puede contar al visitante de un error previsto."""
    if isinstance(error, AlmacenInservible):
        al_anfitrion(error)
        return Rechazo(503, f"No se pueden consultar los tokens: {AVISA}")
    return error if isinstance(error, Rechazo) else Rechazo(422, str(error))


def con_otras_palabras(error: ErrorDeModelo) -> Rechazo:
    """De la queja del proveedor solo sale de qué tipo es: su texto puede llevar la clave o la cuenta."""
    if (queja := error.queja) is None:
        return Rechazo(502, CAUSAS["conexion"])
    for patron, (clave, motivo) in FALLIDAS.items():
        if queja.dice(patron):
            return Rechazo(400, motivo, clave=clave)
    if queja.clave_mala:
        return Rechazo(502, CAUSAS["clave"])
    if queja.sin_saldo or queja.sin_cuota:
        return Rechazo(429, CAUSAS["saldo"])
    if queja.no_cabe:  # con este código, el agente del alumno recorta su hilo y repite
        motivo = "El hilo no cabe en el contexto del modelo: acórtalo."
        return Rechazo(400, motivo, clave="context_length_exceeded")
    if queja.codigo == 429:
        espera = math.ceil(queja.espera or 2)
        return Rechazo(429, f"El modelo está saturado: vuelve a intentarlo en {espera} s.", espera)
    if queja.codigo in (400, 422):
        return Rechazo(400, f"El modelo rechazó la petición: revísala y, si se repite, {AVISA}")
    clave = "server_error" if queja.codigo >= 500 else ""
    return Rechazo(502, f"El modelo ha fallado: si se repite, {AVISA}", clave=clave)


def como_openai(rechazo: Rechazo) -> tuple[Json, dict[str, str]]:
    """El cuerpo y las cabeceras de un rechazo, como los espera un cliente de OpenAI."""
    cabeceras = {} if rechazo.clave or rechazo.espera else {"x-should-retry": "false"}
    if rechazo.espera:
        cabeceras["Retry-After"] = str(rechazo.espera)
    claves = _CODIGOS | {429: "rate_limit_exceeded" if rechazo.espera else "insufficient_quota"}
    otra = "server_error" if rechazo.codigo >= 500 else "invalid_request"
    clave = rechazo.clave or claves.get(rechazo.codigo, otra)
    error = {"message": str(rechazo), "type": "agente_clase", "code": clave, "param": None}
    return {"error": error}, cabeceras
