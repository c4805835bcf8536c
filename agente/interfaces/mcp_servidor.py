"""Las mismas `Herramienta`s del bucle, servidas por MCP. Una escritura sigue pasando por la compuerta."""

import asyncio
import json
import sys
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import Future
from functools import partial
from inspect import isclass, signature
from queue import SimpleQueue
from threading import Thread
from typing import Any, TypeVar, get_type_hints

import anyio
from mcp import MCPError, types
from mcp.server import Server, ServerRequestContext
from mcp.server.request_state import RequestStateBoundary, RequestStateSecurity
from mcp.server.stdio import stdio_server
from mcp.types.version import is_version_at_least
from openai import OpenAI, OpenAIError
from pydantic import BaseModel

from agente._errores import ErrorClaro
from agente.interfaces import mcp_extension as extension
from agente.interfaces.mcp_compuerta import CompuertaMCP, formulario, leer_respuesta
from agente.motor import (
    Compuerta,
    Contexto,
    ErrorDeHerramienta,
    Fallo,
    Hecho,
    Herramienta,
    Limites,
    Llamada,
    NadieDecide,
    NoHecho,
    Propuesta,
    despachar,
    esquema_plano,
)
from agente.motor.resultados import como_json

T = TypeVar("T")
_Peticion = ServerRequestContext[Any]
_Respuesta = types.CallToolResult | types.InputRequiredResult


class ServidorMCP:
    """`datos`, `cliente`, `modelo` y `limites` son los del `Contexto` de cada llamada."""

    def __init__(
        self,
        herramientas: Sequence[Herramienta],
        datos: Any = None,
        *,
        cliente: OpenAI | None = None,
        compuerta: Compuerta | None = None,
        instrucciones: str | None = None,
        modelo: str = "",
        limites: Limites | None = None,
    ) -> None:
        self._escrituras = {h.nombre: h for h in herramientas if h.escribe}
        if compuerta is None and self._escrituras:
            raise ValueError(f"{next(iter(self._escrituras))} escribe: no se sirve sin una compuerta.")
        self.herramientas, self.instrucciones = herramientas, instrucciones
        self._contexto = partial(Contexto, datos, cliente, modelo, limites or Limites())
        self._compuerta = CompuertaMCP(compuerta or Compuerta())
        self._encargos: SimpleQueue[Callable[[], None] | None] = SimpleQueue()

    def run(self) -> None:
        """Atiende por stdio hasta que el cliente se va."""
        self.atender(_por_stdio)

    def atender(self, escuchar: Callable[[Server[Any]], Awaitable[None]]) -> None:
        """El protocolo va en otro hilo. Las herramientas corren de una en una en este, el de sus datos."""
        servidor = Server(
            "agente", instructions=self.instrucciones, on_list_tools=self._listar, on_call_tool=self._llamar
        )
        servidor.middleware.append(
            RequestStateBoundary(RequestStateSecurity.ephemeral(), default_audience=None)
        )
        servidor.add_request_handler(extension.PROPONER.name, extension.PROPONER.params_type, self._proponer)
        servidor.add_request_handler(extension.RELEER.name, extension.RELEER.params_type, self._releer)
        fin: Future[None] = Future()
        fin.add_done_callback(lambda _: self._encargos.put(None))
        Thread(target=_cumplir, args=(fin, partial(anyio.run, escuchar, servidor)), daemon=True).start()
        try:
            for encargo in iter(self._encargos.get, None):
                encargo()
        finally:
            self._compuerta.cerrar()
        fin.result()

    def _encargar(self, funcion: Callable[..., T], *argumentos: Any) -> Future[T | Fallo]:
        futuro: Future[T | Fallo] = Future()
        self._encargos.put(partial(_cumplir, futuro, partial(_sin_errores, funcion, *argumentos)))
        return futuro

    async def _hacer(self, funcion: Callable[..., T], *argumentos: Any) -> T | Fallo:
        return await asyncio.wrap_future(self._encargar(funcion, *argumentos))

    async def _listar(self, mcp: _Peticion, _: object) -> types.ListToolsResult:
        return types.ListToolsResult(tools=list(map(_anunciar, self.herramientas)))

    async def _llamar(self, mcp: _Peticion, pedido: types.CallToolRequestParams) -> _Respuesta:
        ctx = self._contexto()
        try:
            if pedido.name in self._escrituras:
                return await self._escribir(mcp, pedido, ctx)
            llamada = Llamada(nombre=pedido.name, argumentos=json.dumps(pedido.arguments or {}))
            return _devolver(await self._hacer(despachar, llamada, self.herramientas, ctx))
        finally:
            ctx.cancelar.set()  # si el cliente canceló, que la herramienta no siga gastando modelo

    async def _escribir(
        self, mcp: _Peticion, pedido: types.CallToolRequestParams, ctx: Contexto[Any]
    ) -> _Respuesta:
        compuerta, llamada = self._compuerta, (self._escrituras[pedido.name], pedido.arguments or {}, ctx)
        match (pedido.meta or {}).get(extension.SI):
            case {"propuesta": int(id), "clave": str(clave)}:
                return _devolver(await self._hacer(compuerta.resolver, id, True, *llamada, clave))
        # En la segunda vuelta no se propone otra vez: el sí es para la propuesta que se enseñó, cuyo id
        # vuelve en un sobre que sella el SDK. Si entretanto cambió algo, lo detecta la compuerta.
        if pedido.request_state:
            respuesta = leer_respuesta((pedido.input_responses or {}).get("aprobacion"))
            return _devolver(
                await self._hacer(compuerta.resolver, int(pedido.request_state), respuesta, *llamada)
            )
        propuesta = await self._hacer(compuerta.proponer, *llamada)
        if isinstance(propuesta, Fallo):
            return _devolver(propuesta)
        respuesta = NadieDecide("El cliente MCP no sabe preguntar a una persona (elicitation).")
        if propuesta.situacion == "pendiente" and _sabe_preguntar(mcp):
            if is_version_at_least(mcp.protocol_version, "2026-07-28"):
                pregunta: types.InputRequests = {
                    "aprobacion": types.ElicitRequest(params=formulario(propuesta))
                }
                return types.InputRequiredResult(input_requests=pregunta, request_state=str(propuesta.id))
            respuesta = await self._preguntar_ya(mcp, propuesta)
        return _devolver(await self._hacer(compuerta.resolver, propuesta.id, respuesta, *llamada))

    async def _preguntar_ya(self, mcp: _Peticion, propuesta: Propuesta) -> object:
        """Hasta el protocolo de 2025, el servidor pregunta en mitad de la llamada."""
        pregunta = formulario(propuesta)
        try:
            return leer_respuesta(
                await mcp.session.elicit_form(pregunta.message, pregunta.requested_schema, mcp.request_id)
            )
        except (MCPError, ValueError):
            return NadieDecide("El cliente MCP falló al preguntar.")
        except asyncio.CancelledError:
            self._encargar(self._compuerta.abandonar, propuesta.id)
            raise

    async def _proponer(self, mcp: _Peticion, pedido: types.CallToolRequestParams) -> extension.Previa:
        if pedido.name not in self._escrituras:
            raise MCPError(types.INVALID_PARAMS, "Esa herramienta no es una escritura de este servidor.")
        llamada = (self._escrituras[pedido.name], pedido.arguments or {}, self._contexto())
        previa = await self._hacer(self._compuerta.previa, *llamada)
        return (
            extension.Previa(fallo=previa.model_copy(update={"causa": None}))
            if isinstance(previa, Fallo)
            else previa
        )

    async def _releer(self, mcp: _Peticion, pedido: extension.Objeto) -> extension.Valor:
        valor = await self._hacer(self._compuerta.releer, pedido.objeto)
        if isinstance(valor, Fallo):
            raise MCPError(types.INVALID_PARAMS, "Ese objeto no se puede releer.")
        return extension.Valor(valor=valor)


async def _por_stdio(servidor: Server[Any]) -> None:
    async with stdio_server() as (entrada, salida):  # mientras dura, un `print` sale por stderr
        try:
            await servidor.run(entrada, salida, servidor.create_initialization_options())
        finally:
            sys.stdout.flush()


def _cumplir(futuro: Future[T], funcion: Callable[[], T]) -> None:
    if futuro.set_running_or_notify_cancel():
        try:
            futuro.set_result(funcion())
        except Exception as error:
            futuro.set_exception(error)


def _sin_errores(funcion: Callable[..., T], *argumentos: Any) -> T | Fallo:
    try:
        return funcion(*argumentos)
    except ErrorDeHerramienta as previsto:
        return previsto.fallo
    except (ErrorClaro, OpenAIError) as error:
        return Fallo(error="detenida", detalle=str(error))
    except Exception as error:  # como en el despachador, su texto no sale
        return Fallo(error="fallo_interno", detalle=type(error).__name__, causa=str(error))


def _anunciar(herramienta: Herramienta) -> types.Tool:
    salida = Hecho if herramienta.escribe else get_type_hints(herramienta.funcion).get("return")
    vista = "simular" in signature(herramienta.funcion).parameters
    return types.Tool(
        name=herramienta.nombre,
        description=herramienta.descripcion,
        input_schema=herramienta.parametros,
        output_schema=esquema_plano(salida) if isclass(salida) and issubclass(salida, BaseModel) else None,
        annotations=types.ToolAnnotations(read_only_hint=not herramienta.escribe),
        _meta={extension.COMPUERTA: {"formato": extension.FORMATO, "vista": vista}}
        if herramienta.escribe
        else None,
    )


def _devolver(resultado: object) -> types.CallToolResult:
    """El resultado entero, no su resumen: al otro lado no hay una traza donde leer la carta."""
    fallo = resultado if isinstance(resultado, Fallo) else None
    if isinstance(resultado, Hecho):  # el texto de una excepción no sale: se queda en el registro
        historia = [asiento.model_copy(update={"motivo": ""}) for asiento in resultado.propuesta.historia]
        propuesta = resultado.propuesta.model_copy(update={"historia": historia})
        resultado = resultado.model_copy(update={"causa": "", "propuesta": propuesta})
    datos = {"hecho": False, "error": fallo.error} | fallo.resumen() if fallo else como_json(resultado)
    if fallo and fallo.causa:
        print(f"{fallo.error}: {fallo.causa!r}", file=sys.stderr)
    return types.CallToolResult(
        content=[types.TextContent(type="text", text=json.dumps(datos, ensure_ascii=False))],
        structured_content=datos if isinstance(datos, dict) and not fallo else None,
        is_error=bool(fallo),
        _meta={extension.FALLO: _que_consta(fallo)} if isinstance(fallo, NoHecho) else None,
    )


def _que_consta(fallo: NoHecho) -> dict[str, Any]:
    sin_efecto = fallo.error == "fallida" or fallo.propuesta.situacion in ("rechazada", "anulada", "aprobada")
    return {"error": fallo.error, "detalle": fallo.detalle, "sin_efecto": sin_efecto}


def _sabe_preguntar(mcp: _Peticion) -> bool:
    capacidades = mcp.session.client_capabilities
    modos = capacidades.elicitation if capacidades else None
    return modos is not None and (modos.form is not None or modos.url is None)
