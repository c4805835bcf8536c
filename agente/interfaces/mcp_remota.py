"""Una herramienta de un servidor MCP como `Herramienta` nuestra, con su vista previa si el servidor la da."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import httpx2
from anyio.from_thread import BlockingPortal
from mcp import Client, ConnectionClosedError, MCPError, RequestTimeoutError, types
from pydantic import BaseModel, ConfigDict, ValidationError

from agente._esquemas import aplanar
from agente.interfaces import mcp_extension as extension
from agente.interfaces.mcp_contenido import legible, motivo
from agente.motor import Contexto, ErrorDeHerramienta, Herramienta, SinEfecto, Vista
from agente.motor.compuerta.escritura_pedida import DatosMovidos

Json = dict[str, Any]


class _Argumentos(BaseModel):
    """Cualquier objeto JSON: el esquema es del servidor, y él lo hace cumplir."""

    model_config = ConfigDict(extra="allow")


@dataclass(frozen=True)
class Servidor:
    """La sesión con un servidor. Para la compuerta es un almacén aparte, que no deshace nada."""

    portal: BlockingPortal
    sesion: Client
    identidad: str

    def adaptar(self, nombre: str, anuncio: types.Tool, escribe: bool) -> Herramienta:
        def llamar(**argumentos: Any) -> Any:
            return legible(self._llamar(anuncio.name, argumentos))

        def sin_vista(_ctx: Contexto[Any], **argumentos: Any) -> Any:
            previa = self._proponer(anuncio.name, argumentos)
            return self._escribir(anuncio.name, argumentos, previa, _ctx.clave).get("respuesta")

        def con_vista(_ctx: Contexto[Any], simular: bool = False, **argumentos: Any) -> Vista | None:
            if simular:
                _ctx.memoria["previa_mcp"] = self._proponer(anuncio.name, argumentos)
            # La compuerta simula justo antes de escribir, y compara: la última previa es la aprobada.
            previa: extension.Previa = _ctx.memoria["previa_mcp"]
            if not simular and previa.vista:
                hecho = self._escribir(anuncio.name, argumentos, previa, _ctx.clave)
                previa.vista.recibo = hecho.get("propuesta", {}).get("recibo")
            return previa.vista

        esquema = {"type": "object", "properties": {}} | aplanar(anuncio.input_schema, caracteres=20_000)
        herramienta = Herramienta(
            nombre, anuncio.description or "", esquema, _Argumentos, llamar, escribe, almacen=self
        )
        match (anuncio.meta or {}).get(extension.COMPUERTA):
            case {"formato": formato, "vista": vista} if formato == extension.FORMATO and escribe:
                return replace(herramienta, funcion=con_vista if vista else sin_vista, contexto="_ctx")
        return herramienta

    def releer(self, objeto: str | int) -> object:
        return self._pedir(
            partial(self.sesion.request, extension.RELEER, extension.Objeto(objeto=objeto))
        ).valor

    def _proponer(self, nombre: str, argumentos: Json) -> extension.Previa:
        pedido = types.CallToolRequestParams(name=nombre, arguments=argumentos)
        previa: extension.Previa = self._pedir(partial(self.sesion.request, extension.PROPONER, pedido))
        if previa.fallo:
            raise SinEfecto(previa.fallo.error, previa.fallo.detalle, previa.fallo.siguiente_paso)
        return previa

    def _escribir(self, nombre: str, argumentos: Json, previa: extension.Previa, clave: str) -> Json:
        si = {extension.SI: {"propuesta": previa.propuesta, "clave": clave}}
        return self._llamar(nombre, argumentos, si).structured_content or {}

    def _llamar(self, nombre: str, argumentos: Json, meta: Any = None) -> types.CallToolResult:
        respuesta: types.CallToolResult = self._pedir(
            partial(self.sesion.call_tool, nombre, argumentos, meta=meta)
        )
        if not respuesta.is_error:
            return respuesta
        # Un error no prueba que una escritura no se hiciera: eso solo lo sabe la compuerta del servidor.
        match (respuesta.meta or {}).get(extension.FALLO):
            case {"error": "estado_movido"} if meta:  # entre nuestra comparación y la suya
                raise DatosMovidos
            case {"detalle": str(detalle), "sin_efecto": bool(sin_efecto)} if meta:
                clase = SinEfecto if sin_efecto else ErrorDeHerramienta
                raise clase("servidor_mcp", f"El servidor dice: «{detalle}»")
        raise ErrorDeHerramienta("servidor_mcp", motivo(respuesta))

    def _pedir(self, peticion: Callable[[], Awaitable[Any]]) -> Any:
        try:
            return self.portal.call(peticion)
        except (ConnectionClosedError, RequestTimeoutError, ValidationError) as error:
            clase = SinEfecto if isinstance(error.__cause__, httpx2.ConnectError) else ErrorDeHerramienta
            raise clase("servidor_mcp", "El servidor no dio un resultado.") from error
        except MCPError as error:
            raise ErrorDeHerramienta("servidor_mcp", f"El servidor no dio un resultado: {error}") from error
