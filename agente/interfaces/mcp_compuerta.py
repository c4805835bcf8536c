"""La compuerta del servidor MCP: quien decide está al otro lado, y contesta más tarde o nunca."""

import json
from typing import Any

from mcp import types

from agente.interfaces.aprobacion import negativa, texto_de_propuesta
from agente.interfaces.mcp_extension import Previa
from agente.motor import (
    Compuerta,
    Contexto,
    ErrorDeHerramienta,
    Hecho,
    Herramienta,
    NadieDecide,
    NoHecho,
    Propuesta,
    Vista,
)
from agente.motor.compuerta.sellos import retrato
from agente.motor.despachador import validar

Json = dict[str, Any]
_PERSONA = "la persona, por MCP"


class CompuertaMCP:
    """Recuerda lo que ha enseñado: un cliente solo puede aprobar y releer eso."""

    def __init__(self, compuerta: Compuerta) -> None:
        self._compuerta = compuerta
        self._propuestas: set[int] = set()
        self._almacenes: dict[str | int, Any] = {}  # de cada objeto, dónde se relee
        self._hechas: dict[str, Hecho] = {}  # por clave de idempotencia

    def proponer(self, herramienta: Herramienta, argumentos: Json, ctx: Contexto[Any]) -> Propuesta:
        propuesta = self._compuerta.proponer(herramienta, validar(herramienta, json.dumps(argumentos)), ctx)
        self._propuestas.add(propuesta.id)
        for cambio in propuesta.vista.cambios if propuesta.vista else []:
            self._almacenes[cambio.objeto] = herramienta.almacen or self._compuerta.almacen
        return propuesta

    def previa(self, herramienta: Herramienta, argumentos: Json, ctx: Contexto[Any]) -> Previa:
        """Lo que un cliente con su propia compuerta le enseñará a la persona."""
        propuesta = self.proponer(herramienta, argumentos, ctx)
        if propuesta.situacion == "fallida":
            raise ErrorDeHerramienta("vista_escribe", propuesta.historia[-1].motivo)
        vista = propuesta.vista
        if vista and propuesta.situacion != "pendiente":  # ya estaba hecha
            vista = Vista(cambios=[])
        elif vista and propuesta.aviso:
            vista = vista.model_copy(update={"aviso": f"En el servidor: {propuesta.aviso}"})
        return Previa(propuesta=propuesta.id, vista=vista)

    def resolver(
        self,
        id: int,
        respuesta: object,
        herramienta: Herramienta,
        argumentos: Json,
        ctx: Contexto[Any],
        clave: str = "",
    ) -> Hecho | NoHecho:
        """Anota la respuesta y, si es un sí, escribe. Una clave que ya escribió recibe aquel resultado."""
        if id not in self._propuestas:
            raise ErrorDeHerramienta("sin_propuesta", "Esa propuesta no se ha enseñado: pide otra.")
        if clave in self._hechas:
            self._compuerta.retirar(id, f"Repetía la propuesta {self._hechas[clave].propuesta.id}.")
            return self._hechas[clave]
        validos = validar(herramienta, json.dumps(argumentos))
        self._compuerta.decidir(id, respuesta, _PERSONA)
        desenlace = self._compuerta.aplicar(id, herramienta, validos, ctx)
        if clave and isinstance(desenlace, Hecho):
            self._hechas[clave] = desenlace
        return desenlace

    def releer(self, objeto: str | int) -> Any:
        return retrato(self._almacenes[objeto].releer(objeto))

    def abandonar(self, id: int) -> None:
        if self._compuerta.registro[id].situacion == "pendiente":
            self._compuerta.decidir(id, NadieDecide("El cliente MCP no llegó a contestar."))

    def cerrar(self) -> None:
        for id in sorted(self._propuestas):
            self.abandonar(id)


def formulario(propuesta: Propuesta) -> types.ElicitRequestFormParams:
    """La pregunta para cualquier cliente MCP que admita elicitación."""
    campos = {
        "aprobar": {"type": "boolean", "title": "Apruebo esta escritura", "default": False},
        "motivo": {"type": "string", "title": "Si no la apruebas, por qué"},
    }
    return types.ElicitRequestFormParams(
        message=texto_de_propuesta(propuesta),
        requested_schema={"type": "object", "properties": campos, "required": ["aprobar"]},
    )


def leer_respuesta(respuesta: object) -> object:
    """Marcar la casilla es un sí; dejarla vacía o declinar, un no. Lo demás no lo ha decidido nadie."""
    match respuesta:
        case types.ElicitResult(action="accept", content={"aprobar": False, "motivo": str(motivo)}):
            return negativa(motivo)
        case types.ElicitResult(action="accept", content={"aprobar": bool(aprobar)}):
            return aprobar
        case types.ElicitResult(action="decline"):
            return False
        case types.ElicitResult(action="cancel"):
            return NadieDecide("El cliente MCP canceló la pregunta.")
    return NadieDecide("El cliente MCP no contestó ni que sí ni que no.")
