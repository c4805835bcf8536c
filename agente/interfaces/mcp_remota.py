"""Una herramienta de un servidor MCP como `Herramienta` nuestra, con su vista previa si el servidor la da."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

import httpx2
from anyio.from_thread import BlockingPortal
from mcp import Client, MCPError, types
from pydantic import BaseModel, ValidationError

from agente._esquemas import aplanar
from agente.interfaces.mcp_contenido import legible, motivo
from agente.interfaces.mcp_extension import CLAVE, CON_VISTA, PROPONER, RELEER, SIN_EFECTO, Objeto
from agente.motor import Contexto, ErrorDeHerramienta, Fallo, Herramienta, SinEfecto, Vista
from agente.motor.compuerta.escritura import MOVIDO, NoCubre

_SI = {"aprobacion": types.ElicitResult(action="accept", content={"aprobar": True})}


def _argumentos(obligatorios: object) -> type[BaseModel]:
    """El esquema lo hace cumplir el servidor. Pero una escritura incompleta gastaría un sí para nada."""

    class Argumentos(BaseModel, extra="allow"):
        def model_post_init(self, _: object) -> None:
            for campo in obligatorios if isinstance(obligatorios, list) else ():
                if str(campo) not in dict(self):
                    raise ErrorDeHerramienta("argumentos_invalidos", f"Falta «{campo}».")

    return Argumentos


@dataclass(frozen=True)
class Servidor:
    """La sesión con un servidor. Para la compuerta es un almacén aparte, que no deshace nada."""

    portal: BlockingPortal
    sesion: Client
    identidad: str

    def adaptar(self, nombre: str, anuncio: types.Tool, escribe: bool) -> Herramienta:
        def ajena(**argumentos: Any) -> Any:
            respuesta = self._pedir(self.sesion.call_tool, anuncio.name, argumentos)
            if respuesta.is_error:
                raise ErrorDeHerramienta("servidor_mcp", motivo(respuesta))
            return legible(respuesta)

        def proponer(argumentos: dict[str, Any]) -> Any:
            pedido = types.CallToolRequestParams(name=anuncio.name, arguments=argumentos)
            return _datos(self._pedir(self.sesion.request, PROPONER, pedido), sin_efecto=True)

        def escribir(argumentos: dict[str, Any], previa: Any, clave: str) -> Any:
            si = {"input_responses": _SI, "request_state": previa["resguardo"], "meta": {CLAVE: clave}}
            return _datos(self._pedir(self.sesion.call_tool, anuncio.name, argumentos, **si))

        def sin_vista(_ctx: Contexto[Any], **argumentos: Any) -> Any:
            return escribir(argumentos, proponer(argumentos), _ctx.clave)["respuesta"]

        def con_vista(_ctx: Contexto[Any], simular: bool = False, **argumentos: Any) -> Vista:
            if simular:
                _ctx.memoria["previa_mcp"] = proponer(argumentos)
            # La compuerta simula justo antes de escribir, y compara: la última previa es la aprobada.
            vista = Vista.model_validate((previa := _ctx.memoria["previa_mcp"])["vista"])
            if not simular:
                vista.recibo = escribir(argumentos, previa, _ctx.clave)["propuesta"]["recibo"]
            return vista

        esquema = {"type": "object", "properties": {}} | aplanar(anuncio.input_schema, caracteres=20_000)
        con = partial(Herramienta, nombre, anuncio.description or "", esquema, escribe=escribe, almacen=self)
        if escribe and CON_VISTA in (meta := anuncio.meta or {}):
            return con(_argumentos(None), con_vista if meta[CON_VISTA] else sin_vista, contexto="_ctx")
        return con(_argumentos(escribe and esquema.get("required")), ajena)

    def releer(self, objeto: str | int) -> object:
        return _datos(self._pedir(self.sesion.request, RELEER, Objeto(objeto=objeto)))["valor"]

    def _pedir(self, metodo: Callable[..., Any], *argumentos: Any, **opciones: Any) -> Any:
        try:
            return self.portal.call(partial(metodo, *argumentos, **opciones))
        except (MCPError, ValidationError) as error:
            clase = SinEfecto if isinstance(error.__cause__, httpx2.ConnectError) else ErrorDeHerramienta
            # Al modelo le llega lo que dijo el servidor, pero no el texto de un error de red.
            dijo = f": {error}" if type(error) is MCPError else "."
            raise clase("servidor_mcp", f"El servidor no dio un resultado{dijo}") from error


def _datos(respuesta: Any, sin_efecto: bool = False) -> Any:
    """Los de un servidor nuestro. Un error no prueba que no escribiera: eso solo lo sabe su compuerta."""
    if not respuesta.is_error:
        return respuesta.structured_content
    fallo = Fallo.model_validate_json(motivo(respuesta))
    if fallo.error == "estado_movido":  # entre nuestra comparación y la suya
        raise NoCubre("estado_movido", MOVIDO)
    clase = SinEfecto if sin_efecto or respuesta.meta[SIN_EFECTO] else ErrorDeHerramienta
    raise clase(fallo.error, fallo.detalle and f"El servidor dice: «{fallo.detalle}»", fallo.siguiente_paso)
