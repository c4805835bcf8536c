"""Las mismas `Herramienta`s del bucle, servidas por MCP. Una escritura sigue pasando por la compuerta."""

import asyncio
import json
import sys
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import Future
from contextlib import redirect_stdout, suppress
from functools import partial
from inspect import isclass, signature
from queue import SimpleQueue
from typing import Any, get_type_hints

import anyio
from mcp import MCPError, types
from mcp.server import Server, ServerRequestContext
from mcp.server.stdio import stdio_server
from mcp.types.version import is_version_at_least
from openai import OpenAI, OpenAIError
from pydantic import BaseModel

from agente import motor
from agente._errores import ErrorClaro
from agente.interfaces._hilo import Hilo
from agente.interfaces.mcp_compuerta import CompuertaMCP, Pedido, formulario
from agente.interfaces.mcp_extension import CON_VISTA, PROPONER, RELEER, SIN_EFECTO, Objeto
from agente.motor import Fallo, Hecho, Herramienta, NoHecho
from agente.motor.compuerta.cambios import POR_DECIDIR, SIN_EMPEZAR
from agente.motor.resultados import como_json

Conexion = ServerRequestContext[Any]
Respuesta = types.CallToolResult | types.InputRequiredResult


class ServidorMCP:
    """`datos`, `cliente`, `modelo` y `limites` son los del `Contexto` de cada llamada."""

    def __init__(
        self,
        herramientas: Sequence[Herramienta],
        datos: Any = None,
        *,
        cliente: OpenAI | None = None,
        compuerta: motor.Compuerta | None = None,
        instrucciones: str | None = None,
        modelo: str = "",
        limites: motor.Limites | None = None,
    ) -> None:
        escrituras = [h for h in herramientas if h.escribe]
        if escrituras and compuerta is None:
            raise ValueError(f"{escrituras[0].nombre} escribe: no se sirve sin una compuerta.")
        self.herramientas, self.instrucciones = herramientas, instrucciones
        self._contexto = partial(motor.Contexto, datos, cliente, modelo, limites or motor.Limites())
        self._compuerta = CompuertaMCP(compuerta or motor.Compuerta(), escrituras)
        self._encargos: SimpleQueue[tuple[Future[Any], Callable[[], Any]] | None] = SimpleQueue()

    def run(self) -> None:
        """Atiende por stdio hasta que el cliente se va."""
        self.atender(_por_stdio)

    def atender(self, escuchar: Callable[[Server[Any]], Awaitable[None]]) -> None:
        """El protocolo va en otro hilo. Las herramientas corren de una en una en este, el de sus datos."""
        servidor = Server(
            "agente", instructions=self.instrucciones, on_list_tools=self._listar, on_call_tool=self._llamar
        )
        servidor.add_request_handler(PROPONER.name, Pedido, self._proponer)
        servidor.add_request_handler(RELEER.name, Objeto, self._releer)
        protocolo = Hilo().encargar(partial(anyio.run, escuchar, servidor))
        protocolo.add_done_callback(lambda _: self._encargos.put(None))
        try:
            for futuro, tarea in iter(self._encargos.get, None):
                if futuro.set_running_or_notify_cancel():
                    futuro.set_result(_sin_errores(tarea))
        finally:
            self._compuerta.cerrar()
        protocolo.result()

    async def _hacer(self, funcion: Callable[..., Any], *argumentos: Any) -> Any:
        """Encarga `funcion(*argumentos, ctx)` al hilo de los datos, y espera su resultado o su `Fallo`."""
        futuro, ctx = Future[Any](), self._contexto()
        self._encargos.put((futuro, partial(funcion, *argumentos, ctx)))
        try:
            return await asyncio.wrap_future(futuro)
        finally:
            ctx.cancelar.set()  # si el cliente canceló, que la herramienta no siga gastando modelo

    async def _listar(self, mcp: Conexion, _: object) -> types.ListToolsResult:
        return types.ListToolsResult(tools=list(map(_anunciar, self.herramientas)))

    async def _llamar(self, mcp: Conexion, pedido: Pedido) -> Respuesta:
        if pedido.name not in self._compuerta.escrituras:
            llamada = motor.Llamada(nombre=pedido.name, argumentos=json.dumps(pedido.arguments or {}))
            return _devolver(await self._hacer(motor.despachar, llamada, self.herramientas))
        # En la segunda vuelta no se propone otra vez: el sí es para la propuesta que se enseñó.
        if resguardo := pedido.request_state:
            respuesta = (pedido.input_responses or {}).get("aprobacion")
            return _devolver(await self._hacer(self._compuerta.resolver, pedido, resguardo, respuesta))
        if isinstance(abierta := await self._hacer(self._compuerta.proponer, pedido), Fallo):
            return _devolver(abierta)
        (resguardo, propuesta), respuesta = abierta, None
        if propuesta.situacion in POR_DECIDIR and _sabe_preguntar(mcp):
            pregunta = formulario(propuesta)
            if is_version_at_least(mcp.protocol_version, "2026-07-28"):
                preguntas: types.InputRequests = {"aprobacion": types.ElicitRequest(params=pregunta)}
                return types.InputRequiredResult(input_requests=preguntas, request_state=resguardo)
            with suppress(MCPError, ValueError):  # antes se preguntaba en mitad de la llamada
                preguntar = mcp.session.elicit_form
                respuesta = await preguntar(pregunta.message, pregunta.requested_schema, mcp.request_id)
        return _devolver(await self._hacer(self._compuerta.resolver, pedido, resguardo, respuesta))

    async def _proponer(self, mcp: Conexion, pedido: Pedido) -> types.CallToolResult:
        return _devolver(await self._hacer(self._compuerta.previa, pedido))

    async def _releer(self, mcp: Conexion, pedido: Objeto) -> types.CallToolResult:
        return _devolver(await self._hacer(self._compuerta.releer, pedido.objeto))


async def _por_stdio(servidor: Server[Any]) -> None:
    async with stdio_server() as (entrada, salida):
        with redirect_stdout(sys.stderr):  # el SDK ya lo desvía, pero no lo que se quede en el búfer
            await servidor.run(entrada, salida, servidor.create_initialization_options())


def _sin_errores(tarea: Callable[[], object]) -> object:
    try:
        return tarea()
    except motor.ErrorDeHerramienta as previsto:
        return previsto.fallo
    except (ErrorClaro, OpenAIError) as error:
        return Fallo(error="detenida", detalle=str(error))
    except Exception as error:
        return Fallo(error="fallo_interno", detalle=type(error).__name__, causa=str(error))


def _anunciar(herramienta: Herramienta) -> types.Tool:
    salida: Any = Hecho if herramienta.escribe else get_type_hints(herramienta.funcion).get("return")
    tipada = isclass(salida) and issubclass(salida, BaseModel)
    con_vista = "simular" in signature(herramienta.funcion).parameters
    return types.Tool(
        name=herramienta.nombre,
        description=herramienta.descripcion,
        input_schema=herramienta.parametros,
        output_schema=motor.esquema_plano(salida) if tipada else None,
        annotations=types.ToolAnnotations(read_only_hint=not herramienta.escribe),
        _meta={CON_VISTA: con_vista} if herramienta.escribe else None,
    )


def _devolver(resultado: object) -> types.CallToolResult:
    """El resultado entero, no su resumen: al otro lado no hay una traza. De una excepción, solo su clase."""
    if isinstance(resultado, Fallo) and resultado.causa:
        print(f"Una herramienta falló: {resultado.causa!r}", file=sys.stderr)
        resultado = resultado.model_copy(update={"causa": ""})
    if isinstance(resultado, Fallo):
        datos = {"hecho": False, "error": resultado.error} | resultado.resumen()
        nada = isinstance(resultado, NoHecho) and (
            resultado.error == "fallida" or resultado.propuesta.situacion in SIN_EMPEZAR
        )
        return types.CallToolResult(content=[_texto(datos)], is_error=True, _meta={SIN_EFECTO: nada})
    estructura = datos if isinstance(datos := como_json(resultado), dict) else None
    return types.CallToolResult(content=[_texto(datos)], structured_content=estructura)


def _texto(datos: object) -> types.TextContent:
    return types.TextContent(text=json.dumps(datos, ensure_ascii=False))


def _sabe_preguntar(mcp: Conexion) -> bool:
    capacidades = mcp.session.client_capabilities
    modos = capacidades.elicitation if capacidades else None
    return modos is not None and (modos.form is not None or modos.url is None)
