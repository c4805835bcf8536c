"""La compuerta del servidor MCP: quien decide está al otro lado, y contesta más tarde o nunca."""

import json
from secrets import token_urlsafe
from typing import Any

from mcp import types

from agente.interfaces.aprobacion import negativa, texto_de_propuesta
from agente.interfaces.mcp_extension import CLAVE
from agente.motor import Compuerta, Contexto, ErrorDeHerramienta, Herramienta, NadieDecide, Propuesta, Vista
from agente.motor.compuerta.cambios import POR_DECIDIR
from agente.motor.compuerta.sellos import retrato
from agente.motor.despachador import validar

Pedido = types.CallToolRequestParams


class CompuertaMCP:
    """Da un resguardo por cada propuesta que enseña: un cliente solo puede aprobar y releer eso."""

    def __init__(self, compuerta: Compuerta, escrituras: list[Herramienta]) -> None:
        self._compuerta, self.escrituras = compuerta, {h.nombre: h for h in escrituras}
        self._propuestas: dict[str, int] = {}  # por resguardo
        self._almacenes: dict[str | int, Any] = {}  # de cada objeto, dónde se relee
        self._hechas: dict[object, object] = {}  # por clave de idempotencia

    def proponer(self, pedido: Pedido, ctx: Contexto[Any]) -> tuple[str, Propuesta]:
        herramienta, argumentos = self._llamada(pedido)
        resguardo, propuesta = token_urlsafe(), self._compuerta.proponer(herramienta, argumentos, ctx)
        if propuesta.situacion == "fallida":
            raise ErrorDeHerramienta("vista_escribe", propuesta.historia[-1].motivo)
        self._propuestas[resguardo] = propuesta.id
        for cambio in propuesta.vista.cambios if propuesta.vista else []:
            self._almacenes[cambio.objeto] = herramienta.almacen or self._compuerta.almacen
        return resguardo, propuesta

    def previa(self, pedido: Pedido, ctx: Contexto[Any]) -> dict[str, object]:
        """Lo que un cliente con su propia compuerta le enseñará a la persona."""
        resguardo, propuesta = self.proponer(pedido, ctx)
        vista = propuesta.vista if propuesta.situacion in POR_DECIDIR else Vista(cambios=[])
        if vista and propuesta.aviso:
            vista = vista.model_copy(update={"aviso": f"En el servidor: {propuesta.aviso}"})
        return {"resguardo": resguardo, "vista": vista}

    def resolver(self, pedido: Pedido, resguardo: str, respuesta: object, ctx: Contexto[Any]) -> object:
        """Anota la respuesta y, si es un sí, escribe. Una clave que ya escribió recibe aquel resultado."""
        if not (id := self._propuestas.get(resguardo)):
            raise ErrorDeHerramienta("sin_propuesta", "Esa propuesta no se ha enseñado: pide otra.")
        if (clave := (pedido.meta or {}).get(CLAVE, "")) in self._hechas:
            self._compuerta.retirar(id, "Repetía una escritura ya hecha.")
            return self._hechas[clave]
        self._compuerta.decidir(id, _decision(respuesta), "la persona, por MCP")
        desenlace = self._compuerta.aplicar(id, *self._llamada(pedido), ctx)
        if clave and desenlace.hecho:
            self._hechas[clave] = desenlace
        return desenlace

    def releer(self, objeto: str | int, ctx: Contexto[Any]) -> dict[str, object]:
        if not hasattr(self._almacenes.get(objeto), "releer"):
            raise ErrorDeHerramienta("sin_relectura", "Ese objeto no se puede releer.")
        return {"valor": retrato(self._almacenes[objeto].releer(objeto))}

    def cerrar(self) -> None:
        for id in self._propuestas.values():
            if self._compuerta.registro[id].situacion == "pendiente":
                self._compuerta.decidir(id, NadieDecide("El cliente MCP no llegó a contestar."))

    def _llamada(self, pedido: Pedido) -> tuple[Herramienta, dict[str, Any]]:
        herramienta = self.escrituras[pedido.name]
        return herramienta, validar(herramienta, json.dumps(pedido.arguments or {}))


def formulario(propuesta: Propuesta) -> types.ElicitRequestFormParams:
    """La pregunta para cualquier cliente MCP que admita elicitación."""
    campos = {
        "aprobar": {"type": "boolean", "title": "Apruebo esta escritura", "default": False},
        "motivo": {"type": "string", "title": "Si no la apruebas, por qué"},
    }
    esquema = {"type": "object", "properties": campos, "required": ["aprobar"]}
    return types.ElicitRequestFormParams(message=texto_de_propuesta(propuesta), requested_schema=esquema)


def _decision(respuesta: object) -> object:
    """Marcar la casilla es un sí; dejarla vacía o declinar, un no. Lo demás no lo ha decidido nadie."""
    match respuesta:
        case types.ElicitResult(action="accept", content={"aprobar": False, "motivo": str(motivo)}):
            return negativa(motivo)
        case types.ElicitResult(action="accept", content={"aprobar": bool(aprobar)}):
            return aprobar
        case types.ElicitResult(action="decline"):
            return False
    return NadieDecide("El cliente MCP canceló la pregunta, o no sabe hacerla (elicitation).")
