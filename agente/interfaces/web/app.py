"""Las rutas. Mirar es gratis; lo que gasta pasa antes por el portero."""

import json
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from functools import cached_property, partial
from html import escape
from pathlib import Path
from threading import Event
from urllib.parse import unquote
from weakref import WeakValueDictionary

from anyio import CapacityLimiter, to_thread
from fastapi import FastAPI, Request, Response
from fastapi.responses import HTMLResponse, JSONResponse, StreamingResponse
from fastapi.staticfiles import StaticFiles

from agente._errores import EntradaInvalida
from agente.empleo import Candidatura
from agente.empleo.archivos import EXTENSIONES, MAX_BYTES, leer_bytes
from agente.empleo.candidatura import SIN_MODELO
from agente.interfaces.marcado import ESTATICO
from agente.interfaces.texto import inofensivo
from agente.interfaces.web.almacen import con_diario
from agente.interfaces.web.ejecucion import como_json, eventos, flujo
from agente.interfaces.web.peticiones import como_rechazo, cuerpo_de, en_un_hilo, token_de
from agente.interfaces.web.portero import Portero, Rechazo
from agente.interfaces.web.relevo import MAX_PETICION, Relevo, como_openai
from agente.modelo import Cliente, grabacion

MAX_CUERPO = 1024 * 1024
_FLUJO = "text/event-stream"
_CABECERAS = {
    # Aunque un texto se colara sin escapar, el navegador no ejecutaría nada que no sea nuestro archivo.
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'self'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
    "X-Accel-Buffering": "no",  # que nginx no retenga la traza hasta el final
}


def crear_app(portero: Portero, cliente: Cliente | None = None, *, clase: bool = False) -> FastAPI:
    """La demo, como aplicación ASGI. Sin `cliente` responden las reglas; con `clase`, añade el relevo."""
    if clase and cliente is None:
        raise EntradaInvalida(
            "Una clase necesita un modelo que repartir: pon AGENTE_MODELO y quita --reglas."
        )
    demo = Demo(portero, cliente, Relevo(portero, cliente) if clase and cliente else None)
    # Sin su documentación interactiva, que se descargaría de un CDN.
    app = FastAPI(openapi_url=None, lifespan=demo.en_clase if clase else None)
    app.add_route("/", demo.pagina)
    app.add_route("/api/muestra", demo.muestra)
    app.add_route("/api/cuota", demo.cuota)
    app.add_route("/api/oferta", demo.oferta, ["POST"])
    app.add_route("/api/texto", demo.texto, ["POST"])
    app.add_route("/api/cancelar", demo.cancelar, ["POST"])
    app.add_route("/v1/{ruta:path}", demo.v1, ["GET", "POST"])
    app.mount("/estatico", StaticFiles(directory=ESTATICO))
    for tipo in (Rechazo, EntradaInvalida):
        app.add_exception_handler(tipo, _explicar)
    return app


@dataclass
class Demo:
    """Lo que comparten las rutas de una aplicación."""

    portero: Portero
    cliente: Cliente | None
    relevo: Relevo | None = None
    en_curso: WeakValueDictionary[str, Event] = field(default_factory=WeakValueDictionary)
    lectores: CapacityLimiter = field(default_factory=lambda: CapacityLimiter(2))  # un PDF gasta mucha CPU

    @asynccontextmanager
    async def en_clase(self, _: FastAPI) -> AsyncIterator[None]:
        """Cada llamada de una clase escribe dos veces en el almacén."""
        with con_diario(self.portero.ruta):
            yield

    async def oferta(self, peticion: Request) -> Response:
        """El orden importa: quién eres, qué traes, si te queda cuota y, solo entonces, el modelo."""
        token, rechazos, cancelar = await self._identificar(peticion), list[str](), Event()
        oferta, cv = _campos(await cuerpo_de(peticion, MAX_CUERPO))
        # En una clase, la página también gasta del presupuesto: si no, sería una puerta trasera.
        cliente = self.relevo.a_cuenta_de(token, rechazos) if self.relevo else self.cliente
        candidatura = await to_thread.run_sync(Candidatura, oferta, cv, cliente)
        await to_thread.run_sync(self.portero.cobrar, token)
        if _FLUJO in peticion.headers.get("accept", ""):
            mensajes = en_un_hilo(
                lambda emitir: flujo(candidatura, emitir, cancelar, rechazos), peticion, cancelar
            )
            return self._retransmitir(mensajes, cancelar)
        async for _ in en_un_hilo(
            lambda _: list(eventos(candidatura, cancelar, rechazos)), peticion, cancelar
        ):
            pass
        return _json(como_json(candidatura.informe()))

    async def v1(self, peticion: Request) -> Response:
        """Lo justo de la API de OpenAI. Una llamada acaba aunque ya nadie la espere, y se liquida."""
        if (relevo := self.relevo) is None:
            raise Rechazo(
                404, "Este servidor no reparte su modelo: quien lo aloja debe arrancarlo con --clase."
            )
        token, ruta = await self._identificar(peticion), (peticion.method, peticion.path_params["ruta"])
        if ruta == ("GET", "models"):
            modelo = {
                "id": relevo.cliente.modelo,
                "object": "model",
                "created": 0,
                "owned_by": "agente_clase",
            }
            return _json({"object": "list", "data": [modelo]})
        if ruta != ("POST", "chat/completions"):
            raise Rechazo(
                404, "El servidor de la clase solo atiende Chat Completions: deja vacío AGENTE_API."
            )
        crudo = await cuerpo_de(peticion, MAX_PETICION)
        llamada = en_un_hilo(
            lambda emitir: emitir(json.dumps(relevo.reenviar(token, crudo))), peticion, Event()
        )
        respuesta = "".join([trozo async for trozo in llamada])
        return Response(respuesta, media_type="application/json", headers=_CABECERAS)

    async def pagina(self, _: Request) -> Response:
        return HTMLResponse(self._pagina, headers=_CABECERAS)

    def muestra(self, _: Request) -> Response:
        return _json(self._muestra)

    def cuota(self, peticion: Request) -> Response:
        return _json(self.portero.cuota(token_de(peticion)))

    async def texto(self, peticion: Request) -> Response:
        """El texto de un archivo subido. Pide token, pero no gasta cuota ni guarda nada."""
        await self._identificar(peticion)
        contenido = await cuerpo_de(peticion, MAX_BYTES)
        nombre = unquote(peticion.headers.get("x-nombre", "archivo"))
        avisos: list[str] = []
        leer = partial(leer_bytes, contenido, nombre, avisar=avisos.append)
        return _json({"texto": await to_thread.run_sync(leer, limiter=self.lectores), "avisos": avisos})

    async def cancelar(self, peticion: Request) -> Response:
        """Para Detener, y para los proxies que, como el de Jupyter, no avisan de que la pestaña se cerró."""
        if senal := self.en_curso.get((await cuerpo_de(peticion, 1024)).decode("latin-1")):
            senal.set()
        return Response(status_code=204)

    def _retransmitir(self, mensajes: AsyncIterator[str], cancelar: Event) -> Response:
        id = secrets.token_hex(16)
        self.en_curso[id] = cancelar
        con_latido = (mensaje or ": sigo aquí\n\n" async for mensaje in mensajes)
        return StreamingResponse(con_latido, media_type=_FLUJO, headers=_CABECERAS | {"X-Ejecucion": id})

    async def _identificar(self, peticion: Request) -> str:
        await to_thread.run_sync(self.portero.identificar, token := token_de(peticion))
        return token

    @cached_property
    def _pagina(self) -> str:
        return (
            Path(__file__)
            .with_name("pagina.html")
            .read_text(encoding="utf-8")
            .format(
                fuente=escape(self.cliente.etiqueta if self.cliente else SIN_MODELO),
                extensiones=",".join(EXTENSIONES),
                tope=MAX_BYTES,
            )
        )

    @cached_property
    def _muestra(self) -> dict[str, object]:
        """Se reproduce una vez, con su propio cliente: las visitas no gastan modelo ni CPU."""
        candidatura, mensajes = Candidatura.de_muestra(grabacion("demo")), list[str]()
        flujo(candidatura, mensajes.append, Event())
        return {
            "oferta": candidatura.oferta.texto,
            "cv": candidatura.expediente.cv,
            "flujo": "".join(mensajes),
        }


def _campos(cuerpo: bytes) -> tuple[str, str]:
    forma = 'Envía {"oferta": "…", "cv": "…"} en UTF-8.'
    try:
        datos = json.loads(cuerpo)
    except (ValueError, RecursionError):
        raise Rechazo(400, f"El cuerpo no es JSON. {forma}") from None
    for campo in ("oferta", "cv"):
        if not isinstance(datos, dict) or not isinstance(datos.get(campo), str):
            raise Rechazo(422, f"Falta «{campo}», o no es un texto. {forma}")
    return datos["oferta"], datos["cv"]


def _json(datos: object) -> Response:
    return JSONResponse(datos, headers=_CABECERAS)


async def _explicar(peticion: Request, error: Exception) -> Response:
    rechazo = como_rechazo(error)
    cuerpo, cabeceras = como_openai(rechazo)
    if "ruta" not in peticion.path_params:  # fuera de /v1, el error es solo su frase
        cuerpo = {"error": inofensivo(str(rechazo))}
    if rechazo.codigo == 401:
        cabeceras["WWW-Authenticate"] = "Bearer"
    return JSONResponse(cuerpo, rechazo.codigo, _CABECERAS | cabeceras)
