"""El relevo: una clase entera habla con un modelo a través de una clave que nadie ve."""

import json
import math
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

import httpx2
from pydantic import BaseModel, Field, ValidationError

from agente._errores import EntradaInvalida
from agente.interfaces.web.peticiones import al_anfitrion, como_rechazo
from agente.interfaces.web.portero import Portero, Rechazo, huella
from agente.modelo import Cliente, ErrorDeModelo
from agente.modelo.errores import LLAMADA_MAL_HECHA
from agente.modelo.habitos import Json

MAX_PETICION = 128 * 1024  # bytes
MAX_SALIDA = 4_096  # tokens, con el razonamiento incluido
PLANTILLA = 500  # tokens que el proveedor puede añadir por su cuenta al hilo
_AVISA = "avisa a quien da la clase."
_CODIGOS = {401: "invalid_api_key", 404: "not_found", 413: "request_too_large"}
# Generaciones fallidas, que se pagan. Con su código, el cliente del curso sabe cómo repetirlas.
_FALLIDAS = {
    LLAMADA_MAL_HECHA: ("tool_use_failed", "El modelo escribió mal una llamada: repite la petición."),
    "json_validate_failed|output limit was reached": (
        "json_validate_failed",
        "El modelo no llegó a terminar su respuesta: pide algo más corto.",
    ),
}


class _Texto(BaseModel):
    type: Literal["text"]
    text: str


class _Mensaje(BaseModel, extra="allow"):
    """Solo texto, que cuesta según lo que ocupa. Lo que un proveedor adjunta a su turno pasa tal cual."""

    role: Literal["system", "developer", "user", "assistant", "tool"]
    content: str | list[_Texto] | None = None
    tool_calls: list[Json] | None = None
    audio: None = None


class _Herramienta(BaseModel):
    type: Literal["function"]  # las del proveedor, como buscar en la web, se cobran aparte
    function: Json


class _Esquema(BaseModel):
    type: Literal["text", "json_object", "json_schema"]
    json_schema: Json = {}


class Pedido(BaseModel):
    """Lo único que se reenvía. Lo demás, empezando por `model`, se ignora."""

    messages: Annotated[list[_Mensaje], Field(min_length=1)]
    tools: list[_Herramienta] | None = None
    tool_choice: Literal["auto", "none", "required"] | _Herramienta | None = None
    response_format: _Esquema | None = None
    temperature: Annotated[float, Field(ge=0, le=2)] | None = None
    max_tokens: Annotated[int | None, Field(ge=1, exclude=True)] = None
    max_completion_tokens: Annotated[int | None, Field(ge=1, exclude=True)] = None
    stream: Annotated[Literal[False] | None, Field(exclude=True)] = None


class _DelProveedor(Rechazo):
    """Un fallo del proveedor, con palabras propias. `clave` es su `code`, si hay que conservarlo."""

    def __init__(self, codigo: int, motivo: str, espera: int | None = None, clave: str = "") -> None:
        super().__init__(codigo, motivo, espera)
        self.clave = clave


@dataclass
class Relevo:
    """Reserva, llama y liquida. De una petición solo se guarda de quién fue, cuándo y cuánto costó."""

    portero: Portero
    cliente: Cliente
    _clientes: dict[str, Cliente] = field(default_factory=dict, repr=False)

    def reenviar(self, token: str, crudo: bytes) -> Json:
        """La respuesta del modelo a una petición de Chat Completions, o un `Rechazo`."""
        cuerpo, maximo = _leer(crudo)
        reserva = self.portero.reservar(token, maximo)
        try:
            respuesta = self._cliente_de(token).una_vez(cuerpo | {"model": self.cliente.modelo})
        except ErrorDeModelo as error:
            al_anfitrion(f"Falló una llamada de la clase: {error}")
            if _salio_gratis(error):
                self.portero.liquidar(reserva, 0)
            raise _con_otras_palabras(error) from None
        self.portero.liquidar(reserva, _coste(respuesta) or maximo)
        return {
            k: respuesta[k]
            for k in ("id", "object", "created", "model", "choices", "usage")
            if k in respuesta
        }

    def a_cuenta_de(self, token: str, rechazos: list[str]) -> Cliente:
        """Un cliente que gasta de ese presupuesto, para la página. En `rechazos`, lo que se le niega."""

        def atender(peticion: httpx2.Request) -> httpx2.Response:
            try:
                return httpx2.Response(200, json=self.reenviar(token, peticion.content))
            except (Rechazo, EntradaInvalida) as error:
                rechazos.append(str(rechazo := como_rechazo(error)))
                cuerpo, cabeceras = como_openai(rechazo)
                return httpx2.Response(rechazo.codigo, json=cuerpo, headers=cabeceras)

        return Cliente(
            modelo=self.cliente.modelo,
            fuente=self.cliente.fuente,
            etiqueta=self.cliente.etiqueta,
            api_key="sin-clave",
            base_url="http://127.0.0.1/v1",
            http_client=httpx2.Client(transport=httpx2.MockTransport(atender)),
        )

    def _cliente_de(self, token: str) -> Cliente:
        """Un cliente aprende de los rechazos: que la petición rara de uno no cambie las de los demás."""
        if (clave := huella(token)) not in self._clientes:
            propio = self.cliente.copy()
            propio.habitos = self.cliente.habitos.copia()
            self._clientes[clave] = propio
        return self._clientes[clave]


def como_openai(rechazo: Rechazo) -> tuple[Json, dict[str, str]]:
    """El cuerpo y las cabeceras de un rechazo, como los espera un cliente de OpenAI."""
    clave = getattr(rechazo, "clave", "")
    cabeceras = {} if clave or rechazo.espera else {"x-should-retry": "false"}
    if rechazo.espera:
        cabeceras["Retry-After"] = str(rechazo.espera)
    if rechazo.codigo == 429:
        clave = "rate_limit_exceeded" if rechazo.espera else "insufficient_quota"
    clave = clave or _CODIGOS.get(
        rechazo.codigo, "server_error" if rechazo.codigo >= 500 else "invalid_request"
    )
    return {
        "error": {"message": str(rechazo), "type": "agente_clase", "code": clave, "param": None}
    }, cabeceras


def _leer(crudo: bytes) -> tuple[Json, int]:
    """El cuerpo que se reenvía, y lo máximo que puede costar: un token nunca ocupa menos de un byte."""
    if len(crudo) > MAX_PETICION:
        raise Rechazo(413, f"La petición es demasiado grande (el límite son {MAX_PETICION // 1024} kB).")
    try:
        pedido = Pedido.model_validate_json(crudo)
        cuerpo = pedido.model_dump(exclude_unset=True)
        ocupa = len(json.dumps(cuerpo, ensure_ascii=False, allow_nan=False).encode())
    except ValueError as error:
        donde = error.errors()[0]["loc"] if isinstance(error, ValidationError) else ()
        que = (
            f"Falta «{donde[0]}» o lleva algo que no se admite" if donde else "La petición no es JSON válido"
        )
        raise Rechazo(
            400, f"{que}: el servidor de la clase solo reenvía texto, y responde de una vez."
        ) from None
    tope = min(pedido.max_completion_tokens or pedido.max_tokens or MAX_SALIDA, MAX_SALIDA)
    return cuerpo | {"max_tokens": tope}, ocupa + PLANTILLA + tope


def _coste(respuesta: Json) -> int:
    """Lo que el proveedor dice que costó, o 0. Alguno cuenta el razonamiento solo en el total."""
    uso: Any = respuesta.get("usage")
    entrada, salida, total = (
        n if isinstance(uso, dict) and isinstance(n := uso.get(f"{cuales}_tokens"), int) and n > 0 else 0
        for cuales in ("prompt", "completion", "total")
    )
    return max(total, entrada + salida if entrada and salida else 0)


def _salio_gratis(error: ErrorDeModelo) -> bool:
    """Solo si consta que el modelo no trabajó. En la duda (un plazo agotado), la reserva se queda."""
    if error.queja is None:
        return error.sin_conexion
    rechazada = error.queja.estado >= 400 or error.queja.codigo == 429
    return (
        rechazada and error.queja.estado not in (408, 504, 524) and not any(map(error.queja.dice, _FALLIDAS))
    )


def _con_otras_palabras(error: ErrorDeModelo) -> Rechazo:
    """De la queja del proveedor solo sale de qué tipo es: su texto puede llevar la clave o la cuenta."""
    if (queja := error.queja) is None:
        return Rechazo(502, f"El modelo de la clase no responde: {_AVISA}")
    for patron, (clave, motivo) in _FALLIDAS.items():
        if queja.dice(patron):
            return _DelProveedor(400, motivo, clave=clave)
    if queja.sin_saldo or queja.sin_cuota:
        return Rechazo(429, f"La cuenta de la clase no tiene saldo o cuota en su proveedor: {_AVISA}")
    if queja.codigo == 429:
        espera = math.ceil(queja.espera or 2)
        return Rechazo(
            429, f"El modelo de la clase está saturado: vuelve a intentarlo en {espera} s.", espera
        )
    if queja.dice("context.(length|size|window)"):
        return Rechazo(400, "El hilo no cabe en el contexto del modelo de la clase: acórtalo.")
    if queja.codigo in (400, 413, 422):
        return Rechazo(400, f"El modelo de la clase rechazó la petición: revísala y, si se repite, {_AVISA}")
    clave = "server_error" if queja.codigo >= 500 else ""
    return _DelProveedor(502, f"El modelo de la clase ha fallado: si se repite, {_AVISA}", clave=clave)
