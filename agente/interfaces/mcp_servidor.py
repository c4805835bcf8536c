"""Las mismas `Herramienta`s del bucle, servidas por MCP. Una escritura sigue pasando por la compuerta."""

import json
from collections.abc import Callable, Sequence
from inspect import isclass
from typing import Any, get_type_hints

from anyio import CapacityLimiter, to_thread
from mcp import MCPError, types
from mcp.server import MCPServer
from mcp.server.mcpserver import Context
from mcp.types.version import is_version_at_least
from openai import OpenAI, OpenAIError
from pydantic import BaseModel

from agente._errores import ErrorClaro
from agente.interfaces.aprobacion import texto_de_propuesta
from agente.motor import Contexto, ErrorDeHerramienta, Fallo, Herramienta, Llamada, despachar, esquema_plano
from agente.motor.compuerta.cambios import Hecho, Propuesta
from agente.motor.compuerta.compuerta import Compuerta
from agente.motor.despachador import validar
from agente.motor.resultados import como_json

__all__ = ["ServidorMCP"]

_Conexion = Context[Any, Any]
_PERSONA = "la persona, por MCP"


class ServidorMCP(MCPServer[Any]):
    """`datos` y `cliente` son los que verán las herramientas. `run()` atiende por stdio."""

    def __init__(
        self,
        herramientas: Sequence[Herramienta],
        datos: Any = None,
        *,
        cliente: OpenAI | None = None,
        compuerta: Compuerta | None = None,
        instrucciones: str | None = None,
    ) -> None:
        super().__init__("agente", instructions=instrucciones, log_level=None)
        if compuerta is None and (escriben := [h.nombre for h in herramientas if h.escribe]):
            raise ValueError(f"{escriben[0]} escribe: no se sirve sin una compuerta.")
        self._herramientas, self._datos = herramientas, datos
        self._cliente, self._compuerta = cliente, compuerta
        self._turno = CapacityLimiter(1)  # de una en una, como en el bucle: comparten sus datos

    async def list_tools(self) -> list[types.Tool]:
        return [_anunciar(herramienta) for herramienta in self._herramientas]

    async def call_tool(
        self, name: str, arguments: dict[str, Any], context: _Conexion | None = None
    ) -> types.CallToolResult | types.InputRequiredResult:
        llamada = Llamada(nombre=name, argumentos=json.dumps(arguments))
        ctx = Contexto(self._datos, self._cliente)
        escritura = next((h for h in self._herramientas if h.nombre == name and h.escribe), None)
        try:
            if escritura and self._compuerta and context:
                return await self._cruzar(self._compuerta, escritura, llamada, ctx, context)
            return _devolver(await self._hacer(despachar, llamada, self._herramientas, ctx))
        except ErrorDeHerramienta as previsto:
            return _devolver(previsto.fallo)
        except (ErrorClaro, OpenAIError) as error:
            return _devolver(Fallo(error="detenida", detalle=str(error)))
        except Exception as error:  # de una vista previa; como en el despachador, su texto no sale
            return _devolver(Fallo(error="fallo_interno", detalle=type(error).__name__))

    async def _cruzar(
        self,
        compuerta: Compuerta,
        escritura: Herramienta,
        llamada: Llamada,
        ctx: Contexto[Any],
        mcp: _Conexion,
    ) -> types.CallToolResult | types.InputRequiredResult:
        argumentos = validar(escritura, llamada.argumentos)
        # En la segunda vuelta no se simula otra vez: el sí es para la propuesta que se enseñó, cuyo id
        # vuelve en un sobre que sella el SDK. Si entretanto cambió algo, lo detecta la compuerta.
        if id := mcp.request_state:
            respuesta = (mcp.input_responses or {}).get("aprobacion")
            await self._hacer(compuerta.decidir, id, _dijo_si(respuesta), _PERSONA)
            return _devolver(await self._hacer(compuerta.aplicar, id, escritura, argumentos, ctx))
        propuesta = await self._hacer(compuerta.proponer, escritura, argumentos, ctx)
        if propuesta.situacion == "pendiente":
            if not _sabe_preguntar(mcp):
                await self._hacer(
                    compuerta.decidir, propuesta.id, None, "nadie: el cliente no sabe preguntar"
                )
                remedio = (
                    "Este cliente no puede preguntar a una persona (elicitation). No se ha cambiado nada."
                )
                return _devolver(Fallo(error="rechazada", detalle=remedio))
            pregunta = _pregunta(propuesta)
            if is_version_at_least(mcp.protocol_version or "", "2026-07-28"):
                pedido: types.InputRequests = {"aprobacion": types.ElicitRequest(params=pregunta)}
                return types.InputRequiredResult(input_requests=pedido, request_state=str(propuesta.id))
            await self._hacer(compuerta.decidir, propuesta.id, await _preguntar_ya(mcp, pregunta), _PERSONA)
        return _devolver(await self._hacer(compuerta.aplicar, propuesta.id, escritura, argumentos, ctx))

    async def _hacer(self, funcion: Callable[..., Any], *argumentos: Any) -> Any:
        return await to_thread.run_sync(funcion, *argumentos, limiter=self._turno)


def _anunciar(herramienta: Herramienta) -> types.Tool:
    salida = Hecho if herramienta.escribe else get_type_hints(herramienta.funcion).get("return")
    return types.Tool(
        name=herramienta.nombre,
        description=herramienta.descripcion,
        input_schema=herramienta.parametros,
        output_schema=esquema_plano(salida) if isclass(salida) and issubclass(salida, BaseModel) else None,
        annotations=types.ToolAnnotations(read_only_hint=not herramienta.escribe),
    )


def _devolver(resultado: object) -> types.CallToolResult:
    """El resultado entero, no su resumen: al otro lado no hay una traza donde leer la carta."""
    datos = como_json(resultado)
    if fallo := isinstance(resultado, Fallo):
        datos = {campo: valor for campo, valor in datos.items() if campo != "causa" and valor is not None}
    return types.CallToolResult(
        content=[types.TextContent(type="text", text=json.dumps(datos, ensure_ascii=False))],
        structured_content=datos if isinstance(datos, dict) and not fallo else None,
        is_error=fallo,
    )


def _pregunta(propuesta: Propuesta) -> types.ElicitRequestFormParams:
    casilla = {"type": "boolean", "title": "Apruebo esta escritura", "default": False}
    return types.ElicitRequestFormParams(
        message=texto_de_propuesta(propuesta),
        requested_schema={"type": "object", "properties": {"aprobar": casilla}, "required": ["aprobar"]},
    )


def _sabe_preguntar(mcp: _Conexion) -> bool:
    modos = mcp.client_capabilities.elicitation if mcp.client_capabilities else None
    return modos is not None and (modos.form is not None or modos.url is None)


async def _preguntar_ya(mcp: _Conexion, pregunta: types.ElicitRequestFormParams) -> bool:
    """Hasta el protocolo de 2025, el servidor pregunta en mitad de la llamada."""
    try:
        return _dijo_si(
            await mcp.session.elicit_form(pregunta.message, pregunta.requested_schema, mcp.request_id)
        )
    except (MCPError, ValueError):
        return False


def _dijo_si(respuesta: object) -> bool:
    if not isinstance(respuesta, types.ElicitResult) or respuesta.action != "accept":
        return False
    return (respuesta.content or {}).get("aprobar") is True
